//! Sentence-level losses. Each gives one number, and works out its gradient on the way.

use std::ops::Range;

use crate::autodiff::{Matrix, Var, add_scaled, dot, fused, normalise};

/// Gives a loss whose gradients are already known to the graph.
pub(super) fn finished<const N: usize>(
    loss: f32,
    gradients: [Matrix; N],
) -> (Matrix, impl Fn(Matrix) -> [Matrix; N]) {
    (Matrix::new(1, 1, vec![loss]), move |dy: Matrix| {
        gradients.clone().map(|mut gradient| {
            if dy.values() != [1.0] {
                gradient.values_mut().iter_mut().for_each(|value| *value *= dy.values()[0]);
            }
            gradient
        })
    })
}

/// Turns logits into probabilities; gives the logarithm of their partition function.
pub(super) fn softmax(values: &mut [f32]) -> f32 {
    let most = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - most).max(-30.0).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    most + total.ln()
}

/// One probability for each of `intents`, then one for all the out-of-domain classes together.
pub fn intent_probabilities(logits: &[f32], intents: usize) -> Vec<f32> {
    let mut probabilities = logits.to_vec();
    softmax(&mut probabilities);
    let outside = probabilities.drain(intents..).sum();
    probabilities.push(outside);
    probabilities
}

/// Cross-entropy of [`intent_probabilities`]. A row of `targets` sums to its sentence's weight.
pub fn intent_loss(logits: Var, targets: &Matrix) -> Var {
    fused([logits], |[mut gradient]| {
        let intents = targets.width() - 1;
        let mut loss = 0.0;
        for (row, target) in gradient.iter_mut().zip(targets.iter()) {
            softmax(row);
            let weight: f32 = target.iter().sum();
            let outside: f32 = row[intents..].iter().sum();
            loss -= row[..intents]
                .iter()
                .chain([&outside])
                .zip(target)
                .map(|(p, t)| t * p.ln())
                .sum::<f32>();
            row[..intents].iter_mut().zip(target).for_each(|(p, t)| *p = weight * *p - t);
            row[intents..].iter_mut().for_each(|p| *p *= weight - target[intents] / outside);
        }
        finished(loss, [gradient])
    })
}

/// Cross-entropy of a softmax over these columns, where several answers may be right. A row of
/// `targets` has its weight at each right answer, and zero elsewhere.
pub fn choice_loss(logits: Var, columns: Range<usize>, targets: &Matrix) -> Var {
    fused([logits], |[logits]| {
        let (mut loss, mut gradient) = (0.0, Matrix::zeros(logits.rows(), logits.width()));
        for ((row, logits), target) in gradient.iter_mut().zip(logits.iter()).zip(targets.iter()) {
            let weight = target.iter().copied().fold(0.0, f32::max);
            if weight > 0.0 {
                let row = &mut row[columns.clone()];
                row.copy_from_slice(&logits[columns.clone()]);
                softmax(row);
                let right = dot(row, target) / weight;
                loss -= weight * right.ln();
                row.iter_mut().zip(target).for_each(|(p, t)| *p *= weight - t / right);
            }
        }
        finished(loss, [gradient])
    })
}

/// `1 - cosine` of each row and its target. A target's length is its weight.
pub fn cosine_loss(vectors: Var, targets: &Matrix) -> Var {
    fused([vectors], |[mut gradient]| {
        let mut loss = 0.0;
        for (row, target) in gradient.iter_mut().zip(targets.iter()) {
            let length = normalise(row);
            let along = dot(row, target);
            loss += dot(target, target).sqrt() - along;
            row.iter_mut().for_each(|value| *value *= along / length);
            add_scaled(row, target, -1.0 / length);
        }
        finished(loss, [gradient])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        let targets = Matrix::new(2, 3, vec![0.0, 2.0, 0.0, 0.1, 0.2, 0.7]);
        assert_gradients([[2, 5]], |[logits]| intent_loss(logits, &targets));
        assert_gradients([[2, 3]], |[vectors]| cosine_loss(vectors, &targets));
        let choices = Matrix::new(3, 3, vec![0.0, 2.0, 0.0, 0.5, 0.0, 0.5, 0.0, 0.0, 0.0]);
        assert_gradients([[3, 5]], |[logits]| choice_loss(logits, 1..4, &choices));
    }
}
