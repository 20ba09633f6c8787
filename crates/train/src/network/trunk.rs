//! The blocks of a network before its output layers: their parameters, from a recipe to a model and
//! back. An LSTM direction's matrix has the recurrent rows, then the input rows, then the bias.

use anyhow::{Result, anyhow};
use fastrand::Rng;
use tingdong_bundle::blocks::{self, Block, Rows, Shape};
use tingdong_bundle::layout::{Dense, Lstm, UNIT_SCALE, WINDOW};

use super::architecture::BlockSpec;
use super::backend::{Noise, Pass, Ranges};
use super::random_layer;
use crate::autodiff::ops::Segments;
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var};
use crate::quantize::{WeightsReader, WeightsWriter};

#[derive(Clone)]
pub struct Trunk {
    pub(super) inputs: usize,
    pub(super) blocks: Vec<Block<Id, [Id; 2]>>,
}

impl Trunk {
    /// With random weights. Refuses blocks that the engine would refuse.
    pub(super) fn new(
        parameters: &mut Parameters,
        inputs: usize,
        specs: &[BlockSpec],
        rng: &mut Rng,
    ) -> Result<Self> {
        let mut trunk = Self { inputs, blocks: Vec::new() };
        for spec in specs {
            let width = trunk.width(parameters);
            // A residual branch starts small.
            let (inputs, gain) = match spec {
                Block::Convolution(_) => (WINDOW * width, 0.5),
                Block::Residual(_) => (width, 0.2),
                _ => (width, 1.0),
            };
            trunk.blocks.push(spec.map(
                (&mut *parameters, &mut *rng),
                |(parameters, rng), &outputs| {
                    parameters.add(random_layer(inputs, outputs, gain, rng), 1.0)
                },
                |(parameters, rng), &state| {
                    [(); 2].map(|()| parameters.add(random_direction(inputs, state, rng), 1.0))
                },
            ));
            let place = trunk.blocks.len();
            trunk.trace(parameters).map_err(|fault| anyhow!("block {place}, {spec:?}: {fault}"))?;
        }
        Ok(trunk)
    }

    /// The same blocks with parameters of their own.
    pub(super) fn copy(&self, parameters: &mut Parameters) -> Self {
        let copy =
            |parameters: &mut Parameters, id: &Id| parameters.add(parameters[*id].clone(), 1.0);
        let blocks = self
            .blocks
            .iter()
            .map(|block| block.map(&mut *parameters, copy, |it, ids| ids.map(|id| copy(it, &id))));
        Self { inputs: self.inputs, blocks: blocks.collect() }
    }

    /// The blocks that give a row for each token, with the same parameters.
    pub fn before_pooling(&self) -> Self {
        let blocks = self.blocks.iter().copied().take_while(|block| *block != Block::Pool);
        Self { inputs: self.inputs, blocks: blocks.collect() }
    }

    pub(super) fn followed_by(&self, layer: Id) -> Self {
        Self { inputs: self.inputs, blocks: [&self.blocks[..], &[Block::Dense(layer)]].concat() }
    }

    pub fn ids(&self) -> Vec<Id> {
        let blocks = self.blocks.iter();
        blocks
            .flat_map(|it| it.layer().into_iter().chain(it.lstm().into_iter().flatten()))
            .copied()
            .collect()
    }

    pub(super) fn output(&self, parameters: &Parameters) -> Rows<Shape> {
        self.trace(parameters).expect("blocks that were checked")
    }

    /// The width of its output.
    pub(super) fn width(&self, parameters: &Parameters) -> usize {
        self.output(parameters).either().width
    }

    fn trace(&self, parameters: &Parameters) -> Result<Rows<Shape>, &'static str> {
        let shaped =
            |layer: &Matrix, _| Dense::shaped(layer.rows() as u32 - 1, layer.width() as u32);
        let blocks = self.stored(parameters, &Ranges::default(), shaped);
        Ok(blocks::trace(&blocks, Rows::Floats(Shape::tokens(self.inputs)), 1)?.output)
    }

    pub fn read(&self, tape: &mut Tape, x: Var, sentences: &Segments, noise: &mut Noise) -> Var {
        let x = noise.apply(x);
        self.forward(Pass { tape, sentences, noise, ranges: None }, x)
    }

    /// Widens `ranges` to take the activations of these sentences.
    pub(super) fn measure(
        &self,
        tape: &mut Tape,
        x: Var,
        sentences: &Segments,
        ranges: &mut Ranges,
    ) {
        self.forward(Pass { tape, sentences, noise: &mut Noise::none(), ranges: Some(ranges) }, x);
    }

    fn forward(&self, mut pass: Pass, x: Var) -> Var {
        let output = blocks::forward(&mut pass, &self.blocks, Rows::Floats(x));
        output.expect("blocks that were checked").either()
    }

    pub(super) fn export(
        &self,
        parameters: &Parameters,
        ranges: &Ranges,
        writer: &mut WeightsWriter,
    ) -> Vec<Block> {
        self.stored(parameters, ranges, |layer, scale| writer.dense(layer, scale))
    }

    /// The blocks as a model has them. `store` takes each layer and the scale of its input.
    fn stored<S: FnMut(&Matrix, f32) -> Dense>(
        &self,
        parameters: &Parameters,
        ranges: &Ranges,
        mut store: S,
    ) -> Vec<Block> {
        let dense = |store: &mut S, id: &Id| store(&parameters[*id], ranges.of(*id));
        let lstm = |store: &mut S, ids: &[Id; 2]| {
            ids.map(|id| {
                let (layer, state) = (&parameters[id], parameters[id].width() / 4);
                let mut recurrent = layer.gather(0..=state);
                recurrent.row_mut(state).fill(0.0);
                Lstm {
                    input: store(&layer.gather(state..layer.rows()), ranges.of(ids[0])),
                    recurrent: store(&recurrent, UNIT_SCALE),
                }
            })
        };
        self.blocks.iter().map(|block| block.map(&mut store, dense, lstm)).collect()
    }

    /// Takes the weights and scales of stored blocks that have the same [`specs`].
    pub(super) fn restore(
        &self,
        parameters: &mut Parameters,
        stored: &[Block],
        weights: WeightsReader,
        ranges: &mut Ranges,
    ) {
        let whole = |dense: &Dense| weights.dense(dense, dense.outputs as usize);
        let direction = |Lstm { input, recurrent }: &Lstm| {
            let mut layer = whole(recurrent).gather(0..recurrent.inputs as usize);
            layer.push(whole(input).values());
            (layer, input.input_scale)
        };
        let layers = stored.iter().flat_map(|block| {
            let layer = block.layer().map(|layer| (whole(layer), layer.input_scale));
            layer.into_iter().chain(block.lstm().into_iter().flatten().map(direction))
        });
        for (id, (layer, scale)) in self.ids().into_iter().zip(layers) {
            parameters[id] = layer;
            ranges.0.insert(id, scale);
        }
    }

    /// Leaves each token's state depending on that token's window alone.
    pub fn cut_recurrence(&self, parameters: &mut Parameters) {
        for &id in self.blocks.iter().filter_map(Block::lstm).flatten() {
            let layer = &mut parameters[id];
            let (bias, state) = (layer.rows() - 1, layer.width() / 4);
            layer.values_mut()[..state * 4 * state].fill(0.0);
            layer.iter_mut().for_each(|row| row[2 * state..3 * state].fill(0.0));
            layer.row_mut(bias)[2 * state..3 * state].fill(-20.0);
        }
    }
}

/// What a recipe would say of a model's blocks.
pub(super) fn specs(stored: &[Block]) -> Vec<BlockSpec> {
    let state = |(), [forward, _]: &[Lstm; 2]| forward.recurrent.inputs as usize;
    stored.iter().map(|block| block.map((), |(), layer| layer.outputs as usize, state)).collect()
}

fn random_direction(inputs: usize, state: usize, rng: &mut Rng) -> Matrix {
    let mut layer = random_layer(state + inputs, 4 * state, 1.0, rng);
    // An open forget gate lets early training see the whole sentence.
    layer.row_mut(state + inputs)[2 * state..3 * state].fill(1.0);
    layer
}
