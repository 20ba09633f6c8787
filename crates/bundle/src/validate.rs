//! The checks that let the engine index a model's tables and size its scratch memory without fear.

use crate::error::{FormatError, ensure};
use crate::layout::{BLOCK_OUTPUTS, CompactLayout, Dense, Table, Trunk, WINDOW};
use crate::metadata::{Intent, Metadata};
use crate::{Bundle, Part, Vocabulary};

pub const MAX_INTENTS: usize = 10_000;
/// The most slots that one intent may mark in the text; its tags then fit a byte.
pub const MAX_TAGGED_SLOTS: usize = 127;
/// The most tags and inferred values of one intent.
pub const MAX_COLUMNS: usize = 2048;
const MAX_ENCODERS: usize = 16;
/// The most slot models that vote for one intent.
pub const MAX_VOTERS: usize = 256;
const MAX_OUTSIDE_CLASSES: u16 = 256;
/// The widest token vector or LSTM state of a compact model.
const MAX_WIDTH: u32 = 1024;

type Checked = Result<(), FormatError>;

pub(crate) fn bundle(bundle: &Bundle, bytes: &[u8]) -> Checked {
    let metadata = &bundle.manifest.metadata;
    ensure(
        (1..=MAX_ENCODERS).contains(&metadata.encoders.len()),
        "it has no encoder, or too many",
    )?;
    ensure((1..=MAX_INTENTS).contains(&metadata.intents.len()), "it has no intent, or too many")?;
    ensure(metadata.outside_classes <= MAX_OUTSIDE_CLASSES, "it has too many classes")?;
    let hints = 1 + metadata.slots.len() + bundle.gazetteer(bytes)?.hint_rows();
    ensure(hints <= usize::from(u16::MAX), "it has too many slots")?;
    ensure((0.0..=1.0).contains(&metadata.threshold), "its threshold is not between 0 and 1")?;
    ensure((1e-3..=1e3).contains(&metadata.doubt), "its doubt is not between 0.001 and 1000")?;
    ensure(bundle.manifest.votes.len() == metadata.intents.len(), "a vote table is missing")?;

    let weights = bundle.section(bytes, Part::Weights)?.len() as u64;
    for (found, votes) in metadata.intents.iter().zip(&bundle.manifest.votes) {
        intent(found, votes, metadata.slots.len(), weights)?;
    }
    for correction in &metadata.corrections {
        let known = correction
            .intent
            .is_none_or(|intent| usize::from(intent) < metadata.intents.len())
            && correction.slots.iter().all(|slot| usize::from(slot.slot) < metadata.slots.len());
        ensure(known, "a correction names an unknown intent or slot")?;
    }
    for part in Part::graphs(metadata) {
        bundle.section(bytes, part)?;
    }
    for index in 0..metadata.encoders.len() as u8 {
        let pieces = Vocabulary::new(bundle.section(bytes, Part::Vocabulary(index))?)?.size();
        if let Some(layout) = &metadata.compact {
            Shapes { weights }.compact(layout, metadata, pieces, hints)?;
        }
    }
    Ok(())
}

fn intent(intent: &Intent, votes: &[u8], slots: usize, weights: u64) -> Checked {
    let voters = intent.voters.len();
    ensure(intent.tagged.len() <= MAX_TAGGED_SLOTS, "an intent has too many slots")?;
    ensure(intent.columns() <= MAX_COLUMNS && voters <= MAX_VOTERS, "an intent is too large")?;
    let inferred = intent.inferred.iter().map(|inferred| &inferred.slot);
    let mut named = intent.tagged.iter().chain(inferred).chain(&intent.required);
    ensure(named.all(|&slot| usize::from(slot) < slots), "an intent names an unknown slot")?;
    ensure(voters > 0 || intent.columns() == 1, "an intent has slots but no head")?;
    let expected = if voters > 1 { voters * (1 + intent.tagged.len()) } else { 0 };
    ensure(votes.len() == expected, "a vote table has the wrong size")?;
    let transitions = (intent.tags() * (intent.tags() + 1)) as u64;
    let inside =
        intent.voters.iter().all(|voter| u64::from(voter.transitions) + transitions <= weights);
    ensure(inside, "a CRF lies outside the weights")
}

struct Shapes {
    weights: u64,
}

impl Shapes {
    fn compact(
        &self,
        layout: &CompactLayout,
        metadata: &Metadata,
        pieces: usize,
        hint_rows: usize,
    ) -> Checked {
        let CompactLayout { embeddings, hints, intent, slots, restraint, .. } = layout;
        let width = embeddings.width;
        ensure(metadata.encoders.len() == 1, "a compact model has several encoders")?;
        self.table(embeddings, pieces, width)?;
        self.table(hints, hint_rows, width)?;
        self.table(&slots.intents, metadata.intents.len(), width)?;

        let states = self.trunk(&intent.trunk, width)?;
        let sentence = intent.projection.outputs;
        ensure(sentence <= MAX_WIDTH, "a layer is too wide")?;
        self.dense(&intent.projection, width + 2 * states, sentence, 1)?;
        intent.hidden.iter().try_for_each(|layer| self.dense(layer, sentence, sentence, 1))?;
        let classes = metadata.intents.len() + usize::from(metadata.outside_classes);
        self.dense(
            &intent.classifier,
            sentence,
            classes.next_multiple_of(BLOCK_OUTPUTS) as u32,
            1,
        )?;

        ensure(restraint.is_some() == metadata.restraint, "its restraint network is missing")?;
        if let Some(network) = restraint {
            let columns = crate::restraint::COLUMNS.next_multiple_of(BLOCK_OUTPUTS) as u32;
            self.dense(&network.output, self.trunk(&network.trunk, width)?, columns, 1)?;
        }

        let states = self.trunk(&slots.trunk, width)?;
        let (hidden, columns) = (slots.hidden.outputs, slots.output.outputs);
        ensure(hidden <= MAX_WIDTH && columns as usize <= MAX_COLUMNS, "a layer is too wide")?;
        self.dense(&slots.hidden, states, hidden, slots.heads)?;
        self.dense(&slots.output, hidden, columns, slots.heads)?;
        let fits = |intent: &Intent| {
            intent.columns() <= columns as usize
                && intent.voters.iter().all(|voter| voter.head < slots.heads)
        };
        ensure(metadata.intents.iter().all(fits), "an intent's head is missing or too narrow")
    }

    /// Gives the width of both directions' states together.
    fn trunk(&self, trunk: &Trunk, width: u32) -> Result<u32, FormatError> {
        let state = trunk.directions[0].recurrent.inputs;
        ensure(state <= MAX_WIDTH, "a layer is too wide")?;
        self.dense(&trunk.convolution, WINDOW as u32 * width, width, 1)?;
        for direction in &trunk.directions {
            self.dense(&direction.input, width, 4 * state, 1)?;
            self.dense(&direction.recurrent, state, 4 * state, 1)?;
        }
        Ok(2 * state)
    }

    fn table(&self, table: &Table, rows: usize, width: u32) -> Checked {
        ensure(table.rows as usize == rows && table.width == width, "a table has the wrong shape")?;
        ensure(width <= MAX_WIDTH, "a table is too wide")?;
        self.tensor(table.values, u64::from(table.rows) * u64::from(width))?;
        self.tensor(table.scales, u64::from(table.rows) * 4)
    }

    fn dense(&self, layer: &Dense, inputs: u32, outputs: u32, copies: u32) -> Checked {
        let blocked = |side: u32| side > 0 && side.is_multiple_of(BLOCK_OUTPUTS as u32);
        let shaped = (layer.inputs, layer.outputs) == (inputs, outputs)
            && blocked(inputs)
            && blocked(outputs);
        ensure(shaped && copies > 0, "a layer has the wrong shape")?;
        let outputs = u64::from(outputs) * u64::from(copies);
        self.tensor(layer.weights, outputs * u64::from(inputs))?;
        self.tensor(layer.scales, outputs * 4)?;
        self.tensor(layer.bias, outputs * 4)
    }

    fn tensor(&self, offset: u32, bytes: u64) -> Checked {
        let inside = u64::from(offset) + bytes <= self.weights;
        ensure(inside && offset.is_multiple_of(4), "a tensor lies outside the weights")
    }
}
