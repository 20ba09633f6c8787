//! A new time in an earlier command. It replaces only the parts that it says itself, so "eight"
//! after "seven tomorrow evening" is eight tomorrow evening.

use core::ops::Range;

use chrono::Timelike;
use tingdong_bundle::ValueKind;

use super::Memory;
use super::frame::{Frame, Value, phrasing};
use super::turn::Turn;
use crate::answer::Origin;
use crate::text::MAX_BYTES;
use crate::values::{Facets, LocalTime, Resolved, holds_times, resolve, time_parts};

/// The most bytes, such as " at ", between two parts of one value.
const MAX_GAP: usize = 4;

/// Puts the time that these bytes of the turn say into `frame`.
#[inline(never)]
pub(super) fn put(
    turn: &mut Turn,
    memory: &Memory,
    frame: &mut Frame,
    said: Range<usize>,
) -> Option<()> {
    let (metadata, phrasing) = (turn.metadata, phrasing(turn.metadata));
    let (language, text) = (metadata.language, &turn.text[said.clone()]);
    let is_time = |slot: &u16| metadata.slots[usize::from(*slot)].kind.is_some_and(holds_times);
    let any_slot = metadata.intents[frame.intent].tagged.iter().copied().find(is_time)?;
    let asked = memory.missing().filter(is_time);
    let whole = [(Some(ValueKind::Datetime), 0..text.len())];
    let parts = time_parts(language, text, whole.into_iter());
    let mut new = parts.iter().map(|part| part.1).reduce(Facets::or)?;

    let mut old = time_parts(language, &frame.text, frame.tagged(metadata));
    // Of two times, as when one is moved to the other, the later is the one that is meant.
    let mut clocks = old.iter().enumerate().filter(|(_, part)| part.1.clock).map(|it| it.0);
    if let Some(earlier) = clocks.nth_back(1) {
        old.drain(..=earlier);
    }
    // A bare hour is the one nearest to the time that it replaces.
    let mut words = heapless::String::<MAX_BYTES>::new();
    let mut half = "";
    if let Some(hour) = memory.hour.filter(|_| new.clock && !new.half)
        && let Some((_, with_half)) = old.iter().find(|part| part.1.half)
        && let Some(Resolved::Datetime { at, .. }) =
            resolve(language, ValueKind::Datetime, text, Some(LocalTime::default()))
    {
        let is_late = (6..=18).contains(&(at.hour() % 12).abs_diff(hour));
        if with_half.clock || is_late != (hour >= 12) {
            (half, new.half) = (phrasing.halves[usize::from(is_late)], true);
        }
    }
    let order = if phrasing.adjuncts_lead { [half, text] } else { [text, half] };
    let space = if half.is_empty() { "" } else { phrasing.space };
    [order[0], space, order[1]].iter().try_for_each(|part| words.push_str(part)).ok()?;

    let is_replaced = |it: Facets| {
        let is_timed = |it: Facets| it.clock || it.delay;
        new.delay
            || it.delay
            || is_timed(new) && is_timed(it)
            || new.date && it.date
            || new.half && it.half && !it.clock
    };
    let slot_at = |part: &Range<usize>| frame.values.iter().find(|it| it.overlaps(part));
    let replaced = || old.iter().filter(|part| is_replaced(part.1));
    let old_slot = replaced().rev().find_map(|part| slot_at(&part.0)).map(Value::slot);
    let forced = asked.or(old_slot).filter(|_| new.clock || new.delay);
    let mut place = match (old.first(), old.last()) {
        (_, Some((last, _))) if new.clock => last.end,
        (Some((first, _)), _) => first.start,
        _ if phrasing.adjuncts_lead => 0,
        _ => frame.text.len(),
    };
    for (index, (part, facets)) in replaced().rev().enumerate() {
        let is_place = index == 0 && (facets.clock || !new.clock);
        frame.splice(part.clone(), "", "")?;
        place =
            if is_place { part.start } else { place - part.len() * usize::from(part.end <= place) };
    }
    let place = frame.splice(place..place, &words, phrasing.space)?;
    frame.values.retain(|old| Some(old.slot()) != asked || forced.is_none());

    // The networks know which slot is for a day and which for a repeat.
    let trial = turn.read_as(&frame.text, frame.intent);
    let tagged =
        || trial.iter().flat_map(|it| it.values_at(&place, 0)).filter(|it| is_time(&it.slot()));
    if !tagged().any(|value| forced.is_none_or(|slot| slot == value.slot())) {
        let slot = forced.or(old_slot).unwrap_or(any_slot);
        // A day alone does not answer "at what time?".
        let is_needed = metadata.intents[frame.intent].required.contains(&slot);
        let is_partial = is_needed && forced.is_none() && old_slot.is_none() && frame.has(slot);
        return if is_partial {
            Some(())
        } else {
            join(frame, Value::new(slot, place, Some(said)))
        };
    }
    let lead = if phrasing.adjuncts_lead { half.len() } else { 0 };
    tagged().try_for_each(|mut value| {
        let in_turn = |at: usize| (said.start + at.saturating_sub(lead)).min(said.end);
        value.said = value.said.map(|it| in_turn(it.start)..in_turn(it.end));
        join(frame, value)
    })
}

/// Adds a value, as one with what is left beside it of its slot's older value.
fn join(frame: &mut Frame, mut value: Value) -> Option<()> {
    let mut span = value.span()?;
    frame.values.retain(|old| {
        let Some(theirs) = old.span().filter(|_| old.origin == Origin::Inherited) else {
            return true;
        };
        let is_beside = theirs.start <= span.end + MAX_GAP && span.start <= theirs.end + MAX_GAP;
        let is_same = is_beside && old.slot() == value.slot() || old.overlaps(&span);
        if is_same {
            span = span.start.min(theirs.start)..span.end.max(theirs.end);
        }
        !is_same
    });
    value.settled.span = Some(span);
    frame.add(value)
}
