//! A catalog's file: names one a line, or entries in JSON Lines.

use std::path::Path;

use tingdong::catalog::{Catalog, CatalogBuilder, Entry};

use super::json;
use super::problem::{Fault, Parsed, ReadError};
use super::source::Source;
use super::tree::Node;

const KEYS: [&str; 5] = ["name", "id", "aliases", "with", "intents"];

/// Reads entries from a `.jsonl` file, and names from any other. An entry's index is its line,
/// counted from 0.
pub fn read_catalog(path: impl AsRef<Path>) -> Result<Catalog, ReadError> {
    let path = path.as_ref();
    let has_entries = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl"));
    let (source, mut builder) = (Source::load(path)?, CatalogBuilder::default());
    for (at, line) in source.lines() {
        let added = match line.trim() {
            name if name.is_empty() || !has_entries => add(&Entry::named(name), at, &mut builder),
            _ => json::parse(line, at).and_then(|row| add_row(&row, &mut builder)),
        };
        added.map_err(|fault| source.problem(fault))?;
    }
    Ok(builder.finish())
}

fn add(entry: &Entry, at: usize, builder: &mut CatalogBuilder) -> Parsed {
    builder.add(entry).map_err(|error| Fault::new(at, error.to_string()))
}

fn add_row(row: &Node, builder: &mut CatalogBuilder) -> Parsed {
    // A misspelt `intents` would allow everything.
    if let Some((key, at)) = row.keys()?.into_iter().find(|(key, _)| !KEYS.contains(key)) {
        return Err(Fault::new(at, format!("an entry has no `{key}`, only {}", KEYS.join(", "))));
    }
    if let Some(none) = row.get("intents").filter(|it| !it.is_null() && it.items().is_empty()) {
        return Err(none.fault("name an intent, or leave `intents` out to allow all"));
    }
    let texts = |key| row.list(key).iter().map(Node::text).collect::<Parsed<Vec<_>>>();
    let mut with = Vec::new();
    for (slot, values) in row.optional("with", Node::entries)?.unwrap_or_default() {
        for value in values.items() {
            with.push((slot, value.text()?));
        }
    }
    let entry = Entry {
        name: row.require("name")?.text()?,
        id: row.optional("id", Node::nullable)?.flatten(),
        aliases: &texts("aliases")?,
        with: &with,
        intents: &texts("intents")?,
    };
    add(&entry, row.at, builder)
}
