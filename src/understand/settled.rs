//! A command whose intent and slots a conversation has settled. It skips the networks, and its
//! values are looked up, resolved and checked like any others.

use core::ops::Range;

use super::context::{Context, Request, Scratch};
use super::reading::{Basis, Decision, Reading, overlap};
use super::{command, values};
use crate::answer::{Command, Reason};
use crate::error::ParseError;
use crate::infer::{Found, View};
use crate::text::key_of;

#[derive(Clone)]
pub(crate) struct Settled {
    pub slot: u16,
    /// The bytes that say it, if any do.
    pub span: Option<Range<usize>>,
    /// The [`key_of`] its value, if that is one of those that the intent infers.
    pub inferred: Option<u64>,
    pub confidence: f32,
}

/// The command as it would be, and the reason for which it must not be carried out, if any.
pub(crate) fn settle<'a>(
    request: Request<'a, '_>,
    scratch: &mut Scratch,
    intent: usize,
    slots: &mut dyn Iterator<Item = &Settled>,
) -> Result<(Command<'a>, Option<Reason>), ParseError> {
    let cx = &Context::read(request, scratch)?;
    let found = |value: &Settled| {
        let words_of = |bytes: &Range<usize>| {
            let is_inside = |&at: &usize| overlap(&cx.words.span(at..at + 1), bytes);
            let mut inside = (0..cx.words.len()).filter(is_inside);
            let first = inside.next()?;
            Some(first..inside.next_back().unwrap_or(first) + 1)
        };
        let inferred = cx.metadata.intents[intent].inferred.iter();
        let mut known = inferred.filter(|it| it.slot == value.slot).flat_map(|it| &it.values);
        Found {
            slot: value.slot,
            words: value.span.as_ref().and_then(words_of),
            value: known.find(|it| Some(key_of([it.as_str()])) == value.inferred).map(|it| &**it),
            confidence: value.confidence,
        }
    };
    let view = View::of(cx.all_words());
    let decision = Decision { basis: Basis::Networks(view), ..Decision::assumed(Ok(intent)) };
    let reading = Reading { view, decision, found: slots.map(found).collect(), sureness: 1.0 };
    Ok(command::assemble(cx, &reading, values::read(cx, &reading)))
}
