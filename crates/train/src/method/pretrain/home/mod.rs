//! The second half of the shipped models' recipe: a distilled base learns a home's skills, and
//! then restraint.

mod corpus;
mod restraint;
mod skills;

use super::names::Names;
use crate::dataset::Dataset;

pub struct Home {
    pub seed: u64,
    /// The schema, and our own examples of it.
    pub written: Dataset,
    /// People's examples of it.
    pub spoken: Dataset,
    /// More of those, which only calibrate the confidences.
    pub held_out: Dataset,
    /// People's examples of other skills, which train the networks and are then dropped.
    pub practice: Dataset,
    /// More such skills, from templates.
    pub drills: Dataset,
    /// What people said to each other.
    pub talk: Vec<String>,
    /// Real names, by the slot that they fill, if any.
    pub names: Vec<Names>,
}
