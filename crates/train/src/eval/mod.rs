//! Scores a model on labelled sentences. Every answer comes from the engine, on the packed file.

mod outcome;
mod scores;
mod votes;

pub use outcome::{Outcome, Reading, evaluate};
pub use scores::{Metric, Scores, Tally};
pub use votes::VoteTable;
