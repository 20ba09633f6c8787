//! The operations of the blocks, on the int8 kernels.

use tingdong_bundle::blocks::{Backend, Room};
use tingdong_bundle::layout::{Dense, Lstm, UNIT_SCALE, WINDOW};

use super::arena::{Arena, Span};
use super::lstm::LstmScratch;
use crate::nn::kernels::Kernels;
use crate::nn::weights::Weights;

pub struct Scratch {
    pub floats: Arena<f32>,
    pub int8: Arena<i8>,
    lstm: LstmScratch,
}

impl Scratch {
    pub fn new(Room { floats, int8, state }: Room) -> Self {
        Self { floats: Arena::new(floats), int8: Arena::new(int8), lstm: LstmScratch::new(state) }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.floats.values()) + size_of_val(self.int8.values()) + self.lstm.bytes()
    }
}

pub struct Pass<'a> {
    pub kernels: Kernels,
    pub weights: Weights<'a>,
    pub scratch: &'a mut Scratch,
}

impl Backend for Pass<'_> {
    type Dense = Dense;
    type Lstm = [Lstm; 2];
    type Floats = Span;
    type Int8 = Span;

    fn input_layer([forward, _]: &[Lstm; 2]) -> &Dense {
        &forward.input
    }

    fn quantize(&mut self, x: Span, reader: &Dense) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (span, y, _) = int8.push(x.rows, x.stride);
        self.kernels.quantize(&floats.values()[x.range()], 1.0 / reader.input_scale, y);
        span
    }

    /// With zeros at each end, the windows are overlapping rows of one buffer.
    fn quantize_windows(&mut self, x: Span, reader: &Dense) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (mut span, padded, _) = int8.push(x.rows + WINDOW - 1, x.stride);
        let (before, rest) = padded.split_at_mut(WINDOW / 2 * x.stride);
        let (y, after) = rest.split_at_mut(x.range().len());
        before.fill(0);
        after.fill(0);
        self.kernels.quantize(&floats.values()[x.range()], 1.0 / reader.input_scale, y);
        span.rows = x.rows;
        span
    }

    fn dequantize(&mut self, x: Span) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (span, y, _) = floats.push(x.rows, x.stride);
        for (y, &x) in y.iter_mut().zip(&int8.values()[x.range()]) {
            *y = f32::from(x) * UNIT_SCALE;
        }
        span
    }

    fn dense(&mut self, layer: &Dense, x: Span) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (span, y, _) = floats.push(x.rows, layer.outputs as usize);
        let layer = self.weights.layer(layer);
        self.kernels.dense(&layer, &int8.values()[x.range()], x.stride, x.rows, y);
        span
    }

    fn add_relu(&mut self, x: Span, y: Span) -> Span {
        let (sums, x) = self.scratch.floats.pair(y, x);
        for (sum, x) in sums.iter_mut().zip(x) {
            // Unlike `f32::max`, this gives the same zero on every CPU.
            *sum = x + if *sum > 0.0 { *sum } else { 0.0 };
        }
        y
    }

    fn bilstm(&mut self, [forward, backward]: &[Lstm; 2], x: Span) -> Span {
        let Scratch { int8, lstm, .. } = self.scratch;
        let (span, states, earlier) = int8.push(x.rows, 2 * forward.recurrent.inputs as usize);
        lstm.run::<false>(self.kernels, self.weights, forward, &earlier[x.range()], states);
        lstm.run::<true>(self.kernels, self.weights, backward, &earlier[x.range()], states);
        span
    }

    fn tanh(&mut self, x: Span) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (span, y, _) = int8.push(x.rows, x.stride);
        self.kernels.tanh_quantize(&floats.values()[x.range()], y);
        span
    }

    fn pool(&mut self, inputs: Span, states: Span) -> Span {
        let Scratch { floats, int8, .. } = self.scratch;
        let (span, pooled, earlier) = floats.push(1, inputs.stride + 2 * states.stride);
        let (means, maxima) = pooled.split_at_mut(inputs.stride + states.stride);
        means.fill(0.0);
        maxima.fill(f32::from(i8::MIN));
        let (input_means, state_means) = means.split_at_mut(inputs.stride);
        for input in earlier[inputs.range()].chunks(inputs.stride) {
            input_means.iter_mut().zip(input).for_each(|(sum, value)| *sum += value);
        }
        for state in int8.values()[states.range()].chunks(states.stride) {
            for ((sum, most), &value) in state_means.iter_mut().zip(&mut *maxima).zip(state) {
                let value = f32::from(value);
                *sum += value;
                *most = if value > *most { value } else { *most };
            }
        }
        let share = 1.0 / inputs.rows as f32;
        for (part, factor) in
            [(input_means, share), (state_means, share * UNIT_SCALE), (maxima, UNIT_SCALE)]
        {
            part.iter_mut().for_each(|value| *value *= factor);
        }
        span
    }

    fn unit_length(&mut self, x: Span) -> Span {
        let (span, y, earlier) = self.scratch.floats.push(x.rows, x.stride);
        for (y, x) in y.chunks_mut(x.stride).zip(earlier[x.range()].chunks(x.stride)) {
            let length = libm::sqrtf(x.iter().map(|value| value * value).sum());
            y.iter_mut().zip(x).for_each(|(y, x)| *y = x / length);
        }
        span
    }
}
