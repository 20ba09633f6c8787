//! Chinese percentages, temperatures and levels.

use super::number::{amount, decimal, digit, digit_string};
use crate::lang::grammar::Resolved;
use crate::lang::grammar::TemperatureUnit::{self, Celsius, Fahrenheit};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::{Amount, Level, times};

/// 百分之三十, 30%, 三成五, 八五折, 一半, or a bare number.
pub(super) fn percent(c: &mut Cursor) -> Option<f64> {
    c.attempt(per_hundred).or_else(|| c.attempt(discount)).or_else(|| {
        let amount = amount(c)?;
        if c.any(&["%", "个百分点", "百分点", "趴"]) {
            Some(amount.value)
        } else if c.eat("‰") {
            Some(amount.value / 10.0)
        } else if c.eat("成") {
            Some(times(amount.value, 10.0) + tenths(c).copysign(amount.value))
        } else {
            Some(amount.as_percent())
        }
    })
}

fn per_hundred(c: &mut Cursor) -> Option<f64> {
    let negative = c.eat("负");
    c.need_any(&["百分之", "佰分之", "百分"])?;
    Some(amount(c)?.negated_if(negative).value)
}

/// The share of the price that is left.
fn discount(c: &mut Cursor) -> Option<f64> {
    c.eat("打");
    if c.any(&["对折", "半折"]) {
        return Some(50.0);
    }
    let two_digits = c.attempt(|c| digit_string(c).filter(|&(_, length)| length == 2));
    let value = two_digits.map(|(value, _)| value as f64).or_else(|| decimal(c))?;
    c.need("折")?;
    (0.0..100.0).contains(&value).then(|| if value > 10.0 { value } else { times(value, 10.0) })
}

/// The tenths that may follow a unit: 三成五, 二十六度半.
fn tenths(c: &mut Cursor) -> f64 {
    let said = c.pick(&[("半", 5)]).or_else(|| digit(c));
    said.or_else(|| c.character(|c| c.to_digit(10))).unwrap_or(0).into()
}

fn scale(c: &mut Cursor) -> Option<TemperatureUnit> {
    c.pick(&[("摄氏", Celsius), ("华氏", Fahrenheit), ("c", Celsius), ("f", Fahrenheit)])
}

/// 二十六度, 零下五摄氏度, 华氏70度, 三十六度五, or a bare number.
pub(super) fn temperature(c: &mut Cursor) -> Option<(f64, Option<TemperatureUnit>)> {
    let mut unit = scale(c);
    c.any(&["温度", "度"]);
    let below = c.eat("零下");
    c.eat("零上");
    let mut degrees = decimal(c).filter(|&degrees| !below || degrees >= 0.0)?;
    unit = unit.or_else(|| scale(c));
    if c.any(&["度", "°"]) {
        degrees = (degrees * 10.0 + tenths(c).copysign(degrees)) / 10.0;
        unit = unit.or_else(|| scale(c));
    }
    Some((Amount::plain(degrees).negated_if(below).value, unit))
}

pub(super) const STEPS: &[&str] = &["档位", "档", "挡", "级", "格", "个档", "个格", "个等级"];

fn named_level(c: &mut Cursor) -> Option<Level> {
    let (most, least) = (Level::MAXIMUM, Level::MINIMUM);
    let level = c.pick(&[
        ("最大", most),
        ("最高", most),
        ("最亮", most),
        ("最响", most),
        ("最强", most),
        ("最快", most),
        ("满格", most),
        ("全开", most),
        ("满", most),
        ("最小", least),
        ("最低", least),
        ("最暗", least),
        ("最轻", least),
        ("最弱", least),
        ("最慢", least),
    ])?;
    c.any(STEPS);
    c.attempt(|c| {
        c.need_any(&["音量", "声音", "声", "亮度", "风速", "值"]).filter(|()| c.is_empty())
    });
    Some(level)
}

/// 三档, 两格, 百分之三十, 一半, 两度, 最大, or a bare number. 一点 is only "a bit".
pub(super) fn level(c: &mut Cursor) -> Option<Level> {
    if let Some(level) = named_level(c) {
        return Some(level);
    }
    let start = *c;
    let said = |c: &Cursor, marks: &[char]| c.since(start).contains(marks);
    if let Some(percent) = c.attempt(per_hundred) {
        return Some(Level::with_unit(Resolved::Percent(percent)));
    }
    let degrees = c.attempt(|c| temperature(c).filter(|_| said(c, &['度', '°', '氏', '下'])));
    if let Some((degrees, unit)) = degrees {
        return Some(Level::with_unit(Resolved::Temperature { degrees, unit }));
    }
    let ordinal = c.eat("第");
    let amount = amount(c)?;
    if c.any(STEPS) {
        return Some(Level::with_unit(Resolved::Number(amount.value)));
    }
    if c.eat("度") {
        return Some(Level::with_unit(Resolved::Temperature { degrees: amount.value, unit: None }));
    }
    if c.sees(|c| c.need_any(&["%", "个百分点", "成", "趴"])) {
        *c = start;
        return Some(Level::with_unit(Resolved::Percent(percent(c)?)));
    }
    if amount.value >= 2.0 {
        c.attempt(|c| c.need_any(&["个点", "点"]).filter(|()| c.is_empty()));
    }
    (!ordinal).then(|| Level::bare(amount))
}
