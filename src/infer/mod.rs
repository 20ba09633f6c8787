//! From a sentence's words and a view of them to intent scores, and to an intent's slots.
//!
//! Both are functions of their arguments: the order of calls changes only what is found cached.

mod found;
mod hints;
mod intent;
mod roles;
mod slots;
#[cfg(test)]
mod tests;
mod tokens;
mod view;

pub(crate) use found::{Found, FoundSlots};
pub(crate) use hints::Hints;
pub use hints::gazetteer_hints;
pub use intent::DEFAULT_SENSITIVITY;
pub(crate) use intent::IntentScores;
pub(crate) use slots::Observer;
pub(crate) use view::View;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::error::ParseError;
use crate::model::ModelFile;
use crate::nn::Networks;
use crate::text::Words;
use roles::Roles;
use slots::Tagger;
use tokens::Tokens;

/// How many views' intent scores are cached.
const CACHED_VIEWS: usize = 4;

/// One thread's memory for inference. Nothing in it outlasts an [`Inference`].
pub(crate) struct Scratch {
    networks: Box<dyn Networks>,
    tokens: Tokens,
    tagger: Tagger,
    roles: Roles,
    softmax: Vec<f32>,
    scores: [IntentScores; CACHED_VIEWS],
}

impl Scratch {
    pub fn new(model: &ModelFile, networks: Box<dyn Networks>) -> Self {
        let metadata = model.metadata();
        let intents = metadata.intents.len();
        Self {
            networks,
            tokens: Tokens::new(),
            tagger: Tagger::new(&metadata.intents),
            roles: Roles::new(),
            softmax: vec![0.0; intents + usize::from(metadata.outside_classes)],
            scores: core::array::from_fn(|_| IntentScores::new(intents)),
        }
    }

    /// The heap that it holds.
    pub fn bytes(&self) -> usize {
        let scores = self.softmax.len() + CACHED_VIEWS * self.scores[0].intents.len();
        self.networks.scratch_bytes() + self.tagger.bytes() + 4 * scores
    }
}

/// The networks, at work on one sentence. It borrows the sentence, so its caches cannot go stale.
pub(crate) struct Inference<'a, 's> {
    model: &'a ModelFile,
    words: &'s Words,
    hints: &'s Hints,
    scratch: &'s mut Scratch,
    /// The view that the first encoder's vectors are of.
    encoded: Option<View>,
    /// The view that each of the scratch's scores is of, and which of them to replace next.
    scored: [Option<View>; CACHED_VIEWS],
    oldest: usize,
    has_roles: bool,
}

impl<'a, 's> Inference<'a, 's> {
    pub fn new(
        model: &'a ModelFile,
        words: &'s Words,
        hints: &'s Hints,
        scratch: &'s mut Scratch,
    ) -> Self {
        let scored = [None; CACHED_VIEWS];
        Self { model, words, hints, scratch, encoded: None, scored, oldest: 0, has_roles: false }
    }

    /// Runs the restraint network over the whole sentence, if the model has one.
    pub fn read_roles(&mut self) -> Result<(), ParseError> {
        if self.model.metadata().restraint && !self.words.is_empty() {
            self.encode(0, self.reduced(View::of(0..self.words.len())))?;
            let Scratch { networks, tokens, roles, .. } = &mut *self.scratch;
            roles.read(networks.restraint_scores()?, &tokens.word_starts, self.words);
            self.has_roles = true;
        }
        Ok(())
    }

    pub fn roles(&self) -> Option<&Roles> {
        self.has_roles.then_some(&self.scratch.roles)
    }

    /// How likely each intent is; `None` if the view has no word that the model can spell.
    pub fn intent_scores(&mut self, view: View) -> Result<Option<&IntentScores>, ParseError> {
        let view = self.reduced(view);
        if view.read.is_empty() {
            return Ok(None);
        }
        if let Some(at) = self.scored.iter().position(|&scored| scored == Some(view)) {
            return Ok(Some(&self.scratch.scores[at]));
        }
        let (at, encoders) = (self.oldest, self.model.metadata().encoders.len());
        self.scored[at] = None;
        self.scratch.scores[at].clear();
        // The first encoder goes last, since the slot network reads its vectors.
        for encoder in (0..encoders).rev() {
            self.encode(encoder, view)?;
            let Scratch { networks, softmax, scores, .. } = &mut *self.scratch;
            scores[at].add(networks.intent_logits(encoder)?, 1.0 / encoders as f32, softmax);
        }
        let unknown = self.model.vocabulary(0).unknown();
        if self.scratch.tokens.ids().iter().all(|&id| id == unknown) {
            return Ok(None);
        }
        (self.scored[at], self.oldest) = (Some(view), (at + 1) % CACHED_VIEWS);
        Ok(Some(&self.scratch.scores[at]))
    }

    /// The values of this intent's slots, at their words' positions in the sentence, and the
    /// probability that they are right and complete.
    pub fn slots(
        &mut self,
        view: View,
        intent: usize,
        observer: Observer,
    ) -> Result<(FoundSlots<'a>, f32), ParseError> {
        let view = self.reduced(view);
        let (mut found, mut sureness) = (FoundSlots::new(), 1.0);
        if !view.read.is_empty() {
            self.encode(0, view)?;
            let Scratch { networks, tokens, tagger, .. } = &mut *self.scratch;
            let starts = &tokens.word_starts;
            let values;
            (values, sureness) =
                tagger.tag(self.model, &mut **networks, intent, starts, observer)?;
            for value in values {
                sureness *= value.confidence;
                for part in value.placed_among(view.read) {
                    found.push(part).map_err(|_| ParseError::TooManySlots)?;
                }
            }
        }
        Ok((found, sureness))
    }

    /// The view without what makes no difference to this sentence, so that it can key a cache.
    fn reduced(&self, view: View) -> View {
        let read = view.read & (0..self.words.len()).into();
        View { read, hidden: view.hidden & read, hinted: view.hinted & read & self.hints.listed }
    }

    fn encode(&mut self, encoder: usize, view: View) -> Result<(), ParseError> {
        if encoder > 0 || self.encoded != Some(view) {
            self.encoded = None;
            let Scratch { networks, tokens, .. } = &mut *self.scratch;
            tokens.read(self.model, encoder, self.words, self.hints, view)?;
            networks.encode(encoder, tokens.ids(), &tokens.hints)?;
            self.encoded = (encoder == 0).then_some(view);
        }
        Ok(())
    }
}
