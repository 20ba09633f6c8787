//! A language's grammar of values, and the terms that its rules are written in. These have no words.

pub mod calendar;
pub mod cursor;
pub mod numeral;
pub mod prefixes;
mod resolved;
mod setting;
pub mod span;
pub mod time;

pub use chrono::NaiveDateTime as LocalTime;
pub use resolved::{Grain, Recurrence, Resolved, TemperatureUnit};
pub use setting::Setting;

use cursor::Cursor;
use numeral::{Level, Notation};
use span::Span;
use time::{Leaning, When};

pub(crate) type Rule<T> = fn(&mut Cursor) -> Option<T>;

pub(crate) struct Grammar {
    /// Words that may stand before any value without changing it.
    pub before: &'static [&'static str],
    /// The same, after it.
    pub after: &'static [&'static str],
    pub number: Rule<f64>,
    pub ordinal: Rule<i64>,
    pub percent: Rule<f64>,
    pub temperature: Rule<(f64, Option<TemperatureUnit>)>,
    pub level: Rule<Level>,
    pub duration: Rule<Span>,
    /// The rules for a piece of a datetime that may start here, in the order to try them.
    pub pieces: fn(Cursor) -> &'static [Rule<When>],
    /// Words that may stand between the pieces.
    pub between: &'static [&'static str],
    /// Words between the two ends of a range.
    pub range: &'static [&'static str],
    /// Words that open a range, each with those that then stand between its ends.
    pub range_openers: &'static [(&'static str, &'static [&'static str])],
    /// Words before the end of an interval that has no start.
    pub deadlines: &'static [&'static str],
    /// Words before the new time of something that is moved.
    pub targets: &'static [&'static str],
    /// Endings whose possessive is dropped, so that it is not read as a plural.
    pub owners: &'static [&'static str],
    /// A quick test that is true wherever a mention starts.
    pub may_start: fn(Cursor) -> bool,
    /// Moves past a set phrase that holds no mention.
    pub idiom: fn(&mut Cursor) -> bool,
    /// How surely a piece of a datetime is one where it stands. `None` if it is not.
    pub weigh: fn(&When, &Setting) -> Option<Evidence>,
    pub is_duration: fn(&Setting) -> bool,
    pub is_level: fn(Notation, &Setting) -> bool,
    pub clues: &'static [(&'static str, Clue)],
}

/// How surely some words in a sentence are a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Evidence {
    Sure,
    /// Only beside a sure piece.
    Joins,
    /// Only before one.
    Leads,
}

/// What words that are no times say about a sentence's times.
#[derive(Clone, Copy)]
pub enum Clue {
    Leans(Leaning),
    /// A verb such as "change": two times are an old and a new one.
    Moves,
    /// Words that only look like a clue, as a greeting does.
    Nothing,
}

impl Grammar {
    /// Reads all of a normalised `text` by `rule`.
    pub fn read<T>(&self, text: &str, rule: Rule<T>) -> Option<T> {
        let mut c = Cursor::new(text);
        c.skip(self.before);
        let value = rule(&mut c)?;
        c.skip(self.after);
        c.is_empty().then_some(value)
    }

    pub fn piece(&self, c: &mut Cursor) -> Option<When> {
        (self.pieces)(*c).iter().find_map(|&rule| c.attempt(rule))
    }

    /// Moves past one word that adds nothing to a datetime.
    pub fn filler(&self, c: &mut Cursor) -> bool {
        c.any(self.between) || c.any(self.before) || c.any(self.after)
    }
}
