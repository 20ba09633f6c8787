//! The examples that a model gets wrong although it was trained on them.

use rayon::prelude::*;
use tingdong::{Model, Options};

use super::judge::Judgement;
use super::outcome::{Outcome, evaluate};
use crate::dataset::Example;

/// Training time grows far slower than a dataset, so beyond these only a sample is parsed again.
const MOST_ON_COMPACT: usize = 100_000;
const MOST_ON_FULL_SIZE: usize = 2_000;

pub struct Unlearnt<'a> {
    /// How many examples were tried: all, or of a huge dataset an evenly spaced sample.
    pub tried: usize,
    /// Those that are not right, in the order of the data.
    pub outcomes: Vec<Outcome<'a>>,
}

/// Parses a model's own examples.
pub fn unlearnt<'a>(model: &Model, examples: &'a [Example]) -> Unlearnt<'a> {
    let most = if model.metadata().compact.is_some() { MOST_ON_COMPACT } else { MOST_ON_FULL_SIZE };
    let sample: Vec<_> = examples.iter().step_by(examples.len().div_ceil(most).max(1)).collect();
    let share = sample.len().div_ceil(rayon::current_num_threads()).max(1);
    let outcomes = sample.par_chunks(share).flat_map_iter(|examples| {
        let outcomes = evaluate(&mut model.parser(), examples.iter().copied(), &Options::default());
        outcomes.into_iter().filter(|outcome| outcome.judgement != Judgement::Right)
    });
    Unlearnt { tried: sample.len(), outcomes: outcomes.collect() }
}
