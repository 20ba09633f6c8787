//! What augmentation knows of a language: its words, which mean or sound alike, and its names.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use rayon::prelude::*;

use super::lists;
use crate::autodiff::{Matrix, normalise};
use crate::course::{Course, Sentence, Word};
use crate::lang::{self, Lang};

/// How many of a word's nearest words may stand in for it.
const NEIGHBOURS: usize = 12;
/// The most words whose neighbours are looked up.
const MOST_LOOKUPS: usize = 4096;

pub struct Lexicon {
    lang: &'static dyn Lang,
    words: Vec<Word>,
    /// Everyday text, as a source of natural phrases.
    running_text: Vec<Word>,
    /// The words in use that have each sound.
    homophones: HashMap<String, Vec<Word>>,
    neighbours: HashMap<Word, Vec<Word>>,
    /// The share of sentences to train with a mistake.
    pub misheard_share: f32,
    /// For each slot, values of the same kind as its own; often none.
    pub alike: Vec<Vec<Vec<Word>>>,
}

impl Lexicon {
    /// `embeddings` has a row for each of `pieces`.
    pub fn new(
        course: &Course,
        pieces: &[String],
        embeddings: &Matrix,
        background: &[Sentence],
    ) -> Self {
        let lang = lang::of(course.language);
        let rows: Vec<usize> =
            (0..pieces.len()).filter(|&row| lang.is_word(&pieces[row])).collect();
        let words: Vec<Word> = rows.iter().map(|&row| pieces[row].as_str().into()).collect();
        let running_text: Vec<Word> =
            background.iter().flat_map(|sentence| sentence.words.iter().cloned()).collect();

        // A recogniser mistakes a word for another that is in common use.
        let mut homophones = HashMap::<_, Vec<_>>::new();
        let in_use =
            running_text.iter().chain(course.sentences.iter().flat_map(|sentence| &sentence.words));
        for word in in_use.collect::<BTreeSet<_>>() {
            if let Some(sound) = lang.sound(word) {
                homophones.entry(sound).or_default().push(word.clone());
            }
        }

        let mut vectors = embeddings.gather(rows);
        vectors.iter_mut().for_each(|vector| {
            normalise(vector);
        });
        let in_values: BTreeSet<&Word> = course.values().flat_map(|(_, _, value)| value).collect();
        let wanted: Vec<usize> = (0..words.len())
            .filter(|&word| in_values.contains(&words[word]))
            .take(MOST_LOOKUPS)
            .collect();
        let nearest = |wanted: &[usize]| {
            let cosines = vectors.gather(wanted.iter().copied()).view().times(vectors.view().t());
            let found = wanted.iter().zip(cosines.iter()).map(|(&word, cosines)| {
                let mut order: Vec<usize> = (0..words.len()).collect();
                order
                    .select_nth_unstable_by(NEIGHBOURS, |&a, &b| cosines[b].total_cmp(&cosines[a]));
                (
                    words[word].clone(),
                    order[..=NEIGHBOURS].iter().map(|&other| words[other].clone()).collect(),
                )
            });
            found.collect::<Vec<_>>()
        };
        let neighbours = wanted.par_chunks(128).flat_map(nearest).collect();
        Self {
            lang,
            words,
            running_text,
            homophones,
            neighbours,
            misheard_share: lang.misheard().in_skills,
            alike: lists::alike(course),
        }
    }

    pub fn any_word(&self, rng: &mut Rng) -> Word {
        let from = if self.lang.is_written_in_han() && rng.bool() {
            &self.running_text
        } else {
            &self.words
        };
        from[rng.usize(..from.len())].clone()
    }

    /// A word of like meaning, for a word of a slot value; else the word itself.
    pub fn neighbour(&self, word: &Word, rng: &mut Rng) -> Word {
        self.neighbours.get(word).and_then(|near| rng.choice(near)).unwrap_or(word).clone()
    }

    /// Words that might be a title or a name.
    pub fn phrase(&self, length: usize, rng: &mut Rng) -> Vec<Word> {
        match self.running_text.len().checked_sub(length).filter(|_| rng.f32() < 0.3) {
            Some(last) => self.running_text[rng.usize(..=last)..][..length].to_vec(),
            None => (0..length).map(|_| self.any_word(rng)).collect(),
        }
    }

    /// Words that mean nothing together.
    pub fn gibberish(&self, rng: &mut Rng) -> Vec<Word> {
        let typed = rng.f32() < 0.3;
        let word = |rng: &mut Rng| {
            if typed {
                (0..rng.usize(3..9)).map(|_| rng.lowercase()).collect::<String>().into()
            } else {
                self.any_word(rng)
            }
        };
        let mut words: Vec<Word> =
            (0..rng.usize(1..=if typed { 3 } else { 9 })).map(|_| word(rng)).collect();
        if rng.f32() < 0.1 {
            words = vec![words[0].clone(); words.len()];
        }
        words
    }

    /// A word that sounds alike, or a long word with one letter wrong.
    pub fn mishear(&self, word: &str, rng: &mut Rng) -> Option<Word> {
        let sound = self.lang.sound(word).filter(|_| !word.is_ascii() || rng.bool());
        if let Some(sound) = sound {
            return rng.choice(self.homophones.get(&sound)?).cloned();
        }
        let mut letters = Some(word.to_owned())
            .filter(|word| word.len() > 4 && word.bytes().all(|byte| byte.is_ascii_lowercase()))?;
        let at = rng.usize(1..letters.len());
        let removed = letters.remove(at);
        match rng.u8(..3) {
            0 => letters.insert(at, rng.lowercase()),
            1 => letters.insert(at - 1, removed),
            _ => {}
        }
        Some(letters.into())
    }
}
