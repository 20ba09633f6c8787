//! A text as the words that the engine reads in it.

use std::ops::Range;
use std::sync::Arc;

use tingdong::text::{Words, is_han};

/// A word as the engine's text stage normalises it.
pub type Word = Arc<str>;

/// The words of a text, unless it has none or passes the engine's limits.
pub fn split_words(text: &str) -> Option<Vec<Word>> {
    let mut words = Words::default();
    words.read(text).ok().filter(|()| !words.is_empty())?;
    Some(words.iter().map(Word::from).collect())
}

/// Words as a text that splits into them again, and the bytes of each.
pub fn join_words(words: &[Word]) -> (String, Vec<Range<usize>>) {
    let (mut text, lettered) = (String::new(), |c: char| c.is_alphanumeric() && !is_han(c));
    let append = |word: &Word| {
        if text.ends_with(lettered) && word.starts_with(lettered) {
            text.push(' ');
        }
        text += word;
        text.len() - word.len()..text.len()
    };
    let bytes = words.iter().map(append).collect();
    (text, bytes)
}
