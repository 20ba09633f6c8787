//! Counts what a dataset holds and finds what is wrong with it, in time linear in its size.

mod capacity;
mod counts;
mod declarations;
mod mislabels;
mod names;
mod report;
mod sentences;
mod shortage;
mod slots;

use crate::dataset::Dataset;

pub use counts::{IntentCount, SlotCount};
pub use report::{Findings, Kind, Report};

/// Errors mean that no sound model can come of the dataset. All else is a warning.
pub fn check(dataset: &Dataset) -> Report {
    let mut report = Report::new(dataset);
    let distinct = sentences::check(dataset, &mut report);
    shortage::check(dataset, &distinct, &mut report);
    capacity::check(dataset, &mut report);
    slots::check(dataset, &mut report);
    declarations::check(dataset, &mut report);
    names::check(&mut report);
    mislabels::check(&distinct, &mut report);
    report
}
