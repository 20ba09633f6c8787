//! A dataset as the networks learn it: words with their tags, under one schema.

pub mod align;
mod normalised;
mod schema;
mod sentence;

use anyhow::Result;
use tingdong::Language;

pub use schema::{Schema, key, short_key};
pub use sentence::{Class, Forgotten, Sentence, Slots, Span};

use crate::Progress;
use crate::dataset::Dataset;
pub use crate::words::{Word, join_words, split_words};

/// How many unusable labels are shown one by one.
const SHOWN: usize = 8;

#[derive(Clone)]
pub struct Course {
    pub language: Language,
    pub schema: Schema,
    /// The labelled sentences, out-of-domain ones included.
    pub sentences: Vec<Sentence>,
    /// For each slot, the values that the dataset lists for it.
    pub listed: Vec<Vec<Vec<Word>>>,
    /// For each slot, its description or else its name.
    pub descriptions: Vec<String>,
}

impl Course {
    /// Aligns every value to its text, and reports the labels that cannot be used.
    ///
    /// The dataset's intents and slots are added to `schema`, which has none of its intents yet.
    pub fn new(
        dataset: &Dataset,
        language: Language,
        mut schema: Schema,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let mut unusable = Vec::new();
        let mut aligned = align::all(dataset, &mut unusable);
        let inferred = normalised::settle(dataset, &mut aligned);
        let sentences = schema.extend(dataset, language, &aligned, &inferred, &mut unusable)?;

        unusable.iter().take(SHOWN).for_each(|line| progress.note(line));
        if unusable.len() > SHOWN {
            progress.note(&format!("{} labels cannot be used in all", unusable.len()));
        }

        let specs = || schema.slots.iter().map(|slot| (&slot.name, dataset.slots.get(&slot.name)));
        let listed = specs().map(|(_, spec)| {
            let forms = spec
                .iter()
                .flat_map(|spec| &spec.values)
                .flat_map(|(value, forms)| forms.iter().chain([value]));
            forms.filter_map(|form| split_words(form)).collect()
        });
        let descriptions = specs().map(|(name, spec)| {
            spec.and_then(|spec| spec.description.clone()).unwrap_or(name.clone())
        });
        Ok(Self {
            language,
            listed: listed.collect(),
            descriptions: descriptions.collect(),
            schema,
            sentences,
        })
    }

    /// The mean number of examples of an intent.
    pub fn examples_per_intent(&self) -> f32 {
        self.schema.intents.iter().map(|intent| intent.examples as f32).sum::<f32>()
            / self.schema.intents.len() as f32
    }

    /// Each value of each tagged slot, as its intent, its slot and its words.
    pub fn values(&self) -> impl Iterator<Item = (usize, u16, &[Word])> {
        self.sentences.iter().flat_map(|sentence| {
            let spans = sentence
                .slots
                .iter()
                .flat_map(|slots| slots.spans.iter().map(|span| (slots.intent, span)));
            spans.map(|(intent, span)| (intent, span.slot, &sentence.words[span.words.clone()]))
        })
    }
}
