//! English times of day: "seven thirty p m", "quarter past seven", "0730", "in the evening".

use super::number::{below_hundred, cardinal, digit, small_integer, small_ordinal};
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::whole;
use crate::lang::grammar::time::{Clock, Meridiem, Part, When, written_clock};

pub(super) fn part(c: &mut Cursor) -> Option<Part> {
    let phrase = c.pick(&[
        ("early morning", Part::DAWN),
        ("early in the morning", Part::DAWN),
        ("first thing in the morning", Part::DAWN),
        ("first thing", Part::DAWN),
        ("late night", Part::LATE_NIGHT),
        ("late at night", Part::LATE_NIGHT),
        ("middle of the night", Part::LATE_NIGHT),
        ("during the day", Part::DAYTIME),
        ("mid night", Part::MIDNIGHT),
        ("mid day", Part::NOON),
        ("mid noon", Part::NOON),
    ]);
    phrase.or_else(|| c.word(part_word))
}

pub(super) fn part_word(word: &str) -> Option<Part> {
    Some(match word.strip_suffix('s').unwrap_or(word) {
        "morning" | "forenoon" => Part::MORNING,
        "daytime" => Part::DAYTIME,
        "noon" | "midday" | "noontime" | "noonish" | "lunchtime" => Part::NOON,
        "afternoon" => Part::AFTERNOON,
        "evening" => Part::EVENING,
        "night" | "nighttime" | "overnight" => Part::NIGHT,
        "midnight" => Part::MIDNIGHT,
        _ => return None,
    })
}

pub(super) fn meridiem(c: &mut Cursor) -> Option<Meridiem> {
    use Meridiem::{Am, Pm};
    c.pick(&[("am", Am), ("a m", Am), ("pm", Pm), ("p m", Pm)])
}

/// Whether what comes next makes the number before it a time.
pub(super) fn ends_time(mut c: Cursor) -> bool {
    meridiem(&mut c).is_some() || c.any(&[":", ".", "oclock", "o clock", "hours", "hrs", "ish"])
}

fn minutes(c: &mut Cursor) -> Option<u32> {
    if c.sees(small_ordinal) {
        return None;
    }
    if let Some((minutes, length)) = c.digits() {
        return (length == 2).then_some(minutes as u32);
    }
    if c.any(&["oh", "o", "zero"]) {
        return digit(c).or_else(|| small_integer(c).filter(|&minutes| minutes < 10));
    }
    c.eat("and");
    below_hundred(c).filter(|&minutes| minutes >= 10)
}

/// "Seven", "seven thirty", "seven oh five", "seven and a half".
fn hour_first(c: &mut Cursor) -> Option<Clock> {
    // A number may have an article, but that of "a 7 am alarm" is the alarm's.
    (!c.sees(|c| c.need("a"))).then_some(())?;
    let hour = small_integer(c)?;
    let half = c.eat("and a half").then_some(30);
    let minutes = half.or_else(|| {
        c.eat("h");
        c.attempt(minutes)
    });
    Clock::new(hour, minutes, None)
}

/// "730", "0730", and the same as recognisers spell it: "seven hundred and thirty".
fn hundreds(c: &mut Cursor) -> Option<Clock> {
    let (value, padded) = match c.digits() {
        Some((value, length @ 3..=4)) => (value as u32, length == 4),
        Some(_) => return None,
        None => {
            let padded = c.any(&["oh", "zero"]);
            (whole(cardinal(c)?).filter(|&value| value >= 100)?, padded)
        }
    };
    let mut clock = Clock::new(value / 100, Some(value % 100), None)?;
    clock.padded = c.any(&["hours", "hrs"]) || (padded && value < 1000);
    Some(clock)
}

/// "Quarter past seven", "ten to six", "half seven".
fn minutes_first(c: &mut Cursor) -> Option<When> {
    let named = &[("half", 30), ("quarter", 15), ("a quarter", 15), ("three quarters", 45)];
    let half = c.sees(|c| c.need("half"));
    let minutes = c.pick(named).or_else(|| small_integer(c))?;
    let counted = c.any(&["minutes", "minute", "mins", "min"]);
    let past = c.any(&["past", "after"]) || half;
    if !past {
        c.need_any(&["to", "till", "til", "before", "of"])?;
        // "Nine to eleven" is a range.
        (counted || minutes > 12 || minutes % 5 == 0).then_some(())?;
    }
    let part =
        c.pick(&[("noon", Part::NOON), ("midday", Part::NOON), ("midnight", Part::MIDNIGHT)]);
    let hour = if part.is_some() { 12 } else { small_integer(c)? };
    let clock =
        if past { Clock::new(hour, Some(minutes), None) } else { Clock::minutes_to(minutes, hour) };
    // "Ten minutes before seven thirty" is a shift.
    let more = c.sees(self::minutes) || c.peek() == Some(':');
    (!more).then_some(When { part, ..When::clock(clock?) })
}

/// A time that starts with its minutes.
pub(super) fn relative_clock(c: &mut Cursor) -> Option<When> {
    let when = minutes_first(c)?;
    Some(with_ending(c, when))
}

/// A time that starts with its hour.
pub(super) fn clock(c: &mut Cursor) -> Option<When> {
    let written = c.attempt(written_clock).inspect(|_| {
        c.any(&["hours", "hrs", "h"]);
    });
    let clock = written.or_else(|| c.attempt(hundreds)).or_else(|| hour_first(c))?;
    Some(with_ending(c, When::clock(clock)))
}

fn with_ending(c: &mut Cursor, when: When) -> When {
    c.any(&["oclock", "o clock", "o"]);
    let letter = |c: &mut Cursor| {
        c.pick(&[("a", Meridiem::Am), ("p", Meridiem::Pm)]).filter(|_| c.is_empty())
    };
    When { meridiem: meridiem(c).or_else(|| c.attempt(letter)), ..when }
}
