//! Fixed expressions among a sentence's words.

use std::ops::Range;

use super::{Words, is_han};

/// Expressions in normal form, such as "don t" and 然后. Of two that start alike, the longer must
/// come first.
#[derive(Clone, Copy)]
pub(crate) struct Phrases(pub &'static [&'static str]);

impl Phrases {
    /// Where the expression that `range` starts with ends.
    pub fn starting(self, words: &Words, range: Range<usize>) -> Option<usize> {
        let first = words.slice(range.clone()).next()?;
        let mut alike = self.0.iter().filter(|phrase| starts_alike(phrase, first));
        alike.find_map(|phrase| {
            let mut rest = *phrase;
            for at in range.clone() {
                let word = words.word(at);
                rest = rest.strip_prefix(word)?;
                if rest.is_empty() {
                    return Some(at + 1);
                } else if !word.starts_with(is_han) {
                    rest = rest.strip_prefix(' ')?;
                }
            }
            None
        })
    }

    /// Where the expression that `range` ends with starts.
    pub fn ending(self, words: &Words, range: Range<usize>) -> Option<usize> {
        let starts = range.start.max(range.end.saturating_sub(MAX_WORDS))..range.end;
        starts.into_iter().find(|&start| self.starting(words, start..range.end) == Some(range.end))
    }

    /// Whether an expression lies within `range`.
    pub fn occur(self, words: &Words, range: Range<usize>) -> bool {
        range.clone().any(|start| self.starting(words, start..range.end).is_some())
    }
}

/// The most words in an expression that [`Phrases::ending`] finds.
const MAX_WORDS: usize = 4;

/// A quick test that nearly every word fails, since every sentence is searched.
#[inline]
fn starts_alike(phrase: &str, word: &str) -> bool {
    let last = word.len().wrapping_sub(1);
    phrase.as_bytes().get(last) == word.as_bytes().last()
}
