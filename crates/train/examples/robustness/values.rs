//! Typed values against the readings that a dataset accepts.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use tingdong::values::resolve;
use tingdong::{Language, ValueKind};

use crate::{Figures, share};

#[derive(Deserialize)]
struct Case {
    kind: ValueKind,
    text: String,
    now: Option<String>,
    accept: Vec<Value>,
}

pub fn measure(data: &Path, language: Language) -> Result<Figures> {
    let file = data.join(format!("values/{}.jsonl", language.code()));
    let lines = fs::read_to_string(&file).with_context(|| format!("{}", file.display()))?;
    let mut outcomes = Vec::new();
    for line in lines.lines() {
        let case: Case = serde_json::from_str(line)?;
        let now = case.now.map(|now| now.parse()).transpose().map_err(anyhow::Error::msg)?;
        let resolved = resolve(language, case.kind, &case.text, now);
        let found =
            resolved.map(|it| serde_json::from_str::<Value>(&it.to_string())).transpose()?;
        outcomes.push(found.map(|it| case.accept.iter().any(|ok| agrees(&it["value"], ok))));
    }
    Ok(vec![
        ("Typed values right", share(outcomes.iter().map(|&it| it == Some(true)))),
        ("Typed values resolved wrongly", share(outcomes.iter().map(|&it| it == Some(false)))),
    ])
}

/// An accepted datetime may be only a date or only a time.
fn agrees(found: &Value, accepted: &Value) -> bool {
    match (found.as_str().zip(accepted.as_str()), found.as_f64().zip(accepted.as_f64())) {
        (Some((found, accepted)), _) => found.starts_with(accepted) || found.ends_with(accepted),
        (_, Some((found, accepted))) => (found - accepted).abs() <= 1e-9 * accepted.abs(),
        _ => false,
    }
}
