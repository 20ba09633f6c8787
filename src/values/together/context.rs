//! Completes each time of a command from the others, so that a day, its part and an hour make one.

use core::ops::Range;

use super::TypedSlot;
use super::times::{Link, Source, Time};
use crate::lang::grammar::time::{Bound, Day, Moment, Said, When};
use crate::values::{LocalTime, MentionClass};

pub fn resolve(times: &mut [Time], slots: &mut [TypedSlot], now: Option<LocalTime>) {
    let mut context = Context { times, slots, now };
    // Clock times come last, because each settles the day of the other slots in its phrase.
    for with_clock in [false, true] {
        for at in 0..context.times.len() {
            if context.times[at].has_clock() == with_clock {
                context.resolve_slot(at);
            }
        }
    }
}

struct Context<'a, 'b> {
    times: &'a mut [Time],
    slots: &'a mut [TypedSlot<'b>],
    now: Option<LocalTime>,
}

/// `when`, with the date and the half of the day that it lacks taken from `other`.
fn completed(when: &When, other: &When) -> When {
    let when = if !when.has_date() && other.has_date() { when.on_date_of(other) } else { *when };
    if when.has_half() { when } else { when.in_half_of(other) }
}

impl Context<'_, '_> {
    fn resolve_slot(&mut self, at: usize) -> Option<()> {
        let slot = self.times[at].slot()?;
        let (own, end) = (self.with_phrase_date(at)?, self.times[at].said?.end);
        if own == When::default() {
            return None;
        }
        let is_moment = end.is_none() && own.repeat.is_none() && own.bound.is_none();
        if is_moment && own.clock.is_some() && self.resolve_pair(at).is_some() {
            return Some(());
        }
        let when = self.in_context(at, self.lenders(at, false))?;
        self.take_mentions(&when);
        if is_moment {
            return self.settle(at, &when, when.moment(self.now)?);
        }
        // Days lent by a repeat only choose the first occurrence.
        let said = Said { when, end };
        let lent = own.repeat != when.repeat;
        self.slots[slot].resolved =
            if lent { said.first(self.now) } else { said.resolve(self.now) };
        Some(())
    }

    /// Resolves a clock time that ends a range or replaces an earlier one.
    fn resolve_pair(&mut self, at: usize) -> Option<()> {
        let own = self.lenders(at, true);
        let link = self.times[own.start].link?;
        let first = (0..own.start).rev().find(|&other| self.times[other].has_clock())?;
        let old = self.in_context(first, self.lenders(first, false))?;
        let new = self.in_context(at, own)?;
        self.take_mentions(&new);
        let moment = match link {
            Link::EndsRange => {
                let (from, to) = old.through(&new, self.now)?;
                if self.times[first].said?.end.is_none()
                    && self.times[first].when()?.repeat.is_none()
                {
                    self.settle(first, &old, from);
                }
                to
            }
            Link::Replaces => new.moved_from(&old, old.moment(self.now)?, self.now)?,
        };
        self.settle(at, &new, moment)
    }

    /// The times that may complete the one at `at`. What follows a "to" says nothing of what stands
    /// before it, and with `own_side` the reverse holds too.
    fn lenders(&self, at: usize, own_side: bool) -> Range<usize> {
        let linked = |&other: &usize| self.times[other].link.is_some();
        let parts = |&other: &usize| match self.times[other].link {
            Some(Link::EndsRange) => self.times[other..].iter().any(Time::has_clock),
            link => link.is_some(),
        };
        let start = (0..=at).rev().find(linked).filter(|_| own_side).unwrap_or(0);
        start..(at + 1..self.times.len()).find(parts).unwrap_or(self.times.len())
    }

    /// What a time says together with the wider dates beside it: a week and its day, a year and a
    /// festival, "every month" and "the fifth".
    fn with_phrase_date(&self, at: usize) -> Option<When> {
        let time = &self.times[at];
        let mut when = *time.when()?;
        let cyclic = |when: &When| when.has_date() && !matches!(when.day, Some(Day::Ahead(_)));
        for (index, other) in self.times.iter().enumerate() {
            let near = other.phrase == time.phrase || (other.slot().is_none() && index < at);
            let Some(theirs) = other.when().filter(|_| near && index != at) else { continue };
            let wider = theirs.names_date() && theirs.day.is_none() && theirs.weekdays.is_none();
            let repeats = when.repeat.or(theirs.repeat).is_some() && other.phrase == time.phrase;
            let starts = when.weekdays.is_none() && matches!(theirs.day, Some(Day::Ahead(1..)));
            if (wider && !theirs.has_time() && when.names_date())
                || (repeats && cyclic(&when) && (cyclic(theirs) || starts))
            {
                when = when.and(&theirs.at_time_of(&When::default())).unwrap_or(when);
            }
        }
        Some(when)
    }

    /// A time with all that `lenders` say about it.
    fn in_context(&self, at: usize, lenders: Range<usize>) -> Option<When> {
        let (times, mut when) = (&*self.times, self.with_phrase_date(at)?);
        if !when.has_time() {
            return Some(when);
        }
        let has_clock = |phrase| times.iter().any(|it| it.phrase == phrase && it.has_clock());
        let mut unknown_neighbour = false;
        // Its own phrase speaks first, then earlier ones, then later ones.
        for own_phrase in [true, false] {
            for other in (lenders.start..at).rev().chain(at + 1..lenders.end) {
                let phrase = times[other].phrase;
                // "At six today and at eight tomorrow" says nothing of the first time's day.
                let later_time = !own_phrase && other > at && has_clock(phrase);
                if (phrase == times[at].phrase) != own_phrase || later_time {
                    continue;
                }
                let lent = self.with_phrase_date(other);
                let Some(mut lent) = lent.filter(|lent| lent.bound != Some(Bound::Within)) else {
                    unknown_neighbour = true;
                    continue;
                };
                if lent.present_time || lent.shift.is_some_and(|span| span.is_timed()) {
                    continue;
                }
                let settled = when.clock.is_none_or(|clock| !clock.is_ambiguous());
                if settled && (!own_phrase || when.clock.is_none()) {
                    lent = lent.in_half_of(&When::default());
                }
                when = completed(&when, &lent);
            }
            // The slot that was not understood may be the day: "on my birthday at seven".
            if unknown_neighbour && !when.has_date() {
                return None;
            }
        }
        Some(when)
    }

    /// Marks the mentions outside every slot that add nothing to `when`.
    fn take_mentions(&mut self, when: &When) {
        let now = self.now;
        let adds_nothing = |theirs: &When| {
            let shift = theirs.shift.filter(|_| theirs.shift != when.shift);
            let both = when.and(&When { shift, ..*theirs })?;
            let same = both == *when || both.moment(now)? == when.moment(now)?;
            (same && *theirs != When::default()).then_some(())
        };
        for time in self.times.iter_mut() {
            if let Source::Mention { class: MentionClass::Time, taken } = &mut time.source {
                *taken |= time.said.is_some_and(|said| adds_nothing(&said.when).is_some());
            }
        }
    }

    /// Gives the slot at `at` its moment, and a clock time's day to the other slots of its phrase:
    /// said on a Friday night, "Friday" and "seven in the morning" are both next week's.
    fn settle(&mut self, at: usize, when: &When, moment: Moment) -> Option<()> {
        self.slots[self.times[at].slot()?].resolved = Some(moment.resolved());
        when.clock?;
        let day = When::day(Day::Dated(moment.day));
        for other in self.times.iter().filter(|other| other.phrase == self.times[at].phrase) {
            let Some((slot, Said { when: theirs, end: None })) = other.slot().zip(other.said)
            else {
                continue;
            };
            let plain = theirs.clock.is_none() && theirs.repeat.is_none() && theirs.bound.is_none();
            let same_day = if theirs.has_date() {
                when.on_date_of(&theirs) == *when
            } else {
                theirs.has_half()
            };
            if plain && same_day {
                let moment = theirs.on_date_of(&day).moment(self.now);
                self.slots[slot].resolved = moment.map(|moment| moment.resolved());
            }
        }
        Some(())
    }
}
