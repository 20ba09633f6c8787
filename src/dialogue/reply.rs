//! Replies to the speaker's questions, other than bare values.

use core::ops::Range;

use tingdong_bundle::ValueKind;

use super::frame::{Candidate, Frame, candidate};
use super::turn::{Trial, Turn, cued, trimmed};
use super::{Memory, times};
use crate::lang::Cue::*;
use crate::lang::WordClass::{Negator, Verb, WeakNegator};
use crate::options::Options;
use crate::text::{WordSet, Words};
use crate::values::{Resolved, holds_times, resolve};

pub(super) fn is_yes(turn: &Turn) -> bool {
    turn.is_only(Yes, &[Aside])
}

/// Whether the turn drops the question: it has a word of refusal, and nothing that is new.
pub(super) fn gives_up(turn: &Turn, asked: &Frame) -> bool {
    let (words, all) = (turn.words, turn.all());
    let negates = |at: usize| {
        [Negator, WeakNegator]
            .iter()
            .filter_map(move |&it| words.starting(it, at..words.len()))
            .max()
    };
    let negator = all.clone().find_map(|at| Some(at..negates(at)?));
    let mut idle =
        cued(words, all.clone(), &[GiveUp, No, Undo, Aside, Rather, Small, Pronoun, Refusable]);
    // After "no" an action is a new request, but after "don't" it is the one that is dropped.
    if let Some(negator) = negator.clone() {
        let verbs =
            (negator.end..all.end).filter_map(|at| Some(at..words.starting(Verb, at..all.end)?));
        idle = idle | negator.clone().into() | verbs.flatten().collect();
        idle = idle | cued(words, negator.end..all.end, &[Action]);
    }
    let drops = negator.is_some() || turn.has(GiveUp) || turn.has(Undo);
    let mut rest = (WordSet::from(all) - idle).iter();
    (drops || turn.has(No)) && rest.all(|at| drops && asked.mentions(words.word(at)))
}

/// The earlier command with what a reply adds that has words of its own: "set it for seven".
#[inline(never)]
pub(super) fn fill(turn: &mut Turn, memory: &Memory, slot: u16) -> Option<Frame> {
    let (metadata, mut frame) = (turn.metadata, memory.frame.clone());
    let names = (&*metadata.intents[frame.intent].name, &*metadata.slots[usize::from(slot)].name);
    let reply = turn.read_with(turn.text, Options { expect: Some(names), ..turn.options });
    let Trial { values, confidence, .. } =
        reply.filter(|it| it.intent == frame.intent && it.doubt.is_none())?;
    for value in values {
        let said = value.span().unwrap_or_default();
        if value.kind(metadata).is_some_and(holds_times) {
            times::put(turn, memory, &mut frame, said)?;
        } else {
            frame.put(value, &turn.text[said])?;
        }
    }
    frame.confidence = frame.confidence.min(confidence);
    Some(frame)
}

/// The candidate that the turn picks, by its number or by words that the others lack.
#[inline(never)]
pub(super) fn choice(turn: &Turn, slot: u16, candidates: &[Candidate]) -> Option<Candidate> {
    let (words, language) = (turn.words, turn.metadata.language);
    let catalog = turn.session.catalog(&turn.metadata.slots[usize::from(slot)].name)?;
    let core = trimmed(words, turn.all(), &[Aside, Rather, Numbered]);
    let bare = trimmed(words, core.clone(), &[Linking, Stub, Pronoun]);
    let position = |said: &Range<usize>| {
        let text = &turn.text[words.span(said.clone())];
        let read = |kind| resolve(language, kind, text, None);
        let is_last = words.starting(Last, said.clone()) == Some(said.end);
        match read(ValueKind::Ordinal).or_else(|| read(ValueKind::Number)) {
            _ if is_last => candidates.len().checked_sub(1),
            number => (number.as_ref().and_then(Resolved::quantity)? as usize).checked_sub(1),
        }
    };
    if let Some(position) = [&bare, &core].into_iter().find_map(position) {
        return candidates.get(position).copied();
    }
    let content = WordSet::from(bare.clone()) - cued(words, bare, &[Linking]);
    let mut name = Words::default();
    let mut fitting = candidates.iter().filter(|&&it| {
        let with = catalog.with(it.0 as usize).map(|(_, value)| value);
        let mut rest = content;
        for listed in with.chain([catalog.name(it.0 as usize)]) {
            name.read(listed).ok();
            rest =
                rest.iter().filter(|&at| name.iter().all(|word| word != words.word(at))).collect();
        }
        rest.is_empty() && candidate(catalog, it.0) == it
    });
    fitting.next().copied().filter(|_| fitting.next().is_none())
}
