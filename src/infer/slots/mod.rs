//! From the slot network's scores to the values of one intent's slots.

mod crf;
mod matrix;
mod vote;

use alloc::vec;
use alloc::vec::Vec;

use tingdong_bundle::metadata::{Intent, Voter};

use self::crf::{Crf, Transitions};
use super::found::{Found, FoundSlots};
use super::intent::best;
use crate::error::ParseError;
use crate::model::ModelFile;
use crate::nn::kernels::Kernels;
use crate::nn::{Networks, Scores};
use crate::text::MAX_TOKENS;

/// Sees each voter's tag probabilities, a row of tags a word, as they are counted.
pub(crate) type Observer<'o> = &'o mut dyn FnMut(usize, &[f32]);

pub(super) struct Tagger {
    kernels: Kernels,
    crf: Crf,
    /// The probability of each tag at each word, after the vote if there is one.
    probabilities: Vec<f32>,
    /// Transitions that leave only the BIO constraints.
    no_transitions: Vec<i8>,
    inferred: Vec<f32>,
    path: [u8; MAX_TOKENS],
}

impl Tagger {
    pub fn new(intents: &[Intent]) -> Self {
        let tags = intents.iter().map(Intent::tags).max().unwrap_or(1);
        Self {
            kernels: Kernels::best(),
            crf: Crf::new(tags),
            probabilities: vec![0.0; MAX_TOKENS * tags],
            no_transitions: vec![0; tags * (tags + 1)],
            inferred: vec![0.0; intents.iter().map(Intent::columns).max().unwrap_or(1)],
            path: [0; MAX_TOKENS],
        }
    }

    pub fn bytes(&self) -> usize {
        self.crf.bytes()
            + 4 * (self.probabilities.len() + self.inferred.len())
            + self.no_transitions.len()
    }

    /// The slots of the words that `networks` encoded last, counted from the first of those.
    pub fn tag<'a>(
        &mut self,
        model: &'a ModelFile,
        networks: &mut dyn Networks,
        intent_index: usize,
        word_starts: &[u16],
        observer: Observer,
    ) -> Result<(FoundSlots<'a>, f32), ParseError> {
        let intent = &model.metadata().intents[intent_index];
        let mut found = FoundSlots::new();
        let Some((own, transferred)) = intent.voters.split_first() else { return Ok((found, 1.0)) };
        networks.read_slots(intent_index, word_starts)?;

        let tags = intent.tags();
        let transitions = |voter: &Voter| {
            let bytes = &model.weights()[voter.transitions as usize..][..tags * (tags + 1)];
            Transitions { tags, scores: bytemuck::cast_slice(bytes) }
        };
        let scores = networks.head_scores(own.head, intent.columns())?;
        let inferred = self.infer(intent, scores)?;
        let probabilities = &mut self.probabilities[..word_starts.len() * tags];
        let path = &mut self.path[..word_starts.len()];
        let marginals = self.crf.marginals(scores, transitions(own));
        observer(0, marginals.values);
        if transferred.is_empty() {
            probabilities.copy_from_slice(marginals.values);
            self.crf.best_path(scores, transitions(own), path);
        } else {
            let (own_weights, weights) =
                model.bundle().manifest.votes[intent_index].split_at(tags.div_ceil(2));
            probabilities.fill(0.0);
            vote::add(probabilities, marginals, own_weights);
            for (index, (voter, weights)) in
                transferred.iter().zip(weights.chunks(own_weights.len())).enumerate()
            {
                let marginals =
                    self.crf.marginals(networks.head_scores(voter.head, tags)?, transitions(voter));
                observer(index + 1, marginals.values);
                vote::add(probabilities, marginals, weights);
            }
            let unscored = Transitions { tags, scores: &self.no_transitions };
            self.crf.best_path(Scores { values: probabilities, stride: tags }, unscored, path);
        }

        for value in spans(intent, path, probabilities).chain(inferred) {
            found.push(value).map_err(|_| ParseError::TooManySlots)?;
        }
        let outside = path.iter().zip(probabilities.chunks(tags)).filter(|(tag, _)| **tag == 0);
        Ok((found, outside.map(|(_, row)| row[0]).fold(1.0, f32::min)))
    }

    /// Each inferred slot's best value, if that beats "no value", which scores zero.
    fn infer<'a>(
        &mut self,
        intent: &'a Intent,
        scores: Scores,
    ) -> Result<FoundSlots<'a>, ParseError> {
        let mut found = FoundSlots::new();
        let mut first_column = intent.tags();
        for slot in &intent.inferred {
            let logits = &mut self.inferred[..=slot.values.len()];
            logits.fill(f32::NEG_INFINITY);
            logits[0] = 0.0;
            for row in scores.rows() {
                let columns = logits[1..].iter_mut().zip(&row[first_column..]);
                columns
                    .for_each(|(most, &score)| *most = if score > *most { score } else { *most });
            }
            first_column += slot.values.len();
            let (winner, most) = best(logits.iter().copied());
            if winner > 0 {
                logits.iter_mut().for_each(|logit| *logit -= most);
                self.kernels.exp(logits);
                let confidence = 1.0 / logits.iter().sum::<f32>();
                let value = Found {
                    slot: slot.slot,
                    words: None,
                    value: Some(&slot.values[winner - 1]),
                    confidence,
                };
                found.push(value).map_err(|_| ParseError::TooManySlots)?;
            }
        }
        Ok(found)
    }
}

/// The runs of `B I…` in a path. Each is as sure as its least likely tag.
fn spans<'a>(
    intent: &Intent,
    path: &[u8],
    probabilities: &[f32],
) -> impl Iterator<Item = Found<'a>> {
    (0..path.len()).filter(|&start| path[start] % 2 == 1).map(move |start| {
        let end =
            start + 1 + path[start + 1..].iter().take_while(|&&tag| tag == path[start] + 1).count();
        let likelihoods =
            (start..end).map(|word| probabilities[word * intent.tags() + usize::from(path[word])]);
        Found {
            slot: intent.tagged[usize::from(path[start] / 2)],
            words: Some(start..end),
            value: None,
            confidence: likelihoods.fold(1.0, f32::min),
        }
    })
}
