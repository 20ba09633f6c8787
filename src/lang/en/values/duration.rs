//! English durations: "ten minutes", "half an hour", "an hour and a half", "1h30m".

use super::number::{amount, small_fraction, small_integer};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::span::{Span, Unit};

pub(in crate::lang) fn unit(c: &mut Cursor) -> Option<Unit> {
    c.word(|word| {
        let singular = if word.len() > 2 { word.trim_end_matches('s') } else { word };
        Some(match singular {
            "second" | "sec" | "s" => Unit::SECOND,
            "minute" | "min" | "m" => Unit::MINUTE,
            "hour" | "hr" | "h" => Unit::HOUR,
            "day" | "night" | "d" => Unit::DAY,
            "week" | "wk" | "w" => Unit::WEEK,
            "fortnight" => Unit::FORTNIGHT,
            "month" | "mo" => Unit::MONTH,
            "year" | "yr" | "y" => Unit::YEAR,
            "decade" => Unit::DECADE,
            "century" | "centurie" => Unit::CENTURY,
            _ => return None,
        })
    })
}

/// How many of the unit that follows.
fn count(c: &mut Cursor) -> Option<f64> {
    let count = match c.attempt(amount) {
        Some(amount) => {
            if amount.fraction {
                c.eat("of");
                c.any(&["an", "a"]);
            }
            amount.value
        }
        None if c.any(&["an", "a", "another", "all"]) => 1.0,
        // "Hour and a half" has no count, but "hours" could be any number.
        None if c.sees(|c| {
            c.need_any(&[
                "hour",
                "minute",
                "day",
                "week",
                "fortnight",
                "month",
                "year",
                "whole",
                "full",
                "entire",
            ])
        }) =>
        {
            1.0
        }
        None => return None,
    };
    c.any(&["more", "extra", "whole", "full", "entire"]);
    Some(count)
}

fn term(c: &mut Cursor) -> Option<(f64, Unit)> {
    let (count, unit) = (count(c)?, unit(c)?);
    let fraction = c.attempt(|c| {
        c.need("and")?;
        small_fraction(c).filter(|_| !c.sees(self::unit))
    });
    Some((count + fraction.unwrap_or(0.0), unit))
}

pub(super) fn duration(c: &mut Cursor) -> Option<Span> {
    c.attempt(|c| {
        c.need_any(&["another", "an extra", "an additional"]).filter(|()| c.sees(amount))
    });
    let (count, unit) = term(c)?;
    let mut span = Span::of(count, unit)?;
    while let Some((count, unit)) = c.attempt(|c| {
        c.any(&["and", ","]);
        term(c)
    }) {
        span = span.plus(count, unit)?;
    }
    let with_rest = c.attempt(|c| {
        c.eat("and");
        span.plus_sixtieths(small_integer(c)?)
    });
    c.any(&["long", "more", "time"]);
    Some(with_rest.unwrap_or(span))
}
