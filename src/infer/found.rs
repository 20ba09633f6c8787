//! Slot values as the networks give them, before any is looked up or resolved.

use core::ops::Range;

use crate::answer::MAX_SLOTS;
use crate::text::WordSet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found<'a> {
    /// An index into the model's slots.
    pub slot: u16,
    /// The words that say it. An inferred value has none.
    pub words: Option<Range<usize>>,
    /// Its value, where that is not looked up from the words.
    pub value: Option<&'a str>,
    pub confidence: f32,
}

pub(crate) type FoundSlots<'a> = heapless::Vec<Found<'a>, MAX_SLOTS>;

impl Found<'_> {
    /// Moves a value whose words were counted among `read` to their positions in the sentence.
    ///
    /// A value never holds a word that was not read, so one that crosses a gap comes in parts.
    /// One whose words are not there is left out.
    pub fn placed_among(self, read: WordSet) -> impl Iterator<Item = Self> {
        let said = self.words.clone().and_then(|ranks| read.select(ranks)).unwrap_or_default();
        let parts = said.runs().map(Some).chain(self.words.is_none().then_some(None));
        parts.map(move |words| Self { words, ..self })
    }
}
