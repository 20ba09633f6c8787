//! The int8 matrix product and the activations of the tuned executor, one set for each kind of CPU.
//!
//! Every set gives the same bits: sums are integers, and floats see only IEEE additions,
//! multiplications and divisions in one fixed order.

#[cfg(target_arch = "aarch64")]
mod aarch64;
#[cfg(all(target_arch = "arm", target_os = "linux", target_abi = "eabihf"))]
mod armv7;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod floats;
#[cfg(target_arch = "x86_64")]
mod peak;
mod portable;
#[cfg(any(
    target_arch = "aarch64",
    target_arch = "x86_64",
    all(target_arch = "arm", target_os = "linux", target_abi = "eabihf")
))]
mod strip;
#[cfg(test)]
mod tests;

pub use floats::{TANH_LIMIT, TANH_P, TANH_Q};

use tingdong_bundle::layout::BLOCK_OUTPUTS;

/// Every set built for this architecture, slowest first.
static SETS: &[&Set] = &[
    &portable::SET,
    #[cfg(target_arch = "x86_64")]
    &avx2::SET,
    #[cfg(target_arch = "x86_64")]
    &avx512::SET,
    #[cfg(target_arch = "aarch64")]
    &aarch64::NEON,
    #[cfg(target_arch = "aarch64")]
    &aarch64::DOTPROD,
    #[cfg(all(target_arch = "arm", target_os = "linux", target_abi = "eabihf"))]
    &armv7::SET,
];

/// A quantized matrix with one scale and one bias for each output.
///
/// `inputs` and the number of outputs are multiples of 16.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub inputs: usize,
    /// Within ±63, in the order of [`tingdong_bundle::layout::blocked_index`]. Larger weights give
    /// sums that depend on the CPU.
    pub weights: &'a [i8],
    pub scales: &'a [f32],
    pub bias: &'a [f32],
}

/// One CPU's kernels. They may be called only where `supported` says so.
struct Set {
    name: &'static str,
    supported: fn() -> bool,
    /// Also needs the lengths that [`Kernels::dense`] checks.
    dense: unsafe fn(&Layer, &[i8], usize, usize, &mut [f32]),
    floats: &'static floats::Loops,
}

/// A set of kernels that this CPU runs. Its methods panic when lengths do not fit together.
#[derive(Clone, Copy)]
pub struct Kernels(&'static Set);

impl Kernels {
    /// The fastest set for this CPU.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(&portable::SET))
    }

    /// Every set that this CPU runs, the portable one first.
    pub fn available() -> impl Iterator<Item = Self> {
        SETS.iter().copied().filter(|set| (set.supported)()).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// `out[r * outputs + o] = Σ input[r * stride + i] · weights[i, o] · scales[o] + bias[o]`.
    ///
    /// Rows overlap when `stride` is less than the layer's inputs, as a convolution's windows do.
    /// `input` and `out` may be longer than `rows` needs.
    pub fn dense(self, layer: &Layer, input: &[i8], stride: usize, rows: usize, out: &mut [f32]) {
        let (inputs, outputs) = (layer.inputs, layer.scales.len());
        assert!(inputs.is_multiple_of(BLOCK_OUTPUTS) && outputs.is_multiple_of(BLOCK_OUTPUTS));
        assert!(inputs > 0 && layer.bias.len() == outputs);
        assert!(layer.weights.len() == inputs.saturating_mul(outputs));
        if rows == 0 || outputs == 0 {
            return;
        }
        assert!(input.len() >= (rows - 1).saturating_mul(stride).saturating_add(inputs));
        assert!(out.len() >= rows.saturating_mul(outputs));
        // SAFETY: a `Kernels` holds only a supported set, and the lengths were just checked.
        unsafe { (self.0.dense)(layer, input, stride, rows, out) }
    }

    /// `out[i] = values[i] · inverse_scale`, rounded half to even and saturated. NaN gives 0.
    pub fn quantize(self, values: &[f32], inverse_scale: f32, out: &mut [i8]) {
        // SAFETY: a `Kernels` holds only a supported set.
        unsafe { (self.0.floats.quantize)(values, inverse_scale, &mut out[..values.len()]) }
    }

    /// Advances `cell` by one token and writes the new state, quantized at 127.
    ///
    /// `projected` holds the token's share of the input, output, forget and cell gates, and takes
    /// the place of `recurrent`'s bias. `previous` is the last state, or `None` for zeros. `gates`
    /// is scratch as long as `projected`.
    pub fn lstm_step(
        self,
        recurrent: &Layer,
        projected: &[f32],
        previous: Option<&[i8]>,
        gates: &mut [f32],
        cell: &mut [f32],
        state: &mut [i8],
    ) {
        assert!(
            cell.len().is_multiple_of(BLOCK_OUTPUTS) && recurrent.scales.len() == 4 * cell.len()
        );
        let projected = &projected[..4 * cell.len()];
        let gates = match previous {
            Some(previous) => {
                self.recur(&Layer { bias: projected, ..*recurrent }, previous, gates);
                &gates[..projected.len()]
            }
            None => projected,
        };
        let state = &mut state[..cell.len()];
        // SAFETY: a `Kernels` holds only a supported set.
        unsafe { (self.0.floats.lstm_gates)(gates, cell, state) }
    }

    /// One row of `dense`, a gate at a time.
    ///
    /// The matrix is a little larger than the L1 cache, so each step would evict what the next one
    /// reads first. Steps therefore go through it in opposite orders where their biases are
    /// neighbouring rows of one buffer. The order changes no result.
    fn recur(self, layer: &Layer, previous: &[i8], gates: &mut [f32]) {
        let (inputs, width) = (layer.inputs, layer.scales.len() / 4);
        let row = layer.bias.as_ptr().addr() / size_of_val(layer.bias).max(1);
        for gate in if row.is_multiple_of(2) { [0, 1, 2, 3] } else { [3, 2, 1, 0] } {
            let first = gate * width;
            let part = Layer {
                inputs,
                weights: &layer.weights[first * inputs..][..width * inputs],
                scales: &layer.scales[first..][..width],
                bias: &layer.bias[first..][..width],
            };
            self.dense(&part, previous, 0, 1, &mut gates[first..]);
        }
    }

    /// `out[i] = tanh(values[i])`, quantized at 127.
    pub fn tanh_quantize(self, values: &[f32], out: &mut [i8]) {
        // SAFETY: a `Kernels` holds only a supported set.
        unsafe { (self.0.floats.tanh_quantize)(values, &mut out[..values.len()]) }
    }

    /// `values[i] = exp(values[i])`, for values up to 0. NaN and anything below -60 give 0.
    pub fn exp(self, values: &mut [f32]) {
        // SAFETY: a `Kernels` holds only a supported set.
        unsafe { (self.0.floats.exp)(values) }
    }
}
