//! The way of a sentence through the engine. It goes down this page once, and never back up.

mod budget;
mod catalogs;
mod clauses;
mod command;
mod context;
mod entries;
mod follow_up;
mod grammar;
mod leftovers;
mod listed;
mod negation;
mod reading;
mod restraint;
mod settled;
mod values;
mod whole;

pub(crate) use context::{Request, Scratch};
pub(crate) use follow_up::is_request;
pub use leftovers::leftovers;
pub use negation::is_negated;
pub(crate) use settled::{Settled, settle};

use crate::answer::Answer;
use crate::error::ParseError;
use crate::infer::{Observer, View};
use clauses::Clauses;
use context::Context;
use follow_up::Question;
use reading::Decision;

/// Fills an empty answer. That is large, and each move of it would take more of a small stack; so
/// would the steps' frames, were they inlined here.
pub(crate) fn understand<'a>(
    request: Request<'a, '_>,
    scratch: &mut Scratch,
    probabilities: &mut [f32],
    mut observer: Option<Observer>,
    answer: &mut Answer<'a>,
) -> Result<(), ParseError> {
    let given_intent = request.given_intent()?;
    let mut question = Question::asked(request)?;
    probabilities.fill(0.0);

    // Words, and the names among them that a catalog or the gazetteer has.
    let cx = &mut Context::read(request, scratch)?;

    // Each word's role, and from those the words of each command.
    let clauses = match given_intent {
        Some(_) => Clauses::from_array([cx.all_words()]),
        None => {
            cx.read_roles()?;
            clauses::split(cx, question)?
        }
    };

    for clause in clauses {
        // Only the first can answer a question.
        let question = question.take();

        // Its intent, then that intent's slots.
        let reading = if let Some(intent) = given_intent {
            catalogs::tag(cx, View::of(clause), Decision::assumed(Ok(intent)))?
        } else if let Some(reply) = question.and_then(|it| it.value_reply(cx, clause)) {
            reply
        } else {
            let reading = catalogs::read(cx, clause)?;
            let reading = restraint::check(cx, reading)?;
            question.and_then(|it| it.name_reply(cx, &reading)).unwrap_or(reading)
        };

        // Listed, canonical and typed values, and whether any was left over.
        let values = values::read(cx, &reading);
        let (command, stop) = command::assemble(cx, &reading, values);

        // Only now is it settled which of the networks' passes the caller should see.
        if answer.commands.is_empty() && given_intent.is_none() {
            cx.write_probabilities(reading.decision, probabilities)?;
        }
        if let Some(observer) = observer.as_mut().filter(|_| stop.is_none()) {
            cx.tag_observing(reading.view, reading.decision, observer)?;
        }
        answer.push(command, stop);
    }
    Ok(())
}
