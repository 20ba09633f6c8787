//! Values that the caller gives for slots which the owner leaves out.

use super::frame::{Frame, Value, has_slot};
use super::outcome::listed_values;
use super::turn::Turn;
use crate::answer::Origin;
use crate::error::ParseError;
use crate::lang::Cue;

/// The most slots that have a default.
pub const MAX_DEFAULTS: usize = 4;
/// The most bytes in a default, and in its slot's name.
pub const MAX_DEFAULT_BYTES: usize = 64;

type Text = heapless::String<MAX_DEFAULT_BYTES>;

/// Slots go by name, so that the defaults outlast a change of model.
#[derive(Default)]
pub(super) struct Defaults(heapless::Vec<(Text, Text), MAX_DEFAULTS>);

impl Defaults {
    pub fn set(&mut self, slot: &str, value: Option<&str>) -> Result<(), ParseError> {
        let text = |text: &str| Text::try_from(text).map_err(|_| ParseError::BadDefault);
        let entry =
            value.map(|value| Ok::<_, ParseError>((text(slot)?, text(value)?))).transpose()?;
        if value.is_some_and(|value| value.trim().is_empty()) {
            return Err(ParseError::BadDefault);
        }
        self.0.retain(|(name, _)| name != slot);
        entry.map_or(Ok(()), |entry| self.0.push(entry).map_err(|_| ParseError::BadDefault))
    }

    /// Adds those that the command's intent has a slot for and it lacks. Tells whether any was.
    #[inline(never)]
    pub fn fill(&self, turn: &mut Turn, frame: &mut Frame) -> bool {
        let count = frame.values.len();
        for (name, words) in &self.0 {
            let Some(slot) = turn.session.model.slot_index(name).map(|it| it as u16) else {
                continue;
            };
            let is_open = has_slot(&turn.metadata.intents[frame.intent], slot) && !frame.has(slot);
            if !is_open || frame.has_cue(Cue::Everything) {
                continue;
            }
            let before = listed_values(turn, frame, name);
            frame.put(Value { origin: Origin::Default, ..Value::new(slot, 0..0, None) }, words);
            // The speaker's own room says nothing of a lamp that is listed in another.
            if listed_values(turn, frame, name) < before {
                frame.remove(|value| value.slot() == slot);
            }
        }
        frame.values.len() > count
    }
}
