//! The backstop for plain negation: the words that say not to do something.

use core::ops::Range;

use crate::lang::WordClass::*;
use crate::text::Words;

/// Words that negate what follows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Negation {
    /// Without these words the sentence asks for the thing.
    pub words: Range<usize>,
    /// Whether it may belong to a message or a title: "remind me not to be late".
    pub embedded: bool,
}

/// Whether these words say not to do something: 不要关灯, "don't wake me up".
///
/// Reminders (别忘了), suggestions ("why don't you"), questions (要不要) and negations within a
/// message or a title do not.
pub fn is_negated(words: &Words, range: Range<usize>) -> bool {
    negations(words, range).next().is_some_and(|negation| !negation.embedded)
}

/// The negations among these words, from left to right.
pub(super) fn negations(words: &Words, range: Range<usize>) -> impl Iterator<Item = Negation> {
    let Range { start, end } = range.start..range.end.min(words.len());
    let (mut next, mut searched, mut embedded) = (start, start, false);
    (start..end).filter_map(move |at| {
        let strong = words.starting(Negator, at..end);
        let after =
            strong.or_else(|| words.starting(WeakNegator, at..end)).filter(|_| at >= next)?;
        next = after;
        embedded = embedded || words.have(Embedder, searched..at);
        searched = at;
        let negates = negates(words, start..at, after..end, strong.is_some());
        negates.then_some(Negation { words: at..after, embedded })
    })
}

/// Whether the negator between these words refuses something.
fn negates(words: &Words, before: Range<usize>, after: Range<usize>, is_strong: bool) -> bool {
    let at = before.end;
    let opens = before.is_empty() || words.pause_before(at);
    let follows = |class| !opens && words.ending(class, before.clone()).is_some();
    let goes_on = !after.is_empty() && !words.pause_before(after.start);
    // 是不是 and 可不可以 ask.
    let is_doubled = |length: usize| {
        !opens
            && words.slice(at.saturating_sub(length)..at).eq(words.slice(at + 1..at + 1 + length))
    };
    let is_in_another_word = (at - usize::from(!opens)..=at)
        .any(|start| words.starting(FalseNegator, start..after.end).is_some_and(|end| end > at));
    let is_harmless = follows(Suggester)
        || goes_on && words.starting(NoCommand, after.clone()).is_some()
        || is_doubled(1)
        || is_doubled(2)
        || is_in_another_word;
    let asks = || words.ending(QuestionWord, after.clone()).is_some();
    !is_harmless && (is_strong || goes_on && (opens || follows(BeforeWeakNegator)) && !asks())
}
