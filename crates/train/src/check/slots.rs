//! Checks of labels against what is declared about their slots.

use std::collections::{HashMap, HashSet};

use tingdong::text::Words;

use super::report::{Kind, Report};
use super::sentences::about;
use crate::dataset::{Dataset, Origin, Problem};

pub(super) fn check(dataset: &Dataset, report: &mut Report) {
    let mut words = Words::default();
    // The engine finds a listed value by this key.
    let mut key = |text: &str| words.read(text).ok().map(|()| words.key(0..words.len()));
    let mut closed = HashMap::<&str, HashSet<_>>::new();
    for (slot, spec) in &dataset.slots {
        let count = &report.slots[slot];
        let origin = count.first.clone();
        if count.labels == 0 {
            let message = format!("slot `{slot}` is declared, but no example has it");
            report.add(Kind::Ineffective, || Problem::new(Origin::default(), message));
        }
        let mut meanings = HashMap::new();
        for (value, forms) in &spec.values {
            for form in [value].into_iter().chain(forms) {
                let earlier = *meanings.entry(key(form)).or_insert(value);
                if earlier != value && key(earlier) != key(value) {
                    let message = format!(
                        "in slot `{slot}`, `{form}` stands for both `{earlier}` and `{value}`"
                    );
                    report.add(Kind::Contradiction, || Problem::new(origin.clone(), message));
                }
            }
        }
        if spec.closed {
            closed.insert(slot, meanings.into_keys().collect());
        }
    }
    for example in &dataset.examples {
        if example.intent.is_none() {
            if !example.labels.is_empty() {
                report.add(Kind::Ineffective, || {
                    about(example, "the slots of an out-of-domain example are not used")
                });
            }
            continue;
        }
        for label in &example.labels {
            if closed
                .get(label.slot.as_str())
                .is_some_and(|listed| !listed.contains(&key(&label.value)))
            {
                report.add(Kind::NotInClosedList, || {
                    let (slot, value) = (&label.slot, &label.value);
                    let at = label
                        .span
                        .as_ref()
                        .map(|span| span.start)
                        .or_else(|| example.text.find(value));
                    about(
                        example,
                        format!("slot `{slot}` is closed, and `{value}` is not among its values"),
                    )
                    .showing(&example.text, at.unwrap_or(0))
                });
            }
        }
    }
}
