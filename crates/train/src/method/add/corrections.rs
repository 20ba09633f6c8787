//! Sentences that a model answers as told.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use tingdong::MAX_SLOTS;
use tingdong::metadata::{CorrectedSlot, Correction, Metadata};
use tingdong::text::spaced_key_of;

use crate::Progress;
use crate::course::align::{self, Place};
use crate::course::{Course, Word, key, split_words};
use crate::dataset::Dataset;

/// The model's corrections under its new intent numbers, then those of `told`. The latest word on
/// a sentence wins, and an example of a new intent counts as one.
pub fn merge(
    old: &Metadata,
    told: &Dataset,
    course: &mut Course,
    progress: &dyn Progress,
) -> Result<Vec<Correction>> {
    let schema = &mut course.schema;
    let mut merged = BTreeMap::new();
    for correction in &old.corrections {
        let intent = correction
            .intent
            .and_then(|intent| schema.intent_index(&old.intents[usize::from(intent)].name));
        let slots = if intent.is_some() { correction.slots.clone() } else { Vec::new() };
        merged.insert(
            correction.key,
            Correction { key: correction.key, intent: intent.map(|intent| intent as u16), slots },
        );
    }
    for sentence in &course.sentences {
        forget(&mut merged, &sentence.words);
    }

    let mut unusable = Vec::new();
    let aligned = align::all(told, &mut unusable);
    unusable.iter().for_each(|line| progress.note(line));
    for example in &aligned {
        let origin = &example.example.origin;
        ensure!(
            example.places.len() <= MAX_SLOTS,
            "{origin}: an answer holds at most {MAX_SLOTS} slot values"
        );
        let mut slots = Vec::new();
        for (label, place) in example.labels() {
            let slot = schema.slot_index(&label.slot);
            let words = if let Place::Said(words) = place { Some(words.clone()) } else { None };
            let said = words.clone().map(|words| key(&example.words[words]));
            let declared = &schema.slots[usize::from(slot)];
            // Stored only where the engine would not find it, since a model keeps no open value readable.
            let as_said = said.is_some_and(|said| {
                Some(said) == split_words(&label.value).map(|value| key(&value))
                    && declared.canonical(said).is_none()
            });
            let value = (!as_said || declared.closed).then(|| label.value.clone());
            slots.push(CorrectedSlot {
                slot,
                words: words.map(|words| (words.start as u16, words.end as u16)),
                value,
            });
        }
        slots.sort_by_key(|slot| (slot.words.is_none(), slot.words));
        let intent = example
            .example
            .intent
            .as_ref()
            .and_then(|name| schema.intent_index(name))
            .map(|intent| intent as u16);
        // The places of its values hold only where the sentence splits into the same words.
        let has_places = slots.iter().any(|slot| slot.words.is_some());
        let key = if has_places { spaced_key(&example.words) } else { key(&example.words) };
        forget(&mut merged, &example.words);
        merged.insert(key, Correction { key, intent, slots });
    }
    if !aligned.is_empty() {
        progress.note(&format!("{} sentences will be answered as told", aligned.len()));
    }
    Ok(merged.into_values().collect())
}

fn spaced_key(words: &[Word]) -> u64 {
    spaced_key_of(words.iter().map(|word| &**word))
}

fn forget(corrections: &mut BTreeMap<u64, Correction>, words: &[Word]) {
    corrections.remove(&key(words));
    corrections.remove(&spaced_key(words));
}
