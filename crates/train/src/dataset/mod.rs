//! Labelled sentences, and the files that hold them.
//!
//! `files` picks a reader for each file. Every reader feeds one `builder`. At the end `expand`
//! draws the templates' examples, and what any file declared is applied to the examples of all.

mod actions;
mod authoring;
mod bio;
mod builder;
mod catalog;
mod cells;
mod columns;
mod declarations;
mod delimited;
mod dump;
mod expand;
mod files;
mod foreign;
mod hassil;
mod job;
mod json;
mod json_lines;
pub mod limits;
mod marked;
mod markup;
mod notes;
mod problem;
mod rasa;
mod rasa_1;
mod rows;
mod snips;
mod source;
mod synonyms;
mod table;
mod template;
mod tree;
mod workbook;
mod yaml;

use std::collections::BTreeMap;
use std::ops::Range;

use tingdong::text::language_of;
use tingdong::{Language, ValueKind};

pub use actions::{Expected, WantedCommand, WantedSlot, WantedValue};
pub use catalog::read_catalog;
pub use files::{read, read_lines, read_tests};
pub(crate) use problem::printable;
pub use problem::{Problem, ReadError};

/// Examples and declarations, merged from any number of files.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    pub examples: Vec<Example>,
    /// What the files declare about a slot, by its name.
    pub slots: BTreeMap<String, SlotSpec>,
    /// What the files declare about an intent, by its name. It may have no examples.
    pub intents: BTreeMap<String, IntentSpec>,
    pub language: Option<Language>,
    /// What the files hold that was left out or read in a particular way, for the user to see.
    pub notes: Vec<String>,
}

impl Dataset {
    /// Reads JSON Lines from memory; `name` stands for the file in messages and origins.
    pub fn from_jsonl(name: &str, text: &str) -> Result<Self, ReadError> {
        let mut builder = builder::Builder::default();
        let source = builder.open(source::Source::new(name, text.to_owned()));
        json_lines::read(&source, &mut builder);
        expand::finish(builder, name)
    }

    /// Reads the authoring format from memory; `name` stands for the file in messages and origins.
    pub fn from_yaml(name: &str, text: &str) -> Result<Self, ReadError> {
        let mut builder = builder::Builder::default();
        let source = builder.open(source::Source::new(name, text.to_owned()));
        for document in yaml::parse(&source).map_err(|fault| source.problem(fault))? {
            builder.attempt(|builder| rasa::read(&document, builder));
        }
        expand::finish(builder, name)
    }

    /// The declared language, or else that of most examples' script.
    pub fn language(&self) -> Language {
        self.language.unwrap_or_else(|| {
            let chinese =
                self.examples.iter().filter(|e| language_of(&e.text) == Language::Zh).count();
            if 2 * chinese > self.examples.len() { Language::Zh } else { Language::En }
        })
    }

    /// Whether an intent that has `count` examples is trained as a few-shot one.
    pub fn is_few_shot(&self, intent: &str, count: usize) -> bool {
        self.intents.get(intent).and_then(|spec| spec.few_shot).unwrap_or(count < FEW_SHOT_LINE)
    }
}

/// What a YAML text of no examples declares about slots.
pub(crate) fn declared_slots(text: &str) -> Option<BTreeMap<String, SlotSpec>> {
    let mut builder = builder::Builder::default();
    let source = builder.open(source::Source::new("", text.to_owned()));
    rasa::read(yaml::parse(&source).ok()?.first()?, &mut builder).ok()?;
    Some(builder.declarations.slots)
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
    /// Only from [`read_tests`]. `intent` is then the first that it names, and there are no labels.
    pub expected: Option<Box<Expected>>,
}

impl Example {
    /// Every intent that a right answer may have.
    pub fn intents(&self) -> impl Iterator<Item = &str> {
        let commands = self.expected.iter().flat_map(|expected| &expected.commands);
        self.intent.iter().chain(commands.flat_map(|command| &command.intents)).map(String::as_str)
    }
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

/// What is left of a value when case and white space are ignored.
pub(crate) fn comparable(value: &str) -> String {
    // By way of capitals, so that "ß" meets "ss" and "ς" meets "σ".
    let capitals = value.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_uppercase);
    capitals.flat_map(char::to_lowercase).collect()
}

/// Where an example was read; it displays as `file:line`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub file: std::sync::Arc<str>,
    /// Counted from 1; 0 stands for the whole file.
    pub line: usize,
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.file),
            line => write!(f, "{}:{line}", self.file),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IntentSpec {
    pub description: Option<String>,
    /// Sentences that show a reader what it is for. They are not trained on.
    pub example: Vec<String>,
    /// The only slots that it may have.
    pub takes: Option<Vec<String>>,
    /// The slots without which it cannot be carried out.
    pub required: Vec<String>,
    /// The user should be asked before it is carried out.
    pub confirm: bool,
    /// Few-shot or many-shot, whatever its size.
    pub few_shot: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SlotSpec {
    pub kind: Option<ValueKind>,
    /// The least and the greatest value; seconds for a duration.
    pub range: Option<[f64; 2]>,
    pub description: Option<String>,
    /// Only the listed values are accepted.
    pub closed: bool,
    /// Its values are classified, never marked in the text.
    pub inferred: bool,
    /// Listed values, each with its other spoken forms.
    pub values: BTreeMap<String, Vec<String>>,
}
