//! Intents that have too few examples.

use std::collections::HashMap;

use super::counts::IntentCount;
use super::report::{Kind, Report, counted};
use crate::dataset::{Dataset, Example, Problem};

/// An intent with fewer different sentences than this needs more.
const ENOUGH_EXAMPLES: usize = 10;

/// `distinct` holds the readable examples, without repeats.
pub(super) fn check(dataset: &Dataset, distinct: &[&Example], report: &mut Report) {
    if report.intents.is_empty() {
        let origin = dataset.examples.first().map(|e| e.origin.clone()).unwrap_or_default();
        report.add(Kind::NothingToLearn, || Problem::new(origin, "no example has an intent"));
    }
    let mut usable = HashMap::<&str, usize>::new();
    for intent in distinct.iter().filter_map(|example| example.intent.as_deref()) {
        *usable.entry(intent).or_default() += 1;
    }
    for (name, IntentCount { first, .. }) in report.intents.clone() {
        match usable.get(name.as_str()) {
            None => report.add(Kind::NothingToLearn, || {
                Problem::new(
                    first,
                    format!("intent `{name}` has no sentence that the engine can read"),
                )
            }),
            Some(&count) if count < ENOUGH_EXAMPLES => report.add(Kind::FewExamples, || {
                let has = counted(count, "different example");
                Problem::new(
                    first,
                    format!("intent `{name}` has {has}; write {ENOUGH_EXAMPLES} or more"),
                )
            }),
            Some(_) => {}
        }
    }
}
