//! A template that waits to be expanded.

use std::ops::RangeInclusive;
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
    /// From the template's own text, so that editing one template changes no other's examples.
    pub seed: u64,
}

#[derive(Debug)]
pub(super) enum Part {
    Words(String),
    /// One of these sequences.
    Choice(Vec<Vec<Part>>),
    /// One value of a list, as a value of `slot` if there is one.
    Value {
        list: String,
        slot: Option<String>,
        at: usize,
    },
    Number {
        range: RangeInclusive<u32>,
        slot: Option<String>,
    },
    Marked(Vec<Part>, Vec<Tag>),
}
