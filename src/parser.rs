//! The caller's side of a parse.

use crate::answer::Answer;
use crate::catalog::Catalogs;
use crate::error::ParseError;
use crate::model::Model;
use crate::options::Options;
use crate::pipeline::{Decision, Pipeline};
use crate::slots::Observer;

/// One thread's way to parse with a [`Model`]. On the tuned executor a parse allocates nothing.
pub struct Parser {
    model: Model,
    pipeline: Box<Pipeline>,
}

impl Parser {
    pub(crate) fn new(model: Model) -> Self {
        Self { pipeline: Box::new(Pipeline::new(&model)), model }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Parses a sentence with no [`Options`].
    pub fn parse<'a>(&'a mut self, text: &'a str) -> Result<Answer<'a>, ParseError> {
        self.parse_with(text, &Options::default())
    }

    /// Parses bytes that should be UTF-8.
    pub fn parse_bytes<'a>(
        &'a mut self,
        text: &'a [u8],
        options: &Options,
    ) -> Result<Answer<'a>, ParseError> {
        self.parse_with(std::str::from_utf8(text).map_err(|_| ParseError::InvalidUtf8)?, options)
    }

    /// Parses a sentence.
    pub fn parse_with<'a>(
        &'a mut self,
        text: &'a str,
        options: &Options,
    ) -> Result<Answer<'a>, ParseError> {
        self.parse_observing(text, options, &mut |_, _| {})
    }

    /// Parses a sentence and shows how the slot models voted.
    ///
    /// `observer` gets each voter's index in its intent's `voters`, which restarts at 0 for each
    /// command, and its probabilities: a row of BIO tags for each word of that command.
    pub fn parse_observing<'a>(
        &'a mut self,
        text: &'a str,
        options: &Options,
        observer: Observer,
    ) -> Result<Answer<'a>, ParseError> {
        let Self { model, pipeline } = self;
        for name in options.allow.iter().chain(options.deny) {
            model.intent_index(name)?;
        }
        let words = pipeline.read(text)?;
        let decision = match options.known_intent {
            Some(name) => Decision::certain(Ok(model.intent_index(name)?)),
            None => pipeline.decide(model, words.clone())?,
        };
        let command = pipeline.command(model, text, words, decision, options, observer)?;
        Ok(Answer { text, commands: [command].into_iter().collect() })
    }

    /// The probability of each of the model's intents for the last sentence, in the model's order.
    /// What they lack of one is the probability of being out of domain.
    pub fn intent_probabilities(&self) -> &[f32] {
        &self.pipeline.beliefs.intents
    }

    /// The intents for the last sentence, likeliest first, with their probabilities.
    pub fn top_intents(&self) -> impl Iterator<Item = (&str, f32)> {
        let probabilities = self.intent_probabilities();
        let order = move |a: &usize, b: &usize| {
            probabilities[*b].total_cmp(&probabilities[*a]).then(a.cmp(b))
        };
        let likely =
            move || (0..probabilities.len()).filter(move |&intent| probabilities[intent] > 0.0);
        let after =
            move |last: &usize| likely().filter(|intent| order(last, intent).is_lt()).min_by(order);
        std::iter::successors(likely().min_by(order), after).map(move |intent| {
            (self.model.metadata().intents[intent].name.as_str(), probabilities[intent])
        })
    }

    /// Sets how readily one intent, or every intent, is accepted: from 0 (only when nearly
    /// certain) through the default 0.5 to 1 (whenever it is the likeliest).
    pub fn set_sensitivity(
        &mut self,
        intent: Option<&str>,
        sensitivity: f32,
    ) -> Result<(), ParseError> {
        if !(0.0..=1.0).contains(&sensitivity) {
            return Err(ParseError::BadSensitivity);
        }
        match intent {
            Some(name) => self.pipeline.sensitivities[self.model.intent_index(name)?] = sensitivity,
            None => self.pipeline.sensitivities.fill(sensitivity),
        }
        Ok(())
    }

    /// Parses with these catalogs from now on. Each parse sees them as they are when it starts.
    ///
    /// A catalog for a slot that the model lacks is an error here, and changes nothing. One that
    /// joins the set later is ignored.
    pub fn set_catalogs(&mut self, catalogs: Catalogs) -> Result<(), ParseError> {
        let snapshot = catalogs.snapshot();
        snapshot.iter().try_for_each(|(slot, _)| self.model.slot_index(slot).map(drop))?;
        self.pipeline.catalogs = Some(snapshot);
        Ok(())
    }

    /// The heap that this parser holds. Pages that no sentence has needed are not resident.
    pub fn scratch_bytes(&self) -> usize {
        self.pipeline.bytes()
    }
}
