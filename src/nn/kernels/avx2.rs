//! AVX2. `vpmaddubsw` wants one unsigned operand, so the weights are raised by 64 as they are
//! loaded, and each sum starts at -64 times the sum of its row.

use core::arch::x86_64::*;

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS};

use super::Set;
use super::floats::compiled_for;
use super::strip::{self, GROUP_BYTES, Strip};
use crate::platform::cpu_has;

pub static SET: Set = Set {
    name: "avx2",
    supported: || cpu_has!("avx2"),
    dense: strip::dense_by!(strip::<1>, strip::<2>, strip::<3>, strip::<4>),
    floats: &compiled_for!("avx2"),
};

#[target_feature(enable = "avx2")]
unsafe fn strip<const ROWS: usize>(strip: &Strip) {
    let (raise, ones) = (_mm256_set1_epi8(64), _mm256_set1_epi16(1));
    // SAFETY: every access is unaligned and within the extents that `Strip` states.
    unsafe {
        let mut starts = [0; ROWS];
        for (row, start) in starts.iter_mut().enumerate() {
            *start = row_start(strip.input.add(row * strip.input_stride), strip.inputs);
        }
        let mut weights = strip.weights;
        for first in (0..strip.width).step_by(BLOCK_OUTPUTS) {
            let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
            for (sums, start) in sums.iter_mut().zip(starts) {
                *sums = [_mm256_set1_epi32(start); 2];
            }
            for group in 0..strip.inputs / BLOCK_INPUTS {
                let halves = [
                    _mm256_add_epi8(_mm256_loadu_si256(weights.cast()), raise),
                    _mm256_add_epi8(_mm256_loadu_si256(weights.add(32).cast()), raise),
                ];
                weights = weights.add(GROUP_BYTES);
                for (row, sums) in sums.iter_mut().enumerate() {
                    let input = strip.input.add(row * strip.input_stride).cast::<i32>();
                    let values = _mm256_set1_epi32(input.add(group).read_unaligned());
                    for (sum, half) in sums.iter_mut().zip(halves) {
                        let pairs = _mm256_maddubs_epi16(half, values);
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, ones));
                    }
                }
            }
            for half in 0..2 {
                let output = first + half * 8;
                let scales = _mm256_loadu_ps(strip.scales.add(output));
                let bias = _mm256_loadu_ps(strip.bias.add(output));
                for (row, sums) in sums.iter().enumerate() {
                    let scaled = _mm256_mul_ps(_mm256_cvtepi32_ps(sums[half]), scales);
                    let out = strip.out.add(row * strip.out_stride + output);
                    _mm256_storeu_ps(out, _mm256_add_ps(scaled, bias));
                }
            }
        }
    }
}

/// -64 times the sum of a row.
///
/// # Safety
///
/// `row` points to `len` values, a multiple of 16.
#[target_feature(enable = "avx2")]
unsafe fn row_start(row: *const i8, len: usize) -> i32 {
    let mut sums = _mm256_setzero_si256();
    for chunk in 0..len / 16 {
        // SAFETY: the chunk lies within the row.
        let values = _mm256_cvtepi8_epi16(unsafe { _mm_loadu_si128(row.add(chunk * 16).cast()) });
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(values, _mm256_set1_epi16(-64)));
    }
    let sums = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let sums = _mm_hadd_epi32(sums, sums);
    _mm_cvtsi128_si32(_mm_hadd_epi32(sums, sums))
}
