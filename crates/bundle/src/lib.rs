//! The Tingdong model: its folder form, its packed `.tdm` form, and the routine between them.

#![cfg_attr(not(feature = "pack"), no_std)]

extern crate alloc;

pub mod blocks;
mod container;
mod error;
mod gazetteer;
mod hint;
pub mod host;
pub mod layout;
pub mod metadata;
pub mod restraint;
pub mod similarity;
mod validate;
mod version_2;
mod vocabulary;

#[cfg(feature = "pack")]
mod folder;
#[cfg(feature = "pack")]
mod pack;
#[cfg(feature = "pack")]
pub mod tokenizer;
#[cfg(feature = "pack")]
mod whole;

pub use container::{ALIGNMENT, Bundle, FORMAT_VERSION, Manifest, Part, reseal};
pub use error::FormatError;
#[cfg(feature = "pack")]
pub use folder::{Folder, FolderError};
pub use gazetteer::Gazetteer;
pub use hint::Hint;
pub use metadata::{Language, Metadata, ValueKind};
#[cfg(feature = "pack")]
pub use pack::HostData;
pub use validate::{MAX_COLUMNS, MAX_INTENTS, MAX_TAGGED_SLOTS, MAX_VOTERS};
pub use vocabulary::Vocabulary;
#[cfg(feature = "pack")]
pub use whole::{recover, write_whole};
