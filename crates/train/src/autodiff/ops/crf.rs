//! The loss of a slot head: a CRF over its tags, and a classifier for each inferred slot.
//!
//! A head's output layer has a row for each column of scores: its weights, its bias, and two short
//! vectors. The transition score from one tag to another is the product of the first's "from"
//! vector and the second's "to" vector, so intents that share a slot share what they learn of it.

use std::ops::Range;

use super::losses::{finished, softmax};
use crate::autodiff::{Matrix, Var, add_scaled, dot, fused};

/// The length of a tag's "from" and "to" vectors.
pub const TRANSITION_RANK: usize = 8;

/// What one head should say of one sentence.
#[derive(Clone, Debug)]
pub struct HeadTarget {
    /// The sentence's rows of hidden activations.
    pub words: Range<usize>,
    /// The head's rows of the output layer: its tags, then its inferred values.
    pub columns: Range<usize>,
    pub tags: usize,
    /// The right tag of each word.
    pub path: Vec<u8>,
    /// For each inferred slot, its number of values and the right one, if any.
    pub inferred: Vec<(usize, Option<usize>)>,
    pub weight: f32,
    /// False scores each word alone, as a softmax.
    pub crf: bool,
}

/// The weighted sum of the targets' negative log likelihoods.
pub fn head_loss(hidden: Var, output: Var, targets: &[HeadTarget]) -> Var {
    fused([hidden, output], |[hidden, output]| {
        let width = hidden.width();
        let (mut dhidden, mut doutput) =
            (Matrix::zeros(hidden.rows(), width), Matrix::zeros(output.rows(), output.width()));
        let mut loss = 0.0;
        for target in targets {
            let columns: Vec<&[f32]> = target.columns.clone().map(|row| output.row(row)).collect();
            let words: Vec<&[f32]> = target.words.clone().map(|row| hidden.row(row)).collect();
            let score = |word: &[f32], column: &[f32]| dot(word, &column[..width]) + column[width];
            let scores: Vec<f32> = words
                .iter()
                .flat_map(|word| columns.iter().map(|column| score(word, column)))
                .collect();
            let mut dscores = vec![0.0; scores.len()];

            let transitions = target.crf.then(|| transition_scores(&columns[..target.tags]));
            let (path_loss, dtransitions) =
                crf(&scores, transitions.as_deref(), target, &mut dscores);
            loss += target.weight * (path_loss + classify(&scores, target, &mut dscores));

            let significant = |&(_, gradient): &(usize, &f32)| gradient.abs() > 1e-6;
            for (at, gradient) in dscores.iter().enumerate().filter(significant) {
                let (word, column, gradient) =
                    (at / columns.len(), at % columns.len(), gradient * target.weight);
                add_scaled(dhidden.row_mut(target.words.start + word), columns[column], gradient);
                let dcolumn = doutput.row_mut(target.columns.start + column);
                add_scaled(dcolumn, words[word], gradient);
                dcolumn[width] += gradient;
            }
            let (from, to) = (
                width + 1..width + 1 + TRANSITION_RANK,
                width + 1 + TRANSITION_RANK..output.width(),
            );
            for (at, gradient) in dtransitions.iter().enumerate().filter(significant) {
                let (a, b, gradient) =
                    (at / target.tags, at % target.tags, gradient * target.weight);
                add_scaled(
                    &mut doutput.row_mut(target.columns.start + a)[from.clone()],
                    &columns[b][to.clone()],
                    gradient,
                );
                add_scaled(
                    &mut doutput.row_mut(target.columns.start + b)[to.clone()],
                    &columns[a][from.clone()],
                    gradient,
                );
            }
        }
        finished(loss, [dhidden, doutput])
    })
}

/// A row of scores for each previous tag. The start of a sentence counts as an `O`.
pub fn transition_scores(tags: &[&[f32]]) -> Vec<f32> {
    let first = tags[0].len() - 2 * TRANSITION_RANK;
    let score =
        |a: &[f32], b: &[f32]| dot(&a[first..][..TRANSITION_RANK], &b[first + TRANSITION_RANK..]);
    tags.iter().flat_map(|a| tags.iter().map(|b| score(a, b))).collect()
}

/// Forward-backward in scaled probabilities. Gives the loss and the transitions' gradient.
fn crf(
    scores: &[f32],
    transitions: Option<&[f32]>,
    target: &HeadTarget,
    dscores: &mut [f32],
) -> (f32, Vec<f32>) {
    let (tags, stride, words) = (target.tags, target.columns.len(), target.path.len());
    let allowed = |previous: usize, tag: usize| {
        tag == 0 || tag % 2 == 1 || previous.next_multiple_of(2) == tag
    };
    let factor = |at: usize| match transitions {
        Some(scores) if allowed(at / tags, at % tags) => scores[at].clamp(-15.0, 15.0).exp(),
        Some(_) => 0.0,
        None => 1.0,
    };
    let factors: Vec<f32> = (0..tags * tags).map(factor).collect();

    // `forward` has one more row than there are words: the start.
    let mut forward = vec![0.0; (words + 1) * tags];
    forward[0] = 1.0;
    let mut likelihoods = Vec::with_capacity(words * tags);
    let mut loss = 0.0;
    for (word, row) in scores.chunks(stride).enumerate() {
        likelihoods.extend_from_slice(&row[..tags]);
        let likelihoods = &mut likelihoods[word * tags..];
        loss += softmax(likelihoods);
        let (before, now) = forward[word * tags..][..2 * tags].split_at_mut(tags);
        before
            .iter()
            .zip(factors.chunks(tags))
            .for_each(|(&mass, factors)| add_scaled(now, factors, mass));
        let total = dot(now, likelihoods);
        likelihoods.iter_mut().for_each(|likelihood| *likelihood /= total);
        now.iter_mut()
            .zip(&*likelihoods)
            .for_each(|(mass, likelihood)| *mass = (*mass * likelihood).max(1e-20));
        loss += total.ln();
    }

    let mut dtransitions = vec![0.0; tags * tags];
    let mut behind = vec![1.0; tags];
    for word in (0..words).rev() {
        let (before, now) = forward[word * tags..][..2 * tags].split_at(tags);
        let marginals = now.iter().zip(&behind).map(|(mass, behind)| mass * behind);
        dscores[word * stride..]
            .iter_mut()
            .zip(marginals)
            .for_each(|(out, marginal)| *out = marginal);
        let ahead: Vec<f32> = behind
            .iter()
            .zip(&likelihoods[word * tags..])
            .map(|(a, b)| (a * b).max(1e-15))
            .collect();
        for (previous, (factors, row)) in
            factors.chunks(tags).zip(dtransitions.chunks_mut(tags)).enumerate()
        {
            behind[previous] = dot(factors, &ahead);
            add_scaled(row, &ahead, before[previous]);
        }
    }
    dtransitions.iter_mut().zip(&factors).for_each(|(count, factor)| *count *= factor);

    let mut previous = 0;
    for (word, &tag) in target.path.iter().enumerate() {
        let (emission, transition) =
            (word * stride + usize::from(tag), previous * tags + usize::from(tag));
        loss -= scores[emission] + factors[transition].ln();
        dscores[emission] -= 1.0;
        dtransitions[transition] -= 1.0;
        previous = usize::from(tag);
    }
    (loss, if transitions.is_some() { dtransitions } else { Vec::new() })
}

/// Each value scores its maximum over the words, against zero for no value.
fn classify(scores: &[f32], target: &HeadTarget, dscores: &mut [f32]) -> f32 {
    let mut first = target.tags;
    let mut loss = 0.0;
    for &(values, right) in &target.inferred {
        let peak = |column: usize| {
            scores[column..]
                .iter()
                .step_by(target.columns.len())
                .copied()
                .fold(f32::NEG_INFINITY, f32::max)
        };
        let mut logits: Vec<f32> = (first..first + values).map(peak).chain([0.0]).collect();
        loss -= logits[right.unwrap_or(values)];
        loss += softmax(&mut logits);
        logits[right.unwrap_or(values)] -= 1.0;
        // Shared among the words by their scores, or a value's first peak would be its last.
        for (column, gradient) in (first..first + values).zip(&logits) {
            let places = (column..scores.len()).step_by(target.columns.len());
            let mut shares: Vec<f32> = places.clone().map(|at| scores[at]).collect();
            softmax(&mut shares);
            places.zip(shares).for_each(|(at, share)| dscores[at] += gradient * share);
        }
        first += values;
    }
    loss
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        let target = |words, path, inferred, crf| HeadTarget {
            words,
            columns: 0..7,
            tags: 5,
            path,
            inferred,
            weight: 0.7,
            crf,
        };
        // An inferred value's gradient is exact only for a single word.
        let targets = [
            target(0..4, vec![3, 4, 0, 1], vec![], true),
            target(4..6, vec![1, 1], vec![], false),
            target(6..7, vec![0], vec![(2, Some(1))], true),
        ];
        assert_gradients([[7, 3], [7, 4 + 2 * TRANSITION_RANK]], |[hidden, output]| {
            head_loss(hidden, output, &targets)
        });
    }
}
