//! What every step has at hand: the sentence, the model, and the networks' opinion of any view.

use alloc::boxed::Box;

use tingdong_bundle::metadata::{Correction, Metadata};
use tingdong_bundle::restraint::{Form, Role};

use super::budget::Budget;
use super::listed::ListedNames;
use super::reading::{Basis, Decision, Reading};
use crate::answer::{MAX_SLOTS, Reason};
use crate::catalog::{Catalog, Snapshot};
use crate::error::ParseError;
use crate::infer::{self, Found, FoundSlots, Hints, Inference, Observer, View};
use crate::model::ModelFile;
use crate::nn::Networks;
use crate::options::Options;
use crate::text::{WordSet, Words, key_of, spaced_key_of};

/// All that an answer depends on. The answer borrows for `'a`.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a, 's> {
    pub text: &'a str,
    pub model: &'a ModelFile,
    pub catalogs: Option<&'a Snapshot>,
    pub options: &'s Options<'s>,
    /// One for each intent.
    pub sensitivities: &'s [f32],
}

impl Request<'_, '_> {
    /// The intent that the caller gave, if any. Every intent that the options name must exist.
    pub(super) fn given_intent(self) -> Result<Option<usize>, ParseError> {
        let index = |name: &str| self.model.intent_index(name).ok_or(ParseError::UnknownIntent);
        for name in self.options.allow.iter().chain(self.options.deny) {
            index(name)?;
        }
        self.options.known_intent.map(index).transpose()
    }
}

/// One thread's memory for a parse. Nothing in it bears on the next one.
pub(crate) struct Scratch {
    words: Words,
    listed: ListedNames,
    hints: Hints,
    inference: infer::Scratch,
}

impl Scratch {
    pub fn new(model: &ModelFile, networks: Box<dyn Networks>) -> Self {
        Self {
            words: Words::default(),
            listed: ListedNames::default(),
            hints: Hints::new(),
            inference: infer::Scratch::new(model, networks),
        }
    }

    /// Its own size and the heap that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.inference.bytes()
    }
}

pub(super) struct Context<'a, 's> {
    pub request: Request<'a, 's>,
    pub metadata: &'a Metadata,
    pub words: &'s Words,
    pub listed: &'s ListedNames,
    pub hints: &'s Hints,
    pub inference: Inference<'a, 's>,
    pub budget: Budget<'s>,
}

impl<'a: 's, 's> Context<'a, 's> {
    #[inline(never)]
    pub fn read(request: Request<'a, 's>, scratch: &'s mut Scratch) -> Result<Self, ParseError> {
        let (Scratch { words, listed, hints, inference }, model) = (scratch, request.model);
        words.read(request.text)?;
        listed.find(model, request.catalogs, words);
        hints.read(words, model.gazetteer(), listed.unambiguous());
        Ok(Self {
            request,
            metadata: model.metadata(),
            words,
            listed,
            hints,
            inference: Inference::new(model, words, hints, inference),
            budget: Budget::new(model.vocabulary(0), words),
        })
    }
}

impl<'a> Context<'a, '_> {
    pub fn all_words(&self) -> WordSet {
        (0..self.words.len()).into()
    }

    /// Runs the restraint network, if the model has one. Until then no word has a role.
    pub fn read_roles(&mut self) -> Result<(), ParseError> {
        self.inference.read_roles()
    }

    pub fn words_of(&self, role: Role) -> WordSet {
        self.inference.roles().map_or(WordSet::EMPTY, |roles| roles.words(role))
    }

    /// The probability of each form for a clause; none without the restraint network.
    pub fn forms(&self, clause: WordSet) -> impl Iterator<Item = (Form, f32)> + Clone + use<> {
        let asides =
            [Role::Filler, Role::Condition, Role::Excepted].map(|role| self.words_of(role));
        let own = asides.into_iter().fold(clause, |words, aside| words - aside);
        let words = if own.is_empty() { clause } else { own };
        self.inference.roles().map(|roles| roles.forms(words)).into_iter().flatten()
    }

    /// Whether the sentence ends by taking everything back.
    pub fn is_withdrawn(&self) -> bool {
        let last = (self.all_words() - self.words_of(Role::Filler)).extent().last();
        last.is_some_and(|last| (self.words_of(Role::Withdrawn) - self.hints.listed).contains(last))
    }

    pub fn catalog(&self, slot: u16) -> Option<&'a Catalog> {
        self.request.catalogs?.get(&self.metadata.slots[usize::from(slot)].name)
    }

    /// The answer that the model was told to give for these words.
    pub fn correction(&self, words: WordSet) -> Option<&'a Correction> {
        let corrections = &self.metadata.corrections;
        if corrections.is_empty() || words.is_empty() {
            return None;
        }
        let said = || words.iter().map(|at| self.words.word(at));
        let find = |key| corrections.binary_search_by_key(&key, |correction| correction.key).ok();
        let correction =
            &corrections[find(spaced_key_of(said())).or_else(|| find(key_of(said())))?];
        // Before format version 3, one with values also had the key that ignores spacing.
        let mut places = correction.slots.iter().filter_map(|slot| slot.words);
        places.all(|(_, end)| usize::from(end) <= said().count()).then_some(correction)
    }

    /// The intent of a view: by a correction if there is one, else by the networks.
    pub fn decide(&mut self, view: View) -> Result<Decision<'a>, ParseError> {
        let Some(correction) = self.correction(view.read) else { return self.classify(view) };
        let intent = correction.intent.map(usize::from).ok_or(Reason::OutOfDomain);
        Ok(Decision { basis: Basis::Correction(correction), ..Decision::assumed(intent) })
    }

    /// The intent of a view by the networks alone.
    pub fn classify(&mut self, view: View) -> Result<Decision<'a>, ParseError> {
        let Some(scores) = self.inference.intent_scores(view)? else {
            return Ok(Decision::assumed(Err(Reason::Empty)));
        };
        let (intent, probability) = scores.likeliest();
        let sensitivity = self.request.sensitivities[intent];
        let accepted = scores.accept(probability, self.metadata.threshold, sensitivity);
        Ok(Decision {
            intent: accepted.map(|()| intent),
            likeliest: (accepted != Err(Reason::OutOfDomain)).then_some(intent),
            confidence: probability,
            basis: Basis::Networks(view),
        })
    }

    /// Whether a decision would still be safe to act on if it were only this share as likely.
    pub fn accepts(&mut self, decision: Decision, share: f32) -> Result<bool, ParseError> {
        let (Basis::Networks(view), Some(intent)) = (decision.basis, decision.likeliest) else {
            return Ok(true);
        };
        let (threshold, sensitivity) =
            (self.metadata.threshold, self.request.sensitivities[intent]);
        let scores = self.inference.intent_scores(view)?;
        Ok(scores.is_some_and(|it| {
            it.accept(decision.confidence * share, threshold, sensitivity).is_ok()
        }))
    }

    /// Reads the slots for a decision.
    pub fn tag(&mut self, view: View, decision: Decision<'a>) -> Result<Reading<'a>, ParseError> {
        self.tag_observing(view, decision, &mut |_, _| {})
    }

    pub fn tag_observing(
        &mut self,
        view: View,
        decision: Decision<'a>,
        observer: Observer,
    ) -> Result<Reading<'a>, ParseError> {
        let (found, sureness) = match (decision.likeliest, decision.basis) {
            (None, _) => (FoundSlots::new(), 1.0),
            (_, Basis::Correction(correction)) => (corrected_slots(correction, view.read), 1.0),
            (Some(intent), _) => self.inference.slots(view, intent, observer)?,
        };
        Ok(Reading { view, decision, found, sureness })
    }

    /// Writes the probability of each intent, as a decision saw it, over zeros.
    pub fn write_probabilities(
        &mut self,
        decision: Decision,
        probabilities: &mut [f32],
    ) -> Result<(), ParseError> {
        if let Basis::Networks(view) = decision.basis
            && let Some(scores) = self.inference.intent_scores(view)?
        {
            probabilities.copy_from_slice(&scores.intents);
        } else if let Ok(intent) = decision.intent {
            probabilities[intent] = 1.0;
        }
        Ok(())
    }
}

/// Leaves out a value whose words are not there, as when the same letters are spaced differently.
fn corrected_slots(correction: &Correction, words: WordSet) -> FoundSlots<'_> {
    let slots = correction.slots.iter().map(|slot| Found {
        slot: slot.slot,
        words: slot.words.map(|(start, end)| usize::from(start)..usize::from(end)),
        value: slot.value.as_deref(),
        confidence: 1.0,
    });
    slots.flat_map(|found| found.placed_among(words)).take(MAX_SLOTS).collect()
}
