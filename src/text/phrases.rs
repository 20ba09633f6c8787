//! Fixed expressions among a sentence's words. Of several that fit, the longest counts.

use core::ops::Range;

use super::{Words, is_han};
use crate::lang::{self, Cue, WordClass};

/// The most words in an expression that [`Words::ending`] finds.
const MAX_WORDS: usize = 4;

/// Expressions in normal form, such as "don t" and 然后.
pub(crate) trait Expressions: Copy {
    /// At least those that start with this word.
    fn starting_like(self, word: &str) -> &'static [&'static str];
}

impl Expressions for WordClass {
    fn starting_like(self, word: &str) -> &'static [&'static str] {
        (lang::of_word(word).expressions)(self)
    }
}

impl Expressions for Cue {
    fn starting_like(self, word: &str) -> &'static [&'static str] {
        (lang::of_word(word).phrasing.cues)(self)
    }
}

impl Words {
    /// Where the expression that `range` starts with ends.
    pub(crate) fn starting(&self, among: impl Expressions, range: Range<usize>) -> Option<usize> {
        let first = self.slice(range.clone()).next()?;
        let alike = among.starting_like(first).iter().filter(|phrase| starts_alike(phrase, first));
        alike.filter_map(|phrase| self.end_of(phrase, range.clone())).max()
    }

    /// Where the expression that `range` ends with starts.
    pub(crate) fn ending(&self, among: impl Expressions, range: Range<usize>) -> Option<usize> {
        let mut starts = range.start.max(range.end.saturating_sub(MAX_WORDS))..range.end;
        starts.find(|&start| self.starting(among, start..range.end) == Some(range.end))
    }

    /// Whether an expression lies within `range`.
    pub(crate) fn have(&self, among: impl Expressions, range: Range<usize>) -> bool {
        range.clone().any(|start| self.starting(among, start..range.end).is_some())
    }

    fn end_of(&self, phrase: &str, range: Range<usize>) -> Option<usize> {
        let mut rest = phrase;
        for at in range {
            let word = self.word(at);
            rest = rest.strip_prefix(word)?;
            if rest.is_empty() {
                return Some(at + 1);
            } else if !word.starts_with(is_han) {
                rest = rest.strip_prefix(' ')?;
            }
        }
        None
    }
}

/// A quick test that nearly every word fails, since every sentence is searched.
#[inline]
fn starts_alike(phrase: &str, word: &str) -> bool {
    let last = word.len().wrapping_sub(1);
    phrase.as_bytes().get(last) == word.as_bytes().last()
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Expressions for &'static [&'static str] {
        fn starting_like(self, _: &str) -> Self {
            self
        }
    }

    #[test]
    fn the_longest_expression_counts_in_any_order() {
        let mut words = Words::default();
        words.read("我们 no one nobody").unwrap();
        for list in [&["我", "我们", "no", "no one"][..], &["no one", "no", "我们", "我"]] {
            assert_eq!([0, 2, 4].map(|at| words.starting(list, at..5)), [Some(2), Some(4), None]);
            assert_eq!(
                [1, 2, 4].map(|end| words.ending(list, 0..end)),
                [Some(0), Some(0), Some(2)]
            );
        }
    }
}
