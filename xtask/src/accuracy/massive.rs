//! The shipped models on MASSIVE's test, as far as its labels and their schema are the same.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value;

use super::percent;
use super::speaker::{Bench, Figure};
use crate::data::{self, Row, shipped_model};
use crate::markdown::Goal::AtLeast;
use crate::shell::project;

const CONFIDENT: f64 = 0.9;

pub fn measure(bench: &Bench) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for (language, goal) in [("zh", AtLeast(62.0, 68.0)), ("en", AtLeast(69.0, 75.0))] {
        let folder = bench.data_dir.join(format!("massive-{language}"));
        let (train, test) = (
            data::read_rows(&folder.join("train.jsonl"))?,
            data::read_rows(&folder.join("test.jsonl"))?,
        );
        let slots = train.iter().chain(&test).flat_map(|row| row.slots.keys());
        let slots = BTreeSet::from_iter(slots.map(String::as_str));
        let owned = owned_rows(language)?;
        let rows = test.iter().enumerate().filter(|(index, _)| !owned.contains(index));
        let rows = Vec::from_iter(rows.map(|(_, row)| row));
        let texts = Vec::from_iter(rows.iter().map(|row| row.text.as_str()));
        let answers = bench.cli.answers(&shipped_model(language), &texts, "auto")?;

        let all = Vec::from_iter(rows.into_iter().zip(&answers));
        let confident = Vec::from_iter(all.iter().copied().filter(|(_, answer)| {
            answer["intent"].is_string() && answer["confidence"].as_f64() >= Some(CONFIDENT)
        }));
        let right = |pairs: &[(&Row, &Value)]| {
            let right = pairs.iter().filter(|(row, answer)| is_right(row, answer, &slots));
            Some(percent(right.count(), pairs.len()))
        };
        let name = format!("MASSIVE, `{language}`");
        let sure = format!("{name}, at confidence {CONFIDENT} or more");
        let share = percent(confident.len(), all.len());
        figures.extend([
            Figure::new(&name, "wholly right", right(&all), goal),
            Figure::new(&sure, "wholly right", right(&confident), AtLeast(88.0, 92.0)),
            Figure { test: sure, counts: "share of all", percent: share, goal: None },
        ]);
    }
    Ok(figures)
}

/// The rows, counted from 0, that belong to an intent which MASSIVE lacks.
fn owned_rows(language: &str) -> Result<BTreeSet<usize>> {
    let list = data::read(&project(&format!("models/massive/{language}-test-owned.txt")))?;
    Ok(list
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::parse)
        .collect::<Result<_, _>>()?)
}

fn is_right(row: &Row, answer: &Value, known_slots: &BTreeSet<&str>) -> bool {
    let bare =
        |value: &Value| value.as_str().map(|it| it.to_lowercase().replace(char::is_whitespace, ""));
    let wanted = row.slots.iter().flat_map(|(name, values)| {
        let values = values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice);
        values.iter().map(|value| (name.as_str(), bare(value)))
    });
    let found =
        answer["slots"].as_array().into_iter().flatten().filter_map(|slot| {
            Some((*known_slots.get(slot["name"].as_str()?)?, bare(&slot["value"])))
        });
    answer["intent"].as_str() == row.intent.as_deref()
        && BTreeSet::from_iter(wanted) == BTreeSet::from_iter(found)
}

#[test]
fn only_the_slots_that_massive_has_count() {
    use serde_json::json;
    let row = json!({"text": "", "intent": "call", "slots": {"person": ["Ann Lee"]}});
    let row: Row = serde_json::from_value(row).unwrap();
    let is_right_with = |name: &str| {
        let slots = json!([{"name": "person", "value": "annlee"}, {"name": name, "value": "x"}]);
        is_right(&row, &json!({"intent": "call", "slots": slots}), &["person", "date"].into())
    };
    assert_eq!(["item", "date"].map(is_right_with), [true, false]);
}
