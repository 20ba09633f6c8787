//! What a language provides.

use super::TemperatureUnit;
use super::cursor::Cursor;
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
}
