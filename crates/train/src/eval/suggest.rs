//! Picks the unlabelled sentences that a model would learn most from.
//!
//! A sentence is worth its doubt times the weight of its words and pairs of words. Those weigh more
//! the more doubted sentences share them, and less each time that a picked sentence has them. So the
//! picks are uncertain, typical of what is uncertain, and unlike each other.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, HashSet};

use tingdong::text::{Words, key_of};
use tingdong::{Options, Parser, Reason};

use super::outcome::Reading;
use crate::dataset::Example;

/// What is left of a feature's weight after a sentence that has it is picked.
const DECAY: f32 = 0.5;
/// Even a sentence that the model is sure of may be wrong, and its new words still teach.
const LEAST_DOUBT: f32 = 0.01;

struct Candidate<'a> {
    text: &'a str,
    doubt: f32,
    /// Keys of its words and of its pairs of words.
    features: BTreeSet<u64>,
}

/// At most `count` different sentences, the most useful first, labelled with the model's best guess.
/// Those that the engine refuses, or that have no word, are never picked.
pub fn suggest(parser: &mut Parser, heard: &[String], count: usize) -> Vec<Example> {
    let (mut words, mut seen) = (Words::default(), HashSet::new());
    let mut candidates = Vec::new();
    let mut shared = HashMap::<u64, f32>::new();
    for text in heard.iter().map(|text| text.trim()) {
        let Some(doubt) = doubt(parser, text).filter(|_| words.read(text).is_ok()) else {
            continue;
        };
        let features = features(&words.iter().collect::<Vec<_>>());
        // A sentence that is heard often counts each time, but is suggested once.
        features.iter().for_each(|&feature| *shared.entry(feature).or_default() += doubt);
        if !features.is_empty() && seen.insert(key_of(words.iter())) {
            candidates.push(Candidate { text, doubt, features });
        }
    }
    shared.values_mut().for_each(|weight| *weight = weight.ln_1p());
    pick(&candidates, shared, count).into_iter().map(|text| guess(parser, text)).collect()
}

/// The chance that some part of the answer is wrong.
fn doubt(parser: &mut Parser, text: &str) -> Option<f32> {
    let certainty: f32 =
        parser.parse(text).ok()?.commands().iter().map(|it| it.confidence).product();
    Some((1.0 - certainty).max(LEAST_DOUBT))
}

fn features(words: &[&str]) -> BTreeSet<u64> {
    words.windows(1).chain(words.windows(2)).map(|run| key_of(run.iter().copied())).collect()
}

fn pick<'a>(
    candidates: &[Candidate<'a>],
    mut weights: HashMap<u64, f32>,
    count: usize,
) -> Vec<&'a str> {
    // The bits of positive floats sort as the floats do. The earlier sentence wins a tie.
    let rank = |index: usize, weights: &HashMap<u64, f32>| {
        let Candidate { doubt, features, .. } = &candidates[index];
        let weight: f32 = features.iter().map(|feature| weights[feature]).sum();
        // A long sentence teaches more, and takes longer to correct.
        ((doubt * weight / (features.len() as f32).sqrt()).to_bits(), Reverse(index))
    };
    let mut queue: BinaryHeap<_> =
        (0..candidates.len()).map(|index| rank(index, &weights)).collect();
    let mut picked = Vec::new();
    while picked.len() < count
        && let Some(queued @ (_, Reverse(index))) = queue.pop()
    {
        // Weights only fall, so the best whose rank is up to date is the best of all.
        let current = rank(index, &weights);
        if current < queued {
            queue.push(current);
            continue;
        }
        picked.push(candidates[index].text);
        for &feature in &candidates[index].features {
            weights.entry(feature).and_modify(|weight| *weight *= DECAY);
        }
    }
    picked
}

/// An example has one intent, so the whole sentence is marked for that of its first command.
/// Where the model is only unsure, or objects to a value, that is its likeliest intent.
fn guess(parser: &mut Parser, text: &str) -> Example {
    let intent = match parser.parse(text).map(|answer| answer.intent.map(str::to_owned)) {
        Ok(Ok(intent)) => Some(intent),
        Ok(Err(Reason::Unsure | Reason::Unlisted | Reason::BadValue | Reason::UnusedValue)) => {
            parser.top_intents().next().map(|(name, _)| name.to_owned())
        }
        _ => None,
    };
    let labels = intent.as_deref().and_then(|intent| {
        let options = Options { known_intent: Some(intent), ..Options::default() };
        let answer = parser.parse_with(text, &options).ok()?;
        Some(Reading::new(answer.guess(0).unwrap_or(&answer)).labels)
    });
    Example { text: text.into(), intent, labels: labels.unwrap_or_default(), ..Example::default() }
}

#[test]
fn picks_are_doubted_and_unlike_each_other() {
    let candidates =
        [("a b c", 0.9), ("a b d", 0.8), ("x y z", 0.7), ("p q r", 0.1)].map(|(text, doubt)| {
            Candidate { text, doubt, features: features(&text.split(' ').collect::<Vec<_>>()) }
        });
    let weights = candidates.iter().flat_map(|it| &it.features).map(|&feature| (feature, 1.0));
    assert_eq!(pick(&candidates, weights.collect(), 9), ["a b c", "x y z", "a b d", "p q r"]);
}
