//! Slot heads that start from other intents' (Algorithm 2 of the paper).

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tingdong::metadata::Intent;
use tingdong_bundle::host::SlotProfile;
use tingdong_bundle::similarity::{affinity, similarity};

use crate::autodiff::{Matrix, add_scaled};
use crate::course::{Course, key, split_words};
use crate::network::{Encoder, FoldedHead, Network};
use crate::quantize::to_int8;

/// The difference in similarity that makes one slot count e times as much as another in a blend.
const BLEND_SCALE: f64 = 0.05;
/// A voter takes 10 KB, and gains little, so more few-shot intents than this get none by default.
const MOST_VOTING: usize = 20;

/// A many-shot intent's slot model.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub slots: Vec<SlotProfile>,
    pub head: FoldedHead,
}

impl Source {
    /// The many-shot intents of a network, named with `prefix`.
    pub fn all(
        network: &Network,
        intents: &[Intent],
        profiles: &BTreeMap<String, Vec<SlotProfile>>,
        prefix: &str,
    ) -> Vec<Self> {
        let sources = intents
            .iter()
            .zip(&network.slots.heads)
            .filter(|(intent, _)| !intent.few_shot && !intent.tagged.is_empty());
        let source = |(intent, heads): (&Intent, &Vec<_>)| {
            let slots = profiles
                .get(&intent.name)
                .filter(|slots: &&Vec<_>| slots.len() == intent.tagged.len())?
                .clone();
            Some(Self {
                name: format!("{prefix}{}", intent.name),
                slots,
                head: network.slots.fold(&network.parameters, heads.first()?),
            })
        };
        sources.filter_map(source).collect()
    }
}

/// The tagged slots of each intent that `course` has examples of.
pub fn profiles(
    course: &Course,
    encoder: &Encoder,
    embeddings: &Matrix,
) -> BTreeMap<String, Vec<SlotProfile>> {
    let mut values = BTreeMap::<(usize, u16), BTreeSet<u32>>::new();
    for (intent, slot, value) in course.values() {
        values.entry((intent, slot)).or_default().insert(key(value) as u32);
    }
    let taught: BTreeSet<usize> = course
        .sentences
        .iter()
        .filter_map(|sentence| Some(sentence.slots.as_ref()?.intent))
        .collect();
    let describe = |at: usize| {
        let intent = &course.schema.intents[at];
        let slots = intent
            .tagged
            .iter()
            .map(|&slot| profile(course, slot, &values[&(at, slot)], encoder, embeddings));
        (intent.name.clone(), slots.collect())
    };
    taught.into_iter().map(describe).collect()
}

/// A slot with these hashed values. `embeddings` has a row for each of the encoder's pieces.
pub fn profile(
    course: &Course,
    slot: u16,
    values: &BTreeSet<u32>,
    encoder: &Encoder,
    embeddings: &Matrix,
) -> SlotProfile {
    let mut tokens = Vec::new();
    name_words(&course.descriptions[usize::from(slot)])
        .iter()
        .for_each(|word| encoder.split(word, &mut tokens));
    // Pieces of one script share a direction, which would make every two names look alike.
    let latin =
        encoder.pieces.iter().enumerate().filter(|(_, piece)| piece.is_ascii()).map(|(row, _)| row);
    let in_latin = tokens.iter().filter(|&&token| encoder.pieces[token as usize].is_ascii()).count()
        as f32
        / tokens.len().max(1) as f32;
    let mut name = embeddings.gather(tokens.into_iter().map(|token| token as usize)).mean_row();
    add_scaled(&mut name, &embeddings.gather(latin.step_by(16)).mean_row(), -in_latin);
    SlotProfile {
        name: course.schema.slots[usize::from(slot)].name.clone(),
        name_vector: to_int8(&name, i8::MAX).0,
        values: values.iter().copied().collect(),
    }
}

/// A name such as `srcTemperUnit` or `house_place`, as words.
fn name_words(name: &str) -> Vec<crate::course::Word> {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    split_words(&spaced).unwrap_or_default()
}

/// A head over `hidden` whose columns are blended from those of the sources' most similar slots.
pub fn blend(
    hidden: Matrix,
    columns: usize,
    targets: &[SlotProfile],
    sources: &[Source],
    rng: &mut Rng,
) -> FoldedHead {
    let mut head = FoldedHead::random(hidden, columns, rng);
    for source in sources {
        add_scaled(head.columns.row_mut(0), source.head.columns.row(0), 1.0 / sources.len() as f32);
    }
    let slots = || {
        sources.iter().flat_map(|source| {
            source.slots.iter().enumerate().map(move |(at, slot)| (source, at, slot))
        })
    };
    for (index, target) in targets.iter().enumerate() {
        let weights: Vec<f64> =
            slots().map(|(_, _, slot)| (similarity(target, slot) / BLEND_SCALE).exp()).collect();
        let total: f64 = weights.iter().sum();
        for ((source, at, _), weight) in slots().zip(&weights) {
            for tag in [1, 2] {
                add_scaled(
                    head.columns.row_mut(2 * index + tag),
                    source.head.columns.row(2 * at + tag),
                    (weight / total) as f32,
                );
            }
        }
    }
    head
}

/// Gives each few-shot intent from `first` on a voter from each of its `count` most similar sources.
pub fn add_voters(
    network: &mut Network,
    intents: &[Intent],
    first: usize,
    profiles: &BTreeMap<String, Vec<SlotProfile>>,
    sources: &[Source],
    count: Option<usize>,
    rng: &mut Rng,
) {
    let votes = |intent: &Intent| intent.few_shot && !intent.tagged.is_empty();
    let voting = intents[first..].iter().filter(|intent| votes(intent)).count();
    let count = count.unwrap_or(if voting > MOST_VOTING { 0 } else { 2 });
    for (index, intent) in intents.iter().enumerate().skip(first).filter(|(_, it)| votes(it)) {
        let targets = &profiles[&intent.name];
        let likeness =
            |source: &Source| targets.iter().map(|it| affinity(it, &source.slots)).sum::<f64>();
        let mut ranked = Vec::from_iter(sources.iter().map(|source| (likeness(source), source)));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, source) in ranked.into_iter().take(count.min(tingdong_bundle::MAX_VOTERS - 1)) {
            let (hidden, name) = (source.head.hidden.clone(), Some(source.name.clone()));
            let start = blend(hidden, intent.tags(), targets, std::slice::from_ref(source), rng);
            let head = network.slots.add_head(&mut network.parameters, intent, name, start);
            network.slots.heads[index].push(head);
        }
    }
}
