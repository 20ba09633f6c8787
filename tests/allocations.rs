//! A parse allocates nothing, from a parser's first one on, whichever way it takes.

mod seeded;

use std::io::Write;

use proptest::prelude::*;
use tingdong::Language::{self, En, Zh};
use tingdong::catalog::{Catalog, Catalogs};
use tingdong::{Answer, Listed, Model, Options, ParseError, Parser, Reason};

fn parser(language: Language) -> Parser {
    Model::embedded(language).unwrap().parser()
}

fn with_clock() -> Options<'static> {
    Options { now: Some("2027-01-02T08:00:00".parse().unwrap()), ..Options::default() }
}

fn contacts(names: &[&str]) -> Catalogs {
    let catalogs = Catalogs::default();
    catalogs.set("person", Catalog::new(names).unwrap());
    catalogs
}

/// Parses, writes JSON and ranks the intents. `took_the_way` shows that the case tests what it should.
#[track_caller]
fn check(
    parser: &mut Parser,
    text: &str,
    options: &Options,
    took_the_way: impl Fn(Result<&Answer, ParseError>) -> bool,
) {
    let mut json = Vec::with_capacity(1 << 16);
    let mut took_it = false;
    let allocations = allocation_counter::measure(|| {
        let answer = parser.parse_with(text, options);
        match &answer {
            Ok(answer) => write!(json, "{}", answer.json()).unwrap(),
            Err(error) => write!(json, "{}", error.json(text)).unwrap(),
        }
        took_it = took_the_way(answer.as_ref().map_err(|error| *error));
        drop(answer);
        std::hint::black_box(parser.top_intents().count());
    });
    let json = String::from_utf8(json).unwrap();
    // The balance would be negative if anything were freed.
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0), "{json}");
    assert!(took_it, "{json}");
}

#[test]
fn the_counter_sees_allocations() {
    assert!(allocation_counter::measure(|| drop(parser(En))).count_total > 0);
}

#[test]
fn typed_values() {
    for (language, text) in [
        (Zh, "明天早上七点叫我起床"),
        (Zh, "定一个十分钟的计时器"),
        (En, "wake me up at seven am tomorrow"),
        (En, "set a timer for ten minutes"),
    ] {
        check(&mut parser(language), text, &with_clock(), |answer| {
            answer.is_ok_and(|it| it.slots.iter().any(|slot| slot.resolved.is_some()))
        });
    }
}

#[test]
fn several_commands() {
    for (language, text) in
        [(Zh, "关灯然后播放周杰伦的歌"), (En, "turn off the lights and then play some jazz")]
    {
        check(&mut parser(language), text, &with_clock(), |answer| {
            answer.is_ok_and(|it| it.commands().len() == 2)
        });
    }
}

#[test]
fn roles_guesses_and_missing_slots() {
    type Way = fn(&Answer) -> bool;
    let ways: [([&str; 2], Way); 6] = [
        (["定个闹钟", "set a timer"], |it| !it.missing.is_empty()),
        (["十分钟后讲个笑话", "tell me a joke in ten minutes"], |it| it.guess(0).is_some()),
        (["打开空调和台灯", "turn off the lights and the fan"], |it| {
            it.commands().len() == 2
        }),
        (["定个六点不对七点的闹钟", "set an alarm for seven no eight am"], |it| {
            it.slots.len() == 1
        }),
        (["把闹钟都删了，算了", "delete all my alarms, never mind"], |it| {
            it.intent == Err(Reason::Withdrawn)
        }),
        (["音量调到五百", "set the volume to five hundred"], |it| {
            it.intent == Err(Reason::BadValue)
        }),
    ];
    for (texts, way) in ways {
        for (language, text) in [Zh, En].into_iter().zip(texts) {
            check(&mut parser(language), text, &with_clock(), |answer| answer.is_ok_and(way));
        }
    }
}

#[test]
fn catalogs() {
    for (language, text, is_exact) in [
        (Zh, "发邮件给张晓明", true),
        (Zh, "发邮件给章小明", false),
        (En, "send an email to katherine johnson", true),
        (En, "send an email to katharine johnson", false),
    ] {
        let (mut parser, catalogs) = (parser(language), contacts(&["Ann"]));
        parser.set_catalogs(catalogs.clone()).unwrap();
        // It is the parse that takes up a new list.
        catalogs.set("person", Catalog::new(["张晓明", "Katherine Johnson"]).unwrap());
        check(&mut parser, text, &with_clock(), |answer| {
            let listed = answer.ok().and_then(|it| it.slot("person")?.listed.clone());
            matches!(listed, Some(Listed::Entry { exact, .. }) if exact == is_exact)
        });
    }
}

#[test]
fn options() {
    for (text, options, intent) in [
        (
            "seven am",
            Options { expect: Some(("alarm_set", "time")), ..with_clock() },
            Ok("alarm_set"),
        ),
        (
            "some jazz",
            Options { known_intent: Some("play_music"), ..with_clock() },
            Ok("play_music"),
        ),
        (
            "play some jazz",
            Options { allow: &["alarm_set"], ..with_clock() },
            Err(Reason::NotAllowed),
        ),
    ] {
        check(&mut parser(En), text, &options, |answer| answer.is_ok_and(|it| it.intent == intent));
    }
}

#[test]
fn the_limits() {
    for (text, is_refused) in [("a ".repeat(256), false), ("a ".repeat(257), true)] {
        check(&mut parser(En), &text, &with_clock(), |answer| answer.is_err() == is_refused);
    }
}

#[test]
fn every_sentence_of_ours() {
    for (language, rows) in [
        (Zh, include_str!("../models/sentences/zh.jsonl")),
        (En, include_str!("../models/sentences/en.jsonl")),
    ] {
        let mut parser = parser(language);
        for row in rows.lines() {
            let row: serde_json::Value = serde_json::from_str(row).unwrap();
            check(&mut parser, row["text"].as_str().unwrap(), &with_clock(), |it| it.is_ok());
        }
    }
}

#[test]
fn any_text() {
    let texts = "(.|play |and |don't |ann |at 7:30 |明天|然后|不要|开灯|张晓明){0,40}";
    for language in [Zh, En] {
        let parser = std::cell::RefCell::new(parser(language));
        parser.borrow_mut().set_catalogs(contacts(&["Ann", "张晓明"])).unwrap();
        proptest!(seeded::cases(64), |(text in texts)| {
            check(&mut parser.borrow_mut(), &text, &with_clock(), |_| true);
        });
    }
}
