//! Latin names compared by eye, with one letter wrong, missing, added or swapped with the next;
//! and by ear, however they are spelt.
//!
//! A name is indexed once for each quarter of it, with that quarter's letters left out. One slip
//! falls within one quarter, so the misspelt name still gives one of those keys.

use core::fmt::Write;
use core::ops::Range;

use super::index::Key;
use super::{MAX_NAME_BYTES, numerals};
use crate::lang::{self, Phone, Phones, Slip};
use crate::text::Words;

/// Shorter names are too often one letter from another name: Tim and Tom, Mark and Mary.
const MIN_LETTERS: usize = 5;
/// One word shorter than this is more often another name than a slip: Larry and Barry.
const MIN_LETTERS_ANY_SLIP: usize = 8;
/// The fewest letters in a name that is matched by its sound: Jon and John.
const MIN_LETTERS_HEARD: usize = 3;
const GAPS: usize = 4;

type Bytes = heapless::Vec<u8, MAX_NAME_BYTES>;

/// Words with their numbers as digits, each followed by a space.
pub(super) struct Spelling(heapless::String<MAX_NAME_BYTES>);

impl Spelling {
    /// `None` for words too long to be a name, or with too few letters to misspell.
    pub fn of(words: &Words, range: Range<usize>) -> Option<Self> {
        if letters(words.slice(range.clone()).flat_map(str::bytes)) < MIN_LETTERS_HEARD {
            return None;
        }
        let (mut text, mut fits) = (heapless::String::new(), true);
        numerals::with_digits(words, range, |_, word| fits &= write!(text, "{word} ").is_ok());
        fits.then_some(Self(text))
    }

    /// The keys to list this name under.
    pub fn for_each_own_key(&self, mut visit: impl FnMut(Key)) {
        visit(self.sound_key());
        if letters(self.0.bytes()) >= MIN_LETTERS {
            let bytes = unspaced(&self.0);
            gap_keys(&bytes, bytes.len()).for_each(visit);
        }
    }

    /// The keys of every name that this may be a misspelling of.
    pub fn for_each_near_key(&self, visit: impl FnMut(Key)) {
        let bytes = unspaced(&self.0);
        let lengths = MIN_LETTERS.max(bytes.len().saturating_sub(1))..=bytes.len() + 1;
        lengths.flat_map(|length| gap_keys(&bytes, length)).for_each(visit);
    }

    /// The same for names that sound alike: their consonants and first vowel.
    pub fn sound_key(&self) -> Key {
        let (mut key, mut has_vowel) = (Key::EMPTY.with(u32::MAX), false);
        for &phone in &phones(self.0.split_terminator(' ')) {
            match phone {
                Phone::Consonant(sound) => key = key.with(sound.into()),
                Phone::Vowel(_) if has_vowel => {}
                Phone::Vowel(sound) => {
                    (key, has_vowel) = (key.with(sound.to_ascii_lowercase().into()), true)
                }
            }
        }
        key
    }

    pub fn sounds_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.0.split_terminator(' '));
        if ours.clone().count() == theirs.clone().count() {
            return ours.zip(theirs).all(|(a, b)| a == b || phones([a]) == phones([b]));
        }
        // A recogniser may split or join words: Rose Mary, Rosemarie.
        let joined = |it: &Self| phones(str::from_utf8(&unspaced(&it.0)));
        phones(ours) == phones(theirs) || self.0.is_ascii() && joined(self) == joined(other)
    }

    /// Whether the two are the same but for spaces and at most one slip.
    ///
    /// With `by_ear`, the slip must leave the sound as it is.
    pub fn is_near(&self, other: &Self, by_ear: bool) -> bool {
        let (ours, theirs) = differing_words(&self.0, &other.0);
        let (ours, theirs) = (unspaced(ours), unspaced(theirs));
        // In a word of a letter or two, a letter is the whole meaning: Room A, Room B.
        let can_slip = ours.len().min(theirs.len()) >= 2 && ours.len().max(theirs.len()) >= 3;
        let is_one_word = !self.0.trim_end().contains(' ') && !other.0.trim_end().contains(' ');
        let is_likely = |slip: Slip| {
            let is_long = ours.len().min(theirs.len()) >= MIN_LETTERS_ANY_SLIP;
            let lexicon = lang::of_char(slip.letters[1][0].into());
            (lexicon.keeps_sound)(&slip)
                || !by_ear && (!is_one_word || is_long && !slip.after.is_empty())
        };
        ours == theirs || can_slip && slip_between(&ours, &theirs).is_some_and(is_likely)
    }
}

fn phones<'a>(words: impl IntoIterator<Item = &'a str>) -> Phones {
    let mut phones = Phones::new();
    words.into_iter().for_each(|word| (lang::of_word(word).pronounce)(word, &mut phones));
    phones
}

fn letters(bytes: impl Iterator<Item = u8>) -> usize {
    bytes.filter(u8::is_ascii_lowercase).count()
}

fn unspaced(text: &str) -> Bytes {
    text.bytes().filter(|&byte| byte != b' ').collect()
}

/// The keys of a name of `length` bytes that differs from `bytes` only in a gap's letters.
fn gap_keys(bytes: &[u8], length: usize) -> impl Iterator<Item = Key> {
    (0..GAPS).filter_map(move |gap| {
        // Gaps overlap by a byte, so that any two neighbours share one.
        let (start, end) = (gap * length / GAPS, ((gap + 1) * length / GAPS + 1).min(length));
        let (before, rest) = bytes.split_at_checked(start)?;
        let (inside, after) = rest.split_at(rest.len().checked_sub(length - end)?);
        let kept = inside.iter().filter(|byte| !byte.is_ascii_lowercase());
        let key = Key::EMPTY.with((length * GAPS + gap) as u32);
        Some(key.with_bytes(before.iter().chain(kept).chain(after).copied()))
    })
}

/// What is left of each text without the words that both start and end with.
fn differing_words<'a>(a: &'a str, b: &'a str) -> (&'a str, &'a str) {
    let words = |text: &'a str| text.split_inclusive(' ');
    let shared = |(a, b): (&str, &str)| (a == b).then_some(a.len());
    let head: usize = words(a).zip(words(b)).map_while(shared).sum();
    let (a, b) = (&a[head..], &b[head..]);
    let tail: usize = words(a).rev().zip(words(b).rev()).map_while(shared).sum();
    (&a[..a.len() - tail], &b[..b.len() - tail])
}

/// `None` if they differ by more than one slip.
fn slip_between<'a>(a: &'a [u8], b: &'a [u8]) -> Option<Slip<'a>> {
    let is_same = |(x, y): &(&u8, &u8)| x == y;
    let (before, rest) = a.split_at(a.iter().zip(b).take_while(is_same).count());
    let other = &b[before.len()..];
    let tail = rest.iter().rev().zip(other.iter().rev()).take_while(is_same).count();
    let (ours, after) = rest.split_at(rest.len() - tail);
    let theirs = &other[..other.len() - tail];
    let is_small = match (ours, theirs) {
        ([a1, a2], [b1, b2]) => a1 == b2 && a2 == b1,
        _ => ours.len() <= 1 && theirs.len() <= 1,
    };
    let letters = if ours.len() < theirs.len() { [ours, theirs] } else { [theirs, ours] };
    let is_slip = is_small && ours.iter().chain(theirs).all(u8::is_ascii_lowercase);
    is_slip.then_some(Slip { before, letters, after })
}
