//! Where the quantized tensors lie in a model's weights, and how a matrix is laid out.
//!
//! Offsets are in bytes. Floats are little-endian `f32`.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::blocks::{self, Block, Rows, Shape, Trace};

/// Outputs in one block of a matrix. Both sides of a matrix are multiples of this.
pub const BLOCK_OUTPUTS: usize = 16;
/// Consecutive inputs stored together for one output: one lane of a dot-product instruction.
pub const BLOCK_INPUTS: usize = 4;
/// The largest weight magnitude. Seven bits keep the kernels' 16-bit partial sums from overflowing.
pub const MAX_WEIGHT: i8 = 63;
/// The scale of quantized `tanh` outputs, LSTM states among them.
pub const UNIT_SCALE: f32 = 1.0 / 127.0;
/// How many neighbouring tokens the convolution reads.
pub const WINDOW: usize = 3;

/// The index of a weight in a matrix stored as `[outputs / 16][inputs / 4][16][4]`.
pub fn blocked_index(inputs: usize, input: usize, output: usize) -> usize {
    let block = output / BLOCK_OUTPUTS * inputs * BLOCK_OUTPUTS;
    let group = input / BLOCK_INPUTS * BLOCK_INPUTS * BLOCK_OUTPUTS;
    block + group + output % BLOCK_OUTPUTS * BLOCK_INPUTS + input % BLOCK_INPUTS
}

/// `y[o] = Σ quantize(x[i] / input_scale) · weights[i, o] · scales[o] + bias[o]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dense {
    pub inputs: u32,
    pub outputs: u32,
    /// [`UNIT_SCALE`] where the input is int8 already.
    pub input_scale: f32,
    /// Int8 weights, in the order of [`blocked_index`].
    pub weights: u32,
    /// One float an output: the input's scale times that output's weight scale.
    pub scales: u32,
    /// One float an output.
    pub bias: u32,
}

impl Dense {
    /// A layer that has no tensors yet.
    pub fn shaped(inputs: u32, outputs: u32) -> Self {
        Self { inputs, outputs, input_scale: UNIT_SCALE, weights: 0, scales: 0, bias: 0 }
    }

    /// The `index`-th of several layers of this shape whose tensors follow one another.
    ///
    /// Offsets saturate, so a bad index fails the bounds check of whoever reads them.
    pub fn nth(&self, index: u32) -> Self {
        let step = |offset: u32, bytes: u32| offset.saturating_add(bytes.saturating_mul(index));
        let floats = self.outputs.saturating_mul(4);
        Self {
            weights: step(self.weights, self.inputs.saturating_mul(self.outputs)),
            scales: step(self.scales, floats),
            bias: step(self.bias, floats),
            ..*self
        }
    }
}

/// Rows of int8 values, each with its own scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub rows: u32,
    pub width: u32,
    pub values: u32,
    /// One float a row.
    pub scales: u32,
}

/// One direction of an LSTM. Its gates are ordered input, output, forget, cell, as in ONNX.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lstm {
    pub input: Dense,
    /// Reads the previous state, quantized at [`UNIT_SCALE`]. Its bias is zero.
    pub recurrent: Dense,
}

/// From token vectors and an intent to each word's tag and inferred-value scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotNetwork {
    /// One row an intent, added to every token's vector.
    pub intents: Table,
    /// They give each token's int8 states.
    pub blocks: Vec<Block>,
    /// How many heads there are; see [`Dense::nth`] and [`blocks::head`].
    pub heads: u32,
    /// The first head's hidden layer, over the states at each word's first token.
    pub hidden: Dense,
    /// The first head's output layer, as wide as the widest head.
    pub output: Dense,
}

/// All the weights of a compact model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompactLayout {
    /// [`crate::Folder::graphs_checksum`] of the graphs that compute the same as this layout.
    pub graphs_checksum: u32,
    pub embeddings: Table,
    /// Added to the token's embedding: a row for no hint, then one for each [`crate::Hint`].
    pub hints: Table,
    /// From token vectors to one logit for each intent and each out-of-domain class.
    pub intent: Vec<Block>,
    pub slots: SlotNetwork,
    /// From token vectors to the scores of [`crate::restraint`].
    pub restraint: Option<Vec<Block>>,
}

/// A [`Trace`] of each network.
pub struct Traces {
    pub intent: Trace,
    pub slots: Trace,
    pub head: Trace,
    pub restraint: Option<Trace>,
}

impl CompactLayout {
    /// Follows a sentence of `tokens` tokens through every network.
    pub fn trace(&self, tokens: usize) -> Result<Traces, &'static str> {
        let vectors = Rows::Floats(Shape::tokens(self.embeddings.width as usize));
        let trace = |blocks: &[Block], input| blocks::trace(blocks, input, tokens);
        let slots = trace(&self.slots.blocks, vectors)?;
        Ok(Traces {
            intent: trace(&self.intent, vectors)?,
            slots,
            head: trace(&blocks::head(self.slots.hidden, self.slots.output), slots.output)?,
            restraint: self.restraint.as_ref().map(|blocks| trace(blocks, vectors)).transpose()?,
        })
    }

    /// Every matrix of the model, with how many of its shape follow one another from there.
    pub fn matrices(&self) -> impl Iterator<Item = (Dense, u32)> {
        let Self { intent, slots, restraint, .. } = self;
        let blocks = intent.iter().chain(&slots.blocks).chain(restraint.iter().flatten());
        let heads = [(slots.hidden, slots.heads), (slots.output, slots.heads)];
        blocks.flat_map(Block::matrices).map(|matrix| (matrix, 1)).chain(heads)
    }
}
