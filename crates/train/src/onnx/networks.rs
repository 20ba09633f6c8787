//! The graphs of a model. They compute what the engine's tuned executor does.

use tingdong_bundle::layout::{
    IntentNetwork, RestraintNetwork, SlotNetwork, Table, Trunk, UNIT_SCALE,
};

use super::Attribute::Ints;
use super::DataType::{Float, Int8, Int64};
use super::Dim::{self, Fixed};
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

/// `vectors` to `logits`, `f32[classes]`.
pub fn intent_graph(network: &IntentNetwork, classes: usize) -> Vec<u8> {
    let graph = Graph::default();
    let (mixed, states) = graph.trunk(&network.trunk, vectors(&graph, &network.trunk));
    let reduce = |op, value, axis| graph.op_with(op, &[value], &[("axes", Ints(&[axis]))]);
    let states = graph.to_float(states);
    let pooled = |op| graph.mul(reduce(op, states, 0), graph.scalar(UNIT_SCALE));
    let pools = [reduce("ReduceMean", mixed, 0), pooled("ReduceMean"), pooled("ReduceMax")];

    let mut sentence = graph.dense(&network.projection, graph.concat(&pools, 1));
    for layer in &network.hidden {
        sentence = graph.add(sentence, graph.op("Relu", &[graph.dense(layer, sentence)]));
    }
    let unit = graph.op("Div", &[sentence, reduce("ReduceL2", sentence, 1)]);
    let padded = graph.reshape(graph.dense(&network.classifier, unit), &[-1]);
    let logits = graph.slice(padded, 0, 0, classes as i64);
    graph.output("logits", logits, Float, &[Fixed(classes as u32)]);
    graph.finish("intent")
}

/// `vectors` and `intent`, `i64[1]`, to `states`, `i8[T, 2H]`.
pub fn slot_graph(network: &SlotNetwork) -> Vec<u8> {
    let graph = Graph::default();
    let vectors = vectors(&graph, &network.trunk);
    let intent = graph.lookup(&network.intents, graph.input("intent", Int64, &[Fixed(1)]));
    let (_, states) = graph.trunk(&network.trunk, graph.add(vectors, intent));
    graph.output("states", states, Int8, &[TOKENS, Fixed(network.hidden.inputs)]);
    graph.finish("slots")
}

/// `states` at the word starts, `i8[W, 2H]`, and `head`, `i64[1]`, to `scores`, `f32[W, C]`.
pub fn head_graph(network: &SlotNetwork) -> Vec<u8> {
    let graph = Graph::default();
    let states = graph.input("states", Int8, &[WORDS, Fixed(network.hidden.inputs)]);
    let head = graph.input("head", Int64, &[Fixed(1)]);
    let hidden = graph.tanh(graph.nth_dense(&network.hidden, network.heads, head, states));
    let hidden = graph.quantize(hidden, UNIT_SCALE);
    let scores = graph.nth_dense(&network.output, network.heads, head, hidden);
    graph.output("scores", scores, Float, &[WORDS, Fixed(network.output.outputs)]);
    graph.finish("heads")
}

/// `vectors` to `scores`, `f32[T, C]`.
pub fn restraint_graph(network: &RestraintNetwork) -> Vec<u8> {
    let graph = Graph::default();
    let (_, states) = graph.trunk(&network.trunk, vectors(&graph, &network.trunk));
    let scores = graph.quantized_dense(&network.output, states);
    graph.output("scores", scores, Float, &[TOKENS, Fixed(network.output.outputs)]);
    graph.finish("restraint")
}

fn vectors(graph: &Graph, trunk: &Trunk) -> Value {
    graph.input("vectors", Float, &[TOKENS, Fixed(trunk.convolution.outputs)])
}
