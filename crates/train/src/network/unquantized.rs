//! The `f32` networks as an executor of the engine, to measure what quantizing costs.

use tingdong::{Networks, ParseError, Scores};

use super::{Batch, Network, Noise};
use crate::autodiff::ops::{Segments, affine, tanh};
use crate::autodiff::{Matrix, Tape, constant, value};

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
        let restraint = restraint.ok_or(ParseError::Executor)?;
        self.output = value(&restraint.read(tape, x, &self.batch, &mut Noise::none()));
        Ok(Scores { values: self.output.values(), stride: self.output.width() })
    }

    fn intent_logits(&mut self, encoder: usize) -> Result<&[f32], ParseError> {
        let Network { parameters, intent, .. } = &self.networks[encoder];
        let tape = &mut Tape::reading(parameters);
        let reading = intent.read(
            tape,
            constant(self.vectors.clone()),
            &self.batch.sentences,
            &mut Noise::none(),
        );
        self.output = value(&intent.classify(tape, reading.sentence));
        Ok(self.output.values())
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        let Network { parameters, slots, .. } = &self.networks[0];
        let tape = &mut Tape::reading(parameters);
        let (told, sentences) =
            slots.condition(tape, constant(self.vectors.clone()), &self.batch, &[(0, intent)]);
        let states = value(&slots.trunk.read(tape, told, &sentences, &mut Noise::none()).states);
        self.features = states.gather(word_starts.iter().map(|&token| usize::from(token)));
        Ok(())
    }

    fn head_scores(&mut self, head: u32, _columns: usize) -> Result<Scores<'_>, ParseError> {
        let Network { parameters, slots, .. } = &self.networks[0];
        let head = slots.fold(
            parameters,
            slots.heads.iter().flatten().nth(head as usize).ok_or(ParseError::Executor)?,
        );
        let hidden = tanh(affine(constant(self.features.clone()), constant(head.hidden.clone())));
        self.output = value(&affine(hidden, constant(head.output_layer())));
        Ok(Scores { values: self.output.values(), stride: self.output.width() })
    }

    fn scratch_bytes(&self) -> usize {
        0
    }
}
