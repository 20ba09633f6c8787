//! The trainer's use of burn: parameters, their optimizer, and fused operations.
//!
//! burn records the graph and runs the backward pass. The layers that dominate a step are fused
//! operations with their own derivatives, because composing them from burn's costs several times more.

mod fused;
mod matrix;
pub mod ops;
mod optimizer;
mod parameters;

pub use fused::{Var, constant, fused, value};
pub use matrix::{Matrix, View, add_scaled, dot, multiply, normalise};
pub use optimizer::AdamW;
pub use parameters::{Gradients, Id, Parameters, Tape};

#[cfg(test)]
pub(crate) use fused::assert_gradients;
