//! Recognises the layers that the trainer writes. Whatever differs in any way is left to tract.

use std::collections::HashMap;

use tingdong_bundle::layout::{BLOCK_INPUTS, BLOCK_OUTPUTS, Dense, MAX_WEIGHT, Table, UNIT_SCALE};
use tract_onnx::pb::attribute_proto::AttributeType;
use tract_onnx::pb::tensor_proto::DataType::{self, Float, Int8, Int64};
use tract_onnx::pb::{AttributeProto, GraphProto, NodeProto, TensorProto};

use super::external;
use super::layers::LANES;
use super::operators::{Columns, Operator};

pub struct Matcher<'a> {
    producers: HashMap<&'a str, &'a NodeProto>,
    tensors: HashMap<&'a str, &'a TensorProto>,
    weights: &'a [u8],
}

impl<'a> Matcher<'a> {
    pub fn new(graph: &'a GraphProto, weights: &'a [u8]) -> Self {
        let outputs = |node: &'a NodeProto| node.output.iter().map(move |name| (&name[..], node));
        Self {
            producers: graph.node.iter().flat_map(outputs).collect(),
            tensors: graph.initializer.iter().map(|tensor| (&tensor.name[..], tensor)).collect(),
            weights,
        }
    }

    pub fn producer(&self, value: &str) -> Option<&'a NodeProto> {
        self.producers.get(value).copied()
    }

    /// The layer that ends in `value`, with its input. Its tensors lie within the weights.
    pub fn layer(&self, value: &str) -> Option<(Operator, &'a str)> {
        self.dynamic_dense(value)
            .or_else(|| self.product(value).map(|(dense, rows)| (Operator::Product(dense), rows)))
            .or_else(|| self.lookup(value))
            .or_else(|| self.layer_norm(value))
    }

    fn layer_norm(&self, value: &str) -> Option<(Operator, &'a str)> {
        let [rows, gain, bias] = self.op_with(value, "LayerNormalization", &[("epsilon", &[])])?;
        let epsilon = Some(self.producer(value)?.attribute[0].f).filter(|&it| it > 0.0)?;
        Some((Operator::LayerNorm { columns: self.columns(gain, bias)?, epsilon }, rows))
    }

    /// tract is many times slower than a plain loop at applying one row to every row.
    fn smoothing(&self, value: &str) -> Option<(Columns, &'a str)> {
        let [scaled, bias] = self.op(value, "Add")?;
        let [rows, gain] = self.op(scaled, "Mul")?;
        Some((self.columns(gain, bias)?, rows))
    }

    fn columns(&self, gain: &str, bias: &str) -> Option<Columns> {
        let (gain, [width]) = self.external(gain, Float)?;
        let (bias, shape) = self.external(bias, Float)?;
        (shape == [width] && width.is_multiple_of(LANES as u32)).then_some(Columns {
            width,
            gain,
            bias,
        })
    }

    fn lookup(&self, value: &str) -> Option<(Operator, &'a str)> {
        let [floats, scales] = self.op(value, "Mul")?;
        let [values, indices] = self.op(self.cast_to_float(floats)?, "Gather")?;
        let [scales, same_indices] = self.op(scales, "Gather")?;
        let (values, [rows, width]) = self.external(values, Int8)?;
        let (scales, shape) = self.external(scales, Float)?;
        (indices == same_indices && shape == [rows, 1])
            .then_some((Operator::Lookup(Table { rows, width, values, scales }), indices))
    }

    fn dynamic_dense(&self, value: &str) -> Option<(Operator, &'a str)> {
        let [scaled, bias] = self.op(value, "Add")?;
        let [product, steps] = self.op(scaled, "Mul")?;
        let [peaks, unit] = self.op(steps, "Mul")?;
        let [peaks, least_peak] = self.op(peaks, "Max")?;
        let least_peak = self.scalar(least_peak)?;
        let [magnitudes] = self.op_with(peaks, "ReduceMax", &[("axes", &[1])])?;
        let [rows] = self.op(magnitudes, "Abs")?;

        let (dense, quantized) = self.product(product)?;
        let [divided, scale, _] = self.op(quantized, "QuantizeLinear")?;
        let (bias, shape) = self.external(bias, Float)?;
        let matches = self.op(divided, "Div")? == [rows, steps]
            && (self.scalar(unit)?, self.scalar(scale)?) == (UNIT_SCALE, 1.0)
            && least_peak * UNIT_SCALE >= f32::MIN_POSITIVE
            && shape == [dense.outputs];
        let dense = Dense { bias, ..dense };
        let (smoothing, raw) =
            self.smoothing(rows).filter(|(it, _)| it.width == dense.inputs).unzip();
        matches.then_some((
            Operator::DynamicDense { dense, smoothing, least_peak },
            raw.unwrap_or(rows),
        ))
    }

    /// Int8 rows times blocked weights, times the scales. The result has no bias of its own.
    fn product(&self, value: &str) -> Option<(Dense, &'a str)> {
        let [floats, scales] = self.op(value, "Mul")?;
        let [rows, matrix] = self.op(self.cast_to_float(floats)?, "MatMulInteger")?;
        let [transposed, shape] = self.op(matrix, "Reshape")?;
        let [blocks] = self.op_with(transposed, "Transpose", &[("perm", &[1, 3, 0, 2])])?;
        let (weights, [blocks, groups, block, group]) = self.external(blocks, Int8)?;
        let (scales, [outputs]) = self.external(scales, Float)?;
        let [_, _, zero] = self.op(rows, "QuantizeLinear")?;
        let inputs = groups * group;
        let matches = [block, group] == [BLOCK_OUTPUTS as u32, BLOCK_INPUTS as u32]
            && outputs == blocks * block
            && inputs.is_multiple_of(block)
            && self.constant(shape, Int64, &[2]) == Some([inputs, outputs].map(i64::from))
            && self.constant(zero, Int8, &[]) == Some(0i8)
            && has_seven_bits(&self.weights[weights as usize..][..(inputs * outputs) as usize]);
        let dense = Dense { inputs, outputs, input_scale: 1.0, weights, scales, bias: scales };
        matches.then_some((dense, rows))
    }

    fn cast_to_float(&self, value: &str) -> Option<&'a str> {
        self.op_with(value, "Cast", &[("to", &[Float as i64])]).map(|[input]| input)
    }

    fn op<const N: usize>(&self, value: &str, op: &str) -> Option<[&'a str; N]> {
        self.op_with(value, op, &[])
    }

    /// The inputs of the node that makes `value`, if it is `op` with exactly these attributes.
    fn op_with<const N: usize>(
        &self,
        value: &str,
        op: &str,
        attributes: &[(&str, &[i64])],
    ) -> Option<[&'a str; N]> {
        let node = self.producer(value)?;
        let inputs: &[String; N] = node.input[..].try_into().ok()?;
        let found = node.attribute.iter().map(|it| (&it.name[..], integers(it)));
        let matches = node.op_type == op
            && node.domain.is_empty()
            && node.output.len() == 1
            && found.eq(attributes.iter().copied());
        matches.then(|| inputs.each_ref().map(String::as_str))
    }

    fn scalar(&self, name: &str) -> Option<f32> {
        self.constant(name, Float, &[])
    }

    /// A tensor that is stored in the graph.
    fn constant<T: bytemuck::Pod>(&self, name: &str, kind: DataType, shape: &[i64]) -> Option<T> {
        let tensor = self.tensors.get(name)?;
        let matches = tensor.data_type == kind as i32 && tensor.dims == shape;
        bytemuck::try_pod_read_unaligned(&tensor.raw_data).ok().filter(|_| matches)
    }

    /// The offset and shape of a tensor that can be read in place: aligned, whole and not empty.
    fn external<const N: usize>(&self, name: &str, kind: DataType) -> Option<(u32, [u32; N])> {
        let tensor = self.tensors.get(name).filter(|tensor| tensor.data_type == kind as i32)?;
        let range = external::range(tensor, self.weights).ok()??;
        let sides: [i64; N] = tensor.dims[..].try_into().ok()?;
        let sides = sides.map(|side| u32::try_from(side).unwrap_or(0));
        let element = if kind == Float { 4 } else { 1 };
        let bytes = sides.into_iter().try_fold(element, u32::checked_mul)?;
        let offset = u32::try_from(range.start).ok()?;
        (bytes > 0 && bytes as usize == range.len() && offset.is_multiple_of(element))
            .then_some((offset, sides))
    }
}

fn integers(attribute: &AttributeProto) -> &[i64] {
    match attribute.r#type() {
        AttributeType::Int => std::slice::from_ref(&attribute.i),
        _ => &attribute.ints,
    }
}

/// Has no early exit, so that it is vectorised: it reads nearly all of a full-size model.
fn has_seven_bits(weights: &[u8]) -> bool {
    let raised = weights.iter().map(|weight| weight.wrapping_add_signed(MAX_WEIGHT));
    raised.fold(0, u8::max) <= 2 * MAX_WEIGHT as u8
}
