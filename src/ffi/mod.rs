//! The C ABI. `cargo xtask header` makes `include/tingdong.h` from it, doc comments included.
//!
//! A pointer to one value is an `Option` of a reference or a box, so the compiler makes each
//! function deal with `NULL`. The rules that callers must keep open the header (`preamble.h`).

#![allow(non_camel_case_types, reason = "types have the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the header states the rules once")]

// The header follows this order.
mod status;

mod logging;

mod model;
mod model_info;

mod catalogs;
mod options;
mod result;
mod value;

mod parser;

mod dialogue;

mod boundary;

pub use catalogs::*;
pub use dialogue::*;
pub use logging::*;
pub use model::*;
pub use model_info::*;
pub use options::*;
pub use parser::*;
pub use result::*;
pub use status::*;
pub use value::*;
