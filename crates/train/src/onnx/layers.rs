//! The layers that the graphs are made of, in standard operators.
//!
//! The engine recognises lookups, dense layers and layer norms by their exact operators, and runs
//! them on its own kernels. Written another way they still run, but slowly and from the heap.

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS, Dense, Table, UNIT_SCALE};

use super::Attribute::{Float, Int, Ints};
use super::{DataType, Graph, Value};

/// Keeps a row of zeros from being divided by zero.
const LEAST_PEAK: f32 = 1e-20;

impl Graph {
    pub fn add(&self, a: Value, b: Value) -> Value {
        self.op("Add", &[a, b])
    }

    pub fn mul(&self, a: Value, b: Value) -> Value {
        self.op("Mul", &[a, b])
    }

    pub fn to_float(&self, value: Value) -> Value {
        self.op_with("Cast", &[value], &[("to", Int(DataType::Float as i64))])
    }

    /// In `shape`, 0 keeps a side and -1 stands for what is left.
    pub fn reshape(&self, value: Value, shape: &[i64]) -> Value {
        self.op("Reshape", &[value, self.ints(shape)])
    }

    pub fn transpose(&self, value: Value, order: &[i64]) -> Value {
        self.op_with("Transpose", &[value], &[("perm", Ints(order))])
    }

    pub fn concat(&self, values: &[Value], axis: i64) -> Value {
        self.op_with("Concat", values, &[("axis", Int(axis))])
    }

    /// Negative bounds count from the end.
    pub fn slice(&self, value: Value, axis: i64, start: i64, end: i64) -> Value {
        self.op("Slice", &[value, self.ints(&[start]), self.ints(&[end]), self.ints(&[axis])])
    }

    /// To int8 in steps of `scale`.
    pub fn quantize(&self, value: Value, scale: f32) -> Value {
        let zero = self.constant(DataType::Int8, &[], &[0i8]);
        self.op("QuantizeLinear", &[value, self.scalar(scale), zero])
    }

    /// A table's rows, as floats, for a list of indices.
    pub fn lookup(&self, table: &Table, rows: Value) -> Value {
        let values = self.external(DataType::Int8, &[table.rows, table.width], table.values);
        let scales = self.external(DataType::Float, &[table.rows, 1], table.scales);
        let values = self.to_float(self.op("Gather", &[values, rows]));
        self.mul(values, self.op("Gather", &[scales, rows]))
    }

    /// A layer over rows of floats, which are quantized at its `input_scale`.
    pub fn dense(&self, layer: &Dense, rows: Value) -> Value {
        self.quantized_dense(layer, self.quantize(rows, layer.input_scale))
    }

    /// A layer with an `input_scale` of 1, over `[rows, inputs]` floats. Each row is quantized at
    /// run time, in steps of its greatest magnitude over 127.
    pub fn dynamic_dense(&self, layer: &Dense, rows: Value) -> Value {
        let peaks = self.op_with("ReduceMax", &[self.op("Abs", &[rows])], &[("axes", Ints(&[1]))]);
        let peaks = self.op("Max", &[peaks, self.scalar(LEAST_PEAK)]);
        let steps = self.mul(peaks, self.scalar(UNIT_SCALE));
        let quantized = self.quantize(self.op("Div", &[rows, steps]), 1.0);
        self.add(self.mul(self.product(layer, quantized), steps), self.bias(layer))
    }

    /// Normalises the last axis. `gain` and `bias` are the offsets of `width` floats each.
    pub fn layer_norm(&self, rows: Value, width: u32, gain: u32, bias: u32, epsilon: f32) -> Value {
        let [gain, bias] = [gain, bias].map(|at| self.external(DataType::Float, &[width], at));
        self.op_with("LayerNormalization", &[rows, gain, bias], &[("epsilon", Float(epsilon))])
    }

    /// `(erf(x / √2) + 1) · x / 2`.
    pub fn gelu(&self, x: Value) -> Value {
        let erf = self.op("Erf", &[self.mul(x, self.scalar(std::f32::consts::FRAC_1_SQRT_2))]);
        self.mul(self.mul(self.add(erf, self.scalar(1.0)), x), self.scalar(0.5))
    }

    /// A layer over int8 rows.
    pub(super) fn quantized_dense(&self, layer: &Dense, rows: Value) -> Value {
        self.add(self.product(layer, rows), self.bias(layer))
    }

    /// The one of `count` layers that `index` picks, as [`Dense::nth`] does, over int8 rows.
    pub(super) fn nth_dense(&self, first: &Dense, count: u32, index: Value, rows: Value) -> Value {
        let pick = |kind, shape: &[u32], offset| {
            self.op("Gather", &[self.external(kind, &[&[count], shape].concat(), offset), index])
        };
        let blocks = pick(DataType::Int8, &blocked_shape(first), first.weights);
        let blocks = self.op("Squeeze", &[blocks, self.ints(&[0])]);
        let [scales, bias] =
            [first.scales, first.bias].map(|at| pick(DataType::Float, &[first.outputs], at));
        self.add(self.mul(self.sums(first, blocks, rows), scales), bias)
    }

    /// A layer over int8 rows, without its bias.
    pub(super) fn product(&self, layer: &Dense, rows: Value) -> Value {
        let blocks = self.external(DataType::Int8, &blocked_shape(layer), layer.weights);
        let scales = self.external(DataType::Float, &[layer.outputs], layer.scales);
        self.mul(self.sums(layer, blocks, rows), scales)
    }

    fn sums(&self, layer: &Dense, blocks: Value, rows: Value) -> Value {
        let shape = [layer.inputs, layer.outputs].map(i64::from);
        let matrix = self.reshape(self.transpose(blocks, &[1, 3, 0, 2]), &shape);
        self.to_float(self.op("MatMulInteger", &[rows, matrix]))
    }

    fn bias(&self, layer: &Dense) -> Value {
        self.external(DataType::Float, &[layer.outputs], layer.bias)
    }
}

fn blocked_shape(layer: &Dense) -> [u32; 4] {
    let (outputs, inputs) = (BLOCK_OUTPUTS as u32, BLOCK_INPUTS as u32);
    [layer.outputs / outputs, layer.inputs / inputs, outputs, inputs]
}
