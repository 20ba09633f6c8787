//! The names in a sentence that the catalogs list.

use core::ops::Range;

use super::grammar;
use super::reading::{covers, overlap};
use crate::catalog::{Catalog, Lookup, Snapshot};
use crate::model::ModelFile;
use crate::text::{MAX_TOKENS, WordSet, Words, is_han};

/// How many of a sentence's rare words are tried as misspellings, and in how long a name.
const MAX_RARE_WORDS: usize = 6;
const MAX_MISSPELT_WORDS: usize = 3;

/// Words that a slot's catalog lists.
#[derive(Clone)]
pub(super) struct ListedName {
    pub slot: u16,
    start: u16,
    end: u16,
}

impl ListedName {
    pub fn words(&self) -> Range<usize> {
        self.start.into()..self.end.into()
    }

    /// Whether its words are unlikely to be anything but a name. "Will" and 高兴 are not.
    pub fn is_distinctive(&self, model: &ModelFile, words: &Words) -> bool {
        let weight = |at: usize| match words.word(at) {
            word if word.starts_with(is_han) => 2,
            _ if grammar::is_glue(words, at) => 0,
            word if is_rare(model, word) => 6,
            _ => 3,
        };
        self.words().map(weight).sum::<usize>() >= 6
    }
}

/// Two overlap only where they are the same words.
#[derive(Default)]
pub(super) struct ListedNames(heapless::Vec<ListedName, MAX_TOKENS>);

impl ListedNames {
    /// Replaces the contents with the names in a new sentence.
    pub fn find(&mut self, model: &ModelFile, catalogs: Option<&Snapshot>, words: &Words) {
        self.0.clear();
        for (slot, catalog) in catalogs.into_iter().flat_map(Snapshot::iter) {
            let Some(slot) = model.slot_index(slot) else { continue };
            catalog.scan(words, |found| self.add(slot as u16, found.words));
            self.add_misspelt(model, slot as u16, catalog, words);
        }
    }

    /// A scan finds no misspellings. They are rare words, so only those are looked up.
    fn add_misspelt(&mut self, model: &ModelFile, slot: u16, catalog: &Catalog, words: &Words) {
        let rare = (0..words.len()).filter(|&at| is_rare(model, words.word(at)));
        for at in rare.take(MAX_RARE_WORDS) {
            let mut around = (1..=MAX_MISSPELT_WORDS)
                .rev()
                .flat_map(|length| (at + 1..=at + length).map(move |end| (end, length)))
                .filter_map(|(end, length)| Some(end.checked_sub(length)?..end))
                .filter(|name| name.end <= words.len());
            if !self.have(at)
                && let Some(name) =
                    around.find(|name| catalog.lookup(words, name.clone()) != Lookup::Missing)
            {
                self.add(slot, name);
            }
        }
    }

    /// Of names that overlap, the longest stays.
    fn add(&mut self, slot: u16, words: Range<usize>) {
        let is_rival = |name: &ListedName| overlap(&name.words(), &words) && name.words() != words;
        if !self.0.iter().any(|name| is_rival(name) && name.words().len() >= words.len()) {
            self.0.retain(|name| !is_rival(name));
            let (start, end) = (words.start as u16, words.end as u16);
            // A full list only costs the sentence some hints.
            let _ = self.0.push(ListedName { slot, start, end });
        }
    }

    /// The slot and words of each name that just one catalog lists. A word has room for one hint,
    /// so a name in two catalogs is left to its context.
    pub fn unambiguous(&self) -> impl Iterator<Item = (u16, Range<usize>)> {
        let rivals = |name: &ListedName| self.0.iter().filter(|it| it.start == name.start).count();
        self.0.iter().filter(move |name| rivals(name) == 1).map(|name| (name.slot, name.words()))
    }

    pub fn within(&self, words: WordSet) -> impl Iterator<Item = &ListedName> + Clone {
        self.0.iter().filter(move |name| words.covers(name.words()))
    }

    /// Whether a name has all of these words and more.
    pub fn surround(&self, words: &Range<usize>) -> bool {
        self.0.iter().any(|name| covers(&name.words(), words) && name.words() != *words)
    }

    /// Whether a name has this word and the one before it.
    pub fn straddle(&self, at: usize) -> bool {
        self.0.iter().any(|name| name.words().start < at && at < name.words().end)
    }

    /// Whether a word would make a value more than listed names.
    pub fn is_more(&self, words: &Words, at: usize) -> bool {
        !self.have(at) && !grammar::is_glue(words, at)
    }

    fn have(&self, word: usize) -> bool {
        self.0.iter().any(|name| name.words().contains(&word))
    }
}

/// Whether this is a Latin word that takes several tokens.
fn is_rare(model: &ModelFile, word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && model.vocabulary(0).split(word, &mut [0; 1]).is_none()
}
