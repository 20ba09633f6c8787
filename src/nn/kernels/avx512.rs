//! AVX-512 with `vpdpbusd`. The weights are made unsigned as for AVX2.

use core::arch::x86_64::*;

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS};

use super::Set;
use super::floats::compiled_for;
use super::strip::{self, GROUP_BYTES, Strip};
use crate::platform::cpu_has;

pub static SET: Set = Set {
    name: "avx512-vnni",
    supported: || cpu_has!("avx512bw") && cpu_has!("avx512vnni"),
    dense: strip::dense_by!(strip::<1>, strip::<2>, strip::<3>, strip::<4>, strip::<5>, strip::<6>),
    floats: &compiled_for!("avx512bw"),
};

#[target_feature(enable = "avx512bw,avx512vnni")]
unsafe fn strip<const ROWS: usize>(strip: &Strip) {
    // SAFETY: the masked loads stay within their rows, and each tile within the strip's width.
    unsafe {
        let mut raised = [_mm512_setzero_si512(); ROWS];
        for at in (0..strip.inputs).step_by(64) {
            let mask = u64::MAX >> (at + 64).saturating_sub(strip.inputs);
            for (row, sum) in raised.iter_mut().enumerate() {
                let input = strip.input.add(row * strip.input_stride + at);
                let values = _mm512_maskz_loadu_epi8(mask, input);
                *sum = _mm512_dpbusd_epi32(*sum, _mm512_set1_epi8(64), values);
            }
        }
        let mut starts = [0; ROWS];
        for (start, sum) in starts.iter_mut().zip(raised) {
            *start = _mm512_reduce_add_epi32(sum).wrapping_neg();
        }
        let mut first = 0;
        while first < strip.width {
            first += match (strip.width - first) / BLOCK_OUTPUTS {
                1 => tile::<ROWS, 1>(strip, first, starts),
                2 | 3 => tile::<ROWS, 2>(strip, first, starts),
                // A single row has too few sums in four blocks to hide an instruction's latency.
                8.. if ROWS == 1 => tile::<ROWS, 8>(strip, first, starts),
                _ => tile::<ROWS, 4>(strip, first, starts),
            };
        }
    }
}

/// Computes `BLOCKS` blocks of outputs from `first` on, and returns how many outputs that is.
///
/// # Safety
///
/// Those outputs lie within the strip.
#[inline]
#[target_feature(enable = "avx512bw,avx512vnni")]
unsafe fn tile<const ROWS: usize, const BLOCKS: usize>(
    strip: &Strip,
    first: usize,
    starts: [i32; ROWS],
) -> usize {
    let mut sums = [[_mm512_setzero_si512(); BLOCKS]; ROWS];
    for (sums, start) in sums.iter_mut().zip(starts) {
        *sums = [_mm512_set1_epi32(start); BLOCKS];
    }
    // SAFETY: every access is unaligned and within the extents that `Strip` states.
    unsafe {
        for group in 0..strip.inputs / BLOCK_INPUTS {
            // Large matrices come from memory; a tall tile has the time to fetch ahead.
            if ROWS > 3 {
                for line in 0..BLOCKS / 2 {
                    let at = first / 2 * strip.inputs + (group * BLOCKS / 2 + line) * GROUP_BYTES;
                    _mm_prefetch::<_MM_HINT_T1>(strip.ahead.wrapping_add(at));
                }
            }
            let mut weights = [_mm512_set1_epi8(64); BLOCKS];
            for (block, weights) in weights.iter_mut().enumerate() {
                let at = (first + block * BLOCK_OUTPUTS) * strip.inputs + group * GROUP_BYTES;
                let loaded = _mm512_loadu_si512(strip.weights.add(at).cast());
                *weights = _mm512_add_epi8(*weights, loaded);
            }
            for (row, sums) in sums.iter_mut().enumerate() {
                let input = strip.input.add(row * strip.input_stride).cast::<i32>();
                let values = _mm512_set1_epi32(input.add(group).read_unaligned());
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = _mm512_dpbusd_epi32(*sum, weights, values);
                }
            }
        }
        for block in 0..BLOCKS {
            let output = first + block * BLOCK_OUTPUTS;
            let scales = _mm512_loadu_ps(strip.scales.add(output));
            let bias = _mm512_loadu_ps(strip.bias.add(output));
            for (row, sums) in sums.iter().enumerate() {
                let scaled = _mm512_mul_ps(_mm512_cvtepi32_ps(sums[block]), scales);
                let out = strip.out.add(row * strip.out_stride + output);
                _mm512_storeu_ps(out, _mm512_add_ps(scaled, bias));
            }
        }
    }
    BLOCKS * BLOCK_OUTPUTS
}
