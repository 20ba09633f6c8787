//! Repeats.

use chrono::{Weekday, WeekdaySet};

use super::{Day, Index, When};
use crate::lang::grammar::calendar::Festival;
use crate::lang::grammar::{Grain, LocalTime, Recurrence};

/// How often something comes round.
#[derive(Clone, Copy, PartialEq)]
pub struct Repeat {
    pub every: u16,
    pub unit: Grain,
    /// Several days were named with no word for "every", so each may be meant once.
    pub implied: bool,
}

impl Repeat {
    pub const DAILY: Self = Self::each(Grain::Day);
    pub const WEEKLY: Self = Self::each(Grain::Week);

    const IMPLIED: Self = Self { implied: true, ..Self::WEEKLY };

    pub const fn each(unit: Grain) -> Self {
        Self { every: 1, unit, implied: false }
    }

    /// "Daily" and "on Mondays" add nothing to "every other week".
    pub fn and(self, other: Self) -> Option<Self> {
        let plainness = |repeat: Self| match (repeat.every, repeat.unit) {
            _ if repeat.implied => 3,
            (1, Grain::Day) => 2,
            (1, Grain::Week) => 1,
            _ => 0,
        };
        let (kept, plainer) =
            if plainness(self) <= plainness(other) { (self, other) } else { (other, self) };
        (kept == plainer || plainness(plainer) > 0).then_some(kept)
    }
}

impl When {
    pub fn repeating(repeat: Repeat) -> Self {
        Self { repeat: Some(repeat), ..Self::default() }
    }

    pub fn weekly(weekdays: WeekdaySet) -> Self {
        Self { weekdays: Some(weekdays), ..Self::repeating(Repeat::WEEKLY) }
    }

    /// Weekdays that are listed with no word for "every".
    pub fn listed(weekdays: WeekdaySet) -> Self {
        Self { repeat: Some(Repeat::IMPLIED), ..Self::weekly(weekdays) }
    }

    /// Every weekday from this one to `last`, if both name a weekday and nothing else.
    pub fn weekdays_through(&self, last: &Self) -> Option<Self> {
        let bare = |when: &Self| {
            let weekdays = when.weekdays?;
            let plain = Self { repeat: when.repeat, ..Self::weekdays(weekdays) };
            weekdays.single_day().filter(|_| *when == plain)
        };
        let (first, last) = (bare(self)?, bare(last)?);
        let days = WeekdaySet::ALL.iter(first).take(last.days_since(first) as usize + 1);
        let repeat = self.repeat.or(Some(Repeat::IMPLIED));
        (first != last).then(|| Self { repeat, ..Self::weekdays(days.collect()) })
    }

    /// `None` if it says more than a [`Recurrence`] can hold, as "every day next week" does.
    pub(super) fn recurrence(&self, now: Option<LocalTime>) -> Option<Recurrence> {
        let Repeat { every, mut unit, .. } = self.repeat?;
        let limited = self.year.is_some() || self.week.is_some() || self.seek.is_some();
        if limited || self.vague || self.bound.is_some() || self.shift.is_some() || self.leap_month
        {
            return None;
        }
        let mut weekdays = self.weekdays.unwrap_or(WeekdaySet::EMPTY);
        if (every, unit) == (1, Grain::Day) {
            (weekdays, unit) = (self.weekdays.unwrap_or(WeekdaySet::ALL), Grain::Week);
        }
        let mut month = match self.month {
            Some(Index::Is(month)) => Some(month as u8),
            Some(Index::Ahead(_)) => return None,
            None => None,
        };
        let (mut day, mut nth, mut lunar) = (None, None, self.lunar);
        let mut nth_weekday = |n: i8, weekday: Weekday| {
            (nth, weekdays) = (Some(n), WeekdaySet::single(weekday));
        };
        match self.day {
            None | Some(Day::Ahead(0..)) => {}
            Some(Day::OfMonth(number @ 1..=31)) => day = Some(number as i8),
            Some(Day::LastOfMonth) => day = Some(-1),
            Some(Day::Nth(n, weekday)) => nth_weekday(n, weekday),
            Some(Day::Festival(festival)) => match festival {
                Festival::Fixed(m, d) => (month, day) = (Some(m), Some(d as i8)),
                Festival::Lunar(m, d) => (month, day, lunar) = (Some(m), Some(d as i8), true),
                Festival::LunarEve => (month, day, lunar) = (Some(12), Some(-1), true),
                Festival::Nth(m, n, weekday) => {
                    month = Some(m);
                    nth_weekday(n, weekday);
                }
                _ => return None,
            },
            Some(_) => return None,
        }
        let in_month = day.or(nth).is_some();
        let fits = match unit {
            Grain::Year => month.is_some() || !in_month,
            Grain::Month => month.is_none(),
            _ => month.is_none() && !in_month,
        };
        if !fits || (unit >= Grain::Month && nth.is_none() && !weekdays.is_empty()) {
            return None;
        }
        let starts = self.has_time() || matches!(self.day, Some(Day::Ahead(_)));
        let first = if starts { Some(self.moment(now)?) } else { None };
        Some(Recurrence {
            weekdays: weekdays.iter(Weekday::Mon).map(|day| 1 << day.num_days_from_monday()).sum(),
            every,
            unit,
            month,
            day,
            nth,
            lunar,
            first: first.map(|first| (first.at, first.grain)),
            ambiguous: first.is_some_and(|first| first.ambiguous),
        })
    }
}
