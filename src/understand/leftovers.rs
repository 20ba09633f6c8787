//! Values that a command cannot honour: those that no slot took, and those that mean nothing.

use tingdong_bundle::restraint::Manner;

use crate::ValueKind;
use crate::values::{Mention, MentionClass, TypedSlot};

/// What is amiss with slots that were resolved together, and with the mentions that they left.
pub fn leftovers(
    slots: &[TypedSlot],
    unused: &[Mention],
    has_clock: bool,
) -> impl Iterator<Item = Manner> {
    let vague = slots.iter().filter_map(move |slot| vagueness(slot, has_clock));
    vague.chain(unused.iter().map(|mention| match mention.class {
        MentionClass::Time | MentionClass::Repeat => Manner::LooseTime,
        MentionClass::Duration => Manner::LooseDuration,
        MentionClass::Amount => Manner::LooseAmount,
        MentionClass::Number => Manner::LooseNumber,
    }))
}

/// How a typed slot is vague, if its words resolve to nothing. Without a clock no time can, and an
/// inferred value has no words.
pub(super) fn vagueness(slot: &TypedSlot, has_clock: bool) -> Option<Manner> {
    match slot.kind.filter(|_| slot.resolved.is_none() && slot.span.is_some())? {
        ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval => {
            has_clock.then_some(Manner::VagueTime)
        }
        _ => Some(Manner::VagueAmount),
    }
}
