//! Keeps a negated command from coming back as that command.

use tingdong_bundle::restraint::Manner;

use super::context::Context;
use super::grammar::{self, Shape};
use super::negation::{Negation, negations};
use super::reading::{Decision, Reading, covers};
use crate::answer::Reason;
use crate::error::ParseError;
use crate::infer::View;
use crate::text::{Phrases, WordSet};

/// With this probability of an intent, words are taken to ask for it.
const ASKS: f32 = 0.3;
const BEFORE_TITLES: Phrases =
    Phrases(&["play", "hear", "listen to", "播放", "想听", "要听", "一首"]);

/// Takes the intent away from a command that was negated.
pub(super) fn check<'a>(
    cx: &mut Context<'a, '_>,
    reading: Reading<'a>,
) -> Result<Reading<'a>, ParseError> {
    if reading.decision.is_corrected() {
        return Ok(reading);
    }
    let mut reading = reread_title(cx, &reading)?.unwrap_or(reading);
    if is_refusal(cx, &reading)? {
        let refusal = Err(Reason::Negated);
        reading.decision = Decision { intent: refusal, confidence: 1.0, ..reading.decision };
        reading.found.clear();
    }
    Ok(reading)
}

/// Reads "play don't stop me now" again with the title hidden, where its words misled the networks.
fn reread_title<'a>(
    cx: &mut Context<'a, '_>,
    reading: &Reading,
) -> Result<Option<Reading<'a>>, ParseError> {
    let (view, words) = (reading.view.hiding(WordSet::EMPTY), reading.view.read.extent());
    let Some(negation) = negations(cx.words, words.clone()).next() else { return Ok(None) };
    let has_title =
        |reading: &Reading| reading.spans().any(|value| covers(&value, &negation.words));
    if has_title(reading)
        || BEFORE_TITLES.ending(cx.words, words.start..negation.words.start).is_none()
        || !cx.budget.afford(view.read, 3)
    {
        return Ok(None);
    }
    let untitled = view.hiding(negation.words.start..words.end);
    let decision = cx.decide(untitled)?;
    let mut again = cx.tag(untitled, decision)?;
    if !has_title(&again) {
        // Told the intent, the slot network may know the title by its words.
        again = cx.tag(view, decision)?;
    }
    Ok(Some(again).filter(has_title))
}

fn is_refusal(cx: &mut Context, reading: &Reading) -> Result<bool, ParseError> {
    let (view, words) = (reading.view.hiding(WordSet::EMPTY), reading.view.read.extent());
    // An answer cannot say "all but the bedroom", and would name the bedroom.
    if reading.spans().any(|value| grammar::is_excepted(cx.words, words.start..value.start)) {
        return Ok(true);
    }
    let is_quoted = |negation: &Negation| {
        let in_value = reading.spans().any(|value| covers(&value, &negation.words));
        in_value && (negation.embedded || cx.listed.surround(&negation.words))
    };
    let Some(negation) = negations(cx.words, words.clone()).find(|it| !is_quoted(it)) else {
        return Ok(false);
    };
    let affirmed = view.without(negation.words.clone());
    let Ok(intent) = reading.decision.intent else {
        // Only the reason is at stake.
        return Ok(!negation.embedded
            && cx.budget.afford(view.read, 1)
            && cx.classify(affirmed)?.intent.is_ok());
    };
    // In "remind me not to be late", the words before the negation already make the command.
    let in_value = reading.spans().any(|value| covers(&value, &negation.words));
    let (before, after) = (words.start..negation.words.start, negation.words.end..words.end);
    let is_object = negation.embedded && grammar::shape(cx.words, before.clone()) == Shape::Request;
    if (negation.embedded || in_value) && asks(cx, intent, view.within(before))? == Some(true) {
        return Ok(false);
    }
    // In "play jazz but don't shuffle", the command does not come from the words after it.
    if is_object && asks(cx, intent, view.within(after))? == Some(false) {
        return Ok(false);
    }
    Ok(!cx.metadata.intents[intent].takes(Manner::Negator)
        || asks(cx, intent, affirmed)? != Some(false))
}

/// Whether a view asks for `intent`; `None` if the parse has no time left to tell.
fn asks(cx: &mut Context, intent: usize, view: View) -> Result<Option<bool>, ParseError> {
    if !cx.budget.afford(view.read, 1) {
        return Ok(None);
    }
    let is_likely = cx.inference.intent_scores(view)?.is_some_and(|it| it.intents[intent] >= ASKS);
    Ok(Some(is_likely || cx.classify(view)?.intent == Ok(intent)))
}
