//! The learning method: `docs/method.md` explains it.

mod add;
mod augment;
mod background;
mod calibrate;
mod finish;
mod fit;
mod gazetteer;
mod learner;
mod lexicon;
mod lists;
pub mod pretrain;
mod pseudo;
mod recombine;
mod restraint;
mod separate;
mod start;
mod train;
mod transfer;

pub use add::{Changes, add};
pub use separate::separate_network;
pub use train::{train, train_unquantized};

/// How far this many examples of an intent can be trusted over what the networks already know, from 0 to 1.
fn maturity(examples: f32) -> f32 {
    (examples / 150.0).min(1.0)
}
