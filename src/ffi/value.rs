//! Typed values as C structs.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use chrono::{Datelike, NaiveDate, Timelike};

use super::boundary::{array, guard, name, required};
use super::tingdong_status;
use crate::text::MAX_BYTES;
use crate::values::{Grain, LocalTime, Recurrence, Resolved, TemperatureUnit, resolve};
use crate::{Language, ValueKind};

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

/// A repeat. Most are weekly: `every` is 1, `unit` is `TINGDONG_GRAIN_WEEK`, and `weekdays` says it all.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct tingdong_recurrence {
    /// A bit for each day, Monday being the lowest.
    pub weekdays: u32,
    /// It comes round once in this many of `unit`.
    pub every: u32,
    pub unit: tingdong_grain,
    /// The month of a yearly repeat.
    pub month: i32,
    /// The day of the month; -1 is the last.
    pub day: i32,
    /// Which such weekday of the month; -1 is the last.
    pub nth: i32,
    /// Whether `month` and `day` are of the Chinese calendar.
    pub lunar: bool,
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
    /// The datetime, an interval's start, or a recurrence's first occurrence. Its year is 0 if the
    /// interval has no start, or the recurrence no time of day.
    pub datetime: tingdong_datetime,
    pub grain: tingdong_grain,
    /// Whether morning or evening was a guess, which is worth asking about.
    pub ambiguous: bool,
    /// The first moment after an interval. Its year is 0 if the interval has no end.
    pub to: tingdong_datetime,
    pub recurrence: tingdong_recurrence,
}

/// Reads the `length` bytes at `text` as a value of `kind`, a `tingdong_kind`, in the language "zh" or "en". It needs
/// no model and allocates nothing. `now` is the local time, or NULL. Words with no sure meaning
/// are no error: they give `TINGDONG_KIND_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tingdong_resolve(
    language: *const c_char,
    kind: i32,
    text: *const c_char,
    length: usize,
    now: Option<&tingdong_datetime>,
    resolved: Option<&mut MaybeUninit<tingdong_resolved>>,
) -> tingdong_status {
    use tingdong_status::{InvalidArgument, InvalidUtf8, TextTooLong};
    guard(|| {
        // SAFETY: the header asks for a C string, and for this many bytes.
        let (code, text) = unsafe { (name(language)?, array(text.cast::<u8>(), length)?) };
        let language = [Language::Zh, Language::En].into_iter().find(|known| known.code() == code);
        let is_asked = |&known: &ValueKind| tingdong_kind::from(Some(known)) as i32 == kind;
        let kind = ValueKind::ALL.into_iter().find(is_asked);
        let (language, kind) = language.zip(kind).ok_or(InvalidArgument)?;
        let text = Some(text).filter(|text| text.len() <= MAX_BYTES).ok_or(TextTooLong)?;
        let text = str::from_utf8(text).map_err(|_| InvalidUtf8)?;
        let now = now.map(|now| now.to_local_time().ok_or(InvalidArgument)).transpose()?;
        let value = resolve(language, kind, text, now);
        required(resolved)?.write(value.map(Into::into).unwrap_or_default());
        Ok(())
    })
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

impl From<Recurrence> for tingdong_recurrence {
    fn from(recurrence: Recurrence) -> Self {
        Self {
            weekdays: recurrence.weekdays.into(),
            every: recurrence.every.into(),
            unit: recurrence.unit.into(),
            month: recurrence.month.map_or(0, i32::from),
            day: recurrence.day.map_or(0, i32::from),
            nth: recurrence.nth.map_or(0, i32::from),
            lunar: recurrence.lunar,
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
            Resolved::Datetime { at, grain, ambiguous } => {
                Self { datetime: at.into(), grain: grain.into(), ambiguous, ..empty }
            }
            Resolved::Recurrence(recurrence @ Recurrence { first, ambiguous, .. }) => {
                let first = first.map(|(at, grain)| (at.into(), grain.into()));
                let (datetime, grain) = first.unwrap_or_default();
                Self { recurrence: recurrence.into(), datetime, grain, ambiguous, ..empty }
            }
            Resolved::Interval { from, to, grain, ambiguous } => {
                let [datetime, to] = [from, to].map(|at| at.map(Into::into).unwrap_or_default());
                Self { datetime, to, grain: grain.into(), ambiguous, ..empty }
            }
        }
    }
}
