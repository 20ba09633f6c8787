//! A model's intents and slots, as the data shows them.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use tingdong::Language;
use tingdong::metadata::{InferredSlot, Intent, Slot};
use tingdong::text::{key_of, language_of};
use tingdong_bundle::{Gazetteer, MAX_COLUMNS, MAX_INTENTS, MAX_TAGGED_SLOTS};

use super::align::{Aligned, Place};
use super::normalised::Inferred;
use super::{Class, Sentence, Slots, Span, Word, split_words};
use crate::dataset::Dataset;
use crate::typed::infer_kind;

/// A slot takes three of the 65,535 hints: its catalog's, and two marks.
const MOST_SLOTS: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Schema {
    /// Their voters are filled in at export.
    pub intents: Vec<Intent>,
    pub slots: Vec<Slot>,
}

impl Schema {
    pub fn intent_index(&self, name: &str) -> Option<usize> {
        self.intents.iter().position(|intent| intent.name == name)
    }

    /// The index of a slot, which is added if it is new.
    pub fn slot_index(&mut self, name: &str) -> u16 {
        self.slots.iter().position(|slot| slot.name == name).unwrap_or_else(|| {
            self.slots.push(Slot { name: name.to_owned(), ..Slot::default() });
            self.slots.len() - 1
        }) as u16
    }

    /// Adds the examples' intents and slots; gives the examples in their terms.
    pub(super) fn extend(
        &mut self,
        dataset: &Dataset,
        language: Language,
        aligned: &[Aligned],
        inferred: &Inferred,
        unusable: &mut Vec<String>,
    ) -> Result<Vec<Sentence>> {
        let known_slots = self.slots.len();
        let mut by_intent = BTreeMap::<Option<&str>, Vec<&Aligned>>::new();
        aligned.iter().for_each(|example| {
            by_intent.entry(example.example.intent.as_deref()).or_default().push(example)
        });
        let mut sentences = Vec::new();
        for (name, examples) in by_intent {
            let Some(name) = name else {
                sentences.extend(
                    examples
                        .iter()
                        .map(|example| Sentence::new(example.words.clone(), Class::Outside)),
                );
                continue;
            };
            let spec = dataset.intents.get(name).cloned().unwrap_or_default();
            let mut intent = Intent {
                name: name.to_owned(),
                examples: examples.len() as u32,
                few_shot: dataset.is_few_shot(name, examples.len()),
                description: spec.description.unwrap_or_default(),
                example: spec
                    .example
                    .into_iter()
                    .find(|it| language_of(it) == language)
                    .unwrap_or_default(),
                confirm: spec.confirm,
                ..Intent::default()
            };
            let first = sentences.len();
            sentences.extend(
                examples
                    .iter()
                    .map(|example| self.sentence(&mut intent, example, inferred, unusable)),
            );
            for slots in
                sentences[first..].iter_mut().filter_map(|sentence| sentence.slots.as_mut())
            {
                slots.inferred.resize(intent.inferred.len(), None);
            }
            ensure!(
                intent.tagged.len() <= MAX_TAGGED_SLOTS,
                "intent {name} has more than {MAX_TAGGED_SLOTS} slots"
            );
            ensure!(
                intent.columns() <= MAX_COLUMNS,
                "intent {name} has more than {MAX_COLUMNS} tags and inferred values"
            );
            let has = |slot: &u16| {
                intent.tagged.contains(slot) || intent.inferred.iter().any(|it| it.slot == *slot)
            };
            let required = spec
                .required
                .iter()
                .filter_map(|name| self.slots.iter().position(|it| it.name == *name));
            intent.required = required.map(|slot| slot as u16).filter(has).collect();
            self.intents.push(intent);
        }
        ensure!(self.intents.len() <= MAX_INTENTS, "a model has at most {MAX_INTENTS} intents");
        ensure!(self.slots.len() <= MOST_SLOTS, "a model has at most {MOST_SLOTS} slots");
        self.describe_slots(dataset, language, aligned, known_slots);
        Ok(sentences)
    }

    /// One example of the intent that is about to be added, whose slots grow to cover it.
    fn sentence(
        &mut self,
        intent: &mut Intent,
        example: &Aligned,
        inferred: &Inferred,
        unusable: &mut Vec<String>,
    ) -> Sentence {
        let mut slots = Slots { intent: self.intents.len(), ..Slots::default() };
        for (label, place) in example.labels() {
            let is_class = inferred
                .get(label.slot.as_str())
                .is_some_and(|values| values.contains(label.value.as_str()));
            let why = match place {
                Place::Said(words) => {
                    let slot = self.slot_index(&label.slot);
                    position_or_push(&mut intent.tagged, |&found| found == slot, || slot);
                    slots.spans.push(Span { slot, words: words.clone() });
                    continue;
                }
                Place::Absent if is_class => {
                    let slot = self.slot_index(&label.slot);
                    let at = position_or_push(
                        &mut intent.inferred,
                        |found| found.slot == slot,
                        || InferredSlot { slot, values: Vec::new() },
                    );
                    slots.inferred.resize(intent.inferred.len(), None);
                    if slots.inferred[at].is_none() {
                        let values = &mut intent.inferred[at].values;
                        slots.inferred[at] = Some(position_or_push(
                            values,
                            |found| *found == label.value,
                            || label.value.clone(),
                        ));
                        continue;
                    }
                    "is a second value of an inferred slot"
                }
                Place::Absent => "is not in the text",
                Place::Nested => "lies inside another value",
            };
            unusable.push(format!(
                "{}: {} {:?} {why}, so it is not learnt",
                example.example.origin, label.slot, label.value
            ));
        }
        slots.spans.sort_by_key(|span| span.words.start);
        Sentence {
            slots: Some(slots),
            ..Sentence::new(example.words.clone(), Class::Intent(self.intents.len()))
        }
    }

    /// Gives slots their types and canonical values. Those before `known` only gain synonyms.
    fn describe_slots(
        &mut self,
        dataset: &Dataset,
        language: Language,
        aligned: &[Aligned],
        known: usize,
    ) {
        let mut uses = BTreeMap::<&str, Vec<(&str, Option<u64>)>>::new();
        for example in aligned {
            for (label, place) in example.labels() {
                let said = if let Place::Said(words) = place {
                    Some(key(&example.words[words.clone()]))
                } else {
                    None
                };
                uses.entry(&label.slot).or_default().push((&label.value, said));
            }
        }
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let Some(uses) = uses.get(slot.name.as_str()) else { continue };
            let spec = dataset.slots.get(&slot.name).cloned().unwrap_or_default();
            if index >= known {
                let values: Vec<&str> = uses.iter().map(|&(value, _)| value).collect();
                slot.kind = spec.kind.or_else(|| infer_kind(language, &values));
                slot.closed = spec.closed;
                slot.range = spec.range;
            }
            let mut canonical: BTreeMap<u64, &str> = learnt_synonyms(uses, slot.closed);
            for (value, forms) in &spec.values {
                let keys = forms.iter().chain([value]).filter_map(|form| split_words(form));
                canonical.extend(keys.map(|words| (key(&words), value.as_str())));
            }
            canonical.retain(|&key, _| slot.canonical(key).is_none());
            let mut indexes = BTreeMap::new();
            for (key, value) in canonical {
                let index = *indexes.entry(value).or_insert_with(|| {
                    slot.values.push(value.to_owned());
                    slot.values.len() as u32 - 1
                });
                slot.synonyms.push((key, index));
            }
            slot.synonyms.sort_unstable();
        }
    }
}

/// The value that each phrase is most often labelled with, where that is not the phrase itself.
/// A closed slot keeps those too, since its examples show values that it accepts.
fn learnt_synonyms<'a>(uses: &[(&'a str, Option<u64>)], closed: bool) -> BTreeMap<u64, &'a str> {
    let mut counts = BTreeMap::<(u64, &str), usize>::new();
    uses.iter()
        .filter_map(|&(value, said)| Some((said?, value)))
        .for_each(|pair| *counts.entry(pair).or_default() += 1);
    let mut pairs: Vec<_> = counts.into_iter().collect();
    pairs.sort_by_key(|&(_, count)| count);
    let mut commonest: BTreeMap<_, _> = pairs.into_iter().map(|(pair, _)| pair).collect();
    commonest.retain(|&said, value| {
        closed || split_words(value).is_none_or(|words| key(&words) != said)
    });
    commonest
}

/// The engine's key for these words.
pub fn key(words: &[Word]) -> u64 {
    key_of(words.iter().map(|word| &**word))
}

/// The gazetteer's key for these words.
pub fn short_key(words: &[Word]) -> u32 {
    Gazetteer::shorten(key(words))
}

fn position_or_push<T>(
    items: &mut Vec<T>,
    wanted: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> usize {
    items.iter().position(wanted).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}
