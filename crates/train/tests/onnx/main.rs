//! The graphs that the trainer writes, on the engine's tract executor.

mod agreement;
mod blocks;
mod edits;
mod fixture;
mod foreign;
mod heap;
mod refusals;
mod stored;
