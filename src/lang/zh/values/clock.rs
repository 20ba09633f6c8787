//! Chinese times of day: 七点半, 八点差一刻, 十六时四十分五十秒, 傍晚.

use super::RANGE;
use super::measure::STEPS;
use super::number::integer;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::{Clock, Meridiem, Part, When, written_clock};

const PARTS: &[(&str, Part)] = &[
    ("早上", Part::FORENOON),
    ("上午", Part::FORENOON),
    ("早晨", Part::FORENOON),
    ("早间", Part::FORENOON),
    ("下午", Part::AFTERNOON),
    ("午后", Part::AFTERNOON),
    ("晚上", Part::NIGHT),
    ("晚间", Part::NIGHT),
    ("夜晚", Part::NIGHT),
    ("中午", Part::NOON),
    ("正午", Part::NOON),
    ("晌午", Part::NOON),
    ("午间", Part::NOON),
    ("凌晨", Part::SMALL_HOURS),
    ("清晨", Part::DAWN),
    ("清早", Part::DAWN),
    ("一大早", Part::DAWN),
    ("大清早", Part::DAWN),
    ("一早", Part::DAWN),
    ("黎明", Part::DAWN),
    ("白天", Part::DAYTIME),
    ("傍晚", Part::EVENING),
    ("黄昏", Part::EVENING),
    ("夜里", Part::LATE_NIGHT),
    ("夜间", Part::LATE_NIGHT),
    ("深夜", Part::LATE_NIGHT),
    ("后半夜", Part::SMALL_HOURS),
    ("下半夜", Part::SMALL_HOURS),
    ("前半夜", Part::LATE_NIGHT),
    ("上半夜", Part::LATE_NIGHT),
    ("半夜", Part::MIDNIGHT),
    ("午夜", Part::MIDNIGHT),
    ("早", Part::FORENOON),
    ("晨", Part::FORENOON),
    ("晚", Part::NIGHT),
    ("夜", Part::LATE_NIGHT),
];

/// A part of the day, and an hour after it that lacks its 点: 早上七.
pub(super) fn part(c: &mut Cursor) -> Option<When> {
    let part = c.pick(PARTS)?;
    let clock = c.attempt(|c| Clock::new(integer(c)?, None, None).filter(|_| c.is_empty()));
    Some(When { clock, ..When::part(part) })
}

/// [`part`] with no 今 or 明 before it, where 晚一点 means "a little later".
pub(super) fn lone_part(c: &mut Cursor) -> Option<When> {
    if c.any(&["早一点", "晚一点", "早些", "晚些"]) { None } else { part(c) }
}

/// 半, 一刻, 二十, 零五 or 五分. A single digit needs its 分: 七点五 could be 7.5.
fn minutes(c: &mut Cursor) -> Option<u32> {
    if c.eat("半") {
        return (!c.any(&["小时", "个"])).then_some(30);
    }
    let marked = c.any(&["过", "又"]) || matches!(c.peek(), Some('零' | '〇' | '0'));
    let count = integer(c)?;
    if c.any(&["刻钟", "刻"]) {
        return count.checked_mul(15);
    }
    if c.any(STEPS) || c.any(&["度", "%", "个", "秒", "小时"]) {
        return None;
    }
    (c.any(&["分钟", "分"]) || marked || count >= 10).then_some(count)
}

fn minutes_short(c: &mut Cursor) -> Option<u32> {
    c.need("差")?;
    minutes(c)
}

fn spoken_clock(c: &mut Cursor) -> Option<Clock> {
    let short = c.attempt(minutes_short);
    let hour = integer(c)?;
    c.need_any(&["点钟", "点", "时"])?;
    if let Some(short) = short.or_else(|| c.attempt(minutes_short)) {
        return Clock::minutes_to(short, hour);
    }
    let minutes = c.attempt(minutes);
    let seconds = c.attempt(|c| integer(c).filter(|_| c.eat("秒")));
    Clock::new(hour, minutes, seconds)
}

pub(super) fn clock(c: &mut Cursor) -> Option<When> {
    let start = *c;
    let bare_hour = |c: &mut Cursor| {
        // 两到四点.
        if let Some(hour) = c.attempt(|c| integer(c).filter(|_| c.sees(|c| c.need_any(RANGE)))) {
            return Clock::new(hour, None, None);
        }
        let hour = c.digits().filter(|&(_, length)| length <= 2 && c.is_empty())?.0;
        Clock::new(hour as u32, None, None)
    };
    let clock =
        c.attempt(written_clock).or_else(|| c.attempt(spoken_clock)).or_else(|| bare_hour(c))?;
    // 七点多少度, 十点点外卖.
    let goes_on = c.sees(|c| c.need_any(&["多少", "多云", "多久", "分别", "分享"]));
    let written = c.since(start).is_ascii();
    if !(goes_on || (written && c.any(&["点钟", "点"]))) {
        c.any(&["分", "多钟", "多", "钟"]);
    }
    let meridiem = c.pick(&[("am", Meridiem::Am), ("pm", Meridiem::Pm)]);
    Some(When { meridiem, ..When::clock(clock) })
}
