//! The operations of the blocks, as ONNX operators.

use tingdong_bundle::blocks::{self, Backend, Block, Rows};
use tingdong_bundle::layout::{Dense, Lstm, UNIT_SCALE};

use super::Attribute::Ints;
use super::{Graph, Value};

pub(super) struct Writer<'a> {
    graph: &'a Graph,
    /// Where each layer is the first of several: their number, and the index that picks one.
    choice: Option<(u32, Value)>,
    /// How many BiLSTMs it has written, each of whose loops needs a name.
    lstms: usize,
}

impl<'a> Writer<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, choice: None, lstms: 0 }
    }

    /// Takes the one of `count` layers that `index` picks, as [`Dense::nth`] does.
    pub fn choosing(graph: &'a Graph, count: u32, index: Value) -> Self {
        Self { choice: Some((count, index)), ..Self::new(graph) }
    }

    pub fn write(mut self, blocks: &[Block], input: Rows<Value>) -> Value {
        blocks::forward(&mut self, blocks, input).expect("blocks that fit together").either()
    }

    fn reduce(&self, op: &str, x: Value, axis: i64) -> Value {
        self.graph.op_with(op, &[x], &[("axes", Ints(&[axis]))])
    }
}

impl Backend for Writer<'_> {
    type Dense = Dense;
    type Lstm = [Lstm; 2];
    type Floats = Value;
    type Int8 = Value;

    fn input_layer([forward, _]: &[Lstm; 2]) -> &Dense {
        &forward.input
    }

    fn quantize(&mut self, x: Value, reader: &Dense) -> Value {
        self.graph.quantize(x, reader.input_scale)
    }

    fn quantize_windows(&mut self, x: Value, reader: &Dense) -> Value {
        let graph = self.graph;
        let padded = graph.op("Pad", &[x, graph.ints(&[1, 0, 1, 0])]);
        let neighbours = [graph.slice(padded, 0, 0, -2), x, graph.slice(padded, 0, 2, i64::MAX)];
        self.quantize(graph.concat(&neighbours, 1), reader)
    }

    fn dequantize(&mut self, x: Value) -> Value {
        self.graph.mul(self.graph.to_float(x), self.graph.scalar(UNIT_SCALE))
    }

    fn dense(&mut self, layer: &Dense, x: Value) -> Value {
        match self.choice {
            Some((count, index)) => self.graph.nth_dense(layer, count, index, x),
            None => self.graph.quantized_dense(layer, x),
        }
    }

    fn add_relu(&mut self, x: Value, y: Value) -> Value {
        self.graph.add(x, self.graph.op("Relu", &[y]))
    }

    fn bilstm(&mut self, [forward, backward]: &[Lstm; 2], x: Value) -> Value {
        self.lstms += 1;
        let states = [(forward, false), (backward, true)]
            .map(|(direction, backward)| self.graph.lstm(direction, self.lstms, backward, x));
        self.graph.concat(&states, 1)
    }

    fn tanh(&mut self, x: Value) -> Value {
        self.graph.quantize(self.graph.tanh(x), UNIT_SCALE)
    }

    fn pool(&mut self, inputs: Value, states: Value) -> Value {
        let (graph, states) = (self.graph, self.graph.to_float(states));
        let of_states = |op| graph.mul(self.reduce(op, states, 0), graph.scalar(UNIT_SCALE));
        let mean = self.reduce("ReduceMean", inputs, 0);
        graph.concat(&[mean, of_states("ReduceMean"), of_states("ReduceMax")], 1)
    }

    fn unit_length(&mut self, x: Value) -> Value {
        self.graph.op("Div", &[x, self.reduce("ReduceL2", x, 1)])
    }
}
