//! Rows of expected actions, against answers written as the engine's JSON.

use serde_json::{Value, json};

use super::{example, outcome};
use crate::dataset::{self, Dataset};
use crate::eval::Judgement::{self, Missed, Right, Wrong};
use crate::eval::{Action, judge};

fn read(row: &Value) -> Result<Dataset, dataset::ReadError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rows.jsonl"), row.to_string()).unwrap();
    dataset::read_tests(&[folder.path().into()])
}

/// `slots` are `[name, value]`, or `[name, value, resolved]`.
fn command(intent: &str, slots: Value) -> Action {
    let slot = |it: &Value| json!({"name": it[0], "value": it[1], "resolved": it[2]});
    let slots: Vec<_> = slots.as_array().unwrap().iter().map(slot).collect();
    serde_json::from_value(json!({"intent": intent, "slots": slots})).unwrap()
}

fn time(value: &str, grain: &str) -> Value {
    json!({"kind": "datetime", "value": value, "grain": grain})
}

#[track_caller]
fn check(wanted: Value, answer: &[Action], judgement: Judgement) {
    let rows = read(&json!({"text": "words", "do": wanted})).unwrap();
    assert_eq!(judge(&rows.examples[0], answer), judgement);
}

#[test]
fn every_command_counts_in_its_order() {
    let [on, off, chat] = ["on", "off", "general_quirky"].map(|it| command(it, json!([])));
    let both = json!([{"intent": "up|on"}, {"intent": "off"}]);
    check(both.clone(), &[on.clone(), Action::default(), off.clone()], Right);
    check(both.clone(), &[off.clone(), on.clone()], Missed);
    check(both.clone(), std::slice::from_ref(&off), Missed);
    check(both, &[Action::default()], Missed);
    check(json!([{"intent": "on"}]), &[on.clone(), off], Wrong);
    check(json!([]), &[chat], Right);
    check(json!([]), &[Action::default(), on], Wrong);
    let lenient = read(&json!({"text": "a", "do": [{"intent": "on"}], "or_nothing": true}));
    assert_eq!(judge(&lenient.unwrap().examples[0], &[Action::default()]), Right);
}

#[test]
fn text_is_compared_loosely_and_numbers_by_their_resolved_value() {
    let two = json!({"kind": "number", "value": 2});
    for (wanted, slots, judgement) in [
        (json!("den|living room"), json!([["x", "The Living-Room"]]), Right),
        (json!("卧室"), json!([["y", "卧室里"]]), Right),
        (json!("晚"), json!([["x", "晚上"]]), Wrong),
        (json!("110"), json!([["x", "1 1 0"]]), Right),
        (json!(110), json!([["x", "110"]]), Wrong),
        (json!(2.0), json!([["x", "two", two]]), Right),
        (json!([2, "b"]), json!([["x", "b"], ["x", "two", two]]), Right),
        (json!(["a", "b"]), json!([["x", "b"]]), Wrong),
        (json!("a"), json!([["x", "a"], ["x", "b"]]), Wrong),
        (json!("a"), json!([["x", "a"], ["manner", "gently"]]), Right),
        (json!("a"), json!([["x", "a"], ["count", "two", two]]), Wrong),
        (json!("a"), json!([["x", "a"], ["house_place", "den"]]), Wrong),
        (json!("a"), json!([["x", "a"], ["time", "later"]]), Wrong),
    ] {
        check(json!([{"intent": "set", "x|y": wanted}]), &[command("set", slots)], judgement);
    }
}

#[test]
fn the_time_is_the_finest_and_the_repeat_is_its_weekdays() {
    let day = json!(["date", "saturday", time("2027-01-09T00:00:00", "day")]);
    let hour = json!(["time", "seven", time("2027-01-09T07:00:00", "hour")]);
    let old = json!(["old_time", "six ten", time("2027-01-09T06:10:00", "minute")]);
    let weekends = json!(["often", "weekends", {"kind": "recurrence", "weekdays": [6, 7]}]);
    let once = json!([{"intent": "wake", "when": "2027-01-09T07:00:00"}]);
    let weekly = json!([{"intent": "wake", "when": "2027-01-09T07:00:00", "repeat": [7, 6]}]);
    check(once.clone(), &[command("wake", json!([day, old, hour]))], Right);
    check(once.clone(), &[command("wake", json!([day]))], Wrong);
    check(once.clone(), &[command("wake", json!([hour, weekends]))], Wrong);
    check(weekly.clone(), &[command("wake", json!([hour, weekends]))], Right);
    check(weekly, &[command("wake", json!([hour]))], Wrong);
    check(json!([{"intent": "wake"}]), &[command("wake", json!([hour]))], Wrong);
    let named = json!([{"intent": "wake", "date": "2027-01-09T00:00:00"}]);
    check(named, &[command("wake", json!([day]))], Right);
    check(once, &[Action { missing: vec!["time".into()], ..command("wake", json!([])) }], Missed);
}

#[test]
fn music_is_one_query_and_each_device_is_a_command() {
    let song = json!([{"intent": "play", "song_name": "blue"}]);
    check(song.clone(), &[command("play", json!([["music_album", "blue"]]))], Right);
    check(song, &[command("play", json!([["song_name", "red"]]))], Wrong);
    let (fan, tv) = (json!(["device_type", "fan"]), json!(["device_type", "tv"]));
    let apart =
        json!([{"intent": "on", "device_type": "fan"}, {"intent": "on", "device_type": "tv"}]);
    for wanted in [apart, json!([{"intent": "on", "device_type": ["fan", "tv"]}])] {
        check(wanted.clone(), &[command("on", json!([fan, tv]))], Right);
        check(wanted.clone(), &[command("on", json!([fan])), command("on", json!([tv]))], Right);
        check(wanted, &[command("on", json!([tv]))], Missed);
    }
}

#[test]
fn a_labelled_example_allows_no_further_command() {
    for (label, answer, judgement) in [
        ("on,room=den", "on,room=DEN", Right),
        ("on,room=den", "on,room=den;off", Wrong),
        ("on,room=den", "on,room=den;-", Right),
        ("on,room=den", "on", Wrong),
        ("on", "-", Missed),
        ("on", "general_quirky", Missed),
        ("general_quirky", "general_quirky", Right),
        ("-", "-;on", Wrong),
    ] {
        assert_eq!(outcome(&example("", label), answer).judgement, judgement, "{label} {answer}");
    }
    let asks = Action { missing: vec!["room".into()], ..command("on", json!([])) };
    assert_eq!(judge(&example("", "on,room=den"), &[asks]), Missed);
}

#[test]
fn broken_rows_are_refused_and_none_is_trained_on() {
    for (wanted, message) in [
        (json!([{"room": "den"}]), "`intent` is missing"),
        (json!([{"intent": "a", "when": "seven"}]), "expected a local time"),
        (json!([{"intent": "a", "repeat": [0]}]), "expected a weekday"),
        (json!(["a"]), "expected `key: value` pairs"),
    ] {
        let error = read(&json!({"text": "a", "do": wanted})).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let error = Dataset::from_jsonl("rows", r#"{"text": "a", "do": []}"#).unwrap_err();
    assert!(error.to_string().contains("only `eval MODEL` takes it"), "{error}");
}
