//! The vectors that the shipped models learn to imitate.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use tingdong::Language;
use tingdong::text::key_of;

use super::principal::Components;
use super::vocabulary::splitter;
use crate::Progress;
use crate::autodiff::{Matrix, normalise};
use crate::bert::Checkpoint;
use crate::course::{Class, Sentence, Word, join_words, split_words};
use crate::lang;
use crate::network::{Batch, SENTENCE_WIDTH, WORD_LESSON_WIDTH};
use crate::quantize::to_int8;

/// The weight in a sentence's vector of its words' mean, beside the sentence teacher's own.
const WORDING: f32 = 0.45;
/// How many sentences' teacher states are in memory at a time.
const CHUNK: usize = 8192;

pub struct Teachers<'a> {
    pub language: Language,
    pub words: &'a Checkpoint,
    pub layer: usize,
    pub sentences: &'a Checkpoint,
}

/// For each sentence, its vector and its words' vectors.
type Vectors = Vec<(Vec<f32>, Vec<i8>)>;

impl Teachers<'_> {
    /// `text` and then made-up sentences, each with its lesson.
    pub fn teach(
        &self,
        mut text: Vec<Sentence>,
        cache: &Path,
        progress: &dyn Progress,
    ) -> Result<Vec<Sentence>> {
        let natural = text.len();
        let made_up = self.made_up(&text);
        text.extend(made_up.into_iter().map(|words| Sentence::new(words, Class::Unknown)));

        let layer = self.layer.to_string();
        let words = text
            .iter()
            .flat_map(|sentence| sentence.words.iter().map(|word| &**word).chain(["\n"]));
        let file = cache.join(format!(
            "{:016x}.lessons",
            key_of(words.chain([self.words.name(), &layer, self.sentences.name()]))
        ));
        let vectors: Vectors = match std::fs::read(&file) {
            Ok(bytes) => postcard::from_bytes(&bytes)?,
            Err(_) => {
                let vectors = self.vectors(&text, natural, progress)?;
                std::fs::create_dir_all(cache)?;
                tingdong_bundle::write_whole(&file, &postcard::to_allocvec(&vectors)?)?;
                vectors
            }
        };
        for (sentence, (vector, words)) in text.iter_mut().zip(vectors) {
            sentence.lesson.sentence = Some(vector.into());
            sentence.lesson.words = (!words.is_empty()).then(|| words.into());
        }
        Ok(text)
    }

    /// The sentence teacher's whole words, as the text stage splits them.
    pub fn whole_words(&self) -> Vec<Vec<Word>> {
        let pieces = self.sentences.pieces().iter().map(|piece| piece.trim_start_matches('▁'));
        pieces
            .filter(|piece| lang::of(self.language).is_word(piece))
            .filter_map(split_words)
            .collect()
    }

    /// The corpora use few of the words that a teacher knows. These sentences put each of the
    /// others alone, and in the place of words in real ones.
    fn made_up(&self, text: &[Sentence]) -> Vec<Vec<Word>> {
        let rng = &mut Rng::with_seed(0);
        let whole = self.whole_words();
        let short: Vec<&Sentence> =
            text.iter().filter(|sentence| (3..=12).contains(&sentence.words.len())).collect();
        let mut made = whole.clone();
        for word in whole.iter().cycle().take(2 * whole.len()) {
            let mut words = short[rng.usize(..short.len())].words.clone();
            for word in [word, &whole[rng.usize(..whole.len())]].into_iter().take(rng.usize(1..=2))
            {
                let at = rng.usize(..words.len());
                words.splice(
                    at..(at + rng.usize(1..=word.len())).min(words.len()),
                    word.iter().cloned(),
                );
            }
            made.push(words);
        }
        made
    }

    /// The components are those of the first `natural` sentences.
    fn vectors(
        &self,
        text: &[Sentence],
        natural: usize,
        progress: &dyn Progress,
    ) -> Result<Vectors> {
        let sample: Vec<Sentence> =
            text[..natural].iter().step_by(natural.div_ceil(3000)).cloned().collect();
        let word_components = Components::fit(
            &Matrix::from_rows(
                self.words.hidden(),
                self.word_states(&sample, &crate::Silent)?.iter().flat_map(Matrix::iter),
            ),
            WORD_LESSON_WIDTH,
            0.5,
        );

        progress.stage("asking the teachers", 2 * text.len());
        let (mut sentences, mut words) = (Vec::new(), Vec::new());
        for chunk in text.chunks(CHUNK) {
            let tokens = chunk
                .iter()
                .map(|sentence| self.sentences.tokenize(&join_words(&sentence.words).0))
                .collect::<Result<Vec<_>>>()?;
            let states = self.sentences.features(
                &tokens.iter().map(Vec::as_slice).collect::<Vec<_>>(),
                self.sentences.layers(),
                progress,
            );
            for (states, word_states) in states.iter().zip(self.word_states(chunk, progress)?) {
                let projected = word_components.project(&word_states);
                let (mut meaning, mut wording) = (states.mean_row(), projected.mean_row());
                normalise(&mut meaning);
                normalise(&mut wording);
                sentences.push(
                    meaning
                        .into_iter()
                        .chain(wording.into_iter().map(|value| value * WORDING))
                        .collect::<Vec<f32>>(),
                );
                words.push(projected.iter().flat_map(|word| to_int8(word, i8::MAX).0).collect());
            }
        }
        let sentences = Matrix::from_rows(sentences[0].len(), sentences);
        let sentences =
            Components::fit(&sentences.gather(0..natural), SENTENCE_WIDTH, 0.3).project(&sentences);
        Ok(sentences.iter().map(<[f32]>::to_vec).zip(words).collect())
    }

    /// For each sentence, the mean state of each word's tokens.
    fn word_states(&self, sentences: &[Sentence], progress: &dyn Progress) -> Result<Vec<Matrix>> {
        let batch = Batch::new(&splitter(self.words)?, sentences);
        let states = self.words.features(
            &batch.sentences.iter().map(|rows| &batch.tokens[rows]).collect::<Vec<_>>(),
            self.layer,
            progress,
        );
        let by_word = |(states, starts): (&Matrix, &Vec<usize>)| {
            // The first row is that of [CLS], and the last that of [SEP].
            let ends = starts.iter().skip(1).copied().chain([states.rows() - 2]);
            Matrix::from_rows(
                states.width(),
                starts
                    .iter()
                    .zip(ends)
                    .map(|(start, end)| states.gather(start + 1..end + 1).mean_row()),
            )
        };
        Ok(states.iter().zip(&batch.word_starts).map(by_word).collect())
    }
}
