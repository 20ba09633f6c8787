//! Typed values through the public API. A case is `text = value`; `-` is no value.

mod amounts;
mod mentions;
mod repeats;
#[path = "../seeded/mod.rs"]
mod seeded;
mod together;

use chrono::{TimeDelta, Timelike};
use proptest::prelude::*;
use tingdong::Language::{self, En, Zh};
use tingdong::ValueKind::{self, Datetime, Duration, Number, Ordinal, Percent, Temperature};
use tingdong::values::{LocalTime, Resolved, TypedSlot, resolve, resolve_together, scan};

/// A Wednesday.
const NOW: &str = "2027-01-06T10:20:30";

fn time(text: &str) -> LocalTime {
    text.parse().unwrap()
}

/// The JSON without a datetime's trailing zeros or this year. `?` marks a guessed half of the day.
fn brief(resolved: Option<Resolved>) -> String {
    let Some(resolved) = resolved else { return "-".into() };
    let json: serde_json::Value = serde_json::from_str(&resolved.to_string()).unwrap();
    let short = |key: &str| {
        let Some(value) = json.get(key) else { return String::new() };
        let value = value.as_str().map_or(value.to_string(), String::from);
        let value = value.trim_start_matches("2027-").trim_end_matches("T00:00:00");
        value.strip_suffix(":00").unwrap_or(value).into()
    };
    let named = |key| json.get(key).map_or(String::new(), |value| format!("{key}:{value}"));
    let words = match resolved {
        Resolved::Interval { .. } => vec![format!("{}..{}", short("from"), short("to"))],
        Resolved::Recurrence(_) => {
            let mut words = vec![short("weekdays").replace(',', ""), short("every"), short("unit")];
            words.extend(["month", "day", "nth", "lunar"].map(named));
            words.push(short("value"));
            words
        }
        _ => vec![short("value"), short("unit"), short("grain")],
    };
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    words.join(" ") + if json["ambiguous"] == true { "?" } else { "" }
}

/// Cases are parted by `|` or a new line.
fn check_all(cases: &str, answer: impl Fn(&str) -> String) {
    let failures: Vec<_> = (cases.split(['|', '\n']).map(str::trim))
        .map(|case| case.rsplit_once(" = ").expect(case))
        .filter(|&(text, expected)| answer(text) != expected)
        .map(|(text, expected)| format!("{text} = {}, not {expected}", answer(text)))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn check(language: Language, kind: ValueKind, cases: &str) {
    check_all(cases, |text| brief(resolve(language, kind, text, Some(time(NOW)))));
}

#[test]
fn numbers() {
    check(Zh, Number,
        "两千三百五 = 2350 | 两千零五 = 2005 | 十八 = 18 | 一万二 = 12000 | 7万8千 = 78000 | 三个 = 3
         一亿零三十万 = 100300000 | 两万亿 = 2000000000000 | 负三点一四 = -3.14 | 1.15万 = 11500
         二又四分之三 = 2.75 | 幺二零 = 120 | 兩 萬 = 20000 | ４２。 = 42 | 半打 = 6 | 零 = 0
         1万05 = 10005 | 1百05 = 105 | 0.5万 = 5000 | 负三个半 = -3.5
         一亿三万 = 100030000 | -五 = -5 | 三四 = - | 十几 = - | 三百两百 = - | 零分之一 = - | 七里香 = -
         3.5点5 = -");
    check(
        En,
        Number,
        "Twenty-Five = 25 | a hundred and six = 106 | nineteen hundred = 1900 | 12,500 = 12500
         two hundred five thousand and one = 205001 | minus two point five = -2.5 | 2½ = 2.5
         two and a half million = 2500000 | half a dozen = 6 | seven eighths = 0.875 | -.5 = -0.5
         one oh five = 105 | five five = - | twenty third = - | 10² = - | one over zero = -
         a thousand thousand = - | 99999999999999999999 = - | $5 = - | 1① = - | ½5 = - | −5 = -5",
    );
}

#[test]
fn ordinals() {
    check(Zh, Ordinal, "第十二首 = 12 | 第3个 = 3 | 最后一个 = -1 | 倒数第二 = -2 | 第一点五 = -");
    check(
        En,
        Ordinal,
        "the twenty-first = 21 | 103rd = 103 | one hundred and twelfth = 112 | fortieth = 40
         number four = 4 | the last one = -1 | second to last = -2 | firsts = -",
    );
}

#[test]
fn percentages() {
    check(
        Zh,
        Percent,
        "百分之三十 = 30 | 45％ = 45 | 三成五 = 35 | 七五折 = 75 | 一半 = 50 | 六十 = 60
         负三成五 = -35",
    );
    check(
        En,
        Percent,
        "forty per cent = 40 | 2.5% = 2.5 | half = 50 | half a percent = 0.5 | 70 = 70",
    );
}

#[test]
fn temperatures() {
    check(
        Zh,
        Temperature,
        "二十六度 = 26 | 三十六度五 = 36.5 | 零下五摄氏度 = -5 celsius | 华氏70度 = 70 fahrenheit
         18℃ = 18 celsius | 零度 = 0 | 二十六米 = -",
    );
    check(
        En,
        Temperature,
        "twenty one degrees = 21 | 68°F = 68 fahrenheit | five below zero = -5 | warm = -
         three fifty = 350 | four twenty five degrees = 425 | 3:75 = 375 | a degree = 1
         minus three degrees celsius = -3 celsius | twenty and a half degrees = 20.5",
    );
}

#[test]
fn durations() {
    check(
        Zh,
        Duration,
        "一个半小时 = 5400 | 半个钟头 = 1800 | 两分半 = 150 | 一刻钟 = 900 | 1小时零5分 = 3900
         一分二十 = 80 | 俩小时 = 7200 | 1.1小时 = 3960 | 三个月 = 7776000 | 一天半 = 129600
         三月 = - | 几分钟 = - | 五分钟两小时 = - | 十 = - | 负五分钟 = -",
    );
    check(
        En,
        Duration,
        "half an hour = 1800 | an hour and a half = 5400 | two and a half minutes = 150
         three quarters of an hour = 2700 | 1h30m = 5400 | an hour twenty = 4800 | one second = 1
         one hundred twenty seconds = 120 | thirty second = 30 | for 2 hours, 5 minutes = 7500
         a couple of days = 172800 | another ten minutes = 600 | a few minutes = - | hours = -
         2 and a 1/2 minutes = 150",
    );
}

#[test]
fn chinese_times() {
    check(
        Zh,
        Datetime,
        "七点一刻 = 01-06T19:15 minute? | 十点 = 01-06T22:00 hour? | 十点半 = 01-06T10:30 minute?
         早上七点 = 01-07T07:00 hour | 八点差五分 = 01-06T19:55 minute? | 07:30 = 01-07T07:30 minute
         今晚十二点 = 01-07 hour | 明晚两点 = 01-08T02:00 hour | 今晚凌晨一点 = 01-07T01:00 hour
         中午一点 = 01-06T13:00 hour | 上午十二点 = 01-06T12:00 hour | 明早7 = 01-07T07:00 hour
         明晚一点 = 01-08T01:00 hour | 明天三点 = 01-07T15:00 hour? | 明天下午 = 01-07T15:00 part_of_day
         過十分鐘 = 01-06T10:30:30 second | 一个半小时以后 = 01-06T11:50:30 second
         两天后的晚上八点 = 01-08T20:00 hour | 明天这个时候 = 01-07T10:20:30 second
         二十五点 = - | 七点六十分 = - | 早上十五点 = - | 晚一点 = -
         3.5点5 = - | 下周七点 = - | 的 = -
         下周10点 = - | 下周12:30 = - | 下周1 10点 = 01-11T10:00 hour? | 周58点 = 01-08T08:00 hour?",
    );
}

#[test]
fn chinese_dates() {
    check(Zh, Datetime,
        "大后天 = 01-09 day | 下周三 = 01-13 day | 这周一 = 01-04 day | 周一 = 01-11 day
         下下个礼拜天 = 01-24 day | 周末 = 01-09 day | 下周 = 01-11 week | 五号 = 02-05 day
         下个月15号 = 02-15 day | 月底 = 01-31 day | 二月二十九 = 2028-02-29 day | 三月 = 03-01 month
         二零三零年 = 2030-01-01 year | 九八年五月四日 = 1998-05-04 day | 三个月后 = 04-06 day
         下个月第一个周五 = 02-05 day | 春节前两天 = 02-04 day | 从今天起一个星期 = 01-13 day
         二月三十号 = - | 十三月 = - | 2027年2月29日 = - | 明天周一 = - | 今天明天 = - | 前两天 = -");
}

#[test]
fn the_chinese_calendar() {
    check(
        Zh,
        Datetime,
        "中秋节 = 09-15 day | 农历八月十五 = 09-15 day | 春节 = 02-06 day | 除夕 = 02-05 day
         今年腊八 = 01-15 day | 腊月廿三 = 01-30 day | 初一 = 01-08 day | 明年春节 = 2028-01-26 day
         2024年春节 = 2024-02-10 day | 2025年除夕 = 2025-01-28 day | 2020年中秋节 = 2020-10-01 day
         2023年端午节 = 2023-06-22 day | 2023年闰二月初一 = 2023-03-22 day
         2033年闰十一月初一 = 2033-12-22 day | 2024年清明 = 2024-04-04 day
         2023年冬至 = 2023-12-22 day | 2025年立春 = 2025-02-03 day
         2024年闰二月初一 = - | 2024年腊月三十 = 2025-01-28 day | 腊月三十晚上八点 = 02-05T20:00 hour
         2300年春节 = - | 荔枝节 = -",
    );
}

#[test]
fn english_times() {
    check(En, Datetime,
        "quarter past seven = 01-06T19:15 minute? | Six A. M. = 01-07T06:00 hour
         ten to one = 01-06T12:50 minute? | seven oh five pm = 01-06T19:05 minute | 12 am = 01-07 hour
         eight hundred am = 01-07T08:00 minute | noon = 01-06T12:00 hour | midnight = 01-07 hour
         tonight at 2 = 01-07T02:00 hour | 18:45:10 = 01-06T18:45:10 second
         ten to midnight = 01-06T23:50 minute | at nineteen thirty = 01-06T19:30 minute
         this evening = 01-06T18:00 part_of_day | in half an hour = 01-06T10:50:30 second
         ten minutes before 7:30 pm = 01-06T19:20 minute | wednesday 9am = 01-13T09:00 hour
         13 am = - | 7:75 = - | in five = -
         ten minutes = - | an hour before = - | after lunch = - | end of this sunday = 01-10T23:59:59 second");
}

#[test]
fn english_dates() {
    check(En, Datetime,
        "a week from tomorrow = 01-14 day | the day after tomorrow = 01-08 day | today's = 01-06 day
         friday = 01-08 day | next friday = 01-15 day | this monday = 01-11 day
         next weekday = 01-07 day | the previous workday = 01-05 day | next weekend = 01-16 day
         a week from monday = 01-18 day | in two weeks on monday = 01-18 day
         two saturdays from now = 01-16 day | the weekend after next = 01-23 day
         March 3rd, 2028 = 2028-03-03 day | march twenty seventeen = 2017-03-01 month
         the fifth = 02-05 day | friday the thirteenth = 08-13 day | 3/4/2028 = 2028-03-04 day
         last friday of the month = 01-29 day | first day of next month = 02-01 day
         easter = 03-28 day | thanksgiving 2024 = 2024-11-28 day | last christmas = 2026-12-25 day
         5 May 28 = 2028-05-05 day | february 30th = - | april 31 = - | monday march 3rd = - | next few days = -");
}

#[test]
fn in_the_small_hours_tonight_is_the_same_night() {
    let now = Some(time("2027-01-06T00:30:00"));
    let cases =
        "明早七点 = 01-06T07:00 hour | 明天早上六点半 = 01-06T06:30 minute | 明天下午三点 = 01-07T15:00 hour
         今晚两点 = 01-06T02:00 hour | 今晚十二点 = 01-07 hour | 十二点四十 = 01-06T00:40 minute?";
    check_all(cases, |text| brief(resolve(Zh, Datetime, text, now)));
}

#[test]
fn without_the_present_only_full_dates_resolve() {
    let cases = "2027-03-01T18:00 = 03-01T18:00 minute | tomorrow = - | march 1st = - | 6 pm = -";
    check_all(cases, |text| brief(resolve(En, Datetime, text, None)));
}

#[test]
fn long_input_is_refused() {
    let padded = |spaces| resolve(En, Number, &format!("{}5", " ".repeat(spaces)), None);
    assert_eq!((padded(1023), padded(1024)), (Some(Resolved::Number(5.0)), None));
}

/// Text made of the grammars' own words, which gets further than random characters do.
const WORDS: &str = "([零一二两九十百万亿兆点分之半刻年月日号周下上明天晚早后前初闰差每第负到从度档改]|农历|春节|小时|\
    [0-9]{1,12}|[-:/.,% ]|(one|twenty|hundred|trillion|third|and|a|half|past|to|pm|next|last|day|\
    week|years|ago|in|from|now|may|friday|of|at|point|easter|night|every|between|before|move|mondays|percent) ){0,8}";

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn any_text_gives_valid_json_or_nothing(first in WORDS, gap in "\\PC{0,4}", second in WORDS) {
        let sentence = format!("{first}{gap}{second}");
        for now in [time(NOW), LocalTime::MIN, LocalTime::MAX] {
            for (language, kind) in [Zh, En].into_iter().flat_map(|l| ValueKind::ALL.map(|k| (l, k))) {
                let spans = [0..first.len(), sentence.len() - second.len()..sentence.len()];
                let mut slots = spans.map(|span| TypedSlot::new(Some(kind), &sentence, span));
                resolve_together(language, &sentence, &mut slots, Some(now));
                for resolved in slots.iter().filter_map(|slot| slot.resolved) {
                    let json = serde_json::from_str::<serde_json::Value>(&resolved.to_string());
                    prop_assert!(json.is_ok(), "{resolved}");
                }
            }
        }
    }

    #[test]
    fn mentions_are_apart_and_any_slot_may_cut_them(
        text in (WORDS, "\\PC{0,3}", WORDS).prop_map(|(first, gap, second)| first + &gap + &second),
        cuts in prop::collection::vec((0..60_usize, 0..10_usize), 0..6),
    ) {
        for language in [Zh, En] {
            let mut end = 0;
            for mention in scan(language, &text) {
                prop_assert!(end <= mention.span.start && !text[mention.span.clone()].is_empty());
                end = mention.span.end;
            }
            let mut cuts: Vec<_> = cuts.iter().map(|&(at, kind)| (text.floor_char_boundary(at), kind)).collect();
            cuts.sort();
            let slot = |pair: &[(usize, usize)]| {
                TypedSlot::new(ValueKind::ALL.get(pair[0].1).copied(), &text, pair[0].0..pair[1].0)
            };
            let mut slots: Vec<_> = cuts.windows(2).map(slot).collect();
            for mention in resolve_together(language, &text, &mut slots, Some(time(NOW))).iter() {
                let mut said = slots.iter().filter_map(|slot| slot.span.clone()).filter(|span| !span.is_empty());
                prop_assert!(said.all(|span| span.end <= mention.span.start || mention.span.end <= span.start));
            }
        }
    }

    #[test]
    fn a_bare_time_comes_next(hour in 1..=12_u32, minute in 0..60_u32, at in 0..86_400_i64) {
        let now = time("2027-12-31T00:00:00") + TimeDelta::seconds(at);
        let resolved = resolve(Zh, Datetime, &format!("{hour}点{minute}分"), Some(now));
        let Some(Resolved::Datetime { at, .. }) = resolved else { panic!("unresolved") };
        prop_assert_eq!((at.hour() % 12, at.minute()), (hour % 12, minute));
        prop_assert!(now < at && at - now <= TimeDelta::hours(12));
    }
}
