//! Chinese repeats: 每天, 工作日, 每周一三五, 每月五号, 每隔两小时.

use chrono::{Weekday, WeekdaySet};

use super::clock::part;
use super::date::{WEEK, day_of_week, with_day};
use super::duration::duration;
use super::number::integer;
use crate::lang::grammar::Grain;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Repeat, WEEKEND, WORKDAYS, When};

const AND: &[&str] = &["和", "跟", "与", "及", "还有"];

/// What follows 周: 一, 一三五, 六日, 二和周四, 一到五.
fn day_list(c: &mut Cursor) -> Option<WeekdaySet> {
    let first = day_of_week(c)?;
    let through = c.attempt(|c| {
        c.need_any(&["到", "至"])?;
        When::weekdays(first).weekdays_through(&When::weekdays(day_of_week(c)?))?.weekdays
    });
    let mut days = through.unwrap_or(first);
    for _ in 0..6 {
        let more = c.attempt(|c| {
            c.any(AND);
            c.eat("每");
            if c.any(WEEK) {
                return day_of_week(c);
            }
            // A bare number may count something else: 周一三个闹钟, 周一七点.
            let day = day_of_week(c)
                .filter(|day| day.first().map(|it| it as u8) > days.last().map(|it| it as u8))?;
            let sunday = day == WeekdaySet::single(Weekday::Sun) && !days.contains(Weekday::Sat);
            let counts =
                c.any(&["个", "十", "号", "月", "时", "分", "小时", "天", "度", "档", "次"]);
            (!counts && !sunday).then_some(day)
        });
        match more {
            Some(more) => days = days.union(more),
            None => break,
        }
    }
    Some(days)
}

fn named_days(c: &mut Cursor) -> Option<WeekdaySet> {
    c.pick(&[
        ("工作日", WORKDAYS),
        ("上班日", WORKDAYS),
        ("上学日", WORKDAYS),
        ("上学的日子", WORKDAYS),
        ("上班的日子", WORKDAYS),
        ("周中", WORKDAYS),
        ("周内", WORKDAYS),
        ("双休日", WEEKEND),
        ("休息日", WEEKEND),
        ("非工作日", WEEKEND),
    ])
}

fn any_days(c: &mut Cursor) -> Option<WeekdaySet> {
    // 周中午 is no weekday.
    let named = c.attempt(|c| named_days(c).filter(|_| c.peek() != Some('午')));
    named.or_else(|| c.need_any(WEEK).and_then(|()| day_list(c)))
}

/// Days that repeat with no 每: 工作日, 周一三五.
pub(super) fn weekly(c: &mut Cursor) -> Option<When> {
    let (start, mut single) = (*c, *c);
    let days = any_days(c)?;
    if start.sees(named_days) || c.since(start).contains(['到', '至']) {
        return Some(When::weekly(days));
    }
    single.any(WEEK);
    (day_of_week(&mut single) != Some(days)).then(|| When::listed(days))
}

/// 除了周日, 周末除外.
pub(super) fn except(c: &mut Cursor) -> Option<When> {
    let led = c.any(&["除了", "除"]);
    let weekdays = Some(WeekdaySet::ALL.difference(any_days(c)?));
    let closed = c.eat("除外") || (led && c.any(&["以外", "之外", "外"]));
    (led || closed).then(|| When { weekdays, ..When::repeating(Repeat::DAILY) })
}

/// A repeat, and how many times in each turn: no hour can be given for 每天三次.
pub(super) fn every(c: &mut Cursor) -> Option<When> {
    let times = |c: &mut Cursor| integer(c).filter(|_| c.any(&["次", "遍"]));
    let daily = |c: &mut Cursor| c.need("一天").filter(|()| c.sees(times));
    let when = c.attempt(daily).map(|()| When::repeating(Repeat::DAILY)).or_else(|| turn(c))?;
    Some(When { vague: c.attempt(times).is_some_and(|times| times != 1), ..when })
}

fn turn(c: &mut Cursor) -> Option<When> {
    c.any(&["以后", "今后"]);
    let other = |each| Repeat { every: 2, ..each };
    if c.any(&["天天", "一周七天"]) {
        return Some(When::repeating(Repeat::DAILY));
    }
    // 隔一天 leaves a day out, while 每隔两小时 is every two hours.
    if c.any(&["每隔一天", "隔一天", "隔天", "每隔1天"]) {
        return Some(When::repeating(other(Repeat::DAILY)));
    }
    if c.any(&["每隔一个星期", "每隔一周", "隔一周", "双周", "隔周", "每两周", "每2周"])
    {
        let weekdays = c.attempt(day_list);
        return Some(When { weekdays, ..When::repeating(other(Repeat::WEEKLY)) });
    }
    let spaced = c.any(&["每隔", "每过"]);
    (spaced || c.any(&["每逢", "每到", "每"])).then_some(())?;
    // 每一个周五 is no length of time.
    let weekly = |mut c: Cursor| !spaced && c.eat("一个") && c.sees(any_days);
    if !weekly(*c)
        && let Some(span) = c.attempt(duration)
    {
        return span.repeat().map(When::repeating);
    }
    c.any(&["一个", "个", "一"]);
    if let Some(days) = c.attempt(any_days) {
        return Some(When::weekly(days));
    }
    if c.any(&["天", "日"]) {
        return Some(When::repeating(Repeat::DAILY));
    }
    if let Some(part) = c.attempt(part) {
        return part.and(&When::repeating(Repeat::DAILY));
    }
    if c.eat("月") {
        return with_day(c, When::repeating(Repeat::each(Grain::Month)));
    }
    let units = &[
        ("年", Grain::Year),
        ("小时", Grain::Hour),
        ("钟头", Grain::Hour),
        ("分钟", Grain::Minute),
    ];
    let unit = c.pick(units).or_else(|| c.need_any(WEEK).map(|()| Grain::Week))?;
    Some(When::repeating(Repeat::each(unit)))
}
