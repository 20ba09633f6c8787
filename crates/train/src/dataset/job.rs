//! A template that waits to be expanded.

use std::rc::Rc;

use super::Label;
use super::marked::Tag;
use super::source::Source;

pub(super) struct Job {
    pub source: Rc<Source>,
    pub at: usize,
    /// How many written examples come before it.
    pub position: usize,
    pub intent: Option<String>,
    pub parts: Vec<Part>,
    /// Given to every example.
    pub labels: Vec<Label>,
    pub samples: usize,
    /// Whether to leave out an example that another such job gave its intent.
    pub skips_repeats: bool,
    /// From the template's own text, so that editing one template changes no other's examples.
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Words(String),
    /// One of these sequences.
    Choice(Vec<Vec<Part>>),
    /// All of these sequences, in any order.
    Permutation(Vec<Vec<Part>>),
    /// One value of a list, as a value of `slot` if there is one.
    Value {
        list: String,
        slot: Option<String>,
        at: usize,
    },
    Number {
        numbers: Numbers,
        slot: Option<String>,
    },
    Marked(Vec<Part>, Vec<Tag>),
}

impl Part {
    /// These parts once in so many draws, and else nothing.
    pub fn rarely(parts: Vec<Part>, one_in: usize) -> Self {
        Self::Choice(std::iter::repeat_n(Vec::new(), one_in - 1).chain([parts]).collect())
    }
}

/// Whole numbers from `first` up to `last`, a step apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbers {
    pub first: i64,
    pub last: i64,
    pub step: i64,
}

impl Numbers {
    pub fn new(first: i64, last: i64, step: i64) -> Option<Self> {
        (first <= last && step > 0).then_some(Self { first, last, step })
    }

    pub fn count(self) -> u64 {
        ((self.last - self.first) / self.step) as u64 + 1
    }
}
