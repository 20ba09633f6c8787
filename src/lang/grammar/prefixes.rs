//! A quick test of whether any phrase of a long table could come next.

use super::cursor::Cursor;

/// The hashes of the first `BYTES` bytes of a table's phrases.
pub(crate) struct Prefixes<const BYTES: usize>([u64; 64]);

impl<const BYTES: usize> Prefixes<BYTES> {
    pub const fn of<T>(table: &[(&str, T)]) -> Self {
        let (mut bits, mut index) = ([0; 64], 0);
        while index < table.len() {
            let prefix = table[index].0.as_bytes().first_chunk().expect("a phrase is too short");
            let hash = Self::hash(prefix);
            bits[hash / 64] |= 1 << (hash % 64);
            index += 1;
        }
        Self(bits)
    }

    /// Never false where a phrase comes next.
    pub fn may_match(&self, c: Cursor) -> bool {
        let hash = c.rest().as_bytes().first_chunk().map(Self::hash);
        hash.is_some_and(|hash| self.0[hash / 64] >> (hash % 64) & 1 == 1)
    }

    const fn hash(prefix: &[u8; BYTES]) -> usize {
        let (mut packed, mut index) = (0_u64, 0);
        while index < BYTES {
            packed = packed << 8 | prefix[index] as u64;
            index += 1;
        }
        (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 52) as usize
    }
}
