//! A sentence's words as one encoder's WordPiece tokens.

use tingdong_bundle::Vocabulary;

use crate::text::{MAX_TOKENS, TextError, Words};

pub(crate) struct Tokens {
    ids: [u32; MAX_TOKENS],
    pub hints: heapless::Vec<u16, MAX_TOKENS>,
    /// The first token of each word.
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

    /// Tokenizes some of a sentence's words. `hint` gives a word's row in the table of hints.
    pub fn read(
        &mut self,
        vocabulary: Vocabulary,
        words: &Words,
        indexes: impl Iterator<Item = usize>,
        hint: impl Fn(usize) -> u16,
    ) -> Result<(), TextError> {
        self.hints.clear();
        self.word_starts.clear();
        for index in indexes {
            let start = self.hints.len();
            let count = vocabulary
                .split(words.word(index), &mut self.ids[start..])
                .ok_or(TextError::TooManyTokens)?;
            self.word_starts.push(start as u16).map_err(|_| TextError::TooManyTokens)?;
            self.hints.resize(start + count, hint(index)).map_err(|_| TextError::TooManyTokens)?;
        }
        Ok(())
    }

    /// Replaces the tokens of the `nth` word that was read.
    pub fn mask(&mut self, nth: usize, mask: u32) {
        let start = |nth| self.word_starts.get(nth).map_or(self.hints.len(), |&at| usize::from(at));
        let tokens = start(nth)..start(nth + 1);
        self.ids[tokens].fill(mask);
    }

    pub fn ids(&self) -> &[u32] {
        &self.ids[..self.hints.len()]
    }
}
