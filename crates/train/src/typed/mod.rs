//! Typed slots in training: finding a slot's type, and generating more values for it.

mod infer;
mod vary;

pub use infer::infer_kind;
pub use vary::vary;

#[cfg(test)]
mod tests;
