//! The `f32` networks as an executor of the engine, to measure what quantizing costs.

use tingdong::{Networks, ParseError, Scores};
use tingdong_bundle::blocks;

use super::trunk::Trunk;
use super::{Batch, Network, Noise};
use crate::autodiff::ops::Segments;
use crate::autodiff::{Matrix, Parameters, Tape, constant, value};

pub struct Unquantized {
    networks: Vec<Network>,
    batch: Batch,
    vectors: Matrix,
    /// The slot network's states, a row a word.
    features: Matrix,
    output: Matrix,
}

impl Unquantized {
    pub fn new(networks: Vec<Network>) -> Self {
        let (batch, empty) = (Batch::new(&networks[0].encoder, &[]), Matrix::zeros(0, 1));
        Self { networks, batch, vectors: empty.clone(), features: empty.clone(), output: empty }
    }
}

impl Networks for Unquantized {
    fn encode(&mut self, encoder: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError> {
        let (network, hints) =
            (&self.networks[encoder], hints.iter().map(|&hint| usize::from(hint)).collect());
        self.batch = Batch {
            tokens: tokens.to_vec(),
            hints,
            sentences: Segments::of([tokens.len()]),
            word_starts: vec![(0..tokens.len()).collect()],
        };
        self.vectors = value(&network.encode(&mut Tape::reading(&network.parameters), &self.batch));
        Ok(())
    }

    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        let Network { parameters, restraint, .. } = &self.networks[0];
        let (tape, x) = (&mut Tape::reading(parameters), constant(self.vectors.clone()));
        let restraint = restraint.as_ref().ok_or(ParseError::Executor)?;
        self.output = value(&restraint.read(tape, x, &self.batch, &mut Noise::none()));
        Ok(Scores { values: self.output.values(), stride: self.output.width() })
    }

    fn intent_logits(&mut self, encoder: usize) -> Result<&[f32], ParseError> {
        let Network { parameters, intent, .. } = &self.networks[encoder];
        let tape = &mut Tape::reading(parameters);
        let x = constant(self.vectors.clone());
        let sentence = intent.trunk.read(tape, x, &self.batch.sentences, &mut Noise::none());
        self.output = value(&intent.classify(tape, sentence));
        Ok(self.output.values())
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        let Network { parameters, slots, .. } = &self.networks[0];
        let tape = &mut Tape::reading(parameters);
        let (told, sentences) =
            slots.condition(tape, constant(self.vectors.clone()), &self.batch, &[(0, intent)]);
        let states = value(&slots.trunk.read(tape, told, &sentences, &mut Noise::none()));
        self.features = states.gather(word_starts.iter().map(|&token| usize::from(token)));
        Ok(())
    }

    fn head_scores(&mut self, head: u32, _columns: usize) -> Result<Scores<'_>, ParseError> {
        let Network { parameters, slots, .. } = &self.networks[0];
        let head = slots.fold(
            parameters,
            slots.heads.iter().flatten().nth(head as usize).ok_or(ParseError::Executor)?,
        );
        let mut layers = Parameters::default();
        let [hidden, output] =
            [head.hidden.clone(), head.output_layer()].map(|it| layers.add(it, 0.0));
        let head =
            Trunk { inputs: self.features.width(), blocks: blocks::head(hidden, output).into() };
        let (x, words) = (constant(self.features.clone()), Segments::of([self.features.rows()]));
        self.output = value(&head.read(&mut Tape::reading(&layers), x, &words, &mut Noise::none()));
        Ok(Scores { values: self.output.values(), stride: self.output.width() })
    }

    fn scratch_bytes(&self) -> usize {
        0
    }
}
