//! The names that a model knows, as hashes that are read in place, each with its kind.
//!
//! The section is little-endian: the number of entries (`u32`), of general kinds and of all kinds
//! (`u16`s), the sorted keys (`u32`s), then each key's kind (`u16`s). General kinds (cities, songs)
//! come with a shipped model; the others are the model's own slots. A key may repeat, and its
//! highest kind comes first.

use alloc::vec::Vec;

use crate::error::{FormatError, ensure};

const HEADER_BYTES: usize = 8;

/// The default one has no entries and no kinds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gazetteer<'a> {
    pub general_kinds: u16,
    pub kinds: u16,
    keys: &'a [u32],
    key_kinds: &'a [u16],
}

impl<'a> Gazetteer<'a> {
    /// The most words in a name.
    pub const MAX_WORDS: usize = 12;

    /// Takes constant time: look-ups check the kinds that they find.
    pub fn new(section: &'a [u8]) -> Result<Self, FormatError> {
        let parts = || {
            let (header, rest) = section.split_first_chunk::<HEADER_BYTES>()?;
            let [low, high, general_kinds, kinds] = bytemuck::cast::<_, [u16; 4]>(*header);
            let count = usize::from(high) << 16 | usize::from(low);
            let (keys, key_kinds) = rest.split_at_checked(count.checked_mul(4)?)?;
            let keys = bytemuck::try_cast_slice(keys).ok()?;
            let key_kinds = bytemuck::try_cast_slice(key_kinds).ok()?;
            (key_kinds.len() == count).then_some(Self { general_kinds, kinds, keys, key_kinds })
        };
        let gazetteer = parts().ok_or(FormatError::Damaged("its gazetteer has the wrong size"))?;
        ensure(gazetteer.general_kinds <= gazetteer.kinds, "its gazetteer lacks some kinds")?;
        Ok(gazetteer)
    }

    /// The section for these keys and their kinds.
    pub fn build(general_kinds: u16, kinds: u16, mut entries: Vec<(u32, u16)>) -> Vec<u8> {
        entries.sort_unstable_by_key(|&(key, kind)| (key, core::cmp::Reverse(kind)));
        entries.dedup();
        let mut section = (entries.len() as u32).to_le_bytes().to_vec();
        section.extend([general_kinds, kinds].into_iter().flat_map(u16::to_le_bytes));
        section.extend(entries.iter().flat_map(|(key, _)| key.to_le_bytes()));
        section.extend(entries.iter().flat_map(|(_, kind)| kind.to_le_bytes()));
        section
    }

    /// The stored form of the text stage's key for some words.
    pub fn shorten(key: u64) -> u32 {
        (key ^ key >> 32) as u32
    }

    pub fn entries(&self) -> impl Iterator<Item = (u32, u16)> + use<'a> {
        self.keys.iter().copied().zip(self.key_kinds.iter().copied())
    }

    /// The kinds of a name: the model's own first, then the general one.
    pub fn find(&self, key: u32) -> impl Iterator<Item = u16> + use<'a> {
        let (first, kinds) = (self.keys.partition_point(|&other| other < key), self.kinds);
        let entries = self.keys[first..].iter().zip(&self.key_kinds[first..]).take(2);
        entries.filter(move |&(&other, &kind)| other == key && kind < kinds).map(|(_, &kind)| kind)
    }

    /// A name's general kind, whether or not it is also a value of the model's own.
    pub fn general_kind(&self, key: u32) -> Option<u16> {
        self.find(key).find(|&kind| kind < self.general_kinds)
    }

    /// How many rows it adds to the table of hints: one for a name's first word, and one
    /// for its other words, for each kind.
    pub fn hint_rows(&self) -> usize {
        2 * usize::from(self.kinds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_own_kind_first_and_never_one_past_the_last() {
        let section = Gazetteer::build(2, 4, vec![(7, 1), (9, 0), (7, 3), (u32::MAX, 2), (8, 4)]);
        let gazetteer = Gazetteer::new(&section).unwrap();
        let found = [0, 7, 8, 9, u32::MAX].map(|key| Vec::from_iter(gazetteer.find(key)));
        assert_eq!(found, [vec![], vec![3, 1], vec![], vec![0], vec![2]]);
        assert!((0..section.len()).all(|cut| Gazetteer::new(&section[..cut]).is_err()));
    }
}
