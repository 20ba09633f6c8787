//! Fused layers. A batch is one matrix with a row for each token, its sentences one after another.
//! A layer's matrix has a row for each input, then one for its bias.

mod arithmetic;
mod crf;
mod layers;
mod losses;
mod lstm;
mod sequence;

pub use arithmetic::{join_columns, join_rows};
pub use crf::{HeadTarget, TRANSITION_RANK, head_loss, transition_scores};
pub use layers::{affine, affine_by_group, dropout, relu, select_rows, tanh, unit_rows};
pub use losses::{choice_loss, cosine_loss, intent_loss, intent_probabilities};
pub use lstm::bilstm;
pub use sequence::{Segments, pool, windows};
