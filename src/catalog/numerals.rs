//! Spoken numbers as digits, so that "lamp two" and 二号灯 meet "Lamp 2" and 2号灯.

use core::fmt::Write;
use core::ops::Range;

use crate::lang::{self, WordClass};
use crate::text::{Words, language_of};
use crate::values::{Resolved, resolve};
use tingdong_bundle::ValueKind;

/// The most words in one run of numerals.
const MAX_RUN: usize = 16;

/// The value of a word that is a numeral by itself.
pub(super) fn value(word: &str) -> Option<u32> {
    (lang::of_word(word).numeral)(word)
}

/// Visits each word with its position, but a run of spoken numbers once, as digits:
/// "one oh one" is 101 and "nineteen ninety nine" is 1999.
pub(super) fn with_digits(
    words: &Words,
    range: Range<usize>,
    mut visit: impl FnMut(Range<usize>, &str),
) {
    let mut start = range.start;
    while start < range.end {
        let limit = range.end.min(start + MAX_RUN);
        let mut digits = heapless::String::<{ 4 * MAX_RUN }>::new();
        let mut end = start;
        while let Some((number, next)) = first_number(words, end..limit)
            && write!(digits, "{number}").is_ok()
        {
            end = next;
        }
        let (end, text) = if end > start { (end, &*digits) } else { (end + 1, words.word(start)) };
        visit(start..end, text);
        start = end;
    }
}

/// The longest number that `range` starts with, and the word after it.
fn first_number(words: &Words, range: Range<usize>) -> Option<(u32, usize)> {
    let first = words.slice(range.clone()).next()?;
    let mut found = (value(first)?, range.start + 1);
    let mut phrase = heapless::String::<{ 10 * MAX_RUN }>::try_from(first).ok()?;
    for at in range.start + 1..range.end {
        let word = words.word(at);
        let is_joiner = words.have(WordClass::Joiner, at..at + 1);
        // Two digits in a row are two numbers.
        let joins = is_joiner || value(word).is_some_and(|next| next.max(found.0) >= 10);
        if !joins || write!(phrase, " {word}").is_err() {
            break;
        }
        match resolve(language_of(first), ValueKind::Number, &phrase, None) {
            _ if is_joiner => {}
            Some(Resolved::Number(number)) => found = (number as u32, at + 1),
            _ => break,
        }
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_numerals_become_digits() {
        for (text, expected) in [
            ("lamp twenty one", "lamp 21"),
            ("one oh one fm", "101 fm"),
            ("one hundred and one dogs", "101 dogs"),
            ("one and only", "1 and only"),
            ("nineteen ninety nine", "1999"),
            ("十二号幺零一室", "12 号 101 室"),
            ("一百零五", "105"),
            ("陆伍 nil", "陆 伍 nil"),
        ] {
            let mut words = Words::default();
            words.read(text).unwrap();
            let mut seen = Vec::new();
            with_digits(&words, 0..words.len(), |_, text| seen.push(text.to_owned()));
            assert_eq!(seen.join(" "), expected);
        }
    }
}
