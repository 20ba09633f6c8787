//! Where a model's bytes are.

use tingdong_bundle::Language;

use super::embedded;
use super::error::ModelError;
use crate::platform;

/// The bytes of a `.tdm` file.
pub enum Source {
    Mapped(platform::Memory),
    /// Memory that outlives the model, such as a flash partition. It must be aligned to 4 bytes,
    /// and is fastest at 64.
    Borrowed(&'static [u8]),
}

impl Source {
    /// Maps a file. Replace a file that is in use by renaming a new one over it, never by writing to it.
    #[cfg(feature = "std")]
    pub fn file(path: impl AsRef<platform::Path>) -> Result<Self, ModelError> {
        Ok(Self::Mapped(platform::map(path.as_ref())?))
    }

    /// Copies bytes to aligned memory.
    pub fn copy(bytes: &[u8]) -> Result<Self, ModelError> {
        Ok(Self::Mapped(platform::copy(bytes)?))
    }

    /// The model for this language that was packed into the library at build time.
    pub fn embedded(language: Language) -> Result<Self, ModelError> {
        embedded::find(language).map(Self::Borrowed).ok_or(ModelError::NotEmbedded)
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Borrowed(bytes) => bytes,
        }
    }
}
