//! A model: immutable, read in place, and shared between threads.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use memmap2::{Mmap, MmapMut};
use tingdong_bundle::metadata::Metadata;
use tingdong_bundle::{Bundle, FormatError, Gazetteer, Language, Part, Vocabulary};

use crate::error::{ModelError, ParseError};
use crate::nn::{Executor, Loaded};
use crate::parser::Parser;

/// An open model. Clones share it, and it stays valid until the last clone or parser is dropped.
#[derive(Clone)]
pub struct Model(Arc<Opened>);

struct Opened {
    source: Source,
    bundle: Bundle,
    executor: Loaded,
}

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
        crate::embedded::find(language).map(Self::Borrowed).ok_or(ModelError::NotEmbedded)
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Borrowed(bytes) => bytes,
        }
    }
}

impl Model {
    /// Maps and checks a `.tdm` file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        Self::new(Source::file(path)?, Executor::Auto)
    }

    /// Opens a model that is built into the library.
    pub fn embedded(language: Language) -> Result<Self, ModelError> {
        Self::new(Source::embedded(language)?, Executor::Auto)
    }

    /// Opens a copy of a `.tdm` file's bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::new(Source::copy(bytes)?, Executor::Auto)
    }

    /// Opens a model from any source, on the executor of the caller's choice.
    pub fn new(source: Source, executor: Executor) -> Result<Self, ModelError> {
        let bundle = Bundle::read(source.bytes())?;
        let executor = Loaded::new(executor, &bundle, source.bytes())?;
        log::info!("opened model {:08x} on {}", bundle.checksum, executor.name());
        Ok(Self(Arc::new(Opened { source, bundle, executor })))
    }

    /// Makes a parser, which allocates all the memory that its parses will need.
    pub fn parser(&self) -> Parser {
        Parser::new(self.clone(), self.0.executor.networks(self))
    }

    /// The model's label, language, intents and slots.
    pub fn metadata(&self) -> &Metadata {
        &self.0.bundle.manifest.metadata
    }

    /// The checksum of the file's contents, which identifies a model.
    pub fn content_hash(&self) -> u32 {
        self.0.bundle.checksum
    }

    /// `"tract"`, or the name of the tuned executor's kernels.
    pub fn executor_name(&self) -> &'static str {
        self.0.executor.name()
    }

    /// The bytes that the model was opened from.
    pub fn bytes(&self) -> &[u8] {
        self.0.source.bytes()
    }

    /// The file's manifest and sections.
    pub fn bundle(&self) -> &Bundle {
        &self.0.bundle
    }

    /// The position of an intent in [`Metadata::intents`].
    pub fn intent_index(&self, name: &str) -> Result<usize, ParseError> {
        self.metadata()
            .intents
            .iter()
            .position(|intent| intent.name == name)
            .ok_or(ParseError::UnknownIntent)
    }

    /// The position of a slot in [`Metadata::slots`].
    pub fn slot_index(&self, name: &str) -> Result<usize, ParseError> {
        self.metadata()
            .slots
            .iter()
            .position(|slot| slot.name == name)
            .ok_or(ParseError::UnknownSlot)
    }

    pub(crate) fn weights(&self) -> &[u8] {
        checked_at_open(self.0.bundle.section(self.bytes(), Part::Weights))
    }

    pub(crate) fn gazetteer(&self) -> Gazetteer<'_> {
        checked_at_open(self.0.bundle.gazetteer(self.bytes()))
    }

    pub(crate) fn vocabulary(&self, encoder: usize) -> Vocabulary<'_> {
        let section = self.0.bundle.section(self.bytes(), Part::Vocabulary(encoder as u8));
        checked_at_open(section.and_then(Vocabulary::new))
    }
}

fn checked_at_open<T>(found: Result<T, FormatError>) -> T {
    found.expect("the loader checked this section")
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Model({:?}, {:08x})", self.metadata().label, self.content_hash())
    }
}
