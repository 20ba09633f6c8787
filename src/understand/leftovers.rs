//! Values that a command cannot honour: those that no slot took, and those that mean nothing.

use tingdong_bundle::restraint::Manner;

use crate::ValueKind;
use crate::values::{Mention, MentionClass, TypedSlot};

/// What is amiss with slots that were resolved together, and with the mentions that they left.
///
/// Without a clock, a time that stays unresolved is no fault.
pub fn leftovers(
    slots: &[TypedSlot],
    unused: &[Mention],
    has_clock: bool,
) -> impl Iterator<Item = Manner> {
    let vague = slots.iter().filter(|slot| slot.resolved.is_none()).filter_map(move |slot| {
        match slot.kind? {
            ValueKind::Datetime | ValueKind::Recurrence | ValueKind::Interval => {
                has_clock.then_some(Manner::VagueTime)
            }
            _ => Some(Manner::VagueAmount),
        }
    });
    vague.chain(unused.iter().map(|mention| match mention.class {
        MentionClass::Time | MentionClass::Repeat => Manner::LooseTime,
        MentionClass::Duration => Manner::LooseDuration,
        MentionClass::Amount => Manner::LooseAmount,
        MentionClass::Number => Manner::LooseNumber,
    }))
}
