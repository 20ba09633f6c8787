//! The ways that a parse can fail.

use crate::answer::{MAX_COMMANDS, MAX_SLOTS};
use crate::text::TextError;

/// Why a sentence was refused. A sentence that was read but not understood is not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the sentence is not valid UTF-8")]
    InvalidUtf8,
    #[error("the sentence has more than {MAX_SLOTS} slot values")]
    TooManySlots,
    #[error("the sentence has more than {MAX_COMMANDS} commands")]
    TooManyCommands,
    #[error("the model has no such intent")]
    UnknownIntent,
    #[error("the model has no such slot")]
    UnknownSlot,
    #[error("a sensitivity must be between 0 and 1")]
    BadSensitivity,
    #[error("a default is blank or too long, or there are too many")]
    BadDefault,
    #[error("the ONNX executor failed on this model's graphs")]
    Executor,
}
