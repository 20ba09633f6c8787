//! The caller's side of a parse.

use crate::answer::Answer;
use crate::catalog::{Catalogs, Snapshot};
use crate::command::Sources;
use crate::error::ParseError;
use crate::model::Model;
use crate::nn::Networks;
use crate::options::Options;
use crate::pipeline::{Decision, Pipeline};
use crate::slots::Observer;
use crate::speech::{self, Clauses, Expected};

/// One thread's way to parse with a [`Model`]. On the tuned executor a parse allocates nothing.
pub struct Parser {
    model: Model,
    pipeline: Box<Pipeline>,
    catalogs: Option<Snapshot>,
}

impl Parser {
    /// The trainer passes its own networks, to measure what quantizing them costs.
    #[doc(hidden)]
    pub fn new(model: Model, networks: Box<dyn Networks>) -> Self {
        Self { pipeline: Box::new(Pipeline::new(&model, networks)), model, catalogs: None }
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
        self.answer(text, options, None)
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
        self.answer(text, options, Some(observer))
    }

    fn answer<'a>(
        &'a mut self,
        text: &'a str,
        options: &Options,
        mut observer: Option<Observer>,
    ) -> Result<Answer<'a>, ParseError> {
        self.catalogs.as_mut().map(Snapshot::refresh);
        let (model, pipeline, catalogs) =
            (&self.model, &mut *self.pipeline, self.catalogs.as_ref());
        let sources = Sources { metadata: model.metadata(), catalogs, text };
        for name in options.allow.iter().chain(options.deny) {
            model.intent_index(name)?;
        }
        let known_intent = options.known_intent.map(|name| model.intent_index(name)).transpose()?;
        let expected = options.expect.map(|it| Expected::new(model, sources, it, options.now));
        let expected = expected.transpose()?;

        let all = pipeline.read(model, catalogs, text)?;
        let clauses = match known_intent {
            Some(_) => Clauses::from_array([all]),
            None => speech::split(pipeline, model, expected.as_ref())?,
        };
        let mut answer = Answer { text, commands: heapless::Vec::new() };
        for words in clauses {
            let reading = match (known_intent, &expected) {
                (Some(intent), _) => {
                    speech::tag(pipeline, model, catalogs, words, Decision::certain(Ok(intent)))
                }
                (None, Some(expected)) if words.start == 0 => {
                    expected.understand(pipeline, model, words)
                }
                _ => speech::understand(pipeline, model, catalogs, words),
            }?;
            let command = sources.command(&pipeline.sentence.words, &reading, options);
            // Only now is it settled which of the networks' passes the observer should see.
            if let Some(observer) = observer.as_mut().filter(|_| command.intent.is_ok()) {
                pipeline.tag(model, reading.words, reading.decision, observer)?;
            }
            answer.commands.extend([command]);
        }
        Ok(answer)
    }

    /// The probability of each of the model's intents for the last sentence's first command, in the
    /// model's order. What they lack of one is the probability of being out of domain.
    pub fn intent_probabilities(&self) -> &[f32] {
        &self.pipeline.probabilities
    }

    /// The intents for the last sentence's first command, likeliest first, with their probabilities.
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
        self.catalogs = Some(snapshot);
        Ok(())
    }

    /// The heap that this parser holds. Pages that no sentence has needed are not resident.
    pub fn scratch_bytes(&self) -> usize {
        self.pipeline.bytes()
    }
}
