//! From a frame to the command that the caller gets, and the question that it raises.

use chrono::Timelike;

use super::Pending;
use super::frame::{Frame, Value, candidate};
use super::turn::Turn;
use crate::answer::{Command, Listed, Reason, Slot};
use crate::error::ParseError;
use crate::values::{Grain, Resolved};

/// The command for `frame`, and the reason for which it must not be carried out, if any.
#[inline(never)]
pub(super) fn command<'a>(
    turn: &mut Turn<'a, '_>,
    frame: &'a Frame,
) -> Result<(Command<'a>, Option<Reason>), ParseError> {
    let settled = &mut frame.values.iter().map(|value| &value.settled);
    let (mut command, mut stop) =
        turn.session.settle(&frame.text, &turn.options, frame.intent, settled)?;
    command.confidence = frame.confidence;
    for slot in &mut command.slots {
        let is_source = |value: &&Value| {
            turn.metadata.slots[usize::from(value.slot())].name == slot.name
                && slot.span.as_ref().map_or(value.span().is_none(), |span| value.overlaps(span))
        };
        let Some(value) = frame.values.iter().find(is_source) else {
            slot.span = None;
            continue;
        };
        (slot.span, slot.origin) = (value.said.clone(), value.origin);
        let Some((chosen, catalog)) = value.chosen.zip(turn.session.catalog(slot.name)) else {
            continue;
        };
        let (index, at) = (chosen.0, chosen.0 as usize);
        if candidate(catalog, index) != chosen {
            continue;
        }
        if !catalog.allows(at, &turn.metadata.intents[frame.intent].name) {
            stop = Some(Reason::NotAllowed);
        } else if matches!(&slot.listed, Some(Listed::Ambiguous { candidates }) if candidates.contains(&index))
        {
            (slot.value, slot.id) = (catalog.name(at), catalog.id(at));
            slot.listed = Some(Listed::Entry { index, exact: true });
        }
    }
    let stop = stop.or(frame.doubt);
    Ok((command, stop.filter(|reason| !frame.is_confirmed || !reason.allows_guess())))
}

/// How many values, of any slot `but` one, a catalog has; `None` if the values stop the command.
#[inline(never)]
pub(super) fn listed_values(turn: &mut Turn, frame: &Frame, but: &str) -> Option<usize> {
    let settled = &mut frame.values.iter().map(|value| &value.settled);
    let outcome = turn.session.settle(&frame.text, &turn.options, frame.intent, settled);
    let (command, stop) = outcome.as_ref().ok()?;
    let listed = command.slots.iter().filter(|slot| slot.listed.is_some() && slot.name != but);
    stop.is_none_or(Reason::allows_guess).then(|| listed.count())
}

/// What must be asked before a command whose intent is not in doubt can be carried out.
pub(super) fn question(turn: &Turn, command: &Command) -> Option<Pending> {
    let index = |name: &str| turn.session.model.slot_index(name).map(|slot| slot as u16);
    if let Some(name) = command.missing.first() {
        return index(name).map(Pending::Missing);
    }
    command.slots.iter().enumerate().find_map(|(at, slot)| {
        let Some(Listed::Ambiguous { candidates }) = &slot.listed else { return None };
        let catalog = turn.session.catalog(slot.name)?;
        let keyed = candidates.iter().map(|&at| candidate(catalog, at));
        let nth = command.slots[..at].iter().filter(|it| it.name == slot.name).count();
        Some(Pending::Which { slot: index(slot.name)?, nth, candidates: keyed.collect() })
    })
}

/// The hour of the command's last clock time.
pub(super) fn hour(command: &Command) -> Option<u32> {
    command.slots.iter().rev().find_map(|slot: &Slot| match slot.resolved? {
        Resolved::Datetime { at, grain, .. } if grain <= Grain::Hour => Some(at.hour()),
        _ => None,
    })
}
