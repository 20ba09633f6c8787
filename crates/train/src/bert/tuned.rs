//! Layers that learn: fused operations with their derivatives.

use super::attention::attention;
use super::config::Config;
use super::floats;
use super::layer::Arithmetic;
use crate::autodiff::ops::{Segments, affine};
use crate::autodiff::{Id, Matrix, Tape, Var, dot, fused};

pub struct Tuned<'a, 'b> {
    pub tape: &'a mut Tape<'b>,
    pub sentences: &'a Segments,
    pub config: &'a Config,
}

impl Arithmetic<Id, Id> for Tuned<'_, '_> {
    type Rows = Var;

    fn linear(&mut self, x: &Var, linear: &Id) -> Var {
        affine(x.clone(), self.tape.whole(*linear))
    }

    fn attend(&mut self, projected: Var) -> Var {
        attention(projected, self.sentences, self.config.heads)
    }

    fn gelu(&mut self, x: Var) -> Var {
        gelu(x)
    }

    fn add_norm(&mut self, x: Var, residual: Var, norm: &Id) -> Var {
        layer_norm(x + residual, self.tape.whole(*norm), self.config.epsilon)
    }
}

fn gelu(x: Var) -> Var {
    fused([x], |[x]| (floats::gelu(x.clone()), move |dy| [floats::gelu_backward(&x, dy)]))
}

fn layer_norm(x: Var, norm: Var, epsilon: f32) -> Var {
    fused([x, norm], |[mut standard, norm]| {
        let factors: Vec<_> =
            standard.iter_mut().map(|row| floats::standardise(row, epsilon)).collect();
        let mut y = standard.clone();
        y.iter_mut().for_each(|row| floats::rescale(row, &norm));
        (y, move |mut dy: Matrix| {
            let mut dnorm = Matrix::zeros(2, dy.width());
            let (dgains, dbias) = dnorm.values_mut().split_at_mut(dy.width());
            for ((dy, standard), factor) in dy.iter_mut().zip(standard.iter()).zip(&factors) {
                let sums = dgains.iter_mut().zip(&mut *dbias);
                for ((dy, (dgain, dbias)), (x, gain)) in
                    dy.iter_mut().zip(sums).zip(standard.iter().zip(norm.row(0)))
                {
                    *dgain += *dy * x;
                    *dbias += *dy;
                    *dy *= gain;
                }
                let (mean, along) = (floats::mean(dy), dot(dy, standard) / dy.len() as f32);
                dy.iter_mut()
                    .zip(standard)
                    .for_each(|(d, x)| *d = (*d - mean - along * x) * factor);
            }
            [dy, dnorm]
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        assert_gradients([[3, 16]], |[x]| gelu(x * 3.0));
        assert_gradients([[3, 16], [2, 16]], |[x, norm]| layer_norm(x, norm, 1e-12));
        assert_gradients([[6, 12]], |[x]| attention(x * 2.0, &Segments::of([3, 1, 2]), 2));
    }
}
