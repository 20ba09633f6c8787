use std::collections::HashSet;

use fastrand::Rng;
use tingdong::Language::{self, En, Zh};
use tingdong::ValueKind::{
    self, Amount, Datetime, Duration, Interval, Number, Ordinal, Percent, Recurrence, Temperature,
};
use tingdong::values::{Grain, Resolved};

use super::{infer_kind, vary};
use crate::lang;
use crate::lang::phrases::read;

#[test]
fn kinds_are_inferred_only_without_doubt() {
    let cases = [
        (En, "two|15|twenty five", Some(Number)),
        (En, "first|3rd|last", Some(Ordinal)),
        (En, "ten percent|50|30%", Some(Percent)),
        (En, "ten minutes|half an hour", Some(Duration)),
        (En, "six am|noon|in ten minutes|an hour|nine|after lunch", Some(Datetime)),
        (En, "1999|2005|the sixties|eighties", None),
        (En, "yesterday|seven|blue moon|paper planes", None),
        (En, "yesterday", None),
        (Zh, "二十六度|18度|二十", Some(Temperature)),
        (Zh, "百分之三十|百分之八十", Some(Percent)),
        (Zh, "七点半|十分钟后|下午三点|两小时", Some(Datetime)),
        (Zh, "每天|工作日|每周三|每月五号", Some(Recurrence)),
        (En, "every day|weekdays|tomorrow|friday", Some(Datetime)),
        (En, "before friday|from nine to five|the next three days", Some(Interval)),
        (Zh, "三档|百分之三十|最大|两度|二十", Some(Amount)),
        (Zh, "二十六度|制冷|三档|十分钟", None),
    ];
    for (language, values, kind) in cases {
        assert_eq!(infer_kind(language, &values.split('|').collect::<Vec<_>>()), kind, "{values}");
    }
    assert_eq!(infer_kind(En, &[]), None);
}

fn varied(language: Language, kind: ValueKind, like: &str) -> Vec<String> {
    let mut rng = Rng::with_seed(7);
    (0..1500).map(|_| vary(language, kind, like, &mut rng).expect(like)).collect()
}

/// A clock time, a part of the day, or the grain of a date.
fn shape(resolved: Resolved) -> Option<Grain> {
    let Resolved::Datetime { grain, .. } = resolved else { return None };
    Some(grain.max(Grain::Hour))
}

#[test]
fn generated_values_resolve_and_keep_their_frame() {
    // The example, then what every new value starts and ends with.
    let cases = [
        (En, Number, "about twelve", "about ", ""),
        (En, Ordinal, "third", "", ""),
        (En, Percent, "ten percent", "", " percent"),
        (En, Temperature, "to 68 degrees fahrenheit", "to ", " degrees fahrenheit"),
        (En, Temperature, "five below zero", "", " below zero"),
        (En, Duration, "for ten minutes", "for ", ""),
        (En, Datetime, "at seven p. m.", "at ", ""),
        (En, Datetime, "tomorrow at 6:30", "", ""),
        (En, Datetime, "in five minutes", "in ", ""),
        (En, Datetime, "two days from now", "", " from now"),
        (En, Datetime, "on friday", "on ", ""),
        (En, Datetime, "this evening", "", ""),
        (En, Datetime, "next month", "", ""),
        (Zh, Number, "三档", "", "档"),
        (Zh, Ordinal, "第三首", "第", "首"),
        (Zh, Percent, "百分之三十", "百分之", ""),
        (Zh, Percent, "三成", "", ""),
        (Zh, Temperature, "二十六度", "", "度"),
        (Zh, Duration, "一个半小时", "", ""),
        (Zh, Datetime, "明天早上七点", "", ""),
        (Zh, Datetime, "在七点左右", "在", "左右"),
        (Zh, Datetime, "十分钟后", "", "后"),
        (Zh, Datetime, "明天的", "", "的"),
        (Zh, Datetime, "下周", "", ""),
        (Zh, Recurrence, "每天的", "", "的"),
        (Zh, Recurrence, "每月五号", "", ""),
        (Zh, Datetime, "每天早上七点", "", ""),
        (Zh, Interval, "两点到四点", "", "点"),
        (Zh, Datetime, "周五之前", "", "之前"),
        (Zh, Amount, "三档", "", "档"),
        (Zh, Amount, "两度", "", "度"),
        (Zh, Amount, "百分之三十", "百分之", ""),
        (En, Recurrence, "on weekdays", "on ", ""),
        (En, Recurrence, "every two hours", "", ""),
        (En, Interval, "the next three days", "", ""),
        (En, Datetime, "after five pm", "after ", ""),
        (En, Amount, "by two notches", "by ", " notches"),
        (En, Amount, "level 3", "level ", ""),
    ];
    for (language, kind, like, start, end) in cases {
        let example = read(language, kind, like).unwrap();
        let values = varied(language, kind, like);
        for value in &values {
            let resolved = read(language, kind, value).expect(value);
            assert_eq!(resolved.kind(), example.kind(), "{like} became {value}");
            assert_eq!(shape(resolved), shape(example), "{like} became {value}");
            assert!(value.starts_with(start) && value.ends_with(end), "{like} became {value}");
        }
        assert!(values.iter().collect::<HashSet<_>>().len() > 10, "{like}");
    }
}

#[test]
fn one_example_covers_every_percentage_in_digits_and_words() {
    for (language, like) in [(En, "ten percent"), (Zh, "百分之三十")] {
        let values = varied(language, Percent, like);
        let read: Vec<_> = values.iter().map(|value| read(language, Percent, value)).collect();
        assert!((0..=100).all(|n| read.contains(&Some(Resolved::Percent(n.into())))));
        let in_digits = values.iter().filter(|value| value.contains(|c: char| c.is_ascii_digit()));
        assert!((300..700).contains(&in_digits.count()));
    }
}

#[test]
fn every_spelled_number_reads_back() {
    for (language, phrases) in [En, Zh].map(|it| (it, lang::of(it).phrases())) {
        for n in 1..10_000 {
            let words = (phrases.number)(n, None, false, "");
            assert_eq!(read(language, Number, &words), Some(Resolved::Number(n.into())), "{words}");
            let words = (phrases.ordinal)(n, n % 2 == 0);
            assert_eq!(
                read(language, Ordinal, &words),
                Some(Resolved::Ordinal(n.into())),
                "{words}"
            );
        }
    }
}

#[test]
fn a_value_that_is_not_understood_is_not_varied() {
    for like in ["after lunch", "now", ""] {
        assert_eq!(vary(En, Datetime, like, &mut Rng::with_seed(1)), None, "{like}");
    }
}
