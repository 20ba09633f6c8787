//! Reading and checking datasets, through the files that a user would write.

mod authoring;
mod catalogs;
mod checks;
mod formats;
mod hassil;
mod rasa;
mod refusals;
mod snips;
mod workbooks;
mod writing;

use std::path::PathBuf;

use tingdong_train::dataset::{self, Dataset, ReadError};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/datasets", name].iter().collect()
}

/// Reads one file by its name, or several as a folder.
fn read_files(files: &[(&str, &[u8])]) -> Result<Dataset, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    dataset::read(&[folder.path().join(if let [(name, _)] = files { name } else { "" })])
}

fn read(name: &str, contents: impl AsRef<[u8]>) -> Result<Dataset, ReadError> {
    read_files(&[(name, contents.as_ref())])
}

fn dump(dataset: &Dataset) -> String {
    let mut bytes = Vec::new();
    dataset.dump(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Each example as `intent: text`, then each label as ` | slot=value`, with `@words` for a span.
fn brief(dataset: &Dataset) -> Vec<String> {
    let lines = dataset.examples.iter().map(|example| {
        let mut line = format!("{}: {}", example.intent.as_deref().unwrap_or("-"), example.text);
        for label in &example.labels {
            line += &format!(" | {}={}", label.slot, label.value);
            if let Some(span) = label.span.clone() {
                line += &format!("@{}", &example.text[span]);
            }
        }
        line
    });
    lines.collect()
}

#[track_caller]
fn assert_noted(dataset: &Dataset, words: &str) {
    assert!(dataset.notes.iter().any(|note| note.contains(words)), "{words}: {:?}", dataset.notes);
}
