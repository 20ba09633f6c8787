//! Which spellings of a name sound alike.

use crate::lang::lexicon::Slip;

/// Cathy and Kathy, Sara and Sarah.
pub(super) fn keeps_sound(slip: &Slip) -> bool {
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    // The first vowel and a final one tell names apart: Mandy and Mindy, Maria and Mario.
    let is_unstressed = slip.before.iter().any(is_vowel) && !slip.after.is_empty();
    match slip.letters {
        [[a], [b]] => {
            matches!(&[*a.min(b), *a.max(b)], b"ck" | b"iy" | b"sz")
                || is_unstressed && is_vowel(a) && is_vowel(b)
        }
        [[], [added]] => {
            let last = slip.before.last();
            last == Some(added)
                || *added == b'h' && last.is_some()
                || *added == b'e' && last == Some(&b'i')
                || is_unstressed && is_vowel(added)
        }
        _ => !slip.before.is_empty(),
    }
}
