//! New columns for a frozen intent network, learnt against what it already answers.

use std::collections::BTreeSet;

use fastrand::Rng;
use tingdong_bundle::host::Host;

use crate::autodiff::ops::{affine, intent_loss, intent_probabilities, join_columns};
use crate::autodiff::{AdamW, Matrix, Parameters, Tape, add_scaled, constant, dot, normalise};
use crate::course::{Class, Course, Sentence};
use crate::method::augment::Augmenter;
use crate::method::fit::schedule;
use crate::method::lexicon::Lexicon;
use crate::method::{background, pseudo, start};
use crate::network::{Network, SHARPNESS};

const STEPS: usize = 400;
/// What a new sentence counts for beside an old one: taking an old intent's sentence is the worse error.
const NEW_WEIGHT: f32 = 0.6;
/// The length of the noise added to a replayed unit vector.
const NOISE: f32 = 0.8;
/// The least number of variants that the new examples are augmented to.
const VARIANTS: usize = 2000;
/// Sentences of each kind in a batch: new, replayed, background, and each kind of negative.
const BATCH: [usize; 4] = [32, 128, 64, 5];
/// A new intent takes over from an old one that answers this share of its examples.
const SUPERSEDING: f32 = 0.25;

/// The network's intents that would answer many examples of one of the new intents.
pub fn superseded(network: &Network, course: &Course) -> BTreeSet<usize> {
    let probabilities = pseudo::probabilities(network, &course.sentences, 1.0);
    let mut found = BTreeSet::new();
    for rows in background::rows_by_intent(&course.sentences) {
        let answers =
            Vec::from_iter(rows.iter().map(|&row| pseudo::likeliest(&probabilities[row])));
        let count = |answer: &usize| answers.iter().filter(|it| *it == answer).count() as f32;
        let usual = BTreeSet::from_iter(answers.iter().copied()).into_iter();
        found.extend(usual.filter(|it| count(it) >= SUPERSEDING * rows.len() as f32));
    }
    found
}

/// Adds a column for each intent of `course` that the classifier lacks.
pub fn learn(
    network: &mut Network,
    course: &Course,
    lexicon: &Lexicon,
    background: &[Sentence],
    negatives: &[Vec<Sentence>],
    host: &Host,
    rng: &mut Rng,
) {
    let (old_intents, intents) =
        (network.intent.intents(&network.parameters), course.schema.intents.len());
    let examples = network.sentence_vectors(&course.sentences);
    let width = examples.width();
    let candidates = network.sentence_vectors(background);
    let foreign = background::is_foreign(&candidates, &examples, &course.sentences, rng);
    let outside = candidates.gather((0..foreign.len()).filter(|&row| foreign[row]));
    let negatives = negatives.iter().filter(|kind| !kind.is_empty());
    let negatives = Vec::from_iter(negatives.map(|kind| network.sentence_vectors(kind)));
    let augmenter = Augmenter::new(course, lexicon);
    let variants = course
        .sentences
        .iter()
        .cycle()
        .take(VARIANTS.max(course.sentences.len()))
        .map(|sentence| augmenter.vary(sentence, rng));
    let variants: Vec<Sentence> =
        variants.filter(|sentence| sentence.class != Class::Unknown).collect();
    let variant_vectors = network.sentence_vectors(&variants);
    let replayed: Vec<&Vec<Vec<i8>>> = host
        .replay
        .values()
        .chain([&host.outside_replay])
        .filter(|vectors| !vectors.is_empty())
        .collect();

    let old = network.parameters[network.intent.classifier].transposed();
    let typical_length =
        old.iter().map(|column| dot(column, column).sqrt()).sum::<f32>() / old.rows() as f32;
    let prototypes = background::rows_by_intent(&course.sentences)
        .into_iter()
        .skip(old_intents)
        .map(|rows| start::prototype(&examples.gather(rows)));
    let mut parameters = Parameters::default();
    let new = parameters
        .add(Matrix::from_rows(width + 1, prototypes).scaled(typical_length).transposed(), 1.0);
    let mut optimizer = AdamW::new(&parameters);

    for step in 0..STEPS {
        let taught: Vec<usize> = (0..BATCH[0]).map(|_| rng.usize(..variants.len())).collect();
        let mut vectors: Vec<Vec<f32>> =
            taught.iter().map(|&row| variant_vectors.row(row).to_vec()).collect();
        vectors.extend(
            (0..BATCH[1]).filter_map(|_| Some(imagine(rng.choice(&replayed)?, width, rng))),
        );
        vectors.extend(
            (0..BATCH[2])
                .filter_map(|_| Some(outside.row(rng.choice(0..outside.rows())?).to_vec())),
        );
        for kind in &negatives {
            vectors.extend((0..BATCH[3]).map(|_| kind.row(rng.usize(..kind.rows())).to_vec()));
        }
        let vectors = Matrix::from_rows(width, vectors);
        let old_logits = network.intent.logits(&network.parameters, &vectors);

        // Every other sentence keeps the probabilities that it had.
        let mut targets = Matrix::zeros(vectors.rows(), intents + 1);
        for (row, (target, logits)) in targets.iter_mut().zip(old_logits.iter()).enumerate() {
            if let Some(Class::Intent(intent)) =
                taught.get(row).map(|&variant| &variants[variant].class)
            {
                target[*intent] = NEW_WEIGHT;
            } else {
                let probabilities = intent_probabilities(logits, old_intents);
                target[..old_intents].copy_from_slice(&probabilities[..old_intents]);
                target[intents] = probabilities[old_intents];
            }
        }
        let mut tape = Tape::learning(&parameters);
        let new_logits = affine(constant(vectors), tape.whole(new)) * SHARPNESS;
        let by_class = old_logits.transposed();
        let part = |classes: std::ops::Range<usize>| {
            (!classes.is_empty()).then(|| constant(by_class.gather(classes).transposed()))
        };
        let parts = [part(0..old_intents), Some(new_logits), part(old_intents..by_class.rows())];
        let logits = parts.into_iter().flatten().reduce(join_columns).expect("the new classes");
        let loss = intent_loss(logits, &targets) / BATCH[0] as f32;
        let (gradients, _) = tape.backward(loss, None);
        optimizer.step(
            &mut parameters,
            &gradients,
            3e-3 * schedule((step as f32 + 0.5) / STEPS as f32),
        );
    }

    let new = parameters[new].transposed();
    let columns =
        old.iter().take(old_intents).chain(new.iter()).chain(old.iter().skip(old_intents));
    network.parameters[network.intent.classifier] =
        Matrix::from_rows(width + 1, columns).transposed();
}

/// A vector that an unseen sentence of an intent might have: a blend of two stored ones, with noise.
fn imagine(stored: &[Vec<i8>], width: usize, rng: &mut Rng) -> Vec<f32> {
    let mut vector = Matrix::random(1, width, NOISE / (width as f32).sqrt(), rng).values().to_vec();
    let share = rng.f32() * 0.5;
    for share in [share, 1.0 - share] {
        let mut part: Vec<f32> =
            stored[rng.usize(..stored.len())].iter().map(|&value| f32::from(value)).collect();
        normalise(&mut part);
        add_scaled(&mut vector, &part, share);
    }
    normalise(&mut vector);
    vector
}
