//! Datasets as JSON Lines, and the shipped models' places.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::shell::project;

/// Those of the shipped models.
pub const LANGUAGES: [&str; 2] = ["zh", "en"];

pub fn shipped_model(language: &str) -> PathBuf {
    project("models").join(language)
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Row {
    pub text: String,
    pub intent: Option<String>,
    #[serde(default)]
    pub slots: Map<String, Value>,
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

pub fn read_rows(path: &Path) -> Result<Vec<Row>> {
    read_json_lines(path)
}

pub fn read_json_lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let rows =
        serde_json::Deserializer::from_str(&read(path)?).into_iter().collect::<Result<_, _>>();
    rows.with_context(|| path.display().to_string())
}

pub fn write_rows<'a>(path: &Path, rows: impl IntoIterator<Item = &'a Row>) -> Result<()> {
    let lines = rows.into_iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    write_lines(path, lines)
}

/// Writes each item on one line, whatever it holds.
pub fn write_lines(path: &Path, lines: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
    let lines = lines.into_iter().map(|line| line.as_ref().replace('\n', " ") + "\n");
    Ok(fs::write(path, String::from_iter(lines))?)
}
