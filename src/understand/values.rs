//! From the words that fill a slot to its value: listed, canonical, typed, or as said.

use core::ops::Range;

use tingdong_bundle::metadata::Manner;

use super::context::Context;
use super::entries;
use super::grammar::without_particles;
use super::leftovers::{leftovers, vagueness};
use super::reading::{Basis, Reading};
use crate::answer::{MAX_MISSING, MAX_SLOTS, Origin, Reason, Slot};
use crate::infer::Found;
use crate::text::{MAX_BYTES, WordSet};
use crate::values::{Resolved, TypedSlot, resolve_together};

#[derive(Default)]
pub(super) struct Values<'a> {
    pub slots: heapless::Vec<Slot<'a>, MAX_SLOTS>,
    pub missing: heapless::Vec<&'a str, MAX_MISSING>,
    /// Why the command cannot be carried out with them.
    pub stop: Option<Reason>,
}

#[inline(never)]
pub(super) fn read<'a>(cx: &Context<'a, '_>, reading: &Reading<'a>) -> Values<'a> {
    let mut values = Values::default();
    let Some(intent) = reading.decision.likeliest else { return values };
    let mut buffer = heapless::String::new();
    let (text, start) = text_of(cx, reading.view.read, &mut buffer);
    let mut typed = heapless::Vec::<TypedSlot, MAX_SLOTS>::new();
    let mut ranges = heapless::Vec::<_, MAX_SLOTS>::new();
    for found in &reading.found {
        let declared = &cx.metadata.slots[usize::from(found.slot)];
        let slot = match (listed(cx, found), &found.words) {
            (Some(slot), _) => slot,
            // Leaving the value out would turn "the light in the garage" into all the lights.
            (None, Some(_))
                if entries::is_closed(cx, found.slot) && !reading.decision.is_corrected() =>
            {
                return Values { stop: Some(Reason::Unlisted), ..values };
            }
            (None, Some(said)) => as_said(cx, found, said.clone()),
            (None, None) => continue,
        };
        let repeats = |other: &Slot| other.name == slot.name && other.value == slot.value;
        if slot.span.is_none() && values.slots.iter().any(repeats) {
            continue;
        }
        let span = slot.span.as_ref().map(|it| it.start - start..it.end - start);
        typed.extend([TypedSlot { kind: declared.kind, text: slot.value, span, resolved: None }]);
        ranges.extend([declared.range]);
        values.slots.extend([slot]);
    }
    if let stop @ Some(_) = entries::settle(cx, reading, intent, &mut values.slots) {
        return Values { stop, ..values };
    }
    let now = cx.request.options.now;
    let unused = resolve_together(cx.metadata.language, text, &mut typed, now);
    values.slots.iter_mut().zip(&typed).for_each(|(slot, typed)| slot.resolved = typed.resolved);

    // A required value that means nothing is as good as missing: it can be asked for.
    let required = cx.metadata.intents[intent].required.iter().take(MAX_MISSING);
    for name in required.map(|&slot| cx.metadata.slots[usize::from(slot)].name.as_str()) {
        let mut is_missing = true;
        for (_, typed) in values.slots.iter().zip(&mut typed).filter(|(it, _)| it.name == name) {
            let is_vague = vagueness(typed, now.is_some()).is_some();
            typed.kind = typed.kind.filter(|_| !is_vague);
            is_missing &= is_vague;
        }
        values.missing.extend(is_missing.then_some(name));
    }

    let is_out_of_range = |(slot, range): (&TypedSlot, &Option<[f64; 2]>)| {
        let quantity = slot.resolved.as_ref().and_then(Resolved::quantity);
        quantity.zip(*range).is_some_and(|(it, [least, most])| !(least..=most).contains(&it))
    };
    // What the caller or a correction has settled is not doubted.
    let is_doubted = |manner: &Manner| {
        matches!(reading.decision.basis, Basis::Networks(_))
            && !cx.metadata.intents[intent].takes(*manner)
    };
    values.stop = match leftovers(&typed, &unused, now.is_some()).find(is_doubted) {
        _ if typed.iter().zip(&ranges).any(is_out_of_range) => Some(Reason::BadValue),
        Some(Manner::VagueTime | Manner::VagueAmount) => Some(Reason::BadValue),
        loose => loose.map(|_| Reason::UnusedValue),
    };
    values
}

/// A command's text and its offset in the sentence. Words in its midst that are not its own
/// become spaces, so that a withdrawn "tomorrow" gives no time its day.
fn text_of<'t>(
    cx: &Context<'t, '_>,
    clause: WordSet,
    buffer: &'t mut heapless::String<MAX_BYTES>,
) -> (&'t str, usize) {
    let span = cx.words.span(clause.extent());
    let text = &cx.request.text[span.clone()];
    if clause.covers(clause.extent()) {
        return (text, span.start);
    }
    for (at, c) in text.char_indices() {
        let is_own = clause.runs().any(|run| cx.words.span(run).contains(&(span.start + at)));
        let kept = if is_own { &text[at..][..c.len_utf8()] } else { &"    "[..c.len_utf8()] };
        buffer.push_str(kept).expect("a command is no longer than a sentence");
    }
    (buffer, span.start)
}

/// The slot, if its value is one that the model or a catalog lists.
pub(super) fn listed<'a>(cx: &Context<'a, '_>, found: &Found<'a>) -> Option<Slot<'a>> {
    let declared = &cx.metadata.slots[usize::from(found.slot)];
    if let Some(value) = found.value {
        let span = found.words.clone().map(|said| cx.words.span(said));
        let (name, confidence) = (declared.name.as_str(), found.confidence);
        return Some(Slot {
            name,
            value,
            span,
            origin: Origin::Said,
            confidence,
            resolved: None,
            listed: None,
            id: None,
        });
    }
    let catalog = cx.catalog(found.slot);
    if catalog.is_none() && declared.synonyms.is_empty() {
        return None;
    }
    let look_up = |said: Range<usize>| {
        entries::look_up(declared, catalog, cx.words, said.clone(), as_said(cx, found, said))
    };
    let said = found.words.clone()?;
    let bare = without_particles(cx.words, said.clone());
    look_up(said.clone()).or_else(|| (bare != said).then(|| look_up(bare))?)
}

pub(super) fn as_said<'a>(cx: &Context<'a, '_>, found: &Found, said: Range<usize>) -> Slot<'a> {
    let span = cx.words.span(said);
    Slot {
        name: &cx.metadata.slots[usize::from(found.slot)].name,
        value: &cx.request.text[span.clone()],
        span: Some(span),
        origin: Origin::Said,
        confidence: found.confidence,
        resolved: None,
        listed: None,
        id: None,
    }
}
