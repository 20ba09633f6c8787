//! Writes a model's networks as standard ONNX graphs whose weights stay in `weights.bin`.

mod backend;
mod graph;
mod layers;
mod lstm;
mod networks;

pub use graph::{Attribute, Dim, Graph, Value};
pub use networks::{head_graph, intent_graph, restraint_graph, slot_graph, table_encoder};
pub use tract_onnx::pb::tensor_proto::DataType;
