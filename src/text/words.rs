//! A sentence's words and their way back to the original text.

use core::fmt;
use core::ops::Range;

use super::{MAX_BYTES, MAX_TOKENS, TextError, split, tidy};

/// The normalised words of one sentence. It has a fixed capacity and is meant to be reused.
///
/// No method panics: a word past the end is empty, and ranges are cut to the words there are.
#[derive(Clone, Default)]
pub struct Words {
    /// The words' normal forms, end to end. Folding can lengthen text.
    pub(super) letters: heapless::String<{ 2 * MAX_BYTES }>,
    pub(super) list: heapless::Vec<Word, MAX_TOKENS>,
}

#[derive(Clone)]
pub(super) struct Word {
    /// Bytes of [`Words::letters`].
    pub letters: Range<u16>,
    /// Bytes of the original text.
    pub source: Range<u16>,
    pub pause_before: bool,
}

impl Words {
    /// Replaces the contents with the words of `text`. After an error there are none.
    pub fn read(&mut self, text: &str) -> Result<(), TextError> {
        self.letters.clear();
        self.list.clear();
        if text.len() > MAX_BYTES {
            return Err(TextError::TooLong);
        }
        split::split(text, self).inspect_err(|_| self.list.clear())?;
        tidy::remove_fillers(self);
        tidy::standardise(self);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The normal form of a word.
    #[inline]
    pub fn word(&self, index: usize) -> &str {
        let letters = |word: &Word| self.letters.get(widen(&word.letters));
        self.list.get(index).and_then(letters).unwrap_or_default()
    }

    /// The words at offsets from this one.
    pub(crate) fn around<'a>(&'a self, index: usize) -> impl Fn(isize) -> &'a str {
        move |offset| self.word(index.wrapping_add_signed(offset))
    }

    /// The normal form of each word.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.slice(0..self.len())
    }

    /// The normal form of each of these words.
    pub fn slice(
        &self,
        words: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (words.start..words.end.min(self.len())).map(|index| self.word(index))
    }

    /// Where these words stand in the original text, in UTF-8 bytes on character boundaries.
    ///
    /// Words that come from one character (℃ gives `°` and `c`) each span all of it.
    pub fn span(&self, words: Range<usize>) -> Range<usize> {
        let text_end = self.list.last().map_or(0, |word| word.source.end);
        let start = self.list.get(words.start).map_or(text_end, |word| word.source.start);
        let last = self.list.get(words.start..words.end.min(self.len())).and_then(<[_]>::last);
        widen(&(start..last.map_or(start, |word| word.source.end)))
    }

    /// The [`key_of`] these words.
    pub fn key(&self, words: Range<usize>) -> u64 {
        key_of(self.slice(words))
    }

    /// Whether clause punctuation stood before this word.
    pub fn pause_before(&self, index: usize) -> bool {
        self.list.get(index).is_some_and(|word| word.pause_before)
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

fn widen(range: &Range<u16>) -> Range<usize> {
    range.start.into()..range.end.into()
}

/// The 64-bit FNV-1a hash of the words' bytes with no separator, so "wi fi" and "wifi" agree.
///
/// Model files store these keys: a change here is a new format version.
pub fn key_of<'a>(words: impl IntoIterator<Item = &'a str>) -> u64 {
    words.into_iter().fold(EMPTY_KEY, extend_key)
}

/// A key that tells "1 30" from "130", for what refers to words by their places.
pub fn spaced_key_of<'a>(words: impl IntoIterator<Item = &'a str>) -> u64 {
    key_of(words.into_iter().flat_map(|word| [word, " "]))
}

pub(crate) const EMPTY_KEY: u64 = 0xcbf2_9ce4_8422_2325;

/// The key of some words and one more.
pub(crate) fn extend_key(key: u64, word: &str) -> u64 {
    word.bytes().fold(key, |key, byte| (key ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
