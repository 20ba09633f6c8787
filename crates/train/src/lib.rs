//! The host side of Tingdong: datasets in, quantized models out.

pub mod autodiff;
pub mod bert;
pub mod check;
pub mod dataset;
pub mod eval;
pub mod onnx;
mod progress;
pub mod quantize;
pub mod typed;

pub use progress::{Progress, Silent};
