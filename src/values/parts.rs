//! The parts of a sentence's times, so that a conversation can change one and keep the others.

use core::ops::Range;

use super::normalise::{Buffer, normalise};
use super::phrase::{Ranges, read_whole};
use super::scan::{MentionClass, Scanner, Tagged};
use crate::lang;
use crate::lang::grammar::time::When;
use crate::{Language, ValueKind};

/// What some words say of a time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facets {
    /// A day, or the days of a repeat.
    pub date: bool,
    /// Which half of the day it is in.
    pub half: bool,
    pub clock: bool,
    /// A distance from the present, which leaves room for nothing else.
    pub delay: bool,
}

impl Facets {
    fn of(when: &When) -> Self {
        let delay = when.shift.is_some_and(|span| span.is_timed()) || when.present_time;
        Self {
            date: !delay && (when.has_date() || when.repeat.is_some()),
            half: when.has_half() || when.clock.is_some_and(|clock| !clock.is_ambiguous()),
            clock: when.clock.is_some(),
            delay,
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            date: self.date || other.date,
            half: self.half || other.half,
            clock: self.clock || other.clock,
            delay: self.delay || other.delay,
        }
    }
}

pub(crate) type TimeParts = heapless::Vec<(Range<usize>, Facets), 12>;

/// The bytes of each part, in order. `slots` are the sentence's values, typed or not.
pub(crate) fn time_parts(
    language: Language,
    text: &str,
    slots: impl Iterator<Item = Tagged> + Clone,
) -> TimeParts {
    let (grammar, mut parts) = (lang::of(language).values, TimeParts::new());
    let mut scanner = Scanner::new(grammar, text, Ranges::Repeats);
    while let Some(mention) = scanner.next_among(slots.clone()) {
        if matches!(mention.class, MentionClass::Time | MentionClass::Repeat) {
            for piece in &scanner.pieces {
                parts
                    .push((scanner.text.original(piece.span.clone()), Facets::of(&piece.when)))
                    .ok();
            }
        }
    }
    // Only its slot shows that a bare "seven" is a time.
    let mut buffer = Buffer::new();
    for (kind, span) in slots {
        let at = parts.partition_point(|(part, _)| part.end <= span.start);
        if let Some(kind) = kind.filter(|&kind| holds_times(kind))
            && parts.get(at).is_none_or(|(part, _)| span.end <= part.start)
            && let Some(normal) = normalise(grammar, &text[span.clone()], &mut buffer)
            && let Some(said) = read_whole(grammar, kind, normal)
        {
            parts.insert(at, (span, Facets::of(&said.when))).ok();
        }
    }
    parts
}

pub(crate) fn holds_times(kind: ValueKind) -> bool {
    matches!(kind, ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval)
}
