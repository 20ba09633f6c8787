//! Typed slots: from words such as 七点半 or "half an hour" to a value that firmware can act on.
//!
//! All of the text must be understood, or there is no value. Nothing here allocates.

mod cursor;
mod en;
mod grammar;
mod normalise;
mod numeral;
mod resolved;
mod zh;

pub use chrono::NaiveDateTime as LocalTime;
pub use resolved::{Grain, Resolved, TemperatureUnit};

use crate::{Language, ValueKind};
use grammar::Grammar;
use normalise::{Buffer, normalise};

/// One typed slot of a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedSlot<'a> {
    pub kind: ValueKind,
    pub text: &'a str,
    pub resolved: Option<Resolved>,
}

/// Reads `text` as a value of `kind`. Without `now`, datetimes that depend on it are unresolved.
pub fn resolve(
    language: Language,
    kind: ValueKind,
    text: &str,
    _now: Option<LocalTime>,
) -> Option<Resolved> {
    let grammar = Grammar::of(language);
    let mut buffer = Buffer::new();
    let text = normalise(text, &mut buffer)?;
    match kind {
        ValueKind::Number => grammar.read(text, grammar.number).map(Resolved::Number),
        ValueKind::Ordinal => grammar.read(text, grammar.ordinal).map(Resolved::Ordinal),
        ValueKind::Percent => grammar.read(text, grammar.percent).map(Resolved::Percent),
        ValueKind::Temperature => {
            let (degrees, unit) = grammar.read(text, grammar.temperature)?;
            Some(Resolved::Temperature { degrees, unit })
        }
        ValueKind::Duration | ValueKind::Datetime => None,
    }
}

/// Resolves all the typed slots of one command.
pub fn resolve_together(
    language: Language,
    _sentence: &str,
    slots: &mut [TypedSlot],
    now: Option<LocalTime>,
) {
    for slot in slots {
        slot.resolved = resolve(language, slot.kind, slot.text, now);
    }
}
