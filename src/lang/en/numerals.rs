//! The words for numbers.

/// The word for each number below twenty.
#[rustfmt::skip]
pub const ONES: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
/// From twenty on.
pub const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The value of a word from "zero" to "ninety".
pub(super) fn cardinal(word: &str) -> Option<u32> {
    let rank = |words: &[&str]| words.iter().position(|&it| it == word).map(|at| at as u32);
    rank(&ONES).or_else(|| Some(20 + 10 * rank(&TENS)?))
}

pub(super) fn place(word: &str) -> Option<u32> {
    match word {
        "hundred" => Some(100),
        "thousand" => Some(1000),
        _ => None,
    }
}

/// Fewer than a value may use: in a name, Nil is no zero and Grand no thousand.
pub(super) fn in_names(word: &str) -> Option<u32> {
    if word == "oh" { Some(0) } else { cardinal(word).or_else(|| place(word)) }
}
