//! The networks in floating point: an encoder under an intent network and a separate slot network.

mod architecture;
mod backend;
mod encoder;
mod export;
mod intent;
mod restore;
mod restraint;
mod slots;
mod trunk;
mod unquantized;

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use tingdong_bundle::Gazetteer;

pub use architecture::{Architecture, BlockSpec, SENTENCE_WIDTH};
pub use backend::{Noise, Ranges};
pub use encoder::{Batch, Encoder, Vectors};
pub use export::export;
pub use intent::{IntentNet, OUTSIDE_CLASSES, SHARPNESS};
pub use restraint::RestraintNet;
pub use slots::{FoldedHead, SlotNet, WORD_LESSON_WIDTH};
pub use unquantized::Unquantized;

use crate::autodiff::ops::{join_rows, select_rows};
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, value};
use crate::course::Sentence;

/// How many sentences go through a forward pass together.
const READ_BATCH: usize = 64;

#[derive(Clone)]
pub struct Network {
    pub parameters: Parameters,
    pub encoder: Encoder,
    /// A row for no hint, then one for each slot.
    pub hints: Id,
    /// The gazetteer, as a model file stores it.
    pub gazetteer_section: Option<Vec<u8>>,
    /// A row for each of the gazetteer's hints.
    pub gazetteer_hints: Id,
    pub intent: IntentNet,
    pub slots: SlotNet,
    pub restraint: Option<RestraintNet>,
    /// The activations' scales, where they must stay as they are; else export measures them.
    pub ranges: Option<Ranges>,
}

impl Network {
    /// Untrained networks over an encoder, with no intents yet.
    pub fn new(
        mut parameters: Parameters,
        encoder: Encoder,
        architecture: &Architecture,
        rng: &mut Rng,
    ) -> Result<Self> {
        let width = architecture.width;
        assert_eq!(encoder.width, width, "the encoder does not fit the networks");
        Ok(Self {
            hints: parameters.add(Matrix::zeros(1, width), 1.0),
            gazetteer_section: None,
            gazetteer_hints: parameters.add(Matrix::zeros(0, width), 1.0),
            intent: IntentNet::new(&mut parameters, architecture, rng)
                .context("the intent network")?,
            slots: SlotNet::new(&mut parameters, architecture, rng).context("the slot network")?,
            restraint: None,
            ranges: None,
            parameters,
            encoder,
        })
    }

    pub fn gazetteer(&self) -> Gazetteer<'_> {
        let section = self.gazetteer_section.as_deref().map(Gazetteer::new);
        section.transpose().expect("a section that was built or checked").unwrap_or_default()
    }

    /// Some sentences as the networks read them.
    pub fn batch(&self, sentences: &[Sentence]) -> Batch {
        let slots = self.parameters[self.hints].rows() - 1;
        Batch::new(&self.encoder, sentences).hinted(sentences, slots, self.gazetteer())
    }

    /// One vector a token, hints included.
    pub fn encode(&self, tape: &mut Tape, batch: &Batch) -> Var {
        let table = join_rows(tape.whole(self.hints), tape.whole(self.gazetteer_hints));
        self.encoder.encode(tape, batch) + select_rows(table, batch.hints.clone())
    }

    /// Each sentence's unit vector.
    pub fn sentence_vectors(&self, sentences: &[Sentence]) -> Matrix {
        let read = |sentences: &[Sentence]| {
            let (mut tape, batch) = (Tape::reading(&self.parameters), self.batch(sentences));
            let vectors = self.encode(&mut tape, &batch);
            value(&self.intent.trunk.read(&mut tape, vectors, &batch.sentences, &mut Noise::none()))
        };
        let parts: Vec<Matrix> = sentences.par_chunks(READ_BATCH).map(read).collect();
        Matrix::from_rows(self.intent.width(&self.parameters), parts.iter().flat_map(Matrix::iter))
    }
}

/// A layer of random weights and zero bias that multiplies the size of its input by `gain`.
fn random_layer(inputs: usize, outputs: usize, gain: f32, rng: &mut Rng) -> Matrix {
    let mut layer = Matrix::random(inputs + 1, outputs, gain / (inputs as f32).sqrt(), rng);
    layer.row_mut(inputs).fill(0.0);
    layer
}
