//! Reads a run of datetime pieces, such as a day, a part of it and a clock time, or a range of two.

use core::ops::Range;

use crate::ValueKind;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Bound, Repeat, Said, WEEKEND, When};
use crate::lang::grammar::{Evidence, Grammar};

/// Pieces and the words between them. The limit keeps a scan of any text linear.
const MAX_STEPS: usize = 32;

pub(super) type Pieces = heapless::Vec<Piece, 10>;

pub(super) struct Piece {
    /// Its bytes of the normalised text.
    pub span: Range<usize>,
    pub when: When,
    pub evidence: Evidence,
    /// Whether it stands after the "to" of a range.
    pub in_end: bool,
}

/// What "Monday to Friday" is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ranges {
    /// Two times, as when something is moved from one to the other.
    Apart,
    Intervals,
    /// A repeat. Ranges of anything but weekdays are intervals.
    Repeats,
}

/// Reads pieces from `c`, a cursor into `text`, while they fit together and `weigh` takes them.
/// Tells whether that was all the text.
pub(super) fn read(
    grammar: &Grammar,
    text: &str,
    mut c: Cursor,
    ranges: Ranges,
    pieces: &mut Pieces,
    weigh: impl Fn(&When, Range<usize>) -> Option<Evidence>,
) -> bool {
    pieces.clear();
    let (mut side, mut in_end) = (When::default(), false);
    let (mut joints, mut opener, mut opened) = (grammar.range, None, false);
    for _ in 0..MAX_STEPS {
        let start = c.offset_in(text);
        if c.is_empty() {
            return true;
        }
        if !in_end && !pieces.is_empty() && c.any(joints) {
            if ranges == Ranges::Apart {
                return false;
            }
            (side, in_end) = (When::default(), true);
            continue;
        }
        if !in_end && let Some(its_joints) = c.pick(grammar.range_openers) {
            (joints, opener, opened) = (its_joints, Some(start), true);
            continue;
        }
        // After "from", "ten to six" is no time on the clock.
        let first_end = (opened && !in_end).then(|| c.before_any(joints, |c| grammar.piece(c)));
        let Some(when) = first_end.flatten().or_else(|| grammar.piece(&mut c)) else {
            if grammar.filler(&mut c) {
                continue;
            }
            return false;
        };
        if when == When::default() {
            continue;
        }
        let end = text[..c.offset_in(text)].trim_end_matches(' ').len();
        if in_end && ranges == Ranges::Repeats && join_weekdays(pieces, &when, end) {
            (side, in_end) = (Said::of(pieces).map_or(when, |said| said.when), false);
            (joints, opened) = (grammar.range, false);
            continue;
        }
        let Some((evidence, both)) = weigh(&when, start..end).zip(side.and(&when)) else {
            return false;
        };
        let span = opener.take().unwrap_or(start)..end;
        if pieces.push(Piece { span, when, evidence, in_end }).is_err() {
            return false;
        }
        side = both;
    }
    false
}

/// Makes one repeating piece of the last one and `next`, if both are bare weekdays.
fn join_weekdays(pieces: &mut Pieces, next: &When, end: usize) -> bool {
    let dated = pieces.iter().any(|piece| piece.when.week.is_some());
    let Some(last) = pieces.last_mut().filter(|last| !last.in_end && !dated) else { return false };
    let Some(when) = last.when.weekdays_through(next) else { return false };
    (last.when, last.span.end, last.evidence) = (when, end, Evidence::Sure);
    true
}

impl Said {
    pub(super) fn of(pieces: &[Piece]) -> Option<Self> {
        let side = |in_end| {
            let mut side = pieces.iter().filter(|piece| piece.in_end == in_end);
            side.try_fold(When::default(), |when, piece| when.and(&piece.when))
        };
        let has_end = pieces.last().is_some_and(|last| last.in_end);
        Some(Self { when: side(false)?, end: if has_end { Some(side(true)?) } else { None } })
    }
}

/// Reads all of a normalised `text` for a slot of `kind`. Its pieces may come in any order.
pub(super) fn read_whole(grammar: &Grammar, kind: ValueKind, text: &str) -> Option<Said> {
    let mut pieces = Pieces::new();
    let ranges = if kind == ValueKind::Interval { Ranges::Intervals } else { Ranges::Repeats };
    let mut c = Cursor::new(text);
    read(grammar, text, c, ranges, &mut pieces, |_, _| Some(Evidence::Sure)).then_some(())?;
    let mut said = Said::of(&pieces)?;
    if let Some(end) = said.end.filter(|_| !said.is_range()) {
        said = Said { when: said.when.and(&end)?, end: None };
    }
    // The slot's type decides what the words leave open.
    let when = &mut said.when;
    if kind == ValueKind::Recurrence && *when == (When::weekdays(WEEKEND).at_time_of(when)) {
        when.repeat = Some(Repeat::WEEKLY);
    }
    if kind == ValueKind::Interval && said.end.is_none() && when.bound.is_none() {
        when.bound = c.pick(grammar.range_openers).map(|_| Bound::From);
        when.bound = when.bound.or_else(|| c.need_any(grammar.deadlines).map(|()| Bound::Through));
    }
    Some(said)
}
