//! A model's file: checked once, read in place, and shared between threads.

mod embedded;
mod error;
mod source;

use alloc::sync::Arc;

use tingdong_bundle::metadata::Metadata;
use tingdong_bundle::{Bundle, FormatError, Gazetteer, Part, Vocabulary};

pub use error::ModelError;
pub use source::Source;

/// Clones share the file, and keep it mapped.
#[derive(Clone)]
pub(crate) struct ModelFile(Arc<(Source, Bundle)>);

impl ModelFile {
    pub fn read(source: Source) -> Result<Self, ModelError> {
        let bundle = Bundle::read(source.bytes())?;
        Ok(Self(Arc::new((source, bundle))))
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.0.bytes()
    }

    pub fn bundle(&self) -> &Bundle {
        &self.0.1
    }

    pub fn metadata(&self) -> &Metadata {
        &self.bundle().manifest.metadata
    }

    pub fn intent_index(&self, name: &str) -> Option<usize> {
        self.metadata().intents.iter().position(|intent| intent.name == name)
    }

    pub fn slot_index(&self, name: &str) -> Option<usize> {
        self.metadata().slots.iter().position(|slot| slot.name == name)
    }

    pub fn weights(&self) -> &[u8] {
        checked_at_open(self.bundle().section(self.bytes(), Part::Weights))
    }

    pub fn gazetteer(&self) -> Gazetteer<'_> {
        checked_at_open(self.bundle().gazetteer(self.bytes()))
    }

    pub fn vocabulary(&self, encoder: usize) -> Vocabulary<'_> {
        let section = self.bundle().section(self.bytes(), Part::Vocabulary(encoder as u8));
        checked_at_open(section.and_then(Vocabulary::new))
    }
}

fn checked_at_open<T>(found: Result<T, FormatError>) -> T {
    found.expect("the loader checked this section")
}
