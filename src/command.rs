//! From what the networks found to a command: offsets, and listed, canonical and typed values.

use std::ops::Range;

use tingdong_bundle::metadata::{self, Metadata};

use crate::answer::{Command, Listed, MAX_CANDIDATES, MAX_SLOTS, Reason, Slot};
use crate::catalog::{Catalog, Lookup, Snapshot};
use crate::options::Options;
use crate::pipeline::Reading;
use crate::slots::Found;
use crate::speech::without_particles;
use crate::text::Words;
use crate::values::{self, TypedSlot};

/// What the commands of one sentence borrow from.
#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub metadata: &'a Metadata,
    pub catalogs: Option<&'a Snapshot>,
    pub text: &'a str,
}

impl<'a> Sources<'a> {
    pub fn command(self, words: &Words, reading: &Reading<'a>, options: &Options) -> Command<'a> {
        let name = |intent: usize| self.metadata.intents[intent].name.as_str();
        let allowed = |name| options.allows(name).then_some(name).ok_or(Reason::NotAllowed);
        let mut command = Command {
            span: if reading.words.is_empty() { 0..0 } else { words.span(reading.words.clone()) },
            intent: reading.decision.intent.map(name).and_then(allowed),
            confidence: reading.decision.confidence,
            slots: heapless::Vec::new(),
        };
        if command.intent.is_ok()
            && let Err(reason) = self.fill(words, reading, options, &mut command)
        {
            command.intent = Err(reason);
            command.slots.clear();
        }
        command
    }

    fn fill(
        self,
        words: &Words,
        reading: &Reading<'a>,
        options: &Options,
        command: &mut Command<'a>,
    ) -> Result<(), Reason> {
        let mut typed = heapless::Vec::<TypedSlot, MAX_SLOTS>::new();
        let mut typed_at = heapless::Vec::<usize, MAX_SLOTS>::new();
        for found in &reading.found {
            let declared = &self.metadata.slots[usize::from(found.slot)];
            let slot = match (self.known(words, found), &found.words) {
                (Some(slot), _) => slot,
                // Leaving the value out would turn "the light in the garage" into all the lights.
                (None, Some(_)) if declared.closed && reading.decision.correction.is_none() => {
                    return Err(Reason::Unlisted);
                }
                (None, Some(said)) => self.as_said(words, found, said.clone()),
                (None, None) => continue,
            };
            let repeats = |other: &Slot| other.name == slot.name && other.value == slot.value;
            if slot.span.is_none() && command.slots.iter().any(repeats) {
                continue;
            }
            if let Some(kind) = declared.kind {
                typed.extend([TypedSlot { kind, text: slot.value, resolved: None }]);
                typed_at.extend([command.slots.len()]);
            }
            command.slots.extend([slot]);
        }
        if !typed.is_empty() {
            let sentence = &self.text[command.span.clone()];
            values::resolve_together(self.metadata.language, sentence, &mut typed, options.now);
            for (&at, slot) in typed_at.iter().zip(&typed) {
                command.slots[at].resolved = slot.resolved;
            }
        }
        Ok(())
    }

    /// The slot, if its value is one that the model or a catalog lists.
    pub fn known(self, words: &Words, found: &Found<'a>) -> Option<Slot<'a>> {
        let declared = &self.metadata.slots[usize::from(found.slot)];
        if let Some(value) = found.value {
            let span = found.words.clone().map(|said| words.span(said));
            let (name, confidence) = (declared.name.as_str(), found.confidence);
            return Some(Slot { name, value, span, confidence, resolved: None, listed: None });
        }
        let catalog = self.catalogs.and_then(|catalogs| catalogs.get(&declared.name));
        if catalog.is_none() && declared.synonyms.is_empty() {
            return None;
        }
        let look_up = |said: Range<usize>| {
            let (value, listed) = look_up(declared, catalog, words, said.clone())?;
            let slot = self.as_said(words, found, said);
            Some(Slot { value: value.unwrap_or(slot.value), listed, ..slot })
        };
        let said = found.words.clone()?;
        let bare = without_particles(words, said.clone());
        look_up(said.clone()).or_else(|| (bare != said).then(|| look_up(bare))?)
    }

    fn as_said(self, words: &Words, found: &Found, said: Range<usize>) -> Slot<'a> {
        let span = words.span(said);
        Slot {
            name: &self.metadata.slots[usize::from(found.slot)].name,
            value: &self.text[span.clone()],
            span: Some(span),
            confidence: found.confidence,
            resolved: None,
            listed: None,
        }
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
