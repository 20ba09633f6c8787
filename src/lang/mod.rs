//! Everything that depends on a language: a folder for each, behind [`Lexicon`].
//!
//! Speakers mix languages and catalogs have none, so a word's own script chooses its lexicon.

mod cue;
mod en;
pub(crate) mod grammar;
mod lexicon;
mod zh;

use tingdong_bundle::Language;

pub(crate) use cue::{Cue, Phrasing};
pub(crate) use lexicon::{Lexicon, Phone, Phones, Slip, Sound, Sounds, WordClass};

pub use en::{ONES, TENS};
pub use zh::{DIGITS, Syllable, is_han, pinyin};

pub(crate) fn of(language: Language) -> &'static Lexicon {
    match language {
        Language::Zh => &zh::LEXICON,
        Language::En => &en::LEXICON,
    }
}

pub(crate) fn of_char(c: char) -> &'static Lexicon {
    of(if is_han(c) { Language::Zh } else { Language::En })
}

/// A word is all of one script.
pub(crate) fn of_word(word: &str) -> &'static Lexicon {
    of_char(word.chars().next().unwrap_or_default())
}

/// Chinese if the text has any Han character, else English.
pub fn language_of(text: &str) -> Language {
    if text.chars().any(is_han) { Language::Zh } else { Language::En }
}
