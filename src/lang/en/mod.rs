//! English.

mod conversation;
mod numerals;
mod sounds;
mod values;
mod words;

pub use numerals::{ONES, TENS};
/// Chinese sentences borrow these: 5min.
pub(super) use values::time_unit;

use super::lexicon::{Lexicon, Sounds};

pub(super) static LEXICON: Lexicon = Lexicon {
    standard_form: |c| c,
    standard_form_among: |_| None,
    filler_length: words::filler_length,
    expressions: words::expressions,
    numeral: numerals::in_names,
    sounds: |_| Sounds::default(),
    keeps_sound: sounds::keeps_sound,
    pronounce: sounds::pronounce,
    values: &values::GRAMMAR,
    phrasing: &conversation::PHRASING,
};
