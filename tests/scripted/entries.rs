//! Catalog entries that know what they are.

use tingdong::catalog::{Catalog, Catalogs, Entry};
use tingdong::{Listed, ParseError};

use super::{PLAY, Script, Stage, WAKE};

fn entry<'a>(name: &'a str, id: &'a str) -> Entry<'a> {
    Entry { id: Some(id), ..Entry::named(name) }
}

/// Lines that a script lacks are answered as those with a catalog's hints.
fn hinted(script: Script) -> Stage {
    let plain = script.iter().map(|&(input, intents, tags)| {
        (&*input.replace("/1", "").replace("/3", "").leak(), intents, tags)
    });
    Stage::new(Vec::from_iter(script.iter().copied().chain(plain)).leak())
}

fn staged(script: Script, entries: &[Entry]) -> Stage {
    hinted(script).with_catalog("name", Catalog::from_entries(entries.to_vec()).unwrap())
}

/// The intent or the reason for none, then the first name's id, candidates or words.
fn chosen(stage: &mut Stage, text: &str) -> String {
    let answer = stage.parser.parse(text).unwrap();
    let intent = answer.intent.unwrap_or_else(|reason| reason.name());
    match answer.slot("name").map(|slot| (slot.id, &slot.listed, slot.value)) {
        None => intent.to_owned(),
        Some((Some(id), ..)) => format!("{intent} #{id}"),
        Some((_, Some(Listed::Ambiguous { candidates }), _)) => format!("{intent} {candidates:?}"),
        Some((.., value)) => format!("{intent} {value}"),
    }
}

const PLACED: Script = &[
    ("play [UNK]/1", PLAY, "O B-name"),
    ("play [UNK]/1 at seven", PLAY, "O B-name O B-time"),
    ("play [UNK]/1 at [UNK]", PLAY, "O B-name O B-time"),
    ("play [UNK]/1 at jazz/6", PLAY, "O B-name O B-mode"),
];

#[test]
fn another_value_tells_namesakes_apart_and_rules_out_the_wrong_one() {
    let entries = [
        Entry { with: &[("time", "Seven")], ..entry("Bebop", "a") },
        Entry {
            with: &[("time", "noon"), ("time", "dusk"), ("mode", "JAZZ")],
            ..entry("Bebop", "b")
        },
    ];
    let mut stage = staged(PLACED, &entries);
    for (text, expected) in [
        ("play bebop", "play [0, 1]"),
        ("play bebop at seven", "play #a"),
        ("play bebop at dusk", "play #b"),
        ("play bebop at jazz", "play #b"),
        ("play bebop at dawn", "play bebop"),
    ] {
        assert_eq!(chosen(&mut stage, text), expected, "{text}");
    }
    let json = stage.parser.parse("play bebop at dusk").unwrap().json().to_string();
    assert!(json.contains(r#""catalog":{"index":1,"exact":true,"id":"b"}"#), "{json}");

    let only = Catalog::from_entries(entries).unwrap().exclusive();
    let mut stage = hinted(PLACED).with_catalog("name", only);
    assert_eq!(chosen(&mut stage, "play bebop at dawn"), "unlisted");
}

#[test]
fn the_right_one_is_found_among_hundreds_of_namesakes() {
    let mut entries = vec![Entry { with: &[("time", "noon")], ..entry("Bebop", "other") }; 500];
    entries.push(Entry { with: &[("time", "seven")], ..entry("Bebop", "last") });
    assert_eq!(chosen(&mut staged(PLACED, &entries), "play bebop at seven"), "play #last");
}

#[test]
fn the_intent_tells_namesakes_apart() {
    let entries = [
        Entry { intents: &["wake"], ..entry("Bebop", "alarm") },
        Entry { intents: &["play"], ..entry("Bebop", "song") },
    ];
    let mut stage = staged(PLACED, &entries);
    assert_eq!(chosen(&mut stage, "play bebop"), "play #song");
    stage.options.known_intent = Some("wake");
    assert_eq!(
        stage.parser.parse_with("play bebop", &stage.options).unwrap().slots[0].id,
        Some("alarm")
    );
}

#[test]
fn an_entry_chooses_a_likely_intent_and_bends_no_other() {
    let entries = [Entry { intents: &["wake"], ..entry("Bebop", "a") }];
    let cases: [(Script, _); 5] = [
        (&[("play [UNK]/1", WAKE, "O B-name")], "wake #a"),
        (&[("play [UNK]/1", [0.7, 0.3, 0.0], "O B-name")], "wake #a"),
        (&[("play [UNK]/1", [0.47, 0.48, 0.05], "O B-name")], "wake #a"),
        (&[("play [UNK]/1", [0.98, 0.02, 0.0], "O B-name")], "not_allowed"),
        (&[("play [UNK]/1", [0.7, 0.15, 0.15], "O B-name")], "not_allowed"),
    ];
    for (script, expected) in cases {
        assert_eq!(chosen(&mut staged(script, &entries), "play bebop"), expected, "{script:?}");
    }
}

#[test]
fn a_reply_or_a_given_intent_is_refused_too() {
    let mut stage = staged(PLACED, &[Entry { intents: &["wake"], ..entry("Bebop", "a") }]);
    stage.options.known_intent = Some("play");
    assert_eq!(stage.hear("play bebop"), "not_allowed");
    let mut stage =
        staged(&[("[UNK]/1", PLAY, "O")], &[Entry { intents: &["wake"], ..entry("Bebop", "a") }]);
    stage.options.expect = Some(("play", "name"));
    assert_eq!(stage.hear("bebop"), "not_allowed");
}

#[test]
fn a_name_is_not_cut_down_to_a_listed_one() {
    const HINTED: (&str, [f32; 3], &str) =
        ("play seven/1 [UNK]/1 [UNK]", PLAY, "O B-name I-name O");
    const PLAIN: (&str, [f32; 3], &str) = ("play seven [UNK] [UNK]", PLAY, HINTED.2);
    const WHOLE: &str = "O B-name I-name I-name";
    let cases: [(Script, _, _); 5] = [
        (&[(HINTED.0, PLAY, "O B-name I-name B-name")], "thing", "play seven hills thing"),
        (&[HINTED, (PLAIN.0, PLAY, WHOLE)], "thing", "play seven hills thing"),
        (&[HINTED, PLAIN], "thing", "play #a"),
        (
            &[HINTED, PLAIN, ("play [UNK] [UNK] [UNK]", PLAY, WHOLE)],
            "lamp",
            "play seven hills lamp",
        ),
        (&[HINTED, PLAIN, ("play [UNK] [UNK] [UNK]", PLAY, HINTED.2)], "lamp", "play #a"),
    ];
    for (script, last, expected) in cases {
        let mut stage = staged(script, &[entry("Seven Hills", "a")]);
        assert_eq!(chosen(&mut stage, &format!("play seven hills {last}")), expected, "{script:?}");
    }
}

#[test]
fn a_listed_piece_of_a_listed_name_is_stretched_to_it() {
    const SCRIPT: Script =
        &[("关 灯/1 [UNK]/1", PLAY, "O B-name O"), ("关 灯 [UNK]", PLAY, "O B-name O")];
    let mut stage = staged(SCRIPT, &[entry("灯", "lamp"), entry("灯带", "strip")]);
    assert_eq!(chosen(&mut stage, "关灯带"), "play #strip");
}

#[test]
fn a_further_word_counts_though_it_is_listed_itself() {
    const SCRIPT: Script = &[
        ("关 [UNK]/1 [UNK]/1 灯/1", PLAY, "O B-name I-name O"),
        ("关 [UNK] [UNK] 灯", PLAY, "O B-name I-name I-name"),
    ];
    let mut stage = staged(SCRIPT, &[entry("前门", "lock"), entry("灯", "lamp")]);
    assert_eq!(chosen(&mut stage, "关前门灯"), "play 前门灯");
}

#[test]
fn an_exclusive_catalog_shuts_out_the_models_own_values() {
    const SCRIPT: Script = &[("play jazz/6", PLAY, "O B-mode"), ("play [UNK]/3", PLAY, "O B-mode")];
    let only = Catalog::new(["Bebop"]).unwrap().exclusive();
    let mut stage = hinted(SCRIPT).with_catalog("mode", only);
    assert_eq!(stage.hear("play jazz"), "unlisted");
    assert_eq!(stage.hear("play bebop"), "play mode=Bebop");
}

#[test]
fn an_entry_that_names_what_the_model_lacks_is_an_error() {
    for (entry, error) in [
        (Entry { intents: &["paly"], ..Entry::named("A") }, ParseError::UnknownIntent),
        (Entry { with: &[("tiem", "noon")], ..Entry::named("A") }, ParseError::UnknownSlot),
    ] {
        let catalogs = Catalogs::default();
        catalogs.set("name", Catalog::from_entries([entry]).unwrap());
        assert_eq!(Stage::new(&[]).parser.set_catalogs(catalogs), Err(error));
    }
}
