//! The method, start to finish, for one encoder: a first fit, self-training, transfer, a last fit.

use std::collections::BTreeMap;

use anyhow::Result;
use fastrand::Rng;
use tingdong_bundle::host::SlotProfile;

use super::fit::{ADVERSARIAL, BATCH, Fit, Pool};
use super::lexicon::Lexicon;
use super::pseudo::{self, Unlabelled};
use super::transfer::{self, Source};
use super::{background, calibrate, maturity, start};
use crate::autodiff::Matrix;
use crate::course::{Class, Course, Sentence};
use crate::network::{Network, OUTSIDE_CLASSES, Vectors};
use crate::{Method, Progress};

/// One example in this many is kept out of the first fit, to calibrate on.
const HELD_OUT: usize = 10;
/// The most sentences that calibration holds out.
const MOST_HELD_OUT: usize = 2000;
/// The most negatives of a kind that its themes are found in.
const MOST_THEMED: usize = 400;
/// How many negatives of each kind a batch has at most, and how many classes each kind gets.
const NEGATIVES: [usize; 3] = [4, 6, 2];
const THEMES: usize = 4;

/// What the networks of one model all learn from.
pub struct Learner<'a> {
    pub course: &'a Course,
    pub method: &'a Method,
    pub lexicon: &'a Lexicon,
    pub profiles: &'a BTreeMap<String, Vec<SlotProfile>>,
    /// Out-of-domain sentences that resemble no intent.
    pub background: &'a [Sentence],
    /// Sentences of several kinds that resemble the examples, and are out of domain too.
    pub negatives: &'a [Vec<Sentence>],
    /// The examples in other words.
    pub reworded: &'a [Sentence],
    pub unlabelled: &'a Unlabelled<'a>,
    pub progress: &'a dyn Progress,
}

impl Learner<'_> {
    /// A setting that moves from `few` to `many` as the intents have more examples.
    fn between(&self, few: f32, many: f32) -> f32 {
        few + (many - few) * maturity(self.course.examples_per_intent())
    }

    /// Trains an enrolled network. `taught` are sentences that a teacher labelled, which only the
    /// first fit sees, and `inherited` the slot models that the network came with.
    pub fn learn(
        &self,
        network: &mut Network,
        taught: &[Sentence],
        inherited: &[Source],
        rng: &mut Rng,
    ) -> Result<()> {
        self.prepare(network, rng);
        let examples = self.course.sentences.len() as f32;
        let steps =
            (52.0 * examples.powf(0.48)).max(3.0 * examples / BATCH as f32) * self.method.effort;
        let fit = |name, share: f32, rate| Fit {
            name,
            steps: (steps * share).ceil() as usize,
            rate: rate * self.between(1.0, 1.25),
            dropout: self.between(0.35, 0.2),
            adversarial: 0.0,
            intents: true,
            recurrent: self.method.recurrent,
        };

        let (held_out, kept) = self.hold_out(rng);
        let (outside_held_out, outside) =
            self.background.split_at(held_out.len().min(self.background.len()) / 5);
        self.fit(fit("training", 0.3, 3e-3), network, &kept, outside, taught, rng);
        let held_out: Vec<Sentence> =
            held_out.into_iter().chain(outside_held_out).cloned().collect();
        let calibration = calibration(network, &held_out);

        let all: Vec<&Sentence> = self.course.sentences.iter().collect();
        let mut extra = Vec::new();
        let mut last_choice = Vec::new();
        let rounds = if self.unlabelled.sentences.is_empty() { 0 } else { self.method.rounds };
        for round in 1..=rounds {
            let choice = self.choose(network, calibration);
            if choice == last_choice {
                break;
            }
            extra = self.unlabelled.label(network, self.course, &choice)?;
            self.report(round, &extra);
            last_choice = choice;
            if round < rounds {
                let name = format!("self-training {round}");
                self.fit(
                    Fit { name: &name, ..fit("", 0.1, 1.5e-3) },
                    network,
                    &all,
                    self.background,
                    &extra,
                    rng,
                );
            }
        }

        let intents = &self.course.schema.intents;
        let sources =
            [Source::all(network, intents, self.profiles, ""), inherited.to_vec()].concat();
        transfer::add_voters(
            network,
            intents,
            0,
            self.profiles,
            &sources,
            self.method.sources,
            rng,
        );
        let adversarial =
            if self.method.adversarial { ADVERSARIAL * self.between(1.5, 1.25) } else { 0.0 };
        let last = Fit { adversarial, ..fit("last fit", 0.7, 2e-3) };
        self.fit(last, network, &all, self.background, &extra, rng);

        let classifier = network.intent.classifier;
        network.parameters[classifier] = network.parameters[classifier].scaled(calibration);
        Ok(())
    }

    /// Sets how fast each part learns, and starts each class at the mean of its sentences.
    fn prepare(&self, network: &mut Network, rng: &mut Rng) {
        if let Vectors::Table(table) = network.encoder.vectors {
            let parameters = &mut network.parameters;
            parameters.set_rate(table, 1.5);
            parameters.set_rate(network.gazetteer_hints, 2.0);
            network
                .intent
                .trunk
                .ids()
                .into_iter()
                .for_each(|id| parameters.set_rate(id, self.between(0.1, 0.8)));
            network
                .slots
                .trunk
                .ids()
                .into_iter()
                .for_each(|id| parameters.set_rate(id, self.between(0.2, 1.0)));
        }
        network.slots.crf = self.method.crf;
        if !self.method.serial {
            network.slots.trunk = network.intent.trunk.before_pooling();
            network.parameters[network.slots.intents].values_mut().fill(0.0);
            network.parameters.set_rate(network.slots.intents, 0.0);
        }
        let [vectors, outside] = [&self.course.sentences[..], self.background]
            .map(|sentences| network.sentence_vectors(sentences));
        start_classifier(network, &self.course.sentences, &vectors, &outside, rng);
        // Negatives lie beside the intents, far from every theme of the background.
        let mut columns = network.parameters[network.intent.classifier].transposed();
        for kind in self.negatives.iter().filter(|kind| !kind.is_empty()) {
            let sample =
                Vec::from_iter(kind.iter().step_by(kind.len().div_ceil(MOST_THEMED)).cloned());
            for theme in start::themes(&network.sentence_vectors(&sample), THEMES, rng) {
                columns.push(&theme);
                network.intent.outside_classes += 1;
            }
        }
        network.parameters[network.intent.classifier] = columns.transposed();
    }

    fn hold_out(&self, rng: &mut Rng) -> (Vec<&Sentence>, Vec<&Sentence>) {
        let sentences = &self.course.sentences;
        let mut held = vec![false; sentences.len()];
        for mut rows in background::rows_by_intent(sentences) {
            rng.shuffle(&mut rows);
            rows.iter()
                .take(rows.len() / HELD_OUT.max(sentences.len() / MOST_HELD_OUT))
                .for_each(|&row| held[row] = true);
        }
        let pick = |wanted: bool| {
            sentences
                .iter()
                .zip(&held)
                .filter(|(_, held)| **held == wanted)
                .map(|(sentence, _)| sentence)
                .collect()
        };
        (pick(true), pick(false))
    }

    fn fit(
        &self,
        fit: Fit,
        network: &mut Network,
        labelled: &[&Sentence],
        background: &[Sentence],
        extra: &[Sentence],
        rng: &mut Rng,
    ) {
        let is_outside = |sentence: &&Sentence| sentence.class == Class::Outside;
        let (outside, inside): (Vec<_>, Vec<_>) = extra.iter().partition(is_outside);
        // Pseudo-labels soon outnumber a few-shot intent's own examples, which alone can correct them.
        let intents = &self.course.schema.intents;
        let is_outnumbered = |sentence: &&Sentence| matches!(sentence.class, Class::Intent(intent) if intents[intent].few_shot && !inside.is_empty());
        let mut pools = vec![
            Pool::new(labelled.iter().copied().filter(is_outnumbered), BATCH / 5),
            Pool::weighted(&[labelled, &inside].concat(), BATCH),
            Pool::new(background.iter().chain(outside), BATCH / 3),
        ];
        // These are made from every example, so they would give the held-out ones away.
        if labelled.len() == self.course.sentences.len() {
            // A few negatives must not come round more often than the examples do.
            let share = |kind: &Vec<_>| (BATCH * kind.len()).div_ceil(labelled.len());
            let negatives = self.negatives.iter().zip(NEGATIVES);
            pools.extend(negatives.map(|(kind, most)| Pool::new(kind, share(kind).min(most))));
            pools.push(Pool::new(self.reworded, self.between(12.0, 3.0) as usize));
        }
        let mut course = self.course.clone();
        course.sentences.extend(inside.iter().copied().cloned());
        fit.run(network, &course, self.lexicon, pools, rng, self.progress);
    }

    /// Relabels every sentence afresh, so that earlier rounds' mistakes can fall out.
    fn choose(&self, network: &Network, calibration: f32) -> Vec<(usize, Class, Option<usize>)> {
        let few_shot: Vec<bool> =
            self.course.schema.intents.iter().map(|intent| intent.few_shot).collect();
        let probabilities = pseudo::probabilities(network, &self.unlabelled.sentences, calibration);
        let classes = probabilities
            .iter()
            .map(|probabilities| pseudo::pseudo_class(probabilities, &few_shot, self.method));
        let intent =
            |class: &Class| if let Class::Intent(intent) = class { Some(*intent) } else { None };
        classes
            .enumerate()
            .filter_map(|(row, class)| class.map(|class| (row, class.clone(), intent(&class))))
            .collect()
    }

    fn report(&self, round: usize, labelled: &[Sentence]) {
        let outside = labelled.iter().filter(|sentence| sentence.class == Class::Outside).count();
        let (inside, parsed) = (
            labelled.len() - outside,
            labelled.iter().filter(|sentence| sentence.slots.is_some()).count(),
        );
        self.progress.note(&format!("round {round}: {inside} pseudo-labels for few-shot intents ({parsed} with slots), {outside} out of domain"));
    }
}

/// A column for each intent of `sentences`, and for each theme of the out-of-domain vectors.
pub fn start_classifier(
    network: &mut Network,
    sentences: &[Sentence],
    vectors: &Matrix,
    outside: &Matrix,
    rng: &mut Rng,
) {
    let intents = background::rows_by_intent(sentences)
        .into_iter()
        .map(|rows| start::prototype(&vectors.gather(rows)));
    let columns = intents.chain(start::themes(outside, OUTSIDE_CLASSES, rng));
    // A teacher's vectors may be wider or narrower than the network's.
    let width = network.intent.width(&network.parameters);
    let columns = columns.map(|mut column| {
        column.truncate(width);
        column.resize(width + 1, 0.0);
        column
    });
    network.parameters[network.intent.classifier] =
        Matrix::from_rows(width + 1, columns).transposed();
    network.intent.outside_classes = OUTSIDE_CLASSES;
}

/// The factor on a network's logits that suits sentences it was not trained on.
pub fn calibration(network: &Network, held_out: &[Sentence]) -> f32 {
    let intents = network.intent.intents(&network.parameters);
    let class = |sentence: &Sentence| {
        if let Class::Intent(intent) = sentence.class { intent } else { intents }
    };
    let logits = network.intent.logits(&network.parameters, &network.sentence_vectors(held_out));
    calibrate::factor(&logits, &held_out.iter().map(class).collect::<Vec<_>>(), intents)
}
