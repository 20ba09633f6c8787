//! The reply to a question that the speaker asked.

use alloc::string::String;
use core::ops::Range;

use super::context::{Context, Request};
use super::grammar::{self, Shape};
use super::negation::is_negated;
use super::reading::{Decision, Reading};
use super::values;
use crate::answer::Reason;
use crate::error::ParseError;
use crate::infer::{Found, FoundSlots, View};
use crate::lang::Cue;
use crate::lang::WordClass::{Evasion, LeadIn, Tail};
use crate::text::{WordSet, Words, is_han};
use crate::values::{TypedSlot, resolve_together};

/// The most words in a name that no list has; a Han character counts as half a word.
const MAX_NAME_WORDS: usize = 5;
/// The confidence with which words that are not shaped like a request change the subject.
const CHANGES_SUBJECT: f32 = 0.9;
/// The confidence of a value that is taken only because one was asked for.
const ASSUMED: f32 = 0.5;

/// The slot that the speaker asked for.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub intent: usize,
    slot: u16,
}

impl Question {
    pub fn asked(Request { model, options, .. }: Request) -> Result<Option<Self>, ParseError> {
        let Some((intent, slot)) = options.expect else { return Ok(None) };
        let intent = model.intent_index(intent).ok_or(ParseError::UnknownIntent)?;
        let slot = model.slot_index(slot).ok_or(ParseError::UnknownSlot)? as u16;
        let declared = &model.metadata().intents[intent];
        let has_it =
            declared.tagged.contains(&slot) || declared.inferred.iter().any(|it| it.slot == slot);
        has_it.then_some(Some(Self { intent, slot })).ok_or(ParseError::UnknownSlot)
    }

    /// The reply, if the clause is nothing but a value. That needs no network.
    pub fn value_reply<'a>(self, cx: &Context<'a, '_>, clause: WordSet) -> Option<Reading<'a>> {
        let value = self.value(cx, clause).filter(|_| cx.correction(clause).is_none())?;
        Some(self.reply(clause, value))
    }

    /// The reply, if the clause is better taken as a name for an open slot than as `usual`.
    pub fn name_reply<'a>(self, cx: &Context, usual: &Reading) -> Option<Reading<'a>> {
        let name = self.name(cx, usual).filter(|_| !usual.decision.is_corrected())?;
        Some(self.reply(usual.view.read, name))
    }

    fn reply(self, clause: WordSet, value: Found) -> Reading {
        let confidence = value.confidence;
        let decision = Decision { confidence, ..Decision::assumed(Ok(self.intent)) };
        Reading {
            view: View::of(clause),
            decision,
            found: FoundSlots::from_array([value]),
            sureness: 1.0,
        }
    }

    /// The value, if the words are nothing but one that is listed or resolves.
    pub fn value<'a>(self, cx: &Context<'a, '_>, clause: WordSet) -> Option<Found<'a>> {
        let words = clause.extent();
        trimmings(cx.words, words.clone()).filter(|it| clause.covers(it.clone())).find_map(|said| {
            let found = Found {
                slot: self.slot,
                words: Some(said.clone()),
                value: self.inferred_value(cx, said.clone()),
                confidence: 1.0,
            };
            let is_listed = values::listed(cx, &found).is_some();
            (is_listed || self.resolves(cx, words.clone(), said)).then_some(found)
        })
    }

    /// The value of a classified slot that these words spell.
    #[inline(never)] // Keeps its scratch words off the stack of the other look-ups.
    fn inferred_value<'a>(self, cx: &Context<'a, '_>, said: Range<usize>) -> Option<&'a str> {
        let inferred = &cx.metadata.intents[self.intent].inferred;
        let values = &inferred.iter().find(|it| it.slot == self.slot)?.values;
        let (key, mut spelt) = (cx.words.key(said), Words::default());
        let is_said =
            |value: &&String| spelt.read(value).is_ok() && spelt.key(0..spelt.len()) == key;
        values.iter().find(is_said).map(String::as_str)
    }

    fn resolves(self, cx: &Context, words: Range<usize>, said: Range<usize>) -> bool {
        let declared = &cx.metadata.slots[usize::from(self.slot)];
        let Some(kind) = declared.kind.filter(|_| !declared.closed) else { return false };
        let (whole, said) = (cx.words.span(words.clone()), cx.words.span(said));
        let (start, text) = (whole.start, &cx.request.text[whole]);
        let mut slots = [TypedSlot::new(Some(kind), text, said.start - start..said.end - start)];
        // Without a clock a time is still a time, though it will stay unresolved.
        let now = Some(cx.request.options.now.unwrap_or_default());
        resolve_together(cx.metadata.language, text, &mut slots, now);
        slots[0].resolved.is_some() && !is_evasion(cx.words, words)
    }

    fn name<'a>(self, cx: &Context, usual: &Reading) -> Option<Found<'a>> {
        let (sentence, clause) = (cx.words, usual.view.read);
        let declared = &cx.metadata.slots[usize::from(self.slot)];
        let is_open = !declared.closed
            && declared.kind.is_none()
            && cx.metadata.intents[self.intent].tagged.contains(&self.slot);
        let words = clause.extent();
        let name = trimmings(sentence, words.clone()).last();
        let name = name.filter(|name| is_open && clause.covers(name.clone()))?;
        let halves = |word: &str| if word.starts_with(is_han) { 1 } else { 2 };
        let is_short =
            sentence.slice(name.clone()).map(halves).sum::<usize>() <= 2 * MAX_NAME_WORDS;
        let shape = grammar::shape(sentence, name.clone());
        // 周杰伦 alone may be taken for a request to play him, but it is all one value.
        let is_bare = name.clone().all(|at| usual.spans().any(|value| value.contains(&at)));
        let stands = match usual.decision.intent {
            Ok(_) if is_bare => false,
            Ok(intent) if intent == self.intent => {
                shape >= Shape::Request && usual.found.iter().any(|found| found.slot == self.slot)
            }
            Ok(_) => shape >= Shape::Request || usual.decision.confidence >= CHANGES_SUBJECT,
            Err(reason) => {
                matches!(reason, Reason::Negated | Reason::Withdrawn) || shape == Shape::Question
            }
        };
        let found = Found { slot: self.slot, words: Some(name), value: None, confidence: ASSUMED };
        let is_refusal =
            sentence.have(Cue::GiveUp, 0..sentence.len()) || is_negated(sentence, words.clone());
        (is_short && !is_refusal && !is_evasion(sentence, words) && !stands).then_some(found)
    }
}

fn is_evasion(sentence: &Words, words: Range<usize>) -> bool {
    let is_all = |said: Range<usize>| sentence.starting(Evasion, said.clone()) == Some(said.end);
    trimmings(sentence, words).any(is_all)
}

/// Whether the words are shaped like a request or a question, and so are more than a value.
pub(crate) fn is_request(sentence: &Words, words: Range<usize>) -> bool {
    grammar::shape(sentence, words) >= Shape::Request
}

/// The words, then what is left as each tail and lead-in is taken off. None is empty.
fn trimmings(sentence: &Words, words: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    const MAX_TRIMMINGS: usize = 6;
    let trim = move |said: &Range<usize>| {
        let tail = sentence.ending(Tail, said.start + 1..said.end).map(|end| said.start..end);
        tail.or_else(|| Some(sentence.starting(LeadIn, said.start..said.end - 1)?..said.end))
    };
    core::iter::successors((!words.is_empty()).then_some(words), trim).take(MAX_TRIMMINGS)
}
