//! On-device intent and slot parsing for Chinese and English.

#[doc(hidden)]
pub mod kernels;
pub mod text;
pub mod values;

pub use tingdong_bundle::{Language, ValueKind};
