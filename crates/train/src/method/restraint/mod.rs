//! Teaching a model what to leave alone: the restraint network, and the sentences that it and the
//! intent network learn from.

mod fit;
mod frames;
mod manners;
mod negatives;
mod opposites;
mod reworded;
mod utterance;

pub use fit::Lessons;
pub use frames::Frames;
pub use manners::learn_manners;
pub use negatives::{Negatives, acting_commands};
pub use reworded::reworded;
pub use utterance::{Forms, Target};
