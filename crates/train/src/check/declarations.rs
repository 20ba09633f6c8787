//! Checks of what intents declare, against their examples and each other.

use std::collections::{HashMap, HashSet};

use super::report::{Kind, Report};
use super::sentences::about;
use crate::dataset::{Dataset, Origin, Problem};

pub(super) fn check(dataset: &Dataset, report: &mut Report) {
    let mut flaw = |kind, message| report.add(kind, || Problem::new(Origin::default(), message));
    for (slot, spec) in &dataset.slots {
        if spec.range.is_some() && !spec.kind.is_some_and(is_quantity) {
            let message = format!("slot `{slot}` has a `range`, so its `type` must be a quantity");
            flaw(Kind::AgainstDeclaration, message);
        }
    }
    let mut taken = HashMap::<&str, HashSet<&String>>::new();
    for (intent, spec) in &dataset.intents {
        let Some(takes) = &spec.takes else { continue };
        let takes = taken.entry(intent).or_insert(takes.iter().collect());
        for slot in spec.required.iter().filter(|slot| !takes.contains(slot)) {
            let message =
                format!("intent `{intent}` requires `{slot}`, which is not in its `takes`");
            flaw(Kind::AgainstDeclaration, message);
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

fn is_quantity(kind: tingdong::ValueKind) -> bool {
    use tingdong::ValueKind::{Duration, Number, Ordinal, Percent, Temperature};
    matches!(kind, Number | Ordinal | Percent | Temperature | Duration)
}
