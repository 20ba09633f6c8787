//! Which of a model's intents already answer the examples of new ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tingdong::{Model, Options};

use super::conventions::IDLE_INTENTS;
use super::outcome::evaluate;
use crate::dataset::Example;

/// An old intent overlaps when it takes one in this many examples. Fewer are strays.
const ONE_IN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Overlap<'a> {
    pub new: &'a str,
    pub old: String,
    /// How many of the new intent's `examples` get the old one.
    pub taken: usize,
    pub examples: usize,
}

/// By new intent, and then the largest first. An intent does not overlap itself.
pub fn overlaps<'a>(
    model: &Model,
    examples: impl IntoIterator<Item = &'a Example>,
) -> Vec<Overlap<'a>> {
    let mut answers = BTreeMap::<&str, BTreeMap<Option<String>, usize>>::new();
    for outcome in evaluate(&mut model.parser(), examples, &Options::default()) {
        if let Some(new) = &outcome.example.intent {
            *answers.entry(new).or_default().entry(outcome.found.intent.ok()).or_default() += 1;
        }
    }
    let mut overlaps = Vec::new();
    for (new, counts) in answers {
        let examples = counts.values().sum();
        overlaps.extend(counts.into_iter().filter_map(|(old, taken)| {
            let old = old.filter(|old| old != new && !IDLE_INTENTS.contains(&old.as_str()))?;
            (ONE_IN * taken >= examples).then_some(Overlap { new, old, taken, examples })
        }));
    }
    overlaps.sort_by_key(|overlap| (overlap.new, Reverse(overlap.taken)));
    overlaps
}
