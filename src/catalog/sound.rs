//! Names compared by ear: by their syllables, and by the value of their numbers.

use core::ops::Range;

use super::index::Key;
use super::numerals;
use crate::lang::{self, Sound, Sounds};
use crate::text::{MAX_TOKENS, Words};

/// The most ways to hear one name. Beyond them, a character has only its likeliest sound.
const MAX_KEYS: usize = 16;

/// One word of a reading, or one run of numerals.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// A hash of how it is written.
    written: u32,
    sounds: Sounds,
    is_numeral: bool,
    /// The first of its words, and the one past the last.
    pub start: u16,
    pub end: u16,
}

impl Piece {
    fn new(words: Range<usize>, text: &str) -> Self {
        Self {
            written: Key::EMPTY.with_bytes(text.bytes()).short(),
            sounds: text
                .chars()
                .next()
                .map_or_else(Sounds::default, |c| (lang::of_char(c).sounds)(c)),
            is_numeral: text.starts_with(|c: char| c.is_ascii_digit())
                || numerals::value(text).is_some(),
            start: words.start as u16,
            end: words.end as u16,
        }
    }

    pub fn is_syllable(&self) -> bool {
        self.sounds[0].is_some()
    }

    fn sounds(&self) -> impl Iterator<Item = Sound> {
        self.sounds.into_iter().flatten()
    }

    fn shares<T: PartialEq>(&self, other: &Self, part: impl Fn(Sound) -> T) -> bool {
        self.sounds().any(|ours| other.sounds().any(|theirs| part(ours) == part(theirs)))
    }
}

/// A key for each way to hear some pieces. Near-homophones have one in common.
pub(super) struct Keys(heapless::Vec<Key, MAX_KEYS>);

impl Keys {
    pub fn of(reading: &[Piece]) -> Self {
        let mut keys = Self(heapless::Vec::from_array([Key::EMPTY]));
        reading.iter().for_each(|piece| keys.extend(piece));
        keys
    }

    pub fn extend(&mut self, piece: &Piece) {
        let count = self.0.len();
        for other in piece.sounds().skip(1) {
            for at in 0..count.min(MAX_KEYS - self.0.len()) {
                self.0.extend([self.0[at].with(other.blurred.into())]);
            }
        }
        let likeliest = piece.sounds[0].map_or(piece.written, |sound| sound.blurred.into());
        self.0[..count].iter_mut().for_each(|key| *key = key.with(likeliest));
    }

    pub fn iter(&self) -> impl Iterator<Item = Key> {
        self.0.iter().copied()
    }
}

/// Visits the words as they are, and with their numbers as digits. Latin words with no number
/// among them have no reading.
pub(super) fn for_each_reading(
    words: &Words,
    range: Range<usize>,
    mut visit: impl FnMut(&[Piece]),
) {
    let mut pieces = heapless::Vec::<Piece, MAX_TOKENS>::new();
    pieces.extend(range.clone().map(|at| Piece::new(at..at + 1, words.word(at))));
    let has_numeral = pieces.iter().any(|piece| piece.is_numeral);
    if pieces.iter().any(Piece::is_syllable) {
        visit(&pieces);
    }
    if has_numeral {
        pieces.clear();
        numerals::with_digits(words, range, |at, text| pieces.extend([Piece::new(at, text)]));
        visit(&pieces);
    }
}

/// How two readings that sound alike differ, in pieces.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    pub same: usize,
    pub homophones: usize,
    /// Alike only to an accent that merges z/zh, n/l and so on.
    pub blurred: usize,
}

impl Likeness {
    /// `None` unless `said` could be a recogniser's version of `listed`.
    pub fn of(said: &[Piece], listed: &[Piece]) -> Option<Self> {
        let mut likeness = Self::default();
        for (said, listed) in said.iter().zip(listed) {
            if said.written == listed.written {
                likeness.same += 1;
                continue;
            }
            // 四号灯 is never 十号灯.
            if said.is_numeral && listed.is_numeral || !said.shares(listed, |it| it.blurred) {
                return None;
            }
            if said.shares(listed, |it| it.exact) {
                likeness.homophones += 1
            } else {
                likeness.blurred += 1
            }
        }
        // One syllable has too many homophones, and a blurred one needs a sure one beside it.
        let is_evidence =
            (said.len() > 1 || likeness.same == 1) && likeness.blurred <= likeness.same;
        (said.len() == listed.len() && is_evidence).then_some(likeness)
    }
}
