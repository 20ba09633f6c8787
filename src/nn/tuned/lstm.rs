//! One direction of an int8 LSTM over a sentence.

use alloc::vec;
use alloc::vec::Vec;

use tingdong_bundle::layout::Lstm;

use crate::nn::kernels::Kernels;
use crate::nn::weights::Weights;

/// How many tokens' gates are projected at a time, so that they stay in the first-level cache.
const TOKENS_AT_ONCE: usize = 16;

pub struct LstmScratch {
    projected: Vec<f32>,
    gates: Vec<f32>,
    cell: Vec<f32>,
}

impl LstmScratch {
    /// Enough for states up to this wide.
    pub fn new(state: usize) -> Self {
        Self {
            projected: vec![0.0; TOKENS_AT_ONCE * 4 * state],
            gates: vec![0.0; 4 * state],
            cell: vec![0.0; state],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<f32>() * (self.projected.len() + self.gates.len() + self.cell.len())
    }

    /// Writes this direction's half of each row of `states`.
    pub fn run<const BACKWARD: bool>(
        &mut self,
        kernels: Kernels,
        weights: Weights,
        direction: &Lstm,
        rows: &[i8],
        states: &mut [i8],
    ) {
        let (input, recurrent) =
            (weights.layer(&direction.input), weights.layer(&direction.recurrent));
        let (width, state) = (input.inputs, recurrent.inputs);
        let tokens = rows.len() / width;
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
            kernels.dense(&input, &rows[first * width..][..count * width], width, count, projected);
            for step in 0..count {
                let row = if BACKWARD { count - 1 - step } else { step };
                let now = place(first + row);
                let (before, after) = match previous.replace(now.clone()) {
                    None => (None, &mut states[now]),
                    Some(before) => {
                        let [before, after] =
                            states.get_disjoint_mut([before, now]).expect("two tokens' states");
                        (Some(&*before), after)
                    }
                };
                let projected = &projected[row * 4 * state..][..4 * state];
                kernels.lstm_step(&recurrent, projected, before, gates, cell, after);
            }
        }
    }
}
