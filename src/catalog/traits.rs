//! What entries go with and what they allow. Many entries say the same, so each is kept once.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::Entry;
use crate::text::Words;

/// A value of another slot that an entry goes with.
pub(crate) struct Companion {
    pub slot: String,
    pub value: String,
    /// The key of the value's words.
    pub key: u64,
}

#[derive(Default)]
pub(super) struct Traits {
    pub with: Vec<Companion>,
    /// None stands for all.
    pub intents: Vec<String>,
}

pub(super) struct TraitsTable {
    /// The first says nothing.
    pub distinct: Vec<Traits>,
    /// An index into them for each entry, up to the last that has any.
    of_entries: Vec<u32>,
}

impl Default for TraitsTable {
    fn default() -> Self {
        Self { distinct: vec![Traits::default()], of_entries: Vec::new() }
    }
}

impl TraitsTable {
    pub fn get(&self, entry: usize) -> &Traits {
        &self.distinct[self.of_entries.get(entry).map_or(0, |&at| at as usize)]
    }
}

#[derive(Default)]
pub(super) struct TraitsBuilder {
    pub table: TraitsTable,
    by_spelling: BTreeMap<Vec<u8>, u32>,
    spelling: Vec<u8>,
}

impl TraitsBuilder {
    /// `index` is past the last that was added.
    pub fn add(&mut self, index: usize, entry: &Entry, scratch: &mut Words) {
        if entry.with.is_empty() && entry.intents.is_empty() {
            return;
        }
        // UTF-8 has none of these three bytes.
        let with = entry.with.iter().flat_map(|&(slot, value)| [(slot, 0xfd), (value, 0xfe)]);
        self.spelling.clear();
        for (text, end) in with.chain(entry.intents.iter().map(|&intent| (intent, 0xff))) {
            self.spelling.extend_from_slice(text.as_bytes());
            self.spelling.push(end);
        }
        let distinct = &mut self.table.distinct;
        let at = self.by_spelling.get(&self.spelling).copied().unwrap_or_else(|| {
            let companion = |&(slot, value): &(&str, &str)| Companion {
                slot: slot.into(),
                value: value.into(),
                key: key_of_text(value, scratch),
            };
            let at = distinct.len() as u32;
            distinct.push(Traits {
                with: entry.with.iter().map(companion).collect(),
                intents: entry.intents.iter().map(|&intent| intent.into()).collect(),
            });
            self.by_spelling.insert(self.spelling.clone(), at);
            at
        });
        self.table.of_entries.resize(index, 0);
        self.table.of_entries.push(at);
    }
}

/// The same for texts that differ only in case, spacing, punctuation or script.
pub(crate) fn key_of_text(text: &str, scratch: &mut Words) -> u64 {
    scratch.read(text).map_or(0, |()| scratch.key(0..scratch.len()))
}
