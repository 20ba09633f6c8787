//! What a model made of each example.

use serde::Serialize;
use tingdong::{Command, Options, Parser};

use super::action::Action;
use super::judge::{Judgement, acted_on, has_intent, judge};
use super::labels::values;
use crate::dataset::{Example, Label};

/// What the clock reads for rows with expected actions, unless the caller sets it. A Wednesday.
pub const TEST_CLOCK: &str = "2027-01-06T10:20:00";
const REFUSED: &str = "refused";

/// An example with a model's answer to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<'a> {
    pub example: &'a Example,
    pub found: Reading,
    /// Every command of the answer.
    pub actions: Vec<Action>,
    pub judgement: Judgement,
}

/// The first command of an answer, in the form in which an example is labelled.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The intent, or why there is none.
    pub intent: Result<String, &'static str>,
    pub confidence: f32,
    pub labels: Vec<Label>,
}

/// Parses and judges every example. A sentence that the engine refuses gets no intent.
pub fn evaluate<'a>(
    parser: &mut Parser,
    examples: impl IntoIterator<Item = &'a Example>,
    options: &Options,
) -> Vec<Outcome<'a>> {
    let outcome = |example: &'a Example| match parser
        .parse_with(&example.text, &options_for(example, options))
    {
        Ok(answer) => Outcome::new(example, Reading::new(&answer), Action::all(&answer)),
        Err(_) => Outcome::new(
            example,
            Reading { intent: Err(REFUSED), confidence: 0.0, labels: Vec::new() },
            vec![Action { reason: Some(REFUSED.into()), ..Action::default() }],
        ),
    };
    examples.into_iter().map(outcome).collect()
}

fn options_for<'o>(example: &Example, options: &Options<'o>) -> Options<'o> {
    let test_clock = || example.expected.as_ref().and(TEST_CLOCK.parse().ok());
    Options { now: options.now.or_else(test_clock), ..*options }
}

impl Reading {
    pub(super) fn new(command: &Command) -> Self {
        let labels = command.slots.iter().map(|slot| Label {
            slot: slot.name.to_owned(),
            value: slot.value.to_owned(),
            span: slot.span.clone(),
        });
        Self {
            intent: command.intent.map(str::to_owned).map_err(|reason| reason.name()),
            confidence: command.confidence,
            labels: labels.collect(),
        }
    }

    pub fn intent(&self) -> Option<&str> {
        self.intent.as_deref().ok()
    }
}

/// An outcome that is not right, in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mistake<'a> {
    pub judgement: Judgement,
    /// `file:line`.
    pub origin: String,
    pub text: &'a str,
    pub wanted: String,
    pub answer: String,
}

impl<'a> Outcome<'a> {
    pub(super) fn new(example: &'a Example, found: Reading, actions: Vec<Action>) -> Self {
        Self { judgement: judge(example, &actions), example, found, actions }
    }

    /// For a labelled example, that of the first command. With expected actions, those of all.
    pub fn has_right_intent(&self) -> bool {
        let Some(expected) = &self.example.expected else {
            return self.found.intent() == self.example.intent.as_deref();
        };
        let done: Vec<_> = acted_on(self.example, &self.actions).collect();
        let pairs = || done.iter().zip(&expected.commands);
        self.judgement == Judgement::Right
            || done.len() == expected.commands.len()
                && pairs().all(|(action, wanted)| has_intent(action, wanted))
    }

    /// The right intent with exactly the right slots, or no intent where there should be none.
    /// Of a labelled example, this looks at the first command alone, as benchmarks do.
    pub fn is_right(&self) -> bool {
        if self.example.expected.is_some() {
            return self.judgement == Judgement::Right;
        }
        self.has_right_intent()
            && (self.example.intent.is_none()
                || values(&self.example.labels) == values(&self.found.labels))
    }

    pub(super) fn is_turned_away(&self) -> bool {
        match self.example.expected {
            Some(_) => acted_on(self.example, &self.actions).next().is_none(),
            None => self.found.intent.is_err(),
        }
    }

    pub(super) fn is_false_reject(&self) -> bool {
        self.is_turned_away() && !self.is_right()
    }

    pub fn mistake(&self) -> Option<Mistake<'a>> {
        (self.judgement != Judgement::Right).then(|| Mistake {
            judgement: self.judgement,
            origin: self.example.origin.to_string(),
            text: &self.example.text,
            wanted: self.wanted(),
            answer: self.answer(),
        })
    }

    /// Every command of the answer, on one line.
    pub(super) fn answer(&self) -> String {
        joined(&self.actions)
    }

    pub(super) fn wanted(&self) -> String {
        let Example { intent: Some(intent), labels, expected, .. } = self.example else {
            return "(nothing)".into();
        };
        if let Some(expected) = expected {
            return joined(&expected.commands);
        }
        let slots = labels.iter().map(|label| format!(" {}=\"{}\"", label.slot, label.value));
        [intent.clone()].into_iter().chain(slots).collect()
    }
}

fn joined(commands: &[impl ToString]) -> String {
    commands.iter().map(ToString::to_string).collect::<Vec<_>>().join(" | ")
}
