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
        /// Whether morning or evening was a guess, which is worth asking about.
        ambiguous: bool,
    },
    Recurrence(Recurrence),
    /// From `from`, up to but not including `to`. One of them may be open.
    Interval {
        from: Option<LocalTime>,
        to: Option<LocalTime>,
        grain: Grain,
        ambiguous: bool,
    },
}

/// A repeat. Most are weekly: `every` is 1, `unit` is a week, and `weekdays` says it all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// A bit for each day, Monday being the lowest. Zero if no weekday was said.
    pub weekdays: u8,
    /// It comes round once in this many of `unit`.
    pub every: u16,
    pub unit: Grain,
    /// The month of a yearly repeat.
    pub month: Option<u8>,
    /// The day of the month; -1 is the last.
    pub day: Option<i8>,
    /// Which such weekday of the month; -1 is the last.
    pub nth: Option<i8>,
    /// Whether `month` and `day` are of the Chinese calendar.
    pub lunar: bool,
    /// The first occurrence, if the words hold a time of day or a first day.
    pub first: Option<(LocalTime, Grain)>,
    /// Whether morning or evening was a guess.
    pub ambiguous: bool,
}

impl Recurrence {
    /// The weekdays in order, Monday being 1.
    pub fn weekday_numbers(&self) -> impl Iterator<Item = u8> + use<> {
        let bits = self.weekdays;
        (1..=7).filter(move |day| bits >> (day - 1) & 1 == 1)
    }

    /// Whether it is simply on its weekdays, every week.
    pub fn is_weekly(&self) -> bool {
        (self.every, self.unit) == (1, Grain::Week) && self.weekdays != 0
    }

    fn write_keys(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#","weekdays":["#)?;
        for (index, day) in self.weekday_numbers().enumerate() {
            write!(f, "{}{day}", if index > 0 { "," } else { "" })?;
        }
        f.write_str("]")?;
        if !self.is_weekly() {
            write!(f, r#","every":{},"unit":"{}""#, self.every, self.unit.name())?;
        }
        let month = self.month.map(u8::cast_signed);
        for (key, number) in [("month", month), ("day", self.day), ("nth", self.nth)] {
            number.map_or(Ok(()), |number| write!(f, r#","{key}":{number}"#))?;
        }
        if self.lunar {
            f.write_str(r#","lunar":true"#)?;
        }
        let Some((at, grain)) = self.first else { return Ok(()) };
        write_times(f, &[("value", Some(at))], grain, self.ambiguous)
    }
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
    /// The number that a slot's range applies to; seconds for a duration. Times have none.
    pub fn quantity(&self) -> Option<f64> {
        match *self {
            Self::Number(it) | Self::Percent(it) => Some(it),
            Self::Temperature { degrees: it, .. } | Self::Duration { seconds: it } => Some(it),
            Self::Ordinal(it) => Some(it as f64),
            Self::Datetime { .. } | Self::Recurrence(_) | Self::Interval { .. } => None,
        }
    }

    pub fn kind(&self) -> ValueKind {
        match self {
            Self::Number(_) => ValueKind::Number,
            Self::Ordinal(_) => ValueKind::Ordinal,
            Self::Percent(_) => ValueKind::Percent,
            Self::Temperature { .. } => ValueKind::Temperature,
            Self::Duration { .. } => ValueKind::Duration,
            Self::Datetime { .. } => ValueKind::Datetime,
            Self::Recurrence(_) => ValueKind::Recurrence,
            Self::Interval { .. } => ValueKind::Interval,
        }
    }
}

impl fmt::Display for Resolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, r#"{{"kind":"{}""#, self.kind().name())?;
        match *self {
            Self::Number(value)
            | Self::Percent(value)
            | Self::Duration { seconds: value }
            | Self::Temperature { degrees: value, unit: None } => write!(f, r#","value":{value}"#),
            Self::Ordinal(value) => write!(f, r#","value":{value}"#),
            Self::Temperature { degrees, unit: Some(unit) } => {
                write!(f, r#","value":{degrees},"unit":"{}""#, unit.name())
            }
            Self::Datetime { at, grain, ambiguous } => {
                write_times(f, &[("value", Some(at))], grain, ambiguous)
            }
            Self::Recurrence(recurrence) => recurrence.write_keys(f),
            Self::Interval { from, to, grain, ambiguous } => {
                write_times(f, &[("from", from), ("to", to)], grain, ambiguous)
            }
        }?;
        f.write_str("}")
    }
}

fn write_times(
    f: &mut fmt::Formatter,
    times: &[(&str, Option<LocalTime>)],
    grain: Grain,
    ambiguous: bool,
) -> fmt::Result {
    for (key, at) in times.iter().filter_map(|&(key, at)| Some((key, at?))) {
        write!(f, r#","{key}":"{:04}-{:02}-{:02}T"#, at.year(), at.month(), at.day())?;
        write!(f, r#"{:02}:{:02}:{:02}""#, at.hour(), at.minute(), at.second())?;
    }
    write!(f, r#","grain":"{}""#, grain.name())?;
    f.write_str(if ambiguous { r#","ambiguous":true"# } else { "" })
}
