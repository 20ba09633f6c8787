//! Reverse-mode differentiation: parameters, their optimizer, and operations on matrices.
//!
//! A layer is one fused operation with its own derivative, because composing it from small ones
//! costs several times more.

mod graph;
mod matrix;
pub mod ops;
mod optimizer;
mod parameters;

pub use graph::{Var, constant, fused, value};
pub use matrix::{Matrix, View, add_scaled, dot, multiply, normalise};
pub use optimizer::AdamW;
pub use parameters::{Gradients, Id, Parameters, Tape};

#[cfg(test)]
pub(crate) use graph::assert_gradients;
