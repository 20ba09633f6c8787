//! The host side of Tingdong: datasets in, quantized models out.

pub mod autodiff;
pub mod dataset;
mod progress;
pub mod quantize;

pub use progress::{Progress, Silent};
