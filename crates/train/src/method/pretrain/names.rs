//! Real names: in the examples' slots, and in the gazetteer.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use tingdong_bundle::Gazetteer;

use crate::course::{Course, Sentence, Word, short_key, split_words};
use crate::method::recombine;
use crate::network::Network;

/// The share of a slot's written values that give way to each of its lists.
const REPLACED: f32 = 0.3;
/// The share of a title slot's values that become everyday phrases, as real titles often are.
const PHRASES: f32 = 0.15;

/// Names of one kind.
pub struct Names {
    /// The slots that they fill.
    pub slots: &'static [&'static str],
    /// Whether any phrase could be one.
    pub are_titles: bool,
    pub names: Vec<String>,
}

impl Names {
    fn split(&self) -> Vec<Vec<Word>> {
        // What follows in brackets or after a dash is not said: "Everlong (Live)".
        let said = self.names.iter().filter_map(|it| it.split('(').next()?.split(" - ").next());
        said.filter_map(split_words).filter(|words| words.len() <= Gazetteer::MAX_WORDS).collect()
    }
}

/// Puts the names into the slots of the sentences that may be changed.
pub fn fill(
    course: &mut Course,
    lists: &[Names],
    talk: &[Sentence],
    may_change: impl Fn(&Sentence) -> bool,
    rng: &mut Rng,
) {
    let changeable = Vec::from_iter(course.sentences.iter().map(may_change));
    for list in lists {
        let names = list.split();
        let fills = |slot: u16| {
            list.slots
                .contains(&course.schema.slots[usize::from(slot)].name.trim_start_matches('_'))
        };
        for (sentence, _) in course.sentences.iter_mut().zip(&changeable).filter(|(_, it)| **it) {
            for index in 0..sentence.spans().len() {
                let span = &sentence.spans()[index];
                if !fills(span.slot) {
                    continue;
                } else if list.are_titles && rng.f32() < PHRASES {
                    let words = &talk[rng.usize(..talk.len())].words;
                    let length = rng.usize(2..=span.words.len().max(2) + 2).min(words.len());
                    sentence.replace_value(
                        index,
                        &words[rng.usize(..=words.len() - length)..][..length],
                    );
                } else if let Some(name) = rng.choice(&names).filter(|_| rng.f32() < REPLACED) {
                    sentence.replace_value(index, name);
                }
            }
        }
    }
}

/// Adds each list to the general kind of the gazetteer that has most of it already. A name that
/// also occurs as plain words is left out.
pub fn list(network: &mut Network, lists: &[Names], skills: &Course, talk: &[Sentence]) {
    let plain = skills.sentences.iter().chain(talk).flat_map(|sentence| {
        let gaps = recombine::gaps(sentence).into_iter().map(|gap| &sentence.words[gap]);
        gaps.flat_map(|gap| (1..=4).flat_map(|length| gap.windows(length)).map(short_key))
    });
    let (plain, gazetteer) = (HashSet::<u32>::from_iter(plain), network.gazetteer());
    let mut added = BTreeMap::new();
    for list in lists {
        let keys = Vec::from_iter(list.split().iter().map(|name| short_key(name)));
        let mut votes = BTreeMap::<u16, usize>::new();
        for kind in keys.iter().filter_map(|&key| gazetteer.general_kind(key)) {
            *votes.entry(kind).or_default() += 1;
        }
        let Some((kind, _)) = votes.into_iter().max_by_key(|&(_, count)| count) else { continue };
        for key in keys
            .into_iter()
            .filter(|key| !plain.contains(key) && gazetteer.general_kind(*key).is_none())
        {
            added.entry(key).or_insert(kind);
        }
    }
    let entries = gazetteer.entries().chain(added).collect();
    network.gazetteer_section =
        Some(Gazetteer::build(gazetteer.general_kinds, gazetteer.kinds, entries));
}
