//! 64-bit ARM: plain NEON for Cortex-A35 and A53, and the dot-product instruction of later cores.

use core::arch::aarch64::*;
use core::arch::asm;

use tingdong_bundle::layout::BLOCK_OUTPUTS;

use super::strip::{self, GROUP_BYTES, Strip};
use super::{Set, floats};
use crate::platform::cpu_has;

pub static NEON: Set = Set {
    name: "neon",
    supported: || cpu_has!("neon"),
    dense: strip::dense_by!(widening),
    floats: &floats::BASELINE,
};

pub static DOTPROD: Set = Set {
    name: "neon-dotprod",
    supported: || cpu_has!("dotprod"),
    dense: strip::dense_by!(dot::<1>, dot::<2>, dot::<3>, dot::<4>),
    floats: &floats::BASELINE,
};

/// Four products of a 7-bit weight fit in 16 bits, so only one in four needs widening to 32.
/// That takes 16 registers for one row, and the compiler spills those of a second.
#[target_feature(enable = "neon")]
unsafe fn widening(strip: &Strip) {
    // SAFETY: every access is unaligned and within the extents that `Strip` states.
    unsafe {
        let mut weights = strip.weights;
        for first in (0..strip.width).step_by(BLOCK_OUTPUTS) {
            // Two lanes an output.
            let mut sums = [[vdupq_n_s32(0); 2]; 4];
            for chunk in 0..strip.inputs / 16 {
                let groups = vreinterpretq_s32_s8(vld1q_s8(strip.input.add(chunk * 16)));
                let mut products = [[vdupq_n_s16(0); 2]; 4];
                for group in [
                    vdupq_laneq_s32::<0>(groups),
                    vdupq_laneq_s32::<1>(groups),
                    vdupq_laneq_s32::<2>(groups),
                    vdupq_laneq_s32::<3>(groups),
                ] {
                    let values = vreinterpretq_s8_s32(group);
                    let int8x16x4_t(a, b, c, d) = vld1q_s8_x4(weights);
                    weights = weights.add(GROUP_BYTES);
                    for ([low, high], quarter) in products.iter_mut().zip([a, b, c, d]) {
                        *low = vmlal_s8(*low, vget_low_s8(quarter), vget_low_s8(values));
                        *high = vmlal_high_s8(*high, quarter, values);
                    }
                }
                for (sum, &product) in
                    sums.as_flattened_mut().iter_mut().zip(products.as_flattened())
                {
                    *sum = vpadalq_s16(*sum, product);
                }
            }
            store(strip, first, [sums.map(|[low, high]| vpaddq_s32(low, high))]);
        }
    }
}

#[target_feature(enable = "dotprod")]
unsafe fn dot<const ROWS: usize>(strip: &Strip) {
    // SAFETY: every access is unaligned and within the extents that `Strip` states.
    unsafe {
        let mut weights = strip.weights;
        for first in (0..strip.width).step_by(BLOCK_OUTPUTS) {
            let mut sums = [[vdupq_n_s32(0); 4]; ROWS];
            for chunk in 0..strip.inputs / 16 {
                let mut values = [vdupq_n_s8(0); ROWS];
                for (row, values) in values.iter_mut().enumerate() {
                    *values = vld1q_s8(strip.input.add(row * strip.input_stride + chunk * 16));
                }
                dot_group::<ROWS, 0>(&mut sums, weights, values);
                dot_group::<ROWS, 1>(&mut sums, weights, values);
                dot_group::<ROWS, 2>(&mut sums, weights, values);
                dot_group::<ROWS, 3>(&mut sums, weights, values);
                weights = weights.add(4 * GROUP_BYTES);
            }
            store(strip, first, sums);
        }
    }
}

/// Adds the products of the `GROUP`-th four of each row's `values`.
///
/// # Safety
///
/// `weights` points to four groups.
#[inline]
#[target_feature(enable = "dotprod")]
unsafe fn dot_group<const ROWS: usize, const GROUP: usize>(
    sums: &mut [[int32x4_t; 4]; ROWS],
    weights: *const i8,
    values: [int8x16_t; ROWS],
) {
    for quarter in 0..4 {
        // SAFETY: the load is within this group, and `sdot` touches only its operands.
        unsafe {
            let loaded = vld1q_s8(weights.add(GROUP * GROUP_BYTES + quarter * 16));
            for (sums, values) in sums.iter_mut().zip(values) {
                // The intrinsic is not stable yet.
                asm!(
                    "sdot {:v}.4s, {:v}.16b, {:v}.4b[{}]",
                    inout(vreg) sums[quarter], in(vreg) loaded, in(vreg) values, const GROUP,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
        }
    }
}

/// Scales and stores the block of outputs at `first`.
///
/// # Safety
///
/// That block lies within the strip.
#[inline]
#[target_feature(enable = "neon")]
unsafe fn store<const ROWS: usize>(strip: &Strip, first: usize, sums: [[int32x4_t; 4]; ROWS]) {
    // SAFETY: every access is within that block.
    unsafe {
        let float32x4x4_t(s0, s1, s2, s3) = vld1q_f32_x4(strip.scales.add(first));
        let float32x4x4_t(b0, b1, b2, b3) = vld1q_f32_x4(strip.bias.add(first));
        let finish = |sum, scale, bias| vaddq_f32(vmulq_f32(vcvtq_f32_s32(sum), scale), bias);
        for (row, [a, b, c, d]) in sums.into_iter().enumerate() {
            let results = float32x4x4_t(
                finish(a, s0, b0),
                finish(b, s1, b1),
                finish(c, s2, b2),
                finish(d, s3, b3),
            );
            vst1q_f32_x4(strip.out.add(row * strip.out_stride + first), results);
        }
    }
}
