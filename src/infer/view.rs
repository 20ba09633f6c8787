//! How the networks are to see a sentence.

use crate::text::WordSet;

/// Which of a sentence's words the networks read, and what they are told about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// The networks take these words as if nothing stood between them.
    pub read: WordSet,
    /// These are read as unknown words, with no hint from the gazetteer.
    pub hidden: WordSet,
    /// The catalogs' hints count on these words, hidden or not.
    pub hinted: WordSet,
}

impl View {
    /// These words as they are, with their hints.
    pub fn of(words: impl Into<WordSet>) -> Self {
        let read = words.into();
        Self { read, hidden: WordSet::EMPTY, hinted: read }
    }

    /// The same, reading only what is among `words`.
    pub fn within(self, words: impl Into<WordSet>) -> Self {
        Self { read: self.read & words.into(), ..self }
    }

    /// The same, with `words` left out.
    pub fn without(self, words: impl Into<WordSet>) -> Self {
        Self { read: self.read - words.into(), ..self }
    }

    /// The same, with just `words` hidden.
    pub fn hiding(self, words: impl Into<WordSet>) -> Self {
        Self { hidden: words.into(), ..self }
    }

    /// The same, as if there were no catalogs.
    pub fn unhinted(self) -> Self {
        Self { hinted: WordSet::EMPTY, ..self }
    }
}
