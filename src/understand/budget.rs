//! A limit on second readings, which bounds the time that any input takes.

use tingdong_bundle::Vocabulary;

use crate::text::{MAX_TOKENS, TextError, WordSet, Words};

/// How many tokens a parse may put through a network beyond one reading of the sentence.
const SPARE_TOKENS: usize = 2 * MAX_TOKENS;
/// A pass has a cost of its own, however short.
const LEAST_TOKENS: usize = 8;

pub(super) struct Budget<'a> {
    vocabulary: Vocabulary<'a>,
    words: &'a Words,
    spare_tokens: usize,
    /// How many tokens come before each word, and before the end; empty until it is needed.
    tokens_before: heapless::Vec<u16, { MAX_TOKENS + 1 }>,
}

impl<'a> Budget<'a> {
    pub fn new(vocabulary: Vocabulary<'a>, words: &'a Words) -> Self {
        Self { vocabulary, words, spare_tokens: SPARE_TOKENS, tokens_before: heapless::Vec::new() }
    }

    /// Pays for this many more network passes over these words, if it can.
    pub fn afford(&mut self, words: WordSet, passes: usize) -> bool {
        let cost = self.count_tokens(words).ok().map(|tokens| passes * tokens.max(LEAST_TOKENS));
        let left = cost.and_then(|cost| self.spare_tokens.checked_sub(cost));
        left.map(|left| self.spare_tokens = left).is_some()
    }

    /// How many tokens these words are, unless they lie beyond the sentence's limit.
    pub fn count_tokens(&mut self, words: WordSet) -> Result<usize, TextError> {
        if self.tokens_before.is_empty() {
            let (mut ids, mut count) = ([0; MAX_TOKENS], 0);
            let ends = self.words.iter().map_while(|word| {
                count += self.vocabulary.split(word, &mut ids[count..])?;
                Some(count as u16)
            });
            self.tokens_before.extend([0].into_iter().chain(ends));
        }
        let before = |word: usize| self.tokens_before.get(word).ok_or(TextError::TooManyTokens);
        words.runs().map(|run| Ok(usize::from(before(run.end)? - before(run.start)?))).sum()
    }
}
