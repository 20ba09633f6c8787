//! English values, as people say them and as recognisers write them.

use std::ops::Range;

use fastrand::Rng;
use tingdong::numerals::{ONES, TENS};
use tingdong::values::Grain;
use tingdong::{Language, ValueKind};

use crate::lang::phrases::{Phrases, pick, read};

pub(super) static PHRASES: Phrases = Phrases {
    space: " ",
    openers: &[
        "at ", "on ", "in ", "for ", "to ", "by ", "until ", "within ", "after ", "about ",
        "around ",
    ],
    closers: &[" from now", " later", " ago", "'s"],
    two_days: ["tomorrow", "yesterday"],
    numeral,
    number,
    ordinal,
    ordinals_hold_numbers: false,
    percent: |value, digits| if digits { format!("{value}%") } else { words(value) + " percent" },
    percent_as_fraction: None,
    duration,
    clock,
    part,
    date,
    repeat,
    range,
    bounds: [("before ", ""), ("after ", "")],
    shares: &["half", "halfway", "max", "maximum", "full", "minimum", "lowest", "a quarter"],
    at: " at ",
    stock: &[
        ("number", ["two", "15", "forty five"]),
        ("ordinal", ["first", "third", "12th"]),
        ("percentage", ["ten percent", "50%", "75 percent"]),
        ("temperature", ["20 degrees", "eighteen degrees celsius", "70 degrees fahrenheit"]),
        ("duration", ["ten minutes", "2 hours", "thirty seconds"]),
        ("datetime", ["tomorrow", "friday at 8 pm", "today at noon"]),
        ("date", ["tomorrow", "next friday", "march 3rd"]),
        ("time", ["8 pm", "seven thirty am", "noon"]),
        ("datePeriod", ["this week", "next week", "next month"]),
        ("timePeriod", ["this evening", "tomorrow morning", "friday afternoon"]),
        ("amountOfMoney", ["ten dollars", "5 euros", "twenty pounds"]),
    ],
};

const WEEKDAYS: &[&str] =
    &["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MONTHS: &[&str] = &[
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// From the first word that is a number to the last.
fn numeral(text: &str) -> Option<Range<usize>> {
    if let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        return Some(start..text.rfind(|c: char| c.is_ascii_digit())? + 1);
    }
    let counted = text.split(" below").next()?;
    let is_number = |word: &&str| read(Language::En, ValueKind::Number, word).is_some();
    let mut numbers = counted.split([' ', '-']).filter(is_number);
    let first = numbers.next()?;
    let last = numbers.next_back().unwrap_or(first);
    let start = text.find(first)?;
    Some(start - if text[..start] == *"a " { 2 } else { 0 }..counted.rfind(last)? + last.len())
}

fn words(value: u32) -> String {
    let (head, rest, joint) = match value {
        ..20 => return ONES[value as usize].into(),
        20..100 => (TENS[value as usize / 10 - 2].into(), value % 10, " "),
        100..1000 => (words(value / 100) + " hundred", value % 100, " and "),
        _ => (words(value / 1000) + " thousand", value % 1000, " "),
    };
    if rest == 0 { head } else { head + joint + &words(rest) }
}

fn integer(value: u32, digits: bool) -> String {
    if digits { value.to_string() } else { words(value) }
}

fn number(value: u32, tenths: Option<u32>, digits: bool, _after: &str) -> String {
    let point = if digits { "." } else { " point " };
    integer(value, digits)
        + &tenths.map_or(String::new(), |tenths| format!("{point}{}", integer(tenths, digits)))
}

fn ordinal(value: u32, digits: bool) -> String {
    const IRREGULAR: &[(&str, &str)] = &[
        ("one", "first"),
        ("two", "second"),
        ("three", "third"),
        ("five", "fifth"),
        ("eight", "eighth"),
        ("nine", "ninth"),
        ("twelve", "twelfth"),
        ("y", "ieth"),
    ];
    let cardinal = words(value);
    let irregular = IRREGULAR
        .iter()
        .find_map(|(end, new)| Some(format!("{}{new}", cardinal.strip_suffix(end)?)));
    let spoken = irregular.unwrap_or(cardinal + "th");
    if digits { format!("{value}{}", &spoken[spoken.len() - 2..]) } else { spoken }
}

fn duration(rng: &mut Rng, digits: bool, long: bool) -> String {
    let term = |count, unit| {
        format!("{} {unit}{}", integer(count, digits), if count == 1 { "" } else { "s" })
    };
    let (few, many) = (rng.u32(1..=12), rng.u32(1..60));
    match (long, rng.u8(..10)) {
        (true, 0) => {
            pick(rng, &["a day", "a week", "a fortnight", "a month", "a couple of days"]).into()
        }
        (true, 1..=3) => term(many, "day"),
        (true, _) => term(few, pick(rng, &["day", "week", "week", "month", "year"])),
        (false, 0) => pick(
            rng,
            &["half an hour", "an hour", "an hour and a half", "a quarter of an hour", "a minute"],
        )
        .into(),
        (false, 1) => format!("{} and a half {}", words(few), pick(rng, &["hours", "minutes"])),
        (false, 2) => term(few, "hour") + pick(rng, &[" ", " and "]) + &term(many, "minute"),
        (false, 3) => term(many, "second"),
        (false, 4) => term(few, "minute") + pick(rng, &[" ", " and "]) + &term(many, "second"),
        (false, 5 | 6) => term(few, "hour"),
        (false, _) => term(rng.u32(1..=120), "minute"),
    }
}

fn clock(rng: &mut Rng, digits: bool, like: &str) -> String {
    let letters: String = like.chars().filter(|c| !matches!(c, '.' | ' ')).collect();
    let (half, hours) =
        if ["morning", "afternoon", "evening", "night"].iter().any(|part| like.contains(part)) {
            [
                (" in the morning", 4..12),
                (" in the afternoon", 1..6),
                (" in the evening", 5..11),
                (" at night", 8..12),
            ][rng.usize(..4)]
            .clone()
        } else if letters.contains("am") || letters.contains("pm") {
            (pick(rng, &[" am", " pm", " am", " pm", " a. m.", " p. m.", " a.m.", " p.m."]), 1..13)
        } else {
            ("", 1..13)
        };
    let hour = integer(rng.u32(hours), digits);
    let minute = if rng.bool() { rng.u32(1..12) * 5 } else { rng.u32(1..60) };
    let time = match rng.u8(..10) {
        0..=2 => hour,
        3 if !half.contains('m') => hour + " o'clock",
        _ if digits => format!("{hour}:{minute:02}"),
        3 | 4 => hour + pick(rng, &[" thirty", " thirty", " fifteen", " forty five"]),
        5 | 6 => {
            let minutes = [
                "half past",
                "quarter past",
                "quarter to",
                "a quarter past",
                "ten past",
                "twenty to",
            ];
            format!("{} {hour}", pick(rng, &minutes))
        }
        _ => format!("{hour} {}{}", if minute < 10 { "oh " } else { "" }, words(minute)),
    };
    time + half
}

fn part(rng: &mut Rng, with_day: bool) -> String {
    let part = pick(rng, &["morning", "afternoon", "evening", "night"]);
    match (with_day, rng.u8(..4)) {
        (false, 0) => pick(rng, &["noon", "midnight"]).into(),
        (false, _) => part.into(),
        (true, 0 | 1) if part == "night" => "tonight".into(),
        (true, 0 | 1) => format!("this {part}"),
        (true, 2) => format!("tomorrow {part}"),
        (true, _) => format!("{} {part}", pick(rng, WEEKDAYS)),
    }
}

fn date(rng: &mut Rng, digits: bool, grain: Grain) -> String {
    const FESTIVALS: &[&str] = &[
        "christmas",
        "christmas eve",
        "new year's day",
        "new year's eve",
        "easter",
        "halloween",
        "thanksgiving",
        "valentine's day",
        "mother's day",
        "labor day",
    ];
    let (month, weekday) = (pick(rng, MONTHS), pick(rng, WEEKDAYS));
    let day = ordinal(rng.u32(1..=31), digits);
    let year = rng.u32(2010..2040);
    let year = if digits || rng.bool() {
        integer(year, digits)
    } else {
        format!("twenty {}", words(year % 100))
    };
    let which = pick(rng, &["this", "next", "next", "last"]);
    match (grain, rng.u8(..12)) {
        (Grain::Year, 0..6) => format!("{which} year"),
        (Grain::Year, _) => rng.u32(1990..2040).to_string(),
        (Grain::Month, 0..6) => format!("{which} month"),
        (Grain::Month, _) => month.into(),
        (Grain::Week, _) => format!("{which} week"),
        (_, 0..3) => pick(
            rng,
            &["today", "today", "tomorrow", "tomorrow", "yesterday", "the day after tomorrow"],
        )
        .into(),
        (_, 3 | 4) => weekday.into(),
        (_, 5) => format!("{which} {weekday}"),
        (_, 6 | 7) => format!("{month} {day}"),
        (_, 8) => format!("the {day} of {month}"),
        (_, 9) => format!("{month} {day} {year}"),
        (_, 10) => pick(rng, FESTIVALS).into(),
        _ if rng.bool() => format!("the {day}"),
        _ => format!("a week from {}", pick(rng, &["today", "tomorrow", weekday])),
    }
}

fn repeat(rng: &mut Rng, digits: bool, weekly: bool) -> String {
    const USUAL: &[&str] = &[
        "every day",
        "every day",
        "daily",
        "every weekday",
        "weekdays",
        "weekends",
        "every weekend",
        "monday to friday",
        "monday through friday",
        "every morning",
        "every night",
        "each day",
    ];
    let (day, other) = (pick(rng, WEEKDAYS), pick(rng, WEEKDAYS));
    match (weekly, rng.u8(..8)) {
        (true, 0..4) => pick(rng, USUAL).into(),
        (true, 4 | 5) => format!("every {day}"),
        (true, 6) if day != other => format!("every {day} and {other}"),
        (true, _) => format!("{day}s"),
        (false, 0 | 1) => format!("every other {}", pick(rng, &["day", "week", day])),
        (false, 2 | 3) => {
            let unit = pick(rng, &["minutes", "hours", "days", "weeks"]);
            format!("every {} {unit}", integer(rng.u32(2..=6), digits))
        }
        (false, 4 | 5) => format!("the {} of every month", ordinal(rng.u32(1..=28), digits)),
        (false, _) => pick(rng, &["every hour", "every week", "every month", "monthly"]).into(),
    }
}

fn range(rng: &mut Rng, digits: bool, timed: bool) -> String {
    let first = rng.u32(1..=9);
    let [from, to] = [first, rng.u32(first + 1..=11)];
    let half = pick(rng, &["", " am", " pm"]);
    let [start, end] = [from, to].map(|number| integer(number, digits));
    match (timed, rng.u8(..3)) {
        (true, 0) => format!("between {start} and {end}{half}"),
        (true, _) => format!("from {start} to {end}{half}"),
        (false, 0) => {
            let [from, to] = [from, to].map(|day| ordinal(day, digits));
            format!("from {} {from} to the {to}", pick(rng, MONTHS))
        }
        (false, _) => format!("the next {end} {}", pick(rng, &["days", "days", "weeks"])),
    }
}
