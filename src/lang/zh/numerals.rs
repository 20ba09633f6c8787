//! The words for numbers.

/// The usual character for each digit.
pub const DIGITS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

pub(super) fn digit(c: char) -> Option<u32> {
    match c {
        '〇' => Some(0),
        '幺' => Some(1),
        '两' => Some(2),
        _ => DIGITS.iter().position(|&digit| digit == c).map(|at| at as u32),
    }
}

pub(super) fn place(c: char) -> Option<u32> {
    match c {
        '十' => Some(10),
        '百' => Some(100),
        '千' => Some(1000),
        _ => None,
    }
}

/// Fewer than a value may use: in a name, 陆, 伍 and 万 are surnames.
pub(super) fn in_names(word: &str) -> Option<u32> {
    let c = word.parse().ok()?;
    digit(c).or_else(|| place(c))
}
