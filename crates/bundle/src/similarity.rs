//! How much each slot model counts in a few-shot intent's vote (Algorithm 2 of the paper).

use alloc::vec::Vec;

use crate::host::SlotProfile;

/// The share of the names' cosine in a similarity; the values' overlap has the rest.
const NAME_SHARE: f64 = 0.5;
/// What a weight of one is stored as.
pub const FULL_WEIGHT: u8 = u8::MAX;

/// `α · cosine(names) + β · Jaccard(values)`.
pub fn similarity(a: &SlotProfile, b: &SlotProfile) -> f64 {
    NAME_SHARE * cosine(&a.name_vector, &b.name_vector)
        + (1.0 - NAME_SHARE) * jaccard(&a.values, &b.values)
}

/// A source's claim on a slot: its most similar slot, and never below zero.
pub fn affinity(target: &SlotProfile, source: &[SlotProfile]) -> f64 {
    source.iter().map(|slot| similarity(target, slot)).fold(0.0, f64::max)
}

/// One row for each source: its weight for `O`, then for each target slot. Columns sum to one.
pub fn vote_table(targets: &[SlotProfile], sources: &[&[SlotProfile]]) -> Vec<u8> {
    let columns: Vec<Vec<f64>> = targets
        .iter()
        .map(|target| normalised(sources.iter().map(|source| affinity(target, source)).collect()))
        .collect();
    (0..sources.len())
        .flat_map(|source| {
            let row = columns.iter().map(move |column| column[source]);
            let outside = row.clone().sum::<f64>() / targets.len().max(1) as f64;
            [outside].into_iter().chain(row)
        })
        .map(|weight| libm::round(weight * f64::from(FULL_WEIGHT)) as u8)
        .collect()
}

fn normalised(weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    let equal = 1.0 / weights.len() as f64;
    weights.into_iter().map(|weight| if total > 0.0 { weight / total } else { equal }).collect()
}

fn cosine(a: &[i8], b: &[i8]) -> f64 {
    let dot = |a: &[i8], b: &[i8]| {
        a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum::<f64>()
    };
    let lengths = libm::sqrt(dot(a, a) * dot(b, b));
    if lengths > 0.0 { dot(a, b) / lengths } else { 0.0 }
}

fn jaccard(a: &[u32], b: &[u32]) -> f64 {
    let shared = a.iter().filter(|value| b.binary_search(value).is_ok()).count();
    shared as f64 / (a.len() + b.len()).saturating_sub(shared).max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slot(name_vector: [i8; 2], values: &[u32]) -> SlotProfile {
        SlotProfile {
            name: String::new(),
            name_vector: name_vector.to_vec(),
            values: values.to_vec(),
        }
    }

    #[test]
    fn similarity_is_half_cosine_and_half_jaccard() {
        // cosine = 24/25; Jaccard = 2/5.
        let found = similarity(&slot([3, 4], &[1, 2, 3]), &slot([4, 3], &[2, 3, 4, 5]));
        assert!((found - 0.68).abs() < 1e-12, "{found}");
    }

    #[test]
    fn a_source_counts_by_its_best_slot_and_outside_by_its_mean() {
        let targets = [slot([1, 0], &[1]), slot([0, 1], &[2])];
        // Affinities: the first source has 1 and 0.4, the second 0 (clamped) and 0.5.
        let first = [slot([1, 0], &[1]), slot([3, 4], &[])];
        let second = [slot([-1, 0], &[2])];
        // Shares: 1 and 4/9, 0 and 5/9; their means are 13/18 and 5/18.
        assert_eq!(vote_table(&targets, &[&first, &second]), [184, 255, 113, 71, 0, 142]);
    }

    #[test]
    fn unrelated_sources_count_equally() {
        let source = [slot([-1, 0], &[9])];
        assert_eq!(vote_table(&[slot([1, 0], &[1])], &[&source, &source, &source]), [85; 6]);
    }
}
