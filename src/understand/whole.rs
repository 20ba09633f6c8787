//! Keeps a name from being cut down to a listed one: "front door light" is not "front door".

use core::ops::Range;

use super::context::Context;
use super::grammar::is_glue;
use super::listed::ListedName;
use super::reading::{Reading, covers, overlap};
use crate::error::ParseError;
use crate::infer::View;
use crate::lang::WordClass::{Appliance, Determiner, Link, Preamble, QuestionOpener, Verb};

/// The least confidence of a longer value that takes the place of a listed name.
const LIKELY: f32 = 0.5;

/// Stretches each value that is a listed name over the rest of the name that was said.
pub(super) fn stretch<'a>(
    cx: &mut Context<'a, '_>,
    reading: &mut Reading<'a>,
) -> Result<(), ParseError> {
    if reading.decision.is_corrected() {
        return Ok(());
    }
    for name in cx.listed.within(reading.view.read) {
        let is_name = |at: &usize| {
            let found = &reading.found[*at];
            found.slot == name.slot && found.words == Some(name.words())
        };
        if let Some(at) = (0..reading.found.len()).find(is_name)
            && !join(cx, reading, at, name)
            && let Some((longer, confidence)) = longer(cx, reading, name)?
        {
            (reading.found[at].words, reading.found[at].confidence) = (Some(longer), confidence);
        }
    }
    Ok(())
}

/// Joins the name with an unlisted value of its slot that touches it, and tells whether one does.
fn join(cx: &Context, reading: &mut Reading, at: usize, name: &ListedName) -> bool {
    let own = name.words();
    let whole = reading.found.iter().enumerate().find_map(|(other, found)| {
        let said = found.words.clone().filter(|_| found.slot == name.slot)?;
        let (joint, whole) = match () {
            () if said.start == own.end => (own.end, own.start..said.end),
            () if said.end == own.start => (own.start, said.start..own.end),
            () => return None,
        };
        let is_unlisted = said.clone().all(|at| cx.listed.is_more(cx.words, at));
        (is_unlisted && !cx.words.pause_before(joint)).then_some((other, whole))
    });
    let Some((other, whole)) = whole else { return false };
    reading.found[at].words = Some(whole);
    reading.found.remove(other);
    true
}

/// The longer value that the networks find when they are not told that the name is listed.
fn longer<'a>(
    cx: &mut Context<'a, '_>,
    reading: &Reading<'a>,
    name: &ListedName,
) -> Result<Option<(Range<usize>, f32)>, ParseError> {
    let (words, clause, own) = (cx.words, reading.view.read, name.words());
    let is_loose = |at: usize| {
        clause.contains(at)
            && !is_glue(words, at)
            && !reading.spans().any(|said| said.contains(&at))
    };
    let (before, after) = (0..own.start, own.end..words.len());
    let small = [Verb, Link, Determiner, Preamble, QuestionOpener];
    let may_open = before.clone().next_back().is_some_and(is_loose)
        && small.iter().all(|&class| words.ending(class, before.clone()).is_none());
    let is_followed = after.clone().next().is_some_and(is_loose);
    let may_go_on =
        is_followed && small.iter().all(|&class| words.starting(class, after.clone()).is_none());
    let is_before_appliance = is_followed && words.starting(Appliance, after).is_some();

    let plain = View::of(clause).unhinted();
    // A name that the networks know well ends where they have always seen it end.
    let views = [(may_open || may_go_on, plain), (is_before_appliance, plain.hiding(own.clone()))];
    for (is_needed, view) in views {
        if !is_needed || !cx.budget.afford(clause, 1) {
            continue;
        }
        for found in cx.tag(view, reading.decision)?.found {
            let Some(said) = found.words.filter(|said| covers(said, &own)) else { continue };
            let is_free = reading.spans().all(|other| other == own || !overlap(&other, &said));
            if found.slot == name.slot
                && found.confidence >= LIKELY
                && is_free
                && said.clone().any(|at| !own.contains(&at) && !is_glue(words, at))
            {
                return Ok(Some((said, found.confidence)));
            }
        }
    }
    Ok(None)
}
