//! Where a model's bytes are.

use std::fs::File;
use std::path::Path;

use memmap2::{Mmap, MmapMut};
use tingdong_bundle::Language;

use super::embedded;
use super::error::ModelError;

/// The bytes of a `.tdm` file.
pub enum Source {
    Mapped(Mmap),
    /// Memory that outlives the model, such as a flash partition. It must be aligned to 4 bytes,
    /// and is fastest at 64.
    Borrowed(&'static [u8]),
}

impl Source {
    /// Maps a file. Replace a file that is in use by renaming a new one over it, never by writing to it.
    pub fn file(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        let file = File::open(path)?;
        if file.metadata()?.is_dir() {
            return Err(std::io::Error::from(std::io::ErrorKind::IsADirectory).into());
        }
        // SAFETY: the map is read-only, and callers are told not to write to a model that is open.
        Ok(Self::Mapped(unsafe { Mmap::map(&file) }?))
    }

    /// Copies bytes to aligned memory.
    pub fn copy(bytes: &[u8]) -> Result<Self, ModelError> {
        let mut map = MmapMut::map_anon(bytes.len())?;
        map.copy_from_slice(bytes);
        Ok(Self::Mapped(map.make_read_only()?))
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
