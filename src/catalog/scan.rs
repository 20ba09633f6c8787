//! Finds listed names anywhere in a sentence.

use core::ops::Range;

use super::Catalog;
use super::index::Key;
use super::lookup::compare_sounds;
use super::sound::{self, Keys, Piece};
use crate::text::{MAX_TOKENS, Words};

/// A sound that more entries than this share is too common to report.
const MAX_SHARING: usize = 4;
/// With more two-character names than this, they are no longer found by their homophones.
const MAX_SHORT_NAMES_HEARD: usize = 1000;

/// Words that name an entry. [`Catalog::lookup`] tells which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub words: Range<usize>,
    pub exact: bool,
}

/// The longest name that starts at a word.
#[derive(Clone, Copy, Default)]
struct Reach {
    end: u16,
    exact: bool,
}

impl Catalog {
    /// Reports the listed names in a sentence from left to right, but none that lies inside another.
    ///
    /// Any stretch of a sentence may sound like a name by chance, so this is stricter than
    /// [`Self::lookup`]: at most half of the characters may be homophones, and near-homophones
    /// and misspellings are not found.
    pub fn scan(&self, words: &Words, mut found: impl FnMut(Match)) {
        let mut reaches = [Reach::default(); MAX_TOKENS];
        let reaches = &mut reaches[..words.len()];
        for (start, reach) in reaches.iter_mut().enumerate() {
            *reach = Reach { end: self.exact_end(words, start) as u16, exact: true };
        }
        sound::for_each_reading(words, 0..words.len(), |reading| {
            for (at, first) in reading.iter().enumerate() {
                self.reach_by_sound(&reading[at..], &mut reaches[usize::from(first.start)]);
            }
        });
        let mut covered = 0;
        for (start, &Reach { end, exact }) in reaches.iter().enumerate() {
            if end > covered {
                covered = end;
                found(Match { words: start..end.into(), exact });
            }
        }
    }

    /// Where the longest name written from `start` on ends; 0 if there is none.
    fn exact_end(&self, words: &Words, start: usize) -> usize {
        let (mut key, mut bytes, mut end) = (Key::EMPTY, 0, 0);
        for at in start..words.len() {
            let word = words.word(at);
            bytes += word.len();
            if bytes > self.most_bytes {
                break;
            }
            key = key.with_bytes(word.bytes());
            if self.exact.get(key).next().is_some() {
                end = at + 1;
            }
        }
        end
    }

    fn reach_by_sound(&self, pieces: &[Piece], reach: &mut Reach) {
        let mut keys = Keys::of(&[]);
        for (at, last) in pieces.iter().enumerate().take(self.most_pieces) {
            keys.extend(last);
            let said = &pieces[..=at];
            // A lone syllable is never matched by its sound.
            if last.end > reach.end
                && (at > 0 || !last.is_syllable())
                && keys.iter().any(|key| self.is_heard(said, key))
            {
                *reach = Reach { end: last.end, exact: false };
            }
        }
    }

    fn is_heard(&self, said: &[Piece], key: Key) -> bool {
        let sharing = self.sounds.get(key).take(MAX_SHARING + 1).count();
        (1..=MAX_SHARING).contains(&sharing)
            && self.sounds.get(key).any(|form| self.surely_sounds_like(said, form))
    }

    fn surely_sounds_like(&self, said: &[Piece], form: usize) -> bool {
        let by_chance = said.len() <= 2 && self.short_names > MAX_SHORT_NAMES_HEARD;
        let most_homophones = if by_chance { 0 } else { said.len() / 2 };
        let mut sure = false;
        if let Some(listed) = self.read_form(form, &mut Words::default()) {
            compare_sounds(said, listed, |it| {
                sure |= it.blurred == 0 && it.homophones <= most_homophones
            });
        }
        sure
    }
}
