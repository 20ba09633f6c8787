//! A linear-chain CRF over BIO tags: each tag's probability, and the best sequence.
//!
//! Few tags are alive at any word, so both passes skip the ones too unlikely to matter.

use tingdong_bundle::metadata::TRANSITION_UNIT;

use crate::executor::Scores;
use crate::intent::best;
use crate::kernels::Kernels;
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
    /// The tags that may follow `previous` (`tags` for the start), with their stored scores.
    /// An `I` tag may follow only its own `B` or itself.
    fn after(self, previous: usize) -> impl Iterator<Item = (usize, i8)> {
        let inside = (1..self.tags).contains(&previous).then(|| previous.next_multiple_of(2));
        let row = &self.scores[previous * self.tags..][..self.tags];
        [0].into_iter()
            .chain((1..self.tags).step_by(2))
            .chain(inside)
            .map(move |tag| (tag, row[tag]))
    }
}

pub struct Crf {
    kernels: Kernels,
    /// `exp` of each stored transition score less the largest, indexed by the score's byte.
    factors: [f32; 256],
    /// `exp` of the emissions, a row a word.
    likelihoods: Vec<f32>,
    /// The forward pass, then the marginals, a row a word.
    forward: Vec<f32>,
    backpointers: Vec<u8>,
    current: Vec<f32>,
    next: Vec<f32>,
}

impl Crf {
    pub fn new(most_tags: usize) -> Self {
        let kernels = Kernels::best();
        let mut factors =
            std::array::from_fn(|byte| (f32::from(byte as i8) - 127.0) * TRANSITION_UNIT);
        kernels.exp(&mut factors);
        Self {
            kernels,
            factors,
            likelihoods: vec![0.0; MAX_TOKENS * most_tags],
            forward: vec![0.0; MAX_TOKENS * most_tags],
            backpointers: vec![0; MAX_TOKENS * most_tags],
            current: vec![0.0; most_tags + 1],
            next: vec![0.0; most_tags + 1],
        }
    }

    pub fn bytes(&self) -> usize {
        9 * self.backpointers.len() + 8 * self.current.len()
    }

    /// The probability of each tag at each word.
    pub fn marginals(&mut self, emissions: Scores, transitions: Transitions) -> Scores<'_> {
        let (tags, words) = (transitions.tags, emissions.rows().len());
        let likelihoods = &mut self.likelihoods[..words * tags];
        for (out, row) in likelihoods.chunks_mut(tags).zip(emissions.rows()) {
            let (_, most) = best(row[..tags].iter().copied());
            // The floor keeps some path alive when the likeliest tag is one that cannot follow.
            out.iter_mut().zip(row).for_each(|(out, score)| *out = (score - most).max(-2.0 * BEAM));
        }
        self.kernels.exp(likelihoods);
        let factor = |score: i8| self.factors[usize::from(score as u8)];

        let forward = &mut self.forward[..words * tags];
        let current = &mut self.current[..=tags];
        current.fill(0.0);
        current[tags] = 1.0;
        for (row, likelihoods) in forward.chunks_mut(tags).zip(likelihoods.chunks(tags)) {
            row.fill(0.0);
            for (previous, &mass) in current.iter().enumerate().filter(|(_, mass)| **mass > 0.0) {
                transitions
                    .after(previous)
                    .for_each(|(tag, score)| row[tag] += mass * factor(score));
            }
            row.iter_mut().zip(likelihoods).for_each(|(mass, likelihood)| *mass *= likelihood);
            normalise(row);
            current[..tags].copy_from_slice(row);
            current[tags] = 0.0;
        }

        // `ahead` is the backward pass at the next word, times that word's likelihoods.
        let (ahead, behind) = (&mut self.next[..tags], &mut self.current[..tags]);
        for (from_end, (row, likelihoods)) in
            forward.chunks_mut(tags).zip(likelihoods.chunks(tags)).rev().enumerate()
        {
            for (tag, (mass, behind)) in row.iter_mut().zip(behind.iter_mut()).enumerate() {
                let onward = match (*mass > 0.0, from_end) {
                    (false, _) => 0.0,
                    (true, 0) => 1.0,
                    (true, _) => transitions
                        .after(tag)
                        .map(|(next, score)| factor(score) * ahead[next])
                        .sum(),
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
        let tags = transitions.tags;
        let (mut current, mut next) = (&mut self.current[..=tags], &mut self.next[..=tags]);
        current.fill(f32::NEG_INFINITY);
        current[tags] = 0.0;
        let mut leader = (tags, 0.0);
        for (row, backpointers) in emissions.rows().zip(self.backpointers.chunks_mut(tags)) {
            next.fill(f32::NEG_INFINITY);
            backpointers.fill(0);
            for (previous, &total) in
                current.iter().enumerate().filter(|(_, total)| **total > leader.1 - BEAM)
            {
                for (tag, score) in transitions.after(previous) {
                    let total = total + f32::from(score) * TRANSITION_UNIT + row[tag];
                    if total > next[tag] {
                        (next[tag], backpointers[tag]) = (total, previous as u8);
                    }
                }
            }
            std::mem::swap(&mut current, &mut next);
            leader = best(current.iter().copied());
        }
        let mut tag = leader.0;
        for (word, out) in path.iter_mut().enumerate().rev() {
            *out = tag as u8;
            tag = usize::from(self.backpointers[word * tags + tag]);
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
