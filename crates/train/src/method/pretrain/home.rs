//! The second half of the shipped models' recipe: a distilled base learns a home's skills, and
//! then restraint.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use tingdong_bundle::Folder;
use tingdong_bundle::host::Host;
use tingdong_bundle::restraint::Form;

use super::names::{self, Names};
use super::{labels, practice};
use crate::autodiff::{Matrix, Tape, value};
use crate::course::{Class, Course, Schema, Sentence, key, split_words};
use crate::dataset::Dataset;
use crate::method::fit::{ADVERSARIAL, Fit, Pool};
use crate::method::lexicon::Lexicon;
use crate::method::restraint::{Forms, Frames, Lessons, Target, acting_commands, learn_manners};
use crate::method::start::{self, Base};
use crate::method::{background, calibrate, finish, known, learner, transfer};
use crate::network::{Network, RestraintNet, Vectors};
use crate::quantize::to_int8;
use crate::{Progress, Silent};

/// What the base's own sentence vector counts for, against an intent.
const MEMORY_WEIGHT: f32 = 4.0;
/// How many negatives are made from the commands, in each group of frames.
const FRAMED: [(&str, usize); 5] = [
    ("statement.reported", 30_000),
    ("statement.state", 3_000),
    ("negated.refused", 14_000),
    ("question.about", 14_000),
    ("cut.short", 3_000),
];
/// How many are made from the talk, cut into scraps.
const SCRAPS: usize = 60_000;
/// The least acceptance score. A speaker hears much that is not meant for it.
const THRESHOLD: f32 = 0.3;
/// The share of sentences that are trained with a recogniser's mistake.
const MISHEARD: f32 = 0.5;

pub struct Home {
    pub seed: u64,
    /// The schema, and our own examples of it.
    pub written: Dataset,
    /// People's examples of it.
    pub spoken: Dataset,
    /// More of those, which only calibrate the confidences.
    pub held_out: Dataset,
    /// People's examples of other skills, which train the networks and are then dropped.
    pub practice: Dataset,
    /// More such skills, from templates.
    pub drills: Dataset,
    /// What people said to each other.
    pub talk: Vec<String>,
    /// Real names, by the slot that they fill, if any.
    pub names: Vec<Names>,
}

/// A recipe's sentences, by what each is for.
struct Corpus {
    skills: Course,
    /// The skills, the practice and the drills, in that order.
    course: Course,
    first_drill: usize,
    spoken: HashSet<u64>,
    talk: Vec<Sentence>,
    frames: Frames,
}

impl Corpus {
    /// People's examples of the skills, and our own.
    fn examples(&self) -> (Vec<&Sentence>, Vec<&Sentence>) {
        let skills = &self.course.sentences[..self.skills.sentences.len()];
        skills.iter().partition(|it| self.spoken.contains(&key(&it.words)))
    }

    /// The practice, and the drills.
    fn others(&self) -> (&[Sentence], &[Sentence]) {
        let skills = self.skills.sentences.len();
        self.course.sentences[skills..].split_at(self.first_drill - skills)
    }

    fn lexicon(&self, base: &Base) -> Lexicon {
        let mut lexicon =
            Lexicon::new(&self.course, &base.network.encoder.pieces, base.embeddings(), &self.talk);
        lexicon.misheard_share = MISHEARD;
        lexicon
    }
}

impl Home {
    fn corpus(&self, base: &Folder, rng: &mut Rng, progress: &dyn Progress) -> Result<Corpus> {
        let language = base.metadata.language;
        let mut all = self.written.clone();
        all.examples.extend(self.spoken.examples.iter().cloned());
        let spoken = self.spoken.examples.iter().filter_map(|it| split_words(&it.text));
        let spoken = HashSet::from_iter(spoken.map(|words| key(&words)));
        let mut skills = Course::new(&all, language, Schema::default(), progress)?;
        let is_spoken = |it: &Sentence| spoken.contains(&key(&it.words));
        labels::trim(&mut skills, is_spoken);
        labels::complete(&mut skills, is_spoken);
        let course = practice::append(skills.clone(), &self.practice)?;
        let first_drill = course.sentences.len();
        let mut course = practice::append(course, &self.drills)?;
        practice::invent_names(&mut course, first_drill, rng);
        let talk = background::outside(self.talk.iter().map(String::as_str));
        names::fill(&mut course, &self.names, &talk, |it| !is_spoken(it), rng);
        Ok(Corpus { skills, course, first_drill, spoken, talk, frames: Frames::new(language) })
    }

    /// Trains the intent and slot networks of `base` on the schema.
    pub fn learn_skills(
        &self,
        base: &Folder,
        steps: usize,
        progress: &dyn Progress,
    ) -> Result<Folder> {
        let rng = &mut Rng::with_seed(self.seed);
        let corpus = self.corpus(base, rng, progress)?;
        let Corpus { skills, course, frames, .. } = &corpus;
        let (old, base) = (&base.metadata, Base::new(base, "", rng)?);
        let lexicon = corpus.lexicon(&base);
        let ((spoken, written), (practice, drills)) = (corpus.examples(), corpus.others());

        let mut outside = background::sentences(course.language);
        outside.extend(corpus.talk.iter().cloned());
        let [examples, candidates] =
            [&skills.sentences, &outside].map(|it| base.network.sentence_vectors(it));
        let foreign = background::is_foreign(&candidates, &examples, &skills.sentences, rng);
        let is_outside = |(sentence, foreign): &(&Sentence, bool)| {
            *foreign || frames.lang.is_plain_remark(&sentence.words)
        };
        let talk = Vec::from_iter(outside.iter().zip(foreign).filter(is_outside).map(|(it, _)| it));
        let commands =
            acting_commands(frames, &course.sentences[..skills.sentences.len()]).concat();
        let groups = FRAMED.iter().flat_map(|&(group, count)| std::iter::repeat_n(group, count));
        let commands = Vec::from_iter(commands.iter().map(|it| &it.words[..]));
        let framed = groups.filter_map(|group| frames.around(group, &commands, rng));
        let framed = Vec::from_iter(framed.map(|words| Sentence::new(words, Class::Outside)));
        let mut remarks = background::remarks(course.language);
        for group in ["statement", "overheard", "negated", "question", "cut"] {
            remarks.extend(
                frames
                    .group(group)
                    .iter()
                    .map(|it| Sentence::new(it.words.clone(), Class::Outside)),
            );
        }

        let scraps = Vec::from_iter((0..SCRAPS).filter_map(|_| frames.scrap(&corpus.talk, rng)));
        let scraps =
            Vec::from_iter(scraps.into_iter().map(|it| Sentence::new(it.words, Class::Outside)));

        let (mut network, typical) = base.emptied();
        names::list(&mut network, &self.names, skills, &corpus.talk);
        known::replace_values(&mut network, skills.schema.slots.len(), known::values(skills));
        let profiles = transfer::profiles(course, &network.encoder, base.embeddings());
        start::enrol(&mut network, course, &typical, &profiles, &base.sources, rng);
        learner::start_classifier(&mut network, &skills.sentences, &examples, &candidates, rng);
        start::inherit(&mut network, &skills.schema, &base.network, old);
        let classes = Matrix::random(
            network.intent.width(&network.parameters) + 1,
            course.schema.intents.len() + 1,
            0.02,
            rng,
        );
        network.intent.practice = Some(network.parameters.add(classes, 1.0));
        network.encoder.share_sounds(&mut network.parameters);
        let memories = memories(&network, &outside, practice, drills, &lexicon, rng);
        progress.note(&format!(
            "{} spoken and {} written examples; {} + {} + {} out of domain",
            spoken.len(),
            written.len(),
            talk.len(),
            framed.len(),
            remarks.len()
        ));

        let pools = || {
            vec![
                Pool::weighted(&spoken, 26),
                Pool::weighted(&written, 22),
                Pool::new(practice, 6),
                Pool::new(drills, 10),
                Pool::new(talk.iter().copied(), 5),
                Pool::new(&framed, 3),
                Pool::new(&remarks, 4),
                Pool::new(&scraps, 5),
                Pool::new(&memories, 12),
            ]
        };
        let fit = Fit {
            name: "skills",
            steps: steps * 3 / 4,
            rate: 2e-3,
            dropout: 0.12,
            adversarial: 0.0,
            intents: true,
            recurrent: true,
        };
        network.slots.confusion = 0.2;
        fit.run(&mut network, course, &lexicon, pools(), rng, progress);
        network.slots.confusion = 0.1;
        let last = Fit {
            name: "last fit",
            steps: steps / 4,
            rate: 8e-4,
            adversarial: ADVERSARIAL * 0.75,
            ..fit
        };
        last.run(&mut network, course, &lexicon, pools(), rng, progress);
        network.encoder.fold_sounds(&mut network.parameters);

        let Vectors::Table(table) = network.encoder.vectors else {
            unreachable!("a base is compact")
        };
        let (classifier, embeddings) =
            (network.intent.classifier, network.parameters[table].clone());
        let calibration = learner::calibration(&network, &super::held_out(&self.held_out, skills));
        network.parameters[classifier] = network.parameters[classifier].scaled(calibration);
        let profiles = transfer::profiles(skills, &network.encoder, &embeddings);
        let host = Host {
            practice: Some(practice::head(&network, course, drills, &embeddings)),
            ..Host::default()
        };
        Ok(finish::finish(&[network], skills, host, profiles, &[], rng))
    }

    /// Gives what [`Self::learn_skills`] made its restraint network.
    pub fn learn_restraint(
        &self,
        model: &Folder,
        steps: usize,
        progress: &dyn Progress,
    ) -> Result<Folder> {
        let rng = &mut Rng::with_seed(self.seed);
        let corpus = self.corpus(model, rng, &Silent)?;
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

/// General sentences, each with what the networks make of it now, so that they do not forget it.
fn memories(
    network: &Network,
    outside: &[Sentence],
    practice: &[Sentence],
    drills: &[Sentence],
    lexicon: &Lexicon,
    rng: &mut Rng,
) -> Vec<Sentence> {
    let natural = outside.iter().chain(practice).chain(drills.iter().step_by(5));
    let mut sentences =
        Vec::from_iter(natural.map(|it| Sentence::new(it.words.clone(), Class::Unknown)));
    // Most of the vocabulary occurs in no corpus.
    for sentence in sentences.iter_mut().step_by(3) {
        let at = rng.usize(..sentence.words.len());
        sentence.words[at] = lexicon.any_word(rng);
    }
    let vectors = network.sentence_vectors(&sentences).scaled(MEMORY_WEIGHT);
    sentences
        .iter_mut()
        .zip(vectors.iter())
        .for_each(|(it, vector)| it.lesson.sentence = Some(vector.into()));
    sentences.par_chunks_mut(64).for_each(|sentences| {
        let (mut tape, batch) = (Tape::reading(&network.parameters), network.batch(sentences));
        let x = network.encode(&mut tape, &batch);
        let vectors = value(&network.slots.word_vectors(&mut tape, x, &batch, 0));
        let mut rows = vectors.iter();
        for sentence in sentences {
            let words = rows.by_ref().take(sentence.words.len());
            sentence.lesson.words = Some(words.flat_map(|row| to_int8(row, i8::MAX).0).collect());
        }
    });
    sentences
}
