//! The Rust interface on the shipped models. The sentences are plain ones, so that any sound
//! retraining answers them alike.

mod seeded;

use std::cell::RefCell;

use proptest::prelude::*;
use serde_json::Value;
use tingdong::Language::{self, En, Zh};
use tingdong::text::{MAX_BYTES, MAX_TOKENS, TextError, Words, language_of};
use tingdong::{Answer, FormatError, MAX_SLOTS, Model, ModelError, Options, ParseError, Parser};
use tingdong_bundle::{FORMAT_VERSION, Part, Vocabulary};

const JAZZ: &str = "play some jazz in the kitchen";

fn model(language: Language) -> Model {
    Model::embedded(language).unwrap()
}

fn our_sentences(language: Language) -> Vec<String> {
    let rows = match language {
        Zh => include_str!("../models/sentences/zh.jsonl"),
        En => include_str!("../models/sentences/en.jsonl"),
    };
    let text = |row| serde_json::from_str::<Value>(row).unwrap()["text"].as_str().map(String::from);
    rows.lines().map(|row| text(row).unwrap()).collect()
}

/// Each command's intent or reason, then `slot=words` with the words cut from the text by offset.
fn summary(answer: &Answer) -> String {
    let commands = answer.commands().iter().map(|command| {
        let slots = command.slots.iter().map(|slot| {
            let said = slot.span.clone().map_or(slot.value, |span| &answer.text[span]);
            format!(" {}={said}", slot.name)
        });
        command.intent.unwrap_or_else(|reason| reason.name()).to_owned() + &String::from_iter(slots)
    });
    Vec::from_iter(commands).join("; ")
}

#[track_caller]
fn check(text: &str, options: Options, expected: Result<&str, ParseError>) {
    let mut parser = model(language_of(text)).parser();
    let found = parser.parse_with(text, &options).map(|answer| summary(&answer));
    assert_eq!(found, expected.map(String::from), "{text}");
}

#[test]
fn offsets_point_into_the_text_as_it_was_given() {
    for (text, expected) in [
        (JAZZ, "play_music music_genre=jazz house_place=kitchen"),
        ("Play some JAZZ in the Kitchen.", "play_music music_genre=JAZZ house_place=Kitchen"),
        ("  play some “jazz”  in the kitchen!", "play_music music_genre=jazz house_place=kitchen"),
        (
            "ｐｌａｙ some ｊａｚｚ in the kitchen",
            "play_music music_genre=ｊａｚｚ house_place=kitchen",
        ),
        ("播放周杰伦的歌", "play_music artist_name=周杰伦"),
        ("播放「周杰倫」的歌。", "play_music artist_name=周杰倫"),
        ("播 放 周 杰 伦 的 歌", "play_music artist_name=周 杰 伦"),
    ] {
        check(text, Options::default(), Ok(expected));
    }
}

#[test]
fn an_alarm_resolves_against_the_callers_clock() {
    let options = Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() };
    for text in ["明天早上七点叫我起床", "wake me up at seven am tomorrow"] {
        let mut parser = model(language_of(text)).parser();
        let answer = parser.parse_with(text, &options).unwrap();
        assert_eq!(answer.intent, Ok("alarm_set"));
        let time = answer.slot("time").and_then(|slot| slot.resolved.as_ref()).unwrap().to_string();
        assert!(time.contains("2027-01-03T07:00:00"), "{text}: {time}");
    }
}

#[test]
fn empty_and_meaningless_text_gets_no_intent() {
    for text in ["", " \t\n", "?!…", "。。。", "🙂", "\0"] {
        check(text, Options::default(), Ok("empty"));
    }
    for text in ["qzx vkj wqpf", "the of a the of", "the book is on the table", "桌子上有一本书"]
    {
        let mut parser = model(language_of(text)).parser();
        let answer = parser.parse(text).unwrap();
        assert!(answer.intent.is_err() && answer.slots.is_empty(), "{}", answer.json());
    }
}

#[test]
fn each_limit_has_its_own_error() {
    let commands = ["turn off the lights", "play some jazz", "set an alarm for seven am"];
    let commands = |count| Vec::from_iter(commands.into_iter().cycle().take(count));
    let mut parser = model(En).parser();
    for (inside, outside, error) in [
        (" ".repeat(MAX_BYTES), " ".repeat(MAX_BYTES + 1), TextError::TooLong.into()),
        ("a ".repeat(MAX_TOKENS), "a ".repeat(MAX_TOKENS + 1), TextError::TooManyTokens.into()),
        ("qzxj ".repeat(20), "qzxj ".repeat(200), TextError::TooManyTokens.into()),
        (
            commands(4).join(" and then "),
            commands(5).join(" and then "),
            ParseError::TooManyCommands,
        ),
    ] {
        assert_eq!(parser.parse(&outside).err(), Some(error), "{outside}");
        assert_eq!(parser.parse(&inside).err(), None, "{inside}");
    }
    let alarms = format!("wake me {}", "tomorrow at seven am ".repeat(MAX_SLOTS * 2));
    let known = Options { known_intent: Some("alarm_set"), ..Options::default() };
    assert_eq!(parser.parse_with(&alarms, &known).err(), Some(ParseError::TooManySlots));
    let invalid = parser.parse_bytes(b"play \xff", &Options::default());
    assert_eq!(invalid.err(), Some(ParseError::InvalidUtf8));
}

#[test]
fn any_text_gives_one_line_of_json_that_holds_it() {
    for language in [Zh, En] {
        let parser = RefCell::new(model(language).parser());
        let texts =
            r#"((?s:.)|["\\\x00-\x1f\u{2028}]|play |jazz |and |at 7 |播放|七点|然后){0,300}"#;
        proptest!(seeded::cases(128), |(text in texts)| {
            let line = match parser.borrow_mut().parse(&text) {
                Ok(answer) => {
                    let slots = answer.commands().iter().flat_map(|command| &command.slots);
                    let mut spans = slots.filter_map(|slot| slot.span.clone());
                    prop_assert!(spans.all(|span| text.get(span).is_some_and(|it| !it.is_empty())));
                    answer.json().to_string()
                }
                Err(error) => error.json(&text).to_string(),
            };
            prop_assert!(!line.contains(['\n', '\r', '\u{2028}']), "{line}");
            let json: Value = serde_json::from_str(&line)?;
            prop_assert_eq!(&json["text"], &text);
            prop_assert_eq!(json["intent"].is_null(), json["reason"].is_string());
            prop_assert!(json["confidence"].as_f64().is_some_and(|it| (0.0..=1.0).contains(&it)));
        });
    }
}

#[test]
fn the_caller_narrows_the_intents() {
    let (none, jazz) = (Options::default(), Ok("play_music music_genre=jazz house_place=kitchen"));
    check(JAZZ, Options { allow: &["alarm_set", "play_music"], ..none }, jazz);
    check(JAZZ, Options { allow: &["play_radio"], ..none }, Ok("not_allowed"));
    check(JAZZ, Options { deny: &["play_radio"], ..none }, jazz);
    check(JAZZ, Options { deny: &["play_music"], ..none }, Ok("not_allowed"));
    check(JAZZ, Options { known_intent: Some("play_music"), ..none }, jazz);
    check(JAZZ, Options { known_intent: Some("phone_hangup"), ..none }, Ok("phone_hangup"));
    check(JAZZ, Options { allow: &["fly"], ..none }, Err(ParseError::UnknownIntent));
    check(JAZZ, Options { deny: &["fly"], ..none }, Err(ParseError::UnknownIntent));
    check(JAZZ, Options { known_intent: Some("fly"), ..none }, Err(ParseError::UnknownIntent));
}

#[test]
fn sensitivity_moves_the_line_for_all_intents_or_for_one() {
    let text = "polish my shoes";
    let intent = |parser: &mut Parser| parser.parse(text).unwrap().intent.ok().map(String::from);
    let mut parser = model(En).parser();
    assert_eq!(intent(&mut parser), None);
    let ranked = Vec::from_iter(parser.top_intents().map(|(name, _)| name.to_owned()));
    for (scope, sensitivity, is_accepted) in [
        (Some(1), 1.0, false),
        (Some(0), 1.0, true),
        (None, 0.5, false),
        (None, 1.0, true),
        (Some(0), 0.0, false),
    ] {
        parser.set_sensitivity(scope.map(|rank: usize| &*ranked[rank]), sensitivity).unwrap();
        assert_eq!(intent(&mut parser).as_ref(), is_accepted.then_some(&ranked[0]), "{scope:?}");
    }
    for bad in [-0.1, 1.1, f32::NAN] {
        assert_eq!(parser.set_sensitivity(None, bad), Err(ParseError::BadSensitivity));
    }
    assert_eq!(parser.set_sensitivity(Some("fly"), 0.5), Err(ParseError::UnknownIntent));
}

#[test]
fn top_intents_fall_from_the_answer_and_belong_to_the_last_sentence() {
    let mut parser = model(En).parser();
    parser.parse(JAZZ).unwrap();
    let top = Vec::from_iter(parser.top_intents());
    assert!(top[0].0 == "play_music" && top[0].1 > 0.5, "{top:?}");
    assert!(top.len() > 1 && top.is_sorted_by(|a, b| a.1 >= b.1));
    assert!(top.iter().map(|(_, probability)| probability).sum::<f32>() <= 1.0001);
    parser.parse("").unwrap();
    assert_eq!(parser.top_intents().count(), 0);
}

#[test]
fn a_bad_file_says_what_is_wrong_with_it() {
    let good = model(En).bytes().to_vec();
    let changed = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    let (middle, newer) = (good.len() / 2, FORMAT_VERSION + 1);
    let file = tempfile::NamedTempFile::new().unwrap();
    for (bytes, expected) in [
        (Vec::new(), FormatError::Foreign),
        (b"{\"intent\": \"play_music\"}".to_vec(), FormatError::Foreign),
        (changed(8, newer as u8), FormatError::Newer { found: newer, supported: FORMAT_VERSION }),
        (changed(middle, !good[middle]), FormatError::Damaged("its checksum does not match")),
        (good[..middle].to_vec(), FormatError::Damaged("it is cut short")),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let opened = Model::open(&file);
        assert!(matches!(&opened, Err(ModelError::Format(it)) if *it == expected), "{opened:?}");
    }
    std::fs::write(&file, &good).unwrap();
    assert_eq!(Model::open(&file).unwrap().content_hash(), model(En).content_hash());
    assert!(matches!(Model::open(file.path().with_extension("absent")), Err(ModelError::Io(_))));
}

fn answers(mut parser: Parser, sentences: &[String], show: fn(&Answer) -> String) -> Vec<String> {
    sentences.iter().map(|text| show(&parser.parse(text).unwrap())).collect()
}

#[cfg(feature = "onnx")]
#[test]
fn the_executors_agree() {
    for language in [Zh, En] {
        let source = tingdong::Source::embedded(language).unwrap();
        let models = [model(language), Model::new(source, tingdong::Executor::Onnx).unwrap()];
        assert_ne!(models[0].executor_name(), models[1].executor_name());
        let sentences = our_sentences(language);
        let [tuned, tract] = models.map(|model| answers(model.parser(), &sentences, summary));
        let differing = Vec::from_iter(tuned.iter().zip(&tract).filter(|(a, b)| a != b));
        assert!(differing.len() * 200 <= sentences.len(), "over 0.5% differ: {differing:?}");
    }
}

#[test]
fn threads_share_a_model_and_earlier_parses_leave_no_trace() {
    let (model, sentences) = (model(Zh), our_sentences(Zh));
    let json = |answer: &Answer| answer.json().to_string();
    let expected = answers(model.parser(), &sentences, json);
    std::thread::scope(|scope| {
        for start in [1, 100, 200, 300] {
            let (model, sentences, expected) = (&model, &sentences[start..], &expected[start..]);
            scope.spawn(move || assert_eq!(answers(model.parser(), sentences, json), expected));
        }
    });
}

#[test]
fn words_split_as_the_tokenizers_crate_splits_them() {
    for language in [Zh, En] {
        let file =
            format!("{}/models/{}/tokenizer.json", env!("CARGO_MANIFEST_DIR"), language.code());
        let reference = tokenizers::from_bytes(std::fs::read(file).unwrap()).unwrap();
        let model = model(language);
        let section = model.bundle().section(model.bytes(), Part::Vocabulary(0));
        let vocabulary = section.and_then(Vocabulary::new).unwrap();
        let check = |text: &str| {
            let (mut words, mut ids) = (Words::default(), [0; MAX_TOKENS]);
            words.read(text).unwrap();
            for word in words.iter() {
                let (options, mut expected) =
                    (tokenizers::EncodeOptions::no_specials(), Vec::new());
                reference.encode_into(word, &options, &mut expected).unwrap();
                let count = vocabulary.split(word, &mut ids).unwrap();
                assert_eq!(
                    ids[..count],
                    Vec::from_iter(expected.iter().map(|it| it.id())),
                    "{word}"
                );
            }
        };
        our_sentences(language).iter().chain(&vocabulary.pieces()).for_each(|text| check(text));
        proptest!(seeded::cases(128), |(text in "[a-z]{1,24} [a-z]{98,102} [0-9]{1,9} \\PC{0,12}")| check(&text));
    }
}
