//! The intent network: a trunk that gives the sentence's unit vector, and a classifier on that.

use anyhow::{Result, ensure};
use fastrand::Rng;
use tingdong_bundle::blocks::Block;

use super::Architecture;
use super::trunk::Trunk;
use crate::autodiff::ops::{affine, cosine_loss, intent_loss, select_rows};
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, constant, value};
use crate::course::{Class, Sentence};

/// Out-of-domain text has many themes, which one direction cannot cover.
pub const OUTSIDE_CLASSES: usize = 16;
/// Turns cosines into logits, so that a class's mean vector is already a usable classifier.
pub const SHARPNESS: f32 = 16.0;

/// What a practice intent counts for, against one of the model's own.
const PRACTICE_WEIGHT: f32 = 0.5;

#[derive(Clone)]
pub struct IntentNet {
    pub trunk: Trunk,
    /// A column for each intent, then for each out-of-domain class.
    pub classifier: Id,
    pub outside_classes: usize,
    /// A second classifier, for [`Class::Practice`]; it is not exported.
    pub practice: Option<Id>,
}

impl IntentNet {
    pub fn new(
        parameters: &mut Parameters,
        architecture: &Architecture,
        rng: &mut Rng,
    ) -> Result<Self> {
        let specs = &architecture.intent;
        ensure!(
            specs.contains(&Block::Pool) && specs.last() == Some(&Block::UnitLength),
            "it must pool, and end at unit length"
        );
        let trunk = Trunk::new(parameters, architecture.width, specs, rng)?;
        let classifier = Matrix::zeros(trunk.width(parameters) + 1, OUTSIDE_CLASSES);
        Ok(Self {
            trunk,
            classifier: parameters.add(classifier, 1.0),
            outside_classes: OUTSIDE_CLASSES,
            practice: None,
        })
    }

    /// The width of a sentence's vector.
    pub fn width(&self, parameters: &Parameters) -> usize {
        parameters[self.classifier].rows() - 1
    }

    pub fn intents(&self, parameters: &Parameters) -> usize {
        parameters[self.classifier].width() - self.outside_classes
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
        let mut lessons = Matrix::zeros(sentences.len(), vectors.dims()[1]);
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
                // The teacher's components come widest first, so a narrower network learns those.
                lesson.iter_mut().zip(vector.iter()).for_each(|(own, taught)| *own = *taught);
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
