//! AdamW in one pass over each gradient. It visits only the rows of a table that a step used.

use rayon::prelude::*;

use super::{Gradients, Id, Parameters};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.99;
/// Gradients longer than this are scaled down to it.
const MAX_GRADIENT: f32 = 5.0;
const WEIGHT_DECAY: f32 = 0.01;

pub struct AdamW {
    /// Each parameter's first and second moments; empty until it has had a gradient.
    moments: Vec<[Vec<f32>; 2]>,
    steps: i32,
}

impl AdamW {
    pub fn new(parameters: &Parameters) -> Self {
        Self { moments: vec![Default::default(); parameters.matrices.len()], steps: 0 }
    }

    pub fn step(&mut self, parameters: &mut Parameters, gradients: &Gradients, rate: f32) {
        self.steps += 1;
        let clip = (MAX_GRADIENT / gradients.length()).min(1.0);
        let unbiased =
            (1.0 - VARIANCE_MOMENTUM.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let each = parameters.matrices.par_iter_mut().zip(&parameters.rates).zip(&mut self.moments);
        each.enumerate().for_each(|(index, ((matrix, own_rate), [means, variances]))| {
            let (id, rate, width) = (Id(index), rate * own_rate, matrix.width());
            let whole = gradients.whole.get(&id).map(|gradient| (0, gradient.values()));
            let rows = gradients
                .rows
                .range((id, 0)..(id, usize::MAX))
                .map(|((_, row), values)| (row * width, &values[..]));
            for (start, gradient) in whole.into_iter().chain(rows) {
                let values = matrix.values_mut();
                means.resize(values.len(), 0.0);
                variances.resize(values.len(), 0.0);
                let moments = means[start..].iter_mut().zip(&mut variances[start..]);
                for ((value, (mean, variance)), gradient) in
                    values[start..].iter_mut().zip(moments).zip(gradient)
                {
                    // The constants keep unused units' moments from decaying into slow denormals.
                    let gradient = gradient * clip + 1e-16;
                    *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient;
                    *variance = VARIANCE_MOMENTUM * *variance
                        + (1.0 - VARIANCE_MOMENTUM) * gradient * gradient
                        + 1e-30;
                    *value -= rate
                        * (unbiased * *mean / (variance.sqrt() + 1e-7) + WEIGHT_DECAY * *value);
                }
            }
        });
    }
}
