//! Checks of what intents and ranges declare, against the examples and each other.

use std::collections::{HashMap, HashSet};

use tingdong::values::{Resolved, resolve};
use tingdong::{Language, ValueKind};

use super::report::{Kind, Report};
use super::sentences::about;
use crate::dataset::{Dataset, Origin, Problem};

pub(super) fn check(dataset: &Dataset, report: &mut Report) {
    check_takes(dataset, report);
    check_required(dataset, report);
    check_ranges(dataset, report);
}

fn flaw(report: &mut Report, kind: Kind, message: String) {
    report.add(kind, || Problem::new(Origin::default(), message));
}

fn check_takes(dataset: &Dataset, report: &mut Report) {
    let mut taken = HashMap::<&str, HashSet<&String>>::new();
    for (intent, spec) in &dataset.intents {
        let Some(takes) = &spec.takes else { continue };
        let takes = taken.entry(intent).or_insert(takes.iter().collect());
        for slot in spec.required.iter().filter(|slot| !takes.contains(slot)) {
            let message =
                format!("intent `{intent}` requires `{slot}`, which is not in its `takes`");
            flaw(report, Kind::AgainstDeclaration, message);
        }
    }
    for example in &dataset.examples {
        let Some(intent) = example.intent.as_deref() else { continue };
        let Some(takes) = taken.get(intent) else { continue };
        for label in example.labels.iter().filter(|label| !takes.contains(&label.slot)) {
            report.add(Kind::AgainstDeclaration, || {
                about(example, format!("`{}` is not in the `takes` of `{intent}`", label.slot))
            });
        }
    }
}

fn check_required(dataset: &Dataset, report: &mut Report) {
    let labelled: HashSet<_> = (dataset.examples.iter())
        .flat_map(|e| e.labels.iter().map(|label| (e.intent.as_ref(), &label.slot)))
        .collect();
    for (intent, spec) in &dataset.intents {
        if !report.intents.contains_key(intent) {
            flaw(
                report,
                Kind::Ineffective,
                format!("intent `{intent}` is declared, but has no examples"),
            );
            continue;
        }
        for slot in spec.required.iter().filter(|&slot| !labelled.contains(&(Some(intent), slot))) {
            let message =
                format!("intent `{intent}` requires `{slot}`, but none of its examples has it");
            flaw(report, Kind::Ineffective, message);
        }
    }
}

fn check_ranges(dataset: &Dataset, report: &mut Report) {
    use ValueKind::{Duration, Number, Ordinal, Percent, Temperature};
    for (slot, spec) in dataset.slots.iter().filter(|(_, spec)| spec.range.is_some()) {
        if !matches!(spec.kind, Some(Number | Ordinal | Percent | Temperature | Duration)) {
            let message = format!("slot `{slot}` has a `range`, so its `type` must be a quantity");
            flaw(report, Kind::AgainstDeclaration, message);
        }
    }
    for example in dataset.examples.iter().filter(|example| example.intent.is_some()) {
        for label in &example.labels {
            if let Some(spec) = dataset.slots.get(&label.slot)
                && let Some((kind, [least, greatest])) = spec.kind.zip(spec.range)
                && let Some(amount) = amount(report.language, kind, &label.value)
                && !(least..=greatest).contains(&amount)
            {
                report.add(Kind::OutOfRange, || {
                    let (slot, value) = (&label.slot, &label.value);
                    about(
                        example,
                        format!(
                            "`{value}` is outside the range of `{slot}`, {least} to {greatest}"
                        ),
                    )
                });
            }
        }
    }
}

/// The number that a range bounds.
fn amount(language: Language, kind: ValueKind, words: &str) -> Option<f64> {
    match resolve(language, kind, words, None)? {
        Resolved::Number(amount) | Resolved::Percent(amount) => Some(amount),
        Resolved::Ordinal(rank) => Some(rank as f64),
        Resolved::Temperature { degrees, .. } => Some(degrees),
        Resolved::Duration { seconds } => Some(seconds),
        _ => None,
    }
}
