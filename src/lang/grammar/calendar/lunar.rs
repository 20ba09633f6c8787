//! Months of the Chinese calendar.

use chrono::{Datelike, NaiveDate};

use super::{add_days, row};

#[derive(Clone, Copy)]
pub struct Month {
    number: u32,
    leap: bool,
    start: NaiveDate,
    days: u32,
}

impl Month {
    pub fn day(self, day: u32) -> Option<NaiveDate> {
        (1..=self.days).contains(&day).then(|| add_days(self.start, day as i32 - 1))?
    }

    pub fn last_day(self) -> Option<NaiveDate> {
        self.day(self.days)
    }
}

pub fn new_year(year: i32) -> Option<NaiveDate> {
    NaiveDate::from_yo_opt(year, u32::from(row(year)?.new_year) + 1)
}

/// The month at `index` among the year's twelve or thirteen.
fn month_at(year: i32, index: u32) -> Option<Month> {
    let row = row(year)?;
    let (leap, long) = (u32::from(row.leap_month), u32::from(row.long_months));
    let number = index + 1 - u32::from(leap > 0 && index >= leap);
    if number > 12 {
        return None;
    }
    let before = 29 * index + (long & ((1 << index) - 1)).count_ones();
    let start = add_days(new_year(year)?, before as i32)?;
    Some(Month { number, leap: leap > 0 && index == leap, start, days: 29 + (long >> index & 1) })
}

pub fn month(year: i32, number: u32, leap: bool) -> Option<Month> {
    let mut candidates =
        (number.checked_sub(1)?..=number).filter_map(|index| month_at(year, index));
    candidates.find(|month| (month.number, month.leap) == (number, leap))
}

/// The month that comes `ahead` months after the one holding `date`.
pub fn month_from(date: NaiveDate, ahead: i32) -> Option<Month> {
    let mut month = month_holding(date)?;
    for _ in 0..ahead.abs() {
        let step = if ahead < 0 { -1 } else { month.days as i32 };
        month = month_holding(add_days(month.start, step)?)?;
    }
    Some(month)
}

fn month_holding(date: NaiveDate) -> Option<Month> {
    let year = date.year() - i32::from(date < new_year(date.year())?);
    (0..13).rev().filter_map(|index| month_at(year, index)).find(|month| month.start <= date)
}
