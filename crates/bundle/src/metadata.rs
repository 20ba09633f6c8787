//! What a model knows besides its weights: `model.json` in a folder, the manifest in a file.
//!
//! `postcard` stores fields by position, so any change here is a new [`crate::FORMAT_VERSION`].

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::layout::CompactLayout;
pub use crate::restraint::Manner;

/// The language that a model understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Zh,
    En,
}

impl Language {
    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::Zh => "zh",
            Self::En => "en",
        }
    }
}

/// The type of a slot whose words resolve to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ValueKind {
    Number,
    Ordinal,
    Percent,
    Temperature,
    Duration,
    Datetime,
    Recurrence,
    Interval,
    /// A level or a change that keeps its unit: it resolves to a number, percent or temperature.
    Amount,
}

impl ValueKind {
    pub const ALL: [Self; 9] = [
        Self::Number,
        Self::Ordinal,
        Self::Percent,
        Self::Temperature,
        Self::Duration,
        Self::Datetime,
        Self::Recurrence,
        Self::Interval,
        Self::Amount,
    ];

    /// The name used in datasets, on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Ordinal => "ordinal",
            Self::Percent => "percent",
            Self::Temperature => "temperature",
            Self::Duration => "duration",
            Self::Datetime => "datetime",
            Self::Recurrence => "recurrence",
            Self::Interval => "interval",
            Self::Amount => "amount",
        }
    }
}

/// Everything that the device needs to know about a model's networks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metadata {
    /// The user's name for this model, such as a release number.
    pub label: String,
    pub language: Language,
    /// The encoders that vote on the intent. The first also feeds the slot network.
    pub encoders: Vec<Encoder>,
    pub intents: Vec<Intent>,
    /// The intent network's outputs after those of the intents; each means "out of domain".
    pub outside_classes: u16,
    /// The least acceptance score at the default sensitivity.
    pub threshold: f32,
    /// How many times likelier a whole command is to be wrong than the networks think.
    pub doubt: f32,
    /// Every slot name, in the order that numbers their [`crate::Hint`]s.
    pub slots: Vec<Slot>,
    /// Sorted by key.
    pub corrections: Vec<Correction>,
    /// Whether it has the network of [`crate::restraint`].
    pub restraint: bool,
    /// Where the tuned executor finds its weights. Absent for models that only tract runs.
    pub compact: Option<CompactLayout>,
}

/// One encoder with its own vocabulary and intent network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encoder {
    /// The checkpoint that it comes from.
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intent {
    pub name: String,
    /// What it does, and a sentence that asks for it. Either may be empty.
    pub description: String,
    pub example: String,
    /// How many labelled examples it was trained on.
    pub examples: u32,
    pub few_shot: bool,
    /// The ways of speaking that it was taught with, which therefore do not stop it.
    pub manners: Vec<Manner>,
    /// The slots without which it cannot be carried out.
    pub required: Vec<u16>,
    /// Whether a conversation asks before it is carried out.
    pub confirm: bool,
    /// The slots that it tags in the text. Tag 0 is `O`; the i-th has `B` = 1 + 2i, `I` = 2 + 2i.
    pub tagged: Vec<u16>,
    /// The slots that it classifies. Their columns follow the tags, in this order.
    pub inferred: Vec<InferredSlot>,
    /// Its own head, then any transferred ones. Empty when it has no slots.
    pub voters: Vec<Voter>,
}

impl Intent {
    /// Whether it was taught with this way of speaking.
    pub fn takes(&self, manner: Manner) -> bool {
        self.manners.contains(&manner)
    }

    /// The number of BIO tags.
    pub fn tags(&self) -> usize {
        1 + 2 * self.tagged.len()
    }

    /// The number of scores that its own head gives each word.
    pub fn columns(&self) -> usize {
        self.tags() + self.inferred.iter().map(|slot| slot.values.len()).sum::<usize>()
    }
}

/// A slot whose value need not be in the text.
///
/// Each value has a column, scored by its maximum over the words. "No value" scores zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InferredSlot {
    pub slot: u16,
    pub values: Vec<String>,
}

/// One slot model of an intent: a head on the shared slot network, and its CRF.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voter {
    /// The index that the heads graph takes.
    pub head: u32,
    /// The intent that it was transferred from; `None` for the intent's own head.
    pub source: Option<String>,
    /// Offset in the weights of `tags + 1` rows of `tags` int8 scores, in [`TRANSITION_UNIT`]s:
    /// one row for each previous tag, then one for the start of the sentence.
    pub transitions: u32,
}

/// The value of one step of a stored CRF transition score.
pub const TRANSITION_UNIT: f32 = 1.0 / 16.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub name: String,
    pub kind: Option<ValueKind>,
    /// The least and the greatest resolved value that a command may give it.
    pub range: Option<[f64; 2]>,
    /// Whether only listed values are accepted.
    pub closed: bool,
    /// Canonical values.
    pub values: Vec<String>,
    /// The key of each way to say a value, with that value's index. Sorted by key.
    pub synonyms: Vec<(u64, u32)>,
}

impl Slot {
    /// The canonical value for the words whose key is `key`.
    pub fn canonical(&self, key: u64) -> Option<&str> {
        let at = self.synonyms.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        self.values.get(self.synonyms[at].1 as usize).map(String::as_str)
    }
}

/// A sentence that is answered as told, whatever the networks say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// The key of the sentence's normalised words.
    pub key: u64,
    /// `None` is out of domain.
    pub intent: Option<u16>,
    pub slots: Vec<CorrectedSlot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CorrectedSlot {
    pub slot: u16,
    /// The first word and the one past the last, for a value that was said.
    pub words: Option<(u16, u16)>,
    /// The value, where it is not the words as said.
    pub value: Option<String>,
}
