//! How much the dataset has of each intent and slot.

use std::collections::{BTreeMap, HashMap, HashSet};

use tingdong::ValueKind;

use crate::dataset::{Dataset, Origin, SlotSpec, comparable};

#[derive(Clone, Debug, Default)]
pub struct IntentCount {
    pub examples: usize,
    /// How many different slots its examples have.
    pub slots: usize,
    pub few_shot: bool,
    pub first: Origin,
}

#[derive(Clone, Debug, Default)]
pub struct SlotCount {
    pub labels: usize,
    /// How many different values its labels have.
    pub values: usize,
    /// Labels whose value is neither marked nor found in the text.
    pub unsaid: usize,
    /// Its declaration, in a few words.
    pub declared: String,
    /// Its first label, if it has one.
    pub first: Origin,
}

pub(super) fn intents(dataset: &Dataset) -> BTreeMap<String, IntentCount> {
    let mut counts = HashMap::<&String, (IntentCount, HashSet<&str>)>::new();
    for example in &dataset.examples {
        let Some(intent) = &example.intent else { continue };
        let first = || IntentCount { first: example.origin.clone(), ..IntentCount::default() };
        let (count, slots) = counts.entry(intent).or_insert_with(|| (first(), HashSet::new()));
        count.examples += 1;
        slots.extend(example.labels.iter().map(|label| label.slot.as_str()));
    }
    let finished = counts.into_iter().map(|(name, (count, slots))| {
        let few_shot = dataset.is_few_shot(name, count.examples);
        (name.clone(), IntentCount { slots: slots.len(), few_shot, ..count })
    });
    finished.collect()
}

pub(super) fn slots(dataset: &Dataset) -> BTreeMap<String, SlotCount> {
    let mut counts: HashMap<&String, (SlotCount, HashSet<String>)> = HashMap::new();
    for (name, spec) in &dataset.slots {
        counts.entry(name).or_default().0.declared = describe(spec);
    }
    for example in dataset.examples.iter().filter(|example| !example.labels.is_empty()) {
        let text = comparable(&example.text);
        for label in &example.labels {
            let (count, values) = counts.entry(&label.slot).or_default();
            if count.labels == 0 {
                count.first = example.origin.clone();
            }
            let value = comparable(&label.value);
            count.labels += 1;
            count.unsaid += usize::from(label.span.is_none() && !text.contains(&value));
            values.insert(value);
        }
    }
    let finished = counts
        .into_iter()
        .map(|(name, (count, values))| (name.clone(), SlotCount { values: values.len(), ..count }));
    finished.collect()
}

fn describe(spec: &SlotSpec) -> String {
    let listed = format!("{} listed", spec.values.len());
    let words = [
        spec.kind.map(ValueKind::name),
        spec.inferred.then_some("inferred"),
        spec.closed.then_some("closed"),
        (!spec.values.is_empty()).then_some(listed.as_str()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
