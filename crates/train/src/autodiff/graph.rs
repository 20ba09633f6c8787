//! The graph of a forward pass, and the walk back through it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Matrix, add_scaled};

/// A matrix, and how it was made if it depends on something that takes a gradient.
#[derive(Clone)]
pub struct Var {
    matrix: Matrix,
    node: Option<Arc<Node>>,
}

struct Node {
    /// Greater than that of every input.
    number: u64,
    inputs: Vec<Option<Arc<Node>>>,
    /// From the output's gradient to those of the inputs. A leaf has none.
    derivative: Option<Derivative>,
}

type Derivative = Box<dyn Fn(Matrix) -> Vec<Matrix> + Send + Sync>;

impl Node {
    fn new(inputs: Vec<Option<Arc<Node>>>, derivative: Option<Derivative>) -> Arc<Self> {
        static NODES: AtomicU64 = AtomicU64::new(0);
        Arc::new(Self { number: NODES.fetch_add(1, Ordering::Relaxed), inputs, derivative })
    }
}

impl Var {
    /// Rows, then width.
    pub fn dims(&self) -> [usize; 2] {
        [self.matrix.rows(), self.matrix.width()]
    }

    /// The same matrix as a leaf, whose gradient the backward pass keeps.
    pub fn require_grad(self) -> Self {
        Self { node: Some(Node::new(Vec::new(), None)), ..self }
    }

    pub fn takes_gradient(&self) -> bool {
        self.node.is_some()
    }

    /// The gradients of the sum of this matrix.
    pub(super) fn backward(self) -> LeafGradients {
        let [rows, width] = self.dims();
        let ones = Matrix::new(rows, width, vec![1.0; rows * width]);
        let mut pending = BTreeMap::from_iter(self.node.map(|node| (node.number, (node, ones))));
        let mut leaves = BTreeMap::new();
        // The newest node has had the gradients of all its uses.
        while let Some((number, (node, gradient))) = pending.pop_last() {
            let Some(derivative) = &node.derivative else {
                leaves.insert(number, gradient);
                continue;
            };
            for (input, gradient) in node.inputs.iter().zip(derivative(gradient)) {
                let Some(input) = input else { continue };
                match pending.get_mut(&input.number) {
                    Some((_, sum)) => add_scaled(sum.values_mut(), gradient.values(), 1.0),
                    None => drop(pending.insert(input.number, (input.clone(), gradient))),
                }
            }
        }
        LeafGradients(leaves)
    }
}

pub(super) struct LeafGradients(BTreeMap<u64, Matrix>);

impl LeafGradients {
    /// `None` if the loss does not depend on this leaf.
    pub fn take(&mut self, leaf: &Var) -> Option<Matrix> {
        self.0.remove(&leaf.node.as_ref()?.number)
    }
}

/// A matrix that takes no gradient.
pub fn constant(matrix: Matrix) -> Var {
    Var { matrix, node: None }
}

pub fn value(var: &Var) -> Matrix {
    var.matrix.clone()
}

/// Adds an operation to the graph. `forward` gives the output, and a function from the output's
/// gradient to those of the inputs. That of an input that takes none is never read.
pub fn fused<const N: usize, D>(
    inputs: [Var; N],
    forward: impl FnOnce([Matrix; N]) -> (Matrix, D),
) -> Var
where
    D: Fn(Matrix) -> [Matrix; N] + Send + Sync + 'static,
{
    let nodes: Vec<_> = inputs.iter().map(|input| input.node.clone()).collect();
    let (matrix, derivative) = forward(inputs.map(|input| input.matrix));
    let learns = nodes.iter().any(Option::is_some);
    let node = learns.then(|| Node::new(nodes, Some(Box::new(move |dy| derivative(dy).into()))));
    Var { matrix, node }
}

/// Holds an operation's derivative to finite differences, on random inputs of these shapes.
/// Each input in turn is the only one that takes a gradient.
#[cfg(test)]
pub(crate) fn assert_gradients<const N: usize>(
    shapes: [[usize; 2]; N],
    operation: impl Fn([Var; N]) -> Var,
) {
    let mut rng = fastrand::Rng::with_seed(7);
    let inputs = shapes.map(|[rows, width]| Matrix::random(rows, width, 0.5, &mut rng));
    let loss = |vars: [Var; N]| {
        let output = operation(vars);
        let [rows, width] = output.dims();
        output * constant(Matrix::random(rows, width, 1.0, &mut fastrand::Rng::with_seed(8)))
    };
    for index in 0..N {
        let mut vars = inputs.clone().map(constant);
        vars[index] = vars[index].clone().require_grad();
        let gradient = loss(vars.clone()).backward().take(&vars[index]).expect("a gradient");
        assert_eq!([gradient.rows(), gradient.width()], shapes[index]);
        for (at, &found) in gradient.values().iter().enumerate() {
            let nudged = |by: f32| {
                let mut inputs = inputs.clone();
                inputs[index].values_mut()[at] += by;
                loss(inputs.map(constant)).matrix.values().iter().sum::<f32>()
            };
            let expected = (nudged(1e-3) - nudged(-1e-3)) / 2e-3;
            assert!(
                (found - expected).abs() < 0.01 + 0.01 * expected.abs(),
                "input {index}[{at}]: {found}, not {expected}"
            );
        }
    }
}
