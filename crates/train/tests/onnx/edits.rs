//! Models that are not as the trainer wrote them.

use tingdong::Executor::Auto;
use tingdong_bundle::Part;
use tingdong_train::onnx::{DataType, Dim, Graph};
use tract_onnx::pb::NodeProto;

use crate::fixture::*;

#[test]
fn an_edited_graph_runs_on_tract_and_changes_the_answer() {
    let mut folder = compact(1);
    let before = open(&folder, Auto).unwrap();
    edit(&mut folder, Part::IntentGraph(0), |graph| {
        let (input, output) = (vec!["logits".into()], vec!["negated".into()]);
        graph.node.push(NodeProto { op_type: "Neg".into(), input, output, ..Default::default() });
        graph.output[0].name = "negated".into();
    });
    let after = open(&folder, Auto).unwrap();
    assert_eq!(after.executor_name(), "tract");
    let [before, after] = [before, after].map(|model| {
        let mut parser = model.parser();
        parser.parse("a b c").unwrap();
        parser.top_intents().map(|(name, _)| name.to_owned()).collect::<Vec<_>>()
    });
    assert_eq!(before.len(), 3);
    assert!(before.iter().eq(after.iter().rev()), "{before:?} {after:?}");
}

#[test]
fn every_encoder_votes() {
    let mut folder = compact(1);
    let alone = probabilities(&open(&folder, Auto).unwrap());

    // A second encoder, whose intent network is always sure of the first intent.
    let graph = Graph::default();
    let logits = graph.constant(DataType::Float, &[CLASSES as u32], &[30f32, 0.0, 0.0, 0.0]);
    graph.output("logits", logits, DataType::Float, &[Dim::Fixed(CLASSES as u32)]);
    folder.graphs.insert(Part::IntentGraph(1), graph.finish("intent"));
    folder.graphs.insert(Part::EncoderGraph(1), folder.graphs[&Part::EncoderGraph(0)].clone());
    folder.vocabularies.extend_from_within(..);
    folder.metadata.encoders.extend_from_within(..);

    // The last sentence marks more values than an answer holds, and so has no probabilities.
    let short = &alone[..alone.len() - 1];
    for (alone, both) in short.iter().zip(probabilities(&open(&folder, Auto).unwrap())) {
        assert!((both[0] - (alone[0] + 1.0) / 2.0).abs() < 0.01, "{alone:?} {both:?}");
    }
}

#[test]
fn a_parser_outlives_its_model_on_another_thread() {
    let mut folder = compact(1);
    let intent =
        |mut parser: tingdong::Parser| parser.parse("a b").unwrap().intent.map(String::from);
    let expected = intent(open(&folder, Auto).unwrap().parser());
    folder.metadata.compact = None;
    let parser = open(&folder, Auto).unwrap().parser();
    assert_eq!(std::thread::spawn(move || intent(parser)).join().unwrap(), expected);
}
