//! The float maths, written once as branch-free loops that the compiler vectorises for each CPU.

/// Adding this to a float below 2²² rounds it to an integer, which the sum's low bits then hold.
pub const ROUNDER: f32 = 12_582_912.0;
/// Beyond this, `tanh` is constant.
pub const TANH_LIMIT: f32 = 6.0;
/// A minimax fit, `tanh(x) ≈ x · P(x²) / Q(x²)`, that never passes 1. Highest powers come first;
/// `P` leads with an implied 1.
pub const TANH_P: [f32; 2] = [79.90171, 706.0172];
pub const TANH_Q: [f32; 4] = [0.03554213, 12.007347, 315.1403, 706.055];
/// A smaller cell becomes zero. It would decay into denormals, which are slow on some CPUs and
/// flushed on others.
pub const SMALLEST_CELL: f32 = 1e-18;
/// What a `tanh` of 1 quantizes to.
pub const UNIT: f32 = 127.0;
const EXP_LIMIT: f32 = 60.0;

/// This module's loops as one CPU runs them, callable only on that CPU.
pub struct Loops {
    pub quantize: unsafe fn(&[f32], f32, &mut [i8]),
    pub lstm_gates: unsafe fn(&[f32], &mut [f32], &mut [i8]),
    pub tanh_quantize: unsafe fn(&[f32], &mut [i8]),
    pub exp: unsafe fn(&mut [f32]),
}

/// The loops compiled for the target's baseline.
pub static BASELINE: Loops = Loops { quantize, lstm_gates, tanh_quantize, exp };

/// The loops compiled for a CPU feature beyond the baseline.
#[cfg(target_arch = "x86_64")]
macro_rules! compiled_for {
    ($feature:literal) => {{
        use $crate::nn::kernels::floats;
        #[target_feature(enable = $feature)]
        fn quantize(values: &[f32], inverse_scale: f32, out: &mut [i8]) {
            floats::quantize(values, inverse_scale, out)
        }
        #[target_feature(enable = $feature)]
        fn lstm_gates(gates: &[f32], cell: &mut [f32], state: &mut [i8]) {
            floats::lstm_gates(gates, cell, state)
        }
        #[target_feature(enable = $feature)]
        fn tanh_quantize(values: &[f32], out: &mut [i8]) {
            floats::tanh_quantize(values, out)
        }
        #[target_feature(enable = $feature)]
        fn exp(values: &mut [f32]) {
            floats::exp(values)
        }
        floats::Loops { quantize, lstm_gates, tanh_quantize, exp }
    }};
}
#[cfg(target_arch = "x86_64")]
pub(super) use compiled_for;

#[inline(always)]
pub fn quantize(values: &[f32], inverse_scale: f32, out: &mut [i8]) {
    for (out, value) in out.iter_mut().zip(values) {
        let scaled = value * inverse_scale;
        *out = round(clamp(if scaled.is_nan() { 0.0 } else { scaled }, -128.0, 127.0));
    }
}

#[inline(always)]
pub fn lstm_gates(gates: &[f32], cell: &mut [f32], state: &mut [i8]) {
    let width = cell.len();
    let gate = |index: usize| &gates[index * width..][..width];
    let (input, output, forget, candidate) = (gate(0), gate(1), gate(2), gate(3));
    // Two loops, because one long chain of dependent divisions would leave the CPU waiting.
    for (((cell, &input), &forget), &candidate) in
        cell.iter_mut().zip(input).zip(forget).zip(candidate)
    {
        let next = sigmoid(forget) * *cell + sigmoid(input) * tanh(candidate);
        *cell = if next.abs() > SMALLEST_CELL { next } else { 0.0 };
    }
    for ((state, &cell), &output) in state.iter_mut().zip(&*cell).zip(output) {
        *state = round(sigmoid(output) * tanh(cell) * UNIT);
    }
}

#[inline(always)]
pub fn tanh_quantize(values: &[f32], out: &mut [i8]) {
    for (out, &value) in out.iter_mut().zip(values) {
        *out = round(tanh(value) * UNIT);
    }
}

#[inline(always)]
pub fn exp(values: &mut [f32]) {
    // ln 2 in two parts, the first so short that its multiples are exact.
    const LN_2: [f32; 2] = [355.0 / 512.0, -2.121_944_4e-4];
    const TAYLOR: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    for value in values {
        let x = clamp(*value, -EXP_LIMIT, EXP_LIMIT);
        let rounded = x * core::f32::consts::LOG2_E + ROUNDER;
        let power = rounded - ROUNDER;
        let mantissa = polynomial(TAYLOR, x - power * LN_2[0] - power * LN_2[1]);
        let result = f32::from_bits(mantissa.to_bits().wrapping_add(rounded.to_bits() << 23));
        *value = if *value >= -EXP_LIMIT { result } else { 0.0 };
    }
}

/// Within 1.3e-5 of the true value. A quiet NaN, the only kind that arithmetic makes, gives -1.
#[inline(always)]
fn tanh(x: f32) -> f32 {
    let x = clamp(x, -TANH_LIMIT, TANH_LIMIT);
    let square = x * x;
    x * ((square + TANH_P[0]) * square + TANH_P[1]) / polynomial(TANH_Q, square)
}

#[inline(always)]
fn sigmoid(x: f32) -> f32 {
    tanh(x * 0.5) * 0.5 + 0.5
}

#[inline(always)]
fn polynomial<const N: usize>(coefficients: [f32; N], x: f32) -> f32 {
    coefficients[1..].iter().fold(coefficients[0], |sum, coefficient| sum * x + coefficient)
}

/// Unlike `f32::clamp`, turns NaN into `low`, so that no CPU's choice of NaN bits gets further.
#[inline(always)]
fn clamp(x: f32, low: f32, high: f32) -> f32 {
    let x = if x > low { x } else { low };
    if x < high { x } else { high }
}

/// Rounds a value within `i8`'s range half to even.
#[inline(always)]
fn round(x: f32) -> i8 {
    (x + ROUNDER).to_bits() as i8
}
