//! English repeats: "every other Monday", "weekdays", "daily", "on Tuesdays and Thursdays".

use chrono::WeekdaySet;

use super::clock::part;
use super::date::{month_first, weekdays};
use super::duration::{duration, unit};
use super::festival::festival;
use super::number::{small_integer, small_ordinal};
use crate::lang::grammar::Grain;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::span::Span;
use crate::lang::grammar::time::{Day, Part, Repeat, WORKDAYS, When};

/// One or more weekdays, their count, and whether any was in the plural.
fn day_list(c: &mut Cursor) -> Option<(WeekdaySet, usize, bool)> {
    let start = *c;
    let (mut days, mut count, mut joined) = (weekdays(c)?, 1, false);
    let first = (*c, days);
    while count < 7
        && let Some((and, more)) = c.attempt(|c| {
            let and = c.any(&["and", "&"]);
            if and {
                c.any(&["every", "on"]);
            }
            Some((and, weekdays(c)?))
        })
    {
        (days, count, joined) = (days.union(more), count + 1, joined || and);
    }
    // "Mon-Fri" has lost its hyphen.
    if count == 2 && !joined {
        (*c, days, count) = (first.0, first.1, 1);
    }
    let plural = c.since(start).split(' ').any(|word| word.ends_with("days") || word == "weekends");
    Some((days, count, plural))
}

/// Days that repeat with no "every": "Mondays", "weekday", "Monday and Friday".
pub(super) fn weekly(c: &mut Cursor) -> Option<When> {
    if c.any(&["weeknights", "week nights", "weeknight"]) {
        return Some(When { part: Some(Part::NIGHT), ..When::weekly(WORKDAYS) });
    }
    if c.any(&["during the week", "in the week"]) {
        return Some(When::weekly(WORKDAYS));
    }
    match day_list(c)? {
        (days, _, true) | (days @ WORKDAYS, 1, _) => Some(When::weekly(days)),
        (days, 2.., _) => Some(When::listed(days)),
        _ => None,
    }
}

/// "Except Sundays".
pub(super) fn except(c: &mut Cursor) -> Option<When> {
    c.need_any(&[
        "except for",
        "except",
        "but not",
        "apart from",
        "other than",
        "excluding",
        "but",
    ])?;
    c.eat("on");
    c.eat("the");
    let weekdays = Some(WeekdaySet::ALL.difference(day_list(c)?.0));
    Some(When { weekdays, ..When::repeating(Repeat::DAILY) })
}

pub(super) fn every(c: &mut Cursor) -> Option<When> {
    let nightly = When { part: Some(Part::NIGHT), ..When::repeating(Repeat::DAILY) };
    let adverb = c.word(|word| {
        Some(When::repeating(match word {
            "hourly" => Repeat::each(Grain::Hour),
            "daily" | "everyday" => Repeat::DAILY,
            "nightly" => return Some(nightly),
            "weekly" => Repeat::WEEKLY,
            "biweekly" | "fortnightly" => Repeat { every: 2, ..Repeat::WEEKLY },
            "monthly" => Repeat::each(Grain::Month),
            "yearly" | "annually" => Repeat::each(Grain::Year),
            _ => return None,
        }))
    });
    if adverb.is_some() {
        return adverb;
    }
    // No hour can be given for "twice a day".
    let times = |c: &mut Cursor| c.need("twice").or_else(|| small_integer(c).and(c.need("times")));
    if c.attempt(times).is_some() {
        c.any(&["an", "a", "per", "every"]);
        let each =
            if c.eat("daily") { Repeat::DAILY } else { Span::of(1.0, unit(c)?)?.repeat()? };
        return Some(When { vague: true, ..When::repeating(each) });
    }
    if c.any(&["once a", "once an", "once per"]) {
        return Span::of(1.0, unit(c)?)?.repeat().map(When::repeating);
    }
    if c.eat("bi weekly") {
        return Some(When::repeating(Repeat { every: 2, ..Repeat::WEEKLY }));
    }
    if c.any(&["seven days a week", "7 days a week"]) {
        return Some(When::repeating(Repeat::DAILY));
    }
    c.need_any(&["every single", "every", "each", "once every"])?;
    c.attempt(nth_weekday).or_else(|| c.attempt(counted)).or_else(|| {
        let yearly = c.attempt(festival).or_else(|| c.attempt(month_first));
        match yearly {
            Some(date) => date.and(&When::repeating(Repeat::each(Grain::Year))),
            None => duration(c)?.repeat().map(When::repeating),
        }
    })
}

/// (Every) "first Monday of the month", "fifth of the month".
fn nth_weekday(c: &mut Cursor) -> Option<When> {
    let nth = if c.eat("last") { -1 } else { i8::try_from(small_ordinal(c)?).ok()? };
    let day = match c.attempt(weekdays) {
        Some(weekday) => Day::Nth(Some(nth).filter(|&nth| nth <= 5)?, weekday.single_day()?),
        None => {
            c.eat("day");
            u32::try_from(nth).map_or(Day::LastOfMonth, Day::OfMonth)
        }
    };
    c.need_any(&["of the month", "in the month", "of each month", "of every month"])?;
    Some(When { day: Some(day), ..When::repeating(Repeat::each(Grain::Month)) })
}

/// (Every) "Monday", "other week", "third day", "morning".
fn counted(c: &mut Cursor) -> Option<When> {
    let mut counted = *c;
    let count = if counted.eat("other") { Some(2) } else { small_ordinal(&mut counted) };
    // "Every second" counts nothing.
    let every = match count.filter(|&count| count > 1 && !counted.is_empty()) {
        Some(count) => {
            *c = counted;
            u16::try_from(count).ok()?
        }
        None => 1,
    };
    let repeat = |each| Some(Repeat { every, ..each });
    if let Some(when) = c.attempt(weekly) {
        return Some(When { repeat: repeat(Repeat::WEEKLY), ..when });
    }
    if let Some(days) = c.attempt(weekdays) {
        return Some(When { repeat: repeat(Repeat::WEEKLY), ..When::weekdays(days) });
    }
    if let Some(part) = c.attempt(part) {
        return Some(When { repeat: repeat(Repeat::DAILY), ..When::part(part) });
    }
    let each = Span::of(every.into(), unit(c)?)?.repeat()?;
    c.eat("of the week");
    // "Every hour and a half" is read as a length.
    (!c.sees(|c| c.need("and a half"))).then(|| When::repeating(each))
}
