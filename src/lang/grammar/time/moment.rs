//! Chooses the moment that a [`When`] means, preferring the future.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta, Timelike};

use super::day::{Cycle, in_week_of};
use super::{Day, Leaning, Meridiem, Part, Seek, When};
use crate::lang::grammar::span::Unit;
use crate::lang::grammar::{Grain, LocalTime, Resolved};

const HOUR: i32 = 3600;
/// On another day than today, a bare hour before five is in the afternoon.
const EARLIEST_BARE_HOUR: i32 = 5;
/// For how many hours after its usual hour a part of the day is still today's.
const PART_LASTS: i64 = 3;

/// Until this hour people have not slept yet, so "tomorrow morning" is the one about to come.
const NIGHT_ENDS: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// The day that was named. A night's small hours fall on the day after it.
    pub day: NaiveDate,
    pub at: LocalTime,
    pub grain: Grain,
    /// Whether morning or evening was a guess.
    pub ambiguous: bool,
}

impl Moment {
    pub fn resolved(self) -> Resolved {
        Resolved::Datetime { at: self.at, grain: self.grain, ambiguous: self.ambiguous }
    }

    fn is_over(self, now: LocalTime) -> bool {
        match self.grain {
            Grain::Month => (self.at.year(), self.at.month()) < (now.year(), now.month()),
            Grain::Day | Grain::Week | Grain::Year => self.at.date() < now.date(),
            Grain::PartOfDay => now - self.at >= TimeDelta::hours(PART_LASTS),
            Grain::Second | Grain::Minute | Grain::Hour => self.at <= now,
        }
    }
}

fn seconds_into(day: NaiveDate, seconds: i32) -> Option<LocalTime> {
    day.and_time(NaiveTime::MIN).checked_add_signed(TimeDelta::seconds(seconds.into()))
}

impl When {
    pub fn moment(&self, now: Option<LocalTime>) -> Option<Moment> {
        let unanchored = self.shift.is_some() && !self.has_date() && !self.has_time();
        if !(self.has_date() || self.has_time() || self.present_time) || unanchored {
            return None;
        }
        if let Some(morning) = self.coming_morning(now) {
            return Some(morning);
        }
        let moment = match self.cycle() {
            Some(cycle) => self.search(cycle, now?)?,
            None => {
                let (day, grain) = self.period(now.map(|now| now.date()), 0)?;
                self.on(day, grain, now)?
            }
        };
        (1..=9999).contains(&moment.at.year()).then_some(moment)
    }

    /// "Tomorrow morning", said after midnight. On the stroke of midnight the caller may know only the date.
    fn coming_morning(&self, now: Option<LocalTime>) -> Option<Moment> {
        let now = now.filter(|now| now.hour() < NIGHT_ENDS && now.time() > NaiveTime::MIN)?;
        let tomorrow = self.day == Some(Day::Ahead(1)) && self.shift.is_none();
        if !tomorrow || !(self.has_half() || self.leaning.is_some()) {
            return None;
        }
        let today = Self { day: Some(Day::Dated(now.date())), ..*self }.moment(Some(now))?;
        (now < today.at && today.at < seconds_into(now.date(), 12 * HOUR)?).then_some(today)
    }

    fn search(&self, cycle: Cycle, now: LocalTime) -> Option<Moment> {
        let today = now.date();
        let step = if self.seek == Some(Seek::BeforeToday) { -1 } else { 1 };
        // The end of last lunar year may still lie ahead.
        let first = if cycle == Cycle::Yearly { -1 } else { 0 };
        for turn in first..cycle.turns() {
            let Some((day, grain)) = self.period(Some(today), turn * step) else { continue };
            let present = if grain == Grain::Month { today.with_day(1)? } else { today };
            let in_order = match self.seek {
                None | Some(Seek::Coming) => day >= present,
                Some(Seek::AfterToday) => day > present,
                Some(Seek::BeforeToday) => day < present,
            };
            // A weekday helps to choose a day or a month, but never sends a date years ahead.
            let other_weekday = self.weekdays.is_some_and(|set| !set.contains(day.weekday()));
            if !in_order || (other_weekday && cycle != Cycle::Yearly) {
                continue;
            }
            let moment = self.on(day, grain, Some(now))?;
            let missed = self.repeat.is_some() && self.has_time() && moment.at <= now;
            if step < 0 || self.present_time || !(missed || moment.is_over(now)) {
                return Some(moment);
            }
        }
        None
    }

    /// The moment within the period that starts on `day`.
    fn on(&self, mut day: NaiveDate, grain: Grain, now: Option<LocalTime>) -> Option<Moment> {
        let timed_shift = self.shift.filter(|span| span.is_timed());
        if grain != Grain::Day {
            let more = self.has_time() || self.present_time || self.weekdays.is_some();
            let at = seconds_into(day, 0)?;
            return (!more && self.shift.is_none()).then_some(Moment {
                day,
                at,
                grain,
                ambiguous: false,
            });
        }
        // "A week from Friday" counts from the weekday; "in two weeks on Friday" ends on it.
        let from_weekday = self.day.is_none() && (self.week.is_some() || !self.from_now);
        if let Some(span) = self.shift.filter(|span| !span.is_timed()) {
            day = span.after(seconds_into(day, 0)?)?.date();
            if let (Some(weekdays), Some(Unit::WEEK), false) =
                (self.weekdays, span.finest, from_weekday)
            {
                day = in_week_of(day, weekdays)?;
            }
        }
        if !from_weekday && self.weekdays.is_some_and(|set| !set.contains(day.weekday())) {
            return None;
        }
        let from_present = self.present_time || (timed_shift.is_some() && !self.has_time());
        let moment = if from_present {
            let from_today =
                matches!(self.day, None | Some(Day::Ahead(0))) && self.weekdays.is_none();
            if self.has_time() || !(self.present_time || from_today) {
                return None;
            }
            let at = day.and_time(now?.time().with_nanosecond(0)?);
            Moment { day, at, grain: Grain::Second, ambiguous: false }
        } else {
            self.time_on(day, now)?
        };
        match timed_shift {
            Some(_) if moment.grain == Grain::PartOfDay => None,
            Some(span) => {
                let grain = moment.grain.min(Grain::Minute);
                Some(Moment { at: span.after(moment.at)?, grain, ..moment })
            }
            None => Some(moment),
        }
    }

    /// The reading that the rest of the sentence suggests, and whether it is only a guess.
    fn leaning_reading(
        &self,
        late: i32,
        day: NaiveDate,
        now: Option<LocalTime>,
    ) -> Option<(i32, bool)> {
        let leaning = self.leaning?;
        let [reading, _] = self.clock?.readings(None, Some(leaning.part()))?;
        let over = seconds_into(day, reading) <= now;
        if over && self.day == Some(Day::Ahead(0)) {
            return None;
        }
        // An alarm that is near, or a waking in the afternoon, is today's.
        if over && !self.has_date() && !matches!(leaning, Leaning::Part(_)) {
            let wait = (seconds_into(day, late)? - now?).num_seconds();
            let near =
                wait <= i64::from(3 * HOUR) && (leaning == Leaning::Alarm || late <= 18 * HOUR);
            if wait > 0 && (near || late < 16 * HOUR) {
                return Some((late, true));
            }
        }
        Some((reading, leaning == Leaning::Alarm))
    }

    fn time_on(&self, day: NaiveDate, now: Option<LocalTime>) -> Option<Moment> {
        let half = self
            .meridiem
            .map(|half| if half == Meridiem::Am { Part::MORNING } else { Part::AFTERNOON });
        let ([early, late], grain) = match (self.clock, self.part.or(half)) {
            (Some(clock), _) => (clock.readings(self.meridiem, self.part)?, clock.grain),
            (None, Some(part)) => ([i32::from(part.usual) * HOUR; 2], part.grain()),
            (None, None) => ([0; 2], Grain::Day),
        };
        let passed = |seconds| seconds_into(day, seconds) <= now;
        // A repeat's hour does not depend on when it was asked for.
        let today = now.is_some_and(|now| now.date() == day) && self.repeat.is_none();
        let undated = !self.has_date();
        let mut ambiguous = early != late;
        let seconds = if early == late {
            // At one in the morning, "tonight at two" is an hour away.
            let tonight = today && (undated || self.day == Some(Day::Ahead(0)));
            if tonight && early >= 24 * HOUR && !passed(early - 24 * HOUR) {
                early - 24 * HOUR
            } else {
                early
            }
        } else if let Some((reading, guess)) = self.leaning_reading(late, day, now) {
            ambiguous = guess;
            reading
        } else if undated {
            let small_hours = if late >= 24 * HOUR { late - 24 * HOUR } else { early };
            [small_hours, early].into_iter().find(|&seconds| !passed(seconds)).unwrap_or(late)
        } else if (today && passed(early)) || (!today && early < EARLIEST_BARE_HOUR * HOUR) {
            ambiguous = !(today && self.day == Some(Day::Ahead(0)));
            late
        } else {
            early
        };
        Some(Moment { day, at: seconds_into(day, seconds)?, grain, ambiguous })
    }
}
