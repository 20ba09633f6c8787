//! The recipe of the shipped models: distil pretrained encoders while learning labelled skills.

mod principal;
mod teachers;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use tingdong::Language;
use tingdong_bundle::Folder;
use tingdong_bundle::host::{Host, PracticeHead, SlotProfile};

use super::fit::{ADVERSARIAL, Fit, Pool};
use super::lexicon::Lexicon;
use super::start::{self, Typical};
use super::transfer::{self, Source};
use super::{background, finish, learner};
use crate::autodiff::{Matrix, Parameters};
use crate::bert::Checkpoint;
use crate::course::{Class, Course, Schema, Sentence, key, split_words};
use crate::dataset::Dataset;
use crate::network::{Encoder, Network, Vectors};
use crate::{Method, Progress, Silent};

/// The width of a compact model's token vectors.
const WIDTH: usize = 128;
/// What a sentence's lesson counts for, against its intent.
const LESSON_WEIGHT: f32 = 6.0;

pub struct Recipe {
    pub language: Language,
    pub seed: u64,
    /// The model's skills.
    pub skills: Dataset,
    /// More examples of them, which only calibrate the confidences.
    pub held_out: Dataset,
    /// Other skills, which train the slot network and are then dropped.
    pub practice: Option<Dataset>,
    /// More such skills, from templates. They cover general kinds of value, so their head is kept.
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
        let skills = Course::new(&self.skills, self.language, Schema::default(), progress)?;
        let course = self.practice.iter().try_fold(skills.clone(), with_practice)?;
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

        let (undrilled, first_drill_slot) =
            (course.sentences.len(), course.schema.slots.len() as u16);
        let course = with_practice(course, &self.drills)?;
        let mut parameters = Parameters::default();
        let table = parameters.add(embeddings.clone(), 2.0);
        let mut network = Network::new(
            parameters,
            Encoder::new(word_teacher.name(), &pieces, WIDTH, Vectors::Table(table))?,
            rng,
        );
        let typical = Typical::of(&network);
        let profiles = transfer::profiles(&course, &network.encoder, &embeddings);
        start::enrol(&mut network, &course, &typical, &profiles, &[], rng);
        learner::start_classifier(&mut network, &skills.sentences, &examples, &candidates, rng);

        let taught: Vec<Sentence> = taught
            .into_iter()
            .map(|mut sentence| {
                sentence.lesson.sentence = sentence
                    .lesson
                    .sentence
                    .map(|vector| vector.iter().map(|value| value * LESSON_WEIGHT).collect());
                sentence
            })
            .collect();
        let (labelled, drills) = course.sentences.split_at(undrilled);
        let (labelled, practice) = labelled.split_at(skills.sentences.len());
        let labelled: Vec<&Sentence> = labelled.iter().collect();
        let pools = |labelled_share: usize, taught_share: usize| {
            vec![
                Pool::weighted(&labelled, labelled_share),
                Pool::new(practice, 4),
                Pool::new(drills, 8),
                Pool::new(&requests, labelled_share / 12),
                Pool::new(&everyday, labelled_share / 4),
                Pool::new(&taught, taught_share),
            ]
        };
        let fit = Fit {
            name: "distilling",
            steps: self.steps * 4 / 5,
            rate: 3e-3,
            dropout: 0.03,
            adversarial: 0.0,
            intents: true,
            recurrent: true,
        };
        network.slots.confusion = 0.3;
        fit.run(&mut network, &course, &lexicon, pools(12, 64), rng, progress);
        network.slots.confusion = 0.1;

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
        Fit {
            name: "last fit",
            steps: self.steps / 5,
            rate: 1.2e-3,
            dropout: 0.1,
            adversarial: ADVERSARIAL / 2.0,
            ..fit
        }
        .run(&mut network, &course, &lexicon, pools(32, 40), rng, progress);

        let classifier = network.intent.classifier;
        network.parameters[classifier] = network.parameters[classifier]
            .scaled(learner::calibration(&network, &self.held_out(&skills)));
        let profiles = transfer::profiles(&skills, &network.encoder, &network.parameters[table]);
        let host = Host {
            practice: Some(practice_head(
                &network,
                &course,
                first_drill_slot,
                &network.parameters[table],
            )),
            ..Host::default()
        };
        Ok(finish::finish(&[network], &skills, host, profiles, &[], rng))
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

/// Appends skills that teach slots but no intent. They share no name with those before them.
fn with_practice(before: Course, practice: &Dataset) -> Result<Course> {
    // Punctuation, so that a name's words stay what they were.
    let mark =
        "_".repeat(before.schema.slots.iter().map(|slot| slot.name.len()).max().unwrap_or(0));
    let mut practice = Dataset { slots: Default::default(), ..practice.clone() };
    for example in &mut practice.examples {
        example.intent.iter_mut().for_each(|intent| intent.insert_str(0, &mark));
        example.labels.iter_mut().for_each(|label| label.slot.insert_str(0, &mark));
    }
    let mut course = Course::new(&practice, before.language, before.schema, &Silent)?;
    course.sentences.iter_mut().for_each(|sentence| sentence.class = Class::Unknown);
    course.sentences.splice(..0, before.sentences);
    Ok(course)
}

/// What the heads share of the slots from `first_slot` on.
fn practice_head(
    network: &Network,
    course: &Course,
    first_slot: u16,
    embeddings: &Matrix,
) -> PracticeHead {
    let mut values = BTreeMap::<u16, BTreeSet<u32>>::new();
    for (_, slot, value) in course.values().filter(|&(_, slot, _)| slot >= first_slot) {
        values.entry(slot).or_default().insert(key(value) as u32);
    }
    let head =
        network.slots.shared_head(&network.parameters, &values.keys().copied().collect::<Vec<_>>());
    let profile = |(&slot, values)| {
        let profile = transfer::profile(course, slot, values, &network.encoder, embeddings);
        SlotProfile { name: profile.name.trim_start_matches('_').to_owned(), ..profile }
    };
    PracticeHead {
        slots: values.iter().map(profile).collect(),
        hidden: head.hidden.values().to_vec(),
        columns: head.columns.values().to_vec(),
    }
}
