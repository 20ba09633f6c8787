//! Examples written one to a JSON object.

use super::Label;
use super::builder::Builder;
use super::problem::Parsed;
use super::tree::Node;

/// Reads `{"text": ..., "intent": ..., "slots": {...}}`.
pub(super) fn read(row: &Node, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(row, &["text", "intent", "slots"])?;
    let intent = row.require("intent")?;
    let intent = if intent.is_null() { None } else { Some(intent.text()?) };
    let labels = row.get("slots").map_or(Ok(Vec::new()), labels)?;
    builder.add(row.at, intent, row.require("text")?.raw()?, labels)
}

/// Reads a map from each slot to a value or a list of values.
pub(super) fn labels(slots: &Node) -> Parsed<Vec<Label>> {
    let mut labels = Vec::new();
    for (slot, values) in slots.entries()? {
        for value in values.items() {
            labels.push(Label { slot: slot.into(), value: value.raw()?.into(), span: None });
        }
    }
    Ok(labels)
}
