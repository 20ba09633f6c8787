//! One time or a range of two, and the datetime, recurrence or interval that it means.

use chrono::{NaiveTime, TimeDelta, Timelike};

use super::moment::Moment;
use super::{Bound, Day, Index, Meridiem, Part, When};
use crate::lang::grammar::calendar::{add_days, add_months};
use crate::lang::grammar::{Grain, LocalTime, Resolved};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Said {
    pub when: When,
    /// What stands after the "to" of a range.
    pub end: Option<When>,
}

impl Said {
    /// Whether it has two ends of one sort, which "tomorrow until five" has not.
    pub fn is_range(&self) -> bool {
        let Some((start, end)) = self.ends() else { return false };
        let dated = |when: &When| when.has_date() || when.present_time;
        let timed = |when: &When| when.has_time() || when.present_time;
        let exact = |when: &When| {
            when.clock.is_some() || when.part.is_some_and(|part| part.grain() == Grain::Hour)
        };
        let alike = start.clock.is_none() || exact(&end);
        (timed(&start) && timed(&end) && alike) || (dated(&start) && dated(&end))
    }

    /// Beside a date, a bare number is a day: "March 3 to 5", "3 to 5 March".
    fn ends(&self) -> Option<(When, When)> {
        let as_day = |bare: &When, date: &When| {
            let hour = bare.clock.filter(|&clock| *bare == When::clock(clock))?.whole_hour()?;
            let fits = matches!(date.day, Some(Day::OfMonth(_))) && !date.has_time();
            fits.then(|| When::day(Day::OfMonth(hour)))
        };
        let (start, end) = (self.when, self.end?);
        Some((as_day(&start, &end).unwrap_or(start), as_day(&end, &start).unwrap_or(end)))
    }

    pub fn resolve(&self, now: Option<LocalTime>) -> Option<Resolved> {
        match (self.when.repeat, self.end) {
            (Some(_), None) => self.when.recurrence(now).map(Resolved::Recurrence),
            (None, end) if end.is_none_or(|end| end.repeat.is_none()) => self.first(now),
            _ => None,
        }
    }

    /// The datetime or interval of its first occurrence.
    pub fn first(&self, now: Option<LocalTime>) -> Option<Resolved> {
        if let Some((start, end)) = self.ends() {
            let plain = |when: &When| when.bound.is_none();
            let (from, to) = start.through(&end, now).filter(|_| plain(&start) && plain(&end))?;
            return Some(Resolved::Interval {
                from: Some(from.at),
                to: Some(to.end()?),
                grain: from.grain.min(to.grain),
                ambiguous: from.ambiguous,
            });
        }
        let when = &self.when;
        let moment = when.moment(now)?;
        let Moment { at, grain, ambiguous, .. } = moment;
        let (from, to) = match when.bound {
            None => return Some(moment.resolved()),
            Some(Bound::Before) => (None, Some(at)),
            Some(Bound::Through) => (None, Some(moment.end()?)),
            Some(Bound::From) => (Some(at), None),
            Some(Bound::After) => (Some(moment.end()?), None),
            Some(Bound::Within) if when.names_date() || when.has_time() => return None,
            Some(Bound::Within) => {
                let present =
                    if grain == Grain::Day { When::days_ahead(0) } else { When::present_time() };
                let present = present.moment(now)?;
                if at < present.at {
                    (Some(at), Some(present.at))
                } else {
                    (Some(present.end()?), Some(moment.end()?))
                }
            }
        };
        Some(Resolved::Interval { from, to, grain, ambiguous })
    }
}

impl Moment {
    /// The first moment after it: the same for a time on the clock, and midnight for a day.
    fn end(&self) -> Option<LocalTime> {
        let day = match self.grain {
            Grain::Day => add_days(self.at.date(), 1),
            Grain::Week => add_days(self.at.date(), 7),
            Grain::Month => add_months(self.at.date(), 1),
            Grain::Year => add_months(self.at.date(), 12),
            _ => return Some(self.at),
        };
        Some(day?.and_time(NaiveTime::MIN))
    }
}

impl When {
    fn is_open(&self) -> bool {
        !self.has_half() && self.clock.is_some_and(|clock| clock.is_ambiguous())
    }

    /// The two ends of a range from this to `end`. Each takes what it lacks from the other.
    pub fn through(&self, end: &Self, now: Option<LocalTime>) -> Option<(Moment, Moment)> {
        let (mut start, mut end) =
            (Self { leaning: None, ..*self }, Self { leaning: None, ..*end });
        let timed = start.clock.is_some() && end.has_time();
        let one_day = !(start.has_date() && end.has_date());
        if timed && one_day && !end.is_open() && (start.is_open() || end.has_date()) {
            // The end is the surer: count back from it.
            let to = if start.has_date() { end.on_date_of(&start) } else { end }.moment(now)?;
            let reach = TimeDelta::hours(if start.is_open() { 12 } else { 24 });
            let earliest = to.at.checked_sub_signed(reach + TimeDelta::seconds(1))?;
            let from = Self::default().at_time_of(&start).moment(Some(earliest))?;
            // "Friday from ten to two a.m." starts on Friday.
            let late = start.has_date() && from.at.date() < to.day;
            let later = |moment: Moment| {
                let at = moment.at.checked_add_signed(TimeDelta::days(late.into()))?;
                Some(Moment { at, ambiguous: false, ..moment })
            };
            return later(from).zip(later(to));
        }
        if timed && !start.has_date() && end.has_date() {
            (start, end) = (start.on_date_of(&end), Self::default().at_time_of(&end));
        }
        if matches!(start.day, Some(Day::OfMonth(_))) && matches!(end.day, Some(Day::OfMonth(_))) {
            start.month = start.month.or(end.month.filter(|month| matches!(month, Index::Is(_))));
            end.lunar |= start.lunar;
        }
        if start.month.is_some() {
            start.year = start.year.or(end.year);
        }
        let from = start.moment(now)?;
        // An end that comes round again is the first after the start.
        let to = end.moment(if end.cycle().is_some() { Some(from.at) } else { now })?;
        let to = Moment { ambiguous: to.ambiguous && from.ambiguous, ..to };
        (from.at < to.end()?).then_some((from, to))
    }

    /// This as the new time of something that was at `old`, which meant `moment`. It keeps the old
    /// day unless it has its own, and lies as near the old time as its words allow.
    pub fn moved_from(&self, old: &Self, moment: Moment, now: Option<LocalTime>) -> Option<Moment> {
        let mut new = *self;
        if self.is_open() {
            let days = (moment.at.date() - moment.day).num_seconds() as i32;
            let seconds = days + moment.at.num_seconds_from_midnight() as i32;
            let halves =
                [(Some(Meridiem::Am), None), (Some(Meridiem::Pm), None), (None, Some(Part::NIGHT))];
            let distance = |&(meridiem, part): &(_, _)| {
                let readings = self.clock.and_then(|clock| clock.readings(meridiem, part));
                readings.map_or(u32::MAX, |[reading, _]| reading.abs_diff(seconds))
            };
            (new.meridiem, new.part) = halves.into_iter().min_by_key(distance)?;
        }
        let moved = if self.has_date() {
            new.moment(now)
        } else if old.repeat.is_some() {
            new.on_date_of(old).moment(now)
        } else if old.has_date() {
            new.on_date_of(&Self::day(Day::Dated(moment.day))).moment(now)
        } else {
            new.moment(now.max(moment.at.checked_sub_signed(TimeDelta::hours(12))))
        }?;
        Some(Moment { ambiguous: self.is_open() && moment.ambiguous, ..moved })
    }
}
