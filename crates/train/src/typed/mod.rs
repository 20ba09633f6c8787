//! Typed slots in training: finding a slot's type, and generating more values for it.

mod en;
mod infer;
mod vary;
mod zh;

pub use infer::infer_kind;
pub use vary::vary;

use tingdong::values::{LocalTime, Resolved, resolve};
use tingdong::{Language, ValueKind};

/// Resolves against a fixed time, so that training does not depend on the day it runs.
fn read(language: Language, kind: ValueKind, text: &str) -> Option<Resolved> {
    let now: LocalTime = "2027-01-04T09:00:00".parse().expect("a valid time");
    resolve(language, kind, text, Some(now))
}

fn pick<'a>(rng: &mut fastrand::Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

#[cfg(test)]
mod tests;
