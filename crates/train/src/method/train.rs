//! `train`: a compact or a full-size model from a dataset.

use std::sync::Arc;

use anyhow::{Result, ensure};
use fastrand::Rng;
use tingdong::Networks;
use tingdong_bundle::Folder;
use tingdong_bundle::host::Host;

use super::augment::Augmenter;
use super::learner::Learner;
use super::lexicon::Lexicon;
use super::pseudo::{self, Unlabelled};
use super::restraint::{Frames, Lessons, Negatives, learn_manners, reworded};
use super::start::{self, Base, Typical};
use super::{background, finish, gazetteer, transfer};
use crate::autodiff::Parameters;
use crate::bert::{BertEncoder, Checkpoint};
use crate::course::{Class, Course, Schema, Sentence};
use crate::dataset::Dataset;
use crate::network::{Architecture, Encoder, Network, Unquantized, Vectors};
use crate::{Progress, Settings};

/// The width of a full-size model's token vectors.
const FULL_WIDTH: usize = 256;
/// A teacher reads a sentence's slots when it is this sure of the intent.
const SURE_INTENT: f32 = 0.8;

/// Trains a model. The same data and settings give the same bytes on the same kind of CPU.
pub fn train(dataset: &Dataset, settings: &Settings, progress: &dyn Progress) -> Result<Folder> {
    Ok(train_unquantized(dataset, settings, progress)?.0)
}

/// Also gives the networks as they were before quantizing.
pub fn train_unquantized(
    dataset: &Dataset,
    settings: &Settings,
    progress: &dyn Progress,
) -> Result<(Folder, Box<dyn Networks>)> {
    let load = |names: &[String]| {
        names.iter().map(|name| Checkpoint::load(name).map(Arc::new)).collect::<Result<Vec<_>>>()
    };
    let (checkpoints, teacher) =
        (load(&settings.encoders)?, load(settings.teacher.as_slice())?.pop());
    let rng = &mut Rng::with_seed(settings.seed);
    let language = settings.language.unwrap_or_else(|| dataset.language());
    let mut course = Course::new(dataset, language, Schema::default(), progress)?;
    ensure!(!course.schema.intents.is_empty(), "the data has no example with an intent");
    let base = Base::chosen(settings.base.as_ref(), language, rng)?;

    learn_manners(&base.network, &mut course);
    let frames = Frames::new(language);
    let maker = Negatives { frames: &frames, course: &course, network: &base.network };
    let (negatives, reworded) = (maker.of_skill(rng), reworded(&frames, &course, rng));

    let mut background = background::sentences(language);
    background.extend(background::remarks(language));
    let lexicon =
        Lexicon::new(&course, &base.network.encoder.pieces, base.embeddings(), &background);
    let profiles = transfer::profiles(&course, &base.network.encoder, base.embeddings());
    let (examples, candidates) = (
        base.network.sentence_vectors(&course.sentences),
        base.network.sentence_vectors(&background),
    );
    let mut foreign =
        background::is_foreign(&candidates, &examples, &course.sentences, rng).into_iter();
    background.retain(|_| foreign.next() == Some(true));
    rng.shuffle(&mut background);

    let unlabelled = Unlabelled::new(&settings.unlabelled);
    let learner = Learner {
        course: &course,
        method: &settings.method,
        lexicon: &lexicon,
        profiles: &profiles,
        background: &background,
        negatives: &negatives,
        reworded: &reworded,
        unlabelled: &unlabelled,
        progress,
    };
    let taught = match teacher {
        Some(checkpoint) => lessons(
            &learner,
            &full_size(&learner, checkpoint, settings.tuned_layers, &[], rng)?,
            rng,
        )?,
        None => Vec::new(),
    };
    let mut networks = checkpoints
        .into_iter()
        .map(|checkpoint| full_size(&learner, checkpoint, settings.tuned_layers, &taught, rng))
        .collect::<Result<Vec<_>>>()?;
    if networks.is_empty() {
        let (mut network, typical) = base.emptied();
        start::enrol(&mut network, &course, &typical, &profiles, &base.sources, rng);
        let values = if settings.forget_values { Vec::new() } else { gazetteer::values(&course) };
        gazetteer::replace_values(&mut network, course.schema.slots.len(), values);
        learner.learn(&mut network, &taught, &base.sources, rng)?;
        Lessons::adapt(
            &frames,
            &course,
            &lexicon,
            &mut network,
            settings.method.effort,
            rng,
            progress,
        );
        networks.push(network);
    }
    let mut folder =
        finish::finish(&networks, &course, Host::default(), profiles, &base.sources, rng);
    folder.metadata.label.clone_from(&settings.label);
    Ok((folder, Box::new(Unquantized::new(networks))))
}

/// The paper's system: the same networks and method over a pretrained encoder.
fn full_size(
    learner: &Learner,
    checkpoint: Arc<Checkpoint>,
    tuned_layers: usize,
    taught: &[Sentence],
    rng: &mut Rng,
) -> Result<Network> {
    let mut parameters = Parameters::default();
    let bert =
        BertEncoder::new(checkpoint.clone(), tuned_layers, FULL_WIDTH, &mut parameters, rng)?;
    let encoder = Encoder::new(
        checkpoint.name(),
        checkpoint.pieces(),
        FULL_WIDTH,
        Vectors::Pretrained(bert),
    )?;
    let mut network = Network::new(parameters, encoder, &Architecture::standard(FULL_WIDTH), rng)?;
    let typical = Typical::of(&network);
    start::enrol(&mut network, learner.course, &typical, learner.profiles, &[], rng);
    learner.learn(&mut network, taught, &[], rng)?;
    Ok(network)
}

/// What a teacher says of the unlabelled text, and of variants of the labelled sentences.
fn lessons(learner: &Learner, teacher: &Network, rng: &mut Rng) -> Result<Vec<Sentence>> {
    let Learner { course, unlabelled, .. } = learner;
    let probabilities = pseudo::probabilities(teacher, &unlabelled.sentences, 1.0);
    let chosen = probabilities.into_iter().enumerate().map(|(row, probabilities)| {
        let likeliest = pseudo::likeliest(&probabilities);
        let sure =
            likeliest < course.schema.intents.len() && probabilities[likeliest] > SURE_INTENT;
        (row, Class::Spread(probabilities.into()), sure.then_some(likeliest))
    });
    let mut taught = unlabelled.label(teacher, course, &chosen.collect::<Vec<_>>())?;

    let augmenter = Augmenter::new(course, learner.lexicon);
    let variants = course
        .sentences
        .iter()
        .map(|sentence| Sentence::new(augmenter.vary(sentence, rng).words, Class::Unknown));
    let variants: Vec<Sentence> = variants.collect();
    let probabilities = pseudo::probabilities(teacher, &variants, 1.0);
    taught.extend(
        variants
            .into_iter()
            .zip(probabilities)
            .map(|(variant, spread)| Sentence::new(variant.words, Class::Spread(spread.into()))),
    );
    Ok(taught)
}
