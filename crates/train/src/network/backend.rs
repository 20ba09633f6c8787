//! The operations of the blocks in `f32`, on the tape.

use std::collections::BTreeMap;

use fastrand::Rng;
use tingdong_bundle::blocks::Backend;
use tingdong_bundle::layout::UNIT_SCALE;

use crate::autodiff::ops::{self, Segments};
use crate::autodiff::{Id, Tape, Var, value};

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
        ops::dropout(x, self.dropout, &mut self.rng)
    }
}

/// The scale at which each layer's input is quantized.
#[derive(Clone, Debug, Default)]
pub struct Ranges(pub(super) BTreeMap<Id, f32>);

impl Ranges {
    /// A layer that reads int8 has none of its own.
    pub(super) fn of(&self, layer: Id) -> f32 {
        self.0.get(&layer).copied().unwrap_or(UNIT_SCALE)
    }
}

pub(super) struct Pass<'a, 'b> {
    pub tape: &'a mut Tape<'b>,
    pub sentences: &'a Segments,
    pub noise: &'a mut Noise,
    /// Widened to take all that would be quantized.
    pub ranges: Option<&'a mut Ranges>,
}

impl Backend for Pass<'_, '_> {
    type Dense = Id;
    type Lstm = [Id; 2];
    type Floats = Var;
    type Int8 = Var;

    fn input_layer([forward, _]: &[Id; 2]) -> &Id {
        forward
    }

    fn quantize(&mut self, x: Var, reader: &Id) -> Var {
        if let Some(Ranges(ranges)) = &mut self.ranges {
            let scale = ranges.entry(*reader).or_default();
            *scale = scale.max(value(&x).largest().max(1e-6) * UNIT_SCALE);
        }
        x
    }

    fn quantize_windows(&mut self, x: Var, reader: &Id) -> Var {
        ops::windows(self.quantize(x, reader), self.sentences)
    }

    fn dequantize(&mut self, x: Var) -> Var {
        x
    }

    fn dense(&mut self, layer: &Id, x: Var) -> Var {
        ops::affine(x, self.tape.whole(*layer))
    }

    fn add_relu(&mut self, x: Var, y: Var) -> Var {
        x + ops::relu(y)
    }

    fn bilstm(&mut self, directions: &[Id; 2], x: Var) -> Var {
        ops::bilstm(x, directions.map(|id| self.tape.whole(id)), self.sentences)
    }

    fn tanh(&mut self, x: Var) -> Var {
        ops::tanh(x)
    }

    fn pool(&mut self, inputs: Var, states: Var) -> Var {
        self.noise.apply(ops::pool(inputs, states, self.sentences))
    }

    fn unit_length(&mut self, x: Var) -> Var {
        ops::unit_rows(x)
    }
}
