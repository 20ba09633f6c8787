//! From words to tokens, and from tokens to vectors: by a table, or by a pretrained encoder.

use std::sync::Arc;

use anyhow::{Context, Result};
use tingdong_bundle::Vocabulary;

use crate::autodiff::ops::Segments;
use crate::autodiff::{Id, Tape, Var};
use crate::bert::BertEncoder;
use crate::course::Sentence;

#[derive(Clone)]
pub struct Encoder {
    /// The checkpoint that it comes from.
    pub name: String,
    pub pieces: Arc<[String]>,
    pub width: usize,
    pub vectors: Vectors,
    section: Arc<Vec<u8>>,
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
        })
    }

    /// Appends a word's tokens, as the engine splits it.
    pub fn split(&self, word: &str, tokens: &mut Vec<u32>) {
        let vocabulary = Vocabulary::new(&self.section).expect("a section that was just built");
        let mut ids = [0; Vocabulary::MAX_WORD_CHARS];
        let count = vocabulary.split(word, &mut ids).expect("room for a token a character");
        tokens.extend_from_slice(&ids[..count]);
    }

    pub fn encode(&self, tape: &mut Tape, batch: &Batch) -> Var {
        match &self.vectors {
            Vectors::Table(table) => {
                tape.rows(*table, batch.tokens.iter().map(|&token| token as usize).collect())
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
    pub fn new(encoder: &Encoder, sentences: &[Sentence]) -> Self {
        let (mut tokens, mut hints, mut lengths, mut word_starts) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for sentence in sentences {
            let first = tokens.len();
            let mut starts = Vec::with_capacity(sentence.words.len());
            for (index, word) in sentence.words.iter().enumerate() {
                starts.push(tokens.len() - first);
                encoder.split(word, &mut tokens);
                let hint = sentence.hints.iter().find(|hint| hint.words.contains(&index));
                hints.resize(tokens.len(), hint.map_or(0, |hint| usize::from(hint.slot) + 1));
            }
            lengths.push(tokens.len() - first);
            word_starts.push(starts);
        }
        Self { tokens, hints, sentences: Segments::of(lengths), word_starts }
    }
}
