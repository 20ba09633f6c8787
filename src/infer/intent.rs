//! From the intent networks' logits to probabilities, and from those to a decision.

use alloc::vec;
use alloc::vec::Vec;

use crate::answer::Reason;
use crate::nn::kernels::Kernels;

/// The sensitivity at which a model's own threshold applies.
pub const DEFAULT_SENSITIVITY: f32 = 0.5;

/// The mean of the encoders' probabilities for one view.
pub(crate) struct IntentScores {
    kernels: Kernels,
    /// One for each intent.
    pub intents: Vec<f32>,
    /// The probability of being out of domain.
    pub outside: f32,
}

impl IntentScores {
    pub(super) fn new(intents: usize) -> Self {
        Self { kernels: Kernels::best(), intents: vec![0.0; intents], outside: 0.0 }
    }

    pub(super) fn clear(&mut self) {
        self.intents.fill(0.0);
        self.outside = 0.0;
    }

    /// Counts one encoder's logits, with this share of the vote. `softmax` is room for them.
    pub(super) fn add(&mut self, logits: &[f32], share: f32, softmax: &mut [f32]) {
        let (_, most) = best(logits.iter().copied());
        softmax.iter_mut().zip(logits).for_each(|(out, logit)| *out = logit - most);
        self.kernels.exp(softmax);
        let scale = share / softmax.iter().sum::<f32>();
        let (intents, outside) = softmax.split_at(self.intents.len());
        self.intents.iter_mut().zip(intents).for_each(|(sum, value)| *sum += value * scale);
        self.outside += outside.iter().sum::<f32>() * scale;
    }

    /// The likeliest intent and its probability.
    pub fn likeliest(&self) -> (usize, f32) {
        best(self.intents.iter().copied())
    }

    /// Whether an intent with this probability is safe to act on.
    pub fn accept(&self, probability: f32, threshold: f32, sensitivity: f32) -> Result<(), Reason> {
        if acceptance(probability, self.outside) >= moved_threshold(threshold, sensitivity) {
            Ok(())
        } else if self.outside > probability {
            Err(Reason::OutOfDomain)
        } else {
            Err(Reason::Unsure)
        }
    }
}

/// What a model's threshold is compared with. Doubt whether the speaker was addressed at all
/// counts twice: once in the intent's probability and once more here.
fn acceptance(probability: f32, outside: f32) -> f32 {
    probability * (1.0 - outside).max(0.0)
}

/// Sensitivity 0 takes only what is nearly certain, 0.5 uses the model's threshold, 1 takes anything.
fn moved_threshold(threshold: f32, sensitivity: f32) -> f32 {
    const STRICTEST: f32 = 0.99;
    let towards = if sensitivity < DEFAULT_SENSITIVITY { STRICTEST.max(threshold) } else { 0.0 };
    threshold
        + (towards - threshold) * (sensitivity - DEFAULT_SENSITIVITY).abs() / DEFAULT_SENSITIVITY
}

/// The first greatest value, with its index.
pub(super) fn best(values: impl Iterator<Item = f32>) -> (usize, f32) {
    values
        .enumerate()
        .fold((0, f32::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encoders_average_their_probabilities() {
        let mut scores = IntentScores::new(2);
        scores.add(&[0.0, 0.0, 0.0, 0.0], 0.5, &mut [0.0; 4]);
        scores.add(&[-99.0, 3.0, -99.0, -99.0], 0.5, &mut [0.0; 4]);
        assert_eq!((scores.likeliest(), scores.outside), ((1, 0.625), 0.25));
    }

    #[test]
    fn sensitivity_moves_the_threshold_both_ways() {
        let moved = [0.0, 0.5, 0.75, 1.0].map(|sensitivity| moved_threshold(0.25, sensitivity));
        assert_eq!(moved, [0.99, 0.25, 0.125, 0.0]);
    }
}
