//! An int8 LSTM as a `Scan`, and its `tanh`.

use tingdong::kernels::{TANH_LIMIT, TANH_P, TANH_Q};
use tingdong_bundle::layout::{Dense, Lstm, UNIT_SCALE};

use super::Attribute::{self, Int, Ints};
use super::Dim::Fixed;
use super::{DataType, Graph, Value};

impl Graph {
    /// Spelt out, because each runtime's `Tanh` rounds some states to a different int8 than the
    /// kernels do, and the recurrence spreads the difference.
    pub(super) fn tanh(&self, x: Value) -> Value {
        let x = self.op("Clip", &[x, self.scalar(-TANH_LIMIT), self.scalar(TANH_LIMIT)]);
        let square = self.mul(x, x);
        let horner = |sum, &next: &f32| self.add(self.mul(sum, square), self.scalar(next));
        let p = horner(self.add(square, self.scalar(TANH_P[0])), &TANH_P[1]);
        let q = TANH_Q[1..].iter().fold(self.scalar(TANH_Q[0]), horner);
        self.op("Div", &[self.mul(x, p), q])
    }

    /// One direction of the graph's `number`-th BiLSTM, from int8 rows to int8 states.
    pub(super) fn lstm(&self, lstm: &Lstm, number: usize, backward: bool, rows: Value) -> Value {
        let name = &format!("{}{number}", if backward { "backward" } else { "forward" });
        let body = self.subgraph(name, || self.lstm_step(name, &lstm.recurrent));
        let row = self.ints(&[1, lstm.recurrent.inputs.into()]);
        let cell = self.op("Expand", &[self.scalar(0.0), row]);
        let state = self.quantize(cell, UNIT_SCALE);
        let middle = self.ints(&[1]);
        let projected = self.op("Unsqueeze", &[self.quantized_dense(&lstm.input, rows), middle]);
        let direction = [i64::from(backward)];
        let attributes = [
            ("body", Attribute::Graph(&body)),
            ("num_scan_inputs", Int(1)),
            ("scan_input_directions", Ints(&direction)),
            ("scan_output_directions", Ints(&direction)),
        ];
        let [_, _, states] = self.node("Scan", &[state, cell, projected], &attributes);
        self.op("Squeeze", &[states, middle])
    }

    fn lstm_step(&self, direction: &str, recurrent: &Dense) {
        let name = |part: &str| format!("{direction}_{part}");
        let row = [Fixed(1), Fixed(recurrent.inputs)];
        let state = self.input(&name("state"), DataType::Int8, &row);
        let cell = self.input(&name("cell"), DataType::Float, &row);
        let gates = [Fixed(1), Fixed(recurrent.outputs)];
        let projected = self.input(&name("projected"), DataType::Float, &gates);

        let gates = self.add(self.product(recurrent, state), projected);
        let gates = self.reshape(gates, &[4, recurrent.inputs.into()]);
        // sigmoid(x) = tanh(x / 2) / 2 + 1 / 2, so one `tanh` serves all four gates.
        let halves = self.constant(DataType::Float, &[4, 1], &[0.5f32, 0.5, 0.5, 1.0]);
        let shifts = self.constant(DataType::Float, &[4, 1], &[0.5f32, 0.5, 0.5, 0.0]);
        let gates = self.add(self.mul(self.tanh(self.mul(gates, halves)), halves), shifts);
        let [input, output, forget, candidate] = self.node("Split", &[gates], &[]);
        let cell = self.add(self.mul(forget, cell), self.mul(input, candidate));
        let state = self.quantize(self.mul(output, self.tanh(cell)), UNIT_SCALE);

        self.output(&name("next_state"), state, DataType::Int8, &row);
        self.output(&name("next_cell"), cell, DataType::Float, &row);
        self.output(&name("output"), state, DataType::Int8, &row);
    }
}
