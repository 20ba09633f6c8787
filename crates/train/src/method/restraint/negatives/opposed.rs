//! The opposites of a skill's commands, where no intent was taught them.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{Negatives, replaced};
use crate::course::{Sentence, Word};
use crate::lang::SWITCHING_AXIS;
use crate::method::recombine::gaps;
use crate::method::restraint::opposites::Opposites;

/// An intent points one way if this share of its examples do, and at most a third as many the other.
const DIRECTED: f32 = 0.15;
/// A word is an intent's topic if this share of its examples have it, and few other intents do.
const TOPICAL: f32 = 0.3;
/// Two intents are about one thing if each has this much of the other's topic.
const SAME_TOPIC: f32 = 0.5;
/// How many ways to call off an intent's topic are made from each example.
const STOPS: usize = 2;

/// An axis, and which way along it.
type Way = (usize, bool);

/// What an intent's examples have in common.
struct Profile<'a> {
    /// The share of them that point each way.
    ways: BTreeMap<Way, f32>,
    /// The share of them that have each word, directions and values aside.
    words: BTreeMap<&'a Word, f32>,
    topic: BTreeSet<&'a Word>,
}

impl<'a> Profile<'a> {
    fn new(opposites: &Opposites, examples: &[&'a Sentence]) -> Self {
        let (mut ways, mut words) = (BTreeMap::new(), BTreeMap::new());
        for sentence in examples {
            let directions = opposites.directions(sentence);
            for way in BTreeSet::from_iter(directions.iter().map(|it| (it.axis, it.way))) {
                *ways.entry(way).or_default() += 1.0 / examples.len() as f32;
            }
            let free = gaps(sentence).into_iter().flatten();
            let free = free.filter(|at| !directions.iter().any(|it| it.words.contains(at)));
            for word in BTreeSet::from_iter(free.map(|at| &sentence.words[at])) {
                *words.entry(word).or_default() += 1.0 / examples.len() as f32;
            }
        }
        Self { ways, words, topic: BTreeSet::new() }
    }

    fn share(&self, way: Way) -> f32 {
        self.ways.get(&way).copied().unwrap_or(0.0)
    }

    fn knows_topic_of(&self, other: &Self) -> bool {
        let weight = |word: &&Word| other.words[word];
        let known: f32 =
            other.topic.iter().filter(|it| self.words.contains_key(*it)).map(weight).sum();
        known >= SAME_TOPIC * other.topic.iter().map(weight).sum::<f32>()
    }
}

impl Negatives<'_> {
    pub(super) fn opposed(
        &self,
        opposites: &Opposites,
        commands: &[Vec<&Sentence>],
        rng: &mut Rng,
    ) -> Vec<Sentence> {
        let mut profiles = Vec::from_iter(commands.iter().map(|it| Profile::new(opposites, it)));
        let mut users = BTreeMap::<&Word, usize>::new();
        profiles
            .iter()
            .flat_map(|it| it.words.keys())
            .for_each(|word| *users.entry(word).or_default() += 1);
        let most_users = (profiles.len() / 2).clamp(2, 5);
        for Profile { words, topic, .. } in &mut profiles {
            let is_topic =
                |(word, share): &(&&Word, &f32)| **share >= TOPICAL && users[*word] <= most_users;
            *topic = words.iter().filter(is_topic).map(|(word, _)| *word).collect();
            topic.retain(|word| !self.frames.lang.is_function_word(word));
        }

        let mut all = Vec::new();
        for (own, examples) in profiles.iter().zip(commands) {
            let is_taught = |way: Way| {
                let mut others = profiles.iter().filter(|it| !std::ptr::eq(*it, own));
                own.share(way) > own.share((way.0, !way.1)) / 3.0
                    || others.any(|it| {
                        it.share(way) >= DIRECTED / 2.0
                            && it.knows_topic_of(own)
                            && own.knows_topic_of(it)
                    })
            };
            for (&(axis, way), _) in own.ways.iter().filter(|(_, share)| **share >= DIRECTED) {
                for sentence in examples.iter().filter(|_| !is_taught((axis, !way))) {
                    let directions = opposites.directions(sentence).into_iter();
                    let directions = directions.filter(|it| (it.axis, it.way) == (axis, way));
                    all.extend(directions.map(|it| replaced(sentence, it.words, it.opposite)));
                }
            }
            // Whatever an intent starts can be called off, though its examples say no "on".
            let off = (SWITCHING_AXIS, true);
            let stoppers = || profiles.iter().filter(|it| it.share(off) >= DIRECTED);
            for sentence in examples.iter().filter(|_| !is_taught(off)) {
                let is_own = |word: &Word| {
                    own.topic.contains(word) && stoppers().all(|it| !it.words.contains_key(word))
                };
                let Some(thing) = longest_run(sentence, is_own) else { continue };
                all.extend((0..STOPS).filter_map(|_| self.around("negative.stopped", thing, rng)));
            }
        }
        all
    }
}

/// The longest run of words that are wanted, with any value that stands right before it.
fn longest_run(sentence: &Sentence, is_wanted: impl Fn(&Word) -> bool) -> Option<&[Word]> {
    let words = &sentence.words;
    let run =
        |start: usize| start..start + words[start..].iter().take_while(|it| is_wanted(it)).count();
    let run = (0..words.len()).map(run).max_by_key(|run| run.len())?;
    let value = sentence.spans().iter().find(|span| span.words.end == run.start);
    // One character is seldom a word.
    let is_word = words[run.clone()].concat().chars().count() > 1;
    is_word.then(|| &words[value.map_or(run.start, |it| it.words.start)..run.end])
}
