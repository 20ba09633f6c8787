//! On-device intent and slot parsing for Chinese and English.

pub mod catalog;
#[doc(hidden)]
pub mod kernels;
pub mod text;
pub mod values;

pub use tingdong_bundle::{Language, ValueKind};
