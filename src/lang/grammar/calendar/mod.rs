//! The days on which festivals fall.

pub(crate) mod lunar;
mod table;

use chrono::{Datelike, Months, NaiveDate, TimeDelta, Weekday};

/// The rule that gives a festival's day each year. Months count from 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Festival {
    /// A month and a day.
    Fixed(u8, u8),
    /// A month and its n-th such weekday; -1 is the last.
    Nth(u8, i8, Weekday),
    /// Days from the fourth Thursday of November.
    Thanksgiving(i8),
    /// Days from Western Easter Sunday.
    Easter(i8),
    /// A month and a day of the Chinese calendar.
    Lunar(u8, u8),
    /// The last day of the Chinese year.
    LunarEve,
    /// A solar term, 小寒 being 0.
    Term(u8),
}

impl Festival {
    /// Its day in `year`, which for a lunar festival is the lunar year.
    pub fn date(self, year: i32) -> Option<NaiveDate> {
        let date = |month: u8, day: u8| NaiveDate::from_ymd_opt(year, month.into(), day.into());
        match self {
            Self::Fixed(month, day) => date(month, day),
            Self::Nth(month, nth, weekday) => nth_weekday(date(month, 1)?, nth, weekday),
            Self::Thanksgiving(days) => {
                add_days(Self::Nth(11, 4, Weekday::Thu).date(year)?, days.into())
            }
            Self::Easter(days) => {
                add_days(date(3, 1)?, i32::from(row(year)?.easter) + i32::from(days))
            }
            Self::Lunar(month, day) => lunar::month(year, month.into(), false)?.day(day.into()),
            Self::LunarEve => lunar::new_year(year + 1)?.pred_opt(),
            Self::Term(term) => {
                let late = (row(year)?.terms >> (2 * term)) as u8 & 3;
                date(term / 2 + 1, table::EARLIEST_TERM_DAYS.get(usize::from(term))? + late)
            }
        }
    }

    pub fn lunar_month(self) -> Option<u32> {
        match self {
            Self::Lunar(month, _) => Some(month.into()),
            Self::LunarEve => Some(12),
            _ => None,
        }
    }
}

/// What the table says of one year.
struct Year {
    /// Days from 1 January to the Spring Festival.
    new_year: u8,
    /// The month that a leap month follows, or 0.
    leap_month: u8,
    /// Bit `i` is set if the year's `i`-th lunar month has 30 days rather than 29.
    long_months: u16,
    /// Days from 1 March to Easter.
    easter: u8,
    /// Two bits a solar term: how many days it falls after its earliest.
    terms: u64,
}

fn row(year: i32) -> Option<Year> {
    let index = usize::try_from(year - table::FIRST_YEAR).ok()?;
    let &(new_year, leap_month, long_months, easter, terms) = table::YEARS.get(index)?;
    Some(Year { new_year, leap_month, long_months, easter, terms })
}

pub(crate) fn add_days(date: NaiveDate, days: i32) -> Option<NaiveDate> {
    date.checked_add_signed(TimeDelta::days(days.into()))
}

/// A day that the month lacks becomes its last.
pub(crate) fn add_months(date: NaiveDate, months: i32) -> Option<NaiveDate> {
    let step = Months::new(months.unsigned_abs());
    if months < 0 { date.checked_sub_months(step) } else { date.checked_add_months(step) }
}

/// The `nth` such weekday in the month of `date`; -1 is the last.
pub(crate) fn nth_weekday(date: NaiveDate, nth: i8, weekday: Weekday) -> Option<NaiveDate> {
    let find = |nth| NaiveDate::from_weekday_of_month_opt(date.year(), date.month(), weekday, nth);
    u8::try_from(nth).map_or_else(|_| find(5).or_else(|| find(4)), find)
}
