//! What is done to a sentence's words once they stand side by side.

use core::mem;

use super::Words;
use crate::lang;

/// Drops the fillers, unless the sentence has nothing else.
pub(super) fn remove_fillers(words: &mut Words) {
    let (mut next, mut kept, mut pause) = (0, 0, false);
    while next < words.len() {
        let length = (lang::of_word(words.word(next)).filler_length)(&words.around(next));
        if length > 0 {
            pause |= (next..next + length).any(|index| words.pause_before(index));
            next += length;
            continue;
        }
        if kept < next {
            words.list[kept] = words.list[next].clone();
            words.list[kept].pause_before |= mem::take(&mut pause);
        }
        kept += 1;
        next += 1;
    }
    if kept > 0 {
        words.list.truncate(kept);
    }
}

/// Gives their standard form to words that only their neighbours show to be variants.
pub(super) fn standardise(words: &mut Words) {
    for at in 0..words.len() {
        let start = words.letters.len() as u16;
        let standard = (lang::of_word(words.word(at)).standard_form_among)(&words.around(at));
        if standard.is_some_and(|standard| words.letters.push(standard).is_ok()) {
            words.list[at].letters = start..words.letters.len() as u16;
        }
    }
}
