//! What a language provides.

use super::TemperatureUnit;
use super::cursor::Cursor;
use super::span::Span;
use super::time::When;
use super::{en, zh};
use crate::Language;

pub(super) type Rule<T> = fn(&mut Cursor) -> Option<T>;

pub(super) struct Grammar {
    /// Words that may stand before any value without changing it.
    pub before: &'static [&'static str],
    /// The same, after it.
    pub after: &'static [&'static str],
    pub number: Rule<f64>,
    pub ordinal: Rule<i64>,
    pub percent: Rule<f64>,
    pub temperature: Rule<(f64, Option<TemperatureUnit>)>,
    pub duration: Rule<Span>,
    /// The rules for a piece of a datetime that may start here, in the order to try them.
    pub pieces: fn(Cursor) -> &'static [Rule<When>],
    /// Words that may stand between the pieces.
    pub between: &'static [&'static str],
    /// Words before a duration that count it from now.
    pub leads_ahead: &'static [&'static str],
    /// The same, after it.
    pub trails_ahead: &'static [&'static str],
    /// Words between the two ends of a range.
    pub range: &'static [&'static str],
    /// Moves past words outside a slot that look like a day or a part of one, but are not.
    pub false_cue: fn(&mut Cursor) -> bool,
}

impl Grammar {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Zh => &zh::GRAMMAR,
            Language::En => &en::GRAMMAR,
        }
    }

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

    /// Reads all of a normalised `text` as a datetime. Its pieces may come in any order.
    pub fn datetime(&self, text: &str) -> Option<When> {
        let mut c = Cursor::new(text);
        let mut when = When::default();
        while !c.is_empty() {
            match self.piece(&mut c) {
                Some(piece) => when = when.and(&piece)?,
                None => self.filler(&mut c).then_some(())?,
            }
        }
        Some(when)
    }
}
