//! The arithmetic of our operators. Each function fills `out` with a row for each row that it gets.

use tingdong_bundle::layout::UNIT_SCALE;

use crate::nn::kernels::{Kernels, Layer};

/// Rows are multiples of this wide. Reducing them in independent lanes lets loops be vectorised.
pub const LANES: usize = 16;

/// `x · gain + bias`, column by column.
#[derive(Clone, Copy)]
pub struct Affine<'a> {
    pub gain: &'a [f32],
    pub bias: &'a [f32],
}

impl Affine<'_> {
    fn apply(self, row: &mut [f32]) {
        for ((value, gain), bias) in row.iter_mut().zip(self.gain).zip(self.bias) {
            *value = *value * gain + bias;
        }
    }
}

/// The layer without its bias.
pub fn product(layer: Layer, rows: &[i8], out: &mut [f32]) {
    let layer = Layer { bias: &vec![0.0; layer.scales.len()], ..layer };
    Kernels::best().dense(&layer, rows, layer.inputs, rows.len() / layer.inputs, out);
}

/// Each row is smoothed, then quantized by its greatest magnitude, or by `least_peak` if greater.
pub fn dynamic_dense(
    layer: Layer,
    smoothing: Option<Affine>,
    least_peak: f32,
    rows: &[f32],
    out: &mut [f32],
) {
    let kernels = Kernels::best();
    let (mut smooth, mut quantized) = (vec![0.0; layer.inputs], vec![0; rows.len()]);
    let quantize = |(row, quantized)| {
        smooth.copy_from_slice(row);
        if let Some(smoothing) = smoothing {
            smoothing.apply(&mut smooth);
        }
        let peak = reduce(&smooth, f32::abs, |a, b| if a > b { a } else { b });
        let step = peak.max(least_peak) * UNIT_SCALE;
        kernels.quantize(&smooth, 1.0 / step, quantized);
        step
    };
    let steps: Vec<f32> =
        rows.chunks(layer.inputs).zip(quantized.chunks_mut(layer.inputs)).map(quantize).collect();
    product(layer, &quantized, out);
    for (out, step) in out.chunks_mut(layer.bias.len()).zip(steps) {
        out.iter_mut().zip(layer.bias).for_each(|(value, bias)| *value = *value * step + bias);
    }
}

pub fn layer_norm(affine: Affine, epsilon: f32, rows: &[f32], out: &mut [f32]) {
    let width = affine.gain.len();
    for (row, out) in rows.chunks(width).zip(out.chunks_mut(width)) {
        let mean = reduce(row, |x| x, |a, b| a + b) / width as f32;
        let variance = reduce(row, |x| (x - mean) * (x - mean), |a, b| a + b) / width as f32;
        let scale = 1.0 / (variance + epsilon).sqrt();
        out.iter_mut().zip(row).for_each(|(out, x)| *out = (x - mean) * scale);
        affine.apply(out);
    }
}

/// Starts from zero.
fn reduce(row: &[f32], map: impl Fn(f32) -> f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [0.0; LANES];
    for chunk in row.as_chunks::<LANES>().0 {
        lanes.iter_mut().zip(chunk).for_each(|(lane, &x)| *lane = combine(*lane, map(x)));
    }
    lanes.into_iter().fold(0.0, combine)
}
