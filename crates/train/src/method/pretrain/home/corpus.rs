//! The sentences that both stages learn from.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use tingdong_bundle::Folder;

use super::Home;
use crate::Progress;
use crate::course::{Course, Schema, Sentence, key, split_words};
use crate::method::background;
use crate::method::lexicon::Lexicon;
use crate::method::pretrain::{labels, names, practice};
use crate::method::restraint::Frames;
use crate::method::start::Base;

/// The share of sentences that are trained with a recogniser's mistake.
const MISHEARD: f32 = 0.5;

/// A recipe's sentences, by what each is for.
pub struct Corpus {
    pub skills: Course,
    /// The skills, the practice and the drills, in that order.
    pub course: Course,
    first_drill: usize,
    spoken: HashSet<u64>,
    pub talk: Vec<Sentence>,
    pub frames: Frames,
}

impl Corpus {
    pub fn new(home: &Home, base: &Folder, rng: &mut Rng, progress: &dyn Progress) -> Result<Self> {
        let language = base.metadata.language;
        let mut all = home.written.clone();
        all.examples.extend(home.spoken.examples.iter().cloned());
        let spoken = home.spoken.examples.iter().filter_map(|it| split_words(&it.text));
        let spoken = HashSet::from_iter(spoken.map(|words| key(&words)));
        let mut skills = Course::new(&all, language, Schema::default(), progress)?;
        let is_spoken = |it: &Sentence| spoken.contains(&key(&it.words));
        labels::trim(&mut skills, is_spoken);
        labels::complete(&mut skills, is_spoken);
        let course = practice::append(skills.clone(), &home.practice)?;
        let first_drill = course.sentences.len();
        let mut course = practice::append(course, &home.drills)?;
        practice::invent_names(&mut course, first_drill, rng);
        let talk = background::outside(home.talk.iter().map(String::as_str));
        names::fill(&mut course, &home.names, &talk, |it| !is_spoken(it), rng);
        Ok(Self { skills, course, first_drill, spoken, talk, frames: Frames::new(language) })
    }

    /// People's examples of the skills, and our own.
    pub fn examples(&self) -> (Vec<&Sentence>, Vec<&Sentence>) {
        let skills = &self.course.sentences[..self.skills.sentences.len()];
        skills.iter().partition(|it| self.spoken.contains(&key(&it.words)))
    }

    /// The practice, and the drills.
    pub fn others(&self) -> (&[Sentence], &[Sentence]) {
        let skills = self.skills.sentences.len();
        self.course.sentences[skills..].split_at(self.first_drill - skills)
    }

    pub fn lexicon(&self, base: &Base) -> Lexicon {
        let mut lexicon =
            Lexicon::new(&self.course, &base.network.encoder.pieces, base.embeddings(), &self.talk);
        lexicon.misheard_share = MISHEARD;
        lexicon
    }
}
