//! Splits a dataset for cross-validation.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use tingdong::text::{Words, key_of};

use crate::dataset::{Dataset, Example};

/// Each intent is spread evenly over the folds, and copies of a sentence share one, so that
/// no sentence is tested on a model that was trained on it.
pub struct Folds<'a> {
    dataset: &'a Dataset,
    /// One for each example.
    fold_of: Vec<usize>,
}

impl<'a> Folds<'a> {
    pub fn new(dataset: &'a Dataset, count: usize, seed: u64) -> Result<Self> {
        ensure!(count >= 2, "cross-validation needs at least 2 folds");
        let mut words = Words::default();
        let key = |Example { text, .. }: &Example| match words.read(text) {
            Ok(()) => key_of(words.iter()),
            Err(_) => key_of([text.as_str()]),
        };
        let keys: Vec<_> = dataset.examples.iter().map(key).collect();
        let mut by_intent = BTreeMap::<_, Vec<_>>::new();
        for (example, key) in dataset.examples.iter().zip(&keys) {
            by_intent.entry(&example.intent).or_default().push(key);
        }
        let mut random = fastrand::Rng::with_seed(seed);
        let mut dealt = HashMap::new();
        for mut sentences in by_intent.into_values() {
            random.shuffle(&mut sentences);
            for sentence in sentences {
                let next = dealt.len() % count;
                dealt.entry(sentence).or_insert(next);
            }
        }
        let distinct = dealt.len();
        ensure!(distinct >= count, "{count} folds need more than {distinct} different sentences");
        Ok(Self { dataset, fold_of: keys.iter().map(|key| dealt[key]).collect() })
    }

    /// The dataset without this fold's examples.
    pub fn training(&self, fold: usize) -> Dataset {
        let mut training = self.dataset.clone();
        // Whether an intent is few-shot should not depend on the share that is held out.
        let mut counts = BTreeMap::<&str, usize>::new();
        for intent in self.dataset.examples.iter().filter_map(|example| example.intent.as_deref()) {
            *counts.entry(intent).or_default() += 1;
        }
        for (intent, count) in counts {
            training.intents.entry(intent.to_owned()).or_default().few_shot =
                Some(self.dataset.is_few_shot(intent, count));
        }
        training.language = Some(self.dataset.language());
        let mut folds = self.fold_of.iter();
        training.examples.retain(|_| folds.next() != Some(&fold));
        training
    }

    pub fn held_out(&self, fold: usize) -> Vec<&'a Example> {
        let examples = self.dataset.examples.iter().zip(&self.fold_of);
        examples.filter(|(_, found)| **found == fold).map(|(example, _)| example).collect()
    }
}
