//! The paper's own form of transfer, with no network shared. It is too large for a speaker, and
//! exists to measure the vote of heads against.

use anyhow::Result;
use fastrand::Rng;
use tingdong_bundle::Folder;

use super::background;
use super::fit::{BATCH, Fit, Pool};
use super::lexicon::Lexicon;
use super::start::Base;
use crate::course::{Course, Schema};
use crate::dataset::Dataset;
use crate::network::export;
use crate::{Settings, Silent};

const STEPS: f32 = 200.0;

/// A copy of `model` whose whole slot network and embeddings are fine-tuned for one intent, through
/// the head of one of its voters. `model` was trained on `dataset`.
pub fn separate_network(
    model: &Folder,
    dataset: &Dataset,
    intent: usize,
    voter: usize,
    settings: &Settings,
) -> Result<Folder> {
    let rng = &mut Rng::with_seed(settings.seed + voter as u64);
    let course = Course::new(dataset, model.metadata.language, Schema::default(), &Silent)?;
    let base = Base::new(model, "", rng)?;
    let lexicon = Lexicon::new(
        &course,
        &base.network.encoder.pieces,
        base.embeddings(),
        &background::sentences(course.language),
    );
    let mut network = base.network;
    network.ranges = None;
    network.slots.heads[intent] = vec![network.slots.heads[intent][voter].clone()];

    let examples = course
        .sentences
        .iter()
        .filter(|sentence| sentence.slots.as_ref().is_some_and(|slots| slots.intent == intent));
    let steps = (STEPS * settings.method.effort).ceil() as usize;
    let fit = Fit {
        name: "",
        steps,
        rate: 1e-3,
        dropout: 0.15,
        adversarial: 0.0,
        intents: false,
        recurrent: true,
    };
    fit.run(&mut network, &course, &lexicon, vec![Pool::new(examples, BATCH)], rng, &Silent);
    Ok(export(&[network], &course))
}
