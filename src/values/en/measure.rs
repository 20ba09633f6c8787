//! English percentages and temperatures.

use super::number::amount;
use crate::values::TemperatureUnit::{self, Celsius, Fahrenheit};
use crate::values::cursor::Cursor;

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
    const DEGREES: &[&str] = &["degrees", "degree", "deg", "degs", "°"];
    let amount = amount(c)?;
    c.any(&["of a", "a"]);
    c.any(DEGREES);
    let unit = scale(c);
    c.any(DEGREES);
    let below = amount.value >= 0.0 && c.any(&["below zero", "below"]);
    c.eat("above zero");
    Some((amount.negated_if(below).value, unit.or_else(|| scale(c))))
}
