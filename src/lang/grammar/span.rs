//! Lengths of time.

use chrono::TimeDelta;

use super::calendar::add_months;
use super::numeral::{times, whole};
use super::time::Repeat;
use super::{Grain, LocalTime};

/// A unit of time, by its length in seconds. A month counts 30 days and a year 365.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Unit(u32);

impl Unit {
    pub const SECOND: Self = Self(1);
    pub const MINUTE: Self = Self(60);
    pub const QUARTER_HOUR: Self = Self(900);
    pub const HOUR: Self = Self(3600);
    pub const DAY: Self = Self(86_400);
    pub const WEEK: Self = Self(7 * Self::DAY.0);
    pub const FORTNIGHT: Self = Self(14 * Self::DAY.0);
    pub const MONTH: Self = Self(30 * Self::DAY.0);
    pub const QUARTER_YEAR: Self = Self(90 * Self::DAY.0);
    pub const YEAR: Self = Self(365 * Self::DAY.0);
    pub const DECADE: Self = Self(10 * Self::YEAR.0);
    pub const CENTURY: Self = Self(100 * Self::YEAR.0);

    fn months(self) -> u32 {
        if self >= Self::YEAR { self.0 / Self::YEAR.0 * 12 } else { self.0 / Self::MONTH.0 }
    }
}

/// A length of time. It is negative when it leads into the past.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Span {
    /// The whole length.
    pub seconds: f64,
    /// The months and years in it, which a calendar steps through unevenly.
    months: f64,
    /// The rest, in seconds.
    even: f64,
    pub finest: Option<Unit>,
}

impl Span {
    pub fn of(count: f64, unit: Unit) -> Option<Self> {
        Self::default().plus(count, unit)
    }

    /// Adds a smaller unit than any so far.
    pub fn plus(mut self, count: f64, unit: Unit) -> Option<Self> {
        if count < 0.0 || self.finest.is_some_and(|finest| finest <= unit) {
            return None;
        }
        let seconds = times(count, unit.0.into());
        self.seconds += seconds;
        match unit.months() {
            0 => self.even += seconds,
            months => self.months += times(count, months.into()),
        }
        self.finest = Some(unit);
        Some(self)
    }

    /// Adds a count whose unit went unsaid: "an hour thirty", 一分二十.
    pub fn plus_sixtieths(self, count: u32) -> Option<Self> {
        let unit = match self.finest? {
            Unit::HOUR => Unit::MINUTE,
            Unit::MINUTE => Unit::SECOND,
            _ => return None,
        };
        self.plus(count.into(), unit).filter(|_| count < 60)
    }

    pub fn reversed(self) -> Self {
        Self { seconds: -self.seconds, months: -self.months, even: -self.even, ..self }
    }

    /// Whether it leads to a moment rather than to a day.
    pub fn is_timed(self) -> bool {
        let part_of_day = self.even as i64 % i64::from(Unit::DAY.0) != 0;
        self.finest < Some(Unit::DAY) || (self.finest == Some(Unit::DAY) && part_of_day)
    }

    /// Once in every such span, in the largest unit that divides it.
    pub fn repeat(self) -> Option<Repeat> {
        let (length, units): (u32, &[_]) = if self.months == 0.0 {
            let units = &[
                (Unit::WEEK.0, Grain::Week),
                (Unit::DAY.0, Grain::Day),
                (Unit::HOUR.0, Grain::Hour),
                (Unit::MINUTE.0, Grain::Minute),
                (Unit::SECOND.0, Grain::Second),
            ];
            (whole(self.even)?, units)
        } else {
            (
                whole(self.months).filter(|_| self.even == 0.0)?,
                &[(12, Grain::Year), (1, Grain::Month)],
            )
        };
        let &(size, unit) = units.iter().find(|(size, _)| length.is_multiple_of(*size))?;
        let every = u16::try_from(length / size).ok().filter(|&every| every > 0)?;
        Some(Repeat { every, ..Repeat::each(unit) })
    }

    /// Whether it is at most a thousand years.
    pub fn is_in_reach(self) -> bool {
        self.seconds.abs() <= 10.0 * f64::from(Unit::CENTURY.0)
    }

    pub fn after(self, start: LocalTime) -> Option<LocalTime> {
        self.is_in_reach().then_some(())?;
        let months = self.months as i32;
        let stepped = add_months(start.date(), months)?.and_time(start.time());
        let rest = self.even + (self.months - f64::from(months)) * f64::from(Unit::MONTH.0);
        let rest = if self.is_timed() { rest as i64 } else { rest as i64 - rest as i64 % 86_400 };
        stepped.checked_add_signed(TimeDelta::try_seconds(rest)?)
    }
}
