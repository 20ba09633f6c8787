//! Runs any model's ONNX graphs on tract.

mod bounded;
mod external;
mod layers;
mod operators;
mod patterns;
mod plan;
mod rewrite;
mod session;

use tingdong_bundle::metadata::Intent;
use tingdong_bundle::{Bundle, Part, restraint};
use tract_onnx::prelude::DatumType::{F32, I8, I64};

use self::plan::{Compiler, Plan, Shape};
use super::Networks;
use crate::model::{ModelError, ModelFile};

/// A model's graphs, compiled and known to fit one another.
#[derive(Clone)]
pub struct Plans {
    /// Each encoder with its intent network.
    encoders: Vec<[Plan; 2]>,
    slots: Plan,
    heads: Plan,
    restraint: Option<Plan>,
}

impl Plans {
    pub fn load(bundle: &Bundle, bytes: &[u8]) -> Result<Self, ModelError> {
        let metadata = &bundle.manifest.metadata;
        let compiler = Compiler {
            weights: bundle.section(bytes, Part::Weights)?,
            // On a compact model tract is the check on our kernels, so it must do without them.
            use_kernels: metadata.compact.is_none(),
        };
        let compile = |part: Part, inputs: &[_], kinds: &[_], fits: &dyn Fn(Shape) -> bool| {
            let plan = compiler.compile(bundle.section(bytes, part)?, inputs, kinds, fits);
            plan.map_err(|cause| ModelError::Onnx(format!("{}: {cause:#}", part.file_name())))
        };
        let classes = metadata.intents.len() + usize::from(metadata.outside_classes);
        let columns = metadata.intents.iter().map(Intent::columns).max().unwrap_or(1);
        let matrix = |shape| matches!(shape, Shape::Rows(1..));
        let index = Shape::Vector(1);

        let mut encoders = Vec::new();
        for at in 0..metadata.encoders.len() as u8 {
            let inputs = [("tokens", I64, Shape::List), ("hints", I64, Shape::List)];
            let encoder = compile(Part::EncoderGraph(at), &inputs, &[F32], &matrix)?;
            let inputs = [("vectors", F32, encoder.output)];
            let logits = |shape| shape == Shape::Vector(classes);
            encoders.push([encoder, compile(Part::IntentGraph(at), &inputs, &[F32], &logits)?]);
        }
        let inputs = [("vectors", F32, encoders[0][0].output), ("intent", I64, index)];
        let slots = compile(Part::SlotGraph, &inputs, &[I8, F32], &matrix)?;
        let inputs = [("states", slots.kind, slots.output), ("head", I64, index)];
        let wide_enough = |shape| matches!(shape, Shape::Rows(width) if width >= columns);
        let heads = compile(Part::HeadGraph, &inputs, &[F32], &wide_enough)?;
        let inputs = [("vectors", F32, encoders[0][0].output)];
        let wide_enough = |shape| matches!(shape, Shape::Rows(restraint::COLUMNS..));
        let restraint = || compile(Part::RestraintGraph, &inputs, &[F32], &wide_enough);
        Ok(Self {
            restraint: metadata.restraint.then(restraint).transpose()?,
            encoders,
            slots,
            heads,
        })
    }

    pub fn networks(&self, model: &ModelFile) -> Box<dyn Networks> {
        Box::new(session::Session::new(self, model))
    }
}
