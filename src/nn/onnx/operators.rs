//! Our int8 kernels as tract operators. They hold offsets, and read the mapped weights in place.

use tingdong_bundle::layout::{Dense, Table};
use tract_onnx::tract_hir::internal::*;

use super::layers::{self, Affine};
use super::session::values;
use crate::model::ModelFile;
use crate::nn::weights::Weights;

/// Each takes one tensor and gives rows of floats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    /// A table's rows, for indices.
    Lookup(Table),
    /// A layer without its bias, over int8 rows.
    Product(Dense),
    /// A layer over rows of floats, each quantized at run time.
    DynamicDense {
        dense: Dense,
        smoothing: Option<Columns>,
        least_peak: f32,
    },
    LayerNorm {
        columns: Columns,
        epsilon: f32,
    },
}

/// Where a gain and a bias for each column lie in the weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    pub width: u32,
    pub gain: u32,
    pub bias: u32,
}

impl Columns {
    fn read(self, weights: Weights<'_>) -> Affine<'_> {
        let [gain, bias] = [self.gain, self.bias]
            .map(|at| bytemuck::cast_slice(&weights.0[at as usize..][..4 * self.width as usize]));
        Affine { gain, bias }
    }
}

// None of its floats is NaN.
impl Eq for Operator {}

impl Operator {
    fn output_shape<D: DimLike>(&self, input: &[D]) -> TractResult<TVec<D>> {
        let fits = |side: &D, width: u32| *side == D::from(width as usize);
        let (rows, width) = match (self, input) {
            (Self::Lookup(table), rows) => (rows, table.width),
            (Self::Product(dense), [rows @ .., side]) if fits(side, dense.inputs) => {
                (rows, dense.outputs)
            }
            (Self::DynamicDense { dense, .. }, [_, side]) if fits(side, dense.inputs) => {
                (&input[..1], dense.outputs)
            }
            (Self::LayerNorm { columns, .. }, [rows @ .., side]) if fits(side, columns.width) => {
                (rows, columns.width)
            }
            _ => bail!("the input of {self:?} has the wrong shape"),
        };
        Ok(rows.iter().cloned().chain([D::from(width as usize)]).collect())
    }
}

impl EvalOp for Operator {
    fn eval(&self, context: &EvalContext, inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let model = context.shared.and_then(|shared| shared.get::<ModelFile>());
        let weights = Weights(model.context("no model is running")?.weights());
        let input = args_1!(inputs);
        let mut output = Tensor::zero::<f32>(&self.output_shape(input.shape())?)?;
        let mut view = output.try_as_plain_ram_mut()?;
        let out = view.as_slice_mut::<f32>()?;
        match self {
            Self::Lookup(table) => lookup(weights, table, values(&*input.cast_to::<i64>()?)?, out)?,
            Self::Product(dense) => layers::product(weights.layer(dense), values(&input)?, out),
            Self::DynamicDense { dense, smoothing, least_peak } => {
                let (layer, smoothing) =
                    (weights.layer(dense), smoothing.map(|it| it.read(weights)));
                layers::dynamic_dense(layer, smoothing, *least_peak, values(&input)?, out);
            }
            Self::LayerNorm { columns, epsilon } => {
                layers::layer_norm(columns.read(weights), *epsilon, values(&input)?, out);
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
