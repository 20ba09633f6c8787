//! The graphs of a model. They compute what the engine's tuned executor does.

use tingdong_bundle::blocks::{self, Block, Rows};
use tingdong_bundle::layout::{BLOCK_OUTPUTS, SlotNetwork, Table};
use tingdong_bundle::restraint;

use super::DataType::{Float, Int8, Int64};
use super::Dim::{self, Fixed};
use super::backend::Writer;
use super::{Graph, Value};

const TOKENS: Dim = Dim::Named("T");
const WORDS: Dim = Dim::Named("W");

/// `tokens` and `hints`, `i64[T]`, to `vectors`, `f32[T, D]`.
pub fn table_encoder(embeddings: &Table, hints: &Table) -> Vec<u8> {
    let graph = Graph::default();
    let rows = |table, name| graph.lookup(table, graph.input(name, Int64, &[TOKENS]));
    let vectors = graph.add(rows(embeddings, "tokens"), rows(hints, "hints"));
    graph.output("vectors", vectors, Float, &[TOKENS, Fixed(embeddings.width)]);
    graph.finish("encoder")
}

/// `vectors` of this width to `logits`, `f32[classes]`.
pub fn intent_graph(blocks: &[Block], width: u32, classes: usize) -> Vec<u8> {
    let graph = Graph::default();
    let padded = Writer::new(&graph).write(blocks, Rows::Floats(vectors(&graph, width)));
    let logits = graph.slice(graph.reshape(padded, &[-1]), 0, 0, classes as i64);
    graph.output("logits", logits, Float, &[Fixed(classes as u32)]);
    graph.finish("intent")
}

/// `vectors` and `intent`, `i64[1]`, to `states`, `i8[T, S]`.
pub fn slot_graph(network: &SlotNetwork) -> Vec<u8> {
    let graph = Graph::default();
    let vectors = vectors(&graph, network.intents.width);
    let intent = graph.lookup(&network.intents, graph.input("intent", Int64, &[Fixed(1)]));
    let input = Rows::Floats(graph.add(vectors, intent));
    let states = Writer::new(&graph).write(&network.blocks, input);
    graph.output("states", states, Int8, &[TOKENS, Fixed(network.hidden.inputs)]);
    graph.finish("slots")
}

/// `states` at the word starts, `i8[W, S]`, and `head`, `i64[1]`, to `scores`, `f32[W, C]`.
pub fn head_graph(network: &SlotNetwork) -> Vec<u8> {
    let graph = Graph::default();
    let states = graph.input("states", Int8, &[WORDS, Fixed(network.hidden.inputs)]);
    let writer = Writer::choosing(&graph, network.heads, graph.input("head", Int64, &[Fixed(1)]));
    let scores = writer.write(&blocks::head(network.hidden, network.output), Rows::Int8(states));
    graph.output("scores", scores, Float, &[WORDS, Fixed(network.output.outputs)]);
    graph.finish("heads")
}

/// `vectors` of this width to `scores`, `f32[T, C]`.
pub fn restraint_graph(blocks: &[Block], width: u32) -> Vec<u8> {
    let graph = Graph::default();
    let scores = Writer::new(&graph).write(blocks, Rows::Floats(vectors(&graph, width)));
    let columns = restraint::COLUMNS.next_multiple_of(BLOCK_OUTPUTS) as u32;
    graph.output("scores", scores, Float, &[TOKENS, Fixed(columns)]);
    graph.finish("restraint")
}

fn vectors(graph: &Graph, width: u32) -> Value {
    graph.input("vectors", Float, &[TOKENS, Fixed(width)])
}
