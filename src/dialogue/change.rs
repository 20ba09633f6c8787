//! An amended time for something that is already arranged. To arrange it anew would leave two, so
//! where the model has an intent for moving it, that is what the caller gets.

use super::frame::{Frame, Value, has_slot, phrasing};
use super::thing::Thing;
use super::turn::Turn;
use crate::answer::Origin;
use crate::values::holds_times;

/// The sentence is clumsy and few intents have the right slots, so a little belief is enough.
const LEAST_LIKELY: f32 = 0.02;

/// "Change the thing at the old time to the new one", if the networks could read it as an intent that
/// requires all that the earlier one did and has one more slot, for the old time.
#[inline(never)]
pub(super) fn of(turn: &mut Turn, old: &Frame, new: &Frame) -> Option<Frame> {
    let (metadata, space) = (turn.metadata, turn.space());
    let is_time = |slot: u16| metadata.slots[usize::from(slot)].kind.is_some_and(holds_times);
    let earlier = &metadata.intents[old.intent];
    let is_moved = |value: &Value| value.origin == Origin::Said && is_time(value.slot());
    if !earlier.required.iter().any(|&slot| is_time(slot)) || !new.values.iter().any(is_moved) {
        return None;
    }
    let [verb, link] = phrasing(metadata).change;
    let mut frame = Thing::times_of(metadata, new).cut_from(new, space)?;
    let mut prepend = |words: &str| frame.splice(0..0, words, space).map(|it| it.len());
    prepend(link)?;
    if let Some(thing) = Thing::of(metadata, old, false)?.cut_from(old, space) {
        prepend(&thing.text)?;
    }
    let length = prepend(&Thing::times_of(metadata, old).cut_from(old, space)?.text)?;
    let start = prepend(verb)? + space.len();

    turn.read(&frame.text);
    let (intent, slot) = metadata.intents.iter().enumerate().find_map(|(index, intent)| {
        let fits = turn.session.probabilities(index).1 >= LEAST_LIKELY
            && earlier.required.iter().all(|slot| intent.required.contains(slot))
            && frame.values.iter().all(|value| has_slot(intent, value.slot()));
        let slot = intent.tagged.iter().find(|&&slot| is_time(slot) && !has_slot(earlier, slot));
        Some((index, *slot.filter(|_| fits)?))
    })?;
    let value = Value::new(slot, start..start + length, None);
    frame.add(Value { origin: Origin::Inherited, ..value })?;
    Some(Frame { intent, ..frame })
}
