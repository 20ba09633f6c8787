//! Scores a model on labelled sentences, and judges what a speaker would do.
//! Every answer comes from the engine, on the packed file.

mod action;
mod compare;
mod conventions;
mod curve;
mod folds;
mod judge;
mod labels;
mod outcome;
mod overlap;
mod report;
mod scores;
mod suggest;
mod unlearnt;
mod votes;

pub use action::{Action, Argument};
pub use compare::{Change, Comparison, Verdict, incompatibilities};
pub use curve::Curve;
pub use folds::Folds;
pub use judge::{Judgement, judge};
pub use outcome::{Mistake, Outcome, Reading, TEST_CLOCK, evaluate};
pub use overlap::{Overlap, overlaps};
pub use report::Report;
pub use scores::{Metric, Rates, Scores, Tally};
pub use suggest::suggest;
pub use unlearnt::{Unlearnt, unlearnt};
pub use votes::VoteTable;

#[cfg(test)]
mod tests;
