//! From words to tokens, and from tokens to vectors: by a table, or by a pretrained encoder.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use tingdong::gazetteer_hints;
use tingdong::text::pinyin;
use tingdong_bundle::{Gazetteer, Hint, Vocabulary};

use crate::autodiff::ops::Segments;
use crate::autodiff::{Id, Matrix, Parameters, Tape, Var, add_scaled};
use crate::bert::BertEncoder;
use crate::course::{Forgotten, Sentence};

#[derive(Clone)]
pub struct Encoder {
    /// The checkpoint that it comes from.
    pub name: String,
    pub pieces: Arc<[String]>,
    pub width: usize,
    pub vectors: Vectors,
    section: Arc<Vec<u8>>,
    /// A table of syllables, and each piece's row in it.
    sounds: Option<(Id, Arc<[usize]>)>,
}

#[derive(Clone)]
pub enum Vectors {
    Table(Id),
    Pretrained(BertEncoder),
}

impl Encoder {
    pub fn new(name: &str, pieces: &[String], width: usize, vectors: Vectors) -> Result<Self> {
        let section =
            Vocabulary::build(pieces).with_context(|| format!("{name} has no [UNK] piece"))?;
        Ok(Self {
            name: name.to_owned(),
            pieces: pieces.into(),
            width,
            vectors,
            section: Arc::new(section),
            sounds: None,
        })
    }

    /// Appends a word's tokens, as the engine splits it.
    pub fn split(&self, word: &str, tokens: &mut Vec<u32>) {
        let vocabulary = Vocabulary::new(&self.section).expect("a section that was just built");
        let mut ids = [0; Vocabulary::MAX_WORD_CHARS];
        let count = vocabulary.split(word, &mut ids).expect("room for a token a character");
        tokens.extend_from_slice(&ids[..count]);
    }

    /// From now on, characters that sound alike learn a part of their vectors together.
    pub fn share_sounds(&mut self, parameters: &mut Parameters) {
        let mut rows = BTreeMap::new();
        let row = |piece: &String| {
            let next = rows.len();
            *rows.entry(piece.chars().next().and_then(pinyin)).or_insert(next)
        };
        let rows_of_pieces = self.pieces.iter().map(row).collect();
        self.sounds =
            Some((parameters.add(Matrix::zeros(rows.len(), self.width), 2.0), rows_of_pieces));
    }

    /// Makes the shared parts each piece's own.
    pub fn fold_sounds(&mut self, parameters: &mut Parameters) {
        if let (Some((sounds, rows)), Vectors::Table(table)) = (self.sounds.take(), &self.vectors) {
            let shared = parameters[sounds].gather(rows.iter().copied());
            add_scaled(parameters[*table].values_mut(), shared.values(), 1.0);
        }
    }

    pub fn encode(&self, tape: &mut Tape, batch: &Batch) -> Var {
        match &self.vectors {
            Vectors::Table(table) => {
                let tokens = || batch.tokens.iter().map(|&token| token as usize);
                let own = tape.rows(*table, tokens().collect());
                match &self.sounds {
                    Some((sounds, rows)) => {
                        own + tape.rows(*sounds, tokens().map(|it| rows[it]).collect())
                    }
                    None => own,
                }
            }
            Vectors::Pretrained(bert) => bert.encode(
                tape,
                &batch.sentences.iter().map(|rows| &batch.tokens[rows]).collect::<Vec<_>>(),
            ),
        }
    }
}

/// Sentences as one run of tokens.
pub struct Batch {
    pub tokens: Vec<u32>,
    /// One for each token.
    pub hints: Vec<usize>,
    pub sentences: Segments,
    /// For each sentence, the first token of each word, counted from the sentence's first.
    pub word_starts: Vec<Vec<usize>>,
}

impl Batch {
    /// With no hints.
    pub fn new(encoder: &Encoder, sentences: &[Sentence]) -> Self {
        let (mut tokens, mut lengths, mut word_starts) = (Vec::new(), Vec::new(), Vec::new());
        for sentence in sentences {
            let first = tokens.len();
            let mut starts = Vec::with_capacity(sentence.words.len());
            for word in &sentence.words {
                starts.push(tokens.len() - first);
                encoder.split(word, &mut tokens);
            }
            lengths.push(tokens.len() - first);
            word_starts.push(starts);
        }
        let hints = vec![0; tokens.len()];
        Self { tokens, hints, sentences: Segments::of(lengths), word_starts }
    }

    /// The row of each word's first token.
    pub fn word_rows(&self) -> Vec<usize> {
        let sentences = self.sentences.iter().zip(&self.word_starts);
        sentences.flat_map(|(rows, starts)| starts.iter().map(move |at| rows.start + at)).collect()
    }

    /// Hints at the same sentences' known and listed names, for a model of this many slots.
    pub fn hinted(mut self, sentences: &[Sentence], slots: usize, gazetteer: Gazetteer) -> Self {
        for ((sentence, tokens), starts) in
            sentences.iter().zip(self.sentences.iter()).zip(&self.word_starts)
        {
            let kind_of = |words, key| match sentence.forgotten.iter().find(|it| it.words == words)
            {
                Some(Forgotten { wholly: true, .. }) => None,
                Some(_) => gazetteer.general_kind(key),
                None => gazetteer.find(key).next(),
            };
            let mut names = vec![None; starts.len()];
            gazetteer_hints(|word| &sentence.words[word], kind_of, &mut names);
            for (word, (start, name)) in starts.iter().zip(names).enumerate() {
                let listed = sentence.hints.iter().find(|hint| hint.words.contains(&word));
                let listed = listed.map(|span| Hint::Catalog { slot: span.slot });
                let end = starts.get(word + 1).map_or(tokens.end, |next| tokens.start + next);
                self.hints[tokens.start + start..end].fill(Hint::row(listed, name, slots));
            }
        }
        self
    }
}
