//! The graphs that the trainer writes, on the engine's tract executor.

mod agreement;
mod edits;
mod fixture;
mod heap;
mod refusals;
mod stored;
