//! The metadata of format versions 1 and 2, as they stored it. These structs never change.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use crate::layout::{self, IntentNetwork, SlotNetwork, Table};
use crate::metadata::{self, Correction, Encoder, InferredSlot, Language, ValueKind, Voter};
use crate::restraint::Manner;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metadata {
    label: String,
    language: Language,
    encoders: Vec<Encoder>,
    intents: Vec<Intent>,
    outside_classes: u16,
    threshold: f32,
    slots: Vec<Slot>,
    corrections: Vec<Correction>,
    compact: Option<CompactLayout>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Intent {
    name: String,
    examples: u32,
    few_shot: bool,
    takes_negation: bool,
    tagged: Vec<u16>,
    inferred: Vec<InferredSlot>,
    voters: Vec<Voter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Slot {
    name: String,
    kind: Option<ValueKind>,
    closed: bool,
    values: Vec<String>,
    synonyms: Vec<(u64, u32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CompactLayout {
    graphs_checksum: u32,
    embeddings: Table,
    hints: Table,
    intent: IntentNetwork,
    slots: SlotNetwork,
}

impl From<Metadata> for metadata::Metadata {
    fn from(old: Metadata) -> Self {
        Self {
            label: old.label,
            language: old.language,
            encoders: old.encoders,
            intents: old.intents.into_iter().map(Into::into).collect(),
            outside_classes: old.outside_classes,
            threshold: old.threshold,
            doubt: 1.0,
            slots: old.slots.into_iter().map(Into::into).collect(),
            corrections: old.corrections,
            restraint: false,
            compact: old.compact.map(Into::into),
        }
    }
}

impl From<Intent> for metadata::Intent {
    fn from(old: Intent) -> Self {
        // Nothing records whether its examples had loose or vague values, so those must not stop it.
        let negation = old.takes_negation.then_some(Manner::Negator);
        Self {
            name: old.name,
            examples: old.examples,
            few_shot: old.few_shot,
            manners: negation.into_iter().chain(Manner::OF_VALUES).collect(),
            tagged: old.tagged,
            inferred: old.inferred,
            voters: old.voters,
            ..Self::default()
        }
    }
}

impl From<Slot> for metadata::Slot {
    fn from(Slot { name, kind, closed, values, synonyms }: Slot) -> Self {
        Self { name, kind, closed, values, synonyms, range: None }
    }
}

impl From<CompactLayout> for layout::CompactLayout {
    fn from(
        CompactLayout { graphs_checksum, embeddings, hints, intent, slots }: CompactLayout,
    ) -> Self {
        Self { graphs_checksum, embeddings, hints, intent, slots, restraint: None }
    }
}
