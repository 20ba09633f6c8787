//! Multi-head self-attention within each sentence of an unpadded batch.

use std::ops::Range;

use tingdong::kernels::Kernels;

use crate::autodiff::ops::Segments;
use crate::autodiff::{Matrix, Var, dot, fused};

/// One head's share of one sentence.
struct Head {
    rows: Range<usize>,
    first: usize,
    size: usize,
    hidden: usize,
}

impl Head {
    fn all(sentences: &Segments, hidden: usize, heads: usize) -> impl Iterator<Item = Self> {
        let size = hidden / heads;
        sentences.iter().flat_map(move |rows| {
            (0..heads).map(move |head| Self {
                rows: rows.clone(),
                first: head * size,
                size,
                hidden,
            })
        })
    }

    /// The head's columns of a matrix's `part`-th run of `hidden` columns.
    fn read(&self, matrix: &Matrix, part: usize) -> Matrix {
        let (values, width) = (&matrix.values()[part * self.hidden + self.first..], matrix.width());
        Matrix::from_rows(
            self.size,
            self.rows.clone().map(|row| &values[row * width..][..self.size]),
        )
    }

    fn write(&self, matrix: &mut Matrix, part: usize, block: &Matrix) {
        let width = matrix.width();
        let values = &mut matrix.values_mut()[part * self.hidden + self.first..];
        for (row, block) in self.rows.clone().zip(block.iter()) {
            values[row * width..][..self.size].copy_from_slice(block);
        }
    }

    fn scale(&self) -> f32 {
        (self.size as f32).sqrt().recip()
    }

    /// How much each token attends to each.
    fn shares(&self, queries: &Matrix, keys: &Matrix) -> Matrix {
        let (mut shares, scale) = (queries.view().times(keys.view().t()), self.scale());
        for row in shares.iter_mut() {
            let most = row.iter().copied().fold(f32::MIN, f32::max);
            row.iter_mut().for_each(|score| *score = (*score - most) * scale);
        }
        Kernels::best().exp(shares.values_mut());
        for row in shares.iter_mut() {
            let factor = row.iter().sum::<f32>().recip();
            row.iter_mut().for_each(|share| *share *= factor);
        }
        shares
    }
}

/// `projected` holds queries, keys and values side by side.
pub fn attend(projected: &Matrix, sentences: &Segments, heads: usize) -> Matrix {
    let mut attended = Matrix::zeros(projected.rows(), projected.width() / 3);
    for head in Head::all(sentences, attended.width(), heads) {
        let [queries, keys, values] = [0, 1, 2].map(|part| head.read(projected, part));
        head.write(&mut attended, 0, &head.shares(&queries, &keys).view().times(values.view()));
    }
    attended
}

/// [`attend`] in the graph. The shares are cheap, so the backward pass computes them again.
pub fn attention(projected: Var, sentences: &Segments, heads: usize) -> Var {
    let sentences = sentences.clone();
    fused([projected], |[projected]| {
        (attend(&projected, &sentences, heads), move |dy: Matrix| {
            let mut dprojected = Matrix::zeros(projected.rows(), projected.width());
            for head in Head::all(&sentences, dy.width(), heads) {
                let [queries, keys, values] = [0, 1, 2].map(|part| head.read(&projected, part));
                let (shares, dy) = (head.shares(&queries, &keys), head.read(&dy, 0));
                let (mut dscores, scale) = (dy.view().times(values.view().t()), head.scale());
                for (row, shares) in dscores.iter_mut().zip(shares.iter()) {
                    let mean = dot(row, shares);
                    row.iter_mut().zip(shares).for_each(|(d, p)| *d = (*d - mean) * p * scale);
                }
                head.write(&mut dprojected, 0, &dscores.view().times(keys.view()));
                head.write(&mut dprojected, 1, &dscores.view().t().times(queries.view()));
                head.write(&mut dprojected, 2, &shares.view().t().times(dy.view()));
            }
            [dprojected]
        })
    })
}
