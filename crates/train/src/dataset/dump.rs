//! Writes examples as JSON Lines, in a form that does not depend on the format they came in.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::{Dataset, Example};

impl Dataset {
    /// Writes one `{"text": ..., "intent": ..., "slots": {...}}` a line, in the order read.
    pub fn dump(&self, writer: impl Write) -> io::Result<()> {
        let mut writer = BufWriter::new(writer);
        for example in &self.examples {
            let (text, intent) = (json!(example.text), json!(example.intent));
            let slots = slots(example);
            writeln!(writer, r#"{{"text": {text}, "intent": {intent}, "slots": {{{slots}}}}}"#)?;
        }
        writer.flush()
    }
}

/// Slots go by name, and a slot's values by their place in the text.
fn slots(example: &Example) -> String {
    let mut slots = BTreeMap::<&str, Vec<&str>>::new();
    for label in &example.labels {
        slots.entry(&label.slot).or_default().push(&label.value);
    }
    let entries = slots.into_iter().map(|(slot, mut values)| {
        values.sort_by_cached_key(|&value| (example.text.find(value), value));
        let values: Vec<_> = values.iter().map(|value| json!(value).to_string()).collect();
        match values.as_slice() {
            [value] => format!("{}: {value}", json!(slot)),
            _ => format!("{}: [{}]", json!(slot), values.join(", ")),
        }
    });
    entries.collect::<Vec<_>>().join(", ")
}
