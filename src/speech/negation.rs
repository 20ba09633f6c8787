//! Keeps a negated command from coming back as that command.

use std::ops::Range;

use super::covers;
use super::grammar::{self, Shape};
use crate::answer::Reason;
use crate::error::ParseError;
use crate::model::Model;
use crate::pipeline::{Decision, Pipeline, Reading};
use crate::text::{Negation, Phrases, negations};

/// With this probability of an intent, words are taken to ask for it.
const ASKS: f32 = 0.3;
const BEFORE_TITLES: Phrases =
    Phrases(&["play", "hear", "listen to", "播放", "想听", "要听", "一首"]);

/// Takes the intent away from a command that was negated.
pub(super) fn check<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    reading: &mut Reading<'a>,
) -> Result<(), ParseError> {
    if let Some(with_title) = reread_title(pipeline, model, reading)? {
        *reading = with_title;
    }
    if is_refusal(pipeline, model, reading)? {
        reading.decision = Decision::certain(Err(Reason::Negated));
        reading.found.clear();
    }
    Ok(())
}

/// Reads "play don't stop me now" again with the title hidden, where its words misled the networks.
fn reread_title<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    reading: &Reading,
) -> Result<Option<Reading<'a>>, ParseError> {
    let (words, sentence) = (reading.words.clone(), &pipeline.sentence.words);
    let Some(negation) = negations(sentence, words.clone()).next() else { return Ok(None) };
    let has_title =
        |reading: &Reading| reading.spans().any(|value| covers(&value, &negation.words));
    if has_title(reading)
        || BEFORE_TITLES.ending(sentence, words.start..negation.words.start).is_none()
        || !pipeline.afford(model, words.clone(), 3)
    {
        return Ok(None);
    }
    pipeline.hide(|_, word| word >= negation.words.start);
    let decision = pipeline.decide(model, words.clone())?;
    let mut again = pipeline.tag(model, words.clone(), decision, &mut |_, _| {})?;
    pipeline.reveal();
    if !has_title(&again) {
        // Told the intent, the slot network may know the title by its words.
        again = pipeline.tag(model, words.clone(), decision, &mut |_, _| {})?;
    }
    Ok(Some(again).filter(has_title).inspect(|_| pipeline.report(&words)))
}

fn is_refusal(
    pipeline: &mut Pipeline,
    model: &Model,
    reading: &Reading,
) -> Result<bool, ParseError> {
    let (words, sentence) = (reading.words.clone(), &pipeline.sentence.words);
    // An answer cannot say "all but the bedroom", and would name the bedroom.
    if reading.spans().any(|value| grammar::is_excepted(sentence, words.start..value.start)) {
        return Ok(true);
    }
    let is_quoted = |negation: &Negation| {
        let in_value = reading.spans().any(|value| covers(&value, &negation.words));
        in_value && (negation.embedded || pipeline.names.surround(&negation.words))
    };
    let Some(negation) = negations(sentence, words.clone()).find(|it| !is_quoted(it)) else {
        return Ok(false);
    };
    let Ok(intent) = reading.decision.intent else {
        // Only the reason is at stake.
        return Ok(!negation.embedded
            && pipeline.afford(model, words.clone(), 1)
            && pipeline.decide_without(model, words, negation.words)?.intent.is_ok());
    };
    // In "remind me not to be late", the words before the negation already make the command.
    let in_value = reading.spans().any(|value| covers(&value, &negation.words));
    let (before, after) = (words.start..negation.words.start, negation.words.end..words.end);
    let is_object = negation.embedded && grammar::shape(sentence, before.clone()) == Shape::Request;
    if (negation.embedded || in_value) && asks(pipeline, model, intent, before, 0..0)? == Some(true)
    {
        return Ok(false);
    }
    // In "play jazz but don't shuffle", the command does not come from the words after it.
    if is_object && asks(pipeline, model, intent, after, 0..0)? == Some(false) {
        return Ok(false);
    }
    Ok(!model.metadata().intents[intent].takes(tingdong_bundle::restraint::Manner::Negation)
        || asks(pipeline, model, intent, words, negation.words)? != Some(false))
}

/// Whether `words` without `gap` ask for `intent`; `None` if the parse has no time left to tell.
fn asks(
    pipeline: &mut Pipeline,
    model: &Model,
    intent: usize,
    words: Range<usize>,
    gap: Range<usize>,
) -> Result<Option<bool>, ParseError> {
    if !pipeline.afford(model, words.clone(), 1) {
        return Ok(None);
    }
    let decision = pipeline.decide_without(model, words, gap)?;
    Ok(Some(decision.intent == Ok(intent) || pipeline.beliefs.intents[intent] >= ASKS))
}
