//! Some of a sentence's words, which need not stand together.

use core::fmt;
use core::ops::{BitAnd, BitOr, Range, Sub};

use super::MAX_TOKENS;

const BITS: usize = u64::BITS as usize;
const BLOCKS: usize = MAX_TOKENS.div_ceil(BITS);

/// A set of word positions. Those from [`MAX_TOKENS`] on are in no set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WordSet([u64; BLOCKS]);

impl WordSet {
    pub const EMPTY: Self = Self([0; BLOCKS]);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn contains(self, word: usize) -> bool {
        self.0.get(word / BITS).is_some_and(|block| block >> (word % BITS) & 1 == 1)
    }

    /// Whether it has every one of these words.
    pub fn covers(self, words: Range<usize>) -> bool {
        (Self::from(words) - self).is_empty()
    }

    /// The positions, in the order spoken.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.runs().flatten()
    }

    /// Each stretch of words that stand together, in the order spoken.
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> + Clone {
        let mut rest = self;
        core::iter::from_fn(move || {
            let start = rest.first()?;
            let end = (Self::from(start..MAX_TOKENS) - rest).first().unwrap_or(MAX_TOKENS);
            rest = rest - Self::from(start..end);
            Some(start..end)
        })
    }

    /// From its first word to its last, with all that lies between; `0..0` if it has none.
    pub fn extent(self) -> Range<usize> {
        self.runs().reduce(|first, last| first.start..last.end).unwrap_or_default()
    }

    /// Its words of these ranks, counted from zero; `None` if it has too few.
    pub fn select(self, ranks: Range<usize>) -> Option<Self> {
        let (first, last) = (self.iter().nth(ranks.start)?, self.iter().nth(ranks.last()?)?);
        Some(self & Self::from(first..last + 1))
    }

    fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&block| block != 0)?;
        Some(at * BITS + self.0[at].trailing_zeros() as usize)
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(core::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl From<Range<usize>> for WordSet {
    fn from(words: Range<usize>) -> Self {
        let from = |word: usize, block: usize| {
            u64::MAX.unbounded_shl(word.min(MAX_TOKENS).saturating_sub(block * BITS) as u32)
        };
        Self(core::array::from_fn(|block| from(words.start, block) & !from(words.end, block)))
    }
}

impl FromIterator<usize> for WordSet {
    fn from_iter<I: IntoIterator<Item = usize>>(words: I) -> Self {
        words.into_iter().fold(Self::EMPTY, |set, word| set | Self::from(word..word + 1))
    }
}

impl BitAnd for WordSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for WordSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for WordSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & !theirs)
    }
}

impl fmt::Debug for WordSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.runs()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_agrees_with_a_list_of_its_words() {
        let mut rng = fastrand::Rng::with_seed(1);
        for share in (0..=200).map(|step| step as f32 / 200.0) {
            let words = Vec::from_iter((0..MAX_TOKENS).filter(|_| rng.f32() < share));
            let set = WordSet::from_iter(words.iter().copied());
            assert_eq!(Vec::from_iter(set.iter()), words);
            assert!((0..300).all(|word| set.contains(word) == words.contains(&word)));
            assert!(set.runs().all(|run| set.covers(run.clone()) && !set.contains(run.end)));
            let extent = words.first().zip(words.last()).map(|(first, last)| *first..last + 1);
            assert_eq!(set.extent(), extent.unwrap_or_default());

            let start = rng.usize(..MAX_TOKENS);
            let ranks = start..start + rng.usize(1..9);
            let selected = set.select(ranks.clone()).map(|it| Vec::from_iter(it.iter()));
            assert_eq!(selected.as_deref(), words.get(ranks));
        }
    }
}
