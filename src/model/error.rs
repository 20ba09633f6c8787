//! The ways that opening a model can fail.

use alloc::string::String;

use tingdong_bundle::FormatError;

/// Why a model could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    #[error(transparent)]
    Io(#[from] crate::platform::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("this model needs the ONNX executor, which the lean build leaves out")]
    NeedsOnnx,
    #[error("the ONNX executor cannot load this model: {0}")]
    Onnx(String),
    #[error("this build has no such embedded model")]
    NotEmbedded,
}
