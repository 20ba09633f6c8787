//! Typed values through the public API. A case is `text = value`; `-` is no value.

mod seeded;

use chrono::{TimeDelta, Timelike};
use proptest::prelude::*;
use tingdong::Language::{self, En, Zh};
use tingdong::ValueKind::{self, Datetime, Duration, Number, Ordinal, Percent, Temperature};
use tingdong::values::{LocalTime, Resolved, TypedSlot, resolve, resolve_together};

/// A Wednesday.
const NOW: &str = "2027-01-06T10:20:30";

fn time(text: &str) -> LocalTime {
    text.parse().unwrap()
}

/// The JSON's value, without a datetime's trailing zeros or this year, then its unit or grain.
fn brief(resolved: Option<Resolved>) -> String {
    let Some(resolved) = resolved else { return "-".into() };
    let json: serde_json::Value = serde_json::from_str(&resolved.to_string()).unwrap();
    let value = json["value"].as_str().map_or(json["value"].to_string(), String::from);
    let value = value.trim_start_matches("2027-").trim_end_matches("T00:00:00");
    let value = value.strip_suffix(":00").unwrap_or(value);
    let note = json["unit"].as_str().or(json["grain"].as_str());
    note.map_or(value.into(), |note| format!("{value} {note}"))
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

/// Datetime slots stand in brackets.
fn check_sentences(language: Language, cases: &str) {
    check_all(cases, |marked| {
        let sentence = marked.replace(['[', ']'], "");
        let (mut slots, mut at) = (Vec::new(), 0);
        for (index, piece) in marked.split(['[', ']']).enumerate() {
            if index % 2 == 1 {
                let text = &sentence[at..at + piece.len()];
                slots.push(TypedSlot { kind: Datetime, text, resolved: None });
            }
            at += piece.len();
        }
        resolve_together(language, &sentence, &mut slots, Some(time(NOW)));
        slots.iter().map(|slot| brief(slot.resolved)).collect::<Vec<_>>().join(", ")
    });
}

#[test]
fn numbers() {
    check(Zh, Number,
        "两千三百五 = 2350 | 两千零五 = 2005 | 十八 = 18 | 一万二 = 12000 | 7万8千 = 78000 | 三个 = 3
         一亿零三十万 = 100300000 | 两万亿 = 2000000000000 | 负三点一四 = -3.14 | 1.15万 = 11500
         二又四分之三 = 2.75 | 幺二零 = 120 | 兩 萬 = 20000 | ４２。 = 42 | 半打 = 6 | 零 = 0
         1万05 = 10005 | 1百05 = 105 | 0.5万 = 5000 | 负三个半 = -3.5
         一亿三万 = 100030000 | -五 = -5 | 三四 = - | 十几 = - | 三百两百 = - | 零分之一 = - | 七里香 = -");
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
         a couple of days = 172800 | another ten minutes = 600 | a few minutes = - | hours = -",
    );
}

#[test]
fn chinese_times() {
    check(
        Zh,
        Datetime,
        "七点一刻 = 01-06T19:15 minute | 十点 = 01-06T22:00 hour | 十点半 = 01-06T10:30 minute
         早上七点 = 01-07T07:00 hour | 八点差五分 = 01-06T19:55 minute | 07:30 = 01-07T07:30 minute
         今晚十二点 = 01-07 hour | 明晚两点 = 01-08T02:00 hour | 今晚凌晨一点 = 01-07T01:00 hour
         中午一点 = 01-06T13:00 hour | 上午十二点 = 01-06T12:00 hour | 明早7 = 01-07T07:00 hour
         明晚一点 = 01-08T01:00 hour | 明天三点 = 01-07T15:00 hour | 明天下午 = 01-07T15:00 part_of_day
         過十分鐘 = 01-06T10:30:30 second | 一个半小时以后 = 01-06T11:50:30 second
         两天后的晚上八点 = 01-08T20:00 hour | 明天这个时候 = 01-07T10:20:30 second
         二十五点 = - | 七点六十分 = - | 早上十五点 = - | 七点前 = - | 七点五分前 = - | 晚一点 = -
         七点到八点 = - | 每天七点 = - | 下周七点 = - | 的 = -
         下周10点 = - | 下周12:30 = - | 下周1 10点 = 01-11T10:00 hour | 周58点 = 01-08T08:00 hour",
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
         2024年闰二月初一 = - | 2024年腊月三十 = - | 2300年春节 = - | 荔枝节 = -",
    );
}

#[test]
fn english_times() {
    check(En, Datetime,
        "quarter past seven = 01-06T19:15 minute | Six A. M. = 01-07T06:00 hour
         ten to one = 01-06T12:50 minute | seven oh five pm = 01-06T19:05 minute | 12 am = 01-07 hour
         eight hundred am = 01-07T08:00 minute | noon = 01-06T12:00 hour | midnight = 01-07 hour
         tonight at 2 = 01-07T02:00 hour | 18:45:10 = 01-06T18:45:10 second
         ten to midnight = 01-06T23:50 minute | at nineteen thirty = 01-06T19:30 minute
         this evening = 01-06T18:00 part_of_day | in half an hour = 01-06T10:50:30 second
         ten minutes before 7:30 pm = 01-06T19:20 minute | wednesday 9am = 01-13T09:00 hour
         7 - 10 pm = - | 13 am = - | 7:75 = - | nine to eleven = - | before seven = - | in five = -
         ten minutes = - | an hour before = - | after lunch = - | every day at six = -");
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
        "今晚两点 = 01-06T02:00 hour | 今晚十二点 = 01-07 hour | 十二点四十 = 01-06T00:40 minute";
    check_all(cases, |text| brief(resolve(Zh, Datetime, text, now)));
}

#[test]
fn without_the_present_only_full_dates_resolve() {
    let cases = "2027-03-01T18:00 = 03-01T18:00 minute | tomorrow = - | march 1st = - | 6 pm = -";
    check_all(cases, |text| brief(resolve(En, Datetime, text, None)));
}

#[test]
fn chinese_slots_complete_each_other() {
    check_sentences(
        Zh,
        "[明天][早上][七点]叫我 = 01-07 day, 01-07T08:00 part_of_day, 01-07T07:00 hour
         明晚提醒我[八点]吃药 = 01-07T20:00 hour
         [周三][早上七点]叫我 = 01-13 day, 01-13T07:00 hour
         [下周][周五][九点] = 01-11 week, 01-15 day, 01-15T09:00 hour
         [明天][七点][后天][八点] = 01-07 day, 01-07T07:00 hour, 01-08 day, 01-08T08:00 hour
         把[七点]的闹钟改到[明天][八点] = 01-06T19:00 hour, 01-07 day, 01-07T08:00 hour
         [明天][上午九点]到[五点] = 01-07 day, 01-07T09:00 hour, 01-07T17:00 hour
         [每天][早上七点]叫我 = -, 01-07T07:00 hour
         [二月三十号][七点]叫我 = -, -
         早上好[七点]播放明天会更好 = 01-06T19:00 hour
         [十分钟]后叫我 = 01-06T10:30:30 second
         倒计时[十分钟] = 600",
    );
}

#[test]
fn english_slots_complete_each_other() {
    check_sentences(En,
        "at [seven] [tomorrow] [evening] = 01-07T19:00 hour, 01-07 day, 01-07T18:00 part_of_day
         wake me at [seven] in the morning = 01-07T07:00 hour
         wake me at [seven] am = 01-07T07:00 hour
         I am up at [seven] = 01-06T19:00 hour
         good morning, remind me at [seven] = 01-06T19:00 hour
         set [six] as my alarm for friday = 01-08T06:00 hour
         at [seven] play yesterday = 01-06T19:00 hour
         [six] [tomorrow] and [eight] on [friday] = 01-07T06:00 hour, 01-07 day, 01-08T08:00 hour, 01-08 day
         from [eleven] to [one pm] [friday] = 01-08T11:00 hour, 01-08T13:00 hour, 01-08 day
         [every monday] at [six am] = -, 01-11T06:00 hour
         on [my birthday] at [seven] = -, -
         remind me in [ten minutes] = 01-06T10:30:30 second");
}

#[test]
fn long_input_is_refused() {
    let padded = |spaces| resolve(En, Number, &format!("{}5", " ".repeat(spaces)), None);
    assert_eq!((padded(1023), padded(1024)), (Some(Resolved::Number(5.0)), None));
}

/// Text made of the grammars' own words, which gets further than random characters do.
const WORDS: &str = "([零一二两九十百万亿兆点分之半刻年月日号周下上明天晚早后前初闰差每第负]|农历|春节|小时|\
    [0-9]{1,12}|[-:/.,% ]|(one|twenty|hundred|trillion|third|and|a|half|past|to|pm|next|last|day|\
    week|years|ago|in|from|now|may|friday|of|at|point|easter|night) ){0,8}";

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn any_text_gives_valid_json_or_nothing(first in WORDS, gap in "\\PC{0,4}", second in WORDS) {
        let sentence = format!("{first}{gap}{second}");
        for now in [time(NOW), LocalTime::MIN, LocalTime::MAX] {
            for (language, kind) in [Zh, En].into_iter().flat_map(|l| ValueKind::ALL.map(|k| (l, k))) {
                let mut slots = [&first, &second].map(|text| TypedSlot { kind, text, resolved: None });
                resolve_together(language, &sentence, &mut slots, Some(now));
                for resolved in slots.iter().filter_map(|slot| slot.resolved) {
                    let json = serde_json::from_str::<serde_json::Value>(&resolved.to_string());
                    prop_assert!(json.is_ok(), "{resolved}");
                }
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
