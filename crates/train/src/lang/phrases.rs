//! How a language says numbers, times and the other typed values.

use std::ops::Range;

use fastrand::Rng;
use tingdong::values::{Grain, LocalTime, Resolved, resolve};
use tingdong::{Language, ValueKind};

/// What generating values needs of a language. `digits` asks for Arabic numerals.
pub struct Phrases {
    /// What goes between words.
    pub space: &'static str,
    /// Words at the start of a value that belong to the sentence. The first that fits is taken.
    pub openers: &'static [&'static str],
    /// The same, at its end.
    pub closers: &'static [&'static str],
    /// Two days, at most one of which can go with a value that has its own.
    pub two_days: [&'static str; 2],
    /// The bytes of a value that say its number.
    pub numeral: fn(&str) -> Option<Range<usize>>,
    /// A number and its tenths, to stand before the given text.
    pub number: fn(u32, Option<u32>, bool, &str) -> String,
    pub ordinal: fn(u32, bool) -> String,
    /// Whether an ordinal is a plain number among other words, so that only the number need change.
    pub ordinals_hold_numbers: bool,
    pub percent: fn(u32, bool) -> String,
    /// The words of a percentage that also reads as a fraction, if there are any.
    pub percent_as_fraction: Option<&'static str>,
    /// A length of a day or more if the flag is set, and a shorter one if not.
    pub duration: fn(&mut Rng, bool, bool) -> String,
    /// A clock time that says morning or evening if the given example does.
    pub clock: fn(&mut Rng, bool, &str) -> String,
    /// A part of the day, with a day if the flag is set.
    pub part: fn(&mut Rng, bool) -> String,
    /// A day, week, month or year.
    pub date: fn(&mut Rng, bool, Grain) -> String,
    /// A repeat with no time of day: on weekdays if the flag is set, and any other if not.
    pub repeat: fn(&mut Rng, bool, bool) -> String,
    /// A range between two clock times if the flag is set, and one of days if not.
    pub range: fn(&mut Rng, bool, bool) -> String,
    /// Words for a time's bound, before and behind it: for an end, then for a start.
    pub bounds: [(&'static str, &'static str); 2],
    /// Shares that are said without a number, such as "half" and "maximum".
    pub shares: &'static [&'static str],
    /// What stands between a day and its clock time.
    pub at: &'static str,
    /// Some values of each built-in Snips entity, by its name after `snips/`.
    pub stock: &'static [(&'static str, [&'static str; 3])],
}

/// Resolves against a fixed time, so that training does not depend on the day it runs.
pub fn read(language: Language, kind: ValueKind, text: &str) -> Option<Resolved> {
    let now: LocalTime = "2027-01-04T09:00:00".parse().expect("a valid time");
    resolve(language, kind, text, Some(now))
}

pub fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}
