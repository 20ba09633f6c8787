//! New values that can stand where an example's value stood.

use std::ops::Range;

use fastrand::Rng;
use tingdong::values::{Grain, Resolved};
use tingdong::{Language, ValueKind};

use crate::lang;
use crate::lang::phrases::{Phrases, pick, read};

/// A value of `kind` for the place in a sentence where `like` stood: a clock time for a clock time,
/// a date for a date, with the same preposition or unit. `None` if `like` is not understood.
pub fn vary(language: Language, kind: ValueKind, like: &str, rng: &mut Rng) -> Option<String> {
    let phrases = lang::of(language).phrases();
    let like = like.trim().to_lowercase();
    // A datetime slot may hold a bare length of time.
    let length =
        || read(language, ValueKind::Duration, &like).filter(|_| kind == ValueKind::Datetime);
    let example = read(language, kind, &like).or_else(length)?;
    // A range's words for its ends belong to the value.
    let is_range = example.kind() == ValueKind::Interval;
    let (opener, core, closer) = if is_range { ("", &*like, "") } else { peel(phrases, &like) };
    let mut generator = Generator { language, kind, phrases, digits: rng.u8(..3) == 0, rng };
    // Now and then the parts do not fit, as in a 30th of February.
    (0..8).find_map(|_| {
        let value = format!("{opener}{}{closer}", generator.value(example, core)?);
        let as_kind = if example.kind() == ValueKind::Duration { example.kind() } else { kind };
        read(language, as_kind, &value).filter(|new| new.kind() == example.kind()).map(|_| value)
    })
}

/// Splits off the words at each end that a new value keeps.
fn peel<'a>(phrases: &Phrases, like: &'a str) -> (&'a str, &'a str, &'a str) {
    let mut rest = like;
    while let Some(shorter) = phrases.openers.iter().find_map(|word| rest.strip_prefix(word)) {
        rest = shorter;
    }
    let mut core = rest;
    while let Some(shorter) = phrases.closers.iter().find_map(|word| core.strip_suffix(word)) {
        core = shorter;
    }
    (&like[..like.len() - rest.len()], core, &rest[core.len()..])
}

struct Generator<'a> {
    language: Language,
    kind: ValueKind,
    phrases: &'a Phrases,
    digits: bool,
    rng: &'a mut Rng,
}

impl Generator<'_> {
    fn value(&mut self, example: Resolved, like: &str) -> Option<String> {
        let (phrases, digits) = (self.phrases, self.digits);
        if self.kind == ValueKind::Amount
            && let Some(amount) = self.amount(example, like)
        {
            return Some(amount);
        }
        match example {
            Resolved::Number(value) => {
                let most = if value.abs() > 100.0 {
                    9999
                } else {
                    [10, 30, 100, 100, 999][self.rng.usize(..5)]
                };
                let number = self.rng.u32(0..=most);
                let plain = || (phrases.number)(number, None, digits, "");
                Some(self.renumber(like, number, value.fract() != 0.0).unwrap_or_else(plain))
            }
            Resolved::Ordinal(_) => {
                let most = [5, 20, 99][self.rng.usize(..3)];
                let position = self.rng.u32(1..=most);
                let kept =
                    self.renumber(like, position, false).filter(|_| phrases.ordinals_hold_numbers);
                Some(kept.unwrap_or_else(|| (phrases.ordinal)(position, digits)))
            }
            Resolved::Percent(_) => {
                let percent = self.rng.u32(0..=100);
                let kept = self.renumber(like, percent, false);
                // Not so 三成 and 八折, which count tenths.
                let meant = |text: &String| {
                    read(self.language, ValueKind::Percent, text)
                        == Some(Resolved::Percent(percent.into()))
                };
                Some(kept.filter(meant).unwrap_or_else(|| (phrases.percent)(percent, digits)))
            }
            Resolved::Temperature { degrees, .. } => {
                let range = if self.rng.bool() {
                    0..=100
                } else if degrees < 45.0 {
                    10..=35
                } else {
                    55..=90
                };
                let (number, tenths) = (self.rng.u32(range), self.rng.u8(..10) == 0);
                self.renumber(like, number, tenths)
            }
            Resolved::Duration { .. } => self.duration(like),
            Resolved::Datetime { grain, .. } => self.datetime(like, grain),
            Resolved::Recurrence(recurrence) => {
                let repeat = (phrases.repeat)(self.rng, digits, recurrence.is_weekly());
                if recurrence.first.is_none_or(|(_, grain)| grain > Grain::Hour) {
                    return Some(repeat);
                }
                Some(repeat + phrases.at + &(phrases.clock)(self.rng, digits, like))
            }
            Resolved::Interval { from: Some(_), to: Some(_), grain, .. } => {
                Some((phrases.range)(self.rng, digits, grain < Grain::Day))
            }
            Resolved::Interval { from, grain, .. } => {
                let (before, behind) = phrases.bounds[usize::from(from.is_some())];
                let time = if grain < Grain::Day {
                    (phrases.clock)(self.rng, digits, like)
                } else {
                    (phrases.date)(self.rng, digits, grain)
                };
                Some(format!("{before}{time}{behind}"))
            }
        }
    }

    /// Where an amount is not varied as its unit's type is: steps and changes are small.
    fn amount(&mut self, example: Resolved, like: &str) -> Option<String> {
        let most = match example {
            Resolved::Percent(_)
                if self.phrases.shares.iter().any(|share| like.contains(share)) =>
            {
                return Some(pick(self.rng, self.phrases.shares).into());
            }
            Resolved::Number(value) | Resolved::Temperature { degrees: value, .. }
                if value < 10.0 =>
            {
                9
            }
            Resolved::Number(..=100.0) => 100,
            _ => return None,
        };
        let number = self.rng.u32(1..=most);
        self.renumber(like, number, false)
    }

    /// `like` with another number in it.
    fn renumber(&mut self, like: &str, number: u32, with_tenths: bool) -> Option<String> {
        let Range { start, end } = (self.phrases.numeral)(like)?;
        let (before, after) = (&like[..start], &like[end..]);
        let tenths = with_tenths.then(|| self.rng.u32(1..10));
        let symbol = after.starts_with(|c: char| c.is_ascii_alphabetic() || "%°℃℉".contains(c));
        Some(format!(
            "{before}{}{after}",
            (self.phrases.number)(number, tenths, self.digits || symbol, after)
        ))
    }

    fn duration(&mut self, like: &str) -> Option<String> {
        let Resolved::Duration { seconds } = read(self.language, ValueKind::Duration, like)? else {
            return None;
        };
        Some((self.phrases.duration)(self.rng, self.digits, seconds >= 86_400.0))
    }

    fn datetime(&mut self, like: &str, grain: Grain) -> Option<String> {
        let (phrases, digits, space) = (self.phrases, self.digits, self.phrases.space);
        if grain != Grain::Year
            && let Some(shift) = self.duration(like)
        {
            return Some(shift);
        }
        if grain >= Grain::Day {
            return Some((phrases.date)(self.rng, digits, grain));
        }
        let with = |day| read(self.language, ValueKind::Datetime, &format!("{day}{space}{like}"));
        let has_day = phrases.two_days.into_iter().any(|day| with(day).is_none());
        if grain == Grain::PartOfDay || (phrases.numeral)(like).is_none() {
            // "Now" has nothing to vary.
            return (grain != Grain::Second).then(|| (phrases.part)(self.rng, has_day));
        }
        let clock = (phrases.clock)(self.rng, digits, like);
        if !has_day {
            return Some(clock);
        }
        let day = (phrases.date)(self.rng, digits, Grain::Day);
        Some(day + phrases.at + &clock)
    }
}
