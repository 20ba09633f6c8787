//! The restraint network: a trunk, and a layer that scores each word's role and its clause's form.

use fastrand::Rng;
use tingdong_bundle::restraint::COLUMNS;

use super::encoder::Batch;
use super::trunk::Trunk;
use super::{Noise, Ranges, random_layer};
use crate::autodiff::ops::{affine, select_rows};
use crate::autodiff::{Id, Parameters, Tape, Var};

#[derive(Clone)]
pub struct RestraintNet {
    pub trunk: Trunk,
    pub output: Id,
    /// The scales of its activations, where they must stay as they are.
    pub ranges: Option<Ranges>,
}

impl RestraintNet {
    /// Its trunk starts as a copy of one that already knows the language.
    pub fn new(parameters: &mut Parameters, start: &Trunk, rng: &mut Rng) -> Self {
        let trunk = start.copy(parameters);
        let output = random_layer(trunk.width(parameters), COLUMNS, 0.3, rng);
        Self { trunk, output: parameters.add(output, 1.0), ranges: None }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        self.trunk.ids().into_iter().chain([self.output])
    }

    /// A row of scores for each word of the batch.
    pub fn read(&self, tape: &mut Tape, x: Var, batch: &Batch, noise: &mut Noise) -> Var {
        let states = self.trunk.read(tape, x, &batch.sentences, noise);
        affine(noise.apply(select_rows(states, batch.word_rows())), tape.whole(self.output))
    }
}
