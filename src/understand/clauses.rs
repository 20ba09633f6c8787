//! Splits a sentence into its commands, by the role of each word.

use core::ops::Range;

use tingdong_bundle::restraint::Role;

use super::context::Context;
use super::follow_up::Question;
use super::negation::is_negated;
use super::reading::{Reading, covers};
use crate::answer::MAX_COMMANDS;
use crate::error::ParseError;
use crate::infer::View;
use crate::lang::WordClass::{Connective, Joiner, Verb};
use crate::text::WordSet;

/// The words of each command, in the order spoken. Several may share a word.
pub(super) type Clauses = heapless::Vec<WordSet, MAX_COMMANDS>;

/// The sentence's commands, without the fillers around them and the words that were taken back.
#[inline(never)]
pub(super) fn split(cx: &mut Context, question: Option<Question>) -> Result<Clauses, ParseError> {
    let all = cx.all_words();
    // A listed name is the owner's own, whatever its words may sound like.
    let fillers = cx.words_of(Role::Filler) - cx.hints.listed;
    let kept = all - cx.words_of(Role::Withdrawn);
    let trimmed = |words: WordSet| words & (words - fillers).extent().into();
    if cx.correction(all).is_some() || trimmed(kept).is_empty() || cx.is_withdrawn() {
        return Ok(Clauses::from_array([all]));
    }
    if !cx.metadata.restraint {
        return at_connectives(cx);
    }
    let whole = trimmed(kept);
    let reply = question.and_then(|it| opening_reply(cx, it, whole, fillers));
    let shared = cx.words_of(Role::Shared) - (0..reply.unwrap_or(0)).into();
    let starts = cx.words_of(Role::Start) | WordSet::from_iter(reply);
    let starts = starts.iter().filter(|&at| !cx.listed.straddle(at));
    let starts = WordSet::from_iter(starts);

    let (mut clauses, mut start) = (Clauses::new(), 0);
    for end in starts.iter().chain([cx.words.len()]) {
        let own = trimmed((whole - shared) & (start..end).into());
        if !own.is_empty() {
            for clause in by_item(cx, own | shared, fillers)? {
                clauses.push(clause).map_err(|_| ParseError::TooManyCommands)?;
            }
        }
        start = end;
    }
    if clauses.len() < 2 || belong_together(cx, whole, &clauses, question)? {
        return Ok(Clauses::from_array([whole]));
    }
    Ok(clauses)
}

/// The backstop for a model without the restraint network, where the second command's words would
/// become the first one's values: a connective before a verb, between parts that each have an intent.
fn at_connectives(cx: &mut Context) -> Result<Clauses, ParseError> {
    let (end, mut clauses, mut start) = (cx.words.len(), Clauses::new(), 0);
    // "Don't do this and that" refuses both.
    let last = if is_negated(cx.words, 0..end) { 0 } else { end };
    for at in 1..last {
        let next = cx.words.starting(Connective, at..end).filter(|_| at > start);
        let Some(next) = next.filter(|&next| cx.words.starting(Verb, next..end).is_some()) else {
            continue;
        };
        let mut is_command = |words: Range<usize>| {
            let view = View::of(words);
            Ok::<_, ParseError>(cx.budget.afford(view.read, 1) && cx.decide(view)?.intent.is_ok())
        };
        if is_command(start..at)? && is_command(next..end)? {
            clauses.push((start..at).into()).map_err(|_| ParseError::TooManyCommands)?;
            start = next;
        }
    }
    clauses.push((start..end).into()).map_err(|_| ParseError::TooManyCommands)?;
    Ok(clauses)
}

/// Where a reply ends, if a connective follows it. The network has not heard the question, and
/// would take the seven of "seven and turn off the lights" for the lights' time.
fn opening_reply(cx: &Context, asked: Question, whole: WordSet, fillers: WordSet) -> Option<usize> {
    let connects = |&at: &usize| fillers.contains(at) || cx.words.have(Joiner, at..at + 1);
    let is_reply = |&end: &usize| asked.value(cx, whole & (0..end).into()).is_some();
    whole.iter().filter(connects).filter(is_reply).last()
}

/// A command for each thing that shares a verb, unless one command can say it all: "the lights and
/// the fan" are two intents, but "the kitchen and the hall" are two values.
fn by_item(cx: &mut Context, clause: WordSet, fillers: WordSet) -> Result<Clauses, ParseError> {
    let (firsts, further) = (cx.words_of(Role::Item) & clause, cx.words_of(Role::InItem) & clause);
    let item = |at: usize| at..at + 1 + (at + 1..).take_while(|&it| further.contains(it)).count();
    let items = firsts.iter().map(item);
    let list = WordSet::from(WordSet::from_iter(items.clone().flatten()).extent());
    let alone = |item: Range<usize>| (clause - (list & (firsts | further | fillers))) | item.into();
    let whole = Ok(Clauses::from_array([clause]));
    if !(2..=MAX_COMMANDS).contains(&firsts.iter().count()) {
        return whole;
    }
    let mut first = None;
    for item in items.clone() {
        let view = View::of(alone(item.clone()));
        // Apart, each thing is at least read rightly.
        if !cx.budget.afford(view.read, 2) {
            return Ok(items.map(alone).collect());
        }
        let decision = cx.decide(view)?;
        let reading = cx.tag(view, decision)?;
        // One command could not say which room goes with which device, nor infer two values.
        let has_two_values = reading.spans().filter(|it| covers(&item, it)).count() > 1;
        let inferred = reading.found.iter().find(|it| it.words.is_none()).map(|it| it.value);
        let meaning = (decision.intent.ok(), inferred);
        if *first.get_or_insert(meaning) != meaning || has_two_values {
            return Ok(items.map(alone).collect());
        }
    }
    whole
}

/// Whether the parts only make sense together.
fn belong_together(
    cx: &mut Context,
    whole: WordSet,
    clauses: &[WordSet],
    question: Option<Question>,
) -> Result<bool, ParseError> {
    if question.is_some_and(|it| it.value(cx, whole).is_some()) {
        return Ok(true);
    }
    for pair in clauses.windows(2) {
        let [first, second] = [cx.decide(View::of(pair[0]))?, cx.decide(View::of(pair[1]))?];
        let is_one = if second.intent.is_err() {
            // It may be the rest of a value, as half a title is.
            let joint = (pair[1] - pair[0]).extent().start;
            let straddles = |it: Reading| it.spans().any(|it| it.start < joint && joint < it.end);
            cx.budget.afford(whole, 2) && {
                let decision = cx.decide(View::of(whole))?;
                cx.tag(View::of(whole), decision).is_ok_and(straddles)
            }
        } else {
            // "I must be up at six, set an alarm" says one thing twice.
            let is_alike = clauses.len() == 2 && first.intent == second.intent;
            is_alike && cx.tag(View::of(pair[1]), second)?.found.is_empty()
        };
        if is_one {
            return Ok(true);
        }
    }
    Ok(false)
}
