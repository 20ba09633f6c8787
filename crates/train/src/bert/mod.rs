//! Pretrained encoders of the BERT architecture: teachers, and the full-size system's first stage.

mod attention;
mod checkpoint;
mod config;
mod files;
mod floats;
mod frozen;
mod int8;
mod layer;
mod tokenizer;
mod weights;

pub use checkpoint::Checkpoint;
