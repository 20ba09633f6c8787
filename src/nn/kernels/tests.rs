//! Holds every set to the reference bit for bit, and the reference to `f64` maths.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tingdong_bundle::layout::{MAX_WEIGHT, blocked_index};

use super::{Kernels, Layer};

/// Runs `work` on every set, and returns the one result that they must all give.
#[track_caller]
fn check<T: PartialEq + std::fmt::Debug>(work: impl Fn(Kernels) -> T) -> T {
    let reference = work(Kernels(&super::portable::SET));
    for kernels in Kernels::available().skip(1) {
        assert_eq!(work(kernels), reference, "{}", kernels.name());
    }
    reference
}

fn bits(values: &[f32]) -> Vec<u32> {
    values.iter().map(|value| value.to_bits()).collect()
}

fn floats(bits: Vec<u32>) -> Vec<f32> {
    bits.into_iter().map(f32::from_bits).collect()
}

/// Our own generator, so that the pinned checksum outlives any library's version.
struct Noise(u64);

impl Noise {
    fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 40) as f32 / (1 << 23) as f32 - 1.0
    }

    fn floats(&mut self, len: usize, limit: f32) -> Vec<f32> {
        (0..len).map(|_| self.unit() * limit).collect()
    }

    /// A third of the values lie at the ends of the range.
    fn bytes(&mut self, len: usize, low: i8, high: i8) -> Vec<i8> {
        let values = self.floats(len, 1.5 * f32::from(high));
        values.into_iter().map(|value| (value as i8).clamp(low, high)).collect()
    }
}

struct Matrix {
    inputs: usize,
    weights: Vec<i8>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Matrix {
    fn random(noise: &mut Noise, inputs: usize, outputs: usize, scale: f32) -> Self {
        // One spare byte in front puts the weights at an odd address.
        let weights = noise.bytes(1 + inputs * outputs, -MAX_WEIGHT, MAX_WEIGHT);
        let (scales, bias) = (noise.floats(outputs, scale), noise.floats(outputs, scale * 1e4));
        Self { inputs, weights, scales, bias }
    }

    fn layer(&self) -> Layer<'_> {
        let Self { inputs, weights, scales, bias } = self;
        Layer { inputs: *inputs, weights: &weights[1..], scales, bias }
    }

    /// One output, without its bias.
    fn product(&self, input: &[i8], output: usize) -> f32 {
        let weight = |i| f64::from(self.weights[1 + blocked_index(self.inputs, i, output)]);
        let sum: f64 = (0..self.inputs).map(|i| f64::from(input[i]) * weight(i)).sum();
        sum as f32 * self.scales[output]
    }
}

fn check_dense(matrix: &Matrix, input: &[i8], stride: usize, rows: usize) -> Vec<u32> {
    const UNTOUCHED: [f32; 16] = [7.0; 16];
    let outputs = matrix.scales.len();
    let expected = (0..rows * outputs).map(|index| {
        let (row, output) = (index / outputs, index % outputs);
        matrix.product(&input[row * stride..], output) + matrix.bias[output]
    });
    let expected: Vec<f32> = expected.chain(UNTOUCHED).collect();
    let actual = check(|kernels| {
        let mut out = vec![UNTOUCHED[0]; expected.len()];
        kernels.dense(&matrix.layer(), input, stride, rows, &mut out);
        bits(&out)
    });
    assert_eq!(actual, bits(&expected));
    actual
}

fn quantize(values: &[f32], inverse_scale: f32) -> Vec<i8> {
    check(|kernels| {
        let mut out = vec![0; values.len()];
        kernels.quantize(values, inverse_scale, &mut out);
        out
    })
}

fn tanh_quantize(values: &[f32]) -> Vec<i8> {
    check(|kernels| {
        let mut out = vec![0; values.len()];
        kernels.tanh_quantize(values, &mut out);
        out
    })
}

fn exp(values: &[f32]) -> Vec<f32> {
    floats(check(|kernels| {
        let mut values = values.to_vec();
        kernels.exp(&mut values);
        bits(&values)
    }))
}

fn lstm_step(
    matrix: &Matrix,
    projected: &[f32],
    previous: Option<&[i8]>,
    cell: &[f32],
) -> (Vec<f32>, Vec<i8>) {
    let (cell, state) = check(|kernels| {
        let (mut cell, mut state) = (cell.to_vec(), vec![0; cell.len()]);
        let mut gates = vec![f32::NAN; projected.len()];
        kernels.lstm_step(&matrix.layer(), projected, previous, &mut gates, &mut cell, &mut state);
        (bits(&cell), state)
    });
    (floats(cell), state)
}

#[track_caller]
fn assert_quantizes(actual: i8, exact: f64) {
    assert!((f64::from(actual) - exact * 127.0).abs() < 0.51, "{actual} for {exact}");
}

/// Ordinary values, ties, and every kind of float that CPUs are known to disagree on.
fn any_float() -> impl Strategy<Value = f32> {
    const SIGNALLING_NAN: f32 = f32::from_bits(0x7f80_0001);
    const ODD: [f32; 9] =
        [0.0, 1e-42, 2e-38, 1e-18, 60.0, f32::MAX, f32::INFINITY, f32::NAN, SIGNALLING_NAN];
    prop_oneof![
        -8.0..8.0f32,
        (-300..300).prop_map(|halves| halves as f32 / 2.0),
        any::<u32>().prop_map(f32::from_bits),
        (select(&ODD[..]), any::<bool>()).prop_map(|(odd, flip)| if flip { -odd } else { odd }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn dense_is_exact(
        seed: u64,
        (chunks, blocks, rows, stride) in (1..10usize, 1..10usize, 0..15usize, 0..200usize),
        scale in select(&[1e-4, 1.0, 1e-42][..]),
    ) {
        let noise = &mut Noise(seed);
        let matrix = Matrix::random(noise, chunks * 16, blocks * 16, scale);
        let input = noise.bytes(rows.saturating_sub(1) * stride + matrix.inputs, -128, 127);
        check_dense(&matrix, &input, stride, rows);
    }

    #[test]
    fn quantize_rounds_to_even_and_saturates(
        values in vec(any_float(), 0..200),
        scale in prop_oneof![Just(1.0), Just(f32::MAX), any_float()],
    ) {
        let expected = values.iter().map(|value| (value * scale).round_ties_even() as i8);
        prop_assert_eq!(quantize(&values, scale), expected.collect::<Vec<_>>());
    }

    #[test]
    fn activations_are_finite_and_agree_on_any_float(
        values in vec(any_float(), 0..200),
        projected in vec(any_float(), 4 * 48),
        cell in vec(any_float(), 48),
    ) {
        prop_assert!(!tanh_quantize(&values).contains(&-128));
        prop_assert!(exp(&values).iter().all(|&value| value == 0.0 || value.is_normal()));
        let unused = Matrix::random(&mut Noise(0), 48, 4 * 48, 1.0);
        let (cell, _) = lstm_step(&unused, &projected, None, &cell);
        prop_assert!(cell.iter().all(|value| !value.is_nan() && !value.is_subnormal()));
    }

    #[test]
    fn lstm_step_follows_its_equations(seed: u64, blocks in 1..6usize, first: bool) {
        let (noise, width) = (&mut Noise(seed), blocks * 16);
        let matrix = Matrix::random(noise, width, 4 * width, 1e-4);
        let (projected, before) = (noise.floats(4 * width, 8.0), noise.floats(width, 2.0));
        let previous = if first { vec![0; width] } else { noise.bytes(width, -128, 127) };
        let (cell, state) = lstm_step(&matrix, &projected, (!first).then_some(&previous), &before);
        let sigmoid = |x: f64| 1.0 / (1.0 + (-x).exp());
        for unit in 0..width {
            let [input, output, forget, candidate] = [0, 1, 2, 3]
                .map(|gate| gate * width + unit)
                .map(|at| f64::from(matrix.product(&previous, at) + projected[at]));
            let kept = sigmoid(forget) * f64::from(before[unit]);
            let exact = kept + sigmoid(input) * candidate.tanh();
            prop_assert!((f64::from(cell[unit]) - exact).abs() < 4e-5);
            assert_quantizes(state[unit], sigmoid(output) * exact.tanh());
        }
    }
}

#[test]
fn the_largest_sums_do_not_overflow() {
    let mut matrix = Matrix::random(&mut Noise(1), 3072, 16, 1.0);
    for (weight, value) in [(63, 127), (63, -128), (-63, 127), (-63, -128)] {
        matrix.weights.fill(weight);
        check_dense(&matrix, &[value; 3072], 0, 3);
    }
}

#[test]
fn tanh_and_exp_are_accurate() {
    let values: Vec<f32> = (-8000..8000).map(|step| step as f32 / 1000.0).collect();
    for (&value, actual) in values.iter().zip(tanh_quantize(&values)) {
        assert_quantizes(actual, f64::from(value).tanh());
    }
    let values: Vec<f32> = (-15000..=0).map(|step| step as f32 / 250.0).collect();
    for (&value, actual) in values.iter().zip(exp(&values)) {
        assert!((f64::from(actual) / f64::from(value).exp() - 1.0).abs() < 5e-7, "{value}");
    }
    assert_eq!(tanh_quantize(&[f32::NAN; 65]), [-127; 65]);
    assert_eq!(exp(&[0.0, -60.01, f32::NEG_INFINITY, f32::NAN]), [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_matrix_of_several_panels_is_exact() {
    let noise = &mut Noise(3);
    let matrix = Matrix::random(noise, 272, 208, 1.0);
    check_dense(&matrix, &noise.bytes(19 * 272, -128, 127), 272, 19);
}

#[test]
#[should_panic(expected = "input.len()")]
fn a_short_input_is_refused() {
    let matrix = Matrix::random(&mut Noise(1), 16, 16, 1.0);
    Kernels::best().dense(&matrix.layer(), &[0; 31], 16, 2, &mut [0.0; 32]);
}

/// The reference itself could differ between architectures; this number does not.
#[test]
fn every_architecture_gives_the_same_checksum() {
    let noise = &mut Noise(2);
    let convolution = Matrix::random(noise, 384, 512, 2e-5);
    let recurrent = Matrix::random(noise, 128, 512, 1e-4);
    let tokens = quantize(&noise.floats(9 * 128, 3.0), 50.0);
    let mut words = check_dense(&convolution, &tokens, 128, 7);
    let (mut cell, mut state) = (vec![0.0; 128], vec![0; 128]);
    for projected in floats(words.clone()).chunks_exact(512) {
        (cell, state) = lstm_step(&recurrent, projected, Some(&state), &cell);
        let negative: Vec<f32> = projected.iter().map(|value| -value.abs()).collect();
        words.extend(bits(&cell).into_iter().chain(bits(&exp(&negative))));
        words.extend(state.iter().chain(&tanh_quantize(projected)).map(|&byte| byte as u32));
    }
    let checksum = words.iter().fold(0u32, |sum, &word| sum.wrapping_mul(31).wrapping_add(word));
    assert_eq!(checksum, 955_634_996);
}
