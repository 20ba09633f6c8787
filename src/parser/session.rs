//! A parser at work on one turn, which may take several readings.

use tingdong_bundle::metadata::Metadata;

use super::Parser;
use crate::answer::{Answer, Command, Reason};
use crate::catalog::{Catalog, Snapshot};
use crate::error::ParseError;
use crate::infer::Observer;
use crate::model::ModelFile;
use crate::options::Options;
use crate::understand::{Request, Scratch, Settled, settle, understand};

/// Its answers borrow only the model and the catalogs, which stay as they were when it began.
pub(crate) struct Session<'a> {
    pub model: &'a ModelFile,
    catalogs: Option<&'a Snapshot>,
    sensitivities: &'a [f32],
    probabilities: &'a mut [f32],
    trial_probabilities: &'a mut [f32],
    scratch: &'a mut Scratch,
}

impl Parser {
    pub(crate) fn session(&mut self) -> Session<'_> {
        self.catalogs.as_mut().map(Snapshot::refresh);
        Session {
            model: &self.model.file,
            catalogs: self.catalogs.as_ref(),
            sensitivities: &self.sensitivities,
            probabilities: &mut self.probabilities,
            trial_probabilities: &mut self.trial_probabilities,
            scratch: &mut self.scratch,
        }
    }
}

impl<'a> Session<'a> {
    pub fn metadata(&self) -> &'a Metadata {
        self.model.metadata()
    }

    pub fn catalog(&self, slot: &str) -> Option<&'a Catalog> {
        self.catalogs?.get(slot)
    }

    pub fn parse(
        &mut self,
        text: &'a str,
        options: &Options,
        observer: Option<Observer>,
    ) -> Result<Answer<'a>, ParseError> {
        let mut answer = Answer::new(text);
        self.fill(&mut answer, options, observer)?;
        Ok(answer)
    }

    /// Parses the text of an empty answer into it.
    pub fn fill(
        &mut self,
        answer: &mut Answer<'a>,
        options: &Options,
        observer: Option<Observer>,
    ) -> Result<(), ParseError> {
        let request = self.request(answer.text, options);
        understand(request, self.scratch, self.probabilities, observer, answer)
    }

    /// Parses a sentence that the owner did not say, so the parser's probabilities stay.
    pub fn try_out<'t>(
        &mut self,
        text: &'t str,
        options: &Options,
    ) -> Result<Answer<'t>, ParseError>
    where
        'a: 't,
    {
        let (request, mut answer) = (self.request(text, options), Answer::new(text));
        understand(request, self.scratch, self.trial_probabilities, None, &mut answer)?;
        Ok(answer)
    }

    /// The probability of an intent for the sentence that was parsed, and for the last one tried out.
    pub fn probabilities(&self, intent: usize) -> (f32, f32) {
        (self.probabilities[intent], self.trial_probabilities[intent])
    }

    pub fn settle<'t>(
        &mut self,
        text: &'t str,
        options: &Options,
        intent: usize,
        slots: &mut dyn Iterator<Item = &Settled>,
    ) -> Result<(Command<'t>, Option<Reason>), ParseError>
    where
        'a: 't,
    {
        settle(self.request(text, options), self.scratch, intent, slots)
    }

    fn request<'t, 's>(&self, text: &'t str, options: &'s Options) -> Request<'t, 's>
    where
        'a: 't + 's,
    {
        let Self { model, catalogs, sensitivities, .. } = *self;
        Request { text, model, catalogs, options, sensitivities }
    }
}
