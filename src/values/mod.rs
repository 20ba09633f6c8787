//! Typed slots: from words such as 七点半 or "half an hour" to a value that firmware can act on.
//!
//! All of the text must be understood, or there is no value. Nothing here allocates.

mod normalise;
mod parts;
mod phrase;
mod scan;
mod together;

pub use crate::lang::grammar::{Grain, LocalTime, Recurrence, Resolved, TemperatureUnit};
pub(crate) use parts::{Facets, holds_times, time_parts};
pub use scan::{Mention, MentionClass, scan};
pub use together::{TypedSlot, Unused, resolve_together};

use crate::lang;
use crate::{Language, ValueKind};
use normalise::{Buffer, normalise};

/// Reads `text` as a value of `kind`. Without `now`, datetimes that depend on it are unresolved.
///
/// `Datetime`, `Recurrence` and `Interval` each give whichever of the three the words say, and
/// `Amount` gives a number, a percent or a temperature.
pub fn resolve(
    language: Language,
    kind: ValueKind,
    text: &str,
    now: Option<LocalTime>,
) -> Option<Resolved> {
    let grammar = lang::of(language).values;
    let mut buffer = Buffer::new();
    let text = normalise(grammar, text, &mut buffer)?;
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
        ValueKind::Amount => Some(grammar.read(text, grammar.level)?.value),
        ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval => {
            phrase::read_whole(grammar, kind, text)?.resolve(now)
        }
    }
}
