//! Mandarin Chinese, in either script.

mod conversation;
mod numerals;
mod script;
mod sounds;
mod values;
mod words;

pub use numerals::DIGITS;
pub use script::is_han;
pub use sounds::{Syllable, pinyin};

use super::lexicon::Lexicon;

pub(super) static LEXICON: Lexicon = Lexicon {
    standard_form: script::simplify,
    standard_form_among: script::simplify_among,
    filler_length: words::filler_length,
    expressions: words::expressions,
    numeral: numerals::in_names,
    sounds: sounds::in_names,
    keeps_sound: |_| false,
    pronounce: sounds::as_written,
    values: &values::GRAMMAR,
    phrasing: &conversation::PHRASING,
};
