//! Dates and times in digits, which both languages write alike.

use super::{Clock, When};
use crate::lang::grammar::cursor::Cursor;

/// A field of at most four digits, and their count.
fn field(c: &mut Cursor) -> Option<(u32, usize)> {
    c.digits().filter(|&(_, length)| length <= 4).map(|(value, length)| (value as u32, length))
}

/// The year meant by two or four digits.
pub fn full_year(value: u64, length: usize) -> Option<u32> {
    match (length, value as u32) {
        (2, year @ ..50) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        (4, year @ 1000..3000) => Some(year),
        _ => None,
    }
}

/// `2027-01-02`, `20270102`, `2027/1`, `1/2` or `1/2/2027`. The month comes before the day, unless
/// that is impossible.
pub fn written_date(c: &mut Cursor) -> Option<When> {
    if let Some((all, _)) = c.attempt(|c| c.digits().filter(|&(_, length)| length == 8)) {
        let (month, day) = (all / 100 % 100, all % 100);
        return When::date(Some(full_year(all / 10_000, 4)?), month as u32, Some(day as u32));
    }
    let (first, length) = field(c)?;
    let mark = c.pick(&[("-", "-"), ("/", "/"), (".", ".")])?;
    let second = field(c)?;
    let third = c.attempt(|c| c.need(mark).and_then(|()| field(c)));
    if length == 4 {
        c.eat("t");
        return When::date(Some(full_year(first.into(), 4)?), second.0, third.map(|day| day.0));
    }
    if second.1 == 4 && third.is_none() {
        return When::date(Some(full_year(second.0.into(), 4)?), first, None);
    }
    let year = match third {
        Some((year, length)) => Some(full_year(year.into(), length)?),
        // 7.30 is a time, and 3-4 a range.
        None if mark == "/" => None,
        None => return None,
    };
    When::date(year, first, Some(second.0)).or_else(|| When::date(year, second.0, Some(first)))
}

/// `7:30`, `7.30` or `07:30:15`.
pub fn written_clock(c: &mut Cursor) -> Option<Clock> {
    let sixtieths = |c: &mut Cursor| {
        c.need_any(&[":", "."])?;
        field(c).filter(|&(_, length)| length == 2).map(|(value, _)| value)
    };
    let (hour, length) = field(c).filter(|&(_, length)| length <= 2)?;
    let mut clock = Clock::new(hour, Some(sixtieths(c)?), c.attempt(sixtieths))?;
    clock.padded = length == 2 && hour < 10;
    Some(clock)
}
