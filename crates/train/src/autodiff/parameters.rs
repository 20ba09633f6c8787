//! Trainable matrices. A step touches only the rows of a table that its batch uses.

use std::collections::BTreeMap;

use super::{Matrix, Var, add_scaled, constant, dot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub(super) usize);

#[derive(Clone, Default)]
pub struct Parameters {
    pub(super) matrices: Vec<Matrix>,
    /// What each one's learning rate is multiplied by. Zero freezes it.
    pub(super) rates: Vec<f32>,
}

impl Parameters {
    pub fn add(&mut self, matrix: Matrix, rate: f32) -> Id {
        self.matrices.push(matrix);
        self.rates.push(rate);
        Id(self.matrices.len() - 1)
    }

    pub fn freeze(&mut self) {
        self.rates.fill(0.0);
    }

    pub fn set_rate(&mut self, id: Id, rate: f32) {
        self.rates[id.0] = rate;
    }
}

impl std::ops::Index<Id> for Parameters {
    type Output = Matrix;

    fn index(&self, id: Id) -> &Matrix {
        &self.matrices[id.0]
    }
}

impl std::ops::IndexMut<Id> for Parameters {
    fn index_mut(&mut self, id: Id) -> &mut Matrix {
        &mut self.matrices[id.0]
    }
}

/// Brings parameters into one graph, and collects their gradients from it.
pub struct Tape<'a> {
    parameters: &'a Parameters,
    learning: bool,
    leaves: Vec<(Id, Option<Vec<usize>>, Var)>,
}

impl<'a> Tape<'a> {
    pub fn learning(parameters: &'a Parameters) -> Self {
        Self { parameters, learning: true, leaves: Vec::new() }
    }

    /// For a forward pass alone.
    pub fn reading(parameters: &'a Parameters) -> Self {
        Self { learning: false, ..Self::learning(parameters) }
    }

    pub fn whole(&mut self, id: Id) -> Var {
        self.leaf(id, None, self.parameters[id].clone())
    }

    /// Some rows of a table, which may repeat.
    pub fn rows(&mut self, id: Id, rows: Vec<usize>) -> Var {
        let gathered = self.parameters[id].gather(rows.iter().copied());
        self.leaf(id, Some(rows), gathered)
    }

    fn leaf(&mut self, id: Id, rows: Option<Vec<usize>>, matrix: Matrix) -> Var {
        if !self.learning || self.parameters.rates[id.0] == 0.0 {
            return constant(matrix);
        }
        let var = constant(matrix).require_grad();
        self.leaves.push((id, rows, var.clone()));
        var
    }

    /// The gradients of the sum of `loss`: the parameters', and that of `input` if it takes one.
    pub fn backward(self, loss: Var, input: Option<&Var>) -> (Gradients, Option<Matrix>) {
        let mut found = loss.backward();
        let mut take = |var: &Var| found.take(var);
        let mut gradients = Gradients::default();
        for (id, rows, var) in &self.leaves {
            match (take(var), rows) {
                (Some(gradient), Some(rows)) => {
                    rows.iter()
                        .zip(gradient.iter())
                        .for_each(|(&row, values)| gradients.add_row(*id, row, values));
                }
                (Some(gradient), None) => gradients.add_whole(*id, gradient),
                (None, _) => {}
            }
        }
        (gradients, input.and_then(take))
    }
}

#[derive(Default)]
pub struct Gradients {
    pub(super) whole: BTreeMap<Id, Matrix>,
    pub(super) rows: BTreeMap<(Id, usize), Vec<f32>>,
}

impl Gradients {
    pub fn merge(&mut self, other: Self) {
        other.whole.into_iter().for_each(|(id, gradient)| self.add_whole(id, gradient));
        other.rows.into_iter().for_each(|((id, row), values)| self.add_row(id, row, &values));
    }

    pub fn length(&self) -> f32 {
        let parts =
            self.whole.values().map(Matrix::values).chain(self.rows.values().map(Vec::as_slice));
        parts.map(|values| dot(values, values)).sum::<f32>().sqrt()
    }

    fn add_whole(&mut self, id: Id, gradient: Matrix) {
        match self.whole.get_mut(&id) {
            Some(sum) => add_scaled(sum.values_mut(), gradient.values(), 1.0),
            None => drop(self.whole.insert(id, gradient)),
        }
    }

    fn add_row(&mut self, id: Id, row: usize, values: &[f32]) {
        self.rows
            .entry((id, row))
            .and_modify(|sum| add_scaled(sum, values, 1.0))
            .or_insert_with(|| values.to_vec());
    }
}
