//! Layers without gradients, and their calibration for int8.

use std::cell::OnceCell;

use super::config::Config;
use super::int8::{Int8, Smoothed};
use super::layer::{Arithmetic, Layer};
use super::{attention, floats};
use crate::autodiff::ops::{Segments, affine};
use crate::autodiff::{Matrix, constant, value};

/// Hidden states of whole sentences, their markers included.
#[derive(Clone)]
pub struct States {
    pub rows: Matrix,
    pub sentences: Segments,
}

impl States {
    pub fn advance(&mut self, layer: &Layer<impl Linear, Matrix>, config: &Config) {
        let mut ops = Frozen { sentences: &self.sentences, config };
        self.rows = layer.forward(&mut ops, self.rows.clone());
    }

    /// Advances through a float layer, and smooths its matrices for the inputs that they met.
    pub fn calibrate(
        &mut self,
        layer: &Layer<Matrix, Matrix>,
        config: &Config,
    ) -> Layer<Smoothed, Matrix> {
        let probes = layer.map_linears(|layer| Probe { layer, input: OnceCell::new() });
        self.advance(&probes, config);
        probes.map_linears(|probe| {
            Smoothed::new(probe.layer, probe.input.get().expect("a layer uses all its matrices"))
        })
    }
}

pub trait Linear {
    fn apply(&self, x: &Matrix) -> Matrix;
}

impl Linear for Int8 {
    fn apply(&self, x: &Matrix) -> Matrix {
        self.apply(x)
    }
}

/// A float layer that remembers its input.
struct Probe<'a> {
    layer: &'a Matrix,
    input: OnceCell<Matrix>,
}

impl Linear for Probe<'_> {
    fn apply(&self, x: &Matrix) -> Matrix {
        self.input.get_or_init(|| x.clone());
        value(&affine(constant(x.clone()), constant(self.layer.clone())))
    }
}

struct Frozen<'a> {
    sentences: &'a Segments,
    config: &'a Config,
}

impl<L: Linear> Arithmetic<L, Matrix> for Frozen<'_> {
    type Rows = Matrix;

    fn linear(&mut self, x: &Matrix, linear: &L) -> Matrix {
        linear.apply(x)
    }

    fn attend(&mut self, projected: Matrix) -> Matrix {
        attention::attend(&projected, self.sentences, self.config.heads)
    }

    fn gelu(&mut self, x: Matrix) -> Matrix {
        floats::gelu(x)
    }

    fn add_norm(&mut self, x: Matrix, residual: Matrix, norm: &Matrix) -> Matrix {
        floats::add_norm(x, &residual, norm, self.config.epsilon)
    }
}
