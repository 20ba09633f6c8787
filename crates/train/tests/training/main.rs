//! Trains real small models and questions them through the engine.

mod adding;
mod architectures;
mod everyday;
mod full_size;
mod learning;
mod restraint;
#[allow(dead_code, reason = "other test programs use the rest")]
#[path = "../common/tiny_bert.rs"]
mod tiny_bert;

use std::sync::Mutex;

use tingdong::Model;
use tingdong_bundle::{Folder, HostData};
use tingdong_train::dataset::Dataset;
use tingdong_train::{Method, Progress, Settings};

/// Rows written as `text | intent | slot=value, slot=value`; an intent of `-` is out of domain.
fn dataset(rows: &[impl AsRef<str>]) -> Dataset {
    let line = |row: &str| {
        let mut fields = row.split('|').map(str::trim);
        let (text, intent) = (fields.next(), fields.next().filter(|&intent| intent != "-"));
        let mut slots = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (slot, value) in
            fields.flat_map(|labels| labels.split(", ")).filter_map(|label| label.split_once('='))
        {
            slots.entry(slot).or_default().push(value);
        }
        serde_json::json!({"text": text, "intent": intent, "slots": slots}).to_string() + "\n"
    };
    Dataset::from_jsonl("rows", &rows.iter().map(|row| line(row.as_ref())).collect::<String>())
        .unwrap()
}

fn settings(effort: f32) -> Settings {
    Settings { method: Method { effort, ..Method::default() }, ..Settings::default() }
}

fn open(folder: &Folder) -> Model {
    Model::from_bytes(&folder.pack(HostData::Keep).unwrap()).unwrap()
}

/// A model's answer, written like a row.
fn answer(model: &Model, text: &str) -> String {
    let mut parser = model.parser();
    let answer = parser.parse(text).unwrap();
    let slots: Vec<String> =
        answer.slots.iter().map(|slot| format!("{}={}", slot.name, slot.value)).collect();
    format!("{text} | {} | {}", answer.intent.unwrap_or("-"), slots.join(", "))
        .trim_end_matches([' ', '|'])
        .to_owned()
}

fn check(model: &Model, rows: &[&str]) {
    let answers: Vec<String> =
        rows.iter().map(|row| answer(model, row.split('|').next().unwrap().trim())).collect();
    assert_eq!(answers, rows);
}

/// Keeps the trainer's notes.
#[derive(Default)]
struct Notes(Mutex<String>);

impl Progress for Notes {
    fn note(&self, message: &str) {
        *self.0.lock().unwrap() += &format!("{message}\n");
    }
}

const KETTLE: [&str; 12] = [
    "boil two cups of water | boil | cups=two",
    "boil some water | boil",
    "put the kettle on for three cups | boil | cups=three",
    "heat five cups of water | boil | cups=five",
    "put the kettle on | boil",
    "i need boiling water for six cups | boil | cups=six",
    "feed the cat | feed | pet=cat",
    "give the dog his dinner | feed | pet=dog",
    "feed the rabbit now | feed | pet=rabbit",
    "put out some food for the dog | feed | pet=dog",
    "time to feed the fish | feed | pet=fish",
    "give the cat some food | feed | pet=cat",
];
