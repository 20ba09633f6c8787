//! What function words and everyday verbs tell about a phrase, whatever the model's intents are.

use core::ops::Range;

use crate::lang::WordClass::{self, *};
use crate::text::{Words, is_han};

/// The most words in the name of a thing.
const MAX_THING_WORDS: usize = 3;

/// How much some words look like a command of their own, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// "The coffee machine": it may share the verb before it.
    Thing,
    Clause,
    Request,
    Question,
}

pub(super) fn shape(words: &Words, range: Range<usize>) -> Shape {
    let opening = words.starting(Preamble, range.clone()).unwrap_or(range.start)..range.end;
    let starts_with = |class: WordClass| words.starting(class, opening.clone()).is_some();
    let rest = range.start + 1..range.end;
    if starts_with(Verb) {
        Shape::Request
    } else if starts_with(QuestionOpener) || words.have(QuestionWord, range.clone()) {
        Shape::Question
    } else if words.word(range.start).starts_with(is_han)
        || !starts_with(Determiner)
            && (range.len() > MAX_THING_WORDS
                || words.have(Determiner, rest.clone())
                || words.have(Link, rest))
    {
        Shape::Clause
    } else {
        Shape::Thing
    }
}

/// Whether a word only joins a name to its sentence, or to another name.
pub(super) fn is_glue(words: &Words, at: usize) -> bool {
    [Joiner, LeadingParticle, TrailingParticle].iter().any(|&class| words.have(class, at..at + 1))
}

/// A value without a particle at either edge: 李雷的, "the kitchen". It is never left empty.
pub(super) fn without_particles(words: &Words, value: Range<usize>) -> Range<usize> {
    let end = words.ending(TrailingParticle, value.start + 1..value.end).unwrap_or(value.end);
    let start = words.starting(LeadingParticle, value.start..end.saturating_sub(1));
    start.unwrap_or(value.start)..end
}

/// Whether these words end by leaving out what comes next: "but not in the".
pub(super) fn is_excepted(words: &Words, before: Range<usize>) -> bool {
    let is_small =
        |at: usize| [Determiner, Link].iter().any(|&class| words.have(class, at..at + 1));
    let small = before.clone().rev().take(2).take_while(|&at| is_small(at)).count();
    words.ending(Exception, before.start..before.end - small).is_some()
}
