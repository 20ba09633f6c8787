//! Sentences that are worded like a skill's examples and must not set it off.
//!
//! Reports, refusals and questions are not among them. The restraint network learns those, and
//! teaching them to the intent network too cost it five points on loosely worded skills.

mod opposed;
mod redirected;
mod stepped;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::frames::Frames;
use super::opposites::Opposites;
use crate::course::{Class, Course, Sentence, Word};
use crate::method::background::rows_by_intent;
use crate::network::Network;

/// An intent with this share of questions among its examples asks, and does not act.
const ASKING: f32 = 0.3;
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
    /// Untaught opposites, other appliances' commands, and steps: a list of each.
    pub fn of_skill(&self, rng: &mut Rng) -> [Vec<Sentence>; 3] {
        let mut commands = acting_commands(self.frames, &self.course.sentences);
        for examples in &mut commands {
            rng.shuffle(examples);
            examples.truncate(MOST_TURNED);
        }
        let opposites = Opposites::new(self.frames.lang);
        let mut all = [
            self.opposed(&opposites, &commands, rng),
            self.redirected(&opposites, &commands, rng),
            self.stepped(&commands, rng),
        ];
        let taught = BTreeSet::from_iter(self.course.sentences.iter().map(|it| &it.words));
        all.iter_mut().for_each(|kind| kind.retain(|it| !taught.contains(&it.words)));
        all
    }

    /// The name of a thing in a frame of this group, as out of domain.
    fn around(&self, group: &str, thing: &[Word], rng: &mut Rng) -> Option<Sentence> {
        Some(Sentence::new(self.frames.around(group, &[thing], rng)?, Class::Outside))
    }
}

fn replaced(sentence: &Sentence, old: std::ops::Range<usize>, new: &[Word]) -> Sentence {
    let words = &sentence.words;
    Sentence::new([&words[..old.start], new, &words[old.end..]].concat(), Class::Outside)
}
