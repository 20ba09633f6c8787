//! Labelled sentences, and the files that hold them.

use std::collections::BTreeMap;
use std::ops::Range;

use tingdong::{Language, ValueKind};

/// Examples and declarations, merged from any number of files.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    pub examples: Vec<Example>,
    /// What the files declare about a slot, by its name.
    pub slots: BTreeMap<String, SlotSpec>,
    /// Intents declared to be few-shot or many-shot, whatever their size.
    pub few_shot: BTreeMap<String, bool>,
    pub language: Option<Language>,
}

/// An intent with fewer examples than this is few-shot, unless the dataset says otherwise.
pub const FEW_SHOT_LINE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Example {
    pub text: String,
    /// `None` is out of domain.
    pub intent: Option<String>,
    pub labels: Vec<Label>,
    pub origin: Origin,
}

/// One value of one slot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub slot: String,
    /// What a parse should return.
    pub value: String,
    /// The bytes of the text that say it, where the file marks them.
    pub span: Option<Range<usize>>,
}

/// Where an example was read; it displays as `file:line`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub file: std::sync::Arc<str>,
    pub line: usize,
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SlotSpec {
    pub kind: Option<ValueKind>,
    pub description: Option<String>,
    /// Only the listed values are accepted.
    pub closed: bool,
    /// Its values are classified, never marked in the text.
    pub inferred: bool,
    /// Listed values, each with its other spoken forms.
    pub values: BTreeMap<String, Vec<String>>,
}
