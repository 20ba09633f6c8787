//! Finds the names that a model knows in a sentence. The networks take them as evidence, no more.

use std::ops::Range;

use tingdong_bundle::Gazetteer;

use super::MAX_TOKENS;
use super::words::{EMPTY_KEY, extend_key};

/// Sets one mark a word: zero outside the names, `1 + 2 · kind` at a name's first word, and one
/// more at its others. `kind_of` looks up some words by their key.
///
/// Of names that overlap, it keeps those whose squared lengths sum highest.
pub fn mark_known<'w>(
    word: impl Fn(usize) -> &'w str,
    kind_of: impl Fn(Range<usize>, u32) -> Option<u16>,
    marks: &mut [u16],
) {
    let count = marks.len().min(MAX_TOKENS);
    // For the words from each on: their best sum, and the length of the name that they start with.
    let (mut sums, mut lengths) = ([0u16; MAX_TOKENS + 1], [0u8; MAX_TOKENS]);
    marks.fill(0);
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
                marks[start] = 1 + 2 * kind;
            }
        }
    }
    let mut start = 0;
    while start < count {
        let (end, inside) = (start + usize::from(lengths[start]).max(1), marks[start] + 1);
        marks[start + 1..end].fill(inside);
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
        let cases: [(&str, &[u16]); 5] = [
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
            let mut marks = vec![99; words.len()];
            mark_known(|at| words[at], kind_of, &mut marks);
            assert_eq!(marks, expected, "{text}");
        }
    }
}
