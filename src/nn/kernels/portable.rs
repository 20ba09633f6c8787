//! The reference that every other set must match bit for bit.

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS};

use super::{Layer, Set, floats};

pub static SET: Set =
    Set { name: "portable", supported: || true, dense, floats: &floats::BASELINE };

pub fn dense(layer: &Layer, input: &[i8], stride: usize, rows: usize, out: &mut [f32]) {
    for (row, out) in out.chunks_exact_mut(layer.scales.len()).take(rows).enumerate() {
        let (input, _) = input[row * stride..][..layer.inputs].as_chunks::<BLOCK_INPUTS>();
        for (block, weights) in layer.weights.chunks_exact(layer.inputs * BLOCK_OUTPUTS).enumerate()
        {
            let (groups, _) = weights.as_chunks::<BLOCK_INPUTS>().0.as_chunks::<BLOCK_OUTPUTS>();
            let mut sums = [0i32; BLOCK_OUTPUTS];
            for (group, input) in groups.iter().zip(input) {
                for (sum, weights) in sums.iter_mut().zip(group) {
                    for (&weight, &value) in weights.iter().zip(input) {
                        *sum = sum.wrapping_add(i32::from(weight) * i32::from(value));
                    }
                }
            }
            for (output, sum) in (block * BLOCK_OUTPUTS..).zip(sums) {
                out[output] = sum as f32 * layer.scales[output] + layer.bias[output];
            }
        }
    }
}
