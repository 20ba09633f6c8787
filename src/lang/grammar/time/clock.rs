//! Times of day, and the choice between morning and evening.

use crate::lang::grammar::Grain;

#[derive(Clone, Copy, PartialEq)]
pub enum Meridiem {
    Am,
    Pm,
}

/// A part of the day. Hours from 24 on are the small hours of the next day.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    /// The hours that can be said with it: from `from`, up to but not including `to`.
    from: u8,
    to: u8,
    /// The hour given when none was said.
    pub usual: u8,
}

impl Part {
    pub const SMALL_HOURS: Self = Self { from: 0, to: 9, usual: 3 };
    pub const DAWN: Self = Self { from: 0, to: 10, usual: 6 };
    /// "Twelve in the morning" is midnight,
    pub const MORNING: Self = Self { from: 0, to: 12, usual: 8 };
    /// but 上午十二点 is noon.
    pub const FORENOON: Self = Self { from: 0, to: 13, usual: 8 };
    pub const DAYTIME: Self = Self { from: 7, to: 19, usual: 10 };
    pub const NOON: Self = Self { from: 10, to: 16, usual: 12 };
    pub const NAP: Self = Self { from: 12, to: 19, usual: 14 };
    pub const AFTERNOON: Self = Self { from: 12, to: 24, usual: 15 };
    pub const EVENING: Self = Self { from: 15, to: 25, usual: 18 };
    pub const NIGHT: Self = Self { from: 17, to: 30, usual: 20 };
    pub const LATE_NIGHT: Self = Self { from: 19, to: 30, usual: 22 };
    pub const MIDNIGHT: Self = Self { from: 22, to: 30, usual: 24 };

    /// Noon and midnight are hours; the other parts are vaguer.
    pub fn grain(self) -> Grain {
        if self.usual.is_multiple_of(12) { Grain::Hour } else { Grain::PartOfDay }
    }

    /// The hours in both. After a night, a morning is the next one: 今晚凌晨两点.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (early, late) = if self.usual <= other.usual { (self, other) } else { (other, self) };
        let wraps = early.from == 0 && late.to > 25;
        let (from, to) =
            if wraps { (24, late.to) } else { (early.from.max(late.from), early.to.min(late.to)) };
        (from < to).then(|| Self { from, to, usual: late.usual.clamp(from, to - 1) })
    }
}

/// What words that are no time suggest for an hour that could be morning or evening.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaning {
    /// An alarm is mostly for the morning, but that stays a guess.
    Alarm,
    Waking,
    /// A meal, a nap or the like.
    Part(Part),
}

impl Leaning {
    pub fn part(self) -> Part {
        match self {
            Self::Alarm => Part { from: 6, ..Part::MORNING },
            Self::Waking => Part { from: 3, ..Part::MORNING },
            Self::Part(part) => part,
        }
    }
}

/// A time on the face of a clock.
#[derive(Clone, Copy, PartialEq)]
pub struct Clock {
    hour: u8,
    /// Seconds past the hour; negative for "ten to".
    past: i16,
    pub grain: Grain,
    /// Written with a leading zero, as on a 24-hour clock.
    pub padded: bool,
}

impl Clock {
    pub fn new(hour: u32, minute: Option<u32>, second: Option<u32>) -> Option<Self> {
        let grain = second.map(|_| Grain::Second).or(minute.map(|_| Grain::Minute));
        let (minute, second) = (minute.unwrap_or(0), second.unwrap_or(0));
        let valid =
            (hour < 24 && minute < 60 && second < 60) || (hour, minute, second) == (24, 0, 0);
        valid.then(|| Self {
            hour: hour as u8,
            past: (minute * 60 + second) as i16,
            grain: grain.unwrap_or(Grain::Hour),
            padded: false,
        })
    }

    pub fn minutes_to(minutes: u32, hour: u32) -> Option<Self> {
        let past = -Self::new(0, Some(minutes), None)?.past;
        Some(Self { past, ..Self::new(hour, Some(0), None)? })
    }

    /// The hour, if no minutes were said.
    pub fn whole_hour(self) -> Option<u32> {
        (self.grain == Grain::Hour).then_some(self.hour.into())
    }

    /// Whether it could be morning or evening.
    pub fn is_ambiguous(self) -> bool {
        (1..=12).contains(&self.hour) && !self.padded
    }

    /// The earlier and the later reading, in seconds from midnight. They are equal if there is one.
    pub fn readings(self, meridiem: Option<Meridiem>, part: Option<Part>) -> Option<[i32; 2]> {
        let hour = match (meridiem, self.hour) {
            (None, hour) | (Some(Meridiem::Pm), hour @ 13..24) => hour,
            (Some(Meridiem::Am), hour @ 0..=12) => hour % 12,
            (Some(Meridiem::Pm), hour @ 0..=12) => hour % 12 + 12,
            _ => return None,
        };
        let either_half = meridiem.is_none() && (1..=12).contains(&hour);
        let hours = match part {
            Some(part) => {
                let other_half = if either_half { [hour + 12, hour % 12] } else { [hour; 2] };
                let candidates = [hour, other_half[0], other_half[1], hour + 24];
                [candidates.into_iter().find(|hour| (part.from..part.to).contains(hour))?; 2]
            }
            None if either_half && !self.padded => [hour, hour + 12],
            None => [hour; 2],
        };
        Some(hours.map(|hour| i32::from(hour) * 3600 + i32::from(self.past)))
    }
}
