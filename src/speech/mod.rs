//! Speech as it comes: the owner's own names, several commands, negation and follow-ups.
//!
//! The networks read one command at a time. This stage chooses the words that they read, and
//! checks what they make of them.

mod clauses;
mod follow_up;
mod grammar;
mod joints;
mod names;
mod negation;

use std::ops::Range;

pub(crate) use clauses::{Clauses, split};
pub(crate) use follow_up::Expected;
pub(crate) use grammar::without_particles;
pub(crate) use names::{Names, tag};

use crate::catalog::Snapshot;
use crate::error::ParseError;
use crate::model::Model;
use crate::pipeline::{Pipeline, Reading};

/// What the words of one command ask for. For the first, it also sets the reported probabilities.
pub(crate) fn understand<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    catalogs: Option<&Snapshot>,
    words: Range<usize>,
) -> Result<Reading<'a>, ParseError> {
    let mut reading = names::read(pipeline, model, catalogs, words)?;
    if reading.decision.correction.is_none() {
        negation::check(pipeline, model, &mut reading)?;
    }
    Ok(reading)
}

/// Whether all of `inner` lies within `outer`.
fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
