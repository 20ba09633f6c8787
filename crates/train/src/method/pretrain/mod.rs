//! The recipe of the shipped models: distil pretrained encoders while learning labelled skills.

mod principal;
mod teachers;
mod vocabulary;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use tingdong::Language;
use tingdong_bundle::Folder;
use tingdong_bundle::host::Host;

use super::fit::{Fit, Pool};
use super::lexicon::Lexicon;
use super::start::{self, Typical};
use super::transfer::{self, Source};
use super::{background, finish, learner};
use crate::autodiff::{Matrix, Parameters};
use crate::bert::Checkpoint;
use crate::course::{Class, Course, Schema, Sentence, split_words};
use crate::dataset::Dataset;
use crate::network::{Encoder, Network, Vectors};
use crate::{Method, Progress, Silent, knob};

/// The width of a compact model's token vectors.
const WIDTH: usize = 128;

pub struct Recipe {
    pub language: Language,
    pub seed: u64,
    /// The model's skills.
    pub skills: Dataset,
    /// More examples of them, which only calibrate the confidences.
    pub held_out: Dataset,
    /// Other skills, which train the slot network and are then dropped.
    pub practice: Option<Dataset>,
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
        let skills = Course::new(&self.skills, self.language, Schema::default(), progress)?;
        let course = self.with_practice(&skills)?;
        let mut outside = background::sentences(self.language);
        let own_background = outside.len();
        outside.extend(
            self.corpus
                .iter()
                .filter_map(|line| split_words(line))
                .map(|words| Sentence::new(words, Class::Outside)),
        );

        let (word_teacher, sentence_teacher) =
            (Checkpoint::load(&self.word_teacher)?, Checkpoint::load(&self.sentence_teacher)?);
        let text: Vec<Sentence> = course
            .sentences
            .iter()
            .chain(&outside)
            .map(|sentence| Sentence::new(sentence.words.clone(), Class::Unknown))
            .collect();
        let (pieces, embeddings) = vocabulary::choose(&word_teacher, self.language, &text, WIDTH)?;
        let lexicon = Lexicon::new(&course, &pieces, &embeddings, &outside);
        let teachers = teachers::Teachers {
            language: self.language,
            words: &word_teacher,
            layer: self.word_layer,
            sentences: &sentence_teacher,
            lexicon: &lexicon,
        };
        let taught = teachers.teach(text, &self.cache, progress)?;

        let vectors = |sentences: &[Sentence]| {
            Matrix::from_rows(
                crate::network::SENTENCE_WIDTH,
                sentences.iter().filter_map(|sentence| sentence.lesson.sentence.as_ref()),
            )
        };
        let (examples, candidates) = (
            vectors(&taught[..skills.sentences.len()]),
            vectors(&taught[course.sentences.len()..][..outside.len()]),
        );
        let foreign = background::is_foreign(&candidates, &examples, &skills.sentences, rng);
        let keep = |rows: std::ops::Range<usize>| {
            rows.filter(|&row| foreign[row]).map(|row| outside[row].clone()).collect::<Vec<_>>()
        };
        let (requests, everyday) = (keep(0..own_background), keep(own_background..outside.len()));
        progress.note(&format!(
            "{} pieces, {} taught sentences, {} + {} out of domain",
            pieces.len(),
            taught.len(),
            requests.len(),
            everyday.len()
        ));

        let mut parameters = Parameters::default();
        let table = parameters.add(embeddings.clone(), knob("ER", 2.0));
        let mut network = Network::new(
            parameters,
            Encoder::new(word_teacher.name(), &pieces, WIDTH, Vectors::Table(table))?,
            rng,
        );
        let typical = Typical::of(&network);
        let profiles = transfer::profiles(&course, &network.encoder, &embeddings);
        start::enrol(&mut network, &course, &typical, &profiles, &[], rng);
        let intents = background::rows_by_intent(&skills.sentences)
            .into_iter()
            .map(|rows| start::prototype(&examples.gather(rows)));
        let columns =
            intents.chain(start::themes(&candidates, network.intent.outside_classes, rng));
        network.parameters[network.intent.classifier] =
            Matrix::from_rows(examples.width() + 1, columns).transposed();

        let strength = knob("SL", 6.0);
        let taught: Vec<Sentence> = taught
            .into_iter()
            .map(|mut sentence| {
                sentence.lesson.sentence = sentence
                    .lesson
                    .sentence
                    .map(|vector| vector.iter().map(|value| value * strength).collect());
                sentence
            })
            .collect();
        let (labelled, practice) = course.sentences.split_at(skills.sentences.len());
        let labelled: Vec<&Sentence> = labelled.iter().collect();
        let pools = |labelled_share: usize, taught_share: usize| {
            vec![
                Pool::weighted(&labelled, labelled_share),
                Pool::new(practice, labelled_share / 3),
                Pool::new(&requests, labelled_share / 8),
                Pool::new(&everyday, labelled_share / 4),
                Pool::new(&taught, taught_share),
            ]
        };
        let fit = Fit {
            name: "distilling",
            steps: self.steps * 3 / 4,
            rate: 3e-3,
            dropout: 0.03,
            adversarial: 0.0,
            intents: true,
            recurrent: true,
        };
        fit.run(&mut network, &course, &lexicon, pools(12, 64), rng, progress);

        let sources = Source::all(&network, &skills.schema.intents, &profiles, "");
        for (index, intent) in skills.schema.intents.iter().enumerate() {
            transfer::add_voters(
                &mut network,
                index,
                intent,
                &profiles[&intent.name],
                &sources,
                Method::default().sources,
                rng,
            );
        }
        Fit { name: "last fit", steps: self.steps / 4, rate: 1e-3, dropout: 0.08, ..fit }.run(
            &mut network,
            &course,
            &lexicon,
            pools(32, 48),
            rng,
            progress,
        );

        let classifier = network.intent.classifier;
        network.parameters[classifier] = network.parameters[classifier]
            .scaled(learner::calibration(&network, &self.held_out(&skills)));
        let profiles = transfer::profiles(&skills, &network.encoder, &network.parameters[table]);
        Ok(finish::finish(&[network], &skills, Host::default(), profiles, &[], rng))
    }

    /// The skills, then the practice, whose sentences teach no intent.
    fn with_practice(&self, skills: &Course) -> Result<Course> {
        let Some(practice) = &self.practice else { return Ok(skills.clone()) };
        let mut course = Course::new(practice, self.language, skills.schema.clone(), &Silent)?;
        course.sentences.iter_mut().for_each(|sentence| sentence.class = Class::Unknown);
        course.sentences.splice(..0, skills.sentences.iter().cloned());
        Ok(course)
    }

    fn held_out(&self, skills: &Course) -> Vec<Sentence> {
        let trained: HashSet<_> = skills.sentences.iter().map(|sentence| &sentence.words).collect();
        let sentence = |example: &crate::dataset::Example| {
            let intent = skills.schema.intent_index(example.intent.as_ref()?)?;
            Some(Sentence::new(
                split_words(&example.text).filter(|words| !trained.contains(words))?,
                Class::Intent(intent),
            ))
        };
        self.held_out.examples.iter().filter_map(sentence).collect()
    }
}
