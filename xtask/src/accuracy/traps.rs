//! Sentences that tempt a model into one particular mistake.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::percent;
use super::speaker::{Bench, Figure};
use crate::data::{self, LANGUAGES, shipped_model};
use crate::markdown::Goal::AtMost;

/// Finest first.
const GRAINS: [&str; 8] =
    ["second", "minute", "hour", "part_of_day", "day", "week", "month", "year"];

#[derive(Deserialize)]
struct Trap {
    lang: String,
    text: String,
    /// The intent that no command may have.
    never: Option<String>,
    /// The time that the command must have, or only its date.
    when: Option<String>,
}

pub fn measure(bench: &Bench) -> Result<Vec<Figure>> {
    let traps: Vec<Trap> = data::read_json_lines(&bench.data_dir.join("traps.jsonl"))?;
    let (mut tried, mut failed) = (0, 0);
    for language in LANGUAGES {
        let traps = Vec::from_iter(traps.iter().filter(|trap| trap.lang == language));
        let texts = Vec::from_iter(traps.iter().map(|trap| trap.text.as_str()));
        let answers = bench.cli.answers(&shipped_model(language), &texts, "auto")?;
        for (trap, answer) in traps.iter().zip(&answers) {
            tried += 1;
            if trap.catches(answer) {
                failed += 1;
                eprintln!("failed trap: {answer}");
            }
        }
    }
    ensure!(tried == traps.len(), "a trap is in a language that no shipped model has");
    Ok(vec![Figure::new("`traps`", "failed", Some(percent(failed, tried)), AtMost(3.0, 0.0))])
}

impl Trap {
    fn catches(&self, answer: &Value) -> bool {
        let mut commands = answer["then"].as_array().into_iter().flatten().chain([answer]);
        let does = |never: &String| commands.any(|command| command["intent"] == **never);
        let has = |when: &String| finest_time(answer).is_some_and(|time| time.starts_with(when));
        self.never.as_ref().is_some_and(does) || !self.when.as_ref().is_none_or(has)
    }
}

fn finest_time(command: &Value) -> Option<&str> {
    let values = command["slots"].as_array()?.iter().map(|slot| &slot["resolved"]);
    let times = values.filter(|value| value["kind"] == "datetime");
    times.min_by_key(|time| GRAINS.iter().position(|grain| time["grain"] == *grain))?["value"]
        .as_str()
}

#[test]
fn a_trap_catches_its_intent_in_any_command_and_any_other_time() {
    use serde_json::json;
    let slot =
        |value, grain| json!({"resolved": {"kind": "datetime", "value": value, "grain": grain}});
    let slots = [slot("2027-01-08T00:00:00", "day"), slot("2027-01-08T07:45:00", "minute")];
    let answer = json!({"intent": "wake", "slots": slots, "then": [{"intent": "off"}]});
    let catches = |never: Option<&str>, when: Option<&str>| {
        let (never, when) = (never.map(str::to_owned), when.map(str::to_owned));
        Trap { lang: String::new(), text: String::new(), never, when }.catches(&answer)
    };
    assert_eq!(["wake", "off", "on"].map(|never| catches(Some(never), None)), [true, true, false]);
    let times = ["2027-01-08", "2027-01-08T07:45:00", "2027-01-08T00:00:00"];
    assert_eq!(times.map(|when| catches(None, Some(when))), [false, false, true]);
}
