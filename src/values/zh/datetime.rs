//! Chinese datetimes, a piece at a time: 下周三, 晚上, 七点半.

use chrono::WeekdaySet;

use super::clock::{clock, lone_part, part};
use super::date::{WEEK, calendar, day, day_of_week, month, weekdays, with_day, year};
use super::duration::duration;
use super::festival::festival;
use super::number::integer;
use crate::values::cursor::Cursor;
use crate::values::grammar::Rule;
use crate::values::time::{Index, When, written_date};

pub(super) const LEADS_AHEAD: &[&str] = &["再过", "过"];
pub(super) const TRAILS_AHEAD: &[&str] = &["以后", "之后", "过后", "后", "以内", "之内", "内"];

/// How many times `word` comes next, up to three: 大大后天, 下下周.
fn repeats(c: &mut Cursor, word: &str) -> i32 {
    (0..3).take_while(|_| c.eat(word)).count() as i32
}

/// 今天, 明晚, 大后天, 去年.
fn named(c: &mut Cursor) -> Option<When> {
    let further = repeats(c, "大");
    let ahead: i32 =
        c.pick(&[("今", 0), ("明", 1), ("昨", -1), ("去", -1), ("后", 2), ("前", -2)])?;
    if further > 0 && ahead.abs() < 2 {
        return None;
    }
    let ahead = ahead + further * ahead.signum();
    if c.eat("年") {
        return year_end(c, When::year(Index::Ahead(ahead)));
    }
    let day = When::days_ahead(ahead);
    if c.any(&["天", "日", "儿个", "儿"]) { Some(day) } else { day.and(&part(c)?) }
}

fn year_end(c: &mut Cursor, year: When) -> Option<When> {
    if c.any(&["底", "年底"]) { year.and(&When::date(None, 12, Some(31))?) } else { Some(year) }
}

/// 这周, 下下周三, 上个月五号.
fn relative(c: &mut Cursor) -> Option<When> {
    let ahead = if c.any(&["这", "本"]) {
        0
    } else {
        Some(repeats(c, "下"))
            .filter(|&n| n > 0)
            .or_else(|| Some(-repeats(c, "上")).filter(|&n| n < 0))?
    };
    c.eat("一");
    c.eat("个");
    if c.eat("月") {
        return with_day(c, When::month(Index::Ahead(ahead)));
    }
    if c.any(&["年度", "年"]) {
        return Some(When::year(Index::Ahead(ahead)));
    }
    c.need_any(WEEK)?;
    Some(When { weekdays: c.attempt(day_of_week), ..When::week(ahead) })
}

fn present(c: &mut Cursor) -> Option<When> {
    const PRESENT: &[&str] = &[
        "现在",
        "马上",
        "立刻",
        "立即",
        "此刻",
        "此时",
        "当前",
        "目前",
        "这会儿",
        "这个时候",
        "这时候",
        "这个时间",
        "这个点",
    ];
    c.need_any(PRESENT).map(|()| When::present_time())
}

/// 十分钟后, 三天前.
fn shift(c: &mut Cursor) -> Option<When> {
    let span = duration(c)?;
    if c.any(TRAILS_AHEAD) {
        return Some(When::shift(span, true));
    }
    c.need_any(&["以前", "之前", "前"]).map(|()| When::shift(span.reversed(), true))
}

/// 过十分钟, and a distance from what was said before: (春节)前两天, (从今天)起一周.
fn led_shift(c: &mut Cursor) -> Option<When> {
    let from_now = c.any(LEADS_AHEAD);
    let back = !from_now && c.any(&["之前", "前"]);
    let onwards = !from_now && !back && c.any(&["起", "开始"]);
    (from_now || back || onwards || c.any(&["之后", "后"])).then_some(())?;
    let Some(span) = c.attempt(duration) else { return onwards.then(When::default) };
    if !back {
        c.any(TRAILS_AHEAD);
    }
    Some(When::shift(if back { span.reversed() } else { span }, from_now))
}

/// 每天, 每晚, 每周三, 每月五号.
fn recurring(c: &mut Cursor) -> Option<When> {
    c.need_any(&["每个", "每"])?;
    let when = if c.any(&["天", "日"]) || c.sees(part) {
        When::weekdays(WeekdaySet::ALL)
    } else if c.eat("月") {
        c.eat("的");
        day(c)?
    } else {
        weekdays(c)?
    };
    Some(When { recurring: true, ..when })
}

/// Where two rules could match, the earlier one is right.
pub(super) fn pieces(c: Cursor) -> &'static [Rule<When>] {
    if c.sees(integer) {
        &[written_date, shift, month, day, clock, year, lone_part, festival]
    } else {
        &[
            named, relative, lone_part, weekdays, present, festival, calendar, month, day,
            led_shift, shift, recurring, clock, year,
        ]
    }
}

/// Moves past words that only look like a cue: greetings, and 早 or 晚 inside another word.
pub(super) fn false_cue(c: &mut Cursor) -> bool {
    let greeting = c.attempt(|c| part(c).filter(|_| c.eat("好"))).is_some();
    let word = c.sees(|c| c.need_any(&["早上", "早晨", "晚上", "夜里", "夜间", "夜晚"]));
    greeting || (!word && c.any(&["早", "晚", "夜", "晨"]))
}
