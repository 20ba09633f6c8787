//! The loss of a slot head: a CRF over its tags, and a classifier for each inferred slot.
//!
//! A head's output layer has a row for each column of scores: its weights, its bias, and two short
//! vectors. The transition score from one tag to another is the product of the first's "from"
//! vector and the second's "to" vector, so intents that share a slot share what they learn of it.

use std::ops::Range;

use super::losses::{finished, softmax};
use crate::autodiff::{Matrix, Var, View, add_scaled, dot, fused, multiply};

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
///
/// A head's targets follow one another, and so do their words.
pub fn head_loss(hidden: Var, output: Var, targets: &[HeadTarget]) -> Var {
    fused([hidden, output], |[hidden, output]| {
        let (width, wide) = (hidden.width(), output.width());
        let (mut dhidden, mut doutput) =
            (vec![0.0; hidden.rows() * width], vec![0.0; output.rows() * wide]);
        let mut loss = 0.0;
        for targets in targets.chunk_by(|a, b| a.columns == b.columns && a.crf == b.crf) {
            let head = &targets[0];
            let words = head.words.start..targets[targets.len() - 1].words.end;
            let columns = &output.values()[head.columns.start * wide..head.columns.end * wide];
            let dcolumns = &mut doutput[head.columns.start * wide..head.columns.end * wide];
            let (inputs, weights) =
                (hidden.view_rows(words.clone()), View::new(columns, wide).columns(0..width));
            let biases: Vec<f32> = columns.chunks(wide).map(|column| column[width]).collect();
            let mut scores = biases.repeat(words.len());
            multiply(&mut scores, inputs, weights.t());

            let tags: Vec<&[f32]> = columns.chunks(wide).take(head.tags).collect();
            let factors =
                if head.crf { transition_factors(&tags) } else { vec![1.0; tags.len().pow(2)] };
            let (mut dscores, mut dtransitions) =
                (vec![0.0; scores.len()], vec![0.0; factors.len()]);
            for target in targets {
                let place = |word: usize| (word - words.start) * biases.len();
                let own = place(target.words.start)..place(target.words.end);
                let (scores, dscores) = (&scores[own.clone()], &mut dscores[own]);
                let (path_loss, dpath) = crf(scores, &factors, target, dscores);
                loss += target.weight * (path_loss + classify(scores, target, dscores));
                // Denormals would slow every product that follows.
                dscores
                    .iter_mut()
                    .for_each(|it| *it = if it.abs() > 1e-6 { *it * target.weight } else { 0.0 });
                add_scaled(&mut dtransitions, &dpath, target.weight);
            }

            let gradient = View::new(&dscores, biases.len());
            multiply(&mut dhidden[words.start * width..words.end * width], gradient, weights);
            let dweights = gradient.t().times(inputs);
            for (index, (dcolumn, dweights)) in
                dcolumns.chunks_mut(wide).zip(dweights.iter()).enumerate()
            {
                add_scaled(dcolumn, dweights, 1.0);
                dcolumn[width] += dscores[index..].iter().step_by(biases.len()).sum::<f32>();
            }
            if head.crf {
                derive_transitions(&tags, &dtransitions, dcolumns);
            }
        }
        let gradients = [(hidden, dhidden), (output, doutput)];
        finished(loss, gradients.map(|(of, values)| Matrix::new(of.rows(), of.width(), values)))
    })
}

/// Adds the gradients of the tags' "from" and "to" vectors to `dcolumns`.
fn derive_transitions(tags: &[&[f32]], dtransitions: &[f32], dcolumns: &mut [f32]) {
    let wide = tags[0].len();
    let (from, to) = (wide - 2 * TRANSITION_RANK, wide - TRANSITION_RANK);
    for (at, &gradient) in dtransitions.iter().enumerate().filter(|(_, it)| it.abs() > 1e-6) {
        let (a, b) = (at / tags.len(), at % tags.len());
        add_scaled(&mut dcolumns[a * wide + from..][..TRANSITION_RANK], &tags[b][to..], gradient);
        add_scaled(&mut dcolumns[b * wide + to..][..TRANSITION_RANK], &tags[a][from..], gradient);
    }
}

/// The exponentials of the transition scores; zero where an `I` would not follow its own slot.
fn transition_factors(tags: &[&[f32]]) -> Vec<f32> {
    let factor = |(at, score): (usize, f32)| {
        let (previous, tag) = (at / tags.len(), at % tags.len());
        let allowed = tag == 0 || tag % 2 == 1 || previous.next_multiple_of(2) == tag;
        if allowed { score.clamp(-15.0, 15.0).exp() } else { 0.0 }
    };
    transition_scores(tags).into_iter().enumerate().map(factor).collect()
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
    factors: &[f32],
    target: &HeadTarget,
    dscores: &mut [f32],
) -> (f32, Vec<f32>) {
    let (tags, stride, words) = (target.tags, target.columns.len(), target.path.len());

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
    dtransitions.iter_mut().zip(factors).for_each(|(count, factor)| *count *= factor);

    let mut previous = 0;
    for (word, &tag) in target.path.iter().enumerate() {
        let (emission, transition) =
            (word * stride + usize::from(tag), previous * tags + usize::from(tag));
        loss -= scores[emission] + factors[transition].ln();
        dscores[emission] -= 1.0;
        dtransitions[transition] -= 1.0;
        previous = usize::from(tag);
    }
    (loss, dtransitions)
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
