//! The bridge by which an operation on plain matrices joins burn's graph.

use std::sync::Arc;

use burn::backend::autodiff::checkpoint::base::Checkpointer;
use burn::backend::autodiff::checkpoint::strategy::NoCheckpointing;
use burn::backend::autodiff::grads::Gradients;
use burn::backend::autodiff::ops::{Backward, Ops, OpsKind};
use burn::backend::{Autodiff, Flex};
use burn::tensor::Tensor;

use super::Matrix;

/// A matrix in burn's graph.
pub type Var = Tensor<2>;

/// A matrix that takes no gradient.
pub fn constant(matrix: Matrix) -> Var {
    Tensor::from_primitive::<Flex>(matrix.into_tensor()).autodiff()
}

pub fn value(var: &Var) -> Matrix {
    Matrix::from_tensor(
        var.clone().without_autodiff().try_into_primitive::<Flex>().expect("a CPU tensor"),
    )
}

/// Adds an operation to the graph. `forward` gives the output, and a function from the output's
/// gradient to those of the inputs.
pub fn fused<const N: usize, D>(
    inputs: [Var; N],
    forward: impl FnOnce([Matrix; N]) -> (Matrix, D),
) -> Var
where
    D: Fn(Matrix) -> [Matrix; N] + Send + Sync + 'static,
{
    let inputs = inputs
        .map(|var| var.try_into_primitive::<Autodiff<Flex>>().expect("a tensor of the graph"));
    let (output, derivative) =
        forward(inputs.each_ref().map(|input| Matrix::from_tensor(input.primitive().clone())));
    let nodes = inputs.each_ref().map(|input| input.node());
    Tensor::from_primitive::<Autodiff<Flex>>(
        match Fused.prepare::<NoCheckpointing>(nodes).compute_bound().stateful() {
            OpsKind::Tracked(step) => {
                step.finish(Derivative(Arc::new(derivative)), output.into_tensor())
            }
            OpsKind::UnTracked(step) => step.finish(output.into_tensor()),
        },
    )
}

#[derive(Debug)]
struct Fused;

#[derive(Clone)]
struct Derivative<const N: usize>(Arc<dyn Fn(Matrix) -> [Matrix; N] + Send + Sync>);

impl<const N: usize> std::fmt::Debug for Derivative<N> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Derivative")
    }
}

impl<const N: usize> Backward<Flex, N> for Fused {
    type State = Derivative<N>;

    fn backward(self, ops: Ops<Self::State, N>, gradients: &mut Gradients, _: &mut Checkpointer) {
        let of_inputs = (ops.state.0)(Matrix::from_tensor(gradients.consume::<Flex>(&ops.node)));
        for (parent, gradient) in ops.parents.into_iter().zip(of_inputs) {
            if let Some(parent) = parent {
                gradients.register::<Flex>(parent.id, gradient.into_tensor());
            }
        }
    }
}

/// Holds an operation's derivative to finite differences, on random inputs of these shapes.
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
        (output * constant(Matrix::random(rows, width, 1.0, &mut fastrand::Rng::with_seed(8))))
            .sum()
    };
    let vars = inputs.clone().map(|input| constant(input).require_grad());
    let gradients = loss(vars.clone()).backward();
    for (index, var) in vars.iter().enumerate() {
        let gradient = value(&var.grad(&gradients).expect("every input has a gradient"));
        for (at, &found) in gradient.values().iter().enumerate() {
            let nudged = |by: f32| {
                let mut inputs = inputs.clone();
                inputs[index].values_mut()[at] += by;
                loss(inputs.map(constant)).into_scalar::<f32>()
            };
            let expected = (nudged(1e-3) - nudged(-1e-3)) / 2e-3;
            assert!(
                (found - expected).abs() < 0.01 + 0.01 * expected.abs(),
                "input {index}[{at}]: {found}, not {expected}"
            );
        }
    }
}
