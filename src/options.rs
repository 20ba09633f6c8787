//! The options of one parse.

use crate::values::LocalTime;

/// What the caller knows about one sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'o> {
    /// The local time. Without it, dates and times that depend on it stay unresolved.
    pub now: Option<LocalTime>,
    /// If not empty, only these intents may come back. A sentence for another gets none:
    /// it is never bent into the nearest one that is allowed.
    pub allow: &'o [&'o str],
    /// These intents never come back.
    pub deny: &'o [&'o str],
    /// The intent is known to be this one; only its slots are read.
    pub known_intent: Option<&'o str>,
    /// The speaker has just asked for this intent's slot, so a bare value is taken as that slot.
    /// A sentence that asks for something else is still answered as usual.
    pub expect: Option<(&'o str, &'o str)>,
}

impl Options<'_> {
    pub(crate) fn allows(&self, intent: &str) -> bool {
        (self.allow.is_empty() || self.allow.contains(&intent)) && !self.deny.contains(&intent)
    }
}
