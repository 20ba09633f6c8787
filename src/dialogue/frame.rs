//! A command as a conversation keeps it: a sentence that can be edited, and where its values stand.

use core::ops::Range;

use tingdong_bundle::ValueKind;
use tingdong_bundle::metadata::{Intent, Metadata};

use crate::answer::{Command, MAX_SLOTS, Origin, Reason};
use crate::catalog::Catalog;
use crate::lang::{self, Cue, Phrasing};
use crate::model::ModelFile;
use crate::text::{MAX_BYTES, Words, key_of};
use crate::understand::Settled;

#[derive(Clone, Default)]
pub(super) struct Frame {
    pub text: heapless::String<MAX_BYTES>,
    pub intent: usize,
    pub confidence: f32,
    /// Why the networks would not have it carried out.
    pub doubt: Option<Reason>,
    /// Whether the owner has said yes to it just as it is.
    pub is_confirmed: bool,
    pub values: heapless::Vec<Value, MAX_SLOTS>,
}

#[derive(Clone)]
pub(super) struct Value {
    pub settled: Settled,
    pub origin: Origin,
    /// The bytes of the present turn that say it.
    pub said: Option<Range<usize>>,
    /// The catalog entry that the owner chose for it.
    pub chosen: Option<Candidate>,
}

/// A catalog entry, with a key of what it is, in case the catalog changes between turns.
pub(super) type Candidate = (u32, u64);

pub(super) fn candidate(catalog: &Catalog, index: u32) -> Candidate {
    let at = index as usize;
    let with = catalog.with(at).map(|(_, value)| value);
    (index, key_of([catalog.name(at)].into_iter().chain(catalog.id(at)).chain(with)))
}

impl Value {
    pub fn new(slot: u16, span: Range<usize>, said: Option<Range<usize>>) -> Self {
        let settled = Settled { slot, span: Some(span), inferred: None, confidence: 1.0 };
        Self { settled, origin: Origin::Said, said, chosen: None }
    }

    /// The same as one of an earlier turn, unless it has no words.
    pub fn inherited(&self) -> Self {
        let origin = if self.span().is_some() { Origin::Inherited } else { Origin::Said };
        Self { origin, said: None, ..self.clone() }
    }

    pub fn slot(&self) -> u16 {
        self.settled.slot
    }

    pub fn span(&self) -> Option<Range<usize>> {
        self.settled.span.clone()
    }

    pub fn overlaps(&self, bytes: &Range<usize>) -> bool {
        self.span().is_some_and(|span| overlap(&span, bytes))
    }

    pub fn kind(&self, metadata: &Metadata) -> Option<ValueKind> {
        metadata.slots[usize::from(self.slot())].kind
    }
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

pub(super) fn has_slot(intent: &Intent, slot: u16) -> bool {
    intent.tagged.contains(&slot) || intent.inferred.iter().any(|it| it.slot == slot)
}

pub(super) fn phrasing(metadata: &Metadata) -> &'static Phrasing {
    lang::of(metadata.language).phrasing
}

/// A command's values, at their bytes of its sentence.
pub(super) fn values_of(model: &ModelFile, command: &Command) -> impl Iterator<Item = Value> {
    command.slots.iter().filter_map(|slot| {
        let settled = Settled {
            slot: model.slot_index(slot.name)? as u16,
            span: slot.span.clone(),
            inferred: Some(key_of([slot.value])),
            confidence: slot.confidence,
        };
        Some(Value { settled, origin: Origin::Said, said: slot.span.clone(), chosen: None })
    })
}

impl Frame {
    /// One command of a turn, without the words that are another's or were taken back.
    pub fn of(model: &ModelFile, text: &str, words: &Words, command: &Command) -> Option<Self> {
        let mut frame = Self {
            text: text.try_into().ok()?,
            intent: model.intent_index(command.intent.ok()?)?,
            confidence: command.confidence,
            values: values_of(model, command).collect(),
            ..Self::default()
        };
        let (space, extent) = (phrasing(model.metadata()).space, command.words.extent());
        frame.splice(words.span(extent.clone()).end..text.len(), "", "")?;
        for at in extent.clone().rev().filter(|&at| !command.words.contains(at)) {
            frame.splice(words.span(at..at + 1), "", space)?;
        }
        frame.splice(0..words.span(extent).start, "", "")?;
        Some(frame)
    }

    /// Marks all that it holds as coming from an earlier turn. Defaults are given anew each time.
    pub fn age(&mut self) {
        self.is_confirmed = false;
        self.remove(|value| value.origin == Origin::Default);
        for value in &mut self.values {
            (value.origin, value.said) = (Origin::Inherited, None);
        }
    }

    /// Puts `new` in place of some bytes, with `space` between it and its neighbours, and tells
    /// where it stands. A value loses the words that go. Without room, nothing changes.
    pub fn splice(&mut self, old: Range<usize>, new: &str, space: &str) -> Option<Range<usize>> {
        let (before, after) = (self.text.get(..old.start)?, self.text.get(old.end..)?);
        let gap = |next: Option<char>| match next {
            Some(c) if !new.is_empty() && !c.is_whitespace() => space,
            _ => "",
        };
        let (left, right) = (gap(before.chars().next_back()), gap(after.chars().next()));
        let mut text = heapless::String::new();
        for part in [before, left, new, right, after] {
            text.push_str(part).ok()?;
        }
        let (start, end) = (old.start + left.len(), text.len() - after.len());
        self.values.retain_mut(|value| {
            let Some(span) = &mut value.settled.span else { return true };
            let moved = |at: usize| at.max(old.end) - old.end + end;
            let from = if span.start < old.start { span.start } else { moved(span.start) };
            let to = if span.end > old.end { moved(span.end) } else { span.end.min(old.start) };
            *span = from..to;
            from < to && !text[from..to].trim().is_empty()
        });
        self.text = text;
        Some(start..start + new.len())
    }

    /// Adds a value in its place among the others.
    pub fn add(&mut self, value: Value) -> Option<()> {
        let start = |value: &Value| value.span().map_or(usize::MAX, |span| span.start);
        let at = self.values.partition_point(|other| start(other) <= start(&value));
        self.values.insert(at, value).ok()
    }

    /// Takes out the values that `is_stale` picks, and their words. Tells where the first stood.
    pub fn remove(&mut self, is_stale: impl Fn(&Value) -> bool) -> Option<usize> {
        let mut place = None;
        while let Some(at) = self.values.iter().rposition(&is_stale) {
            if let Some(span) = self.values.remove(at).span() {
                place = self.splice(span, "", "").map(|it| it.start);
            }
        }
        place
    }

    /// Gives a slot these words in place of any that an earlier turn gave it.
    pub fn put(&mut self, mut value: Value, words: &str) -> Option<()> {
        let is_stale = |old: &Value| old.slot() == value.slot() && old.origin == Origin::Inherited;
        let at = self.remove(is_stale).unwrap_or(self.text.len());
        value.settled.span = Some(self.splice(at..at, words, " ")?).filter(|it| !it.is_empty());
        self.add(value)
    }

    pub fn has(&self, slot: u16) -> bool {
        self.values.iter().any(|value| value.slot() == slot)
    }

    /// Whether its sentence has this word.
    #[inline(never)]
    pub fn mentions(&self, word: &str) -> bool {
        let mut words = Words::default();
        words.read(&self.text).is_ok() && words.iter().any(|it| it == word)
    }

    #[inline(never)]
    pub fn has_cue(&self, cue: Cue) -> bool {
        let mut words = Words::default();
        words.read(&self.text).is_ok() && words.have(cue, 0..words.len())
    }

    /// Each value's type and bytes.
    pub fn tagged(
        &self,
        metadata: &Metadata,
    ) -> impl Iterator<Item = (Option<ValueKind>, Range<usize>)> + Clone {
        self.values.iter().filter_map(|value| Some((value.kind(metadata), value.span()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_their_own_words_through_a_splice() {
        for (old, new, expected) in [
            (0..0, "x", &["bb cc", "dd"][..]),
            (3..8, "x", &["dd"]),
            (3..6, "", &["cc", "dd"]),
            (5..11, "x", &["bb"]),
            (5..6, "x", &["bb x cc", "dd"]),
            (8..8, "x", &["bb cc", "dd"]),
            (11..11, "x", &["bb cc", "dd"]),
        ] {
            let mut frame = Frame { text: "aa bb cc dd".try_into().unwrap(), ..Frame::default() };
            frame.values.extend([Value::new(0, 3..8, None), Value::new(1, 9..11, None)]);
            let place = frame.splice(old.clone(), new, " ").unwrap();
            assert_eq!(&frame.text[place], new);
            let words = frame.values.iter().map(|it| &frame.text[it.span().unwrap()]);
            assert_eq!(Vec::from_iter(words), expected, "{old:?}");
        }
    }
}
