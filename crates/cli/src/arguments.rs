//! Arguments that several commands share.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tingdong::Language;
use tingdong::values::LocalTime;

pub const LANGUAGES: [Language; 2] = [Language::Zh, Language::En];

/// Reads one of `values` by its name, and lists the names in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("it is not listed")
    })
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(&LANGUAGES, Language::code)
}

pub fn local_time(text: &str) -> Result<LocalTime> {
    text.parse().ok().context("write a local time such as 2027-01-02T08:00:00")
}

pub fn fraction(text: &str) -> Result<f32> {
    let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.context("write a number from 0 to 1")
}

/// `[NAME=]VALUE`, where only the name may hold `=`.
pub fn named(text: &str) -> (Option<&str>, &str) {
    text.rsplit_once('=').map_or((None, text), |(name, value)| (Some(name), value))
}
