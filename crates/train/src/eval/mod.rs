//! Scores a model on labelled sentences. Every answer comes from the engine, on the packed file.

mod compare;
mod curve;
mod folds;
mod outcome;
mod report;
mod scores;
mod votes;

pub use compare::{Change, Comparison, Verdict, incompatibilities};
pub use curve::{Curve, Rates};
pub use folds::Folds;
pub use outcome::{Outcome, Reading, evaluate};
pub use report::Report;
pub use scores::{Metric, Scores, Tally};
pub use votes::VoteTable;

#[cfg(test)]
mod tests;
