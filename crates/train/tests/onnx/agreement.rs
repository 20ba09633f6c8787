//! The tuned executor, tract's own operators and our operators in tract all compute the same.

use fastrand::Rng;
use tingdong::Executor::{Auto, Onnx};
use tingdong::Model;
use tingdong_bundle::Folder;
use tingdong_bundle::layout::Dense;
use tingdong_train::autodiff::Matrix;
use tingdong_train::onnx::DataType;
use tingdong_train::quantize::WeightsWriter;

use crate::fixture::*;
use crate::heap;

/// A model whose encoder ends in layers that are quantized at run time, as a BERT encoder's are.
fn with_dynamic_layers(widths: &[usize]) -> (Folder, Vec<Dense>) {
    let (mut folder, mut rng) = (compact(1), Rng::with_seed(2));
    let mut weights = WeightsWriter { bytes: folder.weights };
    let dense = |sides: &[usize]| weights.dense(&layer(sides[0], sides[1], 1.0, &mut rng), 1.0);
    let layers: Vec<_> = [&[WIDTH], widths, &[WIDTH]].concat().windows(2).map(dense).collect();
    let [gain, bias] = [1.0, 0.2]
        .map(|deviation| weights.tensor(Matrix::random(1, WIDTH, deviation, &mut rng).values()));
    folder.weights = weights.bytes;
    set_encoder(&mut folder, |graph, _, embedded| {
        let floats = |at| graph.external(DataType::Float, &[WIDTH as u32], at);
        let smooth = graph.add(graph.mul(embedded, floats(gain)), floats(bias));
        let rows = layers.iter().fold(smooth, |rows, layer| graph.dynamic_dense(layer, rows));
        graph.layer_norm(rows, WIDTH as u32, gain, bias, 0.01)
    });
    (folder, layers)
}

#[test]
fn graphs_are_the_same_each_time() {
    assert_eq!(compact(1).graphs, compact(1).graphs);
}

#[test]
fn tract_agrees_with_the_tuned_executor() {
    for seed in 0..3 {
        let [tuned, tract] = [Auto, Onnx].map(|executor| open(&compact(seed), executor).unwrap());
        assert_ne!(tuned.executor_name(), tract.executor_name());
        assert!(probabilities(&tuned).iter().any(|found| found.len() > CLASSES), "no slot ran");
        assert_agree(&tuned, &tract);
    }
}

#[test]
fn our_operators_agree_with_the_tuned_executor() {
    let mut folder = compact(1);
    let tuned = open(&folder, Auto).unwrap();
    folder.metadata.compact = None;
    assert_agree(&tuned, &open(&folder, Auto).unwrap());
}

#[test]
fn our_operators_agree_with_those_of_tract() {
    // Weights past seven bits would overflow the kernels, so they have to stay with tract.
    for weight in [63, -63, 127, -128i8] {
        let (mut folder, layers) = with_dynamic_layers(&[48]);
        folder.weights[layers[0].weights as usize..][..256].fill(weight as u8);
        let ours = open(&folder, Auto).unwrap();
        mark_compact(&mut folder);
        assert_agree(&ours, &open(&folder, Onnx).unwrap());
    }
}

#[test]
fn only_a_full_size_model_runs_from_the_mapped_weights() {
    let (mut folder, _) = with_dynamic_layers(&[2048, 4096]);
    let heap = |folder: &Folder| {
        let source = source(folder);
        heap::peak(|| Model::new(source, Onnx).unwrap().parser().parse("a b c").map(drop).unwrap())
            .1
    };
    assert!(heap(&folder) < folder.weights.len() / 2);
    mark_compact(&mut folder);
    assert!(heap(&folder) > folder.weights.len());
}
