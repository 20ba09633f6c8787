//! A small builder of ONNX graphs. The same calls always give the same bytes.

use std::cell::RefCell;

use prost::Message;
use tingdong_bundle::Part;
use tract_onnx::pb::attribute_proto::AttributeType;
use tract_onnx::pb::tensor_proto::{DataLocation, DataType};
use tract_onnx::pb::tensor_shape_proto::{Dimension, dimension};
use tract_onnx::pb::{self, type_proto};

/// The first operator set with `LayerNormalization`, and the file format that came with it.
const OPSET: i64 = 17;
const IR_VERSION: i64 = 8;

/// A tensor of the [`Graph`] that made it.
#[derive(Clone, Copy, Debug)]
pub struct Value(usize);

/// One side of a graph's input or output.
#[derive(Clone, Copy, Debug)]
pub enum Dim {
    Fixed(u32),
    /// Known only at run time.
    Named(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum Attribute<'a> {
    Int(i64),
    Ints(&'a [i64]),
    Float(f32),
    Graph(&'a pb::GraphProto),
}

/// A graph in operator set 17. Its methods take `&self`, so that calls nest as formulas do.
#[derive(Default)]
pub struct Graph {
    proto: RefCell<pb::GraphProto>,
    names: RefCell<Vec<String>>,
    /// The initializers of the graph being written, unnamed, so that each is written once.
    constants: RefCell<Vec<(pb::TensorProto, Value)>>,
}

impl Graph {
    pub fn input(&self, name: &str, kind: DataType, shape: &[Dim]) -> Value {
        self.proto.borrow_mut().input.push(declaration(name, kind, shape));
        self.named(name.into())
    }

    pub fn output(&self, name: &str, value: Value, kind: DataType, shape: &[Dim]) {
        self.push("Identity", &[value], &[], &[self.named(name.into())]);
        self.proto.borrow_mut().output.push(declaration(name, kind, shape));
    }

    /// An operator with no attributes and one output.
    pub fn op(&self, op: &str, inputs: &[Value]) -> Value {
        self.op_with(op, inputs, &[])
    }

    pub fn op_with(&self, op: &str, inputs: &[Value], attributes: &[(&str, Attribute)]) -> Value {
        let [output] = self.node(op, inputs, attributes);
        output
    }

    /// An operator with `N` outputs.
    pub fn node<const N: usize>(
        &self,
        op: &str,
        inputs: &[Value],
        attributes: &[(&str, Attribute)],
    ) -> [Value; N] {
        let outputs = [(); N].map(|()| self.numbered("v"));
        self.push(op, inputs, attributes, &outputs);
        outputs
    }

    /// The tensor at `offset` in the model's weights: `Int8` or `Float`.
    pub fn external(&self, kind: DataType, shape: &[u32], offset: u32) -> Value {
        let element = if kind == DataType::Int8 { 1 } else { 4 };
        let length = shape.iter().map(|&side| u64::from(side)).product::<u64>() * element;
        let entries = [
            ("location", Part::Weights.file_name()),
            ("offset", offset.to_string()),
            ("length", length.to_string()),
        ];
        let entry = |(key, value): (&str, _)| pb::StringStringEntryProto { key: key.into(), value };
        self.initializer(pb::TensorProto {
            external_data: entries.map(entry).into(),
            data_location: Some(DataLocation::External.into()),
            ..tensor(kind, shape)
        })
    }

    /// A small tensor that is stored in the graph itself.
    pub fn constant<T: bytemuck::Pod>(&self, kind: DataType, shape: &[u32], values: &[T]) -> Value {
        let raw_data = bytemuck::cast_slice(values).into();
        self.initializer(pb::TensorProto { raw_data, ..tensor(kind, shape) })
    }

    pub fn scalar(&self, value: f32) -> Value {
        self.constant(DataType::Float, &[], &[value])
    }

    /// A list, such as a shape or the axes that an operator takes.
    pub fn ints(&self, values: &[i64]) -> Value {
        self.constant(DataType::Int64, &[values.len() as u32], values)
    }

    /// The body of a loop: all that `write` adds. Its inputs and outputs need names of their own.
    pub fn subgraph(&self, name: &str, write: impl FnOnce()) -> pb::GraphProto {
        let (proto, constants) = (self.proto.take(), self.constants.take());
        write();
        self.constants.replace(constants);
        pb::GraphProto { name: name.into(), ..self.proto.replace(proto) }
    }

    /// The contents of a `.onnx` file.
    pub fn finish(self, name: &str) -> Vec<u8> {
        pb::ModelProto {
            ir_version: IR_VERSION,
            opset_import: vec![pb::OperatorSetIdProto { domain: String::new(), version: OPSET }],
            producer_name: "tingdong".into(),
            graph: Some(pb::GraphProto { name: name.into(), ..self.proto.into_inner() }),
            ..Default::default()
        }
        .encode_to_vec()
    }

    fn push(&self, op: &str, inputs: &[Value], attributes: &[(&str, Attribute)], made: &[Value]) {
        let names = |values: &[Value]| values.iter().map(|&value| self.name(value)).collect();
        self.proto.borrow_mut().node.push(pb::NodeProto {
            op_type: op.into(),
            input: names(inputs),
            output: names(made),
            attribute: attributes.iter().map(|&(name, value)| attribute(name, value)).collect(),
            ..Default::default()
        });
    }

    fn initializer(&self, tensor: pb::TensorProto) -> Value {
        let mut constants = self.constants.borrow_mut();
        if let Some(&(_, value)) = constants.iter().find(|(known, _)| *known == tensor) {
            return value;
        }
        let value = self.numbered(if tensor.data_location.is_some() { "w" } else { "c" });
        let named = pb::TensorProto { name: self.name(value), ..tensor.clone() };
        self.proto.borrow_mut().initializer.push(named);
        constants.push((tensor, value));
        value
    }

    fn name(&self, value: Value) -> String {
        self.names.borrow()[value.0].clone()
    }

    fn numbered(&self, prefix: &str) -> Value {
        let number = self.names.borrow().len();
        self.named(format!("{prefix}{number}"))
    }

    fn named(&self, name: String) -> Value {
        let mut names = self.names.borrow_mut();
        names.push(name);
        Value(names.len() - 1)
    }
}

fn tensor(kind: DataType, shape: &[u32]) -> pb::TensorProto {
    let dims = shape.iter().map(|&side| side.into()).collect();
    pb::TensorProto { dims, data_type: kind.into(), ..Default::default() }
}

fn declaration(name: &str, kind: DataType, shape: &[Dim]) -> pb::ValueInfoProto {
    let dimension = |dim: &Dim| Dimension {
        value: Some(match *dim {
            Dim::Fixed(size) => dimension::Value::DimValue(size.into()),
            Dim::Named(name) => dimension::Value::DimParam(name.into()),
        }),
        ..Default::default()
    };
    let shape = Some(pb::TensorShapeProto { dim: shape.iter().map(dimension).collect() });
    let value = type_proto::Value::TensorType(type_proto::Tensor { elem_type: kind.into(), shape });
    pb::ValueInfoProto {
        name: name.into(),
        r#type: Some(pb::TypeProto { value: Some(value), ..Default::default() }),
        ..Default::default()
    }
}

fn attribute(name: &str, value: Attribute) -> pb::AttributeProto {
    let of = |kind: AttributeType| pb::AttributeProto {
        name: name.into(),
        r#type: kind.into(),
        ..Default::default()
    };
    match value {
        Attribute::Int(i) => pb::AttributeProto { i, ..of(AttributeType::Int) },
        Attribute::Ints(ints) => {
            pb::AttributeProto { ints: ints.into(), ..of(AttributeType::Ints) }
        }
        Attribute::Float(f) => pb::AttributeProto { f, ..of(AttributeType::Float) },
        Attribute::Graph(g) => {
            pb::AttributeProto { g: Some(g.clone()), ..of(AttributeType::Graph) }
        }
    }
}
