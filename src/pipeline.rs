//! The serial pipeline for some of a sentence's words: their intent, then that intent's slots.

use std::ops::Range;

use tingdong_bundle::metadata::Correction;

use crate::answer::{MAX_SLOTS, Reason};
use crate::catalog::Snapshot;
use crate::error::ParseError;
use crate::intent::{Beliefs, DEFAULT_SENSITIVITY};
use crate::model::Model;
use crate::nn::Networks;
use crate::slots::{Found, FoundSlots, Observer, Tagger};
use crate::speech::Names;
use crate::text::{MAX_TOKENS, TextError, Words, mark_known};
use crate::tokens::Tokens;

/// How many tokens a parse may put through a network beyond one reading of the sentence. It bounds
/// the time that any input takes.
const SPARE_TOKENS: usize = 2 * MAX_TOKENS;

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
    pub correction: Option<&'a Correction>,
}

impl Decision<'_> {
    pub fn certain(intent: Result<usize, Reason>) -> Self {
        Self { intent, confidence: 1.0, correction: None }
    }
}

/// A command before its values are looked up. Its slots count words from the sentence's start.
pub(crate) struct Reading<'a> {
    pub words: Range<usize>,
    pub decision: Decision<'a>,
    pub found: FoundSlots<'a>,
}

impl Reading<'_> {
    /// The words of each value that was said.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.found.iter().filter_map(|found| found.words.clone())
    }
}

/// One thread's scratch memory and settings.
pub(crate) struct Pipeline {
    networks: Box<dyn Networks>,
    tokens: Tokens,
    /// The words that the first encoder's vectors are of.
    encoded: Option<Range<usize>>,
    tagger: Tagger,
    spare_tokens: usize,
    /// How many tokens come before each word, and before the end; empty until it is needed.
    tokens_before: heapless::Vec<u16, { MAX_TOKENS + 1 }>,
    /// The words that the networks see as unknown ones.
    hidden: [bool; MAX_TOKENS],
    /// For each word, where it stands in a name that the model knows.
    marks: [u16; MAX_TOKENS],
    pub sentence: Sentence,
    pub names: Names,
    /// About the words that were decided last.
    pub beliefs: Beliefs,
    /// Each intent's probability for the sentence's first command.
    pub probabilities: Vec<f32>,
    /// One for each intent.
    pub sensitivities: Vec<f32>,
}

impl Pipeline {
    pub fn new(model: &Model, networks: Box<dyn Networks>) -> Self {
        let metadata = model.metadata();
        Self {
            networks,
            tokens: Tokens::new(),
            encoded: None,
            tagger: Tagger::new(&metadata.intents),
            spare_tokens: 0,
            tokens_before: heapless::Vec::new(),
            hidden: [false; MAX_TOKENS],
            marks: [0; MAX_TOKENS],
            sentence: Sentence { words: Words::default(), hints: [0; MAX_TOKENS] },
            names: Names::default(),
            beliefs: Beliefs::new(metadata.intents.len(), usize::from(metadata.outside_classes)),
            probabilities: vec![0.0; metadata.intents.len()],
            sensitivities: vec![DEFAULT_SENSITIVITY; metadata.intents.len()],
        }
    }

    pub fn bytes(&self) -> usize {
        let heap = self.networks.scratch_bytes() + self.tagger.bytes() + self.beliefs.bytes();
        size_of::<Self>() + heap + 4 * (self.probabilities.len() + self.sensitivities.len())
    }

    /// Starts on a new sentence; gives the range of all its words.
    pub fn read(
        &mut self,
        model: &Model,
        catalogs: Option<&Snapshot>,
        text: &str,
    ) -> Result<Range<usize>, ParseError> {
        self.reveal();
        self.spare_tokens = SPARE_TOKENS;
        self.tokens_before.clear();
        self.probabilities.fill(0.0);
        self.sentence.words.read(text)?;
        self.names.mark(model, catalogs, &mut self.sentence);
        let (words, gazetteer) = (&self.sentence.words, model.gazetteer());
        let kind_of = |_, key| gazetteer.find(key).next();
        mark_known(|at| words.word(at), kind_of, &mut self.marks[..words.len()]);
        Ok(0..words.len())
    }

    /// Shows the caller the last decision's probabilities, if `words` are the first command.
    pub fn report(&mut self, words: &Range<usize>) {
        if words.start == 0 {
            self.probabilities.copy_from_slice(&self.beliefs.intents);
        }
    }

    /// Makes the networks see these words as unknown ones. Their hints stay.
    pub fn hide(&mut self, is_hidden: impl Fn(&Sentence, usize) -> bool) {
        self.encoded = None;
        self.hidden = std::array::from_fn(|word| is_hidden(&self.sentence, word));
    }

    pub fn reveal(&mut self) {
        self.hide(|_, _| false);
    }

    /// Hides the catalogs' hints on these words from the networks.
    pub fn drop_hints(&mut self, words: Range<usize>) {
        self.encoded = None;
        self.sentence.hints[words].fill(0);
    }

    /// How many tokens these words are.
    pub fn count_tokens(&mut self, model: &Model, words: Range<usize>) -> Result<usize, TextError> {
        if self.tokens_before.is_empty() {
            let (vocabulary, mut ids, mut count) = (model.vocabulary(0), [0; MAX_TOKENS], 0);
            let ends = self.sentence.words.iter().map_while(|word| {
                count += vocabulary.split(word, &mut ids[count..])?;
                Some(count as u16)
            });
            self.tokens_before.extend([0].into_iter().chain(ends));
        }
        let before = |word: usize| self.tokens_before.get(word).ok_or(TextError::TooManyTokens);
        Ok(usize::from(before(words.end)? - before(words.start)?))
    }

    /// Whether the parse can still pay for this many more network passes over these words.
    pub fn afford(&mut self, model: &Model, words: Range<usize>, passes: usize) -> bool {
        // A pass has a cost of its own, however short.
        const LEAST_TOKENS: usize = 8;
        let tokens = self.count_tokens(model, words).ok();
        let cost = tokens.map(|tokens| passes * tokens.max(LEAST_TOKENS));
        let left = cost.and_then(|cost| self.spare_tokens.checked_sub(cost));
        left.map(|left| self.spare_tokens = left).is_some()
    }

    /// The intent of some of the sentence's words.
    pub fn decide<'a>(
        &mut self,
        model: &'a Model,
        words: Range<usize>,
    ) -> Result<Decision<'a>, ParseError> {
        match self.correction(model, words.clone()) {
            Some(correction) => {
                let intent = correction.intent.map(usize::from).ok_or(Reason::OutOfDomain);
                Ok(Decision { correction: Some(correction), ..self.assume(intent) })
            }
            None => self.decide_without(model, words, 0..0),
        }
    }

    /// Decides without asking the networks.
    pub fn assume<'a>(&mut self, intent: Result<usize, Reason>) -> Decision<'a> {
        self.beliefs.clear();
        if let Ok(intent) = intent {
            self.beliefs.intents[intent] = 1.0;
        }
        Decision::certain(intent)
    }

    /// The networks' intent for `words` with those of `gap` left out.
    pub fn decide_without<'a>(
        &mut self,
        model: &Model,
        words: Range<usize>,
        gap: Range<usize>,
    ) -> Result<Decision<'a>, ParseError> {
        let metadata = model.metadata();
        if words.len() <= gap.len() {
            return Ok(self.assume(Err(Reason::Empty)));
        }
        self.beliefs.clear();
        // The first encoder goes last, since the slot network reads its vectors.
        for encoder in (0..metadata.encoders.len()).rev() {
            self.encode(model, encoder, words.clone(), gap.clone())?;
            self.beliefs
                .add(self.networks.intent_logits(encoder)?, 1.0 / metadata.encoders.len() as f32);
        }
        let unknown = model.vocabulary(0).unknown();
        if self.tokens.ids().iter().all(|&id| id == unknown) {
            return Ok(self.assume(Err(Reason::Empty)));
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
    pub fn tag<'a>(
        &mut self,
        model: &'a Model,
        words: Range<usize>,
        decision: Decision<'a>,
        observer: Observer,
    ) -> Result<Reading<'a>, ParseError> {
        let mut found = match (decision.intent, decision.correction) {
            (Ok(_), Some(correction)) => corrected_slots(correction, words.len()),
            (Ok(intent), None) if !words.is_empty() => {
                self.encode(model, 0, words.clone(), 0..0)?;
                let starts = &self.tokens.word_starts;
                self.tagger.tag(model, &mut *self.networks, intent, starts, observer)?
            }
            _ => FoundSlots::new(),
        };
        for said in found.iter_mut().filter_map(|found| found.words.as_mut()) {
            *said = words.start + said.start..words.start + said.end;
        }
        Ok(Reading { words, decision, found })
    }

    fn encode(
        &mut self,
        model: &Model,
        encoder: usize,
        words: Range<usize>,
        gap: Range<usize>,
    ) -> Result<(), ParseError> {
        let reusable = encoder == 0 && gap.is_empty();
        if !reusable || self.encoded.as_ref() != Some(&words) {
            self.encoded = None;
            let vocabulary = model.vocabulary(encoder);
            let kept = words.clone().filter(|word| !gap.contains(word));
            let slots = model.metadata().slots.len() as u16;
            let hint = |word: usize| match (self.sentence.hints[word], self.marks[word]) {
                (0, mark @ 1..) if !self.hidden[word] => slots + mark,
                (listed, _) => listed,
            };
            self.tokens.read(vocabulary, &self.sentence.words, kept.clone(), hint)?;
            for (nth, _) in kept.enumerate().filter(|&(_, word)| self.hidden[word]) {
                self.tokens.mask(nth, vocabulary.unknown());
            }
            self.networks.encode(encoder, self.tokens.ids(), &self.tokens.hints)?;
            self.encoded = reusable.then_some(words);
        }
        Ok(())
    }

    pub fn correction<'a>(&self, model: &'a Model, words: Range<usize>) -> Option<&'a Correction> {
        let corrections = &model.metadata().corrections;
        let may_have_one = !corrections.is_empty() && !words.is_empty();
        let key = may_have_one.then(|| self.sentence.words.key(words))?;
        corrections
            .binary_search_by_key(&key, |correction| correction.key)
            .ok()
            .map(|at| &corrections[at])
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
