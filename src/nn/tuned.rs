//! Runs a compact model on the int8 kernels, straight from the mapped weights.

use alloc::vec;
use alloc::vec::Vec;

use tingdong_bundle::layout::{BLOCK_OUTPUTS, CompactLayout, Dense, UNIT_SCALE};

use super::trunk::{TrunkScratch, relu};
use super::weights::Weights;
use super::{Networks, Scores};
use crate::error::ParseError;
use crate::model::ModelFile;
use crate::nn::kernels::Kernels;
use crate::text::MAX_TOKENS;

pub struct Tuned {
    model: ModelFile,
    kernels: Kernels,
    layout: CompactLayout,
    trunk: TrunkScratch,
    /// The encoder's output, a row a token.
    vectors: Vec<f32>,
    /// The slot network's states, a row a word.
    features: Vec<i8>,
    /// A layer's input, its quantized form and its output.
    input: Vec<f32>,
    quantized: Vec<i8>,
    output: Vec<f32>,
}

impl Tuned {
    pub fn new(model: ModelFile, kernels: Kernels, layout: CompactLayout) -> Self {
        let CompactLayout { embeddings, intent, slots, .. } = layout;
        let width = embeddings.width as usize;
        let state = layout.trunks().map(|it| it.directions[0].recurrent.inputs).max().unwrap_or(0);
        let widest = |sides: &[u32]| sides.iter().copied().max().unwrap_or(0) as usize;
        let sentence = widest(&[
            intent.projection.inputs,
            intent.projection.outputs,
            intent.classifier.outputs,
        ]);
        let room = |per_word: &[u32]| sentence.max(MAX_TOKENS * widest(per_word));
        Self {
            trunk: TrunkScratch::new(width, state as usize),
            vectors: Vec::with_capacity(MAX_TOKENS * width),
            features: Vec::with_capacity(MAX_TOKENS * slots.hidden.inputs as usize),
            input: vec![0.0; room(&[embeddings.width])],
            quantized: vec![0; room(&[slots.hidden.outputs]).max(sentence)],
            output: vec![0.0; room(&[slots.hidden.outputs, slots.output.outputs])],
            model,
            kernels,
            layout,
        }
    }

    /// Writes the mean of the mixed vectors, then the mean and the maximum of the states, to `input`.
    fn pool(&mut self) {
        let width = self.layout.embeddings.width as usize;
        let states = (self.layout.intent.projection.inputs as usize - width) / 2;
        let tokens = self.vectors.len() / width;
        let (means, rest) = self.input.split_at_mut(width + states);
        let maxima = &mut self.quantized[..states];
        means.fill(0.0);
        maxima.fill(i8::MIN);
        let (mixed_mean, state_mean) = means.split_at_mut(width);
        for (mixed, state) in
            self.trunk.mixed.chunks(width).zip(self.trunk.states.chunks(states)).take(tokens)
        {
            mixed_mean.iter_mut().zip(mixed).for_each(|(sum, value)| *sum += value);
            state_mean.iter_mut().zip(state).for_each(|(sum, &value)| *sum += f32::from(value));
            maxima.iter_mut().zip(state).for_each(|(most, &value)| *most = value.max(*most));
        }
        let share = 1.0 / tokens as f32;
        mixed_mean.iter_mut().for_each(|sum| *sum *= share);
        state_mean.iter_mut().for_each(|sum| *sum *= share * UNIT_SCALE);
        rest.iter_mut().zip(maxima).for_each(|(out, most)| *out = f32::from(*most) * UNIT_SCALE);
    }

    /// Applies a layer to the vector in `input`, writing to `output`.
    fn apply(&mut self, dense: &Dense) {
        let layer = Weights(self.model.weights()).layer(dense);
        let quantized = &mut self.quantized[..layer.inputs];
        self.kernels.quantize(&self.input[..layer.inputs], 1.0 / dense.input_scale, quantized);
        self.kernels.dense(
            &layer,
            quantized,
            layer.inputs,
            1,
            &mut self.output[..layer.scales.len()],
        );
    }
}

impl Networks for Tuned {
    fn encode(&mut self, _encoder: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError> {
        let weights = Weights(self.model.weights());
        let width = self.layout.embeddings.width as usize;
        self.vectors.clear();
        self.vectors.resize(tokens.len() * width, 0.0);
        for ((vector, &token), &hint) in self.vectors.chunks_mut(width).zip(tokens).zip(hints) {
            weights.add_row(&self.layout.embeddings, token as usize, vector);
            weights.add_row(&self.layout.hints, usize::from(hint), vector);
        }
        Ok(())
    }

    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        let network = self.layout.restraint.as_ref().ok_or(ParseError::Executor)?;
        let weights = Weights(self.model.weights());
        self.trunk.run(self.kernels, weights, &network.trunk, &self.vectors);
        let output = weights.layer(&network.output);
        let tokens = self.vectors.len() / self.layout.embeddings.width as usize;
        let (states, stride) = (&self.trunk.states[..tokens * output.inputs], output.scales.len());
        let values = &mut self.output[..tokens * stride];
        self.kernels.dense(&output, states, output.inputs, tokens, values);
        Ok(Scores { values, stride })
    }

    fn intent_logits(&mut self, _encoder: usize) -> Result<&[f32], ParseError> {
        let network = self.layout.intent;
        let size = network.projection.outputs as usize;
        self.trunk.run(self.kernels, Weights(self.model.weights()), &network.trunk, &self.vectors);
        self.pool();
        self.apply(&network.projection);
        self.input[..size].copy_from_slice(&self.output[..size]);
        for layer in &network.hidden {
            self.apply(layer);
            self.input[..size]
                .iter_mut()
                .zip(&self.output)
                .for_each(|(sum, &value)| *sum += relu(value));
        }
        let sentence = &mut self.input[..size];
        let length = libm::sqrtf(sentence.iter().map(|value| value * value).sum());
        sentence.iter_mut().for_each(|value| *value /= length);
        self.apply(&network.classifier);
        let metadata = self.model.metadata();
        Ok(&self.output[..metadata.intents.len() + usize::from(metadata.outside_classes)])
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        let weights = Weights(self.model.weights());
        let network = &self.layout.slots;
        let vectors = &mut self.input[..self.vectors.len()];
        vectors.copy_from_slice(&self.vectors);
        for vector in vectors.chunks_mut(network.intents.width as usize) {
            weights.add_row(&network.intents, intent, vector);
        }
        self.trunk.run(self.kernels, weights, &network.trunk, vectors);
        let states = network.hidden.inputs as usize;
        self.features.clear();
        for &token in word_starts {
            self.features
                .extend_from_slice(&self.trunk.states[usize::from(token) * states..][..states]);
        }
        Ok(())
    }

    fn head_scores(&mut self, head: u32, columns: usize) -> Result<Scores<'_>, ParseError> {
        let weights = Weights(self.model.weights());
        let hidden = weights.layer(&self.layout.slots.hidden.nth(head));
        // Blocks of outputs follow one another, so the padding beyond this head's columns is skipped.
        let stride = columns.next_multiple_of(BLOCK_OUTPUTS);
        let output =
            weights.layer(&Dense { outputs: stride as u32, ..self.layout.slots.output.nth(head) });
        let words = self.features.len() / hidden.inputs;

        let activations = &mut self.output[..words * output.inputs];
        let quantized = &mut self.quantized[..activations.len()];
        self.kernels.dense(&hidden, &self.features, hidden.inputs, words, activations);
        self.kernels.tanh_quantize(activations, quantized);
        let values = &mut self.output[..words * stride];
        self.kernels.dense(&output, quantized, output.inputs, words, values);
        Ok(Scores { values, stride })
    }

    fn scratch_bytes(&self) -> usize {
        let floats = self.vectors.capacity() + self.input.len() + self.output.len();
        self.trunk.bytes() + 4 * floats + self.features.capacity() + self.quantized.len()
    }
}
