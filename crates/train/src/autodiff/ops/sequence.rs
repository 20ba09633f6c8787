//! Layers that need to know where sentences begin and end.

use std::ops::Range;
use std::sync::Arc;

use tingdong_bundle::layout::WINDOW;

use crate::autodiff::{Matrix, Var, add_scaled, fused};

/// The rows of a matrix, divided into consecutive runs.
#[derive(Clone, Debug)]
pub struct Segments(Arc<[usize]>);

impl Segments {
    pub fn of(lengths: impl IntoIterator<Item = usize>) -> Self {
        let ends = lengths.into_iter().scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        Self([0].into_iter().chain(ends).collect())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        self.0.windows(2).map(|ends| ends[0]..ends[1])
    }

    pub fn get(&self, index: usize) -> Range<usize> {
        self.0[index]..self.0[index + 1]
    }
}

/// Each token's vector between those of its neighbours, with zeros beyond the sentence.
pub fn windows(x: Var, sentences: &Segments) -> Var {
    // Each pair is a place in the output, counted in vectors, and the row that fills it.
    let copies: Vec<(usize, usize)> = sentences
        .iter()
        .flat_map(|rows| {
            let places = rows.start * WINDOW..rows.end * WINDOW;
            let source = |place: usize| (place / WINDOW + place % WINDOW).wrapping_sub(WINDOW / 2);
            places
                .map(move |place| (place, source(place)))
                .filter(move |(_, source)| rows.contains(source))
        })
        .collect();
    fused([x], |[x]| {
        let (rows, width) = (x.rows(), x.width());
        let mut y = vec![0.0; rows * WINDOW * width];
        copies
            .iter()
            .for_each(|&(place, row)| y[place * width..][..width].copy_from_slice(x.row(row)));
        (Matrix::new(rows, WINDOW * width, y), move |dy: Matrix| {
            let mut dx = Matrix::zeros(rows, width);
            copies.iter().for_each(|&(place, row)| {
                add_scaled(dx.row_mut(row), &dy.values()[place * width..], 1.0)
            });
            [dx]
        })
    })
}

/// For each sentence: the mean of `mixed`, then the mean and the maximum of `states`.
pub fn pool(mixed: Var, states: Var, sentences: &Segments) -> Var {
    let sentences = sentences.clone();
    fused([mixed, states], |[mixed, states]| {
        let (tokens, width, state) = (mixed.rows(), mixed.width(), states.width());
        let mut pooled = Matrix::zeros(sentences.iter().len(), width + 2 * state);
        for (rows, pooled) in sentences.iter().zip(pooled.iter_mut()) {
            let share = 1.0 / rows.len() as f32;
            pooled[width + state..].fill(f32::NEG_INFINITY);
            for row in rows {
                add_scaled(pooled, mixed.row(row), share);
                add_scaled(&mut pooled[width..], states.row(row), share);
                pooled[width + state..]
                    .iter_mut()
                    .zip(states.row(row))
                    .for_each(|(most, value)| *most = most.max(*value));
            }
        }
        (pooled.clone(), move |dy: Matrix| {
            let (mut dmixed, mut dstates) =
                (Matrix::zeros(tokens, width), Matrix::zeros(tokens, state));
            for ((rows, dy), pooled) in sentences.iter().zip(dy.iter()).zip(pooled.iter()) {
                let share = 1.0 / rows.len() as f32;
                for row in rows {
                    add_scaled(dmixed.row_mut(row), dy, share);
                    let dstates = dstates.row_mut(row);
                    add_scaled(dstates, &dy[width..], share);
                    let maxima = pooled[width + state..].iter().zip(&dy[width + state..]);
                    for ((sum, value), (most, dy)) in
                        dstates.iter_mut().zip(states.row(row)).zip(maxima)
                    {
                        *sum += if value == most { *dy } else { 0.0 };
                    }
                }
            }
            [dmixed, dstates]
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::{assert_gradients, constant, value};

    #[test]
    fn a_window_stops_at_the_end_of_its_sentence() {
        let found =
            windows(constant(Matrix::new(3, 1, vec![1.0, 2.0, 3.0])), &Segments::of([2, 1]));
        assert_eq!(value(&found).values(), [0.0, 1.0, 2.0, 1.0, 2.0, 0.0, 0.0, 3.0, 0.0]);
    }

    #[test]
    fn derivatives_match_finite_differences() {
        let sentences = Segments::of([3, 1, 2]);
        assert_gradients([[6, 2]], |[x]| windows(x, &sentences));
        assert_gradients([[6, 2], [6, 3]], |[mixed, states]| pool(mixed, states, &sentences));
    }
}
