//! Operators on whole matrices of one shape, and joining matrices.

use std::ops::{Add, Div, Mul};

use crate::autodiff::{Matrix, Var, add_scaled, fused};

impl Add for Var {
    type Output = Var;

    fn add(self, other: Var) -> Var {
        assert_eq!(self.dims(), other.dims(), "matrix shapes do not fit");
        // The second is written over: in a residual connection, it is the one that nothing shares.
        fused([self, other], |[a, mut b]| {
            add_scaled(b.values_mut(), a.values(), 1.0);
            (b, |dy: Matrix| [dy.clone(), dy])
        })
    }
}

/// Value by value.
impl Mul for Var {
    type Output = Var;

    fn mul(self, other: Var) -> Var {
        assert_eq!(self.dims(), other.dims(), "matrix shapes do not fit");
        fused([self, other], |[a, b]| {
            (product(b.clone(), &a), move |dy: Matrix| [product(dy.clone(), &b), product(dy, &a)])
        })
    }
}

impl Mul<f32> for Var {
    type Output = Var;

    fn mul(self, factor: f32) -> Var {
        fused([self], |[x]| (x.scaled(factor), move |dy: Matrix| [dy.scaled(factor)]))
    }
}

impl Div<f32> for Var {
    type Output = Var;

    fn div(self, divisor: f32) -> Var {
        self.mul(divisor.recip())
    }
}

fn product(mut a: Matrix, b: &Matrix) -> Matrix {
    a.values_mut().iter_mut().zip(b.values()).for_each(|(a, b)| *a *= b);
    a
}

/// The rows of `top`, then those of `bottom`.
pub fn join_rows(top: Var, bottom: Var) -> Var {
    fused([top, bottom], |[top, bottom]| {
        let first = top.rows();
        (Matrix::from_rows(top.width(), [top.values(), bottom.values()]), move |dy: Matrix| {
            [dy.gather(0..first), dy.gather(first..dy.rows())]
        })
    })
}

/// Each row of `left`, followed by the same row of `right`.
pub fn join_columns(left: Var, right: Var) -> Var {
    fused([left, right], |[left, right]| {
        let (first, width) = (left.width(), left.width() + right.width());
        let parts = left.iter().zip(right.iter()).flat_map(|(left, right)| [left, right]);
        (Matrix::from_rows(width, parts), move |dy: Matrix| {
            [0..first, first..width]
                .map(|part| Matrix::from_rows(part.len(), dy.iter().map(|row| &row[part.clone()])))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        // Each input is used more than once, at different depths.
        assert_gradients([[3, 2], [3, 2]], |[a, b]| (a.clone() + b.clone() * 3.0) * a / 2.0 + b);
        assert_gradients([[3, 2], [1, 2]], |[a, b]| join_rows(a, b));
        assert_gradients([[3, 2], [3, 1]], |[a, b]| join_columns(a, b));
    }
}
