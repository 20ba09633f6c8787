//! English numbers: "twenty five", "two and a half million", "three fifths", "21st".

use crate::lang::en::numerals;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::{self, Amount, ratio, times, whole};

pub(super) fn cardinal_word(word: &str) -> Option<u32> {
    match word {
        "nought" | "naught" | "nil" => Some(0),
        "fourty" => Some(40),
        _ => numerals::cardinal(word),
    }
}

/// The "twent" of "twentieth".
fn tens_stem(stem: &str) -> Option<u32> {
    let mut word = heapless::String::<8>::try_from(stem).ok()?;
    word.push('y').ok()?;
    cardinal_word(&word)
}

pub(super) fn ordinal_word(word: &str) -> Option<u32> {
    Some(match word {
        "first" => 1,
        "second" => 2,
        "third" => 3,
        "fifth" => 5,
        "eighth" => 8,
        "ninth" => 9,
        "twelfth" => 12,
        _ => {
            let stem = word.strip_suffix("th")?;
            return stem.strip_suffix("ie").map_or_else(|| cardinal_word(stem), tens_stem);
        }
    })
}

fn scale_word(word: &str) -> Option<f64> {
    Some(match word {
        "dozen" | "dozens" => 12.0,
        "k" | "grand" => 1e3,
        "lakh" | "lakhs" => 1e5,
        "million" | "millions" | "mil" | "mln" => 1e6,
        "crore" | "crores" => 1e7,
        "billion" | "billions" | "bil" | "bln" | "bn" => 1e9,
        "trillion" | "trillions" | "tln" => 1e12,
        _ => numerals::place(word.strip_suffix('s').unwrap_or(word))?.into(),
    })
}

/// One digit of several that are read out, where zero may be "oh".
pub(super) fn digit(c: &mut Cursor) -> Option<u32> {
    c.word(|word| match word {
        "oh" | "o" => Some(0),
        _ => cardinal_word(word).filter(|&digit| digit < 10),
    })
}

/// 0 to 99 in words.
pub(super) fn below_hundred(c: &mut Cursor) -> Option<u32> {
    let first = c.word(cardinal_word)?;
    let ones =
        c.word(|word| cardinal_word(word).filter(|ones| first >= 20 && (1..10).contains(ones)));
    Some(first + ones.unwrap_or(0))
}

/// 0 to 99 in words or digits.
pub(super) fn small_integer(c: &mut Cursor) -> Option<u32> {
    let written = c.attempt(|c| c.digits().filter(|&(_, length)| length <= 2));
    written.map(|(value, _)| value as u32).or_else(|| below_hundred(c))
}

/// "first" to "ninety ninth", or digits and their ending. `plural` allows "fifths".
fn small_ordinal_as(c: &mut Cursor, plural: bool) -> Option<u32> {
    if let Some((value, _)) = c.digits() {
        c.need_any(&["st", "nd", "rd", "th"])?;
        return value.try_into().ok();
    }
    let tens = c.word(|word| tens_stem(word.strip_suffix('y')?));
    let last = c.word(|word| ordinal_word(singular(word, plural)))?;
    tens.map_or(Some(last), |tens| (last < 10).then_some(tens + last))
}

pub(super) fn small_ordinal(c: &mut Cursor) -> Option<u32> {
    small_ordinal_as(c, false)
}

fn singular(word: &str, plural: bool) -> &str {
    word.strip_suffix('s').filter(|_| plural).unwrap_or(word)
}

/// What the last word of a number is.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Cardinal,
    Ordinal,
    Denominator,
}

/// Counts and their scales, added up from the left.
#[derive(Default)]
struct Sum {
    /// Each scale so far with all that it multiplies, largest first.
    terms: heapless::Vec<(f64, f64), 6>,
}

impl Sum {
    /// A scale multiplies every smaller one before it: "two hundred five thousand".
    fn scale(&mut self, mut count: f64, scale: f64) -> Option<()> {
        while let Some(&(smaller, value)) = self.terms.last()
            && smaller < scale
        {
            count += value;
            self.terms.pop();
        }
        let value = times(count, scale);
        (value > 0.0 && value < self.room()).then_some(())?;
        self.terms.push((scale, value)).ok()
    }

    /// What the next term must stay under.
    fn room(&self) -> f64 {
        self.terms.last().map_or(f64::MAX, |&(scale, _)| scale)
    }

    fn plus(&self, last: f64) -> Option<f64> {
        (last < self.room()).then(|| self.terms.iter().map(|term| term.1).sum::<f64>() + last)
    }
}

/// A count below a scale: "twenty five", "2.5", "two point five".
fn count(c: &mut Cursor) -> Option<f64> {
    let whole = c.attempt(numeral::decimal).or_else(|| below_hundred(c).map(f64::from));
    let pointed = c.attempt(|c| {
        c.need_any(&["point", "dot"])?;
        let whole = whole.unwrap_or(0.0);
        let pair = c.attempt(|c| below_hundred(c).filter(|&pair| pair >= 10));
        let paired = pair.map(|pair| (whole * 100.0 + f64::from(pair)) / 100.0);
        paired.or_else(|| numeral::with_decimals(whole, c, digit))
    });
    pointed.or(whole)
}

/// An unsigned number with the given ending, and its last scale.
fn scaled(c: &mut Cursor, ending: Ending) -> Option<(f64, f64)> {
    let plural = ending == Ending::Denominator;
    let mut sum = Sum::default();
    let mut last_scale = 1.0;
    loop {
        let first = sum.terms.is_empty();
        let mut next = *c;
        if first {
            next.eat("a");
        } else if next.eat("and") && ending == Ending::Cardinal && next.sees(small_fraction) {
            return Some((sum.plus(0.0)?, last_scale));
        }
        if ending != Ending::Cardinal
            && let Some(last) = next.attempt(|c| small_ordinal_as(c, plural))
        {
            *c = next;
            return Some((sum.plus(last.into())?, last_scale));
        }
        let count = next.attempt(count);
        let multiplied = count.unwrap_or(if first { 1.0 } else { 0.0 });
        if let Some(scale) = next.word(scale_word) {
            sum.scale(multiplied, scale)?;
            (*c, last_scale) = (next, scale);
        } else if ending != Ending::Cardinal {
            let scale = next.word(|word| scale_word(singular(word, plural).strip_suffix("th")?))?;
            sum.scale(multiplied, scale)?;
            *c = next;
            return Some((sum.plus(0.0)?, scale));
        } else if let Some(count) = count {
            *c = next;
            return Some((sum.plus(count)?, 1.0));
        } else {
            return (!first).then_some((sum.plus(0.0)?, last_scale));
        }
    }
}

pub(super) fn cardinal(c: &mut Cursor) -> Option<f64> {
    Some(scaled(c, Ending::Cardinal)?.0)
}

/// Divides `above` by the denominator that comes next.
fn parts(c: &mut Cursor, above: f64) -> Option<f64> {
    let named = c.pick(&[("half", 2.0), ("halves", 2.0), ("quarter", 4.0), ("quarters", 4.0)]);
    let below = named.or_else(|| {
        // "Twenty third" is an ordinal, and "a hundred and twenty seconds" a duration.
        let ordinal = above >= 20.0 && c.sees(small_ordinal);
        let below = whole::<u64>(scaled(c, Ending::Denominator)?.0)?;
        let seconds = below % 10 == 2 && below % 100 != 12;
        (below > 2 && !ordinal && !seconds).then_some(below as f64)
    })?;
    Some(above / below)
}

/// A fraction with a numerator below a hundred: "half", "a third", "three quarters", "3/4".
pub(super) fn small_fraction(c: &mut Cursor) -> Option<f64> {
    c.pick(&[("half", 0.5), ("quarter", 0.25)])
        .or_else(|| {
            c.attempt(|c| {
                c.eat("a");
                numeral::written_fraction(c)
            })
        })
        .or_else(|| {
            let above = if c.any(&["a", "an"]) { 1.0 } else { count(c)? };
            parts(c, above)
        })
}

/// The scale that a fraction is taken of: "half a million".
fn of_scale(c: &mut Cursor) -> Option<f64> {
    c.eat("of");
    c.eat("a");
    c.word(scale_word)
}

fn unsigned(c: &mut Cursor) -> Option<Amount> {
    if let Some(fraction) = c.attempt(small_fraction) {
        let scaled = c.attempt(of_scale).map(|scale| Amount::plain(times(fraction, scale)));
        return scaled.or(Some(Amount::fraction(fraction)));
    }
    if c.any(&["a couple of", "a couple", "couple of", "couple", "a pair of", "a pair"]) {
        return Some(Amount::plain(2.0));
    }
    let (value, last_scale) = scaled(c, Ending::Cardinal)?;
    if c.any(&["over", "out of", "divided by"]) {
        return ratio(value, cardinal(c)?).map(Amount::fraction);
    }
    if let Some(fraction) = c.attempt(|c| parts(c, value)) {
        return Some(Amount::fraction(fraction));
    }
    let rest = c.attempt(|c| {
        let joined = c.eat("and");
        c.attempt(small_fraction).filter(|_| joined || value < 20.0)
    });
    let Some(fraction) = rest else { return Some(Amount::plain(value)) };
    Some(Amount::plain(match c.attempt(of_scale) {
        Some(scale) if value < scale => times(value + fraction, scale),
        Some(scale) => value + times(fraction, scale),
        None if last_scale >= 1e6 || last_scale == 12.0 => value + times(fraction, last_scale),
        None => value + fraction,
    }))
}

/// Hundreds as an oven's are said: "three fifty", "four twenty five".
pub(super) fn short_hundreds(c: &mut Cursor) -> Option<f64> {
    let hundreds = small_integer(c).filter(|hundreds| (1..10).contains(hundreds))?;
    // A recogniser may have taken it for a time.
    c.eat(":");
    let rest = if c.eat("oh") { digit(c)? } else { small_integer(c).filter(|&rest| rest >= 10)? };
    (!matches!(c.peek(), Some('/' | '.'))).then_some((hundreds * 100 + rest).into())
}

/// Any number.
pub(super) fn amount(c: &mut Cursor) -> Option<Amount> {
    let negative = c.any(&["minus", "negative", "-"]);
    c.any(&["plus", "+"]);
    Some(unsigned(c)?.negated_if(negative))
}

pub(super) fn number(c: &mut Cursor) -> Option<f64> {
    let read_out = c.attempt(|c| {
        let (mut value, mut length) = (0.0, 0);
        while let Some(digit) = digit(c) {
            (value, length) = (value * 10.0 + f64::from(digit), length + 1);
        }
        ((3..16).contains(&length) && c.is_empty()).then_some(value)
    });
    read_out.or_else(|| {
        let value = amount(c)?.value;
        Some(times(value, c.pick(&[("m", 1e6), ("b", 1e9), ("t", 1e12)]).unwrap_or(1.0)))
    })
}

/// "Third" is 3. Counted from the end, "last" is -1 and "second to last" is -2.
pub(super) fn ordinal(c: &mut Cursor) -> Option<i64> {
    let from_end = &[("last but one", -2), ("next to last", -2), ("last", -1), ("final", -1)];
    let position = c.pick(from_end).or_else(|| {
        let Some((value, _)) = c.attempt(|c| scaled(c, Ending::Ordinal)) else {
            c.any(&["number", "no", "#"]);
            return whole(cardinal(c)?);
        };
        let from_end = c.any(&["last", "to last", "to the last", "from last", "from the end"]);
        whole(if from_end { -value } else { value })
    })?;
    c.eat("one");
    Some(position)
}
