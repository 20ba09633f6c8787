//! Runs a compact model on the int8 kernels, straight from the mapped weights.

mod arena;
mod backend;
mod lstm;

use tingdong_bundle::blocks::{self, Block, Room, Rows};
use tingdong_bundle::layout::{BLOCK_OUTPUTS, CompactLayout, Dense};

use self::arena::Span;
use self::backend::{Pass, Scratch};
use super::weights::Weights;
use super::{Networks, Scores};
use crate::error::ParseError;
use crate::model::ModelFile;
use crate::nn::kernels::Kernels;
use crate::text::MAX_TOKENS;

pub struct Tuned {
    model: ModelFile,
    kernels: Kernels,
    scratch: Scratch,
    /// The encoder's output, a row a token. It is first among the floats.
    vectors: Span,
    /// The slot network's states, a row a word. They are first among the int8 values.
    features: Span,
}

impl Tuned {
    /// The model is compact.
    pub fn new(model: ModelFile, kernels: Kernels) -> Self {
        let scratch = Scratch::new(room(layout(&model)));
        Self { model, kernels, scratch, vectors: Span::default(), features: Span::default() }
    }

    /// Starts a pass, which writes over all but the vectors and the features.
    fn pass(&mut self) -> (Pass<'_>, &CompactLayout) {
        self.scratch.floats.keep(self.vectors);
        self.scratch.int8.keep(self.features);
        let weights = Weights(self.model.weights());
        (Pass { kernels: self.kernels, weights, scratch: &mut self.scratch }, layout(&self.model))
    }
}

fn layout(model: &ModelFile) -> &CompactLayout {
    model.metadata().compact.as_ref().expect("a compact model")
}

/// Enough for the longest sentence in whichever network needs the most.
fn room(layout: &CompactLayout) -> Room {
    let traces = layout.trace(MAX_TOKENS).expect("the loader has checked the blocks");
    let vectors = MAX_TOKENS * layout.embeddings.width as usize;
    let features = MAX_TOKENS * layout.slots.hidden.inputs as usize;
    // The slot network reads a copy of the vectors, with the intent added.
    let slots = Room { floats: vectors + traces.slots.room.floats, ..traces.slots.room };
    let restraint = traces.restraint.map(|it| it.room).unwrap_or_default();
    let rooms = [traces.intent.room, slots, traces.head.room, restraint];
    let most = |part: fn(Room) -> usize| rooms.into_iter().map(part).fold(0, usize::max);
    Room {
        floats: vectors + most(|room| room.floats),
        int8: features + most(|room| room.int8),
        state: most(|room| room.state),
    }
}

fn scores<'a>(mut pass: Pass<'a>, blocks: &[Block], input: Rows<Span>) -> Option<Scores<'a>> {
    let output = blocks::forward(&mut pass, blocks, input)?.floats()?;
    Some(Scores { values: &pass.scratch.floats.values()[output.range()], stride: output.stride })
}

impl Networks for Tuned {
    fn encode(&mut self, _encoder: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError> {
        self.vectors = Span::default();
        let (Pass { weights, scratch, .. }, layout) = self.pass();
        let width = layout.embeddings.width as usize;
        let (span, vectors, _) = scratch.floats.push(tokens.len(), width);
        vectors.fill(0.0);
        for ((vector, &token), &hint) in vectors.chunks_mut(width).zip(tokens).zip(hints) {
            weights.add_row(&layout.embeddings, token as usize, vector);
            weights.add_row(&layout.hints, usize::from(hint), vector);
        }
        self.vectors = span;
        Ok(())
    }

    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        let vectors = Rows::Floats(self.vectors);
        let (pass, layout) = self.pass();
        let blocks = layout.restraint.as_ref();
        blocks.and_then(|blocks| scores(pass, blocks, vectors)).ok_or(ParseError::Executor)
    }

    fn intent_logits(&mut self, _encoder: usize) -> Result<&[f32], ParseError> {
        let (metadata, vectors) = (self.model.metadata(), Rows::Floats(self.vectors));
        let classes = metadata.intents.len() + usize::from(metadata.outside_classes);
        let (pass, layout) = self.pass();
        Ok(&scores(pass, &layout.intent, vectors).ok_or(ParseError::Executor)?.values[..classes])
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        self.features = Span::default();
        let vectors = self.vectors;
        let (mut pass, CompactLayout { slots, .. }) = self.pass();
        let width = slots.hidden.inputs as usize;
        let (features, ..) = pass.scratch.int8.push(word_starts.len(), width);

        let (input, values, earlier) = pass.scratch.floats.push(vectors.rows, vectors.stride);
        values.copy_from_slice(&earlier[vectors.range()]);
        for vector in values.chunks_mut(vectors.stride) {
            pass.weights.add_row(&slots.intents, intent, vector);
        }
        let states = blocks::forward(&mut pass, &slots.blocks, Rows::Floats(input));
        let states = states.and_then(Rows::int8).ok_or(ParseError::Executor)?;

        let (words, states) = pass.scratch.int8.pair(features, states);
        for (word, &token) in words.chunks_mut(width).zip(word_starts) {
            word.copy_from_slice(&states[usize::from(token) * width..][..width]);
        }
        self.features = features;
        Ok(())
    }

    fn head_scores(&mut self, head: u32, columns: usize) -> Result<Scores<'_>, ParseError> {
        let features = Rows::Int8(self.features);
        let (pass, CompactLayout { slots, .. }) = self.pass();
        // Blocks of outputs follow one another, so the padding beyond this head's columns is skipped.
        let outputs = columns.next_multiple_of(BLOCK_OUTPUTS) as u32;
        let head =
            blocks::head(slots.hidden.nth(head), Dense { outputs, ..slots.output.nth(head) });
        scores(pass, &head, features).ok_or(ParseError::Executor)
    }

    fn scratch_bytes(&self) -> usize {
        self.scratch.bytes()
    }
}
