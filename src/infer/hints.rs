//! What the catalogs and the gazetteer say of a sentence's words. It is evidence, no more.

use core::ops::Range;

use tingdong_bundle::{Gazetteer, Hint};

use super::view::View;
use crate::text::{EMPTY_KEY, MAX_TOKENS, WordSet, Words, extend_key};

/// The hints of one sentence. Names are found in the whole of it, whichever words are then read.
pub(crate) struct Hints {
    catalog: [Option<Hint>; MAX_TOKENS],
    gazetteer: [Option<Hint>; MAX_TOKENS],
    /// The words that have a catalog's hint.
    pub listed: WordSet,
}

impl Hints {
    pub fn new() -> Self {
        Self { catalog: [None; MAX_TOKENS], gazetteer: [None; MAX_TOKENS], listed: WordSet::EMPTY }
    }

    /// Replaces the contents. `listed` gives each listed name's slot and words.
    pub fn read(
        &mut self,
        words: &Words,
        gazetteer: Gazetteer,
        listed: impl Iterator<Item = (u16, Range<usize>)>,
    ) {
        self.catalog[..words.len()].fill(None);
        self.listed = WordSet::EMPTY;
        for (slot, name) in listed {
            self.catalog[name.clone()].fill(Some(Hint::Catalog { slot }));
            self.listed = self.listed | name.into();
        }
        let kind_of = |_, key| gazetteer.find(key).next();
        gazetteer_hints(|at| words.word(at), kind_of, &mut self.gazetteer[..words.len()]);
    }

    pub(super) fn row(&self, word: usize, view: View, slots: usize) -> u16 {
        let catalog = self.catalog[word].filter(|_| view.hinted.contains(word));
        let gazetteer = self.gazetteer[word].filter(|_| !view.hidden.contains(word));
        Hint::row(catalog, gazetteer, slots) as u16
    }
}

/// Gives each word its hint from the gazetteer. `kind_of` looks up some words by their key.
///
/// Of names that overlap, it keeps those whose squared lengths sum highest.
pub fn gazetteer_hints<'w>(
    word: impl Fn(usize) -> &'w str,
    kind_of: impl Fn(Range<usize>, u32) -> Option<u16>,
    hints: &mut [Option<Hint>],
) {
    let count = hints.len().min(MAX_TOKENS);
    // For the words from each on: their best sum, and the length of the name that they start with.
    let (mut sums, mut lengths) = ([0u16; MAX_TOKENS + 1], [0u8; MAX_TOKENS]);
    hints.fill(None);
    for start in (0..count).rev() {
        sums[start] = sums[start + 1];
        let mut key = EMPTY_KEY;
        for end in start + 1..=count.min(start + Gazetteer::MAX_WORDS) {
            key = extend_key(key, word(end - 1));
            let sum = sums[end] + (end - start).pow(2) as u16;
            if sum >= sums[start]
                && let Some(kind) = kind_of(start..end, Gazetteer::shorten(key))
            {
                (sums[start], lengths[start]) = (sum, (end - start) as u8);
                hints[start] = Some(Hint::Gazetteer { kind, inside: false });
            }
        }
    }
    let mut start = 0;
    while start < count {
        let end = start + usize::from(lengths[start]).max(1);
        if let Some(Hint::Gazetteer { kind, .. }) = hints[start] {
            hints[start + 1..end].fill(Some(Hint::Gazetteer { kind, inside: true }));
        }
        start = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::key_of;

    #[test]
    fn long_names_win_over_the_short_ones_that_they_overlap() {
        let names = ["new york", "york", "york city hall", "hall", "to new"];
        let cases: [(&str, &[usize]); 5] = [
            ("fly to york", &[0, 0, 3]),
            ("new york hall", &[1, 2, 7]),
            ("new york city hall", &[0, 5, 6, 6]),
            ("to new york", &[9, 10, 3]),
            ("", &[]),
        ];
        let key = |name: &str| Gazetteer::shorten(key_of(name.split(' ')));
        for (text, expected) in cases {
            let words: Vec<&str> = text.split_whitespace().collect();
            let kind_of = |_, wanted| Some(names.iter().position(|it| key(it) == wanted)? as u16);
            let mut hints = vec![Some(Hint::Catalog { slot: 9 }); words.len()];
            gazetteer_hints(|at| words[at], kind_of, &mut hints);
            let rows = Vec::from_iter(hints.into_iter().map(|hint| Hint::row(None, hint, 0)));
            assert_eq!(rows, expected, "{text}");
        }
    }
}
