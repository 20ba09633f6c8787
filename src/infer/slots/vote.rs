//! The weighted vote of a few-shot intent's slot models.

use tingdong_bundle::similarity::FULL_WEIGHT;

use crate::nn::Scores;

/// Adds one voter's tag probabilities to `sum`, under its weights for `O` and for each slot.
pub fn add(sum: &mut [f32], marginals: Scores, weights: &[u8]) {
    for (sum, row) in sum.chunks_mut(marginals.stride).zip(marginals.rows()) {
        for (tag, (sum, probability)) in sum.iter_mut().zip(row).enumerate() {
            *sum +=
                probability * f32::from(weights[tag.div_ceil(2)]) * (1.0 / f32::from(FULL_WEIGHT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::infer::slots::crf::{Crf, Transitions};

    /// Two voters on two words, with tags O, B-a, I-a, B-b, I-b.
    fn outcome(weights: [[u8; 3]; 2]) -> (Vec<f32>, [u8; 2]) {
        let voters = [
            [0.2, 0.8, 0.0, 0.0, 0.0, 0.2, 0.0, 0.8, 0.0, 0.0],
            [0.4, 0.0, 0.0, 0.6, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0],
        ];
        let mut sum = vec![0.0; 10];
        for (values, weights) in voters.iter().zip(&weights) {
            add(&mut sum, Scores { values, stride: 5 }, weights);
        }
        let mut path = [0; 2];
        Crf::new(5).best_path(
            Scores { values: &sum, stride: 5 },
            Transitions { tags: 5, scores: &[0; 30] },
            &mut path,
        );
        (sum, path)
    }

    #[test]
    fn each_tag_is_summed_under_its_slots_weights() {
        // The first voter has 0.6 of O, 0.8 of a and 0.4 of b.
        let (sum, _) = outcome([[153, 204, 102], [102, 51, 153]]);
        let expected = [0.28, 0.64, 0.0, 0.36, 0.0, 0.12, 0.0, 0.64, 0.0, 0.6];
        assert!(
            sum.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-6),
            "{sum:?}"
        );
    }

    #[test]
    fn other_weights_give_other_answers() {
        assert_eq!(outcome([[204; 3], [51; 3]]).1, [1, 2]);
        assert_eq!(outcome([[51; 3], [204; 3]]).1, [3, 4]);
    }

    #[test]
    fn the_winner_is_a_valid_sequence() {
        // Word by word, B-a (0.48) then I-b (0.5) would win.
        assert_eq!(outcome([[140, 153, 127], [115, 102, 128]]).1, [1, 2]);
    }
}
