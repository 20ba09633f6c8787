//! Our int8 kernels as tract operators. They hold offsets, and read the mapped weights in place.

use tingdong_bundle::layout::{BLOCK_OUTPUTS, Dense, Table, UNIT_SCALE};
use tract_onnx::tract_hir::internal::*;

use super::session::values;
use crate::Model;
use crate::executor::weights::Weights;
use crate::kernels::{Kernels, Layer};

/// Each takes one tensor and gives rows of floats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    /// A table's rows, for indices.
    Lookup(Table),
    /// A layer without its bias, over int8 rows.
    Product(Dense),
    /// A layer over rows of floats, each quantized by its greatest magnitude or by this least one.
    DynamicDense(Dense, f32),
}

// None of its floats is NaN.
impl Eq for Operator {}

impl Operator {
    fn output_shape<D: DimLike>(&self, input: &[D]) -> TractResult<TVec<D>> {
        let (rows, width) = match (self, input) {
            (Self::Lookup(table), [rows]) => (rows, table.width),
            (Self::Product(dense) | Self::DynamicDense(dense, _), [rows, width])
                if *width == D::from(dense.inputs as usize) =>
            {
                (rows, dense.outputs)
            }
            _ => bail!("the input of {self:?} has the wrong shape"),
        };
        Ok(tvec![rows.clone(), D::from(width as usize)])
    }
}

impl EvalOp for Operator {
    fn eval(&self, context: &EvalContext, inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let model = context.shared.and_then(|shared| shared.get::<Model>());
        let weights = Weights(model.context("no model is running")?.weights());
        let input = args_1!(inputs);
        let mut output = Tensor::zero::<f32>(&self.output_shape(input.shape())?)?;
        let mut view = output.try_as_plain_ram_mut()?;
        let out = view.as_slice_mut::<f32>()?;
        match self {
            Self::Lookup(table) => lookup(weights, table, values(&*input.cast_to::<i64>()?)?, out)?,
            Self::Product(dense) => product(weights.layer(dense), values(&input)?, out),
            Self::DynamicDense(dense, least_peak) => {
                dynamic_dense(weights.layer(dense), *least_peak, values(&input)?, out)
            }
        }
        Ok(tvec![output.into()])
    }

    not_out_of_plan!();
}

fn lookup(weights: Weights, table: &Table, indices: &[i64], out: &mut [f32]) -> TractResult<()> {
    let rows = i64::from(table.rows);
    for (&index, vector) in indices.iter().zip(out.chunks_mut(table.width as usize)) {
        // In ONNX a negative index counts from the end.
        ensure!((-rows..rows).contains(&index), "an index lies outside its table");
        weights.add_row(table, index.rem_euclid(rows) as usize, vector);
    }
    Ok(())
}

fn product(layer: Layer, rows: &[i8], out: &mut [f32]) {
    let layer = Layer { bias: &vec![0.0; layer.scales.len()], ..layer };
    Kernels::best().dense(&layer, rows, layer.inputs, rows.len() / layer.inputs, out);
}

fn dynamic_dense(layer: Layer, least_peak: f32, rows: &[f32], out: &mut [f32]) {
    let kernels = Kernels::best();
    let mut quantized = vec![0; rows.len()];
    let quantize = |(row, quantized)| {
        let step = peak(row).max(least_peak) * UNIT_SCALE;
        kernels.quantize(row, 1.0 / step, quantized);
        step
    };
    let steps: Vec<f32> =
        rows.chunks(layer.inputs).zip(quantized.chunks_mut(layer.inputs)).map(quantize).collect();
    product(layer, &quantized, out);
    for (out, step) in out.chunks_mut(layer.bias.len()).zip(steps) {
        out.iter_mut().zip(layer.bias).for_each(|(value, bias)| *value = *value * step + bias);
    }
}

/// The greatest magnitude, found in independent lanes so that the loop is vectorised.
fn peak(row: &[f32]) -> f32 {
    let mut lanes = [0.0; BLOCK_OUTPUTS];
    for chunk in row.as_chunks::<BLOCK_OUTPUTS>().0 {
        for (most, value) in lanes.iter_mut().zip(chunk) {
            *most = if *most > value.abs() { *most } else { value.abs() };
        }
    }
    lanes.into_iter().fold(0.0, f32::max)
}

impl Op for Operator {
    fn name(&self) -> StaticName {
        "TingdongKernel".into()
    }

    op_as_typed_op!();
}

impl TypedOp for Operator {
    fn output_facts(&self, inputs: &[&TypedFact]) -> TractResult<TVec<TypedFact>> {
        Ok(tvec![f32::fact(self.output_shape(&inputs[0].shape)?)])
    }

    as_op!();
}

impl InferenceRulesOp for Operator {
    fn rules<'r, 'p: 'r, 's: 'r>(
        &'s self,
        solver: &mut Solver<'r>,
        inputs: &'p [TensorProxy],
        outputs: &'p [TensorProxy],
    ) -> InferenceResult {
        ensure!(inputs.len() == 1 && outputs.len() == 1, "two nodes make the same value");
        solver.equals(&outputs[0].datum_type, DatumType::F32)?;
        solver.given(&inputs[0].shape, move |solver, shape| {
            solver.equals(&outputs[0].shape, ShapeFactoid::from(self.output_shape(&shape)?))
        })
    }

    as_op!();
    to_typed!();
}
