//! What a typed slot resolves to.

use core::fmt;

use chrono::{Datelike, Timelike};

use super::LocalTime;
use crate::ValueKind;

/// The value behind a slot's words. It displays as a JSON object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resolved {
    Number(f64),
    Ordinal(i64),
    /// In hundredths: 30 is thirty percent.
    Percent(f64),
    Temperature {
        degrees: f64,
        unit: Option<TemperatureUnit>,
    },
    Duration {
        seconds: f64,
    },
    Datetime {
        at: LocalTime,
        grain: Grain,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TemperatureUnit {
    Celsius,
    Fahrenheit,
}

impl TemperatureUnit {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Celsius => "celsius",
            Self::Fahrenheit => "fahrenheit",
        }
    }
}

/// How precisely a datetime was said, finest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    Second,
    Minute,
    Hour,
    /// "Tomorrow morning": the hour is a usual one for that part of the day, not one that was said.
    PartOfDay,
    Day,
    Week,
    Month,
    Year,
}

impl Grain {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Second => "second",
            Self::Minute => "minute",
            Self::Hour => "hour",
            Self::PartOfDay => "part_of_day",
            Self::Day => "day",
            Self::Week => "week",
            Self::Month => "month",
            Self::Year => "year",
        }
    }
}

impl Resolved {
    pub fn kind(&self) -> ValueKind {
        match self {
            Self::Number(_) => ValueKind::Number,
            Self::Ordinal(_) => ValueKind::Ordinal,
            Self::Percent(_) => ValueKind::Percent,
            Self::Temperature { .. } => ValueKind::Temperature,
            Self::Duration { .. } => ValueKind::Duration,
            Self::Datetime { .. } => ValueKind::Datetime,
        }
    }
}

impl fmt::Display for Resolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, r#"{{"kind":"{}","value":"#, self.kind().name())?;
        match *self {
            Self::Number(value)
            | Self::Percent(value)
            | Self::Duration { seconds: value }
            | Self::Temperature { degrees: value, unit: None } => write!(f, "{value}"),
            Self::Ordinal(value) => write!(f, "{value}"),
            Self::Temperature { degrees, unit: Some(unit) } => {
                write!(f, r#"{degrees},"unit":"{}""#, unit.name())
            }
            Self::Datetime { at, grain } => {
                write!(f, r#""{:04}-{:02}-{:02}T"#, at.year(), at.month(), at.day())?;
                write!(f, "{:02}:{:02}:{:02}", at.hour(), at.minute(), at.second())?;
                write!(f, r#"","grain":"{}""#, grain.name())
            }
        }?;
        f.write_str("}")
    }
}
