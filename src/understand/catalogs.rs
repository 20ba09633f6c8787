//! Reads a command with the catalogs' help: listed names hint the networks, and then set the
//! slots' boundaries.

use core::ops::Range;

use super::context::Context;
use super::grammar::without_particles;
use super::listed::ListedName;
use super::reading::{Decision, Reading, covers, overlap};
use super::{entries, whole};
use crate::catalog::{Catalog, Lookup};
use crate::error::ParseError;
use crate::infer::{Found, View};
use crate::text::WordSet;

/// The confidence of a value that only a catalog vouches for.
const LISTED_ONLY: f32 = 0.5;
/// An intent or a value this likely is not overturned by a name that may be there by chance.
pub(super) const PLAIN: f32 = 0.8;

/// Reads one command. A catalog changes the answer only if one of its names comes back in it.
#[inline(never)]
pub(super) fn read<'a>(
    cx: &mut Context<'a, '_>,
    clause: WordSet,
) -> Result<Reading<'a>, ParseError> {
    let mut reading = likeliest(cx, clause)?;
    whole::stretch(cx, &mut reading)?;
    entries::steer(cx, reading)
}

fn likeliest<'a>(cx: &mut Context<'a, '_>, clause: WordSet) -> Result<Reading<'a>, ParseError> {
    let view = View::of(clause);
    let hinted = cx.decide(view)?;
    let has_hints = !(clause & cx.hints.listed).is_empty();
    if !has_hints || hinted.is_corrected() || !cx.budget.afford(clause, 2) {
        return fitted(cx, view, hinted);
    }
    let is_sure =
        cx.listed.within(clause).any(|name| name.is_distinctive(cx.request.model, cx.words));
    let steered = match using_names(cx, view, hinted)? {
        Some(reading) if is_sure => return Ok(reading),
        steered => steered,
    };
    // A name's own words can mislead: 播放早安咖啡 sounds like an order for coffee.
    if is_sure && cx.budget.afford(clause, 2) {
        let view = view.hiding(cx.hints.listed);
        let masked = cx.decide(view)?;
        if let Some(reading) = using_names(cx, view, masked)? {
            return Ok(reading);
        }
    }
    let plain = cx.decide(view.unhinted())?;
    if let Some(steered) = steered {
        let stands = if plain.intent == hinted.intent {
            cx.budget.afford(clause, 1) && !is_cut(cx, view.unhinted(), plain)?
        } else {
            plain.intent.is_err() || plain.confidence < PLAIN
        };
        if stands {
            return Ok(steered);
        }
    }
    fitted(cx, view.unhinted(), plain)
}

/// Whether a hint cuts a value short, as a listed 王莎 does to the unlisted 王莎健.
fn is_cut<'a>(
    cx: &mut Context<'a, '_>,
    unhinted: View,
    plain: Decision<'a>,
) -> Result<bool, ParseError> {
    let plain = cx.tag(unhinted, plain)?;
    Ok(cx.listed.within(unhinted.read).any(|name| {
        values_of(&plain, name).any(|mut said| {
            covers(&said, &name.words()) && said.any(|at| cx.listed.is_more(cx.words, at))
        })
    }))
}

/// The command for a decision, if it has a listed name as a value.
fn using_names<'a>(
    cx: &mut Context<'a, '_>,
    view: View,
    decision: Decision<'a>,
) -> Result<Option<Reading<'a>>, ParseError> {
    let takes = |name: &ListedName| {
        decision.intent.is_ok_and(|at| cx.metadata.intents[at].tagged.contains(&name.slot))
    };
    if !cx.listed.within(view.read).any(takes) {
        return Ok(None);
    }
    let reading = fitted(cx, view, decision)?;
    let is_used = cx.listed.within(view.read).any(|name| {
        values_of(&reading, name)
            .any(|said| said == name.words() || without_particles(cx.words, said) == name.words())
    });
    Ok(is_used.then_some(reading))
}

/// The words of each value that a reading gives to this name's slot.
fn values_of(reading: &Reading, name: &ListedName) -> impl Iterator<Item = Range<usize>> {
    let values = reading.found.iter().filter(|found| found.slot == name.slot);
    values.filter_map(|found| found.words.clone())
}

/// Reads the slots for a decision, and fits them to the listed names.
#[inline(never)]
pub(super) fn tag<'a>(
    cx: &mut Context<'a, '_>,
    view: View,
    decision: Decision<'a>,
) -> Result<Reading<'a>, ParseError> {
    let mut reading = fitted(cx, view, decision)?;
    whole::stretch(cx, &mut reading)?;
    Ok(reading)
}

fn fitted<'a>(
    cx: &mut Context<'a, '_>,
    view: View,
    decision: Decision<'a>,
) -> Result<Reading<'a>, ParseError> {
    let mut reading = cx.tag(view, decision)?;
    if let (Some(intent), false) = (decision.likeliest, decision.is_corrected()) {
        let tagged = &cx.metadata.intents[intent].tagged;
        for name in cx.listed.within(view.read).filter(|name| tagged.contains(&name.slot)) {
            fit(cx, &mut reading, name)?;
        }
    }
    Ok(reading)
}

/// Makes a listed name the value of its slot, unless the values found there are likelier.
fn fit(cx: &Context, reading: &mut Reading, listed: &ListedName) -> Result<(), ParseError> {
    let (slot, name) = (listed.slot, listed.words());
    let touches = |found: &Found| found.words.as_ref().is_some_and(|it| overlap(it, &name));
    let is_more = |at: usize| cx.listed.is_more(cx.words, at);
    let stands = |found: &Found| {
        let said = found.words.clone().unwrap_or_default();
        let is_longer = covers(&said, &name) && said.clone().any(is_more);
        let has_edge = said.start == name.start || said.end == name.end;
        let holds = if found.slot == slot {
            // It may be an unlisted name that holds a listed one: 张山峰, "John Smith".
            is_longer || said == name
        } else {
            is_longer && (!has_edge || found.confidence >= PLAIN)
        };
        // 灯 may be listed too, but 灯带 was said.
        let is_piece = covers(&name, &said) && said != name;
        let is_listed = |it: &Catalog| it.lookup(cx.words, said) != Lookup::Missing;
        holds || !is_piece && cx.catalog(found.slot).is_some_and(is_listed)
    };
    let mut touching = reading.found.iter().filter(|found| touches(found));
    let agreeing = touching.clone().find(|found| found.slot == slot);
    let is_sure = agreeing.is_some() || listed.is_distinctive(cx.request.model, cx.words);
    if !is_sure || touching.any(stands) {
        return Ok(());
    }
    let confidence = agreeing.map_or(LISTED_ONLY, |found| found.confidence);
    // Another slot keeps its words on one side of the name.
    reading.found.retain_mut(|found| {
        let Some(said) = found.words.clone().filter(|_| touches(found)) else { return true };
        let sides = [said.start..name.start, name.end..said.end];
        let rest = sides.into_iter().find(|side| side.clone().any(is_more));
        found.words = rest.map(|rest| without_particles(cx.words, rest));
        found.slot != slot && found.words.is_some()
    });
    let is_before = |found: &Found| found.words.as_ref().is_some_and(|it| it.end <= name.start);
    let at = reading.found.iter().take_while(|found| is_before(found)).count();
    let value = Found { slot, words: Some(name), value: None, confidence };
    reading.found.insert(at, value).map_err(|_| ParseError::TooManySlots)
}
