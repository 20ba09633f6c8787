//! The text stage: a sentence becomes normalised words that remember where they stood.
//!
//! ```
//! use tingdong::text::Words;
//!
//! let sentence = "嗯，播放ＦＭ101。";
//! let mut words = Words::default();
//! words.read(sentence)?;
//! assert!(words.iter().eq(["播", "放", "fm", "101"]));
//! assert_eq!(&sentence[words.span(2..4)], "ＦＭ101");
//! # Ok::<(), tingdong::text::TextError>(())
//! ```

mod fold;
mod phrases;
mod punctuation;
mod set;
mod split;
mod tidy;
mod words;

pub use fold::fold;
pub(crate) use fold::stands_apart;
pub(crate) use punctuation::Punctuation;
pub(crate) use set::WordSet;
pub(crate) use words::{EMPTY_KEY, extend_key};
pub use words::{Words, key_of, spaced_key_of};

pub use crate::lang::{Syllable, is_han, language_of, pinyin};

/// The most bytes that a sentence may have.
pub const MAX_BYTES: usize = 1024;
/// The most tokens that a sentence may have. A word is at least one token.
pub const MAX_TOKENS: usize = 256;

/// Why a sentence was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    /// Over [`MAX_BYTES`], or over twice that once ligatures are spelled out.
    #[error("the sentence is longer than {MAX_BYTES} bytes")]
    TooLong,
    /// Over [`MAX_TOKENS`].
    #[error("the sentence has more than {MAX_TOKENS} tokens")]
    TooManyTokens,
}
