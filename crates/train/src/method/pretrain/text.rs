//! A recipe's sentences, by what each is for.

use anyhow::Result;
use fastrand::Rng;

use super::{Recipe, practice};
use crate::Progress;
use crate::autodiff::Matrix;
use crate::course::{Class, Course, Schema, Sentence};
use crate::method::background;
use crate::network::SENTENCE_WIDTH;

/// The teachers are slow, and read one drill in this many.
const TAUGHT_DRILLS: usize = 5;

pub struct Text {
    pub skills: Course,
    /// The skills, the practice and the drills, in that order.
    pub course: Course,
    first_drill: usize,
    /// Our background sentences, then the corpus.
    pub outside: Vec<Sentence>,
    background: usize,
    /// Each twice: as out of domain, and as a practice class of its own.
    pub remarks: Vec<Sentence>,
}

impl Text {
    pub fn new(recipe: &Recipe, rng: &mut Rng, progress: &dyn Progress) -> Result<Self> {
        let skills = Course::new(&recipe.skills, recipe.language, Schema::default(), progress)?;
        let course = recipe.practice.iter().try_fold(skills.clone(), practice::append)?;
        let first_drill = course.sentences.len();
        let mut course = practice::append(course, &recipe.drills)?;
        practice::invent_names(&mut course, first_drill, rng);

        let mut outside = background::sentences(recipe.language);
        let background = outside.len();
        outside.extend(background::outside(recipe.corpus.iter().map(String::as_str)));
        let mut remarks = background::remarks(recipe.language);
        let class = Class::Practice(course.schema.intents.len());
        let practised = remarks.iter().map(|it| Sentence::new(it.words.clone(), class.clone()));
        remarks.extend(Vec::from_iter(practised));
        Ok(Self { skills, course, first_drill, outside, background, remarks })
    }

    pub fn practice(&self) -> &[Sentence] {
        &self.course.sentences[self.skills.sentences.len()..self.first_drill]
    }

    pub fn drills(&self) -> &[Sentence] {
        &self.course.sentences[self.first_drill..]
    }

    /// The skills' sentences, the out-of-domain ones, and then others; all without their labels.
    pub fn for_teachers(&self) -> Vec<Sentence> {
        let first = self.skills.sentences.iter().chain(&self.outside).chain(self.practice());
        let all = first.chain(self.drills().iter().step_by(TAUGHT_DRILLS));
        all.map(|sentence| Sentence::new(sentence.words.clone(), Class::Unknown)).collect()
    }

    /// The teacher's vectors for the skills' sentences, and for the out-of-domain ones.
    pub fn sentence_vectors(&self, taught: &[Sentence]) -> [Matrix; 2] {
        let (examples, rest) = taught.split_at(self.skills.sentences.len());
        [examples, &rest[..self.outside.len()]].map(|sentences| {
            let vectors = sentences.iter().filter_map(|sentence| sentence.lesson.sentence.as_ref());
            Matrix::from_rows(SENTENCE_WIDTH, vectors)
        })
    }

    /// The background sentences, and those of the corpus, that resemble no skill.
    pub fn foreign(
        &self,
        examples: &Matrix,
        outside: &Matrix,
        rng: &mut Rng,
    ) -> [Vec<Sentence>; 2] {
        let foreign = background::is_foreign(outside, examples, &self.skills.sentences, rng);
        [0..self.background, self.background..self.outside.len()].map(|rows| {
            rows.filter(|&row| foreign[row]).map(|row| self.outside[row].clone()).collect()
        })
    }
}
