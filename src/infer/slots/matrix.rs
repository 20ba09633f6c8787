//! A small matrix of floats, laid out so that its columns are folded several at a time.
//!
//! Each column is still folded from the first row to the last, so every CPU gets the same bits.

const LANES: usize = 8;

use alloc::vec;
use alloc::vec::Vec;

pub struct Matrix {
    /// Every row of the first [`LANES`] columns, then every row of the next ones.
    blocks: Vec<[f32; LANES]>,
    folded: Vec<[f32; LANES]>,
    columns: usize,
}

impl Matrix {
    /// Room for a matrix with sides up to these, either way round.
    pub fn new(long: usize, short: usize) -> Self {
        let blocks = long.div_ceil(LANES) * short.next_multiple_of(LANES);
        let zeros = |count| vec![[0.0; LANES]; count];
        Self { blocks: zeros(blocks), folded: zeros(long.div_ceil(LANES)), columns: 0 }
    }

    pub fn bytes(&self) -> usize {
        4 * LANES * (self.blocks.len() + self.folded.len())
    }

    /// `entry` takes a row and a column.
    pub fn fill(&mut self, rows: usize, columns: usize, entry: impl Fn(usize, usize) -> f32) {
        self.columns = columns;
        for column in 0..columns {
            for (row, lanes) in self.blocks[column / LANES * rows..][..rows].iter_mut().enumerate()
            {
                lanes[column % LANES] = entry(row, column);
            }
        }
    }

    /// Folds each column by `step(so far, the row's weight, the entry)`. There is one weight a row.
    pub fn fold(
        &mut self,
        weights: &[f32],
        start: f32,
        step: impl Fn(f32, f32, f32) -> f32,
    ) -> &[f32] {
        let folded = &mut self.folded[..self.columns.div_ceil(LANES)];
        for (out, rows) in folded.iter_mut().zip(self.blocks.chunks(weights.len())) {
            *out = rows.iter().zip(weights).fold([start; LANES], |so_far, (entries, &weight)| {
                core::array::from_fn(|lane| step(so_far[lane], weight, entries[lane]))
            });
        }
        &folded.as_flattened()[..self.columns]
    }
}
