//! The synonyms that marks such as `[LA](city:Los Angeles)` give, which hold wherever the entity is.

use std::collections::{BTreeMap, BTreeSet};

use super::comparable;
use super::marked::Marked;

/// Each slot's marked words, with the values that they were given.
#[derive(Default)]
pub(super) struct MarkedSynonyms(BTreeMap<String, BTreeSet<(String, String)>>);

impl MarkedSynonyms {
    pub fn record(&mut self, sentence: &Marked) {
        for label in &sentence.labels {
            let words = label.span.clone().map_or("", |span| sentence.text[span].trim());
            let value = label.value.trim();
            if !words.is_empty() && !value.is_empty() && words != value {
                self.0.entry(label.slot.clone()).or_default().insert((words.into(), value.into()));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words and values that hold for all these slots.
    ///
    /// Words that were given several values, or that are a value themselves, depend on their sentence.
    pub fn of<'a>(&self, slots: impl IntoIterator<Item = &'a String>) -> Vec<(String, String)> {
        let pairs: Vec<_> =
            slots.into_iter().filter_map(|slot| self.0.get(slot)).flatten().collect();
        let mut meanings = BTreeMap::<String, BTreeSet<&str>>::new();
        for (words, value) in &pairs {
            for form in [words, value] {
                meanings.entry(comparable(form)).or_default().insert(value);
            }
        }
        pairs
            .into_iter()
            .filter(|(words, _)| meanings[&comparable(words)].len() == 1)
            .cloned()
            .collect()
    }
}
