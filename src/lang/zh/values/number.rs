//! Chinese numbers: 两千三百五, 3万4000, 三点一四, 二又三分之一, 第二.

use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::{self, Amount, ratio, times, whole};
use crate::lang::zh::numerals;

/// Also the forms of cheques, and of speech.
fn digit_value(c: char) -> Option<u32> {
    Some(match c {
        '○' => 0,
        '壹' => 1,
        '贰' | '俩' => 2,
        '叁' | '参' | '仨' => 3,
        '肆' => 4,
        '伍' => 5,
        '陆' => 6,
        '柒' => 7,
        '捌' => 8,
        '玖' => 9,
        _ => numerals::digit(c)?,
    })
}

fn place_value(c: char) -> Option<f64> {
    Some(match c {
        '拾' => 10.0,
        '佰' => 100.0,
        '仟' => 1e3,
        '万' => 1e4,
        '亿' => 1e8,
        '兆' => 1e12,
        _ => numerals::place(c)?.into(),
    })
}

pub(super) fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || c == '廿' || digit_value(c).is_some() || place_value(c).is_some()
}

pub(super) fn digit(c: &mut Cursor) -> Option<u32> {
    c.character(digit_value)
}

fn place(c: &mut Cursor) -> Option<f64> {
    c.character(place_value)
}

/// Digits read out one by one (二零二七), with their count.
pub(super) fn digit_string(c: &mut Cursor) -> Option<(u64, usize)> {
    let (mut value, mut length) = (0_u64, 0);
    while let Some(digit) = digit(c) {
        (value, length) = (value * 10 + u64::from(digit), length + 1);
        if length > 15 {
            return None;
        }
    }
    (length > 0).then_some((value, length))
}

/// A number built from digits and places, read from the left.
#[derive(Default)]
struct Places {
    /// What stands before the last 万, 亿 or 兆.
    closed: f64,
    /// The tens, hundreds and thousands since then.
    open: f64,
    /// The digit that waits for its place.
    pending: Option<f64>,
    last_place: f64,
    last_group: f64,
    largest_group: f64,
    after_zero: bool,
}

impl Places {
    fn place(&mut self, place: f64) -> Option<()> {
        let first = self.last_place == 0.0;
        if place < 1e4 {
            if self.open > 0.0 && place >= self.last_place {
                return None;
            }
            let count = self.pending.or((first || place == 10.0).then_some(1.0))?;
            self.open += times(count, place);
        } else {
            let alone = self.pending.unwrap_or(if first { 1.0 } else { 0.0 });
            let group = if self.open > 0.0 { self.group()? } else { alone };
            if place > self.largest_group {
                self.closed = times(self.closed + group, place);
                self.largest_group = place;
            } else if place < self.last_group && group > 0.0 {
                self.closed += times(group, place);
            } else {
                return None;
            }
            (self.open, self.last_group) = (0.0, place);
        }
        (self.pending, self.last_place, self.after_zero) = (None, place, false);
        Some(())
    }

    /// The open group. A last digit takes the next place down: 三百五 is 350, 三百零五 is 305.
    fn group(&self) -> Option<f64> {
        let last = self.pending.unwrap_or(0.0);
        if self.last_place == 0.0 {
            return self.pending.or(self.after_zero.then_some(0.0));
        }
        let shortened = last < 10.0 && !self.after_zero;
        let last = if shortened { last * self.last_place / 10.0 } else { last };
        (last < self.last_place).then_some(self.open + last)
    }
}

/// A number without a sign or a spoken point.
pub(super) fn cardinal(c: &mut Cursor) -> Option<f64> {
    // Two digits in a row are a guess (三四 is "three or four"), unless one is a zero.
    let read_out = c.attempt(|c| {
        let (value, length) = digit_string(c)?;
        let plain = length > 2 || (length == 2 && (value < 10 || value % 10 == 0));
        (plain && !c.sees(place)).then_some(value as f64)
    });
    if read_out.is_some() {
        return read_out;
    }
    let mut places = Places::default();
    loop {
        let padded = c.peek() == Some('0');
        if let Some(place) = place(c) {
            places.place(place)?;
            c.any(&["多", "余"]);
        } else if places.pending.is_some() {
            break;
        } else if let Some(tens) = c.pick(&[("廿", 2.0), ("卅", 3.0)]) {
            places.pending = Some(tens);
            places.place(10.0)?;
        } else if let Some(value) = c.attempt(numeral::decimal) {
            places.pending = Some(value);
            places.after_zero |= padded;
        } else {
            match digit(c) {
                Some(0) if places.after_zero => return None,
                Some(0) => places.after_zero = true,
                Some(digit) => places.pending = Some(digit.into()),
                None => break,
            }
        }
    }
    Some(places.closed + places.group()?)
}

/// A whole number, as in a date or a time.
pub(super) fn integer(c: &mut Cursor) -> Option<u32> {
    match c.digits() {
        Some((value, _)) => value.try_into().ok(),
        None => whole(cardinal(c)?),
    }
}

/// A signed number with its point and any multiplier after that: 负三点五万, 12k.
pub(super) fn decimal(c: &mut Cursor) -> Option<f64> {
    let negative = c.any(&["负的", "负", "-"]);
    c.any(&["正", "+"]);
    let start = *c;
    let mut value = cardinal(c)?;
    let has_point = c.since(start).contains('.');
    let pointed =
        c.attempt(|c| c.need("点").and_then(|()| numeral::with_decimals(value, c, digit)));
    if let Some(pointed) = pointed {
        value = Some(pointed).filter(|_| !has_point)?;
        for _ in 0..2 {
            value = times(value, place(c).unwrap_or(1.0));
        }
    }
    let multiplier = c.pick(&[("k", 1e3), ("w", 1e4), ("m", 1e6), ("g", 1e9), ("t", 1e12)]);
    Some(Amount::plain(times(value, multiplier.unwrap_or(1.0))).negated_if(negative).value)
}

fn fraction(c: &mut Cursor) -> Option<f64> {
    if c.any(&["一半儿", "一半", "半"]) {
        return Some(0.5);
    }
    c.attempt(numeral::written_fraction).or_else(|| {
        let below = decimal(c)?;
        c.need("分之")?;
        ratio(decimal(c)?, below)
    })
}

/// Any number.
pub(super) fn amount(c: &mut Cursor) -> Option<Amount> {
    let signed_fraction = c.attempt(|c| {
        let negative = c.any(&["负", "-"]);
        Some(Amount::fraction(fraction(c)?).negated_if(negative))
    });
    signed_fraction.or_else(|| {
        let value = decimal(c)?;
        let rest = c.attempt(|c| c.need("又").and_then(|()| fraction(c)));
        Some(Amount::plain(value + rest.unwrap_or(0.0).copysign(value)))
    })
}

/// Measure words, which add nothing to a count.
pub(super) const MEASURES: &[&str] = &[
    "个人", "个", "位", "人", "次", "遍", "档", "挡", "级", "格", "首", "条", "集", "季", "章",
    "页", "号", "名", "张", "份", "件", "只", "台", "杯", "瓶", "层", "楼", "项", "期", "岁", "倍",
];

pub(super) fn number(c: &mut Cursor) -> Option<f64> {
    let value = amount(c)?.value;
    if let Some(size) = c.pick(&[("打", 12.0), ("双", 2.0), ("对", 2.0)]) {
        return Some(times(value, size));
    }
    let half = c.any(MEASURES) && c.eat("半");
    Some(if half { value + 0.5_f64.copysign(value) } else { value })
}

/// 第三首 is 3. Counted from the end, 最后一首 is -1 and 倒数第二首 is -2.
pub(super) fn ordinal(c: &mut Cursor) -> Option<i64> {
    let position = if c.any(&["最后一", "最后"]) {
        -1
    } else if c.any(&["首个", "头一"]) {
        1
    } else {
        let sign = if c.eat("倒数") { -1 } else { 1 };
        c.eat("第");
        sign * whole::<i64>(cardinal(c)?)?
    };
    c.any(MEASURES);
    Some(position)
}
