//! What a model made of each example.

use std::collections::BTreeSet;
use std::fmt;

use tingdong::{Answer, Options, ParseError, Parser};

use crate::dataset::{Example, Label, comparable};

/// An example with a model's answer to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<'a> {
    pub example: &'a Example,
    pub found: Reading,
}

/// The first command of an answer, which is all that an example labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The intent, or why there is none.
    pub intent: Result<String, &'static str>,
    pub confidence: f32,
    pub labels: Vec<Label>,
}

/// Parses every example. A sentence that the engine refuses gets no intent.
pub fn evaluate<'a>(
    parser: &mut Parser,
    examples: impl IntoIterator<Item = &'a Example>,
    options: &Options,
) -> Vec<Outcome<'a>> {
    let outcome = |example: &'a Example| Outcome {
        example,
        found: Reading::new(parser.parse_with(&example.text, options)),
    };
    examples.into_iter().map(outcome).collect()
}

impl Reading {
    fn new(answer: Result<Answer, ParseError>) -> Self {
        let Ok(answer) = answer else {
            return Self { intent: Err("refused"), confidence: 0.0, labels: Vec::new() };
        };
        let labels = answer.slots.iter().map(|slot| Label {
            slot: slot.name.to_owned(),
            value: slot.value.to_owned(),
            span: slot.span.clone(),
        });
        Self {
            intent: answer.intent.map(str::to_owned).map_err(|reason| reason.name()),
            confidence: answer.confidence,
            labels: labels.collect(),
        }
    }

    pub fn intent(&self) -> Option<&str> {
        self.intent.as_deref().ok()
    }
}

/// `alarm_set time="七点"`, or in brackets why there is no intent.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.intent {
            Ok(intent) => f.write_str(intent)?,
            Err(reason) => write!(f, "({reason})")?,
        }
        self.labels.iter().try_for_each(|label| write!(f, " {}=\"{}\"", label.slot, label.value))
    }
}

impl Outcome<'_> {
    pub fn has_right_intent(&self) -> bool {
        self.found.intent() == self.example.intent.as_deref()
    }

    /// The right intent with exactly the right slots, or no intent where there should be none.
    pub fn is_right(&self) -> bool {
        self.has_right_intent()
            && (self.example.intent.is_none()
                || values(&self.example.labels) == values(&self.found.labels))
    }
}

/// Slots compare as sets of name and value, ignoring case and white space.
pub(super) fn values(labels: &[Label]) -> BTreeSet<(&str, String)> {
    labels.iter().map(key).collect()
}

pub(super) fn key(label: &Label) -> (&str, String) {
    (&label.slot, comparable(&label.value))
}
