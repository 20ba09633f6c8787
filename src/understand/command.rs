//! The command that the caller gets.

use super::context::Context;
use super::reading::Reading;
use super::values::Values;
use crate::answer::{Command, Reason};

/// The command as it would be, and the reason for which it must not be carried out, if any.
pub(super) fn assemble<'a>(
    cx: &Context<'a, '_>,
    reading: &Reading<'a>,
    values: Values<'a>,
) -> (Command<'a>, Option<Reason>) {
    let (decision, words) = (reading.decision, reading.view.read);
    let intent = decision.likeliest.map(|intent| &cx.metadata.intents[intent]);
    let is_barred = intent.is_some_and(|it| !cx.request.options.allows(&it.name));
    let stop = match (decision.intent, values.stop) {
        (Err(reason), _) if !reason.allows_guess() => Some(reason),
        _ if is_barred => Some(Reason::NotAllowed),
        (_, Some(reason)) if !reason.allows_guess() => Some(reason),
        (intent, reason) => intent.err().or(reason),
    };
    let command = Command {
        span: if words.is_empty() { 0..0 } else { cx.words.span(words.extent()) },
        intent: intent.map(|it| it.name.as_str()).ok_or(stop.unwrap_or(Reason::Empty)),
        confidence: calibrated(decision.confidence * reading.sureness, cx.metadata.doubt),
        missing: values.missing,
        slots: values.slots,
        words,
    };
    (command, stop)
}

/// Multiplies the odds of being wrong by `doubt`.
fn calibrated(probability: f32, doubt: f32) -> f32 {
    let probability = probability.clamp(0.0, 1.0);
    probability / (probability + doubt * (1.0 - probability))
}
