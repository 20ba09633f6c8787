//! MASSIVE's training rows, as they are and under our schema.

use anyhow::{Context, Result};
use tingdong_train::dataset::{self, Dataset, Example, Label};

use crate::data::Data;

pub fn rows(data: &Data) -> Result<Vec<Example>> {
    Ok(dataset::read(&[data.theirs("massive-*/train.jsonl")])?.examples)
}

pub fn is_held_out(row: usize) -> bool {
    row % 10 == 9
}

/// The rows to train on and those held out, with the changes of `models/massive/`.
pub fn relabelled(data: &Data) -> Result<[Dataset; 2]> {
    let mut rows = Vec::from_iter(rows(data)?.into_iter().map(Some));
    for line in dataset::read_lines(data.ours("models/massive/*.tsv"))?.iter().skip(1) {
        change(&mut rows, line).with_context(|| format!("this change fits no row: {line}"))?;
    }
    let mut parts = [Dataset::default(), Dataset::default()];
    for (row, example) in rows.into_iter().enumerate() {
        parts[usize::from(is_held_out(row))].examples.extend(example);
    }
    Ok(parts)
}

fn change(rows: &mut [Option<Example>], line: &str) -> Option<()> {
    let mut fields = line.split('\t');
    let row = rows.get_mut(fields.next()?.parse::<usize>().ok()?)?;
    let (example, intent) = (row.take()?, fields.next()?);
    let text = &example.text;
    let byte = |index: &str| {
        text.char_indices().map(|(at, _)| at).chain([text.len()]).nth(index.parse().ok()?)
    };
    let label = |field: &str| {
        let (slot, (start, end)) =
            field.split_once(':').and_then(|(slot, at)| Some((slot, at.split_once('-')?)))?;
        let span = byte(start)?..byte(end)?;
        Some(Label { slot: slot.into(), value: text[span.clone()].into(), span: Some(span) })
    };
    let labels = fields.map(label).collect::<Option<_>>()?;
    *row = (intent != "drop").then(|| Example { intent: Some(intent.into()), labels, ..example });
    Some(())
}
