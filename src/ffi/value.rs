//! Typed values as C structs.

use chrono::{Datelike, NaiveDate, Timelike};

use crate::ValueKind;
use crate::values::{Grain, LocalTime, Resolved, TemperatureUnit};

/// A local date and time, numbered as people do: January is month 1 of a year such as 2027.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct tingdong_datetime {
    pub year: i32,
    pub month: i32,
    pub day: i32,
    pub hour: i32,
    pub minute: i32,
    pub second: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum tingdong_kind {
    #[default]
    None = 0,
    Number = 1,
    Ordinal = 2,
    Percent = 3,
    Temperature = 4,
    Duration = 5,
    Datetime = 6,
    Recurrence = 7,
    Interval = 8,
    /// Only a slot's type: its value is a number, a percent or a temperature.
    Amount = 9,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum tingdong_unit {
    #[default]
    None = 0,
    Celsius = 1,
    Fahrenheit = 2,
}

/// How precisely a datetime was said.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum tingdong_grain {
    #[default]
    None = 0,
    Second = 1,
    Minute = 2,
    Hour = 3,
    /// "Tomorrow morning": the hour is a usual one for that part of the day, not one that was said.
    PartOfDay = 4,
    Day = 5,
    Week = 6,
    Month = 7,
    Year = 8,
}

/// What a typed slot's words mean. Fields that do not apply to its kind are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct tingdong_resolved {
    /// `TINGDONG_KIND_NONE` if the slot has no type or its words have no sure meaning.
    pub kind: tingdong_kind,
    /// A temperature's unit, if one was said.
    pub unit: tingdong_unit,
    /// The number, position, percentage (30 for 30%), degrees or seconds.
    pub number: f64,
    pub datetime: tingdong_datetime,
    pub grain: tingdong_grain,
}

impl tingdong_datetime {
    /// A leap second, which `struct tm` may hold, reads as the second before it.
    pub(super) fn to_local_time(self) -> Option<LocalTime> {
        let second = if self.second == 60 { 59 } else { self.second };
        // A negative field becomes a huge one, which is refused like any other.
        let [month, day, hour, minute, second] =
            [self.month, self.day, self.hour, self.minute, second].map(i32::cast_unsigned);
        // A `tm_year` that was not converted is below this range.
        let year = Some(self.year).filter(|year| (1000..=9999).contains(year))?;
        NaiveDate::from_ymd_opt(year, month, day)?.and_hms_opt(hour, minute, second)
    }
}

impl From<LocalTime> for tingdong_datetime {
    fn from(at: LocalTime) -> Self {
        let [month, day, hour, minute, second] =
            [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(u32::cast_signed);
        Self { year: at.year(), month, day, hour, minute, second }
    }
}

impl From<Option<ValueKind>> for tingdong_kind {
    fn from(kind: Option<ValueKind>) -> Self {
        match kind {
            None => Self::None,
            Some(ValueKind::Number) => Self::Number,
            Some(ValueKind::Ordinal) => Self::Ordinal,
            Some(ValueKind::Percent) => Self::Percent,
            Some(ValueKind::Temperature) => Self::Temperature,
            Some(ValueKind::Duration) => Self::Duration,
            Some(ValueKind::Datetime) => Self::Datetime,
            Some(ValueKind::Recurrence) => Self::Recurrence,
            Some(ValueKind::Interval) => Self::Interval,
            Some(ValueKind::Amount) => Self::Amount,
        }
    }
}

impl From<Grain> for tingdong_grain {
    fn from(grain: Grain) -> Self {
        match grain {
            Grain::Second => Self::Second,
            Grain::Minute => Self::Minute,
            Grain::Hour => Self::Hour,
            Grain::PartOfDay => Self::PartOfDay,
            Grain::Day => Self::Day,
            Grain::Week => Self::Week,
            Grain::Month => Self::Month,
            Grain::Year => Self::Year,
        }
    }
}

impl From<Resolved> for tingdong_resolved {
    fn from(resolved: Resolved) -> Self {
        let empty = Self { kind: Some(resolved.kind()).into(), ..Self::default() };
        match resolved {
            Resolved::Number(number)
            | Resolved::Percent(number)
            | Resolved::Duration { seconds: number } => Self { number, ..empty },
            Resolved::Ordinal(position) => Self { number: position as f64, ..empty },
            Resolved::Temperature { degrees, unit } => {
                let unit = match unit {
                    None => tingdong_unit::None,
                    Some(TemperatureUnit::Celsius) => tingdong_unit::Celsius,
                    Some(TemperatureUnit::Fahrenheit) => tingdong_unit::Fahrenheit,
                };
                Self { number: degrees, unit, ..empty }
            }
            Resolved::Datetime { at, grain } => {
                Self { datetime: at.into(), grain: grain.into(), ..empty }
            }
        }
    }
}
