//! Chinese calendar dates: 二零二七年五月一号, 腊月廿三, 周三, 第二个星期天.

use chrono::WeekdaySet;

use super::number::{MEASURES, digit, digit_string, integer};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Day, Index, WEEKEND, When, full_year, weekday};

pub(super) const WEEK: &[&str] = &["周", "星期", "礼拜"];

/// What follows 周 or 星期.
pub(super) fn day_of_week(c: &mut Cursor) -> Option<WeekdaySet> {
    if c.eat("末") {
        return Some(WEEKEND);
    }
    // 下周12点 is not Monday at two.
    let mut rest = *c;
    if matches!(rest.digits(), Some((..=24, 2))) && matches!(rest.peek(), Some('点' | '时' | ':'))
    {
        return None;
    }
    // 这周天气, 下周日程, 周一定.
    if c.sees(|c| {
        c.need_any(&["天气", "日程", "日历", "一次", "一定要", "一直", "一共", "一起去", "一起吃"])
    }) {
        return None;
    }
    let number = c.pick(&[("日", 7), ("天", 7)]).or_else(|| digit(c));
    // In 下周7:30 the digit is an hour.
    let number = number.or_else(|| c.character(|c| c.to_digit(10)))?;
    weekday(number).filter(|_| !matches!(c.peek(), Some('点' | ':')))
}

pub(super) fn weekdays(c: &mut Cursor) -> Option<When> {
    c.need_any(WEEK)?;
    day_of_week(c).map(When::weekdays)
}

/// 2027年, 二零二七年, 九八年, 两千年.
pub(super) fn year(c: &mut Cursor) -> Option<When> {
    c.eat("公元");
    let written = c.digits();
    let read_out =
        written.or_else(|| c.attempt(|c| digit_string(c).filter(|&(_, length)| length > 1)));
    let (value, length) = read_out.or_else(|| Some((integer(c)?.into(), 4)))?;
    (c.eat("年") || (length == 4 && read_out.is_some() && c.is_empty())).then_some(())?;
    // Alone, 20年 is a duration.
    let duration = written.is_some() && length == 2 && value < 50 && c.is_empty();
    full_year(value, length).filter(|_| !duration).map(|year| When::year(Index::Is(year)))
}

pub(super) fn month(c: &mut Cursor) -> Option<When> {
    if let Some(month) = c.pick(&[("正月", 1), ("大年", 1), ("冬月", 11), ("腊月", 12)]) {
        return with_day(c, When { lunar: true, ..When::month(Index::Is(month)) });
    }
    let leap = c.eat("闰");
    let month = if c.eat("元") { 1 } else { integer(c)? };
    c.need_any(&["月份", "月"])?;
    with_day(c, When { lunar: leap, leap_month: leap, ..When::date(None, month, None)? })
}

/// `month`, and the day after it if there is one. There the day needs no 号.
pub(super) fn with_day(c: &mut Cursor, month: When) -> Option<When> {
    let edge = c.pick(&[
        ("底", Day::LastOfMonth),
        ("末", Day::LastOfMonth),
        ("第一天", Day::OfMonth(1)),
        ("的第一天", Day::OfMonth(1)),
    ]);
    let bare = |c: &mut Cursor| {
        let day =
            integer(c).filter(|_| !matches!(c.peek(), Some('点' | '时' | ':' | '月' | '年')))?;
        // 下个月三个会, 下个月一起.
        let counts = c.any(MEASURES) || c.any(&["天", "度"]) || (day == 1 && !c.is_empty());
        (!counts).then(|| When::day(Day::OfMonth(day)))
    };
    match edge.map(When::day).or_else(|| c.attempt(day)).or_else(|| c.attempt(bare)) {
        Some(day) => month.and(&day),
        None => Some(month),
    }
}

/// 五号, 初八, 廿三, 5.31日, 最后一天, 第二个周六.
pub(super) fn day(c: &mut Cursor) -> Option<When> {
    let lunar = |day| When { lunar: true, ..When::day(Day::OfMonth(day)) };
    if c.eat("初") {
        let day = c.pick(&[("十", 10)]).or_else(|| digit(c)).or_else(|| integer(c))?;
        c.any(&["日", "号"]);
        return (1..=10).contains(&day).then(|| lunar(day));
    }
    if c.any(&["月底", "月末", "最后一天"]) {
        return Some(When::day(Day::LastOfMonth));
    }
    if let Some(nth) = c.attempt(nth) {
        return Some(When::day(Day::Nth(nth, weekdays(c)?.weekdays?.single_day()?)));
    }
    let twenties = c.peek() == Some('廿');
    let number = integer(c)?;
    let day = c.attempt(|c| c.need(".").and_then(|()| integer(c)));
    let marked = c.any(&["日", "号"]);
    match day {
        Some(day) => When::date(None, number, Some(day)).filter(|_| marked),
        None if twenties => Some(lunar(number)),
        None => marked.then(|| When::day(Day::OfMonth(number))),
    }
}

fn nth(c: &mut Cursor) -> Option<i8> {
    let nth = if c.eat("最后一") { -1 } else { c.need("第").and_then(|()| digit(c))? as i8 };
    c.need("个").map(|()| nth)
}

/// 农历 or 公历, and a day that follows directly: 农历十五.
pub(super) fn calendar(c: &mut Cursor) -> Option<When> {
    let lunar = c.any(&["农历", "阴历", "旧历", "夏历"]);
    (lunar || c.any(&["公历", "阳历", "新历"])).then_some(())?;
    let when = When { lunar, ..When::default() };
    if c.sees(year) { Some(when) } else { with_day(c, when) }
}
