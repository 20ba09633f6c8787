//! On-device intent and slot parsing for Chinese and English.

pub use tingdong_bundle::{Language, ValueKind};
