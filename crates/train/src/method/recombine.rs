//! New sentence shapes from a few examples, so that a slot is not tied to one position.

use std::ops::Range;

use fastrand::Rng;

use crate::course::{Sentence, Span, Word};

/// The start of one sentence up to the end of a value, then what follows a value in another.
/// Both are examples of one intent.
pub fn cross(first: &Sentence, second: &Sentence, rng: &mut Rng) -> Option<Sentence> {
    let (ours, theirs) = (first.slots.as_ref()?, second.slots.as_ref()?);
    let cut = rng.choice(&ours.spans)?.words.end;
    let resume = rng.choice(&theirs.spans)?.words.end;
    let mut crossed = first.clone();
    splice(&mut crossed, cut..first.words.len(), &second.words[resume..]);
    let slots = crossed.slots.as_mut()?;
    for span in theirs.spans.iter().filter(|span| span.words.start >= resume) {
        if slots.spans.iter().any(|kept| kept.slot == span.slot) {
            return None;
        }
        slots.spans.push(Span {
            slot: span.slot,
            words: span.words.start - resume + cut..span.words.end - resume + cut,
        });
    }
    // Either half may hold the words that an inferred value rests on.
    first.same_inferred(second).then_some(crossed)
}

/// Moves a value to the end: "an alarm for seven tomorrow, no, eight" leaves "an alarm for tomorrow eight".
pub fn postpone(sentence: &mut Sentence, rng: &mut Rng) {
    let Some(Span { slot, words }) = rng.choice(sentence.spans()).cloned() else { return };
    let (value, end) = (sentence.words[words.clone()].to_vec(), sentence.words.len());
    splice(sentence, words, &[]);
    sentence
        .slots
        .iter_mut()
        .for_each(|it| it.spans.push(Span { slot, words: end - value.len()..end }));
    sentence.words.extend(value);
}

/// Puts words outside every value in the place of `old`, dropping the values that were there.
pub fn splice(sentence: &mut Sentence, old: Range<usize>, new: &[Word]) {
    sentence.words.splice(old.clone(), new.iter().cloned());
    let Some(slots) = &mut sentence.slots else { return };
    slots.spans.retain(|span| span.words.end <= old.start || span.words.start >= old.end);
    for span in slots.spans.iter_mut().filter(|span| span.words.start >= old.end) {
        span.words =
            span.words.start + new.len() - old.len()..span.words.end + new.len() - old.len();
    }
}

/// The runs of words before, between and after the values. Some are empty.
pub fn gaps(sentence: &Sentence) -> Vec<Range<usize>> {
    let starts = [0].into_iter().chain(sentence.spans().iter().map(|span| span.words.end));
    let ends = sentence.spans().iter().map(|span| span.words.start).chain([sentence.words.len()]);
    starts.zip(ends).map(|(start, end)| start..end).collect()
}
