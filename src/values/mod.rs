//! Typed slots: from words such as 七点半 or "half an hour" to a value that firmware can act on.
//!
//! All of the text must be understood, or there is no value. Nothing here allocates.

mod calendar;
mod cues;
mod cursor;
mod en;
mod grammar;
mod normalise;
mod numeral;
mod resolved;
mod span;
mod time;
mod together;
mod zh;

pub use chrono::NaiveDateTime as LocalTime;
pub use resolved::{Grain, Resolved, TemperatureUnit};
pub use together::{TypedSlot, resolve_together};

use crate::{Language, ValueKind};
use grammar::Grammar;
use normalise::{Buffer, normalise};

/// Reads `text` as a value of `kind`. Without `now`, datetimes that depend on it are unresolved.
pub fn resolve(
    language: Language,
    kind: ValueKind,
    text: &str,
    now: Option<LocalTime>,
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
        ValueKind::Duration => {
            Some(Resolved::Duration { seconds: grammar.read(text, grammar.duration)?.seconds })
        }
        ValueKind::Amount => [ValueKind::Number, ValueKind::Percent, ValueKind::Temperature]
            .into_iter()
            .find_map(|kind| resolve(language, kind, text, now)),
        ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval => {
            let when = grammar.datetime(text).filter(|when| !when.recurring)?;
            Some(when.moment(now)?.resolved())
        }
    }
}
