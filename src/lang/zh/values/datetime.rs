//! Chinese datetimes, a piece at a time: 下周三, 晚上, 七点半.

use super::clock::{clock, lone_part, part};
use super::date::{WEEK, calendar, day, day_of_week, month, weekdays, with_day, year};
use super::duration::duration;
use super::festival::festival;
use super::number::integer;
use super::repeat::{every, except, weekly};
use crate::lang::grammar::Rule;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Bound, Index, Seek, WORKDAYS, When, written_date};

const LEADS_AHEAD: &[&str] = &["再过", "过", "再等", "等"];
const TRAILS_AHEAD: &[&str] = &["以后", "之后", "过后", "后", "以内", "之内", "内"];

/// How many times `word` comes next, up to three: 大大后天, 下下周.
fn repeats(c: &mut Cursor, word: &str) -> i32 {
    (0..3).take_while(|_| c.eat(word)).count() as i32
}

/// 今天, 明晚, 大后天, 去年.
fn named(c: &mut Cursor) -> Option<When> {
    let start = *c;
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
    // 去 goes only with 年, and 后半夜 is tonight's.
    if start.peek() == Some('去') || c.peek() == Some('半') {
        return None;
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
    if ahead == 1 && c.eat("工作日") {
        return Some(When { seek: Some(Seek::AfterToday), ..When::weekdays(WORKDAYS) });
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
    // 2020年后 is "after 2020".
    let span = duration(c).filter(|span| span.is_in_reach())?;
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

/// 未来三天, 过去一周.
fn within(c: &mut Cursor) -> Option<When> {
    if c.any(&["今天剩下的时间", "今天剩余时间"]) {
        return Some(When { bound: Some(Bound::Through), ..When::days_ahead(0) });
    }
    let recent = c.any(&["最近", "近"]);
    let back = recent || c.eat("过去");
    (back || c.any(&["未来", "接下来", "今后"])).then_some(())?;
    c.eat("的");
    // 最近三天 may lie either way.
    let span = duration(c).filter(|span| !recent || span.is_timed())?;
    c.any(&["以内", "之内", "内", "里"]);
    Some(When::within(if back { span.reversed() } else { span }))
}

/// 之前 and 以后 behind a time.
fn bound(c: &mut Cursor) -> Option<When> {
    let before = c.any(&["之前", "以前", "前"]);
    (before || c.any(&["之后", "以后", "过后", "后"])).then_some(())?;
    Some(When::bound(if before { Bound::Before } else { Bound::After }))
}

/// 待会儿, 晚点, 过几分钟.
fn vague(c: &mut Cursor) -> Option<When> {
    if c.any(&["晚一点", "晚点", "晚一些", "晚些", "稍后", "稍晚"]) {
        c.any(&["儿", "时候"]);
        return Some(When::vague());
    }
    let led = c.any(&["待", "呆"]) || c.any(LEADS_AHEAD);
    let a_while = c.any(&["一会儿", "一会", "会儿"])
        || (led && c.attempt(|c| c.need("会").filter(|()| !c.eat("议"))).is_some());
    let a_few = !a_while && c.eat("几") && {
        c.eat("个");
        c.any(&["分钟", "小时", "钟头", "秒", "天", "周", "星期", "月"])
    };
    (a_while || a_few).then_some(())?;
    (c.any(TRAILS_AHEAD) || led).then(When::vague)
}

/// Where two rules could match, the earlier one is right.
pub(super) fn pieces(c: Cursor) -> &'static [Rule<When>] {
    if c.sees(integer) {
        &[written_date, shift, month, day, clock, year, lone_part, festival, vague, every]
    } else {
        &[
            within, named, relative, vague, lone_part, except, weekly, weekdays, present, festival,
            calendar, month, day, led_shift, shift, every, clock, year, bound,
        ]
    }
}
