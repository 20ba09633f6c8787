//! What changes when one model takes another's place.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tingdong::ValueKind;
use tingdong::metadata::{Intent, Metadata};

use super::outcome::{Outcome, values};
use super::scores::{Scores, Tally};

/// An old model's answers, set against a new one's.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison<'a> {
    /// The old model's scores.
    pub before: Tally,
    /// See [`incompatibilities`].
    pub incompatibilities: Vec<String>,
    /// Broken sentences first.
    pub changes: Vec<Change<'a>>,
}

/// A sentence that the two models answer differently.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change<'a> {
    pub text: &'a str,
    pub verdict: Verdict,
    pub before: String,
    pub after: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Broken,
    StillWrong,
    Fixed,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Broken, Self::StillWrong, Self::Fixed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::StillWrong => "still wrong",
            Self::Fixed => "fixed",
        }
    }
}

impl<'a> Comparison<'a> {
    /// `old` and `new` are outcomes of the same examples, in the same order.
    pub fn new(old: &[Outcome<'a>], new: &[Outcome<'a>], incompatibilities: Vec<String>) -> Self {
        let differ = |(old, new): &(&Outcome, &Outcome)| {
            old.found.intent() != new.found.intent()
                || values(&old.found.labels) != values(&new.found.labels)
        };
        let changes = old.iter().zip(new).filter(differ).map(|(old, new)| Change {
            text: &new.example.text,
            verdict: match (old.is_right(), new.is_right()) {
                (true, _) => Verdict::Broken,
                (_, true) => Verdict::Fixed,
                _ => Verdict::StillWrong,
            },
            before: old.found.to_string(),
            after: new.found.to_string(),
        });
        let mut changes: Vec<_> = changes.collect();
        changes.sort_by_key(|change| change.verdict);
        Self { before: Scores::new(old).all, incompatibilities, changes }
    }

    /// How many sentences changed in each way.
    pub fn summary(&self) -> String {
        let counts = Verdict::ALL.map(|verdict| {
            let count = self.changes.iter().filter(|change| change.verdict == verdict).count();
            format!("{count} {}", verdict.name())
        });
        format!("Changed answers: {}", counts.join(", "))
    }
}

/// What would break firmware that was written for `old`: whatever `new` removes or retypes.
pub fn incompatibilities(old: &Metadata, new: &Metadata) -> Vec<String> {
    let mut found = Vec::new();
    if old.language != new.language {
        found.push(format!(
            "the language was {} and is {}",
            old.language.code(),
            new.language.code()
        ));
    }
    let kept: BTreeMap<_, _> = new.intents.iter().map(|intent| (&intent.name, intent)).collect();
    let mut retyped = BTreeSet::new();
    for intent in &old.intents {
        let Some(successor) = kept.get(&intent.name) else {
            found.push(format!("the intent {} was removed", intent.name));
            continue;
        };
        let new_types = slot_types(new, successor);
        for (slot, was) in slot_types(old, intent) {
            match new_types.get(slot) {
                None => found.push(format!("the slot {}.{slot} was removed", intent.name)),
                Some(&is) if is != was && retyped.insert(slot) => {
                    found.push(format!("the slot {slot} was of type {was} and is of type {is}"))
                }
                Some(_) => {}
            }
        }
    }
    found
}

fn slot_types<'m>(model: &'m Metadata, intent: &Intent) -> BTreeMap<&'m str, &'static str> {
    let indexes = intent.tagged.iter().chain(intent.inferred.iter().map(|slot| &slot.slot));
    let slots = indexes.map(|&index| &model.slots[usize::from(index)]);
    slots.map(|slot| (slot.name.as_str(), slot.kind.map_or("text", ValueKind::name))).collect()
}
