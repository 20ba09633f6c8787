//! The host side of Tingdong: datasets in, quantized models out.

pub mod dataset;
