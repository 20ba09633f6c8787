//! English datetimes, a piece at a time: "next Friday", "in the evening", "at seven".

use super::clock::{clock, meridiem, part, relative_clock};
use super::date::{
    day_first, month, month_first, weekday_first, weekdays, within_month, year_first,
};
use super::duration::{duration, unit};
use super::festival::festival;
use super::number::{small_integer, small_ordinal};
use super::repeat::{every, except, weekly};
use crate::lang::grammar::Rule;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::span::{Span, Unit};
use crate::lang::grammar::time::{
    Bound, Clock, Index, Part, Repeat, Seek, WORKDAYS, When, written_date,
};

const LEADS_AHEAD: &[&str] = &["in", "after", "within", "wait for", "wait"];
const TRAILS_AHEAD: &[&str] = &["from now", "from right now", "later", "hence"];

fn named_day(c: &mut Cursor) -> Option<When> {
    let phrase = c.pick(&[
        ("later today", 0),
        ("earlier today", 0),
        ("day after tomorrow", 2),
        ("day before yesterday", -2),
    ]);
    phrase.map(When::days_ahead).or_else(|| {
        c.word(|word| {
            Some(match word.strip_suffix('s').unwrap_or(word) {
                "today" => When::days_ahead(0),
                "tomorrow" | "tmr" | "tmrw" | "tomorow" | "tommorow" | "tommorrow" => {
                    When::days_ahead(1)
                }
                "yesterday" => When::days_ahead(-1),
                "tonight" | "tonite" => When { part: Some(Part::NIGHT), ..When::days_ahead(0) },
                _ => return None,
            })
        })
    })
}

fn present(c: &mut Cursor) -> Option<When> {
    const PRESENT: &[&str] = &[
        "now",
        "right now",
        "right away",
        "immediately",
        "currently",
        "present",
        "moment",
        "this moment",
        "this time",
        "this minute",
        "this instant",
        "same time",
        "current time",
        "asap",
        "as soon as possible",
    ];
    c.need_any(PRESENT).map(|()| When::present_time())
}

/// "End of the day", "end of tomorrow", "end of the year".
fn end(c: &mut Cursor) -> Option<When> {
    let last_second = When::clock(Clock::new(23, Some(59), Some(59))?);
    if !c.eat("eod") {
        c.need("end of")?;
        c.eat("the");
        if c.any(&["year", "this year"]) {
            return When::date(None, 12, Some(31));
        }
        let weekday = |c: &mut Cursor| {
            c.any(&["this coming", "this", "next", "last"]);
            weekdays(c)?.single_day()
        };
        (c.any(&["day", "this day"]) || c.sees(named_day) || c.sees(weekday)).then_some(())?;
    }
    Some(last_second)
}

/// "This", "next" or "last", and what it counts.
fn relative(c: &mut Cursor) -> Option<When> {
    let (ahead, seek) = c.pick(&[
        ("this coming", (1, Some(Seek::AfterToday))),
        ("this upcoming", (1, Some(Seek::AfterToday))),
        ("this past", (-1, Some(Seek::BeforeToday))),
        ("this", (0, None)),
        ("current", (0, None)),
        ("next", (1, None)),
        ("following", (1, None)),
        ("coming", (1, Some(Seek::AfterToday))),
        ("upcoming", (1, Some(Seek::AfterToday))),
        ("last", (-1, None)),
        ("previous", (-1, None)),
        ("past", (-1, Some(Seek::BeforeToday))),
    ])?;
    let nearest = [Some(Seek::BeforeToday), None, Some(Seek::AfterToday)][(ahead + 1) as usize];
    if let Some(weekdays) = weekdays(c) {
        // "Next weekday" does not wait for next week.
        let seek = if weekdays == WORKDAYS { nearest } else { seek };
        // "Next Friday" is next week's, but "this Friday" is the coming one.
        let week = (ahead != 0 && seek.is_none()).then_some(ahead);
        let seek = seek.or((ahead == 0).then_some(Seek::Coming));
        return Some(When { week, seek, ..When::weekdays(weekdays) });
    }
    let counted =
        |c: &Cursor| c.sees(small_integer) || c.sees(|c| c.need_any(&["hour", "half", "couple"]));
    if ahead != 0
        && counted(c)
        && let Some(span) = c.attempt(duration)
    {
        return Some(When::within(if ahead < 0 { span.reversed() } else { span }));
    }
    if let Some(half) = c.attempt(half) {
        return When { repeat: None, ..half }.and(&When::days_ahead(ahead));
    }
    c.attempt(|c| period(c, ahead)).or_else(|| {
        let yearly = festival(c).or_else(|| month_first(c))?;
        Some(When { seek: nearest, ..yearly })
    })
}

fn period(c: &mut Cursor, ahead: i32) -> Option<When> {
    c.word(|word| {
        Some(match word.strip_suffix('s').unwrap_or(word) {
            "day" => When::days_ahead(ahead),
            "week" => When::week(ahead),
            "month" => When::month(Index::Ahead(ahead)),
            "year" => When::year(Index::Ahead(ahead)),
            _ => return None,
        })
    })
}

/// "The week after next", "the Friday before last".
fn two_away(c: &mut Cursor) -> Option<When> {
    let mut start = *c;
    c.word(Some)?;
    let ahead = c.pick(&[("after next", 2), ("before last", -2)])?;
    // "The day after next Friday" is a shift.
    if c.sees(weekdays) || c.sees(month) || c.sees(|c| period(c, 0)) {
        return None;
    }
    let weekday =
        weekdays(&mut start).map(|days| When { week: Some(ahead), ..When::weekdays(days) });
    weekday.or_else(|| period(&mut start, ahead))
}

/// "Two days ago", "an hour from now", and "a week from" whatever follows.
fn shift(c: &mut Cursor) -> Option<When> {
    let bare_day = c.sees(|c| c.need("day"));
    let span = duration(c)?;
    if c.any(TRAILS_AHEAD) {
        return Some(When::shift(span, true));
    }
    if c.any(&["ago", "before now"]) {
        return Some(When::shift(span.reversed(), true));
    }
    let back = c.any(&["before", "prior to"]);
    (back || c.any(&["from", "after"])).then_some(())?;
    Some(When::shift(if back { span.reversed() } else { span }, bare_day && c.is_empty()))
}

/// "In ten minutes", "in May", "in 2027". "In five" is no time on the clock.
fn led(c: &mut Cursor) -> Option<When> {
    let after_in = c.sees(|c| c.need("in"));
    c.need_any(LEADS_AHEAD)?;
    c.any(&["about", "around", "exactly", "like"]);
    if let Some(span) = c.attempt(duration) {
        c.any(TRAILS_AHEAD);
        return Some(When::shift(span, true));
    }
    let year = c.attempt(year_first);
    year.or_else(|| (!c.sees(small_integer)).then(When::default)).filter(|_| after_in)
}

/// "Two Fridays from now".
fn counted_weekdays(c: &mut Cursor) -> Option<When> {
    let (count, weekdays) = (small_integer(c)?, weekdays(c)?);
    let ahead = c.any(&["from now", "from today"]);
    (ahead || c.eat("ago")).then_some(())?;
    let weeks = Span::of(count.checked_sub(1)?.into(), Unit::WEEK)?;
    let (span, seek) =
        if ahead { (weeks, Seek::AfterToday) } else { (weeks.reversed(), Seek::BeforeToday) };
    Some(When { weekdays: Some(weekdays), seek: Some(seek), ..When::shift(span, false) })
}

/// "Before" and "after", where no length of time goes with them.
fn bound(c: &mut Cursor) -> Option<When> {
    if c.any(&["rest of the day", "rest of today"]) {
        return Some(When { bound: Some(Bound::Through), ..When::days_ahead(0) });
    }
    let bound = c.pick(&[
        ("before", Bound::Before),
        ("no later than", Bound::Through),
        ("after", Bound::After),
        ("since", Bound::From),
        ("onwards", Bound::From),
        ("onward", Bound::From),
    ]);
    bound.map(When::bound)
}

/// "Later", "in a while", "in a few minutes".
fn vague(c: &mut Cursor) -> Option<When> {
    if c.any(&["later on", "later", "shortly", "a bit later", "a little later"]) {
        return Some(When::vague());
    }
    c.need_any(&["in", "after"])?;
    let counted = c.any(&["a few", "few", "several"]) && unit(c).is_some();
    let phrases = &["a while", "a little while", "a bit", "a little bit", "a moment", "awhile"];
    (counted || c.any(phrases)).then(When::vague)
}

/// After "at", a number is a time before it is a year or a day.
fn at_clock(c: &mut Cursor) -> Option<When> {
    c.need_any(&["at", "@"])?;
    c.any(&["about", "around"]);
    let dated = c.sees(written_date) || c.sees(shift) || c.sees(small_ordinal);
    c.attempt(relative_clock)
        .or_else(|| clock(c).filter(|_| !dated && !c.sees(|c| month(c).filter(|_| c.is_empty()))))
}

fn half(c: &mut Cursor) -> Option<When> {
    let start = *c;
    let part = part(c);
    // "Mornings" are all of them.
    let repeat = c.since(start).ends_with('s').then_some(Repeat::DAILY);
    Some(When { part, meridiem: meridiem(c), repeat, ..When::default() }).filter(When::has_half)
}

/// Where two rules could match, the earlier one is right.
pub(super) fn pieces(c: Cursor) -> &'static [Rule<When>] {
    if c.sees(small_integer) || c.sees(Cursor::digits) {
        &[
            written_date,
            every,
            relative_clock,
            shift,
            counted_weekdays,
            within_month,
            day_first,
            year_first,
            clock,
        ]
    } else {
        &[
            at_clock,
            named_day,
            vague,
            weekly,
            led,
            festival,
            two_away,
            end,
            within_month,
            present,
            relative,
            weekday_first,
            month_first,
            relative_clock,
            shift,
            half,
            every,
            except,
            bound,
            day_first,
            year_first,
            clock,
        ]
    }
}
