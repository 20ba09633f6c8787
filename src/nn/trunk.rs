//! The convolution and BiLSTM that both networks of a compact model begin with.

use alloc::vec;
use alloc::vec::Vec;

use tingdong_bundle::layout::{Trunk, WINDOW};

use super::weights::Weights;
use crate::nn::kernels::Kernels;
use crate::text::MAX_TOKENS;

/// How many tokens' gates are projected at a time, so that they stay in the first-level cache.
const TOKENS_AT_ONCE: usize = 16;

pub struct TrunkScratch {
    quantized: Vec<i8>,
    projected: Vec<f32>,
    gates: Vec<f32>,
    cell: Vec<f32>,
    /// `x + relu(convolution(x))`, a row a token.
    pub mixed: Vec<f32>,
    /// The forward then the backward state, a row a token.
    pub states: Vec<i8>,
}

impl TrunkScratch {
    /// Enough for any trunk with vectors this wide and states up to this wide.
    pub fn new(width: usize, state: usize) -> Self {
        Self {
            quantized: vec![0; (MAX_TOKENS + WINDOW - 1) * width],
            projected: vec![0.0; TOKENS_AT_ONCE * 4 * state],
            gates: vec![0.0; 4 * state],
            cell: vec![0.0; state],
            mixed: vec![0.0; MAX_TOKENS * width],
            states: vec![0; MAX_TOKENS * 2 * state],
        }
    }

    pub fn bytes(&self) -> usize {
        let floats = self.projected.len() + self.gates.len() + self.cell.len() + self.mixed.len();
        4 * floats + self.quantized.len() + self.states.len()
    }

    /// Fills `mixed` and `states` from one vector a token.
    pub fn run(&mut self, kernels: Kernels, weights: Weights, trunk: &Trunk, vectors: &[f32]) {
        let width = trunk.convolution.outputs as usize;
        let tokens = vectors.len() / width;

        // With a row of zeros at each end, the windows are overlapping rows of one buffer.
        let padded = &mut self.quantized[..vectors.len() + 2 * width];
        padded[..width].fill(0);
        padded[width + vectors.len()..].fill(0);
        kernels.quantize(
            vectors,
            1.0 / trunk.convolution.input_scale,
            &mut padded[width..][..vectors.len()],
        );
        let mixed = &mut self.mixed[..vectors.len()];
        kernels.dense(&weights.layer(&trunk.convolution), padded, width, tokens, mixed);
        for (mixed, &vector) in mixed.iter_mut().zip(vectors) {
            *mixed = vector + relu(*mixed);
        }

        let input_scale = trunk.directions[0].input.input_scale;
        kernels.quantize(mixed, 1.0 / input_scale, &mut self.quantized[..vectors.len()]);
        self.lstm::<false>(kernels, weights, trunk, tokens);
        self.lstm::<true>(kernels, weights, trunk, tokens);
    }

    fn lstm<const BACKWARD: bool>(
        &mut self,
        kernels: Kernels,
        weights: Weights,
        trunk: &Trunk,
        tokens: usize,
    ) {
        let direction = &trunk.directions[usize::from(BACKWARD)];
        let (input, recurrent) =
            (weights.layer(&direction.input), weights.layer(&direction.recurrent));
        let (width, state) = (input.inputs, recurrent.inputs);
        let (gates, cell) = (&mut self.gates[..4 * state], &mut self.cell[..state]);
        cell.fill(0.0);
        let place = |token: usize| {
            let start = (2 * token + usize::from(BACKWARD)) * state;
            start..start + state
        };

        let mut previous = None;
        for done in (0..tokens).step_by(TOKENS_AT_ONCE) {
            let count = TOKENS_AT_ONCE.min(tokens - done);
            let first = if BACKWARD { tokens - done - count } else { done };
            let projected = &mut self.projected[..count * 4 * state];
            kernels.dense(
                &input,
                &self.quantized[first * width..][..count * width],
                width,
                count,
                projected,
            );
            for step in 0..count {
                let row = if BACKWARD { count - 1 - step } else { step };
                let now = place(first + row);
                let (before, after) = match previous.replace(now.clone()) {
                    None => (None, &mut self.states[now]),
                    Some(before) => {
                        let [before, after] = self
                            .states
                            .get_disjoint_mut([before, now])
                            .expect("two tokens' states");
                        (Some(&*before), after)
                    }
                };
                kernels.lstm_step(
                    &recurrent,
                    &projected[row * 4 * state..][..4 * state],
                    before,
                    gates,
                    cell,
                    after,
                );
            }
        }
    }
}

/// Unlike `f32::max`, this gives the same zero on every CPU.
pub fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
