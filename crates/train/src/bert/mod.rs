//! Pretrained encoders of the BERT architecture: teachers, and the full-size system's first stage.

mod attention;
mod cache;
mod checkpoint;
mod config;
mod encoder;
mod export;
mod files;
mod floats;
mod frozen;
mod hub;
mod int8;
mod layer;
mod tokenizer;
mod tuned;
mod weights;

pub use checkpoint::Checkpoint;
pub use encoder::BertEncoder;
