//! An open model: its file, and the executor that runs it.

use alloc::sync::Arc;

use tingdong_bundle::metadata::Metadata;
use tingdong_bundle::{Bundle, Language};

use crate::error::ParseError;
use crate::model::{ModelError, ModelFile, Source};
use crate::nn::{Executor, Loaded};

/// An open model. Clones share it, and it stays valid until the last clone or parser is dropped.
#[derive(Clone)]
pub struct Model {
    pub(super) file: ModelFile,
    pub(super) executor: Arc<Loaded>,
}

impl Model {
    /// Maps and checks a `.tdm` file.
    #[cfg(feature = "std")]
    pub fn open(path: impl AsRef<crate::platform::Path>) -> Result<Self, ModelError> {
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
        let file = ModelFile::read(source)?;
        let executor = Arc::new(Loaded::new(executor, file.bundle(), file.bytes())?);
        log::info!("opened model {:08x} on {}", file.bundle().checksum, executor.name());
        Ok(Self { file, executor })
    }

    /// The model's label, language, intents and slots.
    pub fn metadata(&self) -> &Metadata {
        self.file.metadata()
    }

    /// The checksum of the file's contents, which identifies a model.
    pub fn content_hash(&self) -> u32 {
        self.bundle().checksum
    }

    /// `"tract"`, or the name of the tuned executor's kernels.
    pub fn executor_name(&self) -> &'static str {
        self.executor.name()
    }

    /// The bytes that the model was opened from.
    pub fn bytes(&self) -> &[u8] {
        self.file.bytes()
    }

    /// The file's manifest and sections.
    pub fn bundle(&self) -> &Bundle {
        self.file.bundle()
    }

    /// The position of an intent in [`Metadata::intents`].
    pub fn intent_index(&self, name: &str) -> Result<usize, ParseError> {
        self.file.intent_index(name).ok_or(ParseError::UnknownIntent)
    }

    /// The position of a slot in [`Metadata::slots`].
    pub fn slot_index(&self, name: &str) -> Result<usize, ParseError> {
        self.file.slot_index(name).ok_or(ParseError::UnknownSlot)
    }
}

impl core::fmt::Debug for Model {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Model({:?}, {:08x})", self.metadata().label, self.content_hash())
    }
}
