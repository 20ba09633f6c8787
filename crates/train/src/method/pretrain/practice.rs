//! Skills that only train the networks, and the general names that they are filled with.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use fastrand::Rng;
use tingdong_bundle::Gazetteer;
use tingdong_bundle::host::{PracticeHead, SlotProfile};

use crate::Silent;
use crate::autodiff::Matrix;
use crate::course::{Class, Course, Sentence, Word, key, short_key, split_words};
use crate::dataset::Dataset;
use crate::method::transfer;
use crate::network::Network;

/// A slot with this many different values, and no type, could have any number.
const OPEN: usize = 150;
/// The share of such a slot's values that become names which no list has.
const INVENTED: f32 = 0.3;
/// A slot needs this many uses to have a place in the practice head.
const LEAST_USES: usize = 300;
/// The most values that describe a slot of that head.
const PROFILED_VALUES: usize = 200;

/// Appends skills whose intents the model will not have. They share no name with those before them.
pub fn append(before: Course, practice: &Dataset) -> Result<Course> {
    // Punctuation, so that a name's words stay what they were.
    let mark =
        "_".repeat(before.schema.slots.iter().map(|slot| slot.name.len()).max().unwrap_or(0));
    let typed = practice.slots.iter().map(|(name, spec)| {
        (
            format!("{mark}{name}"),
            crate::dataset::SlotSpec { kind: spec.kind, ..Default::default() },
        )
    });
    let mut practice = Dataset { slots: typed.collect(), ..practice.clone() };
    for example in &mut practice.examples {
        example.intent.iter_mut().for_each(|intent| intent.insert_str(0, &mark));
        example.labels.iter_mut().for_each(|label| label.slot.insert_str(0, &mark));
    }
    let mut course = Course::new(&practice, before.language, before.schema, &Silent)?;
    for sentence in &mut course.sentences {
        if let Class::Intent(intent) = sentence.class {
            sentence.class = Class::Practice(intent);
        }
    }
    course.sentences.splice(..0, before.sentences);
    Ok(course)
}

/// Most names that a speaker hears are on no list, so some of those from sentence `first` on become
/// the start of one value and the end of another.
pub fn invent_names(course: &mut Course, first: usize, rng: &mut Rng) {
    let mut values = BTreeMap::<u16, BTreeSet<Vec<Word>>>::new();
    for (_, slot, value) in course.values() {
        values.entry(slot).or_default().insert(value.to_vec());
    }
    values.retain(|&slot, values| {
        values.len() >= OPEN && course.schema.slots[usize::from(slot)].kind.is_none()
    });
    let values: BTreeMap<u16, Vec<_>> =
        values.into_iter().map(|(slot, values)| (slot, values.into_iter().collect())).collect();
    for sentence in &mut course.sentences[first..] {
        for index in 0..sentence.spans().len() {
            let span = &sentence.spans()[index];
            if let Some(others) = values.get(&span.slot).filter(|_| rng.f32() < INVENTED) {
                let other = &others[rng.usize(..others.len())];
                let name = blend(&sentence.words[span.words.clone()], other, rng);
                sentence.replace_value(index, &name);
            }
        }
    }
}

fn blend(first: &[Word], second: &[Word], rng: &mut Rng) -> Vec<Word> {
    let (mut start, mut end) =
        (first[..rng.usize(1..first.len().max(2))].to_vec(), &second[second.len() / 2..]);
    let is_spelt = |word: &str| word.len() > 3 && word.bytes().all(|it| it.is_ascii_lowercase());
    if let (Some(last), [next, rest @ ..]) = (start.last_mut(), end)
        && is_spelt(last)
        && is_spelt(next)
        && (first.len() == 1 || rng.f32() < 0.3)
    {
        *last = [&last[..last.len().div_ceil(2)], &next[next.len() / 2..]].concat().into();
        end = rest;
    }
    [&start[..], end].concat()
}

/// The gazetteer of the dataset's listed values, with `words` as one more kind. A name that is on
/// several lists goes to the shortest, where it is likeliest.
pub fn gazetteer(drills: &Dataset, words: &[Vec<Word>]) -> Vec<u8> {
    let listed =
        drills.slots.values().map(|spec| spec.values.keys().filter_map(|it| split_words(it)));
    let mut lists: Vec<Vec<Vec<Word>>> = listed.map(Iterator::collect).collect();
    lists.sort_by_key(Vec::len);
    let (mut entries, mut kinds) = (BTreeMap::new(), 0);
    for list in lists.iter().map(Vec::as_slice).chain([words]) {
        let before = entries.len();
        // One character is its own token, and needs no mark.
        let is_name = |name: &&Vec<Word>| {
            name.len() <= Gazetteer::MAX_WORDS && name.concat().chars().count() > 1
        };
        for name in list.iter().filter(is_name) {
            entries.entry(short_key(name)).or_insert(kinds);
        }
        kinds += u16::from(entries.len() > before);
    }
    Gazetteer::build(kinds, kinds, entries.into_iter().collect())
}

/// What the heads share of the slots that `drills` often have.
pub fn head(
    network: &Network,
    course: &Course,
    drills: &[Sentence],
    embeddings: &Matrix,
) -> PracticeHead {
    let mut uses = BTreeMap::<u16, BTreeMap<u32, usize>>::new();
    for sentence in drills {
        for span in sentence.spans() {
            let value = key(&sentence.words[span.words.clone()]) as u32;
            *uses.entry(span.slot).or_default().entry(value).or_default() += 1;
        }
    }
    uses.retain(|_, values| values.values().sum::<usize>() >= LEAST_USES);
    let head =
        network.slots.shared_head(&network.parameters, &Vec::from_iter(uses.keys().copied()));
    let profile = |(slot, values): (u16, BTreeMap<u32, usize>)| {
        let mut values = Vec::from_iter(values);
        values.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let commonest = values.iter().take(PROFILED_VALUES).map(|&(value, _)| value).collect();
        let profile = transfer::profile(course, slot, &commonest, &network.encoder, embeddings);
        SlotProfile { name: profile.name.trim_start_matches('_').to_owned(), ..profile }
    };
    PracticeHead {
        slots: uses.into_iter().map(profile).collect(),
        hidden: head.hidden.values().to_vec(),
        columns: head.columns.values().to_vec(),
    }
}
