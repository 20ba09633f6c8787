//! A slot's type from its training values.

use std::collections::HashMap;

use tingdong::{Language, ValueKind};

use super::read;

/// The share of values that must resolve.
const AGREEMENT: f64 = 0.9;
/// Real date and time slots also hold ranges, repeats and events ("after lunch").
const DATETIME_AGREEMENT: f64 = 0.75;
/// A bare number resolves as most types, so this share must be of the type and of no earlier one.
const EVIDENCE: f64 = 0.3;

/// The types as which `value` resolves, plainest first.
fn readings(language: Language, value: &str) -> Vec<ValueKind> {
    // 百分之三十 is also the fraction 0.3.
    let percentage = value.contains("百分之");
    let possible = |&kind: &ValueKind| {
        read(language, kind, value).is_some() && !(percentage && kind == ValueKind::Number)
    };
    ValueKind::ALL.into_iter().filter(possible).collect()
}

/// The type of a slot with these values (repeats included), where they leave no doubt.
pub fn infer_kind(language: Language, values: &[&str]) -> Option<ValueKind> {
    let mut known = HashMap::new();
    for &value in values {
        known.entry(value).or_insert_with(|| readings(language, value));
    }
    let share = |counts: &dyn Fn(&[ValueKind]) -> bool| {
        values.iter().filter(|value| counts(&known[*value])).count() as f64 / values.len() as f64
    };
    let fits = |&kind: &ValueKind| {
        let agreed = if kind == ValueKind::Datetime {
            share(&|kinds| kinds.contains(&kind) || kinds.contains(&ValueKind::Duration))
                >= DATETIME_AGREEMENT
        } else {
            share(&|kinds| kinds.contains(&kind)) >= AGREEMENT
        };
        agreed && share(&|kinds| kinds.first() == Some(&kind)) >= EVIDENCE
    };
    // One value could be a title: "Yesterday", 十年.
    ValueKind::ALL.into_iter().find(fits).filter(|_| values.len() > 1)
}
