//! English calendar dates: "May 5th", "the third of April 2027", "last Friday of the month".

use chrono::WeekdaySet;

use super::clock::ends_time;
use super::number::{below_hundred, cardinal, digit, small_integer, small_ordinal};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::whole;
use crate::lang::grammar::time::{Day, Index, WEEKEND, WORKDAYS, When, full_year, weekday};

pub(super) fn month(c: &mut Cursor) -> Option<u32> {
    c.word(month_word)
}

pub(super) fn month_word(word: &str) -> Option<u32> {
    Some(match word {
        "january" | "jan" => 1,
        "february" | "feb" => 2,
        "march" | "mar" => 3,
        "april" | "apr" => 4,
        "may" => 5,
        "june" | "jun" => 6,
        "july" | "jul" => 7,
        "august" | "aug" => 8,
        "september" | "sep" | "sept" => 9,
        "october" | "oct" => 10,
        "november" | "nov" => 11,
        "december" | "dec" => 12,
        _ => return None,
    })
}

pub(super) fn weekdays(c: &mut Cursor) -> Option<WeekdaySet> {
    let phrase = c.attempt(|c| {
        let week = c.eat("week");
        (week || c.any(&["work", "working", "school", "business"])).then_some(())?;
        let end = week && c.eat("end");
        if end { Some(WEEKEND) } else { c.need_any(&["day", "days"]).map(|()| WORKDAYS) }
    });
    phrase.or_else(|| c.word(weekday_word))
}

pub(super) fn weekday_word(word: &str) -> Option<WeekdaySet> {
    match word.strip_suffix('s').unwrap_or(word) {
        "monday" | "mon" => weekday(1),
        "tuesday" | "tue" => weekday(2),
        "wednesday" | "wed" => weekday(3),
        "thursday" | "thu" | "thur" => weekday(4),
        "friday" | "fri" => weekday(5),
        "saturday" | "sat" => weekday(6),
        "sunday" | "sun" => weekday(7),
        "weekend" => Some(WEEKEND),
        "weekday" | "workday" => Some(WORKDAYS),
        _ => None,
    }
}

/// "2027", "twenty twenty seven", "nineteen oh five", "two thousand and seventeen".
pub(super) fn year(c: &mut Cursor) -> Option<u32> {
    c.any(&[",", "of", "in"]);
    let in_pairs = |c: &mut Cursor| {
        let century = below_hundred(c).filter(|century| (18..=20).contains(century))?;
        let rest = if c.any(&["oh", "o"]) {
            digit(c)
        } else {
            below_hundred(c).filter(|&rest| rest >= 10)
        };
        Some(century * 100 + rest?)
    };
    let year = match c.digits() {
        Some((value, length)) => full_year(value, length).filter(|_| length == 4),
        None => c.attempt(in_pairs).or_else(|| whole(cardinal(c)?)),
    };
    year.filter(|year| (1700..2200).contains(year) && !ends_time(*c))
}

/// After a day and a month, two digits too large for an hour are the year: "5 May 27".
fn year_after_day(c: &mut Cursor) -> Option<u32> {
    c.attempt(year).or_else(|| {
        let (value, length) = c.digits().filter(|&(value, _)| value > 12 && c.is_empty())?;
        full_year(value, length).filter(|_| length == 2)
    })
}

/// A day of the month in cardinal form: the 5 of "May 5".
fn cardinal_day(c: &mut Cursor) -> Option<u32> {
    small_integer(c).filter(|day| (1..=31).contains(day) && !ends_time(*c))
}

fn any_day(c: &mut Cursor) -> Option<u32> {
    c.eat("the");
    c.attempt(small_ordinal).or_else(|| cardinal_day(c))
}

/// "May", "May 5th", "May 2027", "May the fifth 2027".
pub(super) fn month_first(c: &mut Cursor) -> Option<When> {
    let month = month(c)?;
    // "March twenty seventeen" is a year, but "March twenty twenty seventeen" starts with a day.
    if let Some((day, year)) = c.attempt(|c| Some((any_day(c)?, year_after_day(c)?))) {
        return When::date(Some(year), month, Some(day));
    }
    let year = c.attempt(year);
    When::date(year, month, c.attempt(any_day))
}

/// "5 May", "the fifth of May 2027", "the fifth", "the fifth day of next month".
pub(super) fn day_first(c: &mut Cursor) -> Option<When> {
    let ordinal = c.attempt(small_ordinal);
    let day = ordinal.or_else(|| cardinal_day(c))?;
    if ordinal.is_some() {
        c.eat("day");
    }
    let of = c.eat("of");
    let Some(month) = month(c) else {
        return (ordinal.is_some() || of).then(|| When::day(Day::OfMonth(day)));
    };
    let year = c.attempt(year_after_day);
    // In "ten, March fifth" the first number is the hour.
    let hour = ordinal.is_none() && year.is_none() && c.sees(small_ordinal);
    When::date(year, month, Some(day)).filter(|_| !hour)
}

/// "2027 May 5", or a year alone.
pub(super) fn year_first(c: &mut Cursor) -> Option<When> {
    let announced = c.eat("year");
    let spoken = !c.sees(Cursor::digits);
    let year = year(c)?;
    // "Nineteen thirty" is more likely a time.
    let time = spoken && matches!(year % 100, 15 | 30 | 45) && !announced;
    (!time).then(|| When::year(Index::Is(year)))
}

/// "Friday", and "Friday 13", where the number is too large for the hour.
pub(super) fn weekday_first(c: &mut Cursor) -> Option<When> {
    let when = When::weekdays(weekdays(c)?);
    let day = c.attempt(|c| cardinal_day(c).filter(|&day| day > 12 && c.is_empty()));
    Some(When { day: day.map(Day::OfMonth), ..when })
}

/// "First Friday", "last Friday of", "last day of", "end of the month".
pub(super) fn within_month(c: &mut Cursor) -> Option<When> {
    let day = if c.any(&["last day of", "end of"]) {
        let mut next = *c;
        next.any(&["the", "this", "next", "last", "every", "each"]);
        (next.sees(month) || next.eat("month")).then_some(Day::LastOfMonth)?
    } else {
        let last = c.eat("last");
        let nth =
            if last { -1 } else { i8::try_from(small_ordinal(c)?).ok().filter(|&nth| nth <= 5)? };
        let weekday = weekdays(c)?.single_day()?;
        let next_week = c.sees(|c| c.need_any(&["of next week", "of this week", "of last week"]));
        (!next_week && (c.any(&["of", "in"]) || !last)).then_some(Day::Nth(nth, weekday))?
    };
    // "The month" is whichever comes next.
    c.any(&["the month", "month"]);
    Some(When::day(day))
}
