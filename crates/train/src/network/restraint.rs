//! The restraint network: a trunk, and a layer that scores each word's role and its clause's form.

use fastrand::Rng;
use tingdong_bundle::restraint::COLUMNS;

use super::encoder::Batch;
use super::random_layer;
use super::trunk::{Noise, STATE, Trunk};
use crate::autodiff::ops::{affine, select_rows};
use crate::autodiff::{Id, Parameters, Tape, Var};

#[derive(Clone, Copy)]
pub struct RestraintNet {
    pub trunk: Trunk,
    pub output: Id,
    /// The scales of the trunk's activations, where they must stay as they are.
    pub ranges: Option<[f32; 2]>,
}

impl RestraintNet {
    /// Its trunk starts as a copy of one that already knows the language.
    pub fn new(parameters: &mut Parameters, start: Trunk, rng: &mut Rng) -> Self {
        let mut copy = |id: Id| parameters.add(parameters[id].clone(), 1.0);
        let trunk =
            Trunk { convolution: copy(start.convolution), directions: start.directions.map(copy) };
        let output = parameters.add(random_layer(2 * STATE, COLUMNS, 0.3, rng), 1.0);
        Self { trunk, output, ranges: None }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        self.trunk.ids().into_iter().chain([self.output])
    }

    /// A row of scores for each word of the batch.
    pub fn read(&self, tape: &mut Tape, x: Var, batch: &Batch, noise: &mut Noise) -> Var {
        let states = self.trunk.read(tape, x, &batch.sentences, noise).states;
        affine(noise.apply(select_rows(states, batch.word_rows())), tape.whole(self.output))
    }
}
