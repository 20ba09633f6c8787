//! The English grammar.

mod clock;
mod date;
mod datetime;
mod duration;
mod festival;
mod measure;
mod mention;
mod number;
mod repeat;

use crate::lang::grammar::Grammar;
pub(in crate::lang) use duration::unit as time_unit;

const RANGE: &[&str] = &["to", "until", "till", "til", "through", "thru", "-"];

pub(super) static GRAMMAR: Grammar = Grammar {
    before: &[
        "at",
        "to",
        "for",
        "by",
        "the",
        "about",
        "around",
        "like",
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
    level: measure::level,
    duration: duration::duration,
    pieces: datetime::pieces,
    between: &[
        "on",
        "of",
        "until",
        "till",
        "sharp",
        "during",
        "over",
        "sometime",
        "some time",
        "early",
        "late",
        ",",
    ],
    range: RANGE,
    range_openers: &[("from", RANGE), ("between", &["and", "to", "till", "until", "-"])],
    deadlines: &["until", "till", "by", "through"],
    targets: &["to", "until", "till"],
    owners: &["day", "weekend", "morning", "noon", "evening", "night"],
    may_start: mention::may_start,
    idiom: mention::idiom,
    weigh: mention::weigh,
    is_duration: mention::is_duration,
    is_level: mention::is_level,
    clues: mention::CLUES,
};
