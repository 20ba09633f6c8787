//! The slot network: a trunk that is told the intent, and a small head for each intent and voter.
//!
//! While training, each layer of a head is the sum of a part of its own and a part that it shares:
//! the hidden layer with every head, and an output column with every head that has the same slot.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use fastrand::Rng;
use tingdong::metadata::Intent;
use tingdong_bundle::layout::{BLOCK_OUTPUTS, UNIT_SCALE};

use super::encoder::Batch;
use super::trunk::Trunk;
use super::{Architecture, Noise, random_layer};
use crate::autodiff::ops::{self, HeadTarget, Segments, TRANSITION_RANK};
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, add_scaled, normalise};
use crate::course::{Schema, Sentence, Slots};

/// What follows a column's weights: its bias and its two transition vectors.
const COLUMN_TAIL: usize = 1 + 2 * TRANSITION_RANK;
/// The width of a teacher's word vectors.
pub const WORD_LESSON_WIDTH: usize = 192;
/// What a word's lesson counts for, against a sentence's tags.
const WORD_LESSON_WEIGHT: f32 = 1.5;

#[derive(Clone)]
pub struct SlotNet {
    /// A row for each intent, added to its sentences' token vectors.
    pub intents: Id,
    pub trunk: Trunk,
    pub shared_hidden: Id,
    /// A flattened hidden layer for each head.
    pub own_hidden: Id,
    pub shared_columns: Id,
    pub own_columns: Id,
    /// Maps states to a teacher's word vectors; it is not exported.
    probe: Id,
    /// For each intent, its own head and then the transferred ones.
    pub heads: Vec<Vec<Head>>,
    shared_rows: BTreeMap<Column, usize>,
    /// False trains each word's tag alone, with no transition scores.
    pub crf: bool,
    /// The share of sentences that are told a wrong intent, so that the trunk also serves unknown ones.
    pub confusion: f32,
}

#[derive(Clone)]
pub struct Head {
    pub source: Option<String>,
    hidden_row: usize,
    first_column: usize,
    shared_rows: Vec<usize>,
    /// Transition scores that came from a model file, which keeps only their products.
    stored_transitions: Option<Vec<f32>>,
}

/// What an output column scores.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Outside,
    Begin(u16),
    Inside(u16),
    Value(u16, String),
}

/// A head with its shared and own parts summed.
#[derive(Clone)]
pub struct FoldedHead {
    pub hidden: Matrix,
    /// A row for each column.
    pub columns: Matrix,
    pub stored_transitions: Option<Vec<f32>>,
}

impl FoldedHead {
    /// A head with this hidden layer and small random columns.
    pub fn random(hidden: Matrix, columns: usize, rng: &mut Rng) -> Self {
        let width = hidden.width();
        let mut columns = Matrix::random(columns, width + COLUMN_TAIL, 0.05, rng);
        // A transition score is a product of two vectors, which learns nothing while both are tiny.
        columns
            .iter_mut()
            .for_each(|column| column[width + 1..].iter_mut().for_each(|value| *value *= 6.0));
        Self { hidden, columns, stored_transitions: None }
    }

    /// A head as a model file has it. `output` has a row for each input, then the bias.
    pub(super) fn stored(hidden: Matrix, output: &Matrix, transitions: Vec<f32>) -> Self {
        let mut columns = Matrix::zeros(output.width(), hidden.width() + COLUMN_TAIL);
        for (column, stored) in columns.iter_mut().zip(output.transposed().iter()) {
            column[..stored.len()].copy_from_slice(stored);
        }
        Self { hidden, columns, stored_transitions: Some(transitions) }
    }

    /// The output layer in the usual form: a row for each input, then the bias.
    pub fn output_layer(&self) -> Matrix {
        self.columns.transposed().gather(0..=self.hidden.width())
    }

    /// A row of scores for each previous tag.
    pub fn transitions(&self, tags: usize) -> Vec<f32> {
        let learnt = || ops::transition_scores(&self.columns.iter().take(tags).collect::<Vec<_>>());
        self.stored_transitions.clone().unwrap_or_else(learnt)
    }
}

impl SlotNet {
    pub fn new(
        parameters: &mut Parameters,
        architecture: &Architecture,
        rng: &mut Rng,
    ) -> Result<Self> {
        let Architecture { width, head, .. } = *architecture;
        let intents = parameters.add(Matrix::zeros(0, width), 1.0);
        let trunk = Trunk::new(parameters, width, &architecture.slots, rng)?;
        ensure!(
            trunk.output(parameters).int8().is_some_and(|states| states.per_token),
            "it must not pool, and must end in a BiLSTM or tanh"
        );
        ensure!(
            head > 0 && head.is_multiple_of(BLOCK_OUTPUTS),
            "a head's width must be a multiple of {BLOCK_OUTPUTS}, not {head}"
        );
        let states = trunk.width(parameters);
        Ok(Self {
            intents,
            trunk,
            shared_hidden: parameters.add(random_layer(states, head, 1.0, rng), 1.0),
            own_hidden: parameters.add(Matrix::zeros(0, (states + 1) * head), 1.0),
            shared_columns: parameters.add(Matrix::zeros(0, head + COLUMN_TAIL), 1.0),
            own_columns: parameters.add(Matrix::zeros(0, head + COLUMN_TAIL), 1.0),
            probe: parameters.add(random_layer(states, WORD_LESSON_WIDTH, 1.0, rng), 1.0),
            heads: Vec::new(),
            shared_rows: BTreeMap::new(),
            crf: true,
            confusion: 0.0,
        })
    }

    /// Whether a head, which may be another model's, has the shape of this network's own.
    pub fn fits(&self, parameters: &Parameters, head: &FoldedHead) -> bool {
        let own = &parameters[self.shared_hidden];
        (own.rows(), own.width()) == (head.hidden.rows(), head.hidden.width())
    }

    /// A head from its flattened layers, if they have this network's sizes for this many tags.
    pub fn unflatten(
        &self,
        parameters: &Parameters,
        hidden: &[f32],
        columns: &[f32],
        tags: usize,
    ) -> Option<FoldedHead> {
        let (own, wide) = (&parameters[self.shared_hidden], parameters[self.own_columns].width());
        (hidden.len() == own.values().len() && columns.len() == tags * wide).then(|| FoldedHead {
            hidden: Matrix::from_rows(own.width(), [hidden]),
            columns: Matrix::from_rows(wide, [columns]),
            stored_transitions: None,
        })
    }

    /// Forgets every intent and head, keeping the trunk.
    pub fn clear(&mut self, parameters: &mut Parameters) {
        for table in [self.intents, self.own_hidden, self.shared_columns, self.own_columns] {
            parameters[table] = Matrix::zeros(0, parameters[table].width());
        }
        self.heads.clear();
        self.shared_rows.clear();
    }

    /// Makes a head for an intent that computes the same as `start` does. Where `start` has fewer
    /// columns than the intent, the head has only those.
    pub fn add_head(
        &mut self,
        parameters: &mut Parameters,
        intent: &Intent,
        source: Option<String>,
        start: FoldedHead,
    ) -> Head {
        let values = intent.inferred.iter().flat_map(|slot| {
            slot.values.iter().map(|value| Column::Value(slot.slot, value.clone()))
        });
        let mut own = start.columns.clone();
        let mut shared_rows = Vec::new();
        for (column, own) in tag_columns(&intent.tagged).chain(values).zip(own.iter_mut()) {
            let row = *self
                .shared_rows
                .entry(column)
                .or_insert_with(|| parameters[self.shared_columns].push(own));
            add_scaled(own, parameters[self.shared_columns].row(row), -1.0);
            shared_rows.push(row);
        }
        let first_column = parameters[self.own_columns].push(own.values());
        let mut hidden = start.hidden;
        add_scaled(hidden.values_mut(), parameters[self.shared_hidden].values(), -1.0);
        let hidden_row = parameters[self.own_hidden].push(hidden.values());
        Head {
            source,
            hidden_row,
            first_column,
            shared_rows,
            stored_transitions: start.stored_transitions,
        }
    }

    /// Drops a new head's own columns, so that it starts from the shared ones alone.
    pub fn start_from_shared(&self, parameters: &mut Parameters, head: &Head) {
        (0..head.shared_rows.len()).for_each(|column| {
            parameters[self.own_columns].row_mut(head.first_column + column).fill(0.0)
        });
    }

    /// The shared parts alone, as a head for these slots.
    pub fn shared_head(&self, parameters: &Parameters, slots: &[u16]) -> FoldedHead {
        let rows = tag_columns(slots).map(|column| self.shared_rows[&column]);
        FoldedHead {
            hidden: parameters[self.shared_hidden].clone(),
            columns: parameters[self.shared_columns].gather(rows),
            stored_transitions: None,
        }
    }

    pub fn fold(&self, parameters: &Parameters, head: &Head) -> FoldedHead {
        let mut hidden = parameters[self.shared_hidden].clone();
        add_scaled(hidden.values_mut(), parameters[self.own_hidden].row(head.hidden_row), 1.0);
        let mut columns = parameters[self.shared_columns].gather(head.shared_rows.iter().copied());
        let width = columns.width();
        add_scaled(
            columns.values_mut(),
            &parameters[self.own_columns].values()[head.first_column * width..],
            1.0,
        );
        FoldedHead { hidden, columns, stored_transitions: head.stored_transitions.clone() }
    }

    /// Tells the chosen sentences of a batch their intents. Gives the trunk's input and its sentences.
    pub fn condition(
        &self,
        tape: &mut Tape,
        x: Var,
        batch: &Batch,
        chosen: &[(usize, usize)],
    ) -> (Var, Segments) {
        let rows =
            || chosen.iter().map(|&(sentence, intent)| (batch.sentences.get(sentence), intent));
        let intents = tape.rows(
            self.intents,
            rows().flat_map(|(rows, intent)| rows.map(move |_| intent)).collect(),
        );
        let x = ops::select_rows(x, rows().flat_map(|(rows, _)| rows).collect());
        (x + intents, Segments::of(rows().map(|(rows, _)| rows.len())))
    }

    /// The word vectors of a batch under one intent, a row a word: those that lessons are about.
    pub fn word_vectors(&self, tape: &mut Tape, x: Var, batch: &Batch, intent: usize) -> Var {
        let all = Vec::from_iter((0..batch.word_starts.len()).map(|sentence| (sentence, intent)));
        let (x, segments) = self.condition(tape, x, batch, &all);
        let states = self.trunk.read(tape, x, &segments, &mut Noise::none());
        ops::affine(ops::select_rows(states, batch.word_rows()), tape.whole(self.probe))
    }

    /// The summed loss of the sentences that teach slots or word vectors, if any does.
    pub fn loss(
        &self,
        tape: &mut Tape,
        x: Var,
        batch: &Batch,
        sentences: &[Sentence],
        schema: &Schema,
        noise: &mut Noise,
    ) -> Option<Var> {
        let mut intent_of = |sentence: &Sentence| match &sentence.slots {
            Some(slots) => (!self.heads[slots.intent].is_empty()).then(|| {
                if noise.rng.f32() < self.confusion {
                    noise.rng.usize(..self.heads.len())
                } else {
                    slots.intent
                }
            }),
            // Under a random intent, what the teacher knows is there for every intent to use.
            None => sentence.lesson.words.is_some().then(|| noise.rng.usize(..self.heads.len())),
        };
        let chosen: Vec<_> = sentences
            .iter()
            .enumerate()
            .filter_map(|(at, sentence)| Some((at, intent_of(sentence)?)))
            .collect();
        if chosen.is_empty() {
            return None;
        }
        let (x, segments) = self.condition(tape, x, batch, &chosen);
        let states = self.trunk.read(tape, x, &segments, noise);

        let words = chosen.iter().zip(segments.iter()).map(|(&(at, _), rows)| {
            (
                &sentences[at],
                batch.word_starts[at].iter().map(|start| rows.start + start).collect::<Vec<_>>(),
            )
        });
        let (labelled, taught): (Vec<_>, Vec<_>) =
            words.partition(|(sentence, _)| sentence.slots.is_some());
        let labelled = (!labelled.is_empty())
            .then(|| self.heads_loss(tape, states.clone(), &labelled, schema, noise));
        let taught = (!taught.is_empty()).then(|| self.lessons_loss(tape, states, &taught));
        labelled.into_iter().chain(taught).reduce(|a, b| a + b)
    }

    fn heads_loss(
        &self,
        tape: &mut Tape,
        states: Var,
        sentences: &[(&Sentence, Vec<usize>)],
        schema: &Schema,
        noise: &mut Noise,
    ) -> Var {
        let mut by_head = BTreeMap::<usize, (&Head, Vec<(&Slots, &[usize])>)>::new();
        for (slots, rows) in
            sentences.iter().filter_map(|(sentence, rows)| Some((sentence.slots.as_ref()?, rows)))
        {
            for head in &self.heads[slots.intent] {
                by_head.entry(head.hidden_row).or_insert((head, Vec::new())).1.push((slots, rows));
            }
        }
        let (mut rows, mut groups, mut own_columns, mut shared_columns) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut targets = Vec::new();
        for (head, sentences) in by_head.values() {
            let columns = own_columns.len()..own_columns.len() + head.shared_rows.len();
            own_columns.extend(head.first_column..head.first_column + columns.len());
            shared_columns.extend(&head.shared_rows);
            groups.push(sentences.iter().map(|(_, words)| words.len()).sum());
            for &(slots, words) in sentences {
                let intent = &schema.intents[slots.intent];
                let classes = intent
                    .inferred
                    .iter()
                    .map(|slot| slot.values.len())
                    .zip(slots.inferred.iter().copied());
                targets.push(HeadTarget {
                    words: rows.len()..rows.len() + words.len(),
                    columns: columns.clone(),
                    tags: intent.tags(),
                    path: path(intent, slots, words.len()),
                    inferred: classes.filter(|_| head.source.is_none()).collect(),
                    weight: if head.source.is_none() {
                        1.0
                    } else {
                        1.0 / (self.heads[slots.intent].len() - 1) as f32
                    },
                    crf: self.crf,
                });
                rows.extend(words);
            }
        }
        let features = noise.apply(ops::select_rows(states, rows));
        let own = tape.rows(self.own_hidden, by_head.into_keys().collect());
        let hidden = ops::affine(features.clone(), tape.whole(self.shared_hidden))
            + ops::affine_by_group(features, own, Segments::of(groups));
        let output = tape.rows(self.shared_columns, shared_columns)
            + tape.rows(self.own_columns, own_columns);
        ops::head_loss(ops::tanh(hidden), output, &targets)
    }

    fn lessons_loss(
        &self,
        tape: &mut Tape,
        states: Var,
        sentences: &[(&Sentence, Vec<usize>)],
    ) -> Var {
        let lessons = sentences.iter().filter_map(|(sentence, _)| sentence.lesson.words.as_deref());
        let values: Vec<f32> =
            lessons.flatten().map(|&value| f32::from(value) * UNIT_SCALE).collect();
        let mut targets = Matrix::new(values.len() / WORD_LESSON_WIDTH, WORD_LESSON_WIDTH, values);
        targets.iter_mut().for_each(|target| {
            normalise(target);
        });
        let features = ops::select_rows(
            states,
            sentences.iter().flat_map(|(_, rows)| rows).copied().collect(),
        );
        ops::cosine_loss(ops::affine(features, tape.whole(self.probe)), &targets)
            * WORD_LESSON_WEIGHT
    }
}

fn tag_columns(slots: &[u16]) -> impl Iterator<Item = Column> {
    [Column::Outside]
        .into_iter()
        .chain(slots.iter().flat_map(|&slot| [Column::Begin(slot), Column::Inside(slot)]))
}

fn path(intent: &Intent, slots: &Slots, words: usize) -> Vec<u8> {
    let mut path = vec![0; words];
    for span in &slots.spans {
        let begin = 1 + 2 * intent
            .tagged
            .iter()
            .position(|&slot| slot == span.slot)
            .expect("a slot of this intent") as u8;
        path[span.words.clone()].fill(begin + 1);
        path[span.words.start] = begin;
    }
    path
}
