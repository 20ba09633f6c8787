//! The encoder as an ONNX graph, in the arithmetic of the frozen layers.

use tingdong::text::MAX_TOKENS;
use tingdong_bundle::layout::Table;

use super::Checkpoint;
use super::config::Config;
use super::int8::Smoothed;
use super::layer::Arithmetic;
use super::weights::{Embeddings, Weights};
use crate::autodiff::Matrix;
use crate::onnx::{DataType, Dim, Graph, Value};
use crate::quantize::WeightsWriter;

/// `weights` stand in for the checkpoint's own.
pub fn graph(
    checkpoint: &Checkpoint,
    weights: &Weights,
    projection: &Matrix,
    hints: &Table,
    writer: &mut WeightsWriter,
) -> Vec<u8> {
    let (graph, config, length) = (Graph::default(), &checkpoint.config, Dim::Named("T"));
    let [tokens, hinted] = ["tokens", "hints"].map(|n| graph.input(n, DataType::Int64, &[length]));
    let mut ops = Export { graph: &graph, config, writer };
    let mut x = ops.embed(tokens, checkpoint.tokenizer.markers, &weights.embeddings);
    let mut sample = checkpoint.sample(&weights.embeddings);
    for layer in &weights.layers {
        x = sample.calibrate(layer, config).forward(&mut ops, x);
    }
    let projected = ops.linear(&graph.slice(x, 0, 1, -1), &Smoothed::new(projection, &sample.rows));
    let vectors = graph.add(projected, graph.lookup(hints, hinted));
    graph.output("vectors", vectors, DataType::Float, &[length, Dim::Fixed(hints.width)]);
    graph.finish("encoder")
}

struct Export<'a> {
    graph: &'a Graph,
    config: &'a Config,
    writer: &'a mut WeightsWriter,
}

impl Export<'_> {
    fn embed(&mut self, tokens: Value, markers: [u32; 2], tables: &Embeddings<Matrix>) -> Value {
        let graph = self.graph;
        let [first, last] = markers.map(|piece| graph.ints(&[piece.into()]));
        let framed = graph.concat(&[first, tokens, last], 0);
        let words = graph.lookup(&self.writer.table(&tables.words), framed);
        let [zero, one] = [0i64, 1].map(|n| graph.constant(DataType::Int64, &[], &[n]));
        let length = graph.op("Gather", &[graph.op("Shape", &[framed]), zero]);
        let table = self.writer.table(&tables.positions.gather(0..MAX_TOKENS + 2));
        let positions = graph.lookup(&table, graph.op("Range", &[zero, length, one]));
        self.add_norm(words, positions, &tables.norm)
    }

    fn floats(&mut self, values: &[f32]) -> Value {
        self.graph.external(DataType::Float, &[values.len() as u32], self.writer.tensor(values))
    }
}

impl Arithmetic<Smoothed, Matrix> for Export<'_> {
    type Rows = Value;

    fn linear(&mut self, x: &Value, linear: &Smoothed) -> Value {
        let [factors, shifts] = [0, 1].map(|row| self.floats(linear.smoothing.row(row)));
        let smooth = self.graph.add(self.graph.mul(*x, factors), shifts);
        self.graph.dynamic_dense(&self.writer.dense(&linear.layer, 1.0), smooth)
    }

    fn attend(&mut self, projected: Value) -> Value {
        let (graph, hidden, heads) =
            (self.graph, self.config.hidden as i64, self.config.heads as i64);
        let size = hidden / heads;
        let by_head = |part: i64, order| {
            let columns = graph.slice(projected, 1, part * hidden, (part + 1) * hidden);
            graph.transpose(graph.reshape(columns, &[0, heads, size]), order)
        };
        let scores = graph.op("MatMul", &[by_head(0, &[1, 0, 2]), by_head(1, &[1, 2, 0])]);
        let scores = graph.mul(scores, graph.scalar((size as f32).sqrt().recip()));
        let attended =
            graph.op("MatMul", &[graph.op("Softmax", &[scores]), by_head(2, &[1, 0, 2])]);
        graph.reshape(graph.transpose(attended, &[1, 0, 2]), &[0, hidden])
    }

    fn gelu(&mut self, x: Value) -> Value {
        self.graph.gelu(x)
    }

    fn add_norm(&mut self, x: Value, residual: Value, norm: &Matrix) -> Value {
        let [gain, bias] = [0, 1].map(|row| self.writer.tensor(norm.row(row)));
        let sum = self.graph.add(x, residual);
        self.graph.layer_norm(sum, norm.width() as u32, gain, bias, self.config.epsilon)
    }
}
