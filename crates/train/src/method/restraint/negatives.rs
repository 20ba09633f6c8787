//! Sentences that are worded like a skill's examples and must not set it off.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tingdong::metadata::Manner;

use super::frames::{Command, Frames};
use super::opposites::{Opposites, is_free, is_within};
use super::utterance::{Forms, Utterance};
use crate::course::{Class, Course, Sentence, Word};
use crate::method::background::{self, rows_by_intent};
use crate::network::Network;

/// An intent with this share of questions among its examples asks, and does not act.
const ASKING: f32 = 0.3;
/// An intent points one way if this share of its examples do, and at most a fifth as many the other.
const DIRECTED: f32 = 0.3;
/// An intent that names this many appliances is for any appliance.
const ANY_APPLIANCE: usize = 5;
/// How many of an intent's examples are turned into negatives.
const MOST_TURNED: usize = 40;

/// The examples of each intent that acts on commands.
pub fn acting_commands<'a>(frames: &Frames, sentences: &'a [Sentence]) -> Vec<Vec<&'a Sentence>> {
    let acts = |examples: &Vec<&Sentence>| {
        let questions = examples.iter().filter(|it| frames.lang.is_question(&it.words)).count();
        (questions as f32) < ASKING * examples.len() as f32
    };
    let by_intent = rows_by_intent(sentences).into_iter();
    let examples =
        by_intent.map(|rows| Vec::from_iter(rows.into_iter().map(|row| &sentences[row])));
    examples.map(|examples| if acts(&examples) { examples } else { Vec::new() }).collect()
}

pub struct Negatives<'a> {
    pub frames: &'a Frames,
    pub course: &'a Course,
    /// Tells which sentences are alike.
    pub network: &'a Network,
}

impl Negatives<'_> {
    /// Reports, refusals, questions, untaught opposites and other appliances' commands, less those
    /// that an intent covers. Each kind is a list of its own.
    pub fn of_skill(&self, rng: &mut Rng) -> [Vec<Sentence>; 3] {
        let mut commands = acting_commands(self.frames, &self.course.sentences);
        for examples in &mut commands {
            rng.shuffle(examples);
            examples.truncate(MOST_TURNED);
        }
        let opposites = Opposites::new(self.frames.lang);
        let reframed = self.reframed(&commands, rng);
        let opposed = self.opposed(&opposites, &commands, rng);
        let mut all = [reframed, opposed, self.redirected(&opposites, &commands, rng)];
        let taught = BTreeSet::from_iter(self.course.sentences.iter().map(|it| &it.words));
        all.iter_mut().for_each(|kind| kind.retain(|it| !taught.contains(&it.words)));
        all
    }

    /// A command in a frame of this group, as out of domain.
    pub fn framed(
        frames: &Frames,
        group: &str,
        commands: &[&Sentence],
        rng: &mut Rng,
    ) -> Option<Sentence> {
        let draw = |rng: &mut Rng| {
            let words = rng.choice(commands).map_or(&[][..], |it| &it.words);
            Command { utterance: Utterance::plain(words, Forms::REQUEST), ..Command::default() }
        };
        Some(Sentence::new(frames.fill(group, draw, rng)?.words, Class::Outside))
    }

    fn reframed(&self, commands: &[Vec<&Sentence>], rng: &mut Rng) -> Vec<Sentence> {
        let intents = &self.course.schema.intents;
        let mut all = Vec::new();
        for (group, manner) in [
            ("statement.reported", Manner::Statement),
            ("statement.state", Manner::Statement),
            ("negated.refused", Manner::Negation),
            ("question.about", Manner::Question),
            ("question.state", Manner::Question),
        ] {
            let mut made = Vec::new();
            for (examples, _) in commands.iter().zip(intents).filter(|(_, it)| !it.takes(manner)) {
                let framed = |_| Self::framed(self.frames, group, examples, rng);
                made.extend((0..2 * examples.len()).filter_map(framed));
            }
            all.extend(self.uncovered(made, |intent| intents[intent].takes(manner), rng));
        }
        all
    }

    fn opposed(
        &self,
        opposites: &Opposites,
        commands: &[Vec<&Sentence>],
        rng: &mut Rng,
    ) -> Vec<Sentence> {
        // For each intent, how many examples point each way along each axis.
        let pointing = |examples: &Vec<&Sentence>| {
            let mut counts = BTreeMap::<(usize, bool), f32>::new();
            for sentence in examples {
                let ways = opposites.directions(sentence).into_iter().map(|it| (it.axis, it.way));
                for way in BTreeSet::from_iter(ways) {
                    *counts.entry(way).or_default() += 1.0 / examples.len() as f32;
                }
            }
            counts
        };
        let pointing = Vec::from_iter(commands.iter().map(pointing));
        let mut all = Vec::new();
        for (intent, examples) in commands.iter().enumerate() {
            let share = |intent: usize, way| {
                pointing.get(intent).and_then(|it| it.get(&way)).copied().unwrap_or(0.0)
            };
            for (&(axis, way), &own) in &pointing[intent] {
                if own < DIRECTED || share(intent, (axis, !way)) > own / 5.0 {
                    continue;
                }
                let turn = |sentence: &&Sentence| {
                    let directions = opposites.directions(sentence).into_iter();
                    let directions = directions.filter(|it| (it.axis, it.way) == (axis, way));
                    Vec::from_iter(directions.map(|it| replaced(sentence, it.words, it.opposite)))
                };
                let made = Vec::from_iter(examples.iter().flat_map(turn));
                let count = made.len();
                let kept = self.uncovered(
                    made,
                    |other| other != intent && share(other, (axis, !way)) > 0.0,
                    rng,
                );
                // The rest of an opposite that is mostly taught is only worded unusually.
                if 2 * kept.len() > count {
                    all.extend(kept);
                }
            }
        }
        all
    }

    fn redirected(
        &self,
        opposites: &Opposites,
        commands: &[Vec<&Sentence>],
        rng: &mut Rng,
    ) -> Vec<Sentence> {
        let named =
            |words: &[Word]| Vec::from_iter(opposites.named(words).map(|(appliance, _)| appliance));
        let listed = self.course.listed.iter().flatten().map(Vec::as_slice);
        let own = self.course.sentences.iter().filter(|it| it.class != Class::Outside);
        let own = own.map(|it| &it.words[..]).chain(listed);
        let own = BTreeSet::from_iter(own.flat_map(named));
        let others = opposites.appliances.iter().enumerate().filter(|(at, _)| !own.contains(at));
        let others = Vec::from_iter(others.map(|(_, names)| &names[0]));
        let mut all = Vec::new();
        for examples in commands {
            let longest = |sentence: &Sentence| {
                let places = Vec::from_iter(opposites.named(&sentence.words));
                let is_whole =
                    |(_, at): &&(_, _)| !places.iter().any(|(_, other)| is_within(at, other));
                places.iter().find(is_whole).cloned()
            };
            let places = examples.iter().filter_map(|it| Some((*it, longest(it)?)));
            let places = Vec::from_iter(places);
            let kinds =
                BTreeSet::from_iter(places.iter().map(|(_, (appliance, _))| appliance)).len();
            if kinds >= ANY_APPLIANCE
                || kinds > 1 && places.iter().any(|(it, (_, at))| !is_free(it, at))
            {
                // Its requests for other appliances are welcome, so no intent's may be refused.
                return Vec::new();
            }
            for (sentence, (_, at)) in places.iter().cycle().take(8 * places.len()) {
                let other = rng.choice(&others).filter(|_| is_free(sentence, at));
                all.extend(other.map(|other| replaced(sentence, at.clone(), other)));
            }
        }
        all
    }

    /// The candidates that resemble none of the intents that may cover them.
    fn uncovered(
        &self,
        mut candidates: Vec<Sentence>,
        may_cover: impl Fn(usize) -> bool,
        rng: &mut Rng,
    ) -> Vec<Sentence> {
        let by_intent = rows_by_intent(&self.course.sentences).into_iter().enumerate();
        let rows = by_intent.filter(|&(intent, _)| may_cover(intent));
        let rows = rows.flat_map(|(_, rows)| rows.into_iter().take(MOST_TURNED));
        let examples = Vec::from_iter(rows.map(|row| self.course.sentences[row].clone()));
        if !examples.is_empty() && !candidates.is_empty() {
            let [ours, theirs] =
                [&candidates, &examples].map(|it| self.network.sentence_vectors(it));
            let mut foreign = background::is_foreign(&ours, &theirs, &examples, rng).into_iter();
            candidates.retain(|_| foreign.next() == Some(true));
        }
        candidates
    }
}

fn replaced(sentence: &Sentence, old: std::ops::Range<usize>, new: &[Word]) -> Sentence {
    let words = &sentence.words;
    Sentence::new([&words[..old.start], new, &words[old.end..]].concat(), Class::Outside)
}
