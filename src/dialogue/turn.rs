//! What each way of following has at hand: the turn's words, and the networks' opinion of any
//! sentence that is made from them.

use core::ops::Range;

use tingdong_bundle::metadata::Metadata;

use super::frame::{Frame, Value, has_slot, overlap, phrasing, values_of};
use crate::answer::{Answer, MAX_SLOTS, Origin, Reason};
use crate::lang::Cue;
use crate::options::Options;
use crate::parser::Session;
use crate::text::{WordSet, Words};

pub(super) struct Turn<'a, 's> {
    pub session: Session<'a>,
    pub metadata: &'a Metadata,
    pub options: Options<'s>,
    pub text: &'a str,
    pub words: &'s Words,
}

/// How the networks read a sentence of one command.
pub(super) struct Trial {
    pub intent: usize,
    /// Why it is only a guess.
    pub doubt: Option<Reason>,
    pub confidence: f32,
    pub values: heapless::Vec<Value, MAX_SLOTS>,
}

impl Turn<'_, '_> {
    pub fn all(&self) -> Range<usize> {
        0..self.words.len()
    }

    pub fn space(&self) -> &'static str {
        phrasing(self.metadata).space
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.words.have(cue, self.all())
    }

    /// Whether the turn has this cue, and no word that is not of it or of `others`.
    pub fn is_only(&self, cue: Cue, others: &[Cue]) -> bool {
        let own = cued(self.words, self.all(), &[cue]);
        !own.is_empty() && (own | cued(self.words, self.all(), others)).covers(self.all())
    }

    pub fn read(&mut self, text: &str) -> Option<Trial> {
        self.read_with(text, self.options)
    }

    /// Reads only the slots, for an intent that is taken as known.
    pub fn read_as(&mut self, text: &str, intent: usize) -> Option<Trial> {
        let known_intent = Some(self.metadata.intents[intent].name.as_str());
        self.read_with(text, Options { known_intent, ..self.options })
    }

    /// A sentence that cannot be read is no way to follow, and no error of the caller's.
    #[inline(never)] // Keeps the answer off the stack of its callers.
    pub fn read_with(&mut self, text: &str, options: Options) -> Option<Trial> {
        let options = Options { allow: &[], deny: &[], ..options };
        let answer = self.session.try_out(text, &options);
        self.trial(answer.as_ref().ok().filter(|it| it.commands().len() == 1)?, 0)
    }

    pub fn trial(&self, answer: &Answer, index: usize) -> Option<Trial> {
        let (model, given) = (self.session.model, &answer.commands()[index]);
        let command = answer.guess(index).unwrap_or(given);
        Some(Trial {
            intent: model.intent_index(command.intent.ok()?)?,
            doubt: given.intent.err(),
            confidence: command.confidence,
            values: values_of(model, command).collect(),
        })
    }
}

impl Trial {
    /// The values that stand at `place`, where the turn's bytes from `source` on were put.
    pub fn values_at(&self, place: &Range<usize>, source: usize) -> impl Iterator<Item = Value> {
        self.values.iter().filter(|value| value.overlaps(place)).filter_map(move |value| {
            let span = value.span()?;
            let span = span.start.max(place.start)..span.end.min(place.end);
            let said = span.start - place.start + source..span.end - place.start + source;
            let mut value = Value { said: Some(said), ..value.clone() };
            value.settled.span = Some(span);
            Some(value)
        })
    }

    /// Gives `frame` this intent and the `new` values, and leaves it the older ones that still fit.
    pub fn apply(
        &self,
        metadata: &Metadata,
        frame: &mut Frame,
        mut new: impl Iterator<Item = Value>,
    ) -> Option<()> {
        (frame.intent, frame.doubt, frame.confidence) = (self.intent, self.doubt, self.confidence);
        let intent = &metadata.intents[self.intent];
        frame.values.retain(|value| has_slot(intent, value.slot()));
        new.try_for_each(|value| frame.add(value))?;
        let is_new = |value: &&Value| value.origin == Origin::Said;
        let said: heapless::Vec<u16, MAX_SLOTS> =
            frame.values.iter().filter(is_new).map(Value::slot).collect();
        frame.remove(|value| !is_new(&value) && said.contains(&value.slot()));
        Some(())
    }
}

/// The words of `range` that belong to an expression of these cues.
pub(super) fn cued(words: &Words, range: Range<usize>, cues: &[Cue]) -> WordSet {
    let (mut set, mut at) = (WordSet::EMPTY, range.start);
    while at < range.end {
        let end = cues.iter().filter_map(|&cue| words.starting(cue, at..range.end)).max();
        set = set | (at..end.unwrap_or(at)).into();
        at = end.unwrap_or(at + 1);
    }
    set
}

/// `range` without the expressions of these cues at either end.
pub(super) fn trimmed(words: &Words, range: Range<usize>, cues: &[Cue]) -> Range<usize> {
    let Range { mut start, mut end } = range;
    while let Some(next) = cues.iter().filter_map(|&cue| words.starting(cue, start..end)).max() {
        start = next;
    }
    while let Some(next) = cues.iter().filter_map(|&cue| words.ending(cue, start..end)).min() {
        end = next;
    }
    start..end
}

/// The words that have any of these bytes.
pub(super) fn words_at(words: &Words, spans: impl Iterator<Item = Range<usize>>) -> WordSet {
    let inside = |span| (0..words.len()).filter(move |&at| overlap(&words.span(at..at + 1), &span));
    spans.flat_map(inside).collect()
}
