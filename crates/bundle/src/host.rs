//! What packing and `add` need from training, in a form that holds no readable sentence or value.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Host {
    /// The tagged slots of each intent and of each voter's source, in tag order.
    pub profiles: BTreeMap<String, Vec<SlotProfile>>,
    /// Sentence vectors of each intent, which `add` replays so that the intent is not forgotten.
    pub replay: BTreeMap<String, Vec<Vec<i8>>>,
    /// The same for out-of-domain sentences.
    pub outside_replay: Vec<Vec<i8>>,
    /// A shipped model's head for the general kinds of value that it practised on.
    pub practice: Option<PracticeHead>,
}

/// A slot model that no intent uses, kept to transfer from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeHead {
    pub slots: Vec<SlotProfile>,
    /// A row for each input, then the bias.
    pub hidden: Vec<f32>,
    /// A row for each tag.
    pub columns: Vec<f32>,
}

/// What the similarity of two slots is computed from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SlotProfile {
    pub name: String,
    /// The embedding of its description or name. Only its direction matters.
    pub name_vector: Vec<i8>,
    /// Hashes of its values, sorted and distinct.
    pub values: Vec<u32>,
}
