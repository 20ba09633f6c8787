//! Finds a dataset that is more than a model can hold, as training would.

use std::collections::{HashMap, HashSet};

use tingdong_bundle::{MAX_COLUMNS, MAX_INTENTS, MAX_TAGGED_SLOTS};

use super::report::{Kind, Report};
use crate::Silent;
use crate::course::{Course, Schema};
use crate::dataset::{Dataset, Origin, Problem};

pub(super) fn check(dataset: &Dataset, report: &mut Report) {
    let refusal = if report.intents.len() > MAX_INTENTS {
        Some(format!("a model has at most {MAX_INTENTS} intents"))
    } else if may_be_too_wide(dataset, report) {
        // Only training's own first step knows which slots are tagged and which are inferred.
        let course = Course::new(dataset, report.language, Schema::default(), &Silent);
        course.err().map(|error| error.to_string())
    } else {
        None
    };
    if let Some(message) = refusal {
        report.add(Kind::TooLarge, || Problem::new(Origin::default(), message));
    }
}

/// False for all but a rare dataset, which spares the others that step.
fn may_be_too_wide(dataset: &Dataset, report: &Report) -> bool {
    let mut classes = HashMap::<&str, HashSet<(&str, &str)>>::new();
    for example in &dataset.examples {
        let Some(intent) = &example.intent else { continue };
        let may_be_inferred = |slot: &String| {
            report.slots[slot].unsaid > 0
                || dataset.slots.get(slot).is_some_and(|spec| spec.inferred)
        };
        let labels = example
            .labels
            .iter()
            .filter(|label| label.span.is_none() || may_be_inferred(&label.slot));
        classes
            .entry(intent)
            .or_default()
            .extend(labels.map(|label| (&*label.slot, &*label.value)));
    }
    // A slot has two tags, and an inferred value a column.
    report.slots.len() > MAX_TAGGED_SLOTS
        || classes.iter().any(|(&intent, classes)| {
            1 + 2 * report.intents[intent].slots + classes.len() > MAX_COLUMNS
        })
}
