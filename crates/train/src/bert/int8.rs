//! Linear layers on the engine's kernels, each token quantized at its own scale.

use bytemuck::{cast_slice, pod_collect_to_vec};
use tingdong::kernels::{Kernels, Layer};

use super::floats::{peak, rescale};
use crate::autodiff::{Matrix, add_scaled};
use crate::quantize::WeightsWriter;

/// A linear layer rewritten so that its input quantizes well.
///
/// A few of BERT's channels are far larger than the rest and would use up the int8 range. So each
/// channel is centred and then scaled, which moves part of its range into the weights.
pub struct Smoothed {
    /// Each input channel's factor, then what is added to it.
    pub smoothing: Matrix,
    pub layer: Matrix,
}

impl Smoothed {
    /// `sample` holds typical inputs.
    pub fn new(layer: &Matrix, sample: &Matrix) -> Self {
        let (inputs, share) = (sample.width(), 1.0 / sample.rows() as f32);
        let [mut means, mut variances] = [(); 2].map(|()| vec![0.0; inputs]);
        sample.iter().for_each(|row| add_scaled(&mut means, row, share));
        for row in sample.iter() {
            for ((variance, mean), value) in variances.iter_mut().zip(&means).zip(row) {
                *variance += (value - mean).powi(2) * share;
            }
        }
        // A channel that the sample leaves quiet may still fire on real text.
        let floor = variances.iter().sum::<f32>() / inputs as f32 + 1e-12;
        let (mut layer, mut smoothing) = (layer.clone(), Matrix::zeros(2, inputs));
        let width = layer.width();
        let (weights, bias) = layer.values_mut().split_at_mut(inputs * width);
        for (input, row) in weights.chunks_mut(width).enumerate() {
            add_scaled(bias, row, means[input]);
            let divisor = ((variances[input] + floor).sqrt() / peak(row).max(1e-4)).sqrt();
            row.iter_mut().for_each(|weight| *weight *= divisor);
            smoothing.row_mut(0)[input] = divisor.recip();
            smoothing.row_mut(1)[input] = -means[input] / divisor;
        }
        Self { smoothing, layer }
    }
}

pub struct Int8 {
    smoothing: Matrix,
    weights: Vec<u8>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Int8 {
    pub fn new(smoothed: &Smoothed) -> Self {
        let mut writer = WeightsWriter::default();
        let dense = writer.dense(&smoothed.layer, 1.0);
        let (mut weights, outputs) = (writer.bytes, dense.outputs as usize);
        let [scales, bias] = [dense.scales, dense.bias]
            .map(|offset| pod_collect_to_vec(&weights[offset as usize..][..4 * outputs]));
        weights.truncate(dense.inputs as usize * outputs);
        weights.shrink_to_fit();
        Self { smoothing: smoothed.smoothing.clone(), weights, scales, bias }
    }

    pub fn apply(&self, x: &Matrix) -> Matrix {
        let (kernels, inputs) = (Kernels::best(), x.width());
        let (mut quantized, mut smooth) = (vec![0; x.rows() * inputs], vec![0.0; inputs]);
        let mut steps = Vec::with_capacity(x.rows());
        for (row, quantized) in x.iter().zip(quantized.chunks_mut(inputs)) {
            smooth.copy_from_slice(row);
            rescale(&mut smooth, &self.smoothing);
            let step = peak(&smooth).max(f32::MIN_POSITIVE) / f32::from(i8::MAX);
            kernels.quantize(&smooth, step.recip(), quantized);
            steps.push(step);
        }
        // The bias waits until each row has its own scale back.
        let (weights, zeros) = (cast_slice(&self.weights), vec![0.0; self.bias.len()]);
        let layer = Layer { inputs, weights, scales: &self.scales, bias: &zeros };
        let mut y = Matrix::zeros(x.rows(), zeros.len());
        kernels.dense(&layer, &quantized, inputs, x.rows(), y.values_mut());
        for (row, step) in y.iter_mut().zip(steps) {
            row.iter_mut().zip(&self.bias).for_each(|(y, bias)| *y = *y * step + bias);
        }
        y
    }
}
