//! The intent network: a trunk, pooling, two ReLU layers, and a classifier on the unit vector.

use fastrand::Rng;

use super::random_layer;
use super::trunk::{Noise, STATE, Trunk};
use crate::autodiff::ops::{
    Segments, affine, cosine_loss, intent_loss, pool, relu, select_rows, unit_rows,
};
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, constant, value};
use crate::course::{Class, Sentence};

pub const SENTENCE_WIDTH: usize = 192;
/// Out-of-domain text has many themes, which one direction cannot cover.
pub const OUTSIDE_CLASSES: usize = 16;
/// Turns cosines into logits, so that a class's mean vector is already a usable classifier.
pub const SHARPNESS: f32 = 16.0;

/// What a practice intent counts for, against one of the model's own.
const PRACTICE_WEIGHT: f32 = 0.5;

#[derive(Clone)]
pub struct IntentNet {
    pub trunk: Trunk,
    pub projection: Id,
    pub hidden: [Id; 2],
    /// A column for each intent, then for each out-of-domain class.
    pub classifier: Id,
    pub outside_classes: usize,
    /// A second classifier, for [`Class::Practice`]; it is not exported.
    pub practice: Option<Id>,
}

/// The sentence vectors, and the input of each layer on the way.
pub struct Reading {
    pub mixed: Var,
    pub pooled: Var,
    pub hidden: [Var; 2],
    pub sentence: Var,
}

impl IntentNet {
    pub fn new(parameters: &mut Parameters, width: usize, rng: &mut Rng) -> Self {
        Self {
            trunk: Trunk::new(parameters, width, rng),
            projection: parameters
                .add(random_layer(width + 4 * STATE, SENTENCE_WIDTH, 1.0, rng), 1.0),
            hidden: [(); 2].map(|()| {
                parameters.add(random_layer(SENTENCE_WIDTH, SENTENCE_WIDTH, 0.2, rng), 1.0)
            }),
            classifier: parameters.add(Matrix::zeros(SENTENCE_WIDTH + 1, OUTSIDE_CLASSES), 1.0),
            outside_classes: OUTSIDE_CLASSES,
            practice: None,
        }
    }

    /// Every parameter before the classifier.
    pub fn body(&self) -> impl Iterator<Item = Id> + use<> {
        self.trunk.ids().into_iter().chain([self.projection]).chain(self.hidden)
    }

    pub fn intents(&self, parameters: &Parameters) -> usize {
        parameters[self.classifier].width() - self.outside_classes
    }

    pub fn read(
        &self,
        tape: &mut Tape,
        x: Var,
        sentences: &Segments,
        noise: &mut Noise,
    ) -> Reading {
        let context = self.trunk.read(tape, x, sentences, noise);
        let pooled = pool(context.mixed.clone(), context.states, sentences);
        let mut sentence = affine(noise.apply(pooled.clone()), tape.whole(self.projection));
        let hidden = self.hidden.map(|layer| {
            let input = sentence.clone();
            sentence = input.clone() + relu(affine(input.clone(), tape.whole(layer)));
            input
        });
        Reading { mixed: context.mixed, pooled, hidden, sentence: unit_rows(sentence) }
    }

    pub fn classify(&self, tape: &mut Tape, sentences: Var) -> Var {
        affine(sentences, tape.whole(self.classifier)) * SHARPNESS
    }

    /// The logits of sentence vectors.
    pub fn logits(&self, parameters: &Parameters, sentences: &Matrix) -> Matrix {
        value(&self.classify(&mut Tape::reading(parameters), constant(sentences.clone())))
    }

    /// The summed loss of sentence vectors against their classes and lessons.
    pub fn loss(
        &self,
        tape: &mut Tape,
        intents: usize,
        vectors: Var,
        sentences: &[Sentence],
    ) -> Var {
        let mut classes = Matrix::zeros(sentences.len(), intents + 1);
        let mut lessons = Matrix::zeros(sentences.len(), SENTENCE_WIDTH);
        for ((sentence, class), lesson) in
            sentences.iter().zip(classes.iter_mut()).zip(lessons.iter_mut())
        {
            match &sentence.class {
                Class::Unknown | Class::Practice(_) => {}
                Class::Intent(intent) => class[*intent] = 1.0,
                Class::Outside => class[intents] = 1.0,
                Class::Spread(probabilities) => class.copy_from_slice(probabilities),
            }
            if let Some(vector) = &sentence.lesson.sentence {
                lesson.copy_from_slice(vector);
            }
        }
        let loss = intent_loss(self.classify(tape, vectors.clone()), &classes)
            + cosine_loss(vectors.clone(), &lessons);
        self.practice_loss(tape, vectors, sentences).into_iter().fold(loss, |sum, more| sum + more)
    }

    fn practice_loss(&self, tape: &mut Tape, vectors: Var, sentences: &[Sentence]) -> Option<Var> {
        let classifier = tape.whole(self.practice?);
        let (mut rows, mut classes) = (Vec::new(), Matrix::zeros(0, classifier.dims()[1]));
        for (row, sentence) in sentences.iter().enumerate() {
            if let Class::Practice(intent) = sentence.class {
                let mut class = vec![0.0; classes.width()];
                class[intent] = PRACTICE_WEIGHT;
                classes.push(&class);
                rows.push(row);
            }
        }
        let any = !rows.is_empty();
        any.then(|| {
            intent_loss(affine(select_rows(vectors, rows), classifier) * SHARPNESS, &classes)
        })
    }
}
