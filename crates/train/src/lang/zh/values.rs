//! Chinese values, as people say them and as recognisers write them.

use std::ops::Range;

use fastrand::Rng;
use tingdong::numerals::DIGITS;
use tingdong::values::Grain;

use crate::lang::phrases::{Phrases, pick};

pub(super) static PHRASES: Phrases = Phrases {
    space: "",
    openers: &["在", "直到", "到", "从", "大约", "大概", "再过", "过"],
    closers: &["的", "左右", "以后", "之后", "后", "以前", "之前", "前", "以内", "之内", "内"],
    two_days: ["明天", "后天"],
    numeral,
    number,
    ordinal: |position, digits| format!("第{}", integer(position, digits)),
    ordinals_hold_numbers: true,
    percent,
    percent_as_fraction: Some("百分之"),
    duration,
    clock,
    part,
    date,
    repeat,
    range,
    bounds: [("", "之前"), ("", "以后")],
    shares: &["一半", "最大", "最小", "最高", "最低"],
    at: "",
    stock: &[
        ("number", ["三", "15", "四十五"]),
        ("ordinal", ["第一", "第三", "第12"]),
        ("percentage", ["百分之十", "50%", "百分之七十五"]),
        ("temperature", ["20度", "十八度", "二十六摄氏度"]),
        ("duration", ["十分钟", "2个小时", "三十秒"]),
        ("datetime", ["明天", "周五晚上8点", "今天中午十二点"]),
        ("date", ["明天", "下周五", "三月三号"]),
        ("time", ["晚上8点", "早上七点半", "中午十二点"]),
        ("datePeriod", ["这周", "下周", "下个月"]),
        ("timePeriod", ["今天晚上", "明天上午", "周五下午"]),
        ("amountOfMoney", ["十块钱", "5元", "二十美元"]),
    ],
};

fn numeral(text: &str) -> Option<Range<usize>> {
    let is_numeral = |c: char| c.is_ascii_digit() || "零一二两三四五六七八九十百千万".contains(c);
    let skipped =
        ["百分之", "零下", "零上"].iter().find_map(|word| Some(text.find(word)? + word.len()));
    let start = skipped.unwrap_or(0) + text[skipped.unwrap_or(0)..].find(is_numeral)?;
    let length = text[start..].find(|c| !is_numeral(c) && !"点.".contains(c));
    Some(start..length.map_or(text.len(), |length| start + length))
}

/// 0 to 9999.
fn integer(value: u32, digits: bool) -> String {
    if digits {
        return value.to_string();
    }
    let mut words = String::new();
    for (place, name) in [(1000, "千"), (100, "百"), (10, "十"), (1, "")] {
        match value / place % 10 {
            0 if value == 0 => return DIGITS[0].into(),
            0 if words.is_empty() || words.ends_with('零') || value.is_multiple_of(place) => {}
            0 => words += "零",
            1 if place == 10 && words.is_empty() => words += name,
            2 if place >= 100 => words.extend(["两", name]),
            digit => {
                words.push(DIGITS[digit as usize]);
                words.push_str(name)
            }
        }
    }
    words
}

/// A number before a measure word, where two is 两.
fn count(value: u32, digits: bool) -> String {
    if value == 2 && !digits { "两".into() } else { integer(value, digits) }
}

fn number(value: u32, tenths: Option<u32>, digits: bool, after: &str) -> String {
    match tenths {
        Some(tenths) => {
            format!(
                "{}{}{}",
                integer(value, digits),
                if digits { "." } else { "点" },
                integer(tenths, digits)
            )
        }
        None if after.is_empty() => integer(value, digits),
        None => count(value, digits),
    }
}

fn percent(value: u32, digits: bool) -> String {
    if digits { format!("{value}%") } else { format!("百分之{}", integer(value, false)) }
}

fn duration(rng: &mut Rng, digits: bool, long: bool) -> String {
    let [few, many] = [rng.u32(1..=12), rng.u32(1..60)].map(|value| count(value, digits));
    match (long, rng.u8(..10)) {
        (true, 0) => pick(rng, &["半个月", "半年", "一年半"]).into(),
        (true, 1..=3) => many + "天",
        (true, _) => few + pick(rng, &["天", "周", "个星期", "个礼拜", "个月", "年"]),
        (false, 0) => pick(rng, &["半小时", "半个小时", "半个钟头", "一刻钟", "半分钟"]).into(),
        (false, 1) => few + pick(rng, &["个半小时", "分半", "个半钟头"]),
        (false, 2) => format!("{few}小时{many}{}", pick(rng, &["分钟", "分"])),
        (false, 3) => many + pick(rng, &["秒", "秒钟"]),
        (false, 4) => format!("{few}分{many}秒"),
        (false, 5 | 6) => few + pick(rng, &["小时", "个小时", "个钟头"]),
        (false, _) => count(rng.u32(1..=120), digits) + "分钟",
    }
}

/// Parts of the day, and the hours that are said with them.
const PARTS: &[(&str, Range<u32>)] = &[
    ("早上", 5..11),
    ("早上", 5..11),
    ("早晨", 5..10),
    ("上午", 7..12),
    ("中午", 11..13),
    ("下午", 1..7),
    ("下午", 1..7),
    ("傍晚", 5..8),
    ("晚上", 6..13),
    ("晚上", 6..13),
    ("夜里", 10..13),
    ("凌晨", 1..6),
];

fn clock(rng: &mut Rng, digits: bool, like: &str) -> String {
    let (part, hours) = if like.contains(['早', '午', '晚', '夜', '晨']) {
        PARTS[rng.usize(..PARTS.len())].clone()
    } else {
        ("", if rng.u8(..5) == 0 { 13..24 } else { 1..13 })
    };
    let hour = rng.u32(hours);
    let minute = if rng.bool() { rng.u32(1..12) * 5 } else { rng.u32(1..60) };
    let zero = if minute >= 10 {
        ""
    } else if digits {
        "0"
    } else {
        "零"
    };
    let rest = match rng.u8(..10) {
        0..=2 if digits => {
            return format!("{part}{hour}:{:02}", if rng.bool() { minute } else { 0 });
        }
        0..=3 => pick(rng, &["", "", "", "钟", "整"]).into(),
        4 | 5 => "半".into(),
        6 => pick(rng, &["一刻", "三刻", "差五分", "差十分"]).into(),
        _ => format!("{zero}{}{}", integer(minute, digits), pick(rng, &["", "分"])),
    };
    format!("{part}{}点{rest}", count(hour, digits))
}

fn part(rng: &mut Rng, with_day: bool) -> String {
    let part = PARTS[rng.usize(..PARTS.len())].0;
    match (with_day, rng.u8(..3)) {
        (false, _) => part.into(),
        (true, 0) => pick(rng, &["今晚", "明晚", "明早", "今早", "今夜"]).into(),
        (true, _) => format!("{}{part}", pick(rng, &["今天", "明天", "后天", "周五", "周六"])),
    }
}

fn date(rng: &mut Rng, digits: bool, grain: Grain) -> String {
    const FESTIVALS: &[&str] = &[
        "元旦",
        "春节",
        "除夕",
        "元宵节",
        "清明节",
        "劳动节",
        "端午节",
        "七夕",
        "中秋节",
        "国庆节",
        "重阳节",
        "冬至",
        "圣诞节",
        "母亲节",
    ];
    let month = integer(rng.u32(1..=12), digits) + "月";
    let day = integer(rng.u32(1..=31), digits) + pick(rng, &["号", "号", "日"]);
    let year = rng.u32(1990..2040).to_string();
    let spoken = year.bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect();
    let year = if digits { year } else { spoken } + "年";
    let week = pick(rng, &["周", "周", "星期", "礼拜"]);
    let which = pick(rng, &["这", "这个", "本", "下", "下", "下个", "上", "上个"]);
    let weekday = pick(rng, &["一", "二", "三", "四", "五", "六", "日", "天"]);
    match (grain, rng.u8(..12)) {
        (Grain::Year, 0..6) => pick(rng, &["今年", "明年", "去年", "后年"]).into(),
        (Grain::Year, _) => year,
        (Grain::Month, 0..6) => format!("{which}月"),
        (Grain::Month, _) => month + pick(rng, &["", "份"]),
        (Grain::Week, _) => format!("{which}{week}"),
        (_, 0..3) => {
            pick(rng, &["今天", "今天", "明天", "明天", "后天", "大后天", "昨天", "前天"]).into()
        }
        (_, 3 | 4) => format!("{week}{weekday}"),
        (_, 5) => format!("{which}{week}{weekday}"),
        (_, 6 | 7) => month + &day,
        (_, 8) => format!("{}{day}", pick(rng, &["", "这个月", "下个月"])),
        (_, 9) => format!("{year}{month}{day}"),
        (_, 10) => pick(rng, FESTIVALS).into(),
        _ => format!("农历{month}{}", pick(rng, &["初一", "初五", "初八", "十五", "二十三"])),
    }
}

fn repeat(rng: &mut Rng, digits: bool, weekly: bool) -> String {
    const USUAL: &[&str] = &[
        "每天",
        "每天",
        "每天",
        "天天",
        "每日",
        "工作日",
        "每个工作日",
        "周一到周五",
        "星期一至星期五",
        "每个周末",
        "每周一三五",
        "每晚",
    ];
    let week = pick(rng, &["每周", "每周", "每星期", "每个星期", "每个礼拜", "每逢周"]);
    let weekday = pick(rng, &["一", "二", "三", "四", "五", "六", "日"]);
    match (weekly, rng.u8(..8)) {
        (true, 0..5) => pick(rng, USUAL).into(),
        (true, _) => format!("{week}{weekday}"),
        (false, 0..3) => {
            format!("{}{}号", pick(rng, &["每月", "每个月"]), integer(rng.u32(1..=28), digits))
        }
        (false, 3..6) => {
            let (every, unit) =
                (pick(rng, &["每", "每隔"]), pick(rng, &["分钟", "小时", "个小时", "天"]));
            format!("{every}{}{unit}", count(rng.u32(2..=6), digits))
        }
        (false, _) => pick(rng, &["每小时", "每周", "每个月", "每年", "隔天"]).into(),
    }
}

fn range(rng: &mut Rng, digits: bool, timed: bool) -> String {
    let first = rng.u32(1..=9);
    let [from, to] = [first, rng.u32(first + 1..=11)];
    let joint = pick(rng, &["到", "到", "至"]);
    if timed {
        let part = pick(rng, &["", "上午", "下午", "晚上", "明天下午"]);
        format!("{part}{}点{joint}{}点", count(from, digits), count(to, digits))
    } else if rng.bool() {
        format!("{}{}天", pick(rng, &["未来", "接下来"]), count(to, digits))
    } else {
        let [month, from, to] = [rng.u32(1..=12), from, to].map(|number| integer(number, digits));
        format!("{month}月{from}号{joint}{to}号")
    }
}
