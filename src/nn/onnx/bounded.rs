//! Refuses a tensor that is too large before it is made. tract evaluates constants while it still
//! infers shapes, so the check has to be part of each operator.

use std::sync::LazyLock;

use tract_onnx::Onnx;
use tract_onnx::model::ParsingContext;
use tract_onnx::pb::NodeProto;
use tract_onnx::tract_hir::internal::*;

use super::plan::LENGTH;
use crate::text::MAX_TOKENS;

/// The most elements that an operator may make from smaller inputs. On the longest sentence,
/// BERT-large needs a quarter of this.
const MAX_ELEMENTS: u64 = 1 << 22;

static STOCK: LazyLock<Onnx> = LazyLock::new(tract_onnx::onnx);

/// tract's ONNX reader, with every operator bounded. It goes by inferred shapes, not declared ones.
pub fn framework() -> Onnx {
    let mut onnx = STOCK.clone().with_ignore_output_shapes(true).with_ignore_value_info(true);
    onnx.op_register.0.values_mut().for_each(|builder| *builder = build);
    onnx
}

pub fn wrap(op: Box<dyn InferenceOp>) -> Box<dyn InferenceOp> {
    Box::new(Bounded(op))
}

fn build(
    context: &ParsingContext,
    node: &NodeProto,
) -> TractResult<(Box<dyn InferenceOp>, Vec<String>)> {
    let (op, captured) = STOCK.op_register.0[&node.op_type](context, node)?;
    Ok((wrap(op), captured))
}

/// A shape's size on the longest sentence, if it depends on nothing else.
fn elements(shape: &[TDim]) -> Option<u64> {
    shape.iter().try_fold(1u64, |product, side| {
        let longest = |values: SymbolValues, symbol| values.with(&symbol, MAX_TOKENS as i64);
        let length = side.symbols().into_iter().filter(|symbol| symbol.to_string() == LENGTH);
        let side = side.eval_to_i64(&length.fold(SymbolValues::default(), longest)).ok()?;
        Some(product.saturating_mul(side.unsigned_abs()))
    })
}

fn check(made: u64, inputs: impl Iterator<Item = u64>) -> TractResult<()> {
    ensure!(made <= inputs.fold(MAX_ELEMENTS, u64::max), "a tensor is too large");
    Ok(())
}

#[derive(Clone, Debug)]
struct Bounded(Box<dyn InferenceOp>);

impl PartialEq for Bounded {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_op() == other.0.as_op()
    }
}

impl Eq for Bounded {}

impl InferenceOp for Bounded {
    fn infer_facts(
        &mut self,
        inputs: TVec<&InferenceFact>,
        outputs: TVec<&InferenceFact>,
        observed: TVec<&InferenceFact>,
    ) -> TractResult<(TVec<InferenceFact>, TVec<InferenceFact>, TVec<InferenceFact>)> {
        let (inputs, outputs, observed) = self.0.infer_facts(inputs, outputs, observed)?;
        let size = |fact: &InferenceFact| elements(&fact.shape.concretize()?);
        for made in outputs.iter().filter_map(size) {
            check(made, inputs.iter().filter_map(size))?;
        }
        Ok((inputs, outputs, observed))
    }

    fn to_typed(
        &self,
        source: &InferenceModel,
        node: &InferenceNode,
        target: &mut TypedModel,
        mapping: &HashMap<OutletId, OutletId>,
    ) -> TractResult<TVec<OutletId>> {
        let outputs = self.0.to_typed(source, node, target, mapping)?;
        let size = |outlet: &OutletId| elements(&target.outlet_fact(*outlet).ok()?.shape);
        for output in &outputs {
            let made = size(output).context("a tensor's size depends on the data")?;
            check(made, node.inputs.iter().filter_map(|input| size(&mapping[input])))?;
        }
        Ok(outputs)
    }

    fn incorporate(
        &self,
        model: &InferenceModel,
        node: &InferenceNode,
    ) -> TractResult<Option<InferenceModelPatch>> {
        self.0.incorporate(model, node)
    }

    fn nboutputs(&self) -> TractResult<usize> {
        self.0.nboutputs()
    }

    as_op!();
}

impl Op for Bounded {
    fn name(&self) -> StaticName {
        self.0.name()
    }

    not_a_typed_op!();
}

impl EvalOp for Bounded {
    fn eval_out_of_plan(&self, inputs: TVec<TValue>) -> TractResult<Option<TVec<TValue>>> {
        self.0.eval_out_of_plan(inputs)
    }

    fn state(&self, context: &EvalContext) -> TractResult<Option<Box<dyn OpState>>> {
        self.0.state(context)
    }
}
