//! The command that the caller gets. One that must not be carried out has no intent and no slots.

use super::context::Context;
use super::reading::Reading;
use super::values::Slots;
use crate::answer::{Command, Reason};

pub(super) fn assemble<'a>(
    cx: &Context<'a, '_>,
    reading: &Reading<'a>,
    slots: Result<Slots<'a>, Reason>,
) -> Command<'a> {
    let name = |intent: usize| cx.metadata.intents[intent].name.as_str();
    let allowed = |name| cx.request.options.allows(name).then_some(name).ok_or(Reason::NotAllowed);
    let (intent, slots) = match (reading.decision.intent.map(name).and_then(allowed), slots) {
        (Ok(intent), Ok(slots)) => (Ok(intent), slots),
        (Err(reason), _) | (_, Err(reason)) => (Err(reason), Slots::new()),
    };
    let words = reading.view.read;
    Command {
        span: if words.is_empty() { 0..0 } else { cx.words.span(words.extent()) },
        intent,
        confidence: reading.decision.confidence,
        slots,
    }
}
