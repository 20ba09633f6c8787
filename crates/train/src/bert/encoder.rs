//! The full-size system's encoder: a checkpoint, frozen below and fine-tuned above, and a projection.

use std::sync::Arc;

use anyhow::{Result, ensure};
use tingdong::text::MAX_TOKENS;
use tingdong_bundle::layout::{BLOCK_OUTPUTS, Table};

use super::Checkpoint;
use super::cache::Cache;
use super::layer::{Arithmetic, Layer};
use super::tuned::Tuned;
use super::weights::{Embeddings, Weights};
use crate::Silent;
use crate::autodiff::ops::{affine, select_rows};
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, constant, dot};
use crate::quantize::WeightsWriter;

/// Turns the rate that suits new layers, about 2e-3, into BERT's usual 3e-5.
const PRETRAINED_RATE: f32 = 0.015;
/// About 1.4 million tokens of BERT-base.
const CACHE_BYTES: usize = 2 << 30;

#[derive(Clone)]
pub struct BertEncoder {
    checkpoint: Arc<Checkpoint>,
    /// Only when every layer is tuned.
    embeddings: Option<Embeddings<Id>>,
    tuned: Vec<Layer<Id, Id>>,
    projection: Id,
    cache: Arc<Cache>,
}

impl BertEncoder {
    /// Adds to `parameters` the top `tuned_layers` layers, the embeddings too if those are all, and
    /// a projection to `width` whose outputs start near unit variance.
    pub fn new(
        checkpoint: Arc<Checkpoint>,
        tuned_layers: usize,
        width: usize,
        parameters: &mut Parameters,
        rng: &mut fastrand::Rng,
    ) -> Result<Self> {
        let (name, positions) = (checkpoint.name(), checkpoint.config.positions);
        ensure!(
            checkpoint.is_word_piece(),
            "{name} cannot be a model's encoder: the engine reads only WordPiece vocabularies"
        );
        ensure!(
            positions >= MAX_TOKENS + 2,
            "{name} cannot be a model's encoder: it has {positions} positions, and a sentence may need {}",
            MAX_TOKENS + 2
        );
        ensure!(
            width > 0 && width.is_multiple_of(BLOCK_OUTPUTS),
            "an encoder's width must be a multiple of {BLOCK_OUTPUTS}, not {width}"
        );
        let Weights { embeddings, layers } = &checkpoint.weights;
        let frozen = layers.len().saturating_sub(tuned_layers);
        let mut tune = |matrix: &Matrix| parameters.add(matrix.clone(), PRETRAINED_RATE);
        let embeddings = (frozen == 0).then(|| embeddings.map(&mut tune));
        let tuned = layers[frozen..].iter().map(|layer| layer.map(&mut tune)).collect();

        let sample = checkpoint.sample_after(layers.len()).rows;
        let length = (dot(sample.values(), sample.values()) / sample.rows() as f32).sqrt();
        let mut projection = Matrix::random(sample.width() + 1, width, length.recip(), rng);
        projection.row_mut(sample.width()).fill(0.0);
        let (projection, cache) = (parameters.add(projection, 1.0), Cache::new(CACHE_BYTES));
        Ok(Self { checkpoint, embeddings, tuned, projection, cache: Arc::new(cache) })
    }

    /// One row a token. Clones share what the frozen layers gave for each sentence.
    pub fn encode(&self, tape: &mut Tape, sentences: &[&[u32]]) -> Var {
        let checkpoint = &self.checkpoint;
        let (pieces, places, framed) = checkpoint.frame(sentences);
        let mut ops = Tuned { tape, sentences: &framed, config: &checkpoint.config };
        let input = match &self.embeddings {
            Some(Embeddings { words, positions, norm }) => {
                let words = ops.tape.rows(*words, pieces);
                let positions = ops.tape.rows(*positions, places);
                ops.add_norm(words, positions, norm)
            }
            None => constant(self.cache.rows(sentences, checkpoint.hidden(), |missing| {
                checkpoint.features(missing, self.frozen_layers(), &Silent)
            })),
        };
        let states = self.tuned.iter().fold(input, |x, layer| layer.forward(&mut ops, x));
        let tokens = framed.iter().flat_map(|rows| rows.start + 1..rows.end - 1).collect();
        affine(select_rows(states, tokens), tape.whole(self.projection))
    }

    /// The int8 ONNX graph from `tokens` and `hints` to `vectors`: what [`Self::encode`] gives, plus
    /// each token's row of `hints`. Its weights are appended to `writer`.
    pub fn export(
        &self,
        parameters: &Parameters,
        hints: &Table,
        writer: &mut WeightsWriter,
    ) -> Vec<u8> {
        let (pretrained, learnt) = (&self.checkpoint.weights, |id: &Id| parameters[*id].clone());
        let embeddings = match &self.embeddings {
            Some(tuned) => tuned.map(learnt),
            None => pretrained.embeddings.clone(),
        };
        let frozen = pretrained.layers[..self.frozen_layers()].iter().cloned();
        let layers = frozen.chain(self.tuned.iter().map(|layer| layer.map(learnt))).collect();
        let (weights, projection) = (Weights { embeddings, layers }, &parameters[self.projection]);
        super::export::graph(&self.checkpoint, &weights, projection, hints, writer)
    }

    fn frozen_layers(&self) -> usize {
        self.checkpoint.layers() - self.tuned.len()
    }
}
