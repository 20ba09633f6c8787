//! A layer's row-wise float operations, as loops that the compiler vectorises.

use tingdong::kernels::Kernels;

use crate::autodiff::{Matrix, dot};

/// The normal distribution function is the logistic of `x · P(x²)`, lowest power first. GELU is
/// then within 3e-5 of its definition.
const NORMAL_LOGIT: [f32; 3] = [1.595_015_8, 0.074_011_29, -0.000_703_03];
/// The polynomial turns back not far beyond this.
const NORMAL_LIMIT: f32 = 7.0;
const LANES: usize = 16;

/// `odds[i] = P(X > x[i]) / P(X < x[i])` for a standard normal `X`.
fn normal_odds(x: &[f32], odds: &mut [f32]) {
    let [a, b, c] = NORMAL_LOGIT;
    for (odds, x) in odds.iter_mut().zip(x) {
        let x = x.clamp(-NORMAL_LIMIT, NORMAL_LIMIT);
        *odds = -x * (a + x * x * (b + x * x * c));
    }
    Kernels::best().exp(odds);
}

pub fn gelu(mut x: Matrix) -> Matrix {
    let mut odds = vec![0.0; x.width()];
    for row in x.iter_mut() {
        normal_odds(row, &mut odds);
        row.iter_mut().zip(&odds).for_each(|(x, odds)| *x /= 1.0 + odds);
    }
    x
}

/// From the gradient of [`gelu`]'s output to that of its input `x`.
pub fn gelu_backward(x: &Matrix, mut dy: Matrix) -> Matrix {
    let ([a, b, c], mut odds) = (NORMAL_LOGIT, vec![0.0; x.width()]);
    for (dy, x) in dy.iter_mut().zip(x.iter()) {
        normal_odds(x, &mut odds);
        for (dy, (x, odds)) in dy.iter_mut().zip(x.iter().zip(&odds)) {
            let (x, below) = (x.clamp(-NORMAL_LIMIT, NORMAL_LIMIT), 1.0 / (1.0 + odds));
            let slope = a + x * x * (3.0 * b + x * x * 5.0 * c);
            *dy *= below * (1.0 + x * (1.0 - below) * slope);
        }
    }
    dy
}

/// Gives a row zero mean and unit variance; returns what it was multiplied by.
pub fn standardise(row: &mut [f32], epsilon: f32) -> f32 {
    let mean = mean(row);
    row.iter_mut().for_each(|value| *value -= mean);
    let factor = (dot(row, row) / row.len() as f32 + epsilon).sqrt().recip();
    row.iter_mut().for_each(|value| *value *= factor);
    factor
}

/// Multiplies a row by the first row of `norm`, and adds the second.
pub fn rescale(row: &mut [f32], norm: &Matrix) {
    let each = row.iter_mut().zip(norm.row(0).iter().zip(norm.row(1)));
    each.for_each(|(value, (gain, bias))| *value = *value * gain + bias);
}

/// The layer normalisation of `x + residual`.
pub fn add_norm(mut x: Matrix, residual: &Matrix, norm: &Matrix, epsilon: f32) -> Matrix {
    for (row, residual) in x.iter_mut().zip(residual.iter()) {
        row.iter_mut().zip(residual).for_each(|(value, residual)| *value += residual);
        standardise(row, epsilon);
        rescale(row, norm);
    }
    x
}

pub fn mean(values: &[f32]) -> f32 {
    reduce(values, |sum, value| sum + value) / values.len() as f32
}

/// The greatest magnitude.
pub fn peak(values: &[f32]) -> f32 {
    reduce(values, |most, value| if value.abs() > most { value.abs() } else { most })
}

/// Folds from zero in lanes. The length is a multiple of theirs, as every width of a checkpoint is.
fn reduce(values: &[f32], fold: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [0.0; LANES];
    for chunk in values.as_chunks::<LANES>().0 {
        lanes.iter_mut().zip(chunk).for_each(|(lane, &value)| *lane = fold(*lane, value));
    }
    lanes.into_iter().fold(0.0, fold)
}
