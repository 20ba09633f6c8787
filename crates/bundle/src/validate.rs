//! The checks that let the engine index a model's tables and size its scratch memory without fear.

use crate::blocks::{Room, Rows, Shape};
use crate::error::{FormatError, ensure};
use crate::layout::{BLOCK_OUTPUTS, CompactLayout, Dense, Table, Traces};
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
/// The most bytes that a compact model's network may need for a sentence of [`LONGEST`] tokens.
const MAX_SCRATCH: usize = 16 << 20;
const LONGEST: usize = 256;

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
            Tensors { weights }.compact(layout, metadata, pieces, hints)?;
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

/// Whether each network's blocks fit together, and give what the engine reads.
fn networks(layout: &CompactLayout, metadata: &Metadata) -> Checked {
    let Traces { intent, slots, head, restraint } =
        layout.trace(LONGEST).map_err(FormatError::Damaged)?;
    let scores = |columns: usize, per_token| {
        Rows::Floats(Shape { width: columns.next_multiple_of(BLOCK_OUTPUTS), per_token })
    };
    let classes = metadata.intents.len() + usize::from(metadata.outside_classes);
    let fit = intent.output == scores(classes, false)
        && slots.output.int8().is_some_and(|states| states.per_token)
        && restraint.is_none_or(|it| it.output == scores(crate::restraint::COLUMNS, true));
    ensure(fit, "a network's output has the wrong shape")?;
    let small =
        |Room { floats, int8, .. }| floats.saturating_mul(4).saturating_add(int8) <= MAX_SCRATCH;
    let mut traces = [intent, slots, head].into_iter().chain(restraint);
    ensure(traces.all(|trace| small(trace.room)), "a network needs too much memory")?;

    let (heads, columns) = (layout.slots.heads, layout.slots.output.outputs as usize);
    let has_head = |intent: &Intent| {
        intent.columns() <= columns && intent.voters.iter().all(|voter| voter.head < heads)
    };
    ensure(
        heads > 0 && metadata.intents.iter().all(has_head),
        "an intent's head is missing or too narrow",
    )
}

/// The check that tensors lie within this many bytes of weights.
struct Tensors {
    weights: u64,
}

impl Tensors {
    fn compact(
        &self,
        layout: &CompactLayout,
        metadata: &Metadata,
        pieces: usize,
        hint_rows: usize,
    ) -> Checked {
        let CompactLayout { embeddings, hints, slots, restraint, .. } = layout;
        ensure(metadata.encoders.len() == 1, "a compact model has several encoders")?;
        ensure(restraint.is_some() == metadata.restraint, "its restraint network is missing")?;
        networks(layout, metadata)?;
        self.table(embeddings, pieces, embeddings.width)?;
        self.table(hints, hint_rows, embeddings.width)?;
        self.table(&slots.intents, metadata.intents.len(), embeddings.width)?;
        layout.matrices().try_for_each(|(matrix, copies)| self.dense(&matrix, copies))
    }

    fn table(&self, table: &Table, rows: usize, width: u32) -> Checked {
        ensure(table.rows as usize == rows && table.width == width, "a table has the wrong shape")?;
        self.tensor(table.values, u64::from(table.rows) * u64::from(width))?;
        self.tensor(table.scales, u64::from(table.rows) * 4)
    }

    /// The layer's sides are known to be small.
    fn dense(&self, layer: &Dense, copies: u32) -> Checked {
        let outputs = u64::from(layer.outputs) * u64::from(copies);
        self.tensor(layer.weights, outputs * u64::from(layer.inputs))?;
        self.tensor(layer.scales, outputs * 4)?;
        self.tensor(layer.bias, outputs * 4)
    }

    fn tensor(&self, offset: u32, bytes: u64) -> Checked {
        let inside = u64::from(offset) + bytes <= self.weights;
        ensure(inside && offset.is_multiple_of(4), "a tensor lies outside the weights")
    }
}
