//! A network is a list of blocks, and [`forward`] says what each one computes.
//!
//! Training, the tuned executor, the ONNX writer and the check of shapes are its [`Backend`]s.

mod shapes;

use serde::{Deserialize, Serialize};

pub use self::shapes::{Room, Shape, Trace, trace};
use crate::layout::{Dense, Lstm};

/// One step from rows to rows. A network starts with a row for each token.
///
/// `D` stands for a layer and `L` for both directions of an LSTM: their tensors in a model, their
/// parameters in training, and their widths in a recipe.
// `postcard` stores a variant by its position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block<D = Dense, L = [Lstm; 2]> {
    /// `layer(x)`.
    Dense(D),
    /// `x + relu(layer(x))`.
    Residual(D),
    /// The same, but the layer reads the previous, current and next row, with zeros beyond the ends.
    Convolution(D),
    /// Each row's forward then backward state, as int8.
    #[serde(rename = "bilstm")]
    BiLstm(L),
    /// `tanh(x)`, as int8.
    Tanh,
    /// One row for the sentence, after a block that gives int8: the mean of that block's input,
    /// then the mean and the maximum of its output.
    Pool,
    /// Scales each row to unit length.
    UnitLength,
}

/// What passes from block to block. The int8 form is in steps of [`crate::layout::UNIT_SCALE`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows<F, I = F> {
    Floats(F),
    Int8(I),
}

/// The operations that blocks are made of.
pub trait Backend {
    type Dense;
    type Lstm;
    type Floats: Clone;
    type Int8: Clone;

    /// The layer at whose scale both directions read their input.
    fn input_layer(lstm: &Self::Lstm) -> &Self::Dense;
    /// At the scale of the layer that is to read it.
    fn quantize(&mut self, x: Self::Floats, reader: &Self::Dense) -> Self::Int8;
    /// The same, with each row between its neighbours.
    fn quantize_windows(&mut self, x: Self::Floats, reader: &Self::Dense) -> Self::Int8;
    fn dequantize(&mut self, x: Self::Int8) -> Self::Floats;
    fn dense(&mut self, layer: &Self::Dense, x: Self::Int8) -> Self::Floats;
    /// `x + relu(y)`. Nothing reads `y` again.
    fn add_relu(&mut self, x: Self::Floats, y: Self::Floats) -> Self::Floats;
    fn bilstm(&mut self, lstm: &Self::Lstm, x: Self::Int8) -> Self::Int8;
    fn tanh(&mut self, x: Self::Floats) -> Self::Int8;
    fn pool(&mut self, inputs: Self::Floats, states: Self::Int8) -> Self::Floats;
    fn unit_length(&mut self, x: Self::Floats) -> Self::Floats;
}

/// Runs blocks in order. Gives `None` if a [`Block::Pool`] follows no block that gives int8.
pub fn forward<B: Backend>(
    backend: &mut B,
    blocks: &[Block<B::Dense, B::Lstm>],
    mut x: Rows<B::Floats, B::Int8>,
) -> Option<Rows<B::Floats, B::Int8>> {
    let mut last_input = None;
    for block in blocks {
        let before = last_input.replace(x.clone());
        x = match block {
            Block::Dense(layer) => {
                let x = x.quantized(backend, layer);
                Rows::Floats(backend.dense(layer, x))
            }
            Block::Residual(layer) => {
                let quantized = x.clone().quantized(backend, layer);
                let (x, y) = (x.dequantized(backend), backend.dense(layer, quantized));
                Rows::Floats(backend.add_relu(x, y))
            }
            Block::Convolution(layer) => {
                let x = x.dequantized(backend);
                let windows = backend.quantize_windows(x.clone(), layer);
                let y = backend.dense(layer, windows);
                Rows::Floats(backend.add_relu(x, y))
            }
            Block::BiLstm(lstm) => {
                let x = x.quantized(backend, B::input_layer(lstm));
                Rows::Int8(backend.bilstm(lstm, x))
            }
            Block::Tanh => {
                let x = x.dequantized(backend);
                Rows::Int8(backend.tanh(x))
            }
            Block::Pool => {
                let inputs = before?.dequantized(backend);
                Rows::Floats(backend.pool(inputs, x.int8()?))
            }
            Block::UnitLength => {
                let x = x.dequantized(backend);
                Rows::Floats(backend.unit_length(x))
            }
        };
    }
    Some(x)
}

/// The blocks of a slot head.
pub fn head<D, L>(hidden: D, output: D) -> [Block<D, L>; 3] {
    [Block::Dense(hidden), Block::Tanh, Block::Dense(output)]
}

impl<D, L> Block<D, L> {
    /// The same block with its layer or LSTM in another form. `context` is lent to both functions.
    pub fn map<C, E, M>(
        &self,
        context: C,
        dense: impl FnOnce(C, &D) -> E,
        lstm: impl FnOnce(C, &L) -> M,
    ) -> Block<E, M> {
        match self {
            Self::Dense(layer) => Block::Dense(dense(context, layer)),
            Self::Residual(layer) => Block::Residual(dense(context, layer)),
            Self::Convolution(layer) => Block::Convolution(dense(context, layer)),
            Self::BiLstm(directions) => Block::BiLstm(lstm(context, directions)),
            Self::Tanh => Block::Tanh,
            Self::Pool => Block::Pool,
            Self::UnitLength => Block::UnitLength,
        }
    }

    pub fn layer(&self) -> Option<&D> {
        match self {
            Self::Dense(layer) | Self::Residual(layer) | Self::Convolution(layer) => Some(layer),
            Self::BiLstm(_) | Self::Tanh | Self::Pool | Self::UnitLength => None,
        }
    }

    pub fn lstm(&self) -> Option<&L> {
        if let Self::BiLstm(directions) = self { Some(directions) } else { None }
    }
}

impl Block {
    pub fn matrices(&self) -> impl Iterator<Item = Dense> {
        let directions = self.lstm().into_iter().flatten();
        self.layer().copied().into_iter().chain(directions.flat_map(|it| [it.input, it.recurrent]))
    }
}

impl<F, I> Rows<F, I> {
    pub fn floats(self) -> Option<F> {
        if let Self::Floats(rows) = self { Some(rows) } else { None }
    }

    pub fn int8(self) -> Option<I> {
        if let Self::Int8(rows) = self { Some(rows) } else { None }
    }

    fn dequantized<B: Backend<Floats = F, Int8 = I>>(self, backend: &mut B) -> F {
        match self {
            Self::Floats(rows) => rows,
            Self::Int8(rows) => backend.dequantize(rows),
        }
    }

    fn quantized<B: Backend<Floats = F, Int8 = I>>(self, backend: &mut B, reader: &B::Dense) -> I {
        match self {
            Self::Floats(rows) => backend.quantize(rows, reader),
            Self::Int8(rows) => rows,
        }
    }
}

impl<T> Rows<T> {
    /// For a backend whose two forms are one type.
    pub fn either(self) -> T {
        let (Self::Floats(rows) | Self::Int8(rows)) = self;
        rows
    }
}
