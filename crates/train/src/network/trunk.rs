//! The convolution and BiLSTM that both networks begin with.

use fastrand::Rng;
use tingdong_bundle::layout::WINDOW;

use super::random_layer;
use crate::autodiff::ops::{Segments, affine, bilstm, dropout, relu, windows};
use crate::autodiff::{Id, Parameters, Tape, Var};

/// The width of one direction's state.
pub const STATE: usize = 128;

/// Dropout, with its own generator so that threads do not share one.
#[derive(Clone)]
pub struct Noise {
    pub dropout: f32,
    pub rng: Rng,
}

impl Noise {
    pub fn none() -> Self {
        Self { dropout: 0.0, rng: Rng::with_seed(0) }
    }

    pub fn apply(&mut self, x: Var) -> Var {
        dropout(x, self.dropout, &mut self.rng)
    }
}

#[derive(Clone, Copy)]
pub struct Trunk {
    pub convolution: Id,
    pub directions: [Id; 2],
}

pub struct Context {
    /// `x + relu(convolution(x))`.
    pub mixed: Var,
    pub states: Var,
}

impl Trunk {
    pub fn new(parameters: &mut Parameters, width: usize, rng: &mut Rng) -> Self {
        let convolution = parameters.add(random_layer(WINDOW * width, width, 0.5, rng), 1.0);
        let directions = [(); 2].map(|()| {
            let mut layer = random_layer(STATE + width, 4 * STATE, 1.0, rng);
            // An open forget gate lets early training see the whole sentence.
            layer.row_mut(STATE + width)[2 * STATE..3 * STATE].fill(1.0);
            parameters.add(layer, 1.0)
        });
        Self { convolution, directions }
    }

    pub fn ids(&self) -> [Id; 3] {
        [self.convolution, self.directions[0], self.directions[1]]
    }

    pub fn read(
        &self,
        tape: &mut Tape,
        x: Var,
        sentences: &Segments,
        noise: &mut Noise,
    ) -> Context {
        let x = noise.apply(x);
        let mixed = x.clone() + relu(affine(windows(x, sentences), tape.whole(self.convolution)));
        let states = bilstm(mixed.clone(), self.directions.map(|id| tape.whole(id)), sentences);
        Context { mixed, states }
    }

    /// Leaves each token's state depending on that token's window alone.
    pub fn cut_recurrence(&self, parameters: &mut Parameters) {
        for id in self.directions {
            let layer = &mut parameters[id];
            let bias = layer.rows() - 1;
            layer.values_mut()[..STATE * 4 * STATE].fill(0.0);
            layer.iter_mut().for_each(|row| row[2 * STATE..3 * STATE].fill(0.0));
            layer.row_mut(bias)[2 * STATE..3 * STATE].fill(-20.0);
        }
    }
}
