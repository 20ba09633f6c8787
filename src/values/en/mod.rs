//! The English grammar.

mod measure;
mod number;

use super::grammar::Grammar;

pub(super) static GRAMMAR: Grammar = Grammar {
    before: &[
        "at",
        "to",
        "for",
        "the",
        "about",
        "around",
        "roughly",
        "approximately",
        "exactly",
        "um",
        "uh",
    ],
    after: &["or so", "ish", "exactly", "please"],
    number: number::number,
    ordinal: number::ordinal,
    percent: measure::percent,
    temperature: measure::temperature,
};
