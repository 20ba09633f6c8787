//! The caller's side of a parse.

mod model;
mod session;

pub use model::Model;
pub(crate) use session::Session;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::answer::Answer;
use crate::catalog::{Catalogs, Snapshot};
use crate::error::ParseError;
use crate::infer::{DEFAULT_SENSITIVITY, Observer};
use crate::nn::Networks;
use crate::options::Options;
use crate::understand::Scratch;

impl Model {
    /// Makes a parser, which allocates all the memory that its parses will need.
    pub fn parser(&self) -> Parser {
        Parser::new(self.clone(), self.networks())
    }

    /// The networks alone, for tests that compare executors.
    #[doc(hidden)]
    pub fn networks(&self) -> Box<dyn Networks> {
        self.executor.networks(&self.file)
    }
}

/// One thread's way to parse with a [`Model`]. On the tuned executor a parse allocates nothing.
pub struct Parser {
    model: Model,
    catalogs: Option<Snapshot>,
    /// One of each for each intent.
    sensitivities: Vec<f32>,
    probabilities: Vec<f32>,
    trial_probabilities: Vec<f32>,
    scratch: Box<Scratch>,
}

impl Parser {
    /// The trainer passes its own networks, to measure what quantizing them costs.
    #[doc(hidden)]
    pub fn new(model: Model, networks: Box<dyn Networks>) -> Self {
        let intents = model.metadata().intents.len();
        Self {
            catalogs: None,
            sensitivities: vec![DEFAULT_SENSITIVITY; intents],
            probabilities: vec![0.0; intents],
            trial_probabilities: vec![0.0; intents],
            scratch: Box::new(Scratch::new(&model.file, networks)),
            model,
        }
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
        self.parse_with(core::str::from_utf8(text).map_err(|_| ParseError::InvalidUtf8)?, options)
    }

    /// Parses a sentence.
    pub fn parse_with<'a>(
        &'a mut self,
        text: &'a str,
        options: &Options,
    ) -> Result<Answer<'a>, ParseError> {
        self.session().parse(text, options, None)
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
        self.session().parse(text, options, Some(observer))
    }

    /// The probability of each of the model's intents for the last sentence's first command, in the
    /// model's order. What they lack of one is the probability of being out of domain.
    pub fn intent_probabilities(&self) -> &[f32] {
        &self.probabilities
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
        core::iter::successors(likely().min_by(order), after).map(move |intent| {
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
            Some(name) => self.sensitivities[self.model.intent_index(name)?] = sensitivity,
            None => self.sensitivities.fill(sensitivity),
        }
        Ok(())
    }

    /// Parses with these catalogs from now on. Each parse sees them as they are when it starts.
    ///
    /// A catalog that names a slot or an intent which the model lacks is an error here, and changes
    /// nothing. In one that joins the set later, such a name has no effect.
    pub fn set_catalogs(&mut self, catalogs: Catalogs) -> Result<(), ParseError> {
        let snapshot = catalogs.snapshot();
        for (slot, catalog) in snapshot.iter() {
            let mut slots = catalog.named_slots().chain([slot]);
            slots.try_for_each(|slot| self.model.slot_index(slot).map(drop))?;
            catalog.named_intents().try_for_each(|it| self.model.intent_index(it).map(drop))?;
        }
        self.catalogs = Some(snapshot);
        Ok(())
    }

    /// The heap that this parser holds. Pages that no sentence has needed are not resident.
    pub fn scratch_bytes(&self) -> usize {
        self.scratch.bytes() + 4 * (self.sensitivities.len() + 2 * self.probabilities.len())
    }
}
