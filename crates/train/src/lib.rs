//! The host side of Tingdong: datasets in, quantized models out.

pub mod autodiff;
pub mod bert;
pub mod check;
mod course;
pub mod dataset;
pub mod eval;
mod lang;
mod method;
mod network;
pub mod onnx;
mod progress;
pub mod quantize;
mod settings;
pub mod typed;
mod words;

pub use method::pretrain::{Home, Names, Recipe};
pub use method::{Changes, add, train};
#[doc(hidden)]
pub use method::{separate_network, train_unquantized};
pub use network::{Architecture, BlockSpec};
pub use progress::{Progress, Silent};
pub use settings::{Method, Settings};
