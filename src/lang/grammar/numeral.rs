//! Numbers in Arabic digits, and arithmetic that both languages share.

use super::Resolved;
use super::cursor::Cursor;

/// Whole numbers up to this one are exact in an `f64`.
const EXACT: u64 = 1 << 53;

/// A number, and whether it was said as a fraction: half is 50 percent, but 0.5 is 0.5 percent.
#[derive(Clone, Copy)]
pub(crate) struct Amount {
    pub value: f64,
    pub fraction: bool,
}

impl Amount {
    pub fn plain(value: f64) -> Self {
        Self { value, fraction: false }
    }

    pub fn fraction(value: f64) -> Self {
        Self { value, fraction: true }
    }

    pub fn negated_if(self, negative: bool) -> Self {
        // Subtracting keeps "minus zero" from printing as -0.
        Self { value: if negative { 0.0 - self.value } else { self.value }, ..self }
    }

    /// The percentage meant when no word for percent was said.
    pub fn as_percent(self) -> f64 {
        if self.fraction { times(self.value, 100.0) } else { self.value }
    }
}

/// What an `amount` slot says: a number, a percent or a temperature.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub value: Resolved,
    pub notation: Notation,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    /// A number alone.
    Bare,
    /// A number with its unit.
    Unit,
    /// A word such as "half" or "maximum".
    Word,
}

impl Level {
    pub const MAXIMUM: Self = Self::share(100.0);
    /// The least that is still on: zero would mute a speaker and switch off a lamp.
    pub const MINIMUM: Self = Self::share(1.0);

    pub const fn share(percent: f64) -> Self {
        Self { value: Resolved::Percent(percent), notation: Notation::Word }
    }

    pub fn with_unit(value: Resolved) -> Self {
        Self { value, notation: Notation::Unit }
    }

    /// A number with no unit. A fraction is a share of the whole.
    pub fn bare(amount: Amount) -> Self {
        if amount.fraction {
            return Self::share(amount.as_percent());
        }
        Self { value: Resolved::Number(amount.value), notation: Notation::Bare }
    }
}

/// `12`, `1,234`, `1 234`, `2.5` or `.5`.
pub(crate) fn decimal(c: &mut Cursor) -> Option<f64> {
    let mut whole = 0;
    if c.peek()? != '.' {
        let length;
        (whole, length) = c.digits()?;
        while length <= 3
            && whole > 0
            && let Some(group) = c.attempt(thousands_group)
        {
            whole = whole.checked_mul(1000)?.checked_add(group)?;
        }
    }
    if c.eat(".") {
        return with_decimals(whole as f64, c, |_| None);
    }
    (whole <= EXACT).then_some(whole as f64)
}

fn thousands_group(c: &mut Cursor) -> Option<u64> {
    c.eat(",");
    let (group, length) = c.digits()?;
    (length == 3 && c.peek() != Some('/')).then_some(group)
}

/// `whole` and the digits after its point, which are Arabic or read by `spoken`.
pub(crate) fn with_decimals(
    whole: f64,
    c: &mut Cursor,
    spoken: fn(&mut Cursor) -> Option<u32>,
) -> Option<f64> {
    let (mut scaled, mut scale) = (whole, 1.0);
    while let Some(digit) = c.character(|c| c.to_digit(10)).or_else(|| c.attempt(spoken)) {
        scaled = scaled * 10.0 + f64::from(digit);
        scale *= 10.0;
    }
    (scale > 1.0 && scale < 1e20).then_some(scaled / scale)
}

/// `3/4` or `1 3/4`.
pub(crate) fn written_fraction(c: &mut Cursor) -> Option<f64> {
    let first = c.digits()?.0;
    let (whole, above) = c.digits().map_or((0, first), |(above, _)| (first, above));
    c.need("/")?;
    Some(whole as f64 + ratio(above as f64, c.digits()?.0 as f64)?)
}

pub(crate) fn ratio(above: f64, below: f64) -> Option<f64> {
    (below != 0.0).then_some(above / below)
}

/// A product without the rounding error that would make 1.1 hours 3960.0000000000005 seconds.
pub(crate) fn times(a: f64, b: f64) -> f64 {
    let product = a * b;
    let nearest = (product + 0.5_f64.copysign(product)) as i64 as f64;
    if (product - nearest).abs() <= product.abs() * 2.0 * f64::EPSILON { nearest } else { product }
}

/// `value` if it is a whole number that fits.
pub(crate) fn whole<T: TryFrom<i64>>(value: f64) -> Option<T> {
    let exact = value as i64 as f64 == value && value.abs() <= EXACT as f64;
    T::try_from(value as i64).ok().filter(|_| exact)
}
