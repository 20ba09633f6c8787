//! The two ways to run a model's networks. Everything around the networks is the same for both.

pub mod kernels;
#[cfg(feature = "onnx")]
mod onnx;
mod tuned;
mod weights;

use alloc::boxed::Box;

use tingdong_bundle::Bundle;

use crate::error::ParseError;
use crate::model::{ModelError, ModelFile};
use crate::nn::kernels::Kernels;

/// Which executor runs a model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Executor {
    /// The tuned one where the graphs are those that the trainer wrote, else tract.
    #[default]
    Auto,
    /// tract, on the model's ONNX graphs.
    Onnx,
}

/// One parser's hold on the networks. Each step works on what the one before it left.
pub trait Networks: Send {
    /// Turns 1 to `MAX_TOKENS` tokens, each with its catalog hint, into vectors.
    fn encode(&mut self, encoder: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError>;

    /// The restraint network's scores for the first encoder's vectors, a row a token. Only a model
    /// that has that network is asked.
    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError>;

    /// One logit for each intent, then for each out-of-domain class.
    fn intent_logits(&mut self, encoder: usize) -> Result<&[f32], ParseError>;

    /// Runs the slot network over the first encoder's vectors, keeping its states at these tokens.
    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError>;

    /// A row of at least `columns` scores for each word.
    fn head_scores(&mut self, head: u32, columns: usize) -> Result<Scores<'_>, ParseError>;

    /// The heap that it holds, as far as that is known.
    fn scratch_bytes(&self) -> usize;
}

/// A matrix with one row a word or token.
#[derive(Clone, Copy)]
pub struct Scores<'a> {
    pub values: &'a [f32],
    pub stride: usize,
}

impl<'a> Scores<'a> {
    pub fn rows(self) -> core::slice::ChunksExact<'a, f32> {
        self.values.chunks_exact(self.stride)
    }
}

/// What all the parsers of one model share.
pub(crate) enum Loaded {
    Tuned(Kernels),
    #[cfg(feature = "onnx")]
    Onnx(Box<onnx::Plans>),
}

impl Loaded {
    /// `bytes` stay where they are for as long as the result lives.
    #[cfg_attr(not(feature = "onnx"), expect(unused_variables))]
    pub fn new(executor: Executor, bundle: &Bundle, bytes: &[u8]) -> Result<Self, ModelError> {
        match (executor, &bundle.manifest.metadata.compact) {
            (Executor::Auto, Some(_)) => Ok(Self::Tuned(Kernels::best())),
            #[cfg(feature = "onnx")]
            _ => onnx::Plans::load(bundle, bytes).map(|plans| Self::Onnx(plans.into())),
            #[cfg(not(feature = "onnx"))]
            _ => Err(ModelError::NeedsOnnx),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Tuned(kernels) => kernels.name(),
            #[cfg(feature = "onnx")]
            Self::Onnx(_) => "tract",
        }
    }

    pub fn networks(&self, model: &ModelFile) -> Box<dyn Networks> {
        match self {
            Self::Tuned(kernels) => Box::new(tuned::Tuned::new(model.clone(), *kernels)),
            #[cfg(feature = "onnx")]
            Self::Onnx(plans) => plans.networks(model),
        }
    }
}
