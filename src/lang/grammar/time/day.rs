//! From the date that was said to days on the calendar.

use chrono::{Datelike, NaiveDate, WeekdaySet};

use super::{Day, Index, When};
use crate::lang::grammar::Grain;
use crate::lang::grammar::calendar::{self, Festival, add_days, add_months, lunar};

/// How a date that leaves something unsaid comes round again.
#[derive(Clone, Copy, PartialEq)]
pub enum Cycle {
    Daily,
    Monthly,
    Yearly,
}

impl Cycle {
    /// How many turns to search: enough for any weekday, Friday the 31st, and a leap day or month.
    pub fn turns(self) -> i32 {
        match self {
            Self::Daily => 8,
            Self::Monthly => 40,
            Self::Yearly => 20,
        }
    }
}

/// The first of `weekdays` in the week of `date`.
pub fn in_week_of(date: NaiveDate, weekdays: WeekdaySet) -> Option<NaiveDate> {
    let ahead = weekdays.first()?.num_days_from_monday() as i32;
    add_days(date, ahead - date.weekday().num_days_from_monday() as i32)
}

impl When {
    /// `None` for a date that happens once.
    pub(super) fn cycle(&self) -> Option<Cycle> {
        match (self.month, self.day) {
            _ if self.year.is_some() || self.week.is_some() => None,
            (Some(Index::Ahead(_)), _) | (_, Some(Day::Ahead(_) | Day::Dated(_))) => None,
            (Some(_), _) | (_, Some(Day::Festival(_))) => Some(Cycle::Yearly),
            (None, Some(_)) => Some(Cycle::Monthly),
            (None, None) => (!self.from_now).then_some(Cycle::Daily),
        }
    }

    /// The first day of the period that is named, `turn` cycles from the present one.
    pub(super) fn period(&self, today: Option<NaiveDate>, turn: i32) -> Option<(NaiveDate, Grain)> {
        let in_calendar = self.year.or(self.month).is_some();
        let day = match (self.day, self.week) {
            (None, Some(weeks)) if !in_calendar && !self.lunar => {
                let weekdays = self.weekdays.unwrap_or(WeekdaySet::ALL);
                let today = today?;
                // On Sunday, this weekend is today.
                if weeks == 0 && self.weekdays.is_some_and(|set| set.contains(today.weekday())) {
                    return Some((today, Grain::Day));
                }
                let day = in_week_of(add_days(today, weeks * 7)?, weekdays)?;
                return Some((day, if self.weekdays.is_some() { Grain::Day } else { Grain::Week }));
            }
            (_, Some(_)) => return None,
            (Some(Day::Dated(day)), _) => day,
            (Some(Day::Ahead(days)), _) if !in_calendar => add_days(today?, days)?,
            (Some(Day::Festival(festival)), _) if self.month.is_none() => {
                self.festival(festival, today, turn)?
            }
            _ if self.lunar => self.lunar_day(today, turn)?,
            (None, _) if !in_calendar => add_days(today?, turn)?,
            (None, _) => {
                let grain = if self.month.is_some() { Grain::Month } else { Grain::Year };
                return Some((self.month_start(today, turn)?, grain));
            }
            (Some(_), _) if self.month.is_none() && in_calendar => return None,
            (Some(day), _) => {
                let start = self.month_start(today, turn)?;
                match day {
                    Day::OfMonth(day) => start.with_day(day)?,
                    Day::LastOfMonth => start.with_day(start.num_days_in_month().into())?,
                    Day::Nth(nth, weekday) => calendar::nth_weekday(start, nth, weekday)?,
                    _ => return None,
                }
            }
        };
        Some((day, Grain::Day))
    }

    fn year_number(&self, today: Option<NaiveDate>, turn: i32) -> Option<i32> {
        Some(match self.year {
            Some(Index::Is(year)) => year as i32,
            Some(Index::Ahead(years)) => today?.year() + years,
            None => today?.year() + turn,
        })
    }

    fn month_start(&self, today: Option<NaiveDate>, turn: i32) -> Option<NaiveDate> {
        let ahead = match (self.month, self.year) {
            (Some(Index::Is(month)), _) => {
                return NaiveDate::from_ymd_opt(self.year_number(today, turn)?, month, 1);
            }
            (None, Some(_)) => return NaiveDate::from_yo_opt(self.year_number(today, turn)?, 1),
            (Some(Index::Ahead(_)), Some(_)) => return None,
            (Some(Index::Ahead(months)), None) => months,
            (None, None) => turn,
        };
        add_months(today?.with_day(1)?, ahead)
    }

    /// The lunar year in which to look for `month`. The last month mostly falls in the next
    /// Gregorian year, so until the Spring Festival "this year's" is the one under way.
    fn lunar_year(&self, month: u32, today: Option<NaiveDate>, turn: i32) -> Option<i32> {
        let year = self.year_number(today, turn)?;
        let relative = matches!(self.year, Some(Index::Ahead(_)));
        let old_year = relative && month >= 11 && today? < lunar::new_year(today?.year())?;
        Some(year - i32::from(old_year))
    }

    fn festival(
        &self,
        festival: Festival,
        today: Option<NaiveDate>,
        turn: i32,
    ) -> Option<NaiveDate> {
        match (festival.lunar_month(), self.year) {
            (Some(_), Some(Index::Is(year))) => [year as i32, year as i32 - 1]
                .into_iter()
                .find_map(|lunar| festival.date(lunar).filter(|date| date.year() == year as i32)),
            (Some(month), _) => festival.date(self.lunar_year(month, today, turn)?),
            (None, _) => festival.date(self.year_number(today, turn)?),
        }
    }

    fn lunar_day(&self, today: Option<NaiveDate>, turn: i32) -> Option<NaiveDate> {
        let month = match (self.month, self.year) {
            (Some(Index::Is(month)), _) => {
                lunar::month(self.lunar_year(month, today, turn)?, month, self.leap_month)?
            }
            (Some(Index::Ahead(months)), None) => lunar::month_from(today?, months)?,
            (None, None) => lunar::month_from(today?, turn)?,
            _ => return None,
        };
        match self.day? {
            // People call the year's last day the 30th, even where its month has only 29.
            Day::OfMonth(30) if self.month == Some(Index::Is(12)) => month.last_day(),
            Day::OfMonth(day) => month.day(day),
            Day::LastOfMonth => month.last_day(),
            _ => None,
        }
    }
}
