//! `add`: changes a compact model without its training data.
//!
//! The intent and slot networks stay frozen, so the old intents' slots are read exactly as before.

mod classes;
mod corrections;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use tingdong_bundle::Folder;

use super::fit::{BATCH, Fit, Pool};
use super::lexicon::Lexicon;
use super::restraint::{Frames, Lessons, Negatives, learn_manners, reworded};
use super::start::{self, Base, Typical};
use super::{background, finish, transfer};
use crate::autodiff::Matrix;
use crate::course::{Course, Schema, Sentence};
use crate::dataset::{Dataset, Example};
use crate::network::Network;
use crate::{Progress, Settings};

/// What happens to a model's intents, besides gaining those that the data names.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Their sentences become out of domain.
    pub remove: Vec<String>,
    /// They are learnt afresh from the data.
    pub replace: Vec<String>,
}

/// Examples of a new or replaced intent teach it. Any other example is a correction: that
/// sentence is answered as told from now on.
pub fn add(
    model: &Folder,
    dataset: &Dataset,
    changes: &Changes,
    settings: &Settings,
    progress: &dyn Progress,
) -> Result<Folder> {
    check(model, dataset, changes)?;
    let rng = &mut Rng::with_seed(settings.seed);
    let old = &model.metadata;
    let mut base = Base::new(model, "", rng)?;
    let dropped = |name: &String| changes.remove.contains(name) || changes.replace.contains(name);
    base.sources.retain(|source| !dropped(&source.name));
    if base.sources.is_empty() {
        base.sources = Base::shipped(old.language, rng)?.sources;
        base.sources.retain(|it| base.network.slots.fits(&base.network.parameters, &it.head));
    }

    let kept: Vec<usize> =
        (0..old.intents.len()).filter(|&intent| !dropped(&old.intents[intent].name)).collect();
    let schema = Schema {
        intents: kept.iter().map(|&intent| old.intents[intent].clone()).collect(),
        slots: old.slots.clone(),
    };
    let teaches = |example: &Example| {
        example.intent.as_ref().is_some_and(|name| schema.intent_index(name).is_none())
    };
    let (lessons, told): (Vec<_>, Vec<_>) = dataset.examples.iter().cloned().partition(teaches);
    let [lessons, told] = [lessons, told].map(|examples| Dataset { examples, ..dataset.clone() });

    let mut course = Course::new(&lessons, old.language, schema, progress)?;
    ensure!(!course.schema.intents.is_empty(), "a model needs at least one intent");
    let corrections = corrections::merge(old, &told, &mut course, progress)?;
    learn_manners(&base.network, &mut course);
    // An intent that a new one takes over from must not live on as a reason to refuse it.
    let superseded = classes::superseded(&base.network, &course);
    let is_removed = |intent: &usize| changes.remove.contains(&old.intents[*intent].name);
    let removed = Vec::from_iter(
        (0..old.intents.len()).filter(|it| is_removed(it) && !superseded.contains(it)),
    );
    let mut host = model.host.clone().unwrap_or_default();
    let is_replayed = |intent: &usize| kept.contains(intent) || removed.contains(intent);
    for intent in (0..old.intents.len()).filter(|it| !is_replayed(it)) {
        host.replay.remove(&old.intents[intent].name);
    }
    let mut network = base.network.clone();
    let typical = Typical::of(&network);
    keep_intents(&mut network, &kept, &removed);
    let profiles = transfer::profiles(&course, &network.encoder, base.embeddings());
    start::enrol(&mut network, &course, &typical, &profiles, &base.sources, rng);

    if !course.sentences.is_empty() {
        let background = background::sentences(old.language);
        let lexicon =
            Lexicon::new(&course, &network.encoder.pieces, base.embeddings(), &background);
        let frames = Frames::new(old.language);
        let negatives =
            Negatives { frames: &frames, course: &course, network: &network }.of_skill(rng);
        let reworded = reworded(&frames, &course, rng);
        classes::learn(&mut network, &course, &lexicon, &background, &negatives, &host, rng);
        let (intents, count) = (&course.schema.intents, settings.method.sources);
        transfer::add_voters(
            &mut network,
            intents,
            kept.len(),
            &profiles,
            &base.sources,
            count,
            rng,
        );
        learn_slots(&mut network, &course, &reworded, &lexicon, settings, rng, progress);
        Lessons::adapt(
            &frames,
            &course,
            &lexicon,
            &mut network,
            settings.method.effort,
            rng,
            progress,
        );
    }
    // A removed intent's sentences must not be taken for a later intent's either.
    host.outside_replay
        .extend(changes.remove.iter().filter_map(|name| host.replay.remove(name)).flatten());

    let mut folder = finish::finish(&[network], &course, host, profiles, &base.sources, rng);
    (folder.metadata.threshold, folder.metadata.doubt) = (old.threshold, old.doubt);
    folder.metadata.corrections = corrections;
    folder.metadata.label.clone_from(if settings.label.is_empty() {
        &old.label
    } else {
        &settings.label
    });
    Ok(folder)
}

fn check(model: &Folder, dataset: &Dataset, changes: &Changes) -> Result<()> {
    let has_examples = |name: &String| {
        dataset.examples.iter().any(|example| example.intent.as_ref() == Some(name))
    };
    for name in changes.remove.iter().chain(&changes.replace) {
        ensure!(
            model.metadata.intents.iter().any(|intent| intent.name == *name),
            "the model has no intent {name}"
        );
    }
    if let Some(name) = changes.remove.iter().find(|name| has_examples(name)) {
        bail!("{name} is to be removed, but the data has examples of it; replace it instead");
    }
    if let Some(name) = changes.replace.iter().find(|name| !has_examples(name)) {
        bail!("{name} is to be replaced, but the data has no examples of it");
    }
    let (ours, theirs) = (model.metadata.language, dataset.language());
    // A short list of corrections may well be all in the other script: brand names, or noise.
    let plain = dataset.language.is_some() || dataset.examples.len() >= 10;
    ensure!(
        ours == theirs || !plain,
        "the model is for {}, but the data is in {}",
        ours.code(),
        theirs.code()
    );
    Ok(())
}

/// A removed intent's class joins the out-of-domain ones, so no other answer changes.
fn keep_intents(network: &mut Network, kept: &[usize], removed: &[usize]) {
    let Network { parameters, intent, slots, .. } = network;
    let outside = intent.intents(parameters)..parameters[intent.classifier].width();
    let classes = kept.iter().copied().chain(outside).chain(removed.iter().copied());
    parameters[intent.classifier] =
        Matrix::transposed(&parameters[intent.classifier].transposed().gather(classes));
    intent.outside_classes += removed.len();
    parameters[slots.intents] = parameters[slots.intents].gather(kept.iter().copied());
    slots.heads = kept.iter().map(|&intent| slots.heads[intent].clone()).collect();
}

/// Trains the new intents' own rows and heads, which are all that their sentences reach.
fn learn_slots(
    network: &mut Network,
    course: &Course,
    reworded: &[Sentence],
    lexicon: &Lexicon,
    settings: &Settings,
    rng: &mut Rng,
    progress: &dyn Progress,
) {
    let slots = &network.slots;
    let rates = [(slots.intents, 2.0), (slots.own_hidden, 1.0), (slots.own_columns, 1.0)];
    network.parameters.freeze();
    rates.into_iter().for_each(|(table, rate)| network.parameters.set_rate(table, rate));
    let steps = (80.0 * (course.sentences.len() as f32).powf(0.45) * settings.method.effort).ceil()
        as usize;
    let fit = Fit {
        name: "learning slots",
        steps,
        rate: 3e-3,
        dropout: 0.1,
        adversarial: 0.0,
        intents: false,
        recurrent: true,
    };
    let pool = Pool::weighted(&course.sentences.iter().collect::<Vec<_>>(), BATCH);
    fit.run(network, course, lexicon, vec![pool, Pool::new(reworded, BATCH / 4)], rng, progress);
}
