//! Keeps what is no request, or more than an answer can say, from coming back as a command.
//!
//! An intent that was taught with a way of speaking is not stopped by it.

use tingdong_bundle::metadata::Intent;
use tingdong_bundle::restraint::{Form, Manner, Role};

use super::context::Context;
use super::grammar;
use super::negation::{Negation, negations};
use super::reading::{Reading, covers, overlap};
use crate::answer::Reason;
use crate::error::ParseError;
use crate::infer::{Found, View};
use crate::text::WordSet;

/// The least probability that a clause has a form which its intent takes.
const LEAST_FITTING: f32 = 0.5;
/// With this probability of an intent, words are taken to ask for it.
const ASKS: f32 = 0.3;

/// Sets the reason for which a command must not be carried out, if there is one.
#[inline(never)]
pub(super) fn check<'a>(
    cx: &mut Context<'a, '_>,
    mut reading: Reading<'a>,
) -> Result<Reading<'a>, ParseError> {
    if reading.decision.is_corrected() {
        return Ok(reading);
    }
    keep_negators(cx, &mut reading);
    let intent = reading.decision.likeliest.map(|intent| &cx.metadata.intents[intent]);
    let takes = |manner: Option<Manner>| {
        manner.is_none_or(|it| intent.is_some_and(|intent| intent.takes(it)))
    };
    let has = |role: Role| !takes(role.manner()) && !cx.words_of(role).is_empty();
    let (is_conditional, is_excepting) = (has(Role::Condition), has(Role::Excepted));

    let untaught = cx.forms(reading.view.read).filter(|(form, _)| !takes(form.manner()));
    let fitting = 1.0 - untaught.clone().map(|(_, probability)| probability).sum::<f32>();
    let form = untaught.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| fitting < LEAST_FITTING);
    reading.sureness *= fitting;

    let is_unsure = fitting < 1.0 && !cx.accepts(reading.decision, fitting)?;
    let stop = match form.map(|(form, _)| form) {
        _ if cx.is_withdrawn() => Some(Reason::Withdrawn),
        Some(Form::Negated) => Some(Reason::Negated),
        _ if is_plainly_negated(cx, &reading, intent)? => Some(Reason::Negated),
        // Any other reason would suggest that the model knows what was talked about.
        _ if intent.is_none() => None,
        _ if is_excepting => Some(Reason::Negated),
        _ if is_conditional => Some(Reason::Conditional),
        Some(Form::CutOff) => Some(Reason::CutOff),
        Some(_) => Some(Reason::NotARequest),
        None => is_unsure.then_some(Reason::Unsure),
    };
    reading.decision.intent = stop.map_or(reading.decision.intent, Err);
    Ok(reading)
}

/// Gives a message the negator before it: without "not to", "be late" would say the opposite.
fn keep_negators(cx: &Context, reading: &mut Reading) {
    for negation in negations(cx.words, reading.view.read.extent()).filter(|it| it.embedded) {
        let is_free = reading.spans().all(|value| !overlap(&value, &negation.words));
        let is_message =
            |found: &&mut Found| cx.metadata.slots[usize::from(found.slot)].kind.is_none();
        let mut values =
            reading.found.iter_mut().filter(is_message).filter_map(|it| it.words.as_mut());
        let next = values.find(|value| value.start == negation.words.end);
        if let Some(value) =
            next.filter(|_| is_free && reading.view.read.covers(negation.words.clone()))
        {
            value.start = negation.words.start;
        }
    }
}

/// The backstop, which needs no restraint network.
fn is_plainly_negated(
    cx: &mut Context,
    reading: &Reading,
    taught: Option<&Intent>,
) -> Result<bool, ParseError> {
    let (view, is_alone) = (reading.view.hiding(WordSet::EMPTY), !cx.metadata.restraint);
    let words = view.read.extent();
    // An answer cannot say "all but the bedroom", and would name the bedroom.
    if is_alone && reading.spans().any(|it| grammar::is_excepted(cx.words, words.start..it.start)) {
        return Ok(true);
    }
    let counts = |negation: &Negation| {
        let in_value = reading.spans().any(|value| covers(&value, &negation.words));
        let is_quoted = in_value && (negation.embedded || cx.listed.surround(&negation.words));
        view.read.covers(negation.words.clone()) && !is_quoted && (is_alone || !negation.embedded)
    };
    let Some(negation) = negations(cx.words, words.clone()).find(counts) else { return Ok(false) };
    let (Some(intent), Some(taught)) = (reading.decision.likeliest, taught) else {
        return Ok(!negation.embedded);
    };
    // In "remind me not to be late", the words before the negation already make the command.
    if negation.embedded && asks(cx, intent, view.within(words.start..negation.words.start))? {
        return Ok(false);
    }
    Ok(!taught.takes(Manner::Negator)
        || is_alone && asks(cx, intent, view.without(negation.words))?)
}

fn asks(cx: &mut Context, intent: usize, view: View) -> Result<bool, ParseError> {
    let is_likely = cx.inference.intent_scores(view)?.is_some_and(|it| it.intents[intent] >= ASKS);
    Ok(is_likely || cx.classify(view)?.intent == Ok(intent))
}
