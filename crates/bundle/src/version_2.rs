//! The metadata of format versions 1 and 2, as they stored it. These structs never change.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;

use crate::blocks::Block;
use crate::layout::{self, Dense, Lstm, Table};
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trunk {
    convolution: Dense,
    directions: [Lstm; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct IntentNetwork {
    trunk: Trunk,
    projection: Dense,
    hidden: [Dense; 2],
    classifier: Dense,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SlotNetwork {
    intents: Table,
    trunk: Trunk,
    heads: u32,
    hidden: Dense,
    output: Dense,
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
        let intent = [
            Block::Convolution(intent.trunk.convolution),
            Block::BiLstm(intent.trunk.directions),
            Block::Pool,
            Block::Dense(intent.projection),
            Block::Residual(intent.hidden[0]),
            Block::Residual(intent.hidden[1]),
            Block::UnitLength,
            Block::Dense(intent.classifier),
        ];
        let SlotNetwork { intents, trunk, heads, hidden, output } = slots;
        let blocks =
            [Block::Convolution(trunk.convolution), Block::BiLstm(trunk.directions)].into();
        let slots = layout::SlotNetwork { intents, blocks, heads, hidden, output };
        Self { graphs_checksum, embeddings, hints, intent: intent.into(), slots, restraint: None }
    }
}
