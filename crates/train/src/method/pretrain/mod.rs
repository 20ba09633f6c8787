//! The recipe of the shipped models. Its first half, here, distils pretrained encoders into a base.

mod home;
mod labels;
mod names;
mod practice;
mod principal;
mod teachers;
mod text;
mod vocabulary;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use tingdong::Language;
use tingdong_bundle::Folder;
use tingdong_bundle::host::Host;

pub use self::home::Home;
pub use self::names::Names;
use self::text::Text;
use super::fit::{ADVERSARIAL, Fit, Pool};
use super::lexicon::Lexicon;
use super::start::{self, Typical};
use super::transfer::{self, Source};
use super::{finish, gazetteer, learner};
use crate::Progress;
use crate::autodiff::{Id, Matrix, Parameters};
use crate::bert::Checkpoint;
use crate::course::{Class, Course, Sentence, split_words};
use crate::dataset::Dataset;
use crate::lang;
use crate::network::{Architecture, Encoder, Network, Vectors};

/// What a sentence's lesson counts for, against its intent.
const LESSON_WEIGHT: f32 = 6.0;

pub struct Recipe {
    pub language: Language,
    pub seed: u64,
    pub architecture: Architecture,
    /// The model's skills.
    pub skills: Dataset,
    /// More examples of them, which only calibrate the confidences.
    pub held_out: Dataset,
    /// Other skills, which train the networks and are then dropped.
    pub practice: Option<Dataset>,
    /// More such skills, from templates. Their lists are the general names of the gazetteer.
    pub drills: Dataset,
    /// Everyday sentences.
    pub corpus: Vec<String>,
    /// The checkpoint that gives the vocabulary, the embeddings and each word's vector.
    pub word_teacher: String,
    /// The layer whose states those vectors are.
    pub word_layer: usize,
    /// The checkpoint that gives each sentence's vector.
    pub sentence_teacher: String,
    /// Where the teachers' vectors are kept between runs.
    pub cache: PathBuf,
    pub steps: usize,
}

impl Recipe {
    pub fn run(&self, progress: &dyn Progress) -> Result<Folder> {
        let rng = &mut Rng::with_seed(self.seed);
        let text = Text::new(self, rng, progress)?;
        let Text { skills, course, .. } = &text;
        let (word_teacher, sentence_teacher) =
            (Checkpoint::load(&self.word_teacher)?, Checkpoint::load(&self.sentence_teacher)?);
        let asked = text.for_teachers();
        let width = self.architecture.width;
        let (pieces, embeddings) = vocabulary::choose(&word_teacher, self.language, &asked, width)?;
        let mut lexicon = Lexicon::new(course, &pieces, &embeddings, &text.outside);
        lexicon.misheard_share = lang::of(self.language).misheard().in_distillation;
        let teachers = teachers::Teachers {
            language: self.language,
            words: &word_teacher,
            layer: self.word_layer,
            sentences: &sentence_teacher,
        };
        let mut taught = teachers.teach(asked, &self.cache, progress)?;
        let [examples, candidates] = text.sentence_vectors(&taught);
        let [requests, everyday] = text.foreign(&examples, &candidates, rng);
        for lesson in taught.iter_mut().filter_map(|it| it.lesson.sentence.as_mut()) {
            *lesson = lesson.iter().map(|value| value * LESSON_WEIGHT).collect();
        }
        progress.note(&format!(
            "{} pieces, {} taught sentences, {} + {} out of domain",
            pieces.len(),
            taught.len(),
            requests.len(),
            everyday.len()
        ));

        let mut parameters = Parameters::default();
        let table = parameters.add(embeddings.clone(), 2.0);
        let encoder = Encoder::new(word_teacher.name(), &pieces, width, Vectors::Table(table))?;
        let mut network = Network::new(parameters, encoder, &self.architecture, rng)?;
        network.encoder.share_sounds(&mut network.parameters);
        let compounds = teachers.whole_words().into_iter().filter(|word| word.len() > 1);
        start_gazetteer(
            &mut network,
            practice::gazetteer(&self.drills, &Vec::from_iter(compounds)),
        );
        gazetteer::replace_values(
            &mut network,
            skills.schema.slots.len(),
            gazetteer::values(skills),
        );
        let typical = Typical::of(&network);
        let profiles = transfer::profiles(course, &network.encoder, &embeddings);
        start::enrol(&mut network, course, &typical, &profiles, &[], rng);
        learner::start_classifier(&mut network, &skills.sentences, &examples, &candidates, rng);
        // The last class is that of the remarks.
        let inputs = network.intent.width(&network.parameters);
        let classes = Matrix::random(inputs + 1, course.schema.intents.len() + 1, 0.02, rng);
        network.intent.practice = Some(network.parameters.add(classes, 1.0));

        let labelled: Vec<&Sentence> = skills.sentences.iter().collect();
        let pools = |labelled_share: usize, drilled_share: usize, taught_share: usize| {
            vec![
                Pool::weighted(&labelled, labelled_share),
                Pool::new(text.practice(), 4),
                Pool::new(text.drills(), drilled_share),
                Pool::new(&requests, labelled_share / 12),
                Pool::new(&everyday, labelled_share / 4),
                Pool::new(&text.remarks, 3),
                Pool::new(&taught, taught_share),
            ]
        };
        let fit = Fit {
            name: "distilling",
            steps: self.steps * 7 / 8,
            rate: 3e-3,
            dropout: 0.05,
            adversarial: 0.0,
            intents: true,
            recurrent: true,
        };
        network.slots.confusion = 0.3;
        fit.run(&mut network, course, &lexicon, pools(12, 26, 52), rng, progress);
        network.slots.confusion = 0.1;

        let sources = Source::all(&network, &skills.schema.intents, &profiles, "");
        transfer::add_voters(
            &mut network,
            &skills.schema.intents,
            0,
            &profiles,
            &sources,
            None,
            rng,
        );
        let last = Fit {
            name: "last fit",
            steps: self.steps / 8,
            rate: 1.2e-3,
            dropout: 0.15,
            adversarial: ADVERSARIAL * 0.75,
            ..fit
        };
        last.run(&mut network, course, &lexicon, pools(32, 16, 32), rng, progress);
        network.encoder.fold_sounds(&mut network.parameters);
        Ok(self.finish(network, table, &text, rng))
    }

    fn finish(&self, mut network: Network, table: Id, text: &Text, rng: &mut Rng) -> Folder {
        let (classifier, embeddings) =
            (network.intent.classifier, network.parameters[table].clone());
        let calibration = learner::calibration(&network, &held_out(&self.held_out, &text.skills));
        network.parameters[classifier] = network.parameters[classifier].scaled(calibration);
        let profiles = transfer::profiles(&text.skills, &network.encoder, &embeddings);
        let practice = Some(practice::head(&network, &text.course, text.drills(), &embeddings));
        let host = Host { practice, ..Host::default() };
        finish::finish(&[network], &text.skills, host, profiles, &[], rng)
    }
}

/// The examples that `skills` was not trained on.
fn held_out(examples: &Dataset, skills: &Course) -> Vec<Sentence> {
    let trained: HashSet<_> = skills.sentences.iter().map(|sentence| &sentence.words).collect();
    let sentence = |example: &crate::dataset::Example| {
        let intent = skills.schema.intent_index(example.intent.as_ref()?)?;
        let words = split_words(&example.text).filter(|words| !trained.contains(words))?;
        Some(Sentence::new(words, Class::Intent(intent)))
    };
    examples.examples.iter().filter_map(sentence).collect()
}

/// Gives a network its first gazetteer, whose hints mean nothing yet.
fn start_gazetteer(network: &mut Network, section: Vec<u8>) {
    network.gazetteer_section = Some(section);
    let hints = Matrix::zeros(network.gazetteer().hint_rows(), network.encoder.width);
    network.parameters[network.gazetteer_hints] = hints;
    network.parameters.set_rate(network.gazetteer_hints, 2.0);
}
