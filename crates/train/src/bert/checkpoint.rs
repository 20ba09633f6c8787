//! A pretrained encoder, and its hidden states.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::config::Config;
use super::files::Files;
use super::floats::add_norm;
use super::frozen::States;
use super::int8::Int8;
use super::layer::Layer;
use super::tokenizer::Tokenizer;
use super::weights::{Embeddings, Weights};
use crate::Progress;
use crate::autodiff::Matrix;
use crate::autodiff::ops::Segments;

/// Enough rows to pay for reading the weights, and few enough to stay in the cache.
const BATCH_TOKENS: usize = 192;
const SAMPLE_SENTENCES: usize = 16;
const SAMPLE_LENGTH: usize = 12;
const CONVERSION: &str = "it has no model.safetensors; convert its weights with `python -c \
    \"import transformers as t; [c.from_pretrained('NAME').save_pretrained('DIR') for c in \
    (t.BertModel, t.BertTokenizerFast)]\"` and give DIR";

/// Any checkpoint of the BERT architecture.
pub struct Checkpoint {
    name: String,
    pub(super) config: Config,
    pub(super) tokenizer: Tokenizer,
    pub(super) weights: Weights,
    /// Each layer once it has been needed, with the calibration sample as it leaves that layer.
    quantized: Vec<OnceLock<(Layer<Int8, Matrix>, States)>>,
}

impl Checkpoint {
    /// Reads a folder, or else a model of the Hugging Face Hub, which is downloaded once.
    pub fn load(name_or_dir: &str) -> Result<Self> {
        Self::read(name_or_dir).with_context(|| format!("cannot load the encoder {name_or_dir}"))
    }

    fn read(name_or_dir: &str) -> Result<Self> {
        let (files, name) = Files::open(name_or_dir)?;
        let config = files.read("config.json")?.context("it has no config.json")?;
        let config = Config::parse(&config).context("in config.json")?;
        let tokenizer = Tokenizer::load(&files).context("in its tokenizer")?;
        let path = files.path("model.safetensors")?.context(CONVERSION)?;
        let weights = Weights::read(&path, &config, tokenizer.pieces.len())
            .context("in model.safetensors")?;
        let quantized = weights.layers.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { name, config, tokenizer, weights, quantized })
    }

    /// The name on the hub, or the folder's last component.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn hidden(&self) -> usize {
        self.config.hidden
    }

    pub fn layers(&self) -> usize {
        self.config.layers
    }

    /// The vocabulary, by number.
    pub fn pieces(&self) -> &[String] {
        &self.tokenizer.pieces
    }

    pub fn is_word_piece(&self) -> bool {
        self.tokenizer.is_word_piece()
    }

    /// One row a piece.
    pub fn input_embeddings(&self) -> Matrix {
        self.weights.embeddings.words.clone()
    }

    /// Runs the checkpoint's own tokenizer, with no special tokens, padding or truncation.
    pub fn tokenize(&self, text: &str) -> Result<Vec<u32>> {
        self.tokenizer.tokenize(text)
    }

    /// Each sentence's hidden states after `layers` layers (all, if there are fewer), computed in
    /// int8: a row for the opening marker, one for each token, and one for the closing marker.
    ///
    /// Tokens index [`Self::pieces`]. A sentence with more of them than the encoder has positions is
    /// read in independent parts. `progress` advances by sentences, in the caller's stage.
    pub fn features(
        &self,
        sentences: &[&[u32]],
        layers: usize,
        progress: &dyn Progress,
    ) -> Vec<Matrix> {
        let layers: Vec<_> = (0..layers.min(self.layers())).map(|i| &self.quantized(i).0).collect();
        let run = |batch: &[&[u32]]| {
            let parts: Vec<_> = batch.iter().flat_map(|sentence| self.parts(sentence)).collect();
            let mut states = self.embed(&self.weights.embeddings, &parts);
            layers.iter().for_each(|layer| states.advance(layer, &self.config));
            progress.advance(batch.len());
            let mut parts = states.sentences.iter();
            let join = |sentence: &&[u32]| {
                let own: Vec<_> = parts.by_ref().take(self.parts(sentence).count()).collect();
                let tokens = own.iter().flat_map(|rows| rows.start + 1..rows.end - 1);
                let (first, last) = (own[0].start, own[own.len() - 1].end - 1);
                states.rows.gather([first].into_iter().chain(tokens).chain([last]))
            };
            batch.iter().map(join).collect::<Vec<_>>()
        };
        batches(sentences).into_par_iter().flat_map_iter(run).collect()
    }

    /// At least one part, each short enough for the position embeddings.
    fn parts<'a>(&self, sentence: &'a [u32]) -> impl Iterator<Item = &'a [u32]> + use<'a> {
        sentence.chunks(self.config.positions - 2).chain(sentence.is_empty().then_some(sentence))
    }

    /// Each row's piece and position, with the markers added.
    pub(super) fn frame(&self, sentences: &[&[u32]]) -> (Vec<usize>, Vec<usize>, Segments) {
        let [first, last] = &self.tokenizer.markers;
        let framed = sentences.iter().flat_map(|&s| [first].into_iter().chain(s).chain([last]));
        let lengths = sentences.iter().map(|sentence| sentence.len() + 2);
        let positions = lengths.clone().flat_map(|length| 0..length);
        let positions = positions.map(|at| at.min(self.config.positions - 1)).collect();
        (framed.map(|&piece| piece as usize).collect(), positions, Segments::of(lengths))
    }

    fn embed(&self, embeddings: &Embeddings<Matrix>, sentences: &[&[u32]]) -> States {
        let (pieces, places, sentences) = self.frame(sentences);
        let Embeddings { words, positions, norm } = embeddings;
        let (words, positions) = (words.gather(pieces), positions.gather(places));
        States { rows: add_norm(words, &positions, norm, self.config.epsilon), sentences }
    }

    /// Embedded sentences of random pieces, for calibration. Which channels are large hardly
    /// depends on the text, and this way features depend on the checkpoint alone.
    pub(super) fn sample(&self, embeddings: &Embeddings<Matrix>) -> States {
        let mut rng = fastrand::Rng::with_seed(0);
        let length = SAMPLE_LENGTH.min(self.config.positions - 2);
        let pieces = std::iter::repeat_with(|| rng.u32(..self.pieces().len() as u32));
        let pieces: Vec<_> = pieces.take(SAMPLE_SENTENCES * length).collect();
        self.embed(embeddings, &pieces.chunks(length).collect::<Vec<_>>())
    }

    pub(super) fn sample_after(&self, layers: usize) -> States {
        match layers.checked_sub(1) {
            Some(last) => self.quantized(last).1.clone(),
            None => self.sample(&self.weights.embeddings),
        }
    }

    /// Stays off the thread pool, whose workers may be waiting for this very layer.
    fn quantized(&self, index: usize) -> &(Layer<Int8, Matrix>, States) {
        self.quantized[index].get_or_init(|| {
            let mut sample = self.sample_after(index);
            let layer = sample.calibrate(&self.weights.layers[index], &self.config);
            (layer.map_linears(Int8::new), sample)
        })
    }
}

fn batches<'a, 'b>(mut sentences: &'a [&'b [u32]]) -> Vec<&'a [&'b [u32]]> {
    let mut batches = Vec::new();
    while !sentences.is_empty() {
        let mut tokens = 0;
        let full = sentences.iter().position(|sentence| {
            tokens += sentence.len() + 2;
            tokens >= BATCH_TOKENS
        });
        batches.extend(sentences.split_off(..full.map_or(sentences.len(), |last| last + 1)));
    }
    batches
}
