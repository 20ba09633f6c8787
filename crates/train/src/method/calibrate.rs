//! Temperature scaling, so that a confidence of 0.9 is right nine times in ten.

use crate::autodiff::Matrix;
use crate::autodiff::ops::intent_probabilities;

/// How many held-out sentences it takes to outweigh the assumption that no scaling is needed.
const PRIOR_STRENGTH: f32 = 10.0;

/// The factor on the logits that makes the held-out `classes` likeliest. Class `intents` is out of domain.
pub fn factor(logits: &Matrix, classes: &[usize], intents: usize) -> f32 {
    let cost = |factor: f32| {
        let scaled = logits.scaled(factor);
        // The floor keeps a few wrong labels from flattening every confidence.
        let surprise = |(logits, &class): (&[f32], &usize)| {
            -(intent_probabilities(logits, intents)[class] + 1e-3).ln()
        };
        scaled.iter().zip(classes).map(surprise).sum::<f32>() + PRIOR_STRENGTH * factor.ln().powi(2)
    };
    let candidates =
        (-12..=8).map(|step| 2f32.powf(step as f32 / 8.0)).map(|factor| (cost(factor), factor));
    candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, factor)| factor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overconfident_logits_are_scaled_to_the_accuracy() {
        // Right three times in four, so the gap between the logits should be ln 3, not twice that.
        let logits = Matrix::from_rows(2, vec![[2.0 * 3f32.ln(), 0.0]; 4000]);
        let classes: Vec<usize> = (0..4000).map(|row| usize::from(row % 4 == 0)).collect();
        assert_eq!(factor(&logits, &classes, 1), 0.5);
    }
}
