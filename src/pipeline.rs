//! The serial pipeline for one command: its intent, then that intent's slots, then their values.

use std::ops::Range;

use tingdong_bundle::metadata::Correction;

use crate::answer::{Command, MAX_SLOTS, Reason, Slot};
use crate::catalog::Snapshot;
use crate::error::ParseError;
use crate::executor::Networks;
use crate::intent::{Beliefs, DEFAULT_SENSITIVITY};
use crate::model::Model;
use crate::options::Options;
use crate::slots::{Found, FoundSlots, Observer, Tagger};
use crate::text::{MAX_TOKENS, Words};
use crate::tokens::Tokens;
use crate::values::{self, TypedSlot};

/// A sentence after the text stage.
pub(crate) struct Sentence {
    pub words: Words,
    /// For each word, one more than the index of the slot whose catalog lists it; else zero.
    pub hints: [u16; MAX_TOKENS],
}

/// What some words were taken to ask for.
#[derive(Clone, Copy)]
pub(crate) struct Decision<'a> {
    /// An index into the model's intents.
    pub intent: Result<usize, Reason>,
    pub confidence: f32,
    correction: Option<&'a Correction>,
}

impl Decision<'_> {
    pub fn certain(intent: Result<usize, Reason>) -> Self {
        Self { intent, confidence: 1.0, correction: None }
    }
}

/// One thread's scratch memory and settings.
pub(crate) struct Pipeline {
    networks: Box<dyn Networks>,
    tokens: Tokens,
    /// The words that the first encoder's vectors are of.
    encoded: Option<Range<usize>>,
    tagger: Tagger,
    pub sentence: Sentence,
    pub beliefs: Beliefs,
    pub catalogs: Option<Snapshot>,
    /// One for each intent.
    pub sensitivities: Vec<f32>,
}

impl Pipeline {
    pub fn new(model: &Model) -> Self {
        let metadata = model.metadata();
        Self {
            networks: model.executor().networks(model),
            tokens: Tokens::new(),
            encoded: None,
            tagger: Tagger::new(&metadata.intents),
            sentence: Sentence { words: Words::default(), hints: [0; MAX_TOKENS] },
            beliefs: Beliefs::new(metadata.intents.len(), usize::from(metadata.outside_classes)),
            catalogs: None,
            sensitivities: vec![DEFAULT_SENSITIVITY; metadata.intents.len()],
        }
    }

    pub fn bytes(&self) -> usize {
        let heap = self.networks.scratch_bytes() + self.tagger.bytes() + self.beliefs.bytes();
        size_of::<Self>() + heap + 4 * self.sensitivities.len()
    }

    /// Starts on a new sentence; gives the range of all its words.
    pub fn read(&mut self, text: &str) -> Result<Range<usize>, ParseError> {
        self.encoded = None;
        self.beliefs.clear();
        self.sentence.words.read(text)?;
        Ok(0..self.sentence.words.len())
    }

    /// The intent of some of the sentence's words.
    pub fn decide<'a>(
        &mut self,
        model: &'a Model,
        words: Range<usize>,
    ) -> Result<Decision<'a>, ParseError> {
        let metadata = model.metadata();
        self.beliefs.clear();
        if words.is_empty() {
            return Ok(Decision::certain(Err(Reason::Empty)));
        }
        if let Some(correction) = self.correction(model, words.clone()) {
            let intent = correction.intent.map(usize::from).ok_or(Reason::OutOfDomain);
            *intent.map_or(&mut self.beliefs.outside, |intent| &mut self.beliefs.intents[intent]) =
                1.0;
            return Ok(Decision { correction: Some(correction), ..Decision::certain(intent) });
        }
        // The first encoder goes last, since the slot network reads its vectors.
        for encoder in (0..metadata.encoders.len()).rev() {
            self.encode(model, encoder, words.clone())?;
            self.beliefs
                .add(self.networks.intent_logits(encoder)?, 1.0 / metadata.encoders.len() as f32);
        }
        let unknown = model.vocabulary(0).unknown();
        if self.tokens.ids().iter().all(|&id| id == unknown) {
            self.beliefs.clear();
            return Ok(Decision::certain(Err(Reason::Empty)));
        }
        let (intent, probability) = self.beliefs.likeliest();
        let intent = self
            .beliefs
            .accept(probability, metadata.threshold, self.sensitivities[intent])
            .map(|()| intent);
        let confidence = if intent.is_ok() { probability } else { 1.0 - probability };
        Ok(Decision { intent, confidence: confidence.clamp(0.0, 1.0), correction: None })
    }

    /// Reads the slots for a decision.
    pub fn command<'a>(
        &mut self,
        model: &'a Model,
        text: &'a str,
        words: Range<usize>,
        decision: Decision<'a>,
        options: &Options,
        observer: Observer,
    ) -> Result<Command<'a>, ParseError> {
        let intents = &model.metadata().intents;
        let allowed = |intent: usize| {
            options.allows(&intents[intent].name).then_some(intent).ok_or(Reason::NotAllowed)
        };
        let intent = decision.intent.and_then(allowed);
        let mut command = Command {
            span: if words.is_empty() { 0..0 } else { self.sentence.words.span(words.clone()) },
            intent: intent.map(|intent| intents[intent].name.as_str()),
            confidence: decision.confidence,
            slots: heapless::Vec::new(),
        };
        let found = match (intent, decision.correction) {
            (Ok(_), Some(correction)) => corrected_slots(correction, words.len()),
            (Ok(intent), None) if !words.is_empty() => {
                self.encode(model, 0, words.clone())?;
                self.tagger.tag(
                    model,
                    &mut *self.networks,
                    intent,
                    &self.tokens.word_starts,
                    observer,
                )?
            }
            _ => return Ok(command),
        };
        self.fill(model, text, words.start, found, options, &mut command);
        Ok(command)
    }

    fn encode(
        &mut self,
        model: &Model,
        encoder: usize,
        words: Range<usize>,
    ) -> Result<(), ParseError> {
        if encoder > 0 || self.encoded.as_ref() != Some(&words) {
            self.encoded = None;
            self.tokens.read(
                model.vocabulary(encoder),
                &self.sentence.words,
                words.clone(),
                &self.sentence.hints,
            )?;
            self.networks.encode(encoder, self.tokens.ids(), &self.tokens.hints)?;
            self.encoded = (encoder == 0).then_some(words);
        }
        Ok(())
    }

    fn correction<'a>(&self, model: &'a Model, words: Range<usize>) -> Option<&'a Correction> {
        let corrections = &model.metadata().corrections;
        let key = (!corrections.is_empty()).then(|| self.sentence.words.key(words))?;
        corrections
            .binary_search_by_key(&key, |correction| correction.key)
            .ok()
            .map(|at| &corrections[at])
    }

    /// Gives what was found its offsets and its canonical and typed values.
    fn fill<'a>(
        &self,
        model: &'a Model,
        text: &'a str,
        first_word: usize,
        found: FoundSlots<'a>,
        options: &Options,
        command: &mut Command<'a>,
    ) {
        let (metadata, sentence) = (model.metadata(), &self.sentence.words);
        let mut typed = heapless::Vec::<TypedSlot, MAX_SLOTS>::new();
        let mut typed_at = heapless::Vec::<usize, MAX_SLOTS>::new();
        for found in found {
            let declared = &metadata.slots[usize::from(found.slot)];
            let words = found.words.map(|words| first_word + words.start..first_word + words.end);
            let canonical =
                found.value.or_else(|| declared.canonical(sentence.key(words.clone()?)));
            let span = words.map(|words| sentence.span(words));
            let said = span.clone().filter(|_| !declared.closed).map(|span| &text[span]);
            let Some(value) = canonical.or(said) else { continue };
            if span.is_none()
                && command
                    .slots
                    .iter()
                    .any(|slot| slot.name == declared.name && slot.value == value)
            {
                continue;
            }
            if let Some(kind) = declared.kind {
                typed.extend([TypedSlot { kind, text: value, resolved: None }]);
                typed_at.extend([command.slots.len()]);
            }
            let (name, confidence) = (declared.name.as_str(), found.confidence);
            command.slots.extend([Slot {
                name,
                value,
                span,
                confidence,
                resolved: None,
                listed: None,
            }]);
        }
        if !typed.is_empty() {
            values::resolve_together(
                metadata.language,
                &text[command.span.clone()],
                &mut typed,
                options.now,
            );
            typed_at
                .iter()
                .zip(&typed)
                .for_each(|(&at, slot)| command.slots[at].resolved = slot.resolved);
        }
    }
}

/// Leaves out a value whose words are not there, as when the same letters are spaced differently.
fn corrected_slots(correction: &Correction, words: usize) -> FoundSlots<'_> {
    let slots = correction.slots.iter().map(|slot| Found {
        slot: slot.slot,
        words: slot.words.map(|(start, end)| usize::from(start)..usize::from(end)),
        value: slot.value.as_deref(),
        confidence: 1.0,
    });
    let inside = |found: &Found| {
        found.words.as_ref().is_none_or(|range| !range.is_empty() && range.end <= words)
    };
    slots.filter(inside).take(MAX_SLOTS).collect()
}
