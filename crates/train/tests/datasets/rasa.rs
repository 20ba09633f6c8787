//! Rasa projects, old and new, as they lie on disk.

use tingdong_train::check::check;
use tingdong_train::dataset::{self, Dataset};

use crate::{assert_noted, brief, read, read_files};

fn forms<'a>(dataset: &'a Dataset, slot: &str, value: &str) -> &'a [String] {
    &dataset.slots[slot].values[value]
}

#[test]
fn a_synonym_holds_for_every_mention_and_role_of_its_entity() {
    let dataset = read(
        "a.yml",
        r#"nlu:
- intent: fly
  examples: |
    - to [la](city)
    - in [LA]{"entity": "city", "value": "Los Angeles"}
    - from [LA]{"entity": "city", "role": "from"} to [Oslo]{"entity": "city", "role": "to"}
    - near [NYC](city) with [LA](band)
- {synonym: New York, examples: [NYC]}"#,
    )
    .unwrap();
    let expected = [
        "fly: to la | city=Los Angeles@la",
        "fly: in LA | city=Los Angeles@LA",
        "fly: from LA to Oslo | city_from=Los Angeles@LA | city_to=Oslo@Oslo",
        "fly: near NYC with LA | city=New York@NYC | band=LA@LA",
    ];
    assert_eq!(brief(&dataset), expected);
    for slot in ["city", "city_from", "city_to"] {
        assert_eq!(forms(&dataset, slot, "Los Angeles"), ["LA"]);
        assert_eq!(forms(&dataset, slot, "New York"), ["NYC"]);
    }
}

#[test]
fn a_mark_overrules_no_other_value_and_opens_no_closed_list() {
    let marks = "'[it](a:fan)', '[it](a:lamp)', '[up](b:more)', '[more](b:again)', '[den](c:shed)'";
    let text = format!(
        "nlu: [{{intent: x, examples: [{marks}]}}, {{slot: c, closed: true, values: [hall]}}]"
    );
    let dataset = read("a.yml", text).unwrap();
    let values: Vec<_> = dataset.examples.iter().map(|e| &e.labels[0].value).collect();
    assert_eq!(values, ["fan", "lamp", "more", "again", "shed"]);
    assert_eq!(check(&dataset).errors(), 1);
}

const REPLIES: &str = r#"responses:
  utter_a:
  - text: "Say \"hi\",
  and I'll
    answer"
  - text: 'It''s
    late'
  - text: >
      - one
      - two
"#;

#[test]
fn a_quoted_text_may_wrap_at_any_indentation() {
    let nlu = "nlu:\n- intent: a\n  examples:\n  - text: \"turn it\n  on\"\n  - off\n";
    let dataset = read("a.yml", format!("{REPLIES}{nlu}")).unwrap();
    assert_eq!(brief(&dataset), ["a: turn it on", "a: off"]);
    assert_eq!(dataset.examples[1].origin.line, 16);

    let error = read("a.yml", "nlu:\n- intent: \"a\n- intent: \"b\"").unwrap_err().to_string();
    assert!(error.contains("a.yml:2: invalid YAML: this quote is not closed"), "{error}");
}

#[test]
fn a_project_s_other_files_are_left_out() {
    let others = [
        ("responses.yml", REPLIES),
        ("endpoints.yml", "nlu:\n  url: http://localhost:5005"),
        ("chart.yaml", "a: {{ b }}: c"),
        ("tracker.json", r#"{"latest_message": {"text": "hi"}}"#),
        ("parsed.json", r#"{"text": "hi", "intent": {"name": "greet"}}"#),
        ("turn.json", r#"{"id": 1, "latest_message": {"text": "hi", "intent": "greet"}}"#),
        ("replies.json", r#"[{"text": "hi"}]"#),
        ("settings.json", "{ // none\n}"),
        ("events.jsonl", r#"{"event": "bot", "text": "hi"}"#),
        ("README.md", "## Data\n```\n## intent:greet\n- hi\n```"),
        ("stories.md", "## happy path\n* greet\n  - utter_a"),
        ("tox.ini", "text,intent\nx,y"),
    ];
    let nlu = ("nlu.yml", &b"nlu: [{intent: a, examples: [b]}]"[..]);
    for (name, text) in others {
        let dataset = read_files(&[nlu, (name, text.as_bytes())]).unwrap();
        assert_eq!(brief(&dataset), ["a: b"]);
        assert_noted(&dataset, &format!("{name}: left out"));
    }
    for (name, broken) in
        [("b.yml", "nlu: ["), ("b.json", r#"[{"intent": "#), ("b.jsonl", r#"{"intent": "#)]
    {
        assert!(read_files(&[nlu, (name, broken.as_bytes())]).is_err(), "{name}");
    }
}

#[test]
fn rasa_1_json_and_markdown_read_alike() {
    let json = r#"{"rasa_nlu_data": {
  "common_examples": [
    {"text": "打开书屋的灯", "intent": "on", "entities": [{"start": 2, "end": 4, "entity": "room", "value": "书房"}]},
    {"text": "厅里开灯", "intent": "on", "entities": [{"start": 0, "end": 1, "entity": "room"}]},
    {"text": "你好", "intent": "out_of_scope"}],
  "entity_synonyms": [{"value": "客厅", "synonyms": ["厅", "大厅"]}],
  "lookup_tables": [{"name": "room", "elements": ["厨房"]}],
  "regex_features": [{"name": "zip", "pattern": "[0-9]+"}]}}"#;
    let markdown = "# Lamps
## intent:on
- 打开[书屋](room:书房)的灯 <!-- 常见
- 不读 -->
* [厅](room)里开灯

## intent: out_of_scope
+ 你好
## synonym:客厅
- 厅
- 大厅
## lookup:room
- 厨房
## regex:zip
- [0-9]+";
    for (name, text) in [("a.json", json), ("a.md", markdown), ("piped", markdown)] {
        let dataset = read(name, text).unwrap();
        let expected =
            ["on: 打开书屋的灯 | room=书房@书屋", "on: 厅里开灯 | room=客厅@厅", "-: 你好"];
        assert_eq!(brief(&dataset), expected, "{name}");
        assert_eq!(Vec::from_iter(dataset.slots["room"].values.keys()), ["书房", "厨房", "客厅"]);
        assert_eq!(forms(&dataset, "room", "客厅"), ["厅", "大厅"]);
        assert_noted(&dataset, "regex `zip`");
    }
}

#[test]
fn miscounted_offsets_make_no_synonym() {
    for (start, end, expected) in
        [(3, 7, "hall@hall"), (3, 8, "hall@halls"), (4, 8, "hall"), (3, 99, "hall")]
    {
        let entity =
            format!(r#"{{"start": {start}, "end": {end}, "entity": "room", "value": "hall"}}"#);
        let example = format!(r#"{{"text": "to halls", "intent": "a", "entities": [{entity}]}}"#);
        let dataset =
            read("a.json", format!(r#"{{"rasa_nlu_data": {{"common_examples": [{example}]}}}}"#));
        assert_eq!(brief(&dataset.unwrap()), [format!("a: to halls | room={expected}")]);
    }
}

#[test]
fn a_lookup_s_file_is_found_from_the_project_s_folder() {
    let project = tempfile::tempdir().unwrap();
    let data = project.path().join("data");
    std::fs::create_dir(&data).unwrap();
    std::fs::write(data.join("rooms.txt"), "hall\n\nloft\n").unwrap();
    let text = "## intent:a\n- [den](room)\n## lookup:room\n  data/rooms.txt\n  ../data/rooms.txt";
    std::fs::write(data.join("nlu.md"), text).unwrap();
    let dataset = dataset::read(&[data]).unwrap();
    assert_eq!(Vec::from_iter(dataset.slots["room"].values.keys()), ["hall", "loft"]);
    assert_noted(&dataset, "`../data/rooms.txt` is left out");
}
