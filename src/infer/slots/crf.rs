//! A linear-chain CRF over BIO tags: each tag's probability, and the best sequence.
//!
//! `O` and the `B` tags, called openers here, may follow any tag, so their share of a step is one
//! small matrix product. An `I` tag may follow only its own `B` or itself.

use alloc::vec;
use alloc::vec::Vec;

use tingdong_bundle::metadata::TRANSITION_UNIT;

use super::matrix::Matrix;
use crate::infer::intent::best;
use crate::nn::Scores;
use crate::nn::kernels::Kernels;
use crate::text::MAX_TOKENS;

/// A share of a word's probability below which a tag is dropped.
const NEGLIGIBLE: f32 = 1e-9;
/// The same, as a distance in log scores.
const BEAM: f32 = 20.0;

/// A row of scores for each previous tag, then one for the start.
#[derive(Clone, Copy)]
pub struct Transitions<'a> {
    pub tags: usize,
    /// In [`TRANSITION_UNIT`]s.
    pub scores: &'a [i8],
}

impl Transitions<'_> {
    fn stored(self, previous: usize, tag: usize) -> i8 {
        self.scores[previous * self.tags + tag]
    }

    fn openers(self) -> usize {
        self.tags.div_ceil(2)
    }
}

/// The tag of the `index`-th opener.
fn opener(index: usize) -> usize {
    (2 * index).saturating_sub(1)
}

fn is_inside(tag: usize) -> bool {
    tag > 0 && tag.is_multiple_of(2)
}

pub struct Crf {
    kernels: Kernels,
    /// `exp` of each stored transition score less the largest, indexed by the score's byte.
    factors: [f32; 256],
    /// The transitions into the openers, in the form that the current pass needs.
    matrix: Matrix,
    /// A row a word: `exp` of the emissions, or in [`Self::best_path`] the totals before that word.
    rows: Vec<f32>,
    /// The forward pass, then the marginals, a row a word.
    forward: Vec<f32>,
    current: Vec<f32>,
    next: Vec<f32>,
}

impl Crf {
    pub fn new(most_tags: usize) -> Self {
        let kernels = Kernels::best();
        let mut factors =
            core::array::from_fn(|byte| (f32::from(byte as i8) - 127.0) * TRANSITION_UNIT);
        kernels.exp(&mut factors);
        Self {
            kernels,
            factors,
            matrix: Matrix::new(most_tags + 1, most_tags.div_ceil(2)),
            rows: vec![0.0; MAX_TOKENS * (most_tags + 1)],
            forward: vec![0.0; MAX_TOKENS * most_tags],
            current: vec![0.0; most_tags + 1],
            next: vec![0.0; most_tags + 1],
        }
    }

    pub fn bytes(&self) -> usize {
        self.matrix.bytes() + 4 * (self.rows.len() + self.forward.len() + 2 * self.current.len())
    }

    /// The probability of each tag at each word.
    pub fn marginals(&mut self, emissions: Scores, transitions: Transitions) -> Scores<'_> {
        let (tags, words) = (transitions.tags, emissions.rows().len());
        let likelihoods = &mut self.rows[..words * tags];
        for (out, row) in likelihoods.chunks_mut(tags).zip(emissions.rows()) {
            let (_, most) = best(row[..tags].iter().copied());
            // The floor keeps some path alive when the likeliest tag is one that cannot follow.
            out.iter_mut().zip(row).for_each(|(out, score)| *out = (score - most).max(-2.0 * BEAM));
        }
        self.kernels.exp(likelihoods);
        let factor = |from, to| self.factors[usize::from(transitions.stored(from, to) as u8)];
        let add = |sum: f32, mass: f32, factor: f32| sum + mass * factor;

        let forward = &mut self.forward[..words * tags];
        let current = &mut self.current[..=tags];
        current.fill(0.0);
        current[tags] = 1.0;
        self.matrix.fill(tags + 1, transitions.openers(), |from, to| factor(from, opener(to)));
        for (row, likelihoods) in forward.chunks_mut(tags).zip(likelihoods.chunks(tags)) {
            for (index, &mass) in self.matrix.fold(current, 0.0, add).iter().enumerate() {
                row[opener(index)] = mass;
            }
            for tag in (2..tags).step_by(2) {
                row[tag] =
                    current[tag - 1] * factor(tag - 1, tag) + current[tag] * factor(tag, tag);
            }
            row.iter_mut().zip(likelihoods).for_each(|(mass, likelihood)| *mass *= likelihood);
            normalise(row);
            current[..tags].copy_from_slice(row);
            current[tags] = 0.0;
        }

        // `ahead` is the backward pass at the next word, times that word's likelihoods.
        let (ahead, behind) = (&mut self.next[..tags], &mut self.current[..tags]);
        self.matrix.fill(transitions.openers(), tags, |to, from| factor(from, opener(to)));
        for (from_end, (row, likelihoods)) in
            forward.chunks_mut(tags).zip(likelihoods.chunks(tags)).rev().enumerate()
        {
            let openers = &mut behind[..transitions.openers()];
            openers.iter_mut().enumerate().for_each(|(index, out)| *out = ahead[opener(index)]);
            let opening = self.matrix.fold(openers, 0.0, add);
            for (tag, (mass, behind)) in row.iter_mut().zip(behind.iter_mut()).enumerate() {
                let onward = match (*mass > 0.0, from_end, tag.next_multiple_of(2)) {
                    (false, ..) => 0.0,
                    (true, 0, _) => 1.0,
                    (true, _, 0) => opening[tag],
                    (true, _, inside) => opening[tag] + factor(tag, inside) * ahead[inside],
                };
                *mass *= onward;
                *behind = onward * likelihoods[tag];
            }
            normalise(row);
            let scale = 1.0 / behind.iter().sum::<f32>();
            ahead.iter_mut().zip(behind.iter()).for_each(|(ahead, behind)| *ahead = behind * scale);
        }
        Scores { values: forward, stride: tags }
    }

    /// Writes the valid tag sequence with the highest score to `path`, one tag a word.
    pub fn best_path(&mut self, emissions: Scores, transitions: Transitions, path: &mut [u8]) {
        const NONE: f32 = f32::NEG_INFINITY;
        let tags = transitions.tags;
        let score = |from, to| f32::from(transitions.stored(from, to)) * TRANSITION_UNIT;
        let better = |most: f32, total: f32, score: f32| {
            if total + score > most { total + score } else { most }
        };
        let current = &mut self.current[..=tags];
        current.fill(NONE);
        current[tags] = 0.0;
        let mut leader = (tags, 0.0);
        self.matrix.fill(tags + 1, transitions.openers(), |from, to| score(from, opener(to)));
        for (row, before) in emissions.rows().zip(self.rows.chunks_mut(tags + 1)) {
            for (kept, &total) in before.iter_mut().zip(current.iter()) {
                *kept = if total > leader.1 - BEAM { total } else { NONE };
            }
            for (index, most) in self.matrix.fold(before, NONE, better).iter().enumerate() {
                current[opener(index)] = most + row[opener(index)];
            }
            for tag in (2..tags).step_by(2) {
                let begun = before[tag - 1] + score(tag - 1, tag);
                current[tag] = better(begun, before[tag], score(tag, tag)) + row[tag];
            }
            current[tags] = NONE;
            leader = best(current.iter().copied());
        }

        // Finding each chosen tag's forerunner again costs less than noting every tag's on the way.
        let mut tag = leader.0;
        let steps = emissions.rows().zip(self.rows.chunks(tags + 1));
        for (out, (row, before)) in path.iter_mut().zip(steps).rev() {
            *out = tag as u8;
            let allowed = if is_inside(tag) { tag - 1..tag + 1 } else { 0..tags };
            let totals = allowed.clone().map(|from| before[from] + score(from, tag) + row[tag]);
            tag = allowed.start + best(totals).0;
        }
    }
}

/// Scales to a sum of one, and drops what is negligible.
fn normalise(masses: &mut [f32]) {
    let scale = 1.0 / masses.iter().sum::<f32>();
    masses
        .iter_mut()
        .for_each(|mass| *mass = if *mass * scale > NEGLIGIBLE { *mass * scale } else { 0.0 });
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const TAGS: usize = 5;

    /// Every valid sequence with its score, by enumeration.
    fn sequences(emissions: &[f32], transitions: &[i8]) -> Vec<(Vec<u8>, f64)> {
        let mut found = vec![(Vec::new(), 0.0)];
        for row in emissions.chunks(TAGS) {
            let extend = |(path, total): &(Vec<u8>, f64), tag: usize| {
                let previous = path.last().map_or(TAGS, |&tag| usize::from(tag));
                let valid = !matches!(tag, 2 | 4) || previous == tag || previous == tag - 1;
                let step =
                    f64::from(row[tag]) + f64::from(transitions[previous * TAGS + tag]) / 16.0;
                valid.then(|| ([&path[..], &[tag as u8]].concat(), total + step))
            };
            found = found
                .iter()
                .flat_map(|prefix| (0..TAGS).filter_map(move |tag| extend(prefix, tag)))
                .collect();
        }
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn both_passes_agree_with_enumeration(
            rows in vec(vec(-4f32..4.0, TAGS), 1..5),
            scores in vec(-40i8..40, TAGS * (TAGS + 1)),
        ) {
            let values = rows.concat();
            let (emissions, transitions) = (Scores { values: &values, stride: TAGS }, Transitions { tags: TAGS, scores: &scores });
            let all = sequences(&values, &scores);
            let mut crf = Crf::new(TAGS + 2);

            let mut path = vec![0; rows.len()];
            crf.best_path(emissions, transitions, &mut path);
            let chosen = all.iter().find(|(found, _)| *found == path).expect("a valid sequence").1;
            prop_assert!(all.iter().all(|(_, total)| *total <= chosen + 1e-4));

            let whole: f64 = all.iter().map(|(_, total)| total.exp()).sum();
            for (at, found) in crf.marginals(emissions, transitions).values.iter().enumerate() {
                let through = all.iter().filter(|(path, _)| usize::from(path[at / TAGS]) == at % TAGS);
                let expected = through.map(|(_, total)| total.exp()).sum::<f64>() / whole;
                prop_assert!((f64::from(*found) - expected).abs() < 1e-4, "{found} is not {expected}");
            }
        }
    }
}
