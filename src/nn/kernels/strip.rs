//! Cuts a matrix product into strips: a few rows against as many weights as stay in the L1 cache.

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS};

use super::Layer;

/// The bytes that hold four inputs' weights for one block of outputs.
pub const GROUP_BYTES: usize = BLOCK_INPUTS * BLOCK_OUTPUTS;
/// Half of a Cortex-A53's L1 data cache.
const PANEL_BYTES: usize = 16 * 1024;
/// A panel is a multiple of this many outputs, the most that a kernel computes at once.
const PANEL_STEP: usize = 4 * BLOCK_OUTPUTS;

/// The operands of a product, from the strip's first row and first output on.
///
/// A kernel for `R` rows may read `width` outputs' weights, scales and biases and `R` rows of
/// `inputs` values, and write `R` rows of `width` results. Nothing is known to be aligned.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only x86 reads every field"))]
pub struct Strip {
    /// A positive multiple of 16, as `width` is.
    pub inputs: usize,
    pub width: usize,
    pub weights: *const i8,
    /// What to prefetch: this strip's share of the next panel, half as long as its own weights.
    pub ahead: *const i8,
    pub scales: *const f32,
    pub bias: *const f32,
    pub input: *const i8,
    pub input_stride: usize,
    pub out: *mut f32,
    pub out_stride: usize,
}

/// A set's `dense`, given its strip kernels.
#[cfg(target_pointer_width = "64")]
macro_rules! dense_by {
    ($($kernel:expr),+) => {
        // SAFETY: whoever calls a set's `dense` vouches for the CPU and for the lengths.
        |layer, input, stride, rows, out| unsafe {
            $crate::nn::kernels::strip::dense(&[$($kernel),+], layer, input, stride, rows, out)
        }
    };
}
#[cfg(target_pointer_width = "64")]
pub(super) use dense_by;

/// The whole product, by one CPU's `kernels`: for one row, for two, and so on.
///
/// # Safety
///
/// This CPU runs `kernels`, and the lengths are those that [`super::Kernels::dense`] checks.
pub unsafe fn dense(
    kernels: &[unsafe fn(&Strip)],
    layer: &Layer,
    input: &[i8],
    stride: usize,
    rows: usize,
    out: &mut [f32],
) {
    let (inputs, outputs) = (layer.inputs, layer.scales.len());
    let (panel, height) = if rows <= kernels.len() {
        (outputs, rows)
    } else {
        // Strips of nearly equal height: a last one of a single row would wait on its loads.
        let height = rows.div_ceil(rows.div_ceil(kernels.len()));
        ((PANEL_BYTES / PANEL_STEP / inputs).max(1) * PANEL_STEP, height)
    };
    for first in (0..outputs).step_by(panel) {
        let width = panel.min(outputs - first);
        for (index, row) in (0..rows).step_by(height).enumerate() {
            let ahead = (first + panel + index.min(2) * panel / 2).min(outputs - width / 2);
            let strip = Strip {
                inputs,
                width,
                weights: layer.weights[first * inputs..].as_ptr(),
                ahead: layer.weights[ahead * inputs..].as_ptr(),
                scales: layer.scales[first..].as_ptr(),
                bias: layer.bias[first..].as_ptr(),
                input: input[row * stride..].as_ptr(),
                input_stride: stride,
                out: out[row * outputs + first..].as_mut_ptr(),
                out_stride: outputs,
            };
            // SAFETY: the strip ends within the rows and outputs that the caller vouches for.
            unsafe { kernels[height.min(rows - row) - 1](&strip) }
        }
    }
}
