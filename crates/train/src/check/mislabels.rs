//! Finds examples whose words fit another intent far better than their own.
//!
//! Naive Bayes over words and word pairs, with the example itself left out of the counts. Each
//! feature nominates only its two commonest intents, so the cost does not grow with their number.

use std::collections::HashMap;

use tingdong::text::Words;

use super::report::{Kind, Report};
use super::sentences::{about, show_intent};
use crate::dataset::Example;

/// A smaller intent says too little about what its sentences look like.
const LEAST_EXAMPLES: u32 = 5;
/// The weight, in examples, of the whole dataset in an intent's feature rates.
const SMOOTHING: f32 = 10.0;
/// How much better the other intent must fit, in nats for each known feature.
const MARGIN: f32 = 1.8;
/// Added to the number of known features, so that one or two decide nothing.
const CAUTION: f32 = 2.0;

#[derive(Default)]
struct Feature {
    examples: u32,
    /// The two intents that have it most, each after its count.
    leaders: [(u32, usize); 2],
}

#[derive(Default)]
struct Counts {
    features: Vec<Feature>,
    /// Examples, by feature and intent.
    joint: HashMap<(usize, usize), u32>,
    /// Examples, by intent.
    sizes: Vec<u32>,
    total: u32,
}

pub(super) fn check(examples: &[&Example], report: &mut Report) {
    let (mut intents, mut keys) = (HashMap::new(), HashMap::new());
    let (mut words, mut counts) = (Words::default(), Counts::default());
    let mut representatives = Vec::new();
    let mut encoded = Vec::with_capacity(examples.len());
    for &example in examples {
        if words.read(&example.text).is_err() {
            continue;
        }
        let intent = *intents.entry(&example.intent).or_insert_with(|| {
            representatives.push(example);
            representatives.len() - 1
        });
        let spans =
            (0..words.len()).map(|at| at..at + 1).chain((1..words.len()).map(|at| at - 1..at + 1));
        let number = |span| {
            let next = keys.len();
            *keys.entry(words.key(span)).or_insert(next)
        };
        let mut features: Vec<usize> = spans.map(number).collect();
        features.sort_unstable();
        features.dedup();
        counts.features.resize_with(keys.len(), Feature::default);
        features.iter().for_each(|&feature| counts.features[feature].examples += 1);
        encoded.push((example, intent, features));
    }
    drop(keys);
    for (_, intent, features) in &mut encoded {
        // What no other example has says nothing about this one.
        features.retain(|&feature| counts.features[feature].examples > 1);
        counts.add(*intent, features);
    }
    let mut suspects: Vec<_> = encoded
        .iter()
        .filter_map(|(example, intent, features)| {
            Some((counts.better(*intent, features)?, example))
        })
        .collect();
    suspects.sort_by(|((a, _), _), ((b, _), _)| b.total_cmp(a));
    for ((_, other), example) in suspects {
        report.add(Kind::LikelyMislabel, || {
            let (own, other) = (show_intent(example), show_intent(representatives[other]));
            about(example, format!("this is {own}, but reads like {other}"))
        });
    }
}

impl Counts {
    fn add(&mut self, intent: usize, features: &[usize]) {
        self.sizes.resize(self.sizes.len().max(intent + 1), 0);
        self.sizes[intent] += 1;
        self.total += 1;
        for &feature in features {
            let count = self.joint.entry((feature, intent)).or_default();
            *count += 1;
            let leaders = &mut self.features[feature].leaders;
            let place = usize::from(leaders[0].1 != intent);
            leaders[place] = leaders[place].max((*count, intent));
            leaders.sort_unstable_by(|a, b| b.cmp(a));
        }
    }

    /// The margin by which another intent fits better, and that intent, if it is clear.
    fn better(&self, own: usize, features: &[usize]) -> Option<(f32, usize)> {
        let mut votes = Vec::<(usize, f32)>::new();
        for Feature { examples, leaders } in features.iter().map(|&feature| &self.features[feature])
        {
            for &(count, intent) in
                leaders.iter().filter(|&&(count, intent)| count > 0 && intent != own)
            {
                let share = count as f32 / (*examples + 1) as f32;
                match votes.iter_mut().find(|(nominee, _)| *nominee == intent) {
                    Some((_, vote)) => *vote += share,
                    None => votes.push((intent, share)),
                }
            }
        }
        let (other, _) = votes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let rate = |feature: usize, intent: usize| {
            let itself = u32::from(intent == own);
            let count = self.joint.get(&(feature, intent)).map_or(0, |count| count - itself);
            let overall = (self.features[feature].examples - 1) as f32 / self.total as f32;
            (count as f32 + SMOOTHING * overall)
                / ((self.sizes[intent] - itself) as f32 + SMOOTHING)
        };
        let gain: f32 =
            features.iter().map(|&feature| (rate(feature, other) / rate(feature, own)).ln()).sum();
        let margin = gain / (features.len() as f32 + CAUTION);
        (margin > MARGIN && self.sizes[own] >= LEAST_EXAMPLES).then_some((margin, other))
    }
}
