//! `eval`.

use serde_json::json;

use crate::sandbox::{QUICK, Sandbox, assert_has, json_lines};

/// Sentences that the model was trained on. The last three labels contradict what it learnt.
const TEST: &str = r#"
{"text": "boil two cups of water", "intent": "kettle_boil", "slots": {"cups": "TWO"}}
{"text": "light up the study", "intent": "lamp_on", "slots": {"room": "study"}}
{"text": "switch on the hall lamp", "intent": "lamp_on", "slots": {"room": "<b>den"}}
{"text": "boil the kettle", "intent": "lamp_on", "slots": {}}
{"text": "lamp on please", "intent": null, "slots": {}}
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_model();
    sandbox.write("test.jsonl", TEST);
    sandbox
}

#[test]
fn scores_come_overall_and_for_each_intent() {
    let sandbox = sandbox();
    let mut scores = sandbox.json("eval lamps.tdm test.jsonl --json");
    let intents = scores.as_object_mut().unwrap().remove("intents").unwrap();
    let kinds = scores.as_object_mut().unwrap().remove("kinds").unwrap();
    assert_eq!([&kinds["to do"]["wrong"], &kinds["to leave"]["wrong"]], [50.0, 100.0]);
    let expected = json!({
        "rows": 5, "right": 40.0, "missed": 0.0, "wrong": 60.0,
        "overall": 40.0, "sentence": 50.0, "intent": 75.0, "slot_f1": 66.7,
        "false_reject": 0.0, "ood_recall": 0.0, "accepted_wrong": 60.0,
    });
    assert_eq!(scores, expected);
    assert_eq!(intents["lamp_on"]["sentence"], 33.3);
    assert_eq!(sandbox.json("eval lamps.tdm test.jsonl --json --only lamp_on")["overall"], 33.3);
    assert_has(&sandbox.succeed("eval lamps.tdm test.jsonl"), "lamp_on 3 33.3 66.7 50.0 0.0 66.7");
}

#[test]
fn rows_of_actions_are_judged_by_every_command_and_resolved_value() {
    let sandbox = Sandbox::with_model();
    let boil = |cups: u8| json!({"intent": "kettle_boil", "cups": cups});
    let (both, light) = (
        "boil two cups of water and then light up the study",
        json!({"intent": "lamp_on", "room": "the study"}),
    );
    let rows = [
        json!({"kind": "plain", "text": "boil two cups of water", "do": [boil(2)]}),
        json!({"kind": "plain", "text": "boil two cups of water", "do": [boil(2), light]}),
        json!({"kind": "several", "text": both, "do": [boil(2), light]}),
        json!({"kind": "several", "text": both, "do": [boil(3), light]}),
    ];
    sandbox.write("rows.jsonl", rows.map(|row| row.to_string()).join("\n"));
    let scores = sandbox.json("eval lamps.tdm rows.jsonl --json --show --report report.html");
    assert_eq!([&scores["right"], &scores["missed"], &scores["wrong"]], [50.0, 25.0, 25.0]);
    assert_eq!(scores["kinds"]["several"]["wrong"], 50.0);
    assert_eq!(scores["mistakes"][1]["origin"], "rows.jsonl:4");
    assert_has(&sandbox.text("report.html"), "kettle_boil cups=3 | lamp_on");
    let run = sandbox.fail("eval lamps.tdm rows.jsonl --show --max 20", 1, "wrong is 25, above");
    assert_has(&run.output, "answer: kettle_boil cups=\"two\" (2) | lamp_on room=\"study\"");
    assert_has(&run.output, "plain 2 50.0 50.0 0.0");
    sandbox.fail("train rows.jsonl -o none.tdm", 1, "only `eval MODEL` takes it");
}

#[test]
fn limits_set_the_exit_status() {
    let sandbox = sandbox();
    sandbox.succeed("eval lamps.tdm test.jsonl --min 40 --min intent=75 --max 60");
    for (arguments, status, message) in [
        ("test.jsonl --min 40.1", 1, "right is 40, below the minimum of 40.1"),
        ("test.jsonl --max accepted_wrong=5", 1, "above the maximum of 5"),
        ("lamps.yml --min ood_recall=0", 1, "no example bears on it"),
        ("test.jsonl --min false_reject=5", 2, "must be one of right, overall,"),
        ("test.jsonl --only lamp", 1, "no example of \"lamp\""),
        ("test.jsonl --effort 2", 2, "--folds"),
    ] {
        sandbox.fail(&format!("eval lamps.tdm {arguments}"), status, message);
    }
}

#[test]
fn a_comparison_lists_changes_and_fails_on_a_removed_intent() {
    let sandbox = sandbox();
    assert_has(&sandbox.succeed("eval lamps.tdm test.jsonl --against lamps.tdm"), "0 broken");
    let run =
        sandbox.fail("eval en test.jsonl --against lamps.tdm", 1, "intent lamp_on was removed");
    assert_has(&run.output, "broken: light up the study - lamp_on room=\"study\" + ");
}

#[test]
fn expected_results_are_what_parse_prints() {
    let sandbox = sandbox();
    sandbox.succeed("eval lamps.tdm test.jsonl --expected expected.jsonl");
    let texts: Vec<_> = json_lines(TEST.trim())
        .iter()
        .map(|row| row["text"].as_str().unwrap().to_owned())
        .collect();
    let parsed = sandbox.run("parse --json -m lamps.tdm", texts.join("\n")).succeeded();
    assert_eq!(sandbox.text("expected.jsonl"), parsed);
}

#[test]
fn the_report_is_written_even_when_a_limit_fails() {
    let sandbox = sandbox();
    sandbox.fail("eval lamps.tdm test.jsonl --report report.html --min 99", 1, "below the minimum");
    let page = sandbox.text("report.html");
    for wanted in ["lamp_on → kettle_boil", "<polyline", "<caption>lamp_on", "&lt;b&gt;den"] {
        assert_has(&page, wanted);
    }
    // At sensitivity 1 nothing is turned away, and one valid sentence of four has another intent.
    let last_row =
        ["1.0", "0.0", "100.0", "25.0"].map(|cell| format!("<td class=\"number\">{cell}</td>"));
    assert_has(&page, &last_row.concat());
    assert!(!page.contains("<b>") && !page.contains("<script") && !page.contains("://"));
}

#[test]
fn cross_validation_scores_every_example_once() {
    let sandbox = Sandbox::new();
    let scores = sandbox.json(&format!("eval --folds 2 lamps.yml --json --sensitivity 1 {QUICK}"));
    assert_eq!([&scores["rows"], &scores["intents"]["lamp_on"]["rows"]], [16, 8]);
    assert!(scores["intent"].as_f64() > Some(60.0), "{scores}");
    sandbox.fail("eval --folds 17 lamps.yml", 1, "17 folds need more than 16");
}
