//! One parser's runs of the plans.

use tract_onnx::tract_hir::internal::*;

use super::Plans;
use super::plan::{Plan, without_panic};
use crate::error::ParseError;
use crate::model::ModelFile;
use crate::nn::{Networks, Scores};

pub struct Session {
    model: ModelFile,
    plans: Plans,
    /// The last encoder's output, and the slot network's states at the word starts.
    vectors: TValue,
    states: TValue,
    /// The last logits or scores.
    scores: Vec<f32>,
}

impl Session {
    pub fn new(plans: &Plans, model: &ModelFile) -> Self {
        let nothing = || tensor1::<f32>(&[]).into_tvalue();
        Self {
            model: model.clone(),
            plans: plans.clone(),
            vectors: nothing(),
            states: nothing(),
            scores: Vec::new(),
        }
    }

    fn keep_scores(&mut self, scores: &Tensor) -> Result<&[f32], ParseError> {
        let scores = values::<f32>(scores).map_err(failed)?;
        if scores.iter().any(|score| score.is_nan()) {
            return Err(ParseError::Executor);
        }
        scores.clone_into(&mut self.scores);
        Ok(&self.scores)
    }
}

impl Networks for Session {
    fn encode(&mut self, encoder: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError> {
        let [plan, _] = &self.plans.encoders[encoder];
        self.vectors = run(plan, &self.model, &[indices(tokens), indices(hints)])?;
        Ok(())
    }

    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        let plan = self.plans.restraint.as_ref().ok_or(ParseError::Executor)?;
        let scores = run(plan, &self.model, std::slice::from_ref(&self.vectors))?;
        Ok(Scores { values: self.keep_scores(&scores)?, stride: scores.shape()[1] })
    }

    fn intent_logits(&mut self, encoder: usize) -> Result<&[f32], ParseError> {
        let [_, plan] = &self.plans.encoders[encoder];
        let logits = run(plan, &self.model, std::slice::from_ref(&self.vectors))?;
        self.keep_scores(&logits)
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        let states = run(
            &self.plans.slots,
            &self.model,
            &[self.vectors.clone(), indices(&[intent as u32])],
        )?;
        let words = if states.datum_type() == DatumType::I8 { gather::<i8> } else { gather::<f32> };
        self.states = words(&states, word_starts).map_err(failed)?.into();
        Ok(())
    }

    fn head_scores(&mut self, head: u32, _columns: usize) -> Result<Scores<'_>, ParseError> {
        let scores = run(&self.plans.heads, &self.model, &[self.states.clone(), indices(&[head])])?;
        Ok(Scores { values: self.keep_scores(&scores)?, stride: scores.shape()[1] })
    }

    fn scratch_bytes(&self) -> usize {
        let states = self.states.len() * self.states.datum_type().size_of();
        4 * (self.vectors.len() + self.scores.capacity()) + states
    }
}

/// The first input has a row for each token or word.
fn run(plan: &Plan, model: &ModelFile, offered: &[TValue]) -> Result<TValue, ParseError> {
    without_panic(|| {
        // A state that was kept would carry each `Scan`'s memory over from the last sentence.
        let mut state = plan.runnable.spawn()?;
        // Our operators reach the weights through this, which also keeps them mapped.
        state.turn_state.shared.insert(model.clone());
        let inputs = plan.inputs.iter().map(|&place| offered[place].clone());
        let output = state.run(inputs.collect())?.remove(0);
        let expected = plan.output.sides(offered[0].shape()[0]);
        ensure!(output.shape() == &expected[..], "a graph's output has the wrong shape");
        Ok(output)
    })
    .map_err(failed)
}

fn gather<T: Datum + Copy>(matrix: &Tensor, rows: &[u16]) -> TractResult<Tensor> {
    let (width, all) = (matrix.shape()[1], values::<T>(matrix)?);
    let row = |&row: &u16| &all[usize::from(row) * width..][..width];
    Tensor::from_shape(&[rows.len(), width], &Vec::from_iter(rows.iter().flat_map(row).copied()))
}

pub fn values<T: Datum>(tensor: &Tensor) -> TractResult<&[T]> {
    tensor.try_as_plain_ram()?.as_slice()
}

fn indices<T: Copy + Into<i64>>(values: &[T]) -> TValue {
    tensor1(&values.iter().map(|&value| value.into()).collect::<Vec<i64>>()).into()
}

/// The cause is not logged: tract quotes tensors, and those would give the sentence away.
fn failed(_: TractError) -> ParseError {
    ParseError::Executor
}
