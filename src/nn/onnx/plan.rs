//! From the bytes of one graph to a tract plan whose inputs and output are what the engine needs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tract_onnx::model::ParseResult;
use tract_onnx::tract_hir::internal::*;

use super::{bounded, external, rewrite};

/// The symbol for the number of tokens or words: the only size that varies between sentences.
pub const LENGTH: &str = "T";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One value a token.
    List,
    /// One row of this width a token or word.
    Rows(usize),
    /// This many values, whatever the sentence.
    Vector(usize),
}

impl Shape {
    pub fn sides<D: From<usize>>(self, length: D) -> TVec<D> {
        match self {
            Self::List => tvec![length],
            Self::Rows(width) => tvec![length, width.into()],
            Self::Vector(size) => tvec![size.into()],
        }
    }

    fn of_output(fact: &TypedFact) -> Option<Self> {
        match fact.shape.dims() {
            [size] => size.to_usize().ok().map(Self::Vector),
            [_, width] => width.to_usize().ok().map(Self::Rows),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Plan {
    pub runnable: Arc<TypedSimplePlan>,
    /// For each input of the graph, its place among those that the engine offers.
    pub inputs: Vec<usize>,
    pub output: Shape,
    pub kind: DatumType,
}

pub struct Compiler<'a> {
    pub weights: &'a [u8],
    /// Whether the layers that our kernels can run are taken from tract's own operators.
    pub use_kernels: bool,
}

impl Compiler<'_> {
    /// The graph may take any of the `offered` inputs, by name. Its first output is the result,
    /// and has one of these `kinds`.
    pub fn compile(
        &self,
        graph: &[u8],
        offered: &[(&str, DatumType, Shape)],
        kinds: &[DatumType],
        fits: &dyn Fn(Shape) -> bool,
    ) -> TractResult<Plan> {
        without_panic(|| {
            let mut model = self.parse(graph)?;
            let inputs = bind_inputs(&mut model, offered)?;
            let model = model.into_optimized()?;
            let fact = model.output_fact(0)?;
            let kind = fact.datum_type;
            let output = Shape::of_output(fact).filter(|&it| kinds.contains(&kind) && fits(it));
            let output = output
                .with_context(|| format!("its output, {fact:?}, has the wrong type or shape"))?;
            Ok(Plan { runnable: TypedSimplePlan::new(model)?, inputs, output, kind })
        })
    }

    fn parse(&self, mut bytes: &[u8]) -> TractResult<InferenceModel> {
        let onnx = bounded::framework();
        let mut proto = onnx.proto_model_for_read(&mut bytes)?;
        let graph = proto.graph.as_mut().context("it holds no graph")?;
        ensure!(!graph.output.is_empty(), "it has no output");
        graph.output.truncate(1);
        // tract would panic on this, and the panic hook would print before we could catch it.
        let mut values = graph
            .node
            .iter()
            .flat_map(|node| &node.output)
            .chain(graph.input.iter().map(|input| &input.name));
        ensure!(values.any(|value| *value == graph.output[0].name), "nothing computes its output");
        let operators =
            if self.use_kernels { rewrite::use_kernels(graph, self.weights) } else { Vec::new() };
        external::inline(graph, self.weights)?;

        // Given no directory, tract refuses any external data that is left, and so opens no file.
        let ParseResult { mut model, outlets_by_name, .. } = onnx.parse(&proto, None)?;
        for (value, operator) in operators {
            if let Some(outlet) = outlets_by_name.get(&value) {
                model.node_mut(outlet.node).op = bounded::wrap(Box::new(operator));
            }
        }
        Ok(model)
    }
}

/// Gives each input the type and shape that it will really have, whatever the graph declares.
fn bind_inputs(
    model: &mut InferenceModel,
    offered: &[(&str, DatumType, Shape)],
) -> TractResult<Vec<usize>> {
    let length = model.symbols.sym(LENGTH).to_dim();
    let outlets = model.inputs.clone();
    let bind = |outlet: OutletId| {
        let name = &model.node(outlet.node).name;
        let place = offered.iter().position(|(known, ..)| known == name);
        let place = place.with_context(|| format!("the engine has no input named {name:?}"))?;
        let (_, kind, shape) = offered[place];
        model
            .set_outlet_fact(outlet, InferenceFact::dt_shape(kind, shape.sides(length.clone())))?;
        Ok(place)
    };
    outlets.into_iter().map(bind).collect()
}

/// tract panics on some malformed graphs and indices. Nothing that `work` changes outlives it.
pub fn without_panic<T>(work: impl FnOnce() -> TractResult<T>) -> TractResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| bail!("the graph is malformed"))
}
