//! On-device intent and slot parsing for Chinese and English.
//!
//! Open a [`Model`] once and share it; give each thread a [`Parser`].
//!
//! ```
//! use tingdong::{Language, Model};
//!
//! let model = Model::embedded(Language::En)?; // or Model::open("skill.tdm")
//! let mut parser = model.parser();
//!
//! let text = "Play some jazz in the kitchen";
//! let answer = parser.parse(text)?;
//! assert_eq!(answer.intent, Ok("play_music"));
//! let genre = answer.slot("music_genre").unwrap();
//! assert_eq!((genre.value, genre.span.clone()), ("jazz", Some(10..14)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Not understanding is an answer, not an error. [`Options`] carry what the caller knows, such as
//! the local time that dates resolve against.
//!
//! ```
//! use tingdong::values::Resolved;
//! use tingdong::{Language, Model, Options};
//!
//! let mut parser = Model::embedded(Language::Zh)?.parser();
//! assert!(parser.parse("书在桌子上")?.intent.is_err());
//!
//! let options = Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() };
//! let answer = parser.parse_with("明天早上七点叫我起床", &options)?;
//! let Some(Resolved::Datetime { at, .. }) = answer.slot("time").unwrap().resolved else { panic!() };
//! assert_eq!(at.to_string(), "2027-01-03 07:00:00");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the `onnx` feature (the lean build), only compact models run. Without `embedded`, the
//! library carries no model. Without `std` it needs only an allocator, and opens models from memory.

#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod answer;
pub mod catalog;
mod dialogue;
mod error;
#[cfg(any(all(unix, feature = "std"), target_os = "none"))]
#[doc(hidden)]
pub mod ffi;
mod infer;
mod json;
mod lang;
mod model;
mod nn;
mod options;
mod parser;
mod platform;
pub mod text;
mod understand;
pub mod values;

pub use answer::{
    Answer, Ask, Command, Follows, Listed, MAX_CANDIDATES, MAX_COMMANDS, MAX_MISSING, MAX_SLOTS,
    Origin, Reason, Slot,
};
pub use dialogue::{DEFAULT_TIMEOUT, Dialogue, MAX_DEFAULT_BYTES, MAX_DEFAULTS};
pub use error::ParseError;
pub use infer::DEFAULT_SENSITIVITY;
#[doc(hidden)]
pub use infer::gazetteer_hints;
#[doc(hidden)]
pub use json::is_unprintable;
/// The words for numbers, with which the trainer writes values.
#[doc(hidden)]
pub mod numerals {
    pub use crate::lang::{DIGITS, ONES, TENS};
}
pub use model::{ModelError, Source};
pub use nn::Executor;
#[doc(hidden)]
pub use nn::{Networks, Scores, kernels};
pub use options::Options;
pub use parser::{Model, Parser};
pub use tingdong_bundle::{FormatError, Language, ValueKind, metadata};
#[doc(hidden)]
pub use understand::{is_negated, leftovers};

#[cfg(target_endian = "big")]
compile_error!("model files are read in place, and they are little-endian");
