//! The Tingdong model: its folder form, its packed `.tdm` form, and the routine between them.

pub mod layout;
pub mod metadata;

pub use metadata::{Language, Metadata, ValueKind};
