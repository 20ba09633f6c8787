//! A distilled base learns a home's skills.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use tingdong_bundle::Folder;
use tingdong_bundle::host::Host;

use super::Home;
use super::corpus::Corpus;
use crate::Progress;
use crate::autodiff::{Matrix, Tape, value};
use crate::course::{Class, Sentence};
use crate::method::fit::{ADVERSARIAL, Fit, Pool};
use crate::method::lexicon::Lexicon;
use crate::method::pretrain::{held_out, names, practice};
use crate::method::restraint::acting_commands;
use crate::method::start::{self, Base};
use crate::method::{background, finish, gazetteer, learner, transfer};
use crate::network::{Network, Vectors};
use crate::quantize::to_int8;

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

impl Home {
    /// Trains the intent and slot networks of `base` on the schema.
    pub fn learn_skills(
        &self,
        base: &Folder,
        steps: usize,
        progress: &dyn Progress,
    ) -> Result<Folder> {
        let rng = &mut Rng::with_seed(self.seed);
        let corpus = Corpus::new(self, base, rng, progress)?;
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
        gazetteer::replace_values(
            &mut network,
            skills.schema.slots.len(),
            gazetteer::values(skills),
        );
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
        let calibration = learner::calibration(&network, &held_out(&self.held_out, skills));
        network.parameters[classifier] = network.parameters[classifier].scaled(calibration);
        let profiles = transfer::profiles(skills, &network.encoder, &embeddings);
        let host = Host {
            practice: Some(practice::head(&network, course, drills, &embeddings)),
            ..Host::default()
        };
        Ok(finish::finish(&[network], skills, host, profiles, &[], rng))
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
