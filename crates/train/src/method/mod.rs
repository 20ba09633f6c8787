//! The learning method: `docs/method.md` explains it.

mod add;
mod augment;
mod background;
mod calibrate;
mod finish;
mod fit;
mod learner;
mod lexicon;
pub mod pretrain;
mod pseudo;
mod recombine;
mod separate;
mod start;
mod train;
mod transfer;

pub use add::{Changes, add};
pub use separate::separate_network;
pub use train::train;
