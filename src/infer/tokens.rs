//! A view of a sentence as one encoder's WordPiece tokens.

use super::hints::Hints;
use super::view::View;
use crate::model::ModelFile;
use crate::text::{MAX_TOKENS, TextError, Words};

pub(super) struct Tokens {
    ids: [u32; MAX_TOKENS],
    /// Each token's row in the table of hints.
    pub hints: heapless::Vec<u16, MAX_TOKENS>,
    /// The first token of each word that is read.
    pub word_starts: heapless::Vec<u16, MAX_TOKENS>,
}

impl Tokens {
    pub fn new() -> Self {
        Self {
            ids: [0; MAX_TOKENS],
            hints: heapless::Vec::new(),
            word_starts: heapless::Vec::new(),
        }
    }

    pub fn read(
        &mut self,
        model: &ModelFile,
        encoder: usize,
        words: &Words,
        hints: &Hints,
        view: View,
    ) -> Result<(), TextError> {
        let (vocabulary, slots) = (model.vocabulary(encoder), model.metadata().slots.len());
        self.hints.clear();
        self.word_starts.clear();
        for word in view.read.iter() {
            let start = self.hints.len();
            let ids = &mut self.ids[start..];
            let count = vocabulary.split(words.word(word), ids).ok_or(TextError::TooManyTokens)?;
            if view.hidden.contains(word) {
                ids[..count].fill(vocabulary.unknown());
            }
            let hint = hints.row(word, view, slots);
            self.word_starts.push(start as u16).map_err(|_| TextError::TooManyTokens)?;
            self.hints.resize(start + count, hint).map_err(|_| TextError::TooManyTokens)?;
        }
        Ok(())
    }

    pub fn ids(&self) -> &[u32] {
        &self.ids[..self.hints.len()]
    }
}
