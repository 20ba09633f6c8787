//! A bad graph gets an error: no panic, no other file and no large allocation.

use tingdong::Executor::{Auto, Onnx};
use tingdong::{Model, ModelError, ParseError};
use tingdong_bundle::{Folder, Part};
use tingdong_train::onnx::{self, Attribute, DataType, Graph, Value};
use tract_onnx::pb::{GraphProto, TensorProto};

use crate::fixture::*;
use crate::heap;

const ENCODER: Part = Part::EncoderGraph(0);

/// With our operators and without them, opening fails with a message that holds `expected`.
#[track_caller]
fn check(expected: &str, change: impl FnOnce(&mut Folder)) {
    let mut folder = compact(1);
    change(&mut folder);
    let edited = source(&folder);
    mark_compact(&mut folder);
    for source in [edited, source(&folder)] {
        let (opened, bytes) = heap::peak(|| Model::new(source, Onnx));
        let Err(ModelError::Onnx(message)) = opened else { panic!("{opened:?}") };
        assert!(message.contains(expected), "{message}");
        assert!(bytes < 16 << 20, "{bytes} bytes");
    }
}

#[track_caller]
fn check_graph(expected: &str, change: impl FnOnce(&mut GraphProto)) {
    check(expected, |folder| edit(folder, ENCODER, change));
}

#[track_caller]
fn check_encoder(expected: &str, write: impl FnOnce(&Graph, Value, Value) -> Value) {
    check(expected, |folder| set_encoder(folder, write));
}

fn set_entry(tensor: &mut TensorProto, key: &str, value: &str) {
    tensor.external_data.iter_mut().find(|entry| entry.key == key).unwrap().value = value.into();
}

#[test]
fn external_data_comes_from_the_weights_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, compact(1).weights).unwrap();
    let elsewhere = file.path().to_str().unwrap();
    let greatest = usize::MAX.to_string();
    for (key, value, expected) in [
        ("location", elsewhere, "a file other than weights.bin"),
        ("location", "../weights.bin", "a file other than weights.bin"),
        ("offset", "99999999", "outside weights.bin"),
        ("offset", &greatest, "outside weights.bin"),
        ("length", &greatest, "outside weights.bin"),
        ("offset", "-1", "invalid digit"),
        ("length", "3", "encoder.onnx"),
    ] {
        check_graph(expected, |graph| set_entry(&mut graph.initializer[0], key, value));
    }
    check("a file other than weights.bin", |folder| {
        edit(folder, Part::SlotGraph, |graph| {
            let mut attributes = graph.node.iter_mut().flat_map(|node| &mut node.attribute);
            let body = attributes.find_map(|attribute| attribute.g.as_mut()).unwrap();
            set_entry(&mut body.initializer[0], "location", elsewhere);
        });
    });
}

#[test]
fn malformed_graphs_are_refused() {
    check("encoder.onnx", |folder| drop(folder.graphs.insert(ENCODER, b"not ONNX".into())));
    check("no graph", |folder| drop(folder.graphs.insert(ENCODER, Vec::new())));
    check_graph("no output", |graph| graph.output.clear());
    check_graph("encoder.onnx", |graph| graph.output[0].name = "missing".into());
    check_graph("no input named \"words\"", |graph| graph.input[0].name = "words".into());
    check_graph("encoder.onnx", |graph| graph.node[0].op_type = "Unheard".into());
    check_graph("encoder.onnx", |graph| graph.node[0].input[1] = "vectors".into());
    check_graph("encoder.onnx", |graph| graph.initializer[0].dims = vec![1 << 40, 1 << 40]);
}

#[test]
fn outputs_must_fit_what_reads_them() {
    check_encoder("wrong type or shape", |_, tokens, _| tokens);
    check_encoder("wrong type or shape", |graph, _, rows| graph.quantize(rows, 1.0));
    check_encoder("intent.onnx", |graph, _, rows| graph.slice(rows, 1, 0, 16));
    check("intent.onnx: its output", |folder| {
        let graph = onnx::intent_graph(&layout_of(folder).intent, WIDTH as u32, CLASSES - 1);
        folder.graphs.insert(Part::IntentGraph(0), graph);
    });
    check("heads.onnx: its output", |folder| {
        edit(folder, Part::HeadGraph, |graph| graph.output[0].name = "states".into());
    });
}

#[test]
fn large_tensors_are_refused_before_they_are_made() {
    fn plus(graph: &Graph, rows: Value, large: Value) -> Value {
        let flat = [("keepdims", Attribute::Int(0))];
        graph.add(rows, graph.op_with("ReduceMax", &[graph.to_float(large)], &flat))
    }
    const SIDE: i64 = 1 << 14;
    check_encoder("too large", |graph, _, rows| {
        plus(graph, rows, graph.op("Expand", &[graph.scalar(1.0), graph.ints(&[SIDE, SIDE])]))
    });
    check_encoder("too large", |graph, _, rows| {
        plus(graph, rows, graph.op("ConstantOfShape", &[graph.ints(&[SIDE, SIDE])]))
    });
    check_encoder("too large", |graph, _, rows| {
        plus(graph, rows, graph.op("Range", &[0.0, 1e8, 1.0].map(|bound| graph.scalar(bound))))
    });
    check_encoder("too large", |graph, _, rows| {
        plus(graph, rows, graph.op("Tile", &[rows, graph.ints(&[SIDE, 1])]))
    });
    check_encoder("depends on the data", |graph, _, rows| {
        let [zero, one] = [0.0, 1.0].map(|value| graph.scalar(value));
        let end = graph.op_with("ReduceMax", &[rows], &[("keepdims", Attribute::Int(0))]);
        plus(graph, rows, graph.op("Range", &[zero, end, one]))
    });
    check_encoder("overlap too much", |graph, _, rows| {
        let copy = |at| graph.external(DataType::Int8, &[20_000], at);
        (0..20).fold(rows, |rows, at| plus(graph, rows, copy(at)))
    });
}

#[test]
fn a_failed_run_is_an_error_and_spoils_no_later_one() {
    type Encoder = fn(&Graph, Value, Value, &Folder) -> Value;
    let encoders: [Encoder; 3] = [
        // Later letters fall off the table.
        |graph, tokens, _, folder| {
            graph.lookup(&layout_of(folder).embeddings, graph.add(tokens, tokens))
        },
        |graph, tokens, rows, _| graph.op("Gather", &[rows, tokens]),
        // Gives one row whatever the sentence.
        |graph, _, rows, _| graph.op_with("ReduceMax", &[rows], &[("axes", Attribute::Ints(&[0]))]),
    ];
    for encoder in encoders {
        let (original, mut folder) = (compact(1), compact(1));
        set_encoder(&mut folder, |graph, tokens, rows| encoder(graph, tokens, rows, &original));
        let mut parser = open(&folder, Auto).unwrap().parser();
        let before = parser.parse("a").unwrap().confidence;
        assert_eq!(parser.parse("y z").err(), Some(ParseError::Executor));
        assert_eq!(parser.parse("a").unwrap().confidence, before);
    }
}
