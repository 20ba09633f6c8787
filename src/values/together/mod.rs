//! Resolves a command's slots together, each from the whole of the mention that it is part of.

mod context;
mod times;

use core::ops::{Deref, Range};

use super::phrase::Ranges;
use super::scan::{Mention, MentionClass, Scanner};
use super::{LocalTime, Resolved, resolve};
use crate::lang;
use crate::{Language, ValueKind};
use times::Times;

/// One slot of a command.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedSlot<'a> {
    /// `None` for a slot without a type. It stays unresolved, and its words are no time or amount.
    pub kind: Option<ValueKind>,
    /// Its value: the words as said, or their listed form.
    pub text: &'a str,
    /// The bytes of the sentence that say it, if any do.
    pub span: Option<Range<usize>>,
    pub resolved: Option<Resolved>,
}

impl<'a> TypedSlot<'a> {
    /// The slot whose value is these bytes of `sentence`.
    pub fn new(kind: Option<ValueKind>, sentence: &'a str, span: Range<usize>) -> Self {
        Self { kind, text: &sentence[span.clone()], span: Some(span), resolved: None }
    }

    fn overlaps(&self, bytes: &Range<usize>) -> bool {
        self.span.as_ref().is_some_and(|span| overlap(span, bytes))
    }

    fn holds_times(&self) -> bool {
        self.kind.is_some_and(super::holds_times)
    }

    /// Its bytes, unless its value is another form of them.
    fn as_said(&self, sentence: &str) -> Option<Range<usize>> {
        self.span.clone().filter(|span| sentence.get(span.clone()) == Some(self.text))
    }
}

/// The mentions that no slot took, in order, as a slice. Beyond a dozen it keeps one of each class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unused(heapless::Vec<Mention, 16>);

impl Unused {
    fn add(&mut self, mention: Mention) {
        if self.len() < 12 || self.iter().all(|other| other.class != mention.class) {
            let at = self.partition_point(|other| other.span.start < mention.span.start);
            self.0.insert(at, mention).ok();
        }
    }
}

impl Deref for Unused {
    type Target = [Mention];

    fn deref(&self) -> &[Mention] {
        &self.0
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

fn union(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

/// Resolves the slots of one command, and gives the times and amounts that none of them took.
///
/// Pass every slot, typed or not, even where none is typed. `sentence` may have words left out, as
/// long as the slots' spans count its bytes. It is scanned here, so there is no need to call
/// [`scan`](super::scan()) as well.
///
/// A slot that covers part of a mention resolves from all of it. A time takes its day, and its
/// morning or evening, from the other slots and from mentions outside them. A datetime slot that
/// holds only a length of time resolves to a duration.
///
/// A mention is taken if a slot overlaps it, even a slot that stays unresolved, or if it is a day or
/// a part of one that a slot's value took. Words inside a slot without a type are never a mention.
///
/// ```
/// use tingdong::values::{MentionClass, TypedSlot, resolve_together};
/// use tingdong::{Language, ValueKind};
///
/// let sentence = "heat it for an hour and ten minutes at 6 pm";
/// let mut slots = [TypedSlot::new(Some(ValueKind::Duration), sentence, 24..35)];
/// let unused = resolve_together(Language::En, sentence, &mut slots, None);
/// assert_eq!(slots[0].resolved.unwrap().to_string(), r#"{"kind":"duration","value":4200}"#);
/// assert_eq!((&sentence[unused[0].span.clone()], unused[0].class), ("at 6 pm", MentionClass::Time));
/// ```
pub fn resolve_together(
    language: Language,
    sentence: &str,
    slots: &mut [TypedSlot],
    now: Option<LocalTime>,
) -> Unused {
    let grammar = lang::of(language).values;
    for slot in slots.iter_mut() {
        let kind = slot.kind.filter(|_| !slot.holds_times());
        slot.resolved = kind.and_then(|kind| resolve(language, kind, slot.text, now));
    }
    let wants_interval = slots.iter().any(|slot| slot.kind == Some(ValueKind::Interval));
    let ranges = if wants_interval { Ranges::Intervals } else { Ranges::Repeats };
    let mut scanner = Scanner::new(grammar, sentence, ranges);
    let (mut times, mut unused) = (Times::new(grammar, sentence, slots), Unused::default());
    while let Some(mention) =
        scanner.next_among(slots.iter().filter_map(|slot| Some((slot.kind, slot.span.clone()?))))
    {
        let mut inside = slots.iter_mut().filter(|slot| slot.overlaps(&mention.span));
        match (inside.next(), inside.next()) {
            (None, _) if times.borrow(&mention, &scanner) => {}
            (None, _) => unused.add(mention),
            (Some(slot), None) if !slot.holds_times() => {
                widen(language, sentence, slot, &mention, &scanner);
            }
            _ => times.widen(&mention, &scanner),
        }
    }
    times.resolve(slots, &mut scanner, now);
    times.not_taken().for_each(|mention| unused.add(mention));
    unused
}

/// Resolves a slot that is no time from the whole of its mention.
fn widen(
    language: Language,
    sentence: &str,
    slot: &mut TypedSlot,
    mention: &Mention,
    scanner: &Scanner,
) -> Option<()> {
    let (kind, span) = (slot.kind?, slot.as_said(sentence)?);
    let whole = Some(union(&span, &mention.span)).filter(|whole| *whole != span)?;
    let read = || resolve(language, kind, &sentence[whole], None);
    slot.resolved = match (kind, mention.class) {
        (ValueKind::Ordinal, _) | (ValueKind::Number, MentionClass::Amount) => slot.resolved,
        (ValueKind::Duration, MentionClass::Time) => {
            let delay = scanner.pieces.first()?.when.shift?;
            Some(Resolved::Duration { seconds: delay.seconds.abs() })
        }
        _ => read(),
    };
    Some(())
}
