//! Networks that were trained elsewhere, and have no int8 in them.

use tingdong::Executor::Auto;
use tingdong_bundle::{Folder, Part};
use tingdong_train::onnx::DataType::{Float, Int64};
use tingdong_train::onnx::Dim::{Fixed, Named};
use tingdong_train::onnx::{Attribute, Graph};

use crate::fixture::*;

/// Its states say whether a token is `b` or `d`. Its head tags those as the slots `x` and `y`.
fn float_model() -> Folder {
    let mut folder = compact(1);
    folder.metadata.compact = None;
    let floats =
        |graph: &Graph, shape: &[u32], values: &[f32]| graph.constant(Float, shape, values);

    let graph = Graph::default();
    let mut table = [[0.0; 2]; 27];
    (table[1], table[3]) = ([1.0, 0.0], [0.0, 1.0]);
    let tokens = graph.input("tokens", Int64, &[Named("T")]);
    let vectors = graph.op("Gather", &[floats(&graph, &[27, 2], table.as_flattened()), tokens]);
    graph.output("vectors", vectors, Float, &[Named("T"), Fixed(2)]);
    folder.graphs.insert(Part::EncoderGraph(0), graph.finish("encoder"));

    let graph = Graph::default();
    let logits = floats(&graph, &[CLASSES as u32], &[30.0, 0.0, 0.0, 0.0]);
    graph.output("logits", logits, Float, &[Fixed(CLASSES as u32)]);
    folder.graphs.insert(Part::IntentGraph(0), graph.finish("intent"));

    // An LSTM with open input and output gates and a closed forget gate, whose states are far
    // smaller than one step of int8.
    let graph = Graph::default();
    let vectors = graph.reshape(graph.input("vectors", Float, &[Named("T"), Fixed(2)]), &[0, 1, 2]);
    let (mut inputs, mut bias) = ([0.0; 16], [0.0; 16]);
    inputs[12..].copy_from_slice(&[1e-3, 0.0, 0.0, 1e-3]);
    bias[..6].copy_from_slice(&[9.0, 9.0, 9.0, 9.0, -9.0, -9.0]);
    let [inputs, recurrent] = [inputs, [0.0; 16]].map(|it| floats(&graph, &[1, 8, 2], &it));
    let tensors = [vectors, inputs, recurrent, floats(&graph, &[1, 16], &bias)];
    let states = graph.op_with("LSTM", &tensors, &[("hidden_size", Attribute::Int(2))]);
    graph.output("states", graph.reshape(states, &[0, 2]), Float, &[Named("T"), Fixed(2)]);
    folder.graphs.insert(Part::SlotGraph, graph.finish("slots"));

    let graph = Graph::default();
    let states = graph.input("states", Float, &[Named("W"), Fixed(2)]);
    let mut weights = [[0.0; 7]; 2];
    (weights[0][1], weights[1][3]) = (4e4, 4e4);
    let scores = graph.op("MatMul", &[states, floats(&graph, &[2, 7], weights.as_flattened())]);
    let scores = graph.add(scores, floats(&graph, &[7], &[20.0, 0.0, 0.0, 0.0, 0.0, -9.0, -9.0]));
    graph.output("scores", scores, Float, &[Named("W"), Fixed(7)]);
    folder.graphs.insert(Part::HeadGraph, graph.finish("heads"));
    folder
}

#[test]
fn float_states_reach_the_heads_whole() {
    let directory = tempfile::tempdir().unwrap();
    float_model().write(directory.path()).unwrap();
    let mut parser = open(&Folder::read(directory.path()).unwrap(), Auto).unwrap().parser();
    let answer = parser.parse("c d e b f").unwrap();
    let slots = Vec::from_iter(answer.slots.iter().map(|slot| (slot.name, slot.value)));
    assert_eq!((answer.intent, slots), (Ok("intent0"), vec![("y", "d"), ("x", "b")]));
}
