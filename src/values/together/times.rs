//! Gathers a command's times: its slots, widened to whole words, and the mentions outside them.

use core::ops::Range;

use super::{TypedSlot, overlap, union};
use crate::ValueKind;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Day, Said, When};
use crate::lang::grammar::{Grammar, Setting};
use crate::values::normalise::{Buffer, normalise};
use crate::values::phrase::{Piece, read_whole};
use crate::values::scan::{Mention, MentionClass, Scanner};
use crate::values::{LocalTime, Resolved};

/// With more time slots than this in one command, none of them is resolved.
const MAX_TIMES: usize = 12;

/// A time slot, or a mention outside every slot.
pub struct Time {
    pub source: Source,
    span: Range<usize>,
    /// `None` if it was not understood.
    pub said: Option<Said>,
    /// Times with no other words between them share a phrase.
    pub phrase: usize,
    /// How its phrase stands to the one before.
    pub link: Option<Link>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Slot { index: usize, kind: ValueKind, as_said: bool },
    Mention { class: MentionClass, taken: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    EndsRange,
    Replaces,
}

impl Time {
    pub fn slot(&self) -> Option<usize> {
        match self.source {
            Source::Slot { index, .. } => Some(index),
            Source::Mention { .. } => None,
        }
    }

    pub fn when(&self) -> Option<&When> {
        self.said.as_ref().map(|said| &said.when)
    }

    pub fn has_clock(&self) -> bool {
        self.when().is_some_and(|when| when.clock.is_some())
    }
}

pub struct Times<'a> {
    grammar: &'static Grammar,
    sentence: &'a str,
    /// In the order of the sentence.
    list: heapless::Vec<Time, MAX_TIMES>,
}

impl<'a> Times<'a> {
    #[inline(always)] // Its list is then built in place.
    pub fn new(grammar: &'static Grammar, sentence: &'a str, slots: &[TypedSlot]) -> Self {
        let mut times = Self { grammar, sentence, list: heapless::Vec::new() };
        for (index, slot) in slots.iter().enumerate() {
            let Some(kind) = slot.kind.filter(|_| slot.holds_times()) else { continue };
            let source = Source::Slot { index, kind, as_said: slot.as_said(sentence).is_some() };
            // A value that was not said counts as coming last.
            let span = slot.span.clone().unwrap_or(sentence.len()..sentence.len());
            if !times.insert(source, span, times.read(kind, slot.text)) {
                times.list.clear();
                break;
            }
        }
        if times.list.iter().filter_map(Time::when).any(When::has_time) {
            slots.iter().filter(|slot| slot.kind.is_none()).for_each(|slot| times.overhear(slot));
        }
        times
    }

    /// A slot without a type that is wholly a plain day or a part of one still lends it.
    fn overhear(&mut self, slot: &TypedSlot) {
        let plain = |Said { when, end }: &Said| {
            let named = matches!(when.day, Some(Day::Ahead(_))) || when.weekdays.is_some();
            (named || when.repeat.is_some() || when.part.is_some())
                && when.clock.is_none()
                && end.is_none()
        };
        if let Some(span) = slot.span.clone()
            && let Some(said) = self.read(ValueKind::Datetime, slot.text).filter(plain)
        {
            self.insert(
                Source::Mention { class: MentionClass::Time, taken: true },
                span,
                Some(said),
            );
        }
    }

    fn insert(&mut self, source: Source, span: Range<usize>, said: Option<Said>) -> bool {
        let at = self.list.partition_point(|other| other.span.start <= span.start);
        self.list.insert(at, Time { source, span, said, phrase: 0, link: None }).is_ok()
    }

    fn read(&self, kind: ValueKind, text: &str) -> Option<Said> {
        read_whole(self.grammar, kind, normalise(self.grammar, text, &mut Buffer::new())?)
    }

    /// Keeps a mention that no slot overlaps, if it could give a slot its day or its part of one.
    pub fn borrow(&mut self, mention: &Mention, scanner: &Scanner) -> bool {
        let is_time = matches!(mention.class, MentionClass::Time | MentionClass::Repeat);
        let said = is_time.then(|| Said::of(&scanner.pieces)).flatten();
        let lends = said.is_some_and(|Said { when, end }| {
            end.is_none() && when.clock.is_none() && when.bound.is_none()
        });
        let source = Source::Mention { class: mention.class, taken: false };
        lends && !self.list.is_empty() && self.insert(source, mention.span.clone(), said)
    }

    pub fn not_taken(&self) -> impl Iterator<Item = Mention> {
        self.list.iter().filter_map(|time| match time.source {
            Source::Mention { class, taken: false } => {
                Some(Mention { span: time.span.clone(), class })
            }
            _ => None,
        })
    }

    /// The positions in the list of the slots that overlap `bytes`.
    fn within(&self, bytes: &Range<usize>) -> Range<usize> {
        let inside = |time: &Time| time.slot().is_some() && overlap(&time.span, bytes);
        let first = self.list.iter().position(inside).unwrap_or(0);
        first..self.list.iter().rposition(inside).map_or(0, |last| last + 1)
    }

    /// Reads a slot again, with `bytes` added to it.
    fn extend(&mut self, at: usize, bytes: &Range<usize>) {
        let whole = union(&self.list[at].span, bytes);
        if let Source::Slot { kind, as_said: true, .. } = self.list[at].source
            && whole != self.list[at].span
        {
            self.list[at].said = self.read(kind, &self.sentence[whole.clone()]);
            self.list[at].span = whole;
        }
    }

    /// Shares all the words of a mention among the slots inside it.
    pub fn widen(&mut self, mention: &Mention, scanner: &Scanner) {
        let slots = self.within(&mention.span);
        let is_time = matches!(mention.class, MentionClass::Time | MentionClass::Repeat);
        // A number that only runs into a slot is no part of it: "a [six am] call".
        if slots.len() == 1 && (is_time || self.list[slots.start].span.end <= mention.span.end) {
            return self.extend(slots.start, &mention.span);
        }
        if !is_time {
            return;
        }
        let bytes = |piece: &Piece| scanner.text.original(piece.span.clone());
        let pieces = &scanner.pieces;
        for piece in pieces {
            let on_it = self.within(&bytes(piece));
            if !self.stand_apart(on_it.clone(), &piece.when) {
                on_it.for_each(|at| self.extend(at, &bytes(piece)));
            }
        }
        // An end of a range that has no slot goes to the slot nearest to it.
        if let Some(joint) = pieces.iter().position(|piece| piece.in_end) {
            let start = mention.span.start..bytes(&pieces[joint - 1]).end;
            let end = bytes(&pieces[joint]).start..mention.span.end;
            match (self.within(&start).last(), self.within(&end).next()) {
                (Some(at), None) => self.extend(at, &end),
                (None, Some(at)) => self.extend(at, &start),
                _ => {}
            }
        }
        for piece in pieces.iter().filter(|piece| piece.when != When::default()) {
            if self.within(&bytes(piece)).is_empty() {
                let mut side =
                    pieces.iter().filter(|other| other.in_end == piece.in_end).map(bytes);
                let first = side.next().unwrap_or_default();
                self.adopt(self.within(&side.fold(first, |a, b| union(&a, &b))), piece);
            }
        }
    }

    /// Whether slots that share a piece are each a time: "[ten] to [six]", "[Monday] and [Friday]".
    fn stand_apart(&self, slots: Range<usize>, piece: &When) -> bool {
        let times = self.list.get(slots).unwrap_or_default();
        // Days that share one clock time repeat, and so do those of a slot typed so.
        let typed =
            |time: &Time| matches!(time.source, Source::Slot { kind: ValueKind::Recurrence, .. });
        let repeats = self.list.iter().filter(|time| time.has_clock()).count() == 1
            || times.iter().any(typed);
        let listed = !repeats && piece.repeat.is_some_and(|repeat| repeat.implied);
        let ranged = |pair: &[Time]| {
            piece.clock.is_some() && self.gap(pair[0].span.end..pair[1].span.start).is_range
        };
        times.len() > 1
            && times.iter().all(|time| time.said.is_some())
            && (listed || times.windows(2).all(ranged))
    }

    /// Adds a piece that no slot covers to the one of `slots` that is most like it.
    fn adopt(&mut self, slots: Range<usize>, piece: &Piece) -> Option<()> {
        let of_time = !piece.when.has_date();
        let likeness = |time: &&mut Time| {
            let when = time.when().copied().unwrap_or_default();
            let clock = when.clock.is_some();
            if of_time { (clock, when.has_time()) } else { (when.has_date(), !clock) }
        };
        let time = self.list.get_mut(slots)?.iter_mut().max_by_key(likeness)?;
        let mut said = time.said.take()?;
        let side = said.end.as_mut().filter(|_| piece.in_end).unwrap_or(&mut said.when);
        *side = side.and(&piece.when)?;
        time.said = Some(said);
        Some(())
    }

    pub fn resolve(
        &mut self,
        slots: &mut [TypedSlot],
        scanner: &mut Scanner,
        now: Option<LocalTime>,
    ) {
        self.read_lengths(slots);
        let open = |when: &When| when.clock.is_some_and(|clock| clock.is_ambiguous());
        let wants_clues = self.list.len() > 1 || self.list.iter().filter_map(Time::when).any(open);
        let clues = if wants_clues { scanner.clues() } else { Default::default() };
        self.find_phrases(clues.moves);
        self.silence_titles();
        for said in self.list.iter_mut().filter_map(|time| time.said.as_mut()) {
            said.when.leaning = clues.leaning.filter(|_| said.when.clock.is_some());
        }
        super::context::resolve(&mut self.list, slots, now);
    }

    /// A slot that holds only a length of time is a duration, and says nothing of the others.
    fn read_lengths(&mut self, slots: &mut [TypedSlot]) {
        let (grammar, mut buffer) = (self.grammar, Buffer::new());
        for time in self.list.iter_mut().filter(|time| time.said.is_none()) {
            let Source::Slot { index, as_said, .. } = time.source else { continue };
            let text = if as_said { &self.sentence[time.span.clone()] } else { slots[index].text };
            let text = normalise(grammar, text, &mut buffer);
            if let Some(span) = text.and_then(|text| grammar.read(text, grammar.duration)) {
                slots[index].resolved = Some(Resolved::Duration { seconds: span.seconds });
                time.said = Some(Said::default());
            }
        }
    }

    fn find_phrases(&mut self, moves: bool) {
        for at in 1..self.list.len() {
            let (before, time) = (&self.list[at - 1], &self.list[at]);
            let gap = self.gap(before.span.end..time.span.start);
            let opened = |(opener, joints): &(&str, &[&str])| {
                self.setting(before.span.start..before.span.end, |it| it.starts(&[opener]))
                    && self.setting(before.span.end..time.span.start, |it| it.is(joints))
            };
            let is_range = gap.is_range || self.grammar.range_openers.iter().any(opened);
            let link = if is_range && !moves {
                Some(Link::EndsRange)
            } else {
                gap.ends_in_target.then_some(Link::Replaces)
            };
            let phrase = before.phrase + usize::from(!gap.joins || link.is_some());
            (self.list[at].phrase, self.list[at].link) = (phrase, link);
        }
    }

    /// Far behind the last slot, a day is more often a title or a topic than the time's own:
    /// "at seven play Yesterday", "at seven remind me of tomorrow's meeting".
    fn silence_titles(&mut self) {
        let Some(last) = self.list.iter().rposition(|time| time.slot().is_some()) else { return };
        let phrase = self.list[last].phrase;
        for at in last + 1..self.list.len() {
            let time = &self.list[at];
            let past = time.when().is_some_and(|when| matches!(when.day, Some(Day::Ahead(..0))));
            let closes = || self.gap(time.span.end..self.sentence.len()).joins;
            if time.phrase != phrase && (past || !closes()) {
                self.list[at].said = Some(Said::default());
            }
        }
    }

    /// Asks something of these bytes of the sentence, normalised.
    fn setting<T>(&self, bytes: Range<usize>, ask: impl FnOnce(&Setting) -> T) -> T {
        let mut buffer = Buffer::new();
        let text = self.sentence.get(bytes).unwrap_or_default();
        let text = normalise(self.grammar, text, &mut buffer).unwrap_or_default();
        ask(&Setting::new(text, 0..text.len()))
    }

    fn gap(&self, bytes: Range<usize>) -> Gap {
        let grammar = self.grammar;
        self.setting(bytes, |gap| {
            let mut c = Cursor::new(gap.said);
            let empty = |c: &mut Cursor| grammar.piece(c).filter(|piece| *piece == When::default());
            while !c.is_empty() && (grammar.filler(&mut c) || c.attempt(empty).is_some()) {}
            Gap {
                joins: c.is_empty(),
                is_range: gap.is(grammar.range),
                ends_in_target: gap.ends(grammar.targets),
            }
        })
    }
}

/// The words between two times.
struct Gap {
    /// Whether it holds nothing but words such as "at".
    joins: bool,
    is_range: bool,
    ends_in_target: bool,
}
