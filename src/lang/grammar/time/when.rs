//! The parts of a datetime as they were said. Both languages fill in the same form.

use chrono::{NaiveDate, Weekday, WeekdaySet};

use super::{Clock, Leaning, Meridiem, Part, Repeat};
use crate::lang::grammar::calendar::Festival;
use crate::lang::grammar::span::Span;

pub const WEEKEND: WeekdaySet = WeekdaySet::from_array([Weekday::Sat, Weekday::Sun]);
pub const WORKDAYS: WeekdaySet = WeekdaySet::ALL.difference(WEEKEND);

/// Day `number` of the week, Monday being 1.
pub fn weekday(number: u32) -> Option<WeekdaySet> {
    let from_monday = u8::try_from(number.checked_sub(1)?).ok()?;
    Weekday::try_from(from_monday).ok().map(WeekdaySet::single)
}

/// A year or a month, by its number or by its distance from the present one.
#[derive(Clone, Copy, PartialEq)]
pub enum Index {
    Is(u32),
    Ahead(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Day {
    /// Days from today.
    Ahead(i32),
    OfMonth(u32),
    LastOfMonth,
    /// The n-th such weekday of a month; -1 is the last.
    Nth(i8, Weekday),
    Festival(Festival),
    Dated(NaiveDate),
}

/// Which occurrence of a repeating date is meant, where it is not simply the coming one.
#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    /// The coming one, and no other: "this weekend".
    Coming,
    AfterToday,
    BeforeToday,
}

/// Which side of a time is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Before,
    /// Up to its end.
    Through,
    From,
    After,
    /// Between the present and it: "the next three days".
    Within,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct When {
    pub year: Option<Index>,
    pub month: Option<Index>,
    /// Weeks from this one. A week starts on Monday.
    pub week: Option<i32>,
    pub day: Option<Day>,
    pub weekdays: Option<WeekdaySet>,
    pub seek: Option<Seek>,
    pub lunar: bool,
    pub leap_month: bool,
    pub part: Option<Part>,
    pub meridiem: Option<Meridiem>,
    pub clock: Option<Clock>,
    /// "Now", or "this time tomorrow".
    pub present_time: bool,
    /// A distance from whatever else is said.
    pub shift: Option<Span>,
    /// Whether the shift may count from the present: "in an hour", but not "an hour before".
    pub from_now: bool,
    /// "Every Monday" is no one day, but tells a time its next occurrence.
    pub repeat: Option<Repeat>,
    pub bound: Option<Bound>,
    /// "Later" is a time, though none that can be given.
    pub vague: bool,
    pub leaning: Option<Leaning>,
}

impl When {
    pub fn day(day: Day) -> Self {
        Self { day: Some(day), ..Self::default() }
    }

    pub fn days_ahead(days: i32) -> Self {
        Self::day(Day::Ahead(days))
    }

    pub fn weekdays(weekdays: WeekdaySet) -> Self {
        Self { weekdays: Some(weekdays), ..Self::default() }
    }

    pub fn week(ahead: i32) -> Self {
        Self { week: Some(ahead), ..Self::default() }
    }

    pub fn month(month: Index) -> Self {
        Self { month: Some(month), ..Self::default() }
    }

    pub fn year(year: Index) -> Self {
        Self { year: Some(year), ..Self::default() }
    }

    pub fn date(year: Option<u32>, month: u32, day: Option<u32>) -> Option<Self> {
        let valid = (1..=12).contains(&month) && day.is_none_or(|day| (1..=31).contains(&day));
        let (year, day) = (year.map(Index::Is), day.map(Day::OfMonth));
        valid.then_some(Self { year, day, ..Self::month(Index::Is(month)) })
    }

    pub fn part(part: Part) -> Self {
        Self { part: Some(part), ..Self::default() }
    }

    pub fn clock(clock: Clock) -> Self {
        Self { clock: Some(clock), ..Self::default() }
    }

    pub fn present_time() -> Self {
        Self { present_time: true, ..Self::default() }
    }

    pub fn shift(span: Span, from_now: bool) -> Self {
        Self { shift: Some(span), from_now, ..Self::default() }
    }

    pub fn bound(bound: Bound) -> Self {
        Self { bound: Some(bound), ..Self::default() }
    }

    /// All of `span`, from the present on or back.
    pub fn within(span: Span) -> Self {
        Self { bound: Some(Bound::Within), ..Self::shift(span, true) }
    }

    pub fn vague() -> Self {
        Self { vague: true, ..Self::default() }
    }

    /// Both together, unless they disagree.
    pub fn and(&self, other: &Self) -> Option<Self> {
        fn either<T: PartialEq>(a: Option<T>, b: Option<T>) -> Option<Option<T>> {
            (a.is_none() || b.is_none() || a == b).then_some(a.or(b))
        }
        let twice = self.shift.and(other.shift).is_some() || self.clock.and(other.clock).is_some();
        (!twice).then_some(Self {
            year: either(self.year, other.year)?,
            month: either(self.month, other.month)?,
            week: either(self.week, other.week)?,
            day: either(self.day, other.day)?,
            weekdays: match (self.weekdays, other.weekdays, self.repeat.and(other.repeat)) {
                // "Weekdays except Friday".
                (Some(a), Some(b), Some(_)) => {
                    Some(Some(a.intersection(b)).filter(|set| !set.is_empty())?)
                }
                (a, b, _) => either(a, b)?,
            },
            seek: either(self.seek, other.seek)?,
            lunar: self.lunar || other.lunar,
            leap_month: self.leap_month || other.leap_month,
            part: match (self.part, other.part) {
                (Some(a), Some(b)) => Some(a.overlap(b)?),
                (a, b) => a.or(b),
            },
            meridiem: either(self.meridiem, other.meridiem)?,
            clock: self.clock.or(other.clock),
            present_time: self.present_time || other.present_time,
            shift: self.shift.or(other.shift),
            from_now: self.from_now || other.from_now,
            repeat: match (self.repeat, other.repeat) {
                (Some(a), Some(b)) => Some(a.and(b)?),
                (a, b) => a.or(b),
            },
            bound: either(self.bound, other.bound)?,
            vague: self.vague || other.vague,
            leaning: self.leaning.or(other.leaning),
        })
    }

    /// Whether it names a day or a longer period.
    pub fn names_date(&self) -> bool {
        self.year.or(self.month).is_some()
            || self.week.is_some()
            || self.day.is_some()
            || self.weekdays.is_some()
    }

    /// Whether it says which day, by name, by distance or by a repeat.
    pub fn has_date(&self) -> bool {
        self.names_date() || self.from_now || self.repeat.is_some()
    }

    /// Whether it says morning or evening.
    pub fn has_half(&self) -> bool {
        self.part.is_some() || self.meridiem.is_some()
    }

    pub fn has_time(&self) -> bool {
        self.has_half() || self.clock.is_some()
    }

    /// This time of day, on the date of `other`.
    pub fn on_date_of(&self, other: &Self) -> Self {
        let Self { bound, vague, .. } = *self;
        let shift = self.shift.filter(|span| span.is_timed());
        let shift = shift.or(other.shift.filter(|span| !span.is_timed()));
        Self { shift, bound, vague, present_time: false, ..other.at_time_of(self) }
    }

    /// This, with the time of day of `other` in place of its own.
    pub fn at_time_of(&self, other: &Self) -> Self {
        Self { clock: other.clock, leaning: other.leaning, ..self.in_half_of(other) }
    }

    /// This, in the morning or evening of `other`.
    pub fn in_half_of(&self, other: &Self) -> Self {
        Self { part: other.part, meridiem: other.meridiem, ..*self }
    }
}
