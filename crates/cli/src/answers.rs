//! An answer as one line of plain text.

use std::fmt::{self, Display};

use tingdong::values::{LocalTime, Recurrence, Resolved};
use tingdong::{Answer, Command, Origin};

use crate::terminal::printable;

/// `alarm_set 0.98 time="七点" (07:00)`, with ` | ` before each further command.
pub fn plain(answer: &Answer) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, command) in answer.commands().iter().enumerate() {
            let separator = if index > 0 { " | " } else { "" };
            write!(f, "{separator}{} {:.2}", intent(command), command.confidence)?;
            for slot in &command.slots {
                write!(f, " {}=\"{}\"", printable(slot.name), printable(slot.value))?;
                slot.resolved
                    .iter()
                    .try_for_each(|resolved| write!(f, " ({})", value(resolved)))?;
                if slot.origin != Origin::Said {
                    write!(f, " [{}]", slot.origin.name())?;
                }
            }
            // A conversation asks for them instead.
            for slot in command.missing.iter().filter(|_| answer.ask.is_none()) {
                write!(f, " [missing {}]", printable(slot))?;
            }
        }
        question(answer).map_or(Ok(()), |question| write!(f, " {question}"))
    })
}

/// What a conversation asks: `? missing time`, `? which person` or `? confirm iot_unlock`.
pub fn question(answer: &Answer) -> Option<String> {
    let (kind, command, slot) = answer.ask?.parts();
    let subject = slot.or_else(|| answer.guess(command)?.intent.ok())?;
    Some(format!("? {kind} {}", printable(subject)))
}

/// A command's intent, or in brackets why it has none.
pub fn intent(command: &Command) -> impl Display {
    fmt::from_fn(move |f| match command.intent {
        Ok(intent) => printable(intent).fmt(f),
        Err(reason) => write!(f, "({})", reason.name()),
    })
}

pub fn value(resolved: &Resolved) -> String {
    match *resolved {
        Resolved::Number(number) => number.to_string(),
        Resolved::Ordinal(position) => format!("#{position}"),
        Resolved::Percent(percent) => format!("{percent}%"),
        Resolved::Temperature { degrees, unit: None } => format!("{degrees}°"),
        Resolved::Temperature { degrees, unit: Some(unit) } => {
            format!("{degrees}° {}", unit.name())
        }
        Resolved::Duration { seconds } => format!("{seconds} s"),
        Resolved::Datetime { at, grain, ambiguous } => {
            format!("{at:?}, {}{}", grain.name(), if ambiguous { ", am or pm?" } else { "" })
        }
        Resolved::Recurrence(recurrence) => repeat(&recurrence),
        Resolved::Interval { from, to, .. } => {
            let end = |at: Option<LocalTime>| at.map_or(String::new(), |at| format!("{at:?}"));
            format!("{}..{}", end(from), end(to))
        }
    }
}

/// `every 2 weeks, Mon Fri`, with whatever else was said.
fn repeat(recurrence: &Recurrence) -> String {
    const DAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    let Recurrence { every, unit, month, day, nth, lunar, first, .. } = *recurrence;
    let days: Vec<_> = recurrence.weekday_numbers().map(|day| DAYS[usize::from(day) - 1]).collect();
    let count = if every > 1 { format!("{every} {}s", unit.name()) } else { unit.name().into() };
    let parts = [
        Some(format!("every {count}")),
        lunar.then(|| "lunar".into()),
        month.map(|month| format!("month {month}")),
        day.map(|day| format!("day {day}")),
        nth.map(|nth| format!("#{nth}")),
        (!days.is_empty()).then(|| days.join(" ")),
        first.map(|(at, _)| format!("from {at:?}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
