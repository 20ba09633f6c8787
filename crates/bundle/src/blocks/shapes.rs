//! The backend that computes only shapes: whether blocks fit together, and the memory they need.

use super::{Backend, Block, Rows, forward};
use crate::layout::{BLOCK_OUTPUTS, Dense, Lstm, WINDOW};

const MAX_BLOCKS: usize = 64;
/// Room for a logit for every class.
const MAX_WIDTH: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    /// False once the rows are pooled into one.
    pub per_token: bool,
}

impl Shape {
    pub fn tokens(width: usize) -> Self {
        Self { width, per_token: true }
    }
}

/// How many values a pass makes, if each operation but `add_relu` puts its result in a new place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub floats: usize,
    pub int8: usize,
    /// The widest state of one direction of an LSTM.
    pub state: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trace {
    pub output: Rows<Shape>,
    pub room: Room,
}

/// Follows a sentence of `tokens` tokens through blocks, or says why they do not fit together.
pub fn trace(blocks: &[Block], input: Rows<Shape>, tokens: usize) -> Result<Trace, &'static str> {
    if blocks.len() > MAX_BLOCKS {
        return Err("a network has too many blocks");
    }
    if input.either().width > MAX_WIDTH {
        return Err(TOO_WIDE);
    }
    let mut shapes = Shapes { tokens, room: Room::default(), fault: None };
    let output = forward(&mut shapes, blocks, input).ok_or("pooling follows no BiLSTM or tanh")?;
    shapes.fault.map_or(Ok(Trace { output, room: shapes.room }), Err)
}

const TOO_WIDE: &str = "a layer is too wide";
const MISFIT: &str = "a layer has the wrong shape";

struct Shapes {
    tokens: usize,
    room: Room,
    /// The first one. The pass goes on after it, with widths that cannot overflow.
    fault: Option<&'static str>,
}

impl Shapes {
    fn require(&mut self, holds: bool, otherwise: &'static str) {
        self.fault = self.fault.or((!holds).then_some(otherwise));
    }

    fn bounded(&mut self, width: usize) -> usize {
        self.require(width <= MAX_WIDTH, TOO_WIDE);
        width.min(MAX_WIDTH)
    }

    /// Gives the layer's outputs.
    fn layer(&mut self, layer: &Dense, inputs: usize) -> usize {
        let outputs = layer.outputs as usize;
        let blocked = |side: usize| side > 0 && side.is_multiple_of(BLOCK_OUTPUTS);
        self.require(layer.inputs as usize == inputs, MISFIT);
        self.require(blocked(inputs) && blocked(outputs), "a layer's width is no multiple of 16");
        self.bounded(outputs)
    }

    fn values(&self, shape: Shape) -> usize {
        shape.width * if shape.per_token { self.tokens } else { 1 }
    }

    fn floats(&mut self, shape: Shape) -> Shape {
        self.room.floats += self.values(shape);
        shape
    }

    fn int8(&mut self, shape: Shape) -> Shape {
        self.room.int8 += self.values(shape);
        shape
    }
}

impl Backend for Shapes {
    type Dense = Dense;
    type Lstm = [Lstm; 2];
    type Floats = Shape;
    type Int8 = Shape;

    fn input_layer([forward, _]: &[Lstm; 2]) -> &Dense {
        &forward.input
    }

    fn quantize(&mut self, x: Shape, _: &Dense) -> Shape {
        self.int8(x)
    }

    fn quantize_windows(&mut self, x: Shape, _: &Dense) -> Shape {
        self.require(x.per_token, "a convolution follows pooling");
        // The windows overlap, so only the zeros at the ends take more room.
        self.room.int8 += (WINDOW - 1) * x.width;
        Shape { width: WINDOW * x.width, ..self.int8(x) }
    }

    fn dequantize(&mut self, x: Shape) -> Shape {
        self.floats(x)
    }

    fn dense(&mut self, layer: &Dense, x: Shape) -> Shape {
        let width = self.layer(layer, x.width);
        self.floats(Shape { width, ..x })
    }

    fn add_relu(&mut self, x: Shape, y: Shape) -> Shape {
        self.require(x == y, MISFIT);
        y
    }

    fn bilstm(&mut self, directions: &[Lstm; 2], x: Shape) -> Shape {
        self.require(x.per_token, "an LSTM follows pooling");
        let state = self.bounded(directions[0].recurrent.inputs as usize);
        for Lstm { input, recurrent } in directions {
            let gates = [self.layer(input, x.width), self.layer(recurrent, state)];
            self.require(gates == [4 * state; 2], MISFIT);
        }
        self.room.state = self.room.state.max(state);
        self.int8(Shape { width: 2 * state, ..x })
    }

    fn tanh(&mut self, x: Shape) -> Shape {
        self.int8(x)
    }

    fn pool(&mut self, inputs: Shape, states: Shape) -> Shape {
        self.require(inputs.per_token, "a network pools twice");
        let width = self.bounded(inputs.width + 2 * states.width);
        self.floats(Shape { width, per_token: false })
    }

    fn unit_length(&mut self, x: Shape) -> Shape {
        self.floats(x)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Block::{BiLstm, Convolution, Pool, Residual, Tanh, UnitLength};

    fn bilstm(inputs: u32, state: u32) -> Block {
        let [input, recurrent] = [inputs, state].map(|inputs| Dense::shaped(inputs, 4 * state));
        BiLstm([Lstm { input, recurrent }; 2])
    }

    fn traced(blocks: &[Block]) -> Result<Trace, &'static str> {
        trace(blocks, Rows::Floats(Shape::tokens(16)), 10)
    }

    #[test]
    fn a_trace_gives_the_output_and_the_room() {
        let found = traced(&[Convolution(Dense::shaped(48, 16)), bilstm(16, 32), Pool]).unwrap();
        assert_eq!(found.output, Rows::Floats(Shape { width: 16 + 2 * 64, per_token: false }));
        assert_eq!(found.room, Room { floats: 160 + 144, int8: 192 + 160 + 640, state: 32 });
    }

    #[test]
    fn blocks_that_do_not_fit_are_refused() {
        let dense = |inputs, outputs| Block::Dense(Dense::shaped(inputs, outputs));
        let cases: [(&[Block], _); 11] = [
            (&[dense(32, 16)], "wrong shape"),
            (&[Residual(Dense::shaped(16, 32))], "wrong shape"),
            (&[bilstm(16, 16), bilstm(16, 16)], "wrong shape"),
            (&[dense(16, 24)], "multiple of 16"),
            (&[dense(16, u32::MAX - 15), Tanh, Pool], "too wide"),
            (&[Pool], "follows no"),
            (&[dense(16, 16), Pool], "follows no"),
            (&[Tanh, Pool, Tanh, Pool], "pools twice"),
            (&[Tanh, Pool, bilstm(48, 16)], "follows pooling"),
            (&[Tanh, Pool, Convolution(Dense::shaped(144, 48))], "follows pooling"),
            (&[UnitLength; MAX_BLOCKS + 1], "too many"),
        ];
        for (blocks, expected) in cases {
            let fault = traced(blocks).unwrap_err();
            assert!(fault.contains(expected), "{blocks:?}: {fault}");
        }
    }
}
