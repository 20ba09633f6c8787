//! Scales confidences, so that one of 0.9 is right nine times in ten.

use std::collections::BTreeSet;

use anyhow::Result;
use tingdong::Model;
use tingdong_bundle::{Folder, HostData};

use crate::autodiff::Matrix;
use crate::autodiff::ops::intent_probabilities;
use crate::dataset::{Example, comparable};

/// How many held-out sentences it takes to outweigh the assumption that no scaling is needed.
const PRIOR_STRENGTH: f32 = 10.0;
/// Keeps a few wrong labels from flattening every confidence.
const FLOOR: f32 = 1e-3;

/// The factor on the logits that makes the held-out `classes` likeliest. Class `intents` is out of domain.
pub fn factor(logits: &Matrix, classes: &[usize], intents: usize) -> f32 {
    best_scale(-12..=8, |factor| {
        let scaled = logits.scaled(factor);
        let surprise = |(logits, &class): (&[f32], &usize)| {
            -(intent_probabilities(logits, intents)[class] + FLOOR).ln()
        };
        scaled.iter().zip(classes).map(surprise).sum::<f32>()
    })
}

/// The factor on the odds of a whole command being wrong that best fits the held-out examples.
/// The model has none yet.
pub fn doubt(model: &Folder, held_out: &[Example]) -> Result<f32> {
    let mut parser = Model::from_bytes(&model.pack(HostData::Drop)?)?.parser();
    let mut outcomes = Vec::new();
    for example in held_out {
        let Ok(answer) = parser.parse(&example.text) else { continue };
        let found =
            BTreeSet::from_iter(answer.slots.iter().map(|it| (it.name, comparable(it.value))));
        let wanted = example.labels.iter().map(|it| (it.slot.as_str(), comparable(&it.value)));
        let is_right = answer.intent.ok() == example.intent.as_deref() && found == wanted.collect();
        outcomes.extend(answer.intent.is_ok().then_some((answer.confidence, is_right)));
    }
    Ok(best_scale(-16..=32, |doubt| {
        let surprise = |&(sure, is_right): &(f32, bool)| {
            let right = sure / (sure + doubt * (1.0 - sure));
            -(if is_right { right } else { 1.0 - right } + FLOOR).ln()
        };
        outcomes.iter().map(surprise).sum()
    }))
}

/// The eighth root of two, to whichever of these powers costs least.
fn best_scale(powers: std::ops::RangeInclusive<i8>, cost: impl Fn(f32) -> f32) -> f32 {
    let scales = powers.map(|power| 2f32.powf(f32::from(power) / 8.0));
    let costs = scales.map(|scale| (cost(scale) + PRIOR_STRENGTH * scale.ln().powi(2), scale));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, scale)| scale)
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
