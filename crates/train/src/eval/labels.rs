//! When two sets of labels are the same.

use std::collections::BTreeSet;

use crate::dataset::{Label, comparable};

/// Slots compare as sets of name and value, ignoring case and white space.
pub(super) fn values(labels: &[Label]) -> BTreeSet<(&str, String)> {
    labels.iter().map(key).collect()
}

pub(super) fn key(label: &Label) -> (&str, String) {
    (&label.slot, comparable(&label.value))
}
