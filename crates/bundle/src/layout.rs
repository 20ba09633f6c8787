//! Where the quantized tensors lie in a model's weights, and how a matrix is laid out.
//!
//! Offsets are in bytes. Floats are little-endian `f32`.

use serde::{Deserialize, Serialize};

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
    pub input_scale: f32,
    /// Int8 weights, in the order of [`blocked_index`].
    pub weights: u32,
    /// One float an output: the input's scale times that output's weight scale.
    pub scales: u32,
    /// One float an output.
    pub bias: u32,
}

impl Dense {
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

/// A contextual encoder: `y = x + relu(convolution(x))`, then a BiLSTM over `y`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trunk {
    /// Reads the previous, current and next token; zeros stand beyond the ends.
    pub convolution: Dense,
    /// Forward, then backward. Both quantize their input at the same scale.
    pub directions: [Lstm; 2],
}

/// From token vectors to one logit for each intent and each out-of-domain class.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntentNetwork {
    pub trunk: Trunk,
    /// Reads the mean of `y`, then the mean and the maximum of the quantized LSTM states.
    pub projection: Dense,
    /// Residual layers: `s = s + relu(layer(s))`.
    pub hidden: [Dense; 2],
    /// Reads the sentence vector scaled to unit length.
    pub classifier: Dense,
}

/// From token vectors and an intent to each word's tag and inferred-value scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotNetwork {
    /// One row an intent, added to every token's vector.
    pub intents: Table,
    pub trunk: Trunk,
    /// How many heads there are; see [`Dense::nth`].
    pub heads: u32,
    /// The first head's hidden layer, over the LSTM states at each word's first token; `tanh` follows.
    pub hidden: Dense,
    /// The first head's output layer, as wide as the widest head.
    pub output: Dense,
}

/// From token vectors to the scores of [`crate::restraint`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RestraintNetwork {
    pub trunk: Trunk,
    /// Reads the LSTM states.
    pub output: Dense,
}

/// All the weights of a compact model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompactLayout {
    /// [`crate::Folder::graphs_checksum`] of the graphs that compute the same as this layout.
    pub graphs_checksum: u32,
    pub embeddings: Table,
    /// Added to the token's embedding: no hint, each slot's catalog, then the gazetteer's marks.
    pub hints: Table,
    pub intent: IntentNetwork,
    pub slots: SlotNetwork,
    pub restraint: Option<RestraintNetwork>,
}

impl CompactLayout {
    /// The trunk of each network.
    pub fn trunks(&self) -> impl Iterator<Item = Trunk> + use<> {
        [self.intent.trunk, self.slots.trunk].into_iter().chain(self.restraint.map(|it| it.trunk))
    }

    /// Every matrix of the model.
    pub fn matrices(&self) -> impl Iterator<Item = Dense> + use<> {
        let Self { intent, slots, restraint, .. } = *self;
        let trunks = self.trunks().flat_map(|trunk| {
            let [forward, backward] = trunk.directions;
            [
                trunk.convolution,
                forward.input,
                forward.recurrent,
                backward.input,
                backward.recurrent,
            ]
        });
        let heads = (0..slots.heads).flat_map(move |i| [slots.hidden.nth(i), slots.output.nth(i)]);
        let intent = [intent.projection, intent.classifier].into_iter().chain(intent.hidden);
        trunks.chain(intent).chain(heads).chain(restraint.map(|it| it.output))
    }
}
