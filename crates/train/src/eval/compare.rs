//! What changes when one model takes another's place.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tingdong::ValueKind;
use tingdong::metadata::{Intent, Metadata};

use super::judge::Judgement;
use super::outcome::Outcome;
use super::scores::{Scores, Tally};
use crate::dataset::comparable;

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
    /// A row with expected actions allows more than one answer.
    StillRight,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Broken, Self::StillWrong, Self::Fixed, Self::StillRight];

    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::StillWrong => "still wrong",
            Self::Fixed => "fixed",
            Self::StillRight => "still right",
        }
    }
}

impl<'a> Comparison<'a> {
    /// `old` and `new` are outcomes of the same examples, in the same order.
    pub fn new(old: &[Outcome<'a>], new: &[Outcome<'a>], incompatibilities: Vec<String>) -> Self {
        let differ = |&(old, new): &(&Outcome, &Outcome)| !mean_the_same(old, new);
        let changes = old.iter().zip(new).filter(differ).map(|(old, new)| Change {
            text: &new.example.text,
            verdict: match (old.judgement, new.judgement) {
                (Judgement::Right, Judgement::Right) => Verdict::StillRight,
                (Judgement::Right, _) => Verdict::Broken,
                (_, Judgement::Right) => Verdict::Fixed,
                _ => Verdict::StillWrong,
            },
            before: old.answer(),
            after: new.answer(),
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

/// Compares the commands that have an intent, as a program would use them.
fn mean_the_same(old: &Outcome, new: &Outcome) -> bool {
    let [old, new] = [&old.actions, &new.actions].map(|actions| {
        actions.iter().filter_map(|action| {
            let slots = action.slots.iter();
            let slots = slots.map(|it| (&it.name, comparable(&it.value), it.resolved.to_string()));
            Some((action.intent.as_ref()?, slots.collect::<BTreeSet<_>>(), &action.missing))
        })
    });
    old.eq(new)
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
