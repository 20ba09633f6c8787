//! From the words that fill a slot to its value: listed, canonical, typed, or as said.

use core::ops::Range;

use tingdong_bundle::metadata::{self, Manner};

use super::context::Context;
use super::grammar::without_particles;
use super::leftovers::leftovers;
use super::reading::{Basis, Reading};
use crate::answer::{Listed, MAX_CANDIDATES, MAX_SLOTS, Reason, Slot};
use crate::catalog::{Catalog, Lookup};
use crate::infer::Found;
use crate::text::{MAX_BYTES, WordSet, Words};
use crate::values::{Resolved, TypedSlot, resolve_together};

pub(super) struct Values<'a> {
    pub slots: heapless::Vec<Slot<'a>, MAX_SLOTS>,
    /// Why the command cannot be carried out with them.
    pub stop: Option<Reason>,
}

pub(super) fn read<'a>(cx: &Context<'a, '_>, reading: &Reading<'a>) -> Values<'a> {
    let mut values = Values { slots: heapless::Vec::new(), stop: None };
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
            (None, Some(_)) if declared.closed && !reading.decision.is_corrected() => {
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
    let now = cx.request.options.now;
    let unused = resolve_together(cx.metadata.language, text, &mut typed, now);
    values.slots.iter_mut().zip(&typed).for_each(|(slot, typed)| slot.resolved = typed.resolved);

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
        return Some(Slot { name, value, span, confidence, resolved: None, listed: None });
    }
    let catalog = cx.catalog(found.slot);
    if catalog.is_none() && declared.synonyms.is_empty() {
        return None;
    }
    let look_up = |said: Range<usize>| {
        let (value, listed) = look_up(declared, catalog, cx.words, said.clone())?;
        let slot = as_said(cx, found, said);
        Some(Slot { value: value.unwrap_or(slot.value), listed, ..slot })
    };
    let said = found.words.clone()?;
    let bare = without_particles(cx.words, said.clone());
    look_up(said.clone()).or_else(|| (bare != said).then(|| look_up(bare))?)
}

fn as_said<'a>(cx: &Context<'a, '_>, found: &Found, said: Range<usize>) -> Slot<'a> {
    let span = cx.words.span(said);
    Slot {
        name: &cx.metadata.slots[usize::from(found.slot)].name,
        value: &cx.request.text[span.clone()],
        span: Some(span),
        confidence: found.confidence,
        resolved: None,
        listed: None,
    }
}

/// An exact catalog entry wins, then the model's own values, then a near miss in the catalog.
/// An ambiguous match has no value.
fn look_up<'a>(
    declared: &'a metadata::Slot,
    catalog: Option<&'a Catalog>,
    words: &Words,
    said: Range<usize>,
) -> Option<(Option<&'a str>, Option<Listed>)> {
    let canonical = declared.canonical(words.key(said.clone()));
    let catalog = catalog.filter(|it| canonical.is_none() || it.has_exactly(words, said.clone()));
    match catalog.map(|catalog| (catalog, catalog.lookup(words, said))) {
        Some((catalog, Lookup::Found { index, exact })) => {
            Some((Some(catalog.name(index)), Some(Listed::Entry { index: index as u32, exact })))
        }
        Some((_, Lookup::Ambiguous { candidates, .. })) => {
            let candidates = candidates.iter().take(MAX_CANDIDATES).map(|&index| index as u32);
            Some((None, Some(Listed::Ambiguous { candidates: candidates.collect() })))
        }
        _ => canonical.map(|value| (Some(value), None)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_entries_come_before_the_models_own_value() {
        let mut words = Words::default();
        words.read("书房").unwrap();
        let declared = metadata::Slot {
            values: vec!["study".into()],
            synonyms: vec![(words.key(0..2), 0)],
            ..Default::default()
        };
        for (names, expected) in [
            (&["书防"][..], Some("study")),
            (&["书防", "舒房"], Some("study")),
            (&["书防", "書房"], Some("書房")),
            (&["书房", "書房"], None),
        ] {
            let catalog = Catalog::new(names).unwrap();
            let (value, _) = look_up(&declared, Some(&catalog), &words, 0..2).unwrap();
            assert_eq!(value, expected, "{names:?}");
        }
    }
}
