//! Chinese durations: 十分钟, 一个半小时, 两分半, 一年零三个月.

use super::date::weekdays;
use super::number::{amount, integer};
use crate::lang::en;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::whole;
use crate::lang::grammar::span::{Span, Unit};

const UNITS: &[(&str, Unit)] = &[
    ("分钟", Unit::MINUTE),
    ("小时", Unit::HOUR),
    ("钟头", Unit::HOUR),
    ("秒钟", Unit::SECOND),
    ("秒", Unit::SECOND),
    ("刻钟", Unit::QUARTER_HOUR),
    ("刻", Unit::QUARTER_HOUR),
    ("天", Unit::DAY),
    ("日", Unit::DAY),
    ("晚上", Unit::DAY),
    ("晚", Unit::DAY),
    ("夜", Unit::DAY),
    ("周", Unit::WEEK),
    ("星期", Unit::WEEK),
    ("礼拜", Unit::WEEK),
    ("季度", Unit::QUARTER_YEAR),
    ("年", Unit::YEAR),
    ("世纪", Unit::CENTURY),
];

fn term(c: &mut Cursor) -> Option<(f64, Unit)> {
    let mut count = if c.any(&["整", "全"]) { 1.0 } else { amount(c)?.value };
    c.eat("整");
    let counted = c.eat("个");
    if counted && c.eat("半") {
        count += 0.5;
    }
    c.any(&["多", "来"]);
    let unit = if c.eat("月") {
        // 三月 is March.
        (counted || count < 1.0).then_some(Unit::MONTH)?
    } else if counted && c.sees(weekdays) {
        // 一个星期二 is a Tuesday.
        return None;
    } else if let Some(unit) = c.pick(UNITS).or_else(|| en::time_unit(c)) {
        unit
    } else {
        // 七点五分 is a time.
        c.need("分").and(whole::<u32>(count)).map(|_| Unit::MINUTE)?
    };
    // In 一天半小时 the 半 starts the next term.
    let starts_term = |c: &Cursor| c.sees(|c| c.pick(UNITS)) || c.peek() == Some('个');
    if c.attempt(|c| c.need("半").filter(|()| !starts_term(c))).is_some() {
        count += 0.5;
        c.eat("钟");
    }
    Some((count, unit))
}

pub(super) fn duration(c: &mut Cursor) -> Option<Span> {
    let (count, unit) = term(c)?;
    let mut span = Span::of(count, unit)?;
    while let Some((count, unit)) = c.attempt(|c| {
        c.any(&["又", "加", "和"]);
        term(c)
    }) {
        span = span.plus(count, unit)?;
    }
    let with_rest = c.attempt(|c| span.plus_sixtieths(integer(c)?));
    c.any(&["多", "的时间", "时间"]);
    Some(with_rest.unwrap_or(span))
}
