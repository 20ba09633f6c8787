//! The authoring format: marks, declarations and templates.

use std::collections::HashSet;

use tingdong::ValueKind;
use tingdong_train::check::check;
use tingdong_train::dataset::{Dataset, IntentSpec};

use crate::{brief, read, read_files};

const LISTS: &str = "
- slot: room
  values: [{study: [den]}]
- lookup: polite
  examples: [kindly]
";

/// A dataset of one line under `examples` or `templates`.
fn one(key: &str, line: &str) -> Dataset {
    read("a.yml", format!("nlu:\n- intent: a\n  {key}: |\n    - {line}{LISTS}")).unwrap()
}

#[test]
fn marks_are_read_and_other_brackets_are_words() {
    let cases = [
        ("to the [ hall ](room)", "to the  hall | room=hall@hall"),
        ("the [den](room)", "the den | room=study@den"),
        ("[up](way:raise) it", "up it | way=raise@up"),
        (r#"[up]{"entity": "way", "value": "a}b"} it"#, "up it | way=a}b@up"),
        (r#"[den]{"entity": "room", "role": "from"}"#, "den | room_from=study@den"),
        (r#"[x][{"entity": "p"}, {"entity": "q"}]"#, "x | p=x@x | q=x@x"),
        ("播[[老王](artist)的歌](list)", "播老王的歌 | artist=老王@老王 | list=老王的歌@老王的歌"),
        ("brighter [](way:raise)", "brighter | way=raise"),
        ("play (live|studio) [sic] {now} <3 :)", "play (live|studio) [sic] {now} <3 :)"),
        ("see [this](https://example.com)]", "see [this](https://example.com)]"),
    ];
    for (line, expected) in cases {
        assert_eq!(brief(&one("examples", line)), [format!("a: {expected}")]);
    }
}

#[test]
fn small_templates_give_every_expansion() {
    let cases: [(&str, &[&str]); 7] = [
        ("(heat|cool) [the] air", &["heat the air", "cool the air", "heat air", "cool air"]),
        ("[请](开|关[掉])灯", &["请开灯", "开灯", "请关掉灯", "关掉灯", "请关灯", "关灯"]),
        (
            "<polite> air {room}",
            &["kindly air study | room=study@study", "kindly air den | room=study@den"],
        ),
        ("to {room:goal}", &["to study | goal=study@study", "to den | goal=study@den"]),
        ("level {9..10:n}", &["level 9 | n=9@9", "level 10 | n=10@10"]),
        ("[up|higher](way:raise)", &["up | way=raise@up", "higher | way=raise@higher"]),
        (r"smile :\)", &["smile :)"]),
    ];
    for (template, expected) in cases {
        let expected: Vec<_> = expected.iter().map(|line| format!("a: {line}")).collect();
        assert_eq!(brief(&one("templates", template)), expected);
    }
}

#[test]
fn large_templates_are_sampled_alike_every_time() {
    for groups in [2, 9, 40] {
        let template = "(a|b|c|d|e|f|g|h|i|j) ".repeat(groups);
        let drawn = brief(&one("templates", &template));
        assert_eq!((drawn.len(), HashSet::<&String>::from_iter(&drawn).len()), (50, 50));
        assert_eq!(drawn, brief(&one("templates", &template)));
    }
}

#[test]
fn declarations_reach_the_dataset() {
    let dataset = read(
        "a.yml",
        "nlu:
- intent: fan
  few_shot: false
  slots: {state: on}
  examples:
  - fan the [NYC](city) flat
  - {text: no fan, slots: {state: off}}
- intent: null
  examples: &chat [nice weather]
- intent: out_of_scope/chat
  examples: *chat
- {slot: state, inferred: true, closed: true, values: [on, off]}
- {slot: level, type: percent, description: how fast}
- {synonym: New York, examples: [nyc]}
- {lookup: city, examples: [Oslo]}",
    )
    .unwrap();
    let fan = "fan: fan the NYC flat | city=New York@NYC | state=on";
    assert_eq!(
        brief(&dataset),
        [fan, "fan: no fan | state=off", "-: nice weather", "-: nice weather"]
    );
    assert!(!dataset.is_few_shot("fan", 2) && dataset.is_few_shot("other", 99));
    assert!(dataset.slots["state"].inferred && dataset.slots["state"].closed);
    assert_eq!(dataset.slots["level"].kind, Some(ValueKind::Percent));
    assert_eq!(dataset.slots["level"].description.as_deref(), Some("how fast"));
    assert_eq!(Vec::from_iter(dataset.slots["city"].values.keys()), ["New York", "Oslo"]);
}

#[test]
fn synonyms_ignore_case_as_scores_do() {
    let items = "[{intent: a, examples: ['[STRASSE](b)']}, {slot: b, values: {road: [straße]}}]";
    let dataset = read("a.yml", format!("nlu: {items}")).unwrap();
    assert_eq!(brief(&dataset), ["a: STRASSE | b=road@STRASSE"]);
}

#[test]
fn the_manual_s_example_is_sound() {
    let manual = include_str!("../../../../docs/datasets.md");
    let example = manual.split("```yaml").nth(1).and_then(|rest| rest.split("```").next());
    let dataset = read("a.yml", example.unwrap()).unwrap();
    assert!(dataset.notes.is_empty() && !check(&dataset).has_errors(), "{}", check(&dataset));
}

#[test]
fn a_file_of_declarations_describes_the_examples_of_another() {
    let schema = "nlu:
- {intent: dim, description: Dims a lamp, example: dim it, takes: [level], required: level}
- {intent: dim, example: [dim it, darker], takes: [room, level], confirm: true}
- {slot: level, type: percent, range: [0, 99.5]}";
    let rows = br#"{"text": "a bit less light", "intent": "dim"}"#;
    let dataset = read_files(&[("a.yml", schema.as_bytes()), ("b.jsonl", rows)]).unwrap();
    let expected = IntentSpec {
        description: Some("Dims a lamp".into()),
        example: vec!["dim it".into(), "darker".into()],
        takes: Some(vec!["level".into(), "room".into()]),
        required: vec!["level".into()],
        confirm: true,
        few_shot: None,
    };
    assert_eq!(dataset.intents["dim"], expected);
    assert_eq!(dataset.slots["level"].range, Some([0.0, 99.5]));
    assert_eq!(brief(&dataset), ["dim: a bit less light"]);
    assert!(read("a.yml", schema).unwrap_err().to_string().contains("there are no examples"));
}

#[test]
fn yaml_is_read_from_memory() {
    let dataset = Dataset::from_yaml("m", "nlu: [{intent: a, examples: [b], templates: [(c|d)]}]");
    assert_eq!(brief(&dataset.unwrap()), ["a: b", "a: c", "a: d"]);
    assert!(Dataset::from_yaml("m", "nlu: [").unwrap_err().to_string().starts_with("m:1: "));
}
