//! What the steps hand on: a command before its values are looked up.

use core::ops::Range;

use tingdong_bundle::metadata::Correction;

use crate::answer::Reason;
use crate::infer::{FoundSlots, View};

/// What some words were taken to ask for.
#[derive(Clone, Copy)]
pub(super) struct Decision<'a> {
    /// An index into the model's intents.
    pub intent: Result<usize, Reason>,
    /// The intent, or the one that it would have been. Words that are out of domain have none.
    pub likeliest: Option<usize>,
    /// The probability of the likeliest intent.
    pub confidence: f32,
    pub basis: Basis<'a>,
}

/// Where a decision came from.
#[derive(Clone, Copy)]
pub(super) enum Basis<'a> {
    Networks(View),
    Correction(&'a Correction),
    Assumption,
}

impl Decision<'_> {
    pub fn assumed(intent: Result<usize, Reason>) -> Self {
        Self { intent, likeliest: intent.ok(), confidence: 1.0, basis: Basis::Assumption }
    }

    pub fn is_corrected(&self) -> bool {
        matches!(self.basis, Basis::Correction(_))
    }
}

pub(super) struct Reading<'a> {
    /// How its slots were read. The words that are read are the command's.
    pub view: View,
    pub decision: Decision<'a>,
    pub found: FoundSlots<'a>,
    /// The probability that all but the intent is right.
    pub sureness: f32,
}

impl Reading<'_> {
    /// The words of each value that was said.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.found.iter().filter_map(|found| found.words.clone())
    }
}

/// Whether all of `inner` lies within `outer`.
pub(super) fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
