//! The training loop. The two networks take each batch on two threads and share only the encoder.

use fastrand::Rng;

use super::augment::Augmenter;
use super::lexicon::Lexicon;
use crate::Progress;
use crate::autodiff::{AdamW, Gradients, Matrix, Tape, Var, add_scaled, constant, dot, value};
use crate::course::{Class, Course, Sentence};
use crate::network::{Batch, Network, Noise, Vectors};

/// Labelled sentences in a batch.
pub const BATCH: usize = 32;
/// The length of FGM's nudge, for token vectors of about unit variance.
pub const ADVERSARIAL: f32 = 4.0;
/// The share of the steps over which the learning rate rises.
const WARM_UP: f32 = 0.08;
/// The share of out-of-domain sentences that are gibberish.
const GIBBERISH: f32 = 0.1;
/// A pretrained encoder is slow, so it sees each sentence in this many forms, which it caches.
const CACHED_VARIANTS: u64 = 3;

/// Sentences that fill a fixed part of every batch, each seen once before any is seen again.
pub struct Pool<'a> {
    sentences: Vec<&'a Sentence>,
    per_batch: usize,
    remaining: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn new(sentences: impl IntoIterator<Item = &'a Sentence>, per_batch: usize) -> Self {
        Self { sentences: sentences.into_iter().collect(), per_batch, remaining: Vec::new() }
    }

    /// Class weighting: small intents' sentences come round more often.
    pub fn weighted(sentences: &[&'a Sentence], per_batch: usize) -> Self {
        let intent = |sentence: &Sentence| {
            if let Class::Intent(intent) = sentence.class { intent + 1 } else { 0 }
        };
        let mut counts =
            vec![0usize; sentences.iter().map(|sentence| intent(sentence) + 1).max().unwrap_or(0)];
        sentences.iter().for_each(|sentence| counts[intent(sentence)] += 1);
        let mean =
            sentences.len() as f32 / counts.iter().filter(|&&count| count > 0).count() as f32;
        let repeats = |sentence: &Sentence| {
            (mean / counts[intent(sentence)] as f32).sqrt().round().clamp(1.0, 6.0) as usize
        };
        Self::new(
            sentences.iter().flat_map(|&sentence| std::iter::repeat_n(sentence, repeats(sentence))),
            per_batch,
        )
    }

    fn draw(&mut self, rng: &mut Rng) -> Option<&'a Sentence> {
        if self.remaining.is_empty() {
            self.remaining.extend(0..self.sentences.len());
            rng.shuffle(&mut self.remaining);
        }
        self.remaining.pop().map(|at| self.sentences[at])
    }
}

/// One run of the optimizer.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub name: &'a str,
    pub steps: usize,
    pub rate: f32,
    pub dropout: f32,
    /// The length of FGM's nudge to each sentence's vectors; zero turns it off.
    pub adversarial: f32,
    /// False leaves the intent network out.
    pub intents: bool,
    /// False keeps the slot LSTM from linking tokens.
    pub recurrent: bool,
}

impl Fit<'_> {
    /// `course` gives the schema, and the values that augmentation swaps in.
    pub fn run(
        &self,
        network: &mut Network,
        course: &Course,
        lexicon: &Lexicon,
        mut pools: Vec<Pool>,
        rng: &mut Rng,
        progress: &dyn Progress,
    ) {
        progress.stage(self.name, self.steps);
        let augmenter = Augmenter::new(course, lexicon);
        let cached = matches!(network.encoder.vectors, Vectors::Pretrained(_));
        let mut optimizer = AdamW::new(&network.parameters);
        for step in 0..self.steps {
            let mut sentences = Vec::new();
            for pool in &mut pools {
                for _ in 0..pool.per_batch {
                    let Some(sentence) = pool.draw(rng) else { break };
                    sentences.push(match (cached, rng.u64(..CACHED_VARIANTS)) {
                        (true, 0) => sentence.clone(),
                        (true, variant) => variant_of(
                            sentence,
                            &augmenter,
                            lexicon,
                            &mut Rng::with_seed(crate::course::key(&sentence.words) ^ variant),
                        ),
                        (false, _) => variant_of(sentence, &augmenter, lexicon, rng),
                    });
                }
            }
            let gradients = self.gradients(network, course, &sentences, rng);
            optimizer.step(
                &mut network.parameters,
                &gradients,
                self.rate * schedule((step as f32 + 0.5) / self.steps as f32),
            );
            if !self.recurrent {
                network.slots.trunk.cut_recurrence(&mut network.parameters);
            }
            progress.advance(1);
        }
    }

    fn gradients(
        &self,
        network: &Network,
        course: &Course,
        sentences: &[Sentence],
        rng: &mut Rng,
    ) -> Gradients {
        let batch = network.batch(sentences);
        let mut tape = Tape::learning(&network.parameters);
        let encoded = network.encode(&mut tape, &batch);
        let x = value(&encoded);
        let intents = network.intent.intents(&network.parameters);
        let [for_intents, for_slots] =
            [(); 2].map(|()| Noise { dropout: self.dropout, rng: rng.fork() });
        let (intent, slots) = rayon::join(
            || {
                self.attack(network, &x, &batch, for_intents, |tape, x, noise| {
                    let vectors = self
                        .intents
                        .then(|| network.intent.trunk.read(tape, x, &batch.sentences, noise))?;
                    Some(network.intent.loss(tape, intents, vectors, sentences))
                })
            },
            || {
                self.attack(network, &x, &batch, for_slots, |tape, x, noise| {
                    network.slots.loss(tape, x, &batch, sentences, &course.schema, noise)
                })
            },
        );
        let ((mut gradients, mut dx), (slot_gradients, slot_dx)) = (intent, slots);
        gradients.merge(slot_gradients);
        add_scaled(dx.values_mut(), slot_dx.values(), 1.0);
        gradients.merge(tape.backward(encoded * constant(dx), None).0);
        gradients
    }

    /// The gradients of a loss, for the parameters and for `x`. With FGM, the mean of those at `x`
    /// and at the nearby point where the loss is steepest.
    fn attack(
        &self,
        network: &Network,
        x: &Matrix,
        batch: &Batch,
        mut noise: Noise,
        loss: impl Fn(&mut Tape, Var, &mut Noise) -> Option<Var>,
    ) -> (Gradients, Matrix) {
        let share = if self.adversarial > 0.0 { 0.5 } else { 1.0 } / BATCH as f32;
        let mut derive = |x: Matrix| {
            let (mut tape, none) =
                (Tape::learning(&network.parameters), Matrix::zeros(x.rows(), x.width()));
            let x = constant(x).require_grad();
            let (gradients, dx) = loss(&mut tape, x.clone(), &mut noise)
                .map(|loss| tape.backward(loss * share, Some(&x)))
                .unwrap_or_default();
            (gradients, dx.unwrap_or(none))
        };
        let (mut gradients, mut dx) = derive(x.clone());
        if self.adversarial > 0.0 {
            let mut nudged = x.clone();
            for rows in batch.sentences.iter() {
                let values = rows.start * x.width()..rows.end * x.width();
                let direction = &dx.values()[values.clone()];
                add_scaled(
                    &mut nudged.values_mut()[values],
                    direction,
                    self.adversarial / dot(direction, direction).sqrt().max(1e-12),
                );
            }
            let (more, more_dx) = derive(nudged);
            gradients.merge(more);
            add_scaled(dx.values_mut(), more_dx.values(), 1.0);
        }
        (gradients, dx)
    }
}

fn variant_of(
    sentence: &Sentence,
    augmenter: &Augmenter,
    lexicon: &Lexicon,
    rng: &mut Rng,
) -> Sentence {
    if sentence.class == Class::Outside && rng.f32() < GIBBERISH {
        return Sentence::new(lexicon.gibberish(rng), Class::Outside);
    }
    augmenter.vary(sentence, rng)
}

/// Up quickly, then straight down to nothing.
pub fn schedule(done: f32) -> f32 {
    (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP))
}
