//! Runs the `tingdong` binary as a user would.

mod eval;
mod models;
mod parse;
mod sandbox;
mod suggest;
mod train;
