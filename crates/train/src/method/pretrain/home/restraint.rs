//! A model with a home's skills learns restraint.

use anyhow::Result;
use fastrand::Rng;
use tingdong_bundle::Folder;
use tingdong_bundle::restraint::Form;

use super::Home;
use super::corpus::Corpus;
use crate::course::{Class, Sentence};
use crate::method::calibrate;
use crate::method::restraint::{Forms, Lessons, Target, acting_commands, learn_manners};
use crate::method::start::Base;
use crate::network::RestraintNet;
use crate::{Progress, Silent};

/// The least acceptance score. A speaker hears much that is not meant for it.
const THRESHOLD: f32 = 0.35;

impl Home {
    /// Gives what [`Self::learn_skills`] made its restraint network.
    pub fn learn_restraint(
        &self,
        model: &Folder,
        steps: usize,
        progress: &dyn Progress,
    ) -> Result<Folder> {
        let rng = &mut Rng::with_seed(self.seed);
        let corpus = Corpus::new(self, model, rng, &Silent)?;
        let Corpus { course, frames, talk, .. } = &corpus;
        let base = Base::new(model, "", rng)?;
        let (lexicon, lang) = (corpus.lexicon(&base), frames.lang);
        let mut network = base.network;
        network.restraint =
            Some(RestraintNet::new(&mut network.parameters, &network.slots.trunk, rng));

        let acting = acting_commands(frames, &corpus.skills.sentences);
        let example = |sentence| {
            let &Sentence { class: Class::Intent(intent), ref words, .. } = sentence else {
                return None;
            };
            let forms = match (acting[intent].is_empty(), lang.is_question(words)) {
                (false, _) => Forms::REQUEST,
                (true, true) => Forms::of([Form::Question]),
                (true, false) if lang.is_plain_remark(words) => Forms::default(),
                (true, false) => Forms::of([Form::Request, Form::Question]),
            };
            Some(Lessons::command(sentence, forms))
        };
        // The other skills' sentences say nothing of their roles, so only the plainest serve.
        let other = |sentence| {
            let Sentence { words, .. }: &Sentence = sentence;
            let forms = if lang.is_question(words) {
                Forms::of([Form::Question])
            } else {
                lang.imperative(words).map(|_| Forms::REQUEST)?
            };
            (!lang.may_be_compound(words)).then(|| Lessons::command(sentence, forms))
        };
        let ((spoken, written), (practice, drills)) = (corpus.examples(), corpus.others());
        let [spoken, written] =
            [spoken, written].map(|it| Vec::from_iter(it.into_iter().filter_map(example)));
        let others = Vec::from_iter(practice.iter().chain(drills).filter_map(other));
        // Complaints and other indirect requests are few, and the easiest to take for statements.
        let is_indirect = |(it, target): &(&Sentence, Target)| {
            target.forms == Forms::REQUEST && lang.imperative(&it.words).is_none()
        };
        let indirect = Vec::from_iter(written.iter().chain(&spoken).copied().filter(is_indirect));
        let commands = vec![spoken, written, indirect, others];
        Lessons { frames, course, lexicon: &lexicon, commands, talk }.run(
            &mut network,
            steps,
            2e-3,
            rng,
            progress,
        );

        let mut skills = corpus.skills.clone();
        learn_manners(&network, &mut skills);
        let mut folder = crate::network::export(&[network], &skills);
        folder.metadata.threshold = THRESHOLD;
        folder.host.clone_from(&model.host);
        folder.metadata.doubt = calibrate::doubt(&folder, &self.held_out.examples)?;
        Ok(folder)
    }
}
