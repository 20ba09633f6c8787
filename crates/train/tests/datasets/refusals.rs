//! Broken files, and files past a limit.

use tingdong_train::dataset::{self, limits};

use crate::{read, read_files};

/// Expects one problem on `line` that says `words`, with its caret just before `marked`.
#[track_caller]
fn check(name: &str, text: &str, line: usize, words: &str, marked: &str) {
    let error = read(name, text).unwrap_err();
    let shown = error.to_string();
    let [message, excerpt, caret] = shown.lines().collect::<Vec<_>>()[..] else {
        panic!("{shown}")
    };
    assert!(message.contains(&format!("{name}:{line}: ")) && message.contains(words), "{shown}");
    let before = &excerpt[..excerpt.rfind(marked).unwrap_or_else(|| panic!("{shown}"))];
    let width: usize = before.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    assert_eq!(caret.len() - 1, width, "{shown}");
}

#[test]
fn problems_have_a_line_and_a_caret() {
    let example =
        |line| format!("# 灯\nnlu:\n- intent: a\n  examples: |\n\n    - 好\n    {line}\n");
    let template = |line| format!("nlu:\n- intent: a\n  templates: |\n    - {line}\n");
    check("a.yml", &example("- 开[书房](room"), 7, "no `)`", "(room");
    check("a.yml", &example("- hall](room)"), 7, "no `[`", "](");
    check("a.yml", &example(r#"- [x]{"entity" "y"}"#), 7, "invalid JSON", "\"y");
    check("a.yml", &example("lights"), 7, "starts with `- `", "lights");
    check("a.yml", &template("开 (a|b"), 4, "no `)`", "(a");
    check("a.yml", &template("a {rooms}"), 4, "`rooms` has no values", "{");
    check("a.yml", &template("a {9..1:n}"), 4, "range", "{");
    check("a.yml", "nlu:\n- {slot: 灯, type: colour}", 2, "not a type", "colour");
    check("a.yml", "nlu:\n- {slot: a, range: [9, 1]}", 2, "lesser first", "[9");
    check("a.yml", "nlu:\n- intent: a\n  example: |\n    - b", 4, "under `examples`", "- b");
    check("a.md", "## intent:a\n- 开[书房](room", 2, "no `)`", "(room");
    check("a.yml", "nlu:\n- intnet: a", 2, "expected `intent`", "intnet");
    check("a.yml", "nlu:\n- intent: a\n  exmples: [b]", 2, "no `examples`", "a");
    check("a.yml", "nlu:\n- intent:\n  examples: [b]", 2, "no name", ":");
    check("a.yml", "nlu:\n- intent: a\n  examples: >\n    - b\n    - c", 3, "write `|`", ">");
    check("a.yml", "nlu:\n- intent: a\n  intent: b", 3, "given twice", "intent");
    check("a.yml", "nlu:\n- a: b: c", 2, "invalid YAML", ": c");
    check("a.yml", "nlu: []\n---\nutterances: [a]", 3, "`name` is missing", "utt");
    check("a.jsonl", "\n{\"text\": \"灯\", \"intent\": [1]}", 2, "found a list", "[1");
    check("a.jsonl", "{\"text\": \"灯\" \"intent\": 1}", 1, "invalid JSON", "\"intent");
    check("a.jsonl", "{\"text\": \"a\"}", 1, "`intent` is missing", "{");
    check(
        "a.json",
        "[\n{\"text\": \"a\", \"intent\": \"b\"},\n {\"intent\": \"b\"}]",
        3,
        "`text`",
        "{",
    );
    check("a.csv", "text,intent\n\nyes,please,a", 3, "more cells", "a");
    check("a.csv", "text,intent\nb,c\nlights", 3, "ends before", "lights");
    check("a.csv", "intent,text\na,\"b\nc,d\n", 2, "does not close", "\"b");
    check("a.csv", "text,intent\nw,a\nx,\ny,b\nz,", 3, "on every row", "x");
    check("a.csv", "text,intent,slots\n\"灯\",a,hall", 2, "slot=value", "hall");
    check("a.csv", "text,intent\nb,#N/A", 2, "formula", "#");
    check("a.csv", "text,intent\nb\0,c", 2, "save it as UTF-8", " ,c");
}

#[test]
fn files_without_examples_say_why() {
    let cases = [
        ("a.csv", "lights on,a", "no row names"),
        ("a.csv", "text,intent", "no examples"),
        ("a.jsonl", " \n", "it is empty"),
        ("a.yml", "pipeline: []", "no `nlu` list"),
        (
            "a.json",
            r#"{"interactionModel": {}}"#,
            "an Alexa interaction model, which is not read; Rasa",
        ),
        ("a.json", r#"[{"data": [{"text": "hi"}], "isTemplate": false}]"#, "Dialogflow"),
        ("a.zip", "PK\0", "Dialogflow"),
        ("sentences.ini", "# time\n[GetTime]\nwhat time is it", "Rhasspy"),
        ("a.yaml", "intents: {A: {data: [{sentences: [hi]}]}}", "Home Assistant"),
        ("a.xls", "", "save it as .xlsx"),
        ("a.xlsx", "text,intent", "not an .xlsx file"),
    ];
    for (name, text, words) in cases {
        let error = read(name, text).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(words), "{error}");
    }
    assert!(
        dataset::read(&["no/such.yml".into()])
            .unwrap_err()
            .to_string()
            .starts_with("no/such.yml: ")
    );
}

#[test]
fn bytes_that_the_encoding_lacks_are_refused() {
    let error = read("a.csv", b"\xef\xbb\xbftext,intent\ncaf\xe9,a").unwrap_err().to_string();
    assert!(error.contains("a.csv:2: this is not UTF-8 text"), "{error}");
}

#[test]
fn tags_must_line_up_with_words() {
    let cases = [
        ("O", "a", "seq.out:1: 1 tags for the 2 words"),
        ("O X", "a", "found `X`"),
        ("O O", "a\nb", "label: it has 2"),
    ];
    for (tags, label, words) in cases {
        let files =
            [("seq.in", &b"go on"[..]), ("seq.out", tags.as_bytes()), ("label", label.as_bytes())];
        let error = read_files(&files).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn many_problems_are_counted_and_control_codes_blanked() {
    let error = read("a.jsonl", "\u{1b}[2J\n".repeat(100)).unwrap_err();
    assert_eq!((error.problems.len(), error.omitted), (20, 80));
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn input_past_a_limit_is_refused() {
    let aliases = |width: usize, levels: usize| -> String {
        let level = |n| format!("k{n}: &k{n} [{}]\n", format!("*k{}, ", n - 1).repeat(width));
        "k0: &k0 word\n".to_owned() + &(1..levels).map(level).collect::<String>()
    };
    let template = |line: &str| format!("nlu:\n- intent: a\n  templates: |\n    - {line}");
    let cases = [
        ("a.json", "[".repeat(100_000), "nested deeper"),
        ("a.yml", "- ".repeat(100_000), "nested deeper"),
        ("a.yml", aliases(1, 100), "nested deeper"),
        ("a.yml", aliases(10, 12), "aliases copy"),
        ("a.yml", template(&"(".repeat(1000)), "nested deeper"),
        ("a.yml", template("a\n  samples: 1000000000"), "from 1 to 10000"),
        ("a.csv", format!("text,intent\n{},a", "b".repeat(limits::TEXT_BYTES + 1)), "4096 bytes"),
        (
            "a.csv",
            format!("text,intent\n{},a", "[b](c)".repeat(limits::LABELS + 1)),
            "64 slot values",
        ),
    ];
    for (name, text, words) in cases {
        let error = read(name, text).unwrap_err().to_string();
        assert!(error.contains(words) && error.len() < 1000, "{words}: {error}");
    }
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(limits::FILE_BYTES + 1).unwrap();
    assert!(dataset::read(&[file.path().into()]).unwrap_err().to_string().contains("512 MB"));
}
