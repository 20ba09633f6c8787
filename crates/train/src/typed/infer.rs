//! A slot's type from its training values.

use std::collections::HashMap;

use tingdong::ValueKind::{Amount, Datetime, Duration, Interval, Number, Recurrence};
use tingdong::values::Resolved;
use tingdong::{Language, ValueKind};

use crate::lang;
use crate::lang::phrases::read;

/// The share of values that must resolve.
const AGREEMENT: f64 = 0.9;
/// Real date and time slots also hold events ("after lunch").
const DATETIME_AGREEMENT: f64 = 0.75;
/// A bare number resolves as most types, so this share must be of the type and of no earlier one.
const EVIDENCE: f64 = 0.3;

/// The types as which `value` resolves, plainest first.
fn readings(language: Language, value: &str) -> Vec<ValueKind> {
    let percentage =
        lang::of(language).phrases().percent_as_fraction.is_some_and(|words| value.contains(words));
    let possible = |&kind: &ValueKind| {
        let is_own = |read: Resolved| read.kind() == kind || kind == Amount;
        read(language, kind, value).is_some_and(is_own) && !(percentage && kind == Number)
    };
    ValueKind::ALL.into_iter().filter(possible).collect()
}

/// The type of a slot with these values (repeats included), where they leave no doubt.
pub fn infer_kind(language: Language, values: &[&str]) -> Option<ValueKind> {
    let mut read_as = HashMap::new();
    for &value in values {
        read_as.entry(value).or_insert_with(|| readings(language, value));
    }
    let share = |counts: &dyn Fn(&[ValueKind]) -> bool| {
        values.iter().filter(|value| counts(&read_as[*value])).count() as f64 / values.len() as f64
    };
    let any_of = |wanted: &[ValueKind]| share(&|kinds| kinds.iter().any(|it| wanted.contains(it)));
    let fits = |&kind: &ValueKind| {
        let evidence = share(&|kinds| kinds.first() == Some(&kind));
        match kind {
            Datetime => {
                any_of(&[Datetime, Duration, Recurrence, Interval]) >= DATETIME_AGREEMENT
                    && evidence >= EVIDENCE
            }
            Recurrence | Interval => any_of(&[kind]) >= DATETIME_AGREEMENT,
            // It is tried last, so its values are of several plainer types.
            Amount => any_of(&[kind]) >= AGREEMENT,
            _ => any_of(&[kind]) >= AGREEMENT && evidence >= EVIDENCE,
        }
    };
    // One value could be a title: "Yesterday", 十年.
    ValueKind::ALL.into_iter().find(fits).filter(|_| values.len() > 1)
}
