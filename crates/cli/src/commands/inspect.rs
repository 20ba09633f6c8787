use anyhow::Result;
use tingdong::metadata::{Intent, Metadata};
use tingdong::{Executor, Model};
use tingdong_bundle::Part;
use tingdong_train::eval::VoteTable;

use crate::models::ModelName;
use crate::terminal::{self, Table};

/// Show a model's intents, slots, vote weights and sizes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tingdong inspect zh\n  tingdong inspect skill.tdm")]
pub struct Inspect {
    /// zh, en, a .tdm file or a model folder
    model: ModelName,
}

impl Inspect {
    pub fn run(&self) -> Result<()> {
        let model = self.model.open(Executor::Auto)?;
        let metadata = model.metadata();
        let tables = [
            summary(&model),
            meanings(metadata),
            intents(metadata),
            slots(metadata),
            votes(&model),
            sections(&model),
        ];
        let shown = tables.iter().map(Table::to_string).filter(|table| table.lines().count() > 1);
        terminal::print(&shown.collect::<Vec<_>>().join("\n"))
    }
}

fn summary(model: &Model) -> Table {
    let metadata = model.metadata();
    let encoders: Vec<_> = metadata.encoders.iter().map(|encoder| encoder.name.as_str()).collect();
    let host_data = if model.bundle().range(Part::Host).is_some() { "kept" } else { "left out" };
    let mut table = Table::default();
    table.row(["label", &metadata.label]);
    table.row(["language", metadata.language.code()]);
    table.row(["checksum", &format!("{:08x}", model.content_hash())]);
    table.row(["executor", model.executor_name()]);
    table.row(["encoders", &encoders.join(", ")]);
    table.row(["intents", &metadata.intents.len().to_string()]);
    table.row(["corrections", &metadata.corrections.len().to_string()]);
    table.row(["threshold", &format!("{:.3}", metadata.threshold)]);
    table.row(["host data", host_data]);
    table
}

/// Only of the intents that declare any of it.
fn meanings(metadata: &Metadata) -> Table {
    let mut table = Table::default();
    table.row(["Intent", "Description", "Example"]);
    for Intent { name, description, example, .. } in &metadata.intents {
        if !(description.is_empty() && example.is_empty()) {
            table.row([name, description, example]);
        }
    }
    table
}

fn intents(metadata: &Metadata) -> Table {
    let name = |slot: u16| &metadata.slots[usize::from(slot)].name;
    let mut table = Table::default();
    table.row(["Intent", "Examples", "Kind", "Confirm", "Slots"]);
    for intent in &metadata.intents {
        let shown = |slot: u16| {
            let required = if intent.required.contains(&slot) { " (required)" } else { "" };
            format!("{}{required}", name(slot))
        };
        let inferred = intent.inferred.iter().map(|slot| shown(slot.slot) + " (inferred)");
        let slots =
            intent.tagged.iter().copied().map(shown).chain(inferred).collect::<Vec<_>>().join(", ");
        let kind = if intent.few_shot { "few-shot" } else { "many-shot" };
        let confirm = if intent.confirm { "yes" } else { "no" };
        table.row([&intent.name, &intent.examples.to_string(), kind, confirm, &slots]);
    }
    table
}

fn slots(metadata: &Metadata) -> Table {
    let mut table = Table::default();
    table.row(["Slot", "Type", "Range", "Accepts", "Listed values"]);
    for slot in &metadata.slots {
        let kind = slot.kind.map_or("text", |kind| kind.name());
        let accepts = if slot.closed { "listed values" } else { "any value" };
        let range = slot.range.map_or(String::new(), |[least, most]| format!("{least} to {most}"));
        table.row([&slot.name, kind, &range, accepts, &slot.values.len().to_string()]);
    }
    table
}

fn votes(model: &Model) -> Table {
    let mut table = Table::default();
    table.row(["Few-shot slot", "Sources and their weights in the vote"]);
    for VoteTable { intent, sources, slots } in VoteTable::all(model) {
        for (slot, weights) in slots {
            let mut shares: Vec<_> = weights.iter().zip(&sources).collect();
            shares.sort_by(|a, b| b.0.total_cmp(a.0));
            let shares = shares.iter().map(|(weight, source)| format!("{source} {weight:.2}"));
            table.row([format!("{intent}.{slot}"), shares.collect::<Vec<_>>().join(", ")]);
        }
    }
    table
}

fn sections(model: &Model) -> Table {
    let total = model.bytes().len();
    let mut rest = total;
    let mut table = Table::default();
    table.row(["Section", "Bytes"]);
    for (part, range) in model.bundle().sections() {
        rest = rest.saturating_sub(range.len());
        table.row([part.file_name(), range.len().to_string()]);
    }
    table.row(["manifest and padding", &rest.to_string()]);
    table.row(["total", &total.to_string()]);
    table
}
