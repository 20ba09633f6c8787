//! Chinese percentages and temperatures.

use super::number::{amount, decimal, digit, digit_string};
use crate::values::TemperatureUnit::{self, Celsius, Fahrenheit};
use crate::values::cursor::Cursor;
use crate::values::numeral::{Amount, times};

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
