//! A read-only map from hashed keys to catalog entries, at nine bytes a key.

use alloc::vec;
use alloc::vec::Vec;

use super::{FIRST_ALIAS, MAX_NAMES};

const ENTRY_BITS: u32 = 21;
const ENTRY_MASK: u64 = (1 << ENTRY_BITS) - 1;
const _: () = assert!((FIRST_ALIAS + MAX_NAMES) as u64 <= ENTRY_MASK);
/// The mean number of rows that a look-up has to search.
const BUCKET_ROWS: usize = 4;

/// A hash that grows a unit at a time, so that a scan extends it instead of starting over.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    pub const EMPTY: Self = Self(0x243f_6a88_85a3_08d3);

    pub fn of_words<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        words.map(str::bytes).fold(Self::EMPTY, Self::with_bytes)
    }

    pub fn with(self, unit: u32) -> Self {
        Self((self.0.rotate_left(26) ^ u64::from(unit)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn with_bytes(self, bytes: impl Iterator<Item = u8>) -> Self {
        bytes.map(u32::from).fold(self, Self::with)
    }

    /// The best mixed 32 bits.
    pub fn short(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn row(self, entry: usize) -> u64 {
        self.0 & !ENTRY_MASK | entry as u64
    }
}

#[derive(Default)]
pub(super) struct IndexBuilder {
    rows: Vec<u64>,
}

impl IndexBuilder {
    pub fn add(&mut self, key: Key, entry: usize) {
        // Doubling would leave megabytes unused at the peak of a large load.
        if self.rows.len() == self.rows.capacity() {
            self.rows.reserve_exact(self.rows.len() / 8 + 64);
        }
        self.rows.push(key.row(entry));
    }

    pub fn finish(self) -> Index {
        let mut rows = self.rows;
        rows.sort_unstable();
        rows.dedup();
        rows.shrink_to_fit();
        let buckets = rows.len() / BUCKET_ROWS + 1;
        let mut starts = vec![0; buckets + 1];
        for &row in &rows {
            starts[bucket(row, buckets) + 1] += 1;
        }
        for at in 0..buckets {
            starts[at + 1] += starts[at];
        }
        Index { rows, starts }
    }
}

pub(super) struct Index {
    /// A key's high 43 bits above its entry, sorted.
    rows: Vec<u64>,
    /// Each bucket's first row, then the number of rows.
    starts: Vec<u32>,
}

impl Index {
    /// The entries under `key`, in the order of the list.
    #[inline]
    pub fn get(&self, key: Key) -> impl Iterator<Item = usize> {
        let first = key.row(0);
        let at = bucket(first, self.starts.len() - 1);
        let rows = &self.rows[self.starts[at] as usize..self.starts[at + 1] as usize];
        rows[rows.partition_point(|&row| row < first)..]
            .iter()
            .take_while(move |&row| row & !ENTRY_MASK == first)
            .map(|row| (row & ENTRY_MASK) as usize)
    }
}

/// Keeps the order of rows, so each bucket is one run of them.
fn bucket(row: u64, buckets: usize) -> usize {
    (((row >> 32) * buckets as u64) >> 32) as usize
}
