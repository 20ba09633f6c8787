//! Finds the times and amounts in a sentence, so that none is dropped or read in part.

mod clues;

use core::ops::Range;

use clues::Clues;

use super::normalise::Mapped;
use super::phrase::{self, Pieces, Ranges};
use crate::lang;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::Notation;
use crate::lang::grammar::time::{Said, When};
use crate::lang::grammar::{Evidence, Grammar, Setting};
use crate::{Language, ValueKind};

/// A whole time or amount in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Its bytes of the sentence.
    pub span: Range<usize>,
    pub class: MentionClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MentionClass {
    /// A clock time, date, part of the day, range or delay, even one as vague as "later".
    Time,
    /// A repeat, with any time that is said beside it.
    Repeat,
    Duration,
    /// A number with a unit, a percentage or a temperature.
    Amount,
    /// A number with no unit.
    Number,
}

/// The longest whole times and amounts in `text`, in order. Words that are usually something else
/// (一下, "may", "a second", "night light") and words for "now" are left out.
///
/// It takes time linear in the text, and allocates nothing.
pub fn scan(language: Language, text: &str) -> impl Iterator<Item = Mention> {
    let mut scanner = Scanner::new(lang::of(language).values, text, Ranges::Repeats);
    core::iter::from_fn(move || scanner.next_among(core::iter::empty()))
}

/// A slot's type, if it has one, and its bytes of the sentence.
pub(super) type Tagged = (Option<ValueKind>, Range<usize>);

pub(super) struct Scanner<'a> {
    grammar: &'static Grammar,
    pub text: Mapped<'a>,
    /// How much of the normalised text has been read.
    at: usize,
    ranges: Ranges,
    clues: Option<Clues>,
    /// Those of the last mention, if it was a time or a repeat.
    pub pieces: Pieces,
}

/// A class and bytes of the normalised text.
type Found = (MentionClass, Range<usize>);

impl<'a> Scanner<'a> {
    #[inline(always)] // Its buffers are then built in place.
    pub fn new(grammar: &'static Grammar, text: &'a str, ranges: Ranges) -> Self {
        Self { grammar, text: Mapped::new(text), at: 0, ranges, clues: None, pieces: Pieces::new() }
    }

    /// What the sentence's other words say about its times. Call it after a search.
    pub fn clues(&mut self) -> Clues {
        *self.clues.get_or_insert_with(|| Clues::of(self.grammar, self.text.normal()))
    }

    /// The next mention. It overlaps no slot that could not hold it.
    pub fn next_among(&mut self, slots: impl Iterator<Item = Tagged> + Clone) -> Option<Mention> {
        loop {
            let Some(start) = self.next_start() else {
                self.text.read_more(self.grammar)?;
                (self.at, self.clues) = (0, None);
                continue;
            };
            if let Some((class, span)) = self.mention_at(start, slots.clone()) {
                let span = self.text.original(span);
                self.at = self.text.normal_offset(span.end).min(self.text.normal().len());
                return Some(Mention { span, class });
            }
        }
    }

    /// Moves past the next word that may start a mention, and tells where it is.
    fn next_start(&mut self) -> Option<usize> {
        let text = self.text.normal();
        let mut c = Cursor::new(text[self.at..].trim_start_matches(' '));
        while !c.is_empty() {
            let start = c;
            if !(self.grammar.may_start)(c) {
                c.step();
            } else if !(self.grammar.idiom)(&mut c) {
                c.step();
                self.at = c.offset_in(text);
                return Some(start.offset_in(text));
            }
        }
        self.at = text.len();
        None
    }

    fn mention_at(
        &mut self,
        start: usize,
        slots: impl Iterator<Item = Tagged> + Clone,
    ) -> Option<Found> {
        let mut limit = self.text.normal().len();
        let mut classes: &[MentionClass] = ALL;
        loop {
            let (class, span) = self.longest(start..limit, classes)?;
            let said = self.text.original(span.clone());
            let in_the_way = |(kind, slot): &Tagged| {
                slot.start < said.end && said.start < slot.end && !self.fits(*kind, class)
            };
            let Some((kind, slot)) = slots.clone().filter(in_the_way).min_by_key(|it| it.1.start)
            else {
                return Some((class, span));
            };
            // The words may be a value of the slot's own type, or else end before the slot.
            let own = match kind {
                Some(ValueKind::Duration) => &ALL[2..],
                Some(_) => &ALL[3..],
                None => &[],
            };
            let reaches = own.len() < classes.len()
                && (self.longest(start..limit, own))
                    .is_some_and(|(_, span)| self.text.original(span).end > slot.start);
            if reaches {
                classes = own;
            } else {
                limit = self.text.normal_offset(slot.start);
                (start < limit && limit < span.end).then_some(())?;
            }
        }
    }

    /// Whether a slot of `kind` can stand in the mention that was just found.
    fn fits(&self, kind: Option<ValueKind>, class: MentionClass) -> bool {
        use MentionClass::{Amount, Number, Repeat, Time};
        match kind {
            None => false,
            Some(ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval) => true,
            Some(ValueKind::Duration) if class == Time => {
                matches!(&self.pieces[..], [only] if only.when.shift.is_some())
            }
            Some(ValueKind::Duration) => class != Repeat,
            Some(_) => matches!(class, Amount | Number),
        }
    }

    /// The longest mention of one of `classes` at the start of `bytes`.
    fn longest(&mut self, bytes: Range<usize>, classes: &[MentionClass]) -> Option<Found> {
        let time = classes.contains(&MentionClass::Time).then(|| self.time(bytes.clone()));
        let (grammar, text) = (self.grammar, self.text.normal());
        let start = Cursor::new(&text[bytes.clone()]);
        let read = |c: Cursor| bytes.start..text[..c.offset_in(text)].trim_end_matches(' ').len();
        let duration = || {
            let mut c = start;
            classes.contains(&MentionClass::Duration).then(|| (grammar.duration)(&mut c))??;
            let sure = (grammar.is_duration)(&Setting::new(text, read(c)));
            sure.then(|| (MentionClass::Duration, read(c)))
        };
        let amount = || {
            let mut c = start;
            let notation = (grammar.level)(&mut c)?.notation;
            let class = if notation == Notation::Bare {
                MentionClass::Number
            } else {
                MentionClass::Amount
            };
            let sure = (grammar.is_level)(notation, &Setting::new(text, read(c)));
            (sure && classes.contains(&class)).then(|| (class, read(c)))
        };
        let time = time.flatten();
        // Nothing longer is left to find.
        if time.as_ref().is_some_and(|(_, span)| span.end == bytes.end && self.pieces.len() > 1) {
            return time;
        }
        // Of two as long, the later wins.
        [amount(), time, duration()].into_iter().flatten().max_by_key(|(_, span)| span.end)
    }

    fn time(&mut self, bytes: Range<usize>) -> Option<Found> {
        self.read_pieces(bytes.clone(), self.ranges);
        let joined = self.pieces.iter().any(|piece| piece.in_end || piece.when.weekdays.is_some());
        if joined && self.clues().moves && !self.follows_target(bytes.start) {
            self.read_pieces(bytes, Ranges::Apart);
        }
        let pieces = &mut self.pieces;
        let trim = |pieces: &mut Pieces| {
            while pieces.last().is_some_and(|last| last.evidence == Evidence::Leads) {
                pieces.pop();
            }
        };
        trim(pieces);
        if pieces.last()?.in_end && !Said::of(pieces)?.is_range() {
            pieces.retain(|piece| !piece.in_end);
            trim(pieces);
        }
        pieces.iter().find(|piece| piece.evidence == Evidence::Sure)?;
        let repeats = pieces.iter().any(|piece| piece.when.repeat.is_some());
        let class = if repeats { MentionClass::Repeat } else { MentionClass::Time };
        Some((class, pieces.first()?.span.start..pieces.last()?.span.end))
    }

    /// Whether what starts here is the new time of something that is moved.
    fn follows_target(&self, start: usize) -> bool {
        Setting::new(self.text.normal(), start..start).follows(self.grammar.targets)
    }

    fn read_pieces(&mut self, bytes: Range<usize>, ranges: Ranges) {
        let (grammar, text) = (self.grammar, self.text.normal());
        let weigh = |when: &When, span| (grammar.weigh)(when, &Setting::new(text, span));
        phrase::read(grammar, text, Cursor::new(&text[bytes]), ranges, &mut self.pieces, weigh);
    }
}

/// Times first, so that each type of slot takes a tail of the list.
const ALL: &[MentionClass] = &[
    MentionClass::Time,
    MentionClass::Repeat,
    MentionClass::Duration,
    MentionClass::Amount,
    MentionClass::Number,
];
