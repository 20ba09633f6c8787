//! The English grammar.

mod clock;
mod date;
mod datetime;
mod duration;
mod festival;
mod measure;
mod number;

use super::grammar::Grammar;
pub(super) use duration::unit as time_unit;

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
    duration: duration::duration,
    pieces: datetime::pieces,
    between: &["on", "of", "by", "until", "till", "sharp", "during", ","],
    leads_ahead: datetime::LEADS_AHEAD,
    trails_ahead: datetime::TRAILS_AHEAD,
    range: &["to", "until", "till", "through"],
    false_cue: datetime::false_cue,
};
