//! English percentages, temperatures and levels.

use super::number::{amount, short_hundreds};
use crate::lang::grammar::Resolved;
use crate::lang::grammar::TemperatureUnit::{self, Celsius, Fahrenheit};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::{Amount, Level};

const PERCENT: &[&str] = &[
    "%",
    "percent",
    "percents",
    "per cent",
    "per cents",
    "percentage points",
    "percentage",
    "percentages",
    "pct",
];

const DEGREES: &[&str] = &["degrees", "degree", "deg", "degs", "°"];
const STEPS: &[&str] = &[
    "notches", "notch", "steps", "step", "levels", "level", "clicks", "click", "bars", "bar",
    "points", "ticks", "tick",
];

/// "Thirty percent", "30%", "half", or a bare number.
pub(super) fn percent(c: &mut Cursor) -> Option<f64> {
    let before = c.any(PERCENT) && c.eat("of");
    let amount = amount(c)?;
    c.any(&["of a", "a"]);
    Some(if before || c.any(PERCENT) { amount.value } else { amount.as_percent() })
}

fn scale(c: &mut Cursor) -> Option<TemperatureUnit> {
    c.word(|word| match word {
        "c" | "celsius" | "celcius" | "centigrade" => Some(Celsius),
        "f" | "fahrenheit" | "farenheit" => Some(Fahrenheit),
        _ => None,
    })
}

/// "Twenty degrees", "68 °F", "five below zero", or a bare number.
pub(super) fn temperature(c: &mut Cursor) -> Option<(f64, Option<TemperatureUnit>)> {
    let amount = count(c)?;
    degrees(c, amount)
}

/// A number, or the "a" of "a degree".
fn count(c: &mut Cursor) -> Option<Amount> {
    c.attempt(|c| c.need("another").filter(|()| c.sees(amount)));
    let plain = c.attempt(short_hundreds).map(Amount::plain).or_else(|| c.attempt(amount));
    let count = plain
        .or_else(|| (c.any(&["a", "another"]) && follows_amount(*c)).then(|| Amount::plain(1.0)))?;
    c.attempt(|c| c.need_any(&["of a", "a", "more"]).filter(|()| follows_amount(*c)));
    Some(count)
}

/// What follows the number of a temperature.
fn degrees(c: &mut Cursor, amount: Amount) -> Option<(f64, Option<TemperatureUnit>)> {
    c.any(DEGREES);
    let unit = scale(c);
    c.any(DEGREES);
    let below = amount.value >= 0.0 && c.any(&["below zero", "below"]);
    c.eat("above zero");
    Some((amount.negated_if(below).value, unit.or_else(|| scale(c))))
}

/// Whether what comes next makes the number before it an amount.
pub(super) fn follows_amount(mut c: Cursor) -> bool {
    c.any(PERCENT) || c.any(STEPS) || starts_degrees(c)
}

fn starts_degrees(mut c: Cursor) -> bool {
    c.any(DEGREES) || c.eat("below zero") || scale(&mut c).is_some()
}

fn named_level(c: &mut Cursor) -> Option<Level> {
    c.pick(&[
        ("maximum", Level::MAXIMUM),
        ("max", Level::MAXIMUM),
        ("full", Level::MAXIMUM),
        ("fully", Level::MAXIMUM),
        ("highest", Level::MAXIMUM),
        ("loudest", Level::MAXIMUM),
        ("brightest", Level::MAXIMUM),
        ("fastest", Level::MAXIMUM),
        ("top", Level::MAXIMUM),
        ("all the way up", Level::MAXIMUM),
        ("up all the way", Level::MAXIMUM),
        ("as loud as possible", Level::MAXIMUM),
        ("as bright as possible", Level::MAXIMUM),
        ("minimum", Level::MINIMUM),
        ("min", Level::MINIMUM),
        ("lowest", Level::MINIMUM),
        ("quietest", Level::MINIMUM),
        ("dimmest", Level::MINIMUM),
        ("slowest", Level::MINIMUM),
        ("all the way down", Level::MINIMUM),
        ("down all the way", Level::MINIMUM),
        ("as low as possible", Level::MINIMUM),
        ("halfway", Level::share(50.0)),
        ("half way", Level::share(50.0)),
    ])
}

/// "Two notches", "level 3", "thirty percent", "half", "two degrees", "maximum", or a bare number.
pub(super) fn level(c: &mut Cursor) -> Option<Level> {
    const OF_WHAT: &[&str] =
        &["volume", "brightness", "power", "speed", "blast", "setting", "level"];
    let stepped = c.any(&["level", "speed", "gear", "setting", "step", "number"]);
    let level = c.attempt(named_level).or_else(|| {
        let amount = count(c)?;
        Some(if c.any(PERCENT) {
            Level::with_unit(Resolved::Percent(amount.value))
        } else if starts_degrees(*c) {
            let (degrees, unit) = degrees(c, amount)?;
            Level::with_unit(Resolved::Temperature { degrees, unit })
        } else if c.any(STEPS) || stepped {
            Level::with_unit(Resolved::Number(amount.value))
        } else {
            Level::bare(amount)
        })
    })?;
    if matches!(level.value, Resolved::Percent(_)) {
        c.attempt(|c| c.need_any(OF_WHAT).filter(|()| c.is_empty()));
    }
    Some(level)
}
