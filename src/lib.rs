//! On-device intent and slot parsing for Chinese and English.

mod answer;
pub mod catalog;
mod command;
mod embedded;
mod error;
mod executor;
#[cfg(unix)]
#[doc(hidden)]
pub mod ffi;
mod intent;
mod json;
#[doc(hidden)]
pub mod kernels;
mod model;
mod options;
mod parser;
mod pipeline;
mod slots;
mod speech;
pub mod text;
mod tokens;
pub mod values;

pub use answer::{Answer, Command, Listed, MAX_CANDIDATES, MAX_COMMANDS, MAX_SLOTS, Reason, Slot};
pub use error::{ModelError, ParseError};
pub use executor::Executor;
pub use intent::DEFAULT_SENSITIVITY;
#[doc(hidden)]
pub use intent::acceptance;
pub use model::{Model, Source};
pub use options::Options;
pub use parser::Parser;
pub use tingdong_bundle::{FormatError, Language, ValueKind, metadata};

#[cfg(target_endian = "big")]
compile_error!("model files are read in place, and they are little-endian");
