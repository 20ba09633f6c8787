//! Layers that treat each row alike.

use tingdong::kernels::Kernels;

use super::Segments;
use crate::autodiff::{Matrix, Var, View, add_scaled, dot, fused, multiply, normalise};

/// `x · weights + bias`.
pub fn affine(x: Var, layer: Var) -> Var {
    let wanted = [&x, &layer].map(Var::takes_gradient);
    fused([x, layer], |[x, layer]| {
        let outputs = layer.width();
        let mut y = Matrix::zeros(x.rows(), outputs);
        affine_forward(y.values_mut(), x.view(), layer.values(), outputs);
        (y, move |dy: Matrix| {
            let [mut dx, mut dlayer] = [(&x, wanted[0]), (&layer, wanted[1])]
                .map(|(of, wanted)| Matrix::zeros(if wanted { of.rows() } else { 0 }, of.width()));
            if wanted[0] {
                derive_input(dy.values(), outputs, layer.values(), dx.values_mut());
            }
            if wanted[1] {
                derive_layer(dy.values(), outputs, x.view(), dlayer.values_mut());
            }
            [dx, dlayer]
        })
    })
}

/// Gives each group of rows its own layer: one flattened layer in each row of `layers`.
pub fn affine_by_group(x: Var, layers: Var, groups: Segments) -> Var {
    fused([x, layers], |[x, layers]| {
        let (inputs, outputs) = (x.width(), layers.width() / (x.width() + 1));
        let mut y = Matrix::zeros(x.rows(), outputs);
        for (rows, layer) in groups.iter().zip(layers.iter()) {
            let y = &mut y.values_mut()[rows.start * outputs..rows.end * outputs];
            affine_forward(y, x.view_rows(rows), layer, outputs);
        }
        (y, move |dy: Matrix| {
            let (mut dx, mut dlayers) =
                (Matrix::zeros(x.rows(), inputs), Matrix::zeros(layers.rows(), layers.width()));
            for ((rows, layer), dlayer) in groups.iter().zip(layers.iter()).zip(dlayers.iter_mut())
            {
                let dy = &dy.values()[rows.start * outputs..rows.end * outputs];
                let dx = &mut dx.values_mut()[rows.start * inputs..rows.end * inputs];
                derive_input(dy, outputs, layer, dx);
                derive_layer(dy, outputs, x.view_rows(rows), dlayer);
            }
            [dx, dlayers]
        })
    })
}

pub(super) fn affine_forward(y: &mut [f32], x: View, layer: &[f32], outputs: usize) {
    let (weights, bias) = layer.split_at(layer.len() - outputs);
    y.chunks_mut(outputs).for_each(|row| row.copy_from_slice(bias));
    multiply(y, x, View::new(weights, outputs));
}

/// Adds to `dx`.
pub(super) fn derive_input(dy: &[f32], outputs: usize, layer: &[f32], dx: &mut [f32]) {
    multiply(dx, View::new(dy, outputs), View::new(&layer[..layer.len() - outputs], outputs).t());
}

/// Adds to `dlayer`.
pub(super) fn derive_layer(dy: &[f32], outputs: usize, x: View, dlayer: &mut [f32]) {
    let (dweights, dbias) = dlayer.split_at_mut(dlayer.len() - outputs);
    dy.chunks(outputs).for_each(|row| add_scaled(dbias, row, 1.0));
    multiply(dweights, x.t(), View::new(dy, outputs));
}

/// Zeroes each value with this probability, and scales the others to make up for it.
pub fn dropout(x: Var, probability: f32, rng: &mut fastrand::Rng) -> Var {
    let dropped = (probability * 256.0) as u8;
    if dropped == 0 {
        return x;
    }
    let [rows, width] = x.dims();
    let mut draws = vec![0; rows * width];
    rng.fill(&mut draws);
    let scale = 256.0 / (256.0 - f32::from(dropped));
    let mask = move |mut x: Matrix| {
        for (value, &draw) in x.values_mut().iter_mut().zip(&draws) {
            *value *= if draw >= dropped { scale } else { 0.0 };
        }
        x
    };
    fused([x], |[x]| (mask(x), move |dy| [mask(dy)]))
}

pub fn relu(x: Var) -> Var {
    fused([x], |[mut y]| {
        y.values_mut().iter_mut().for_each(|value| *value = value.max(0.0));
        (y.clone(), move |mut dy: Matrix| {
            for (dy, &y) in dy.values_mut().iter_mut().zip(y.values()) {
                *dy = if y > 0.0 { *dy } else { 0.0 };
            }
            [dy]
        })
    })
}

pub fn tanh(x: Var) -> Var {
    fused([x], |[mut y]| {
        tanh_in_place(y.values_mut());
        (y.clone(), move |mut dy: Matrix| {
            dy.values_mut().iter_mut().zip(y.values()).for_each(|(dy, y)| *dy *= 1.0 - y * y);
            [dy]
        })
    })
}

pub(super) fn tanh_in_place(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = (-2.0 * *value).clamp(-30.0, 30.0));
    Kernels::best().exp(values);
    values.iter_mut().for_each(|value| *value = 2.0 / (1.0 + *value) - 1.0);
}

pub(super) fn sigmoid_in_place(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = (-*value).clamp(-30.0, 30.0));
    Kernels::best().exp(values);
    values.iter_mut().for_each(|value| *value = 1.0 / (1.0 + *value));
}

/// Scales each row to unit length.
pub fn unit_rows(x: Var) -> Var {
    fused([x], |[mut y]| {
        let lengths: Vec<f32> = y.iter_mut().map(normalise).collect();
        (y.clone(), move |mut dy: Matrix| {
            for ((dy, y), length) in dy.iter_mut().zip(y.iter()).zip(&lengths) {
                let along = dot(dy, y);
                dy.iter_mut().zip(y).for_each(|(dy, y)| *dy = (*dy - along * y) / length);
            }
            [dy]
        })
    })
}

/// These rows, which may repeat.
pub fn select_rows(x: Var, rows: Vec<usize>) -> Var {
    fused([x], |[x]| {
        let count = x.rows();
        (x.gather(rows.iter().copied()), move |dy: Matrix| {
            let mut dx = Matrix::zeros(count, dy.width());
            rows.iter().zip(dy.iter()).for_each(|(&row, dy)| add_scaled(dx.row_mut(row), dy, 1.0));
            [dx]
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autodiff::assert_gradients;

    #[test]
    fn derivatives_match_finite_differences() {
        assert_gradients([[3, 4], [5, 2]], |[x, layer]| affine(x, layer));
        assert_gradients([[3, 2], [2, 9]], |[x, layers]| {
            affine_by_group(x, layers, Segments::of([1, 2]))
        });
        assert_gradients([[3, 4]], |[x]| tanh(x));
        assert_gradients([[3, 4]], |[x]| relu(x));
        assert_gradients([[3, 4]], |[x]| dropout(x, 0.5, &mut fastrand::Rng::with_seed(1)));
        assert_gradients([[3, 4]], |[x]| unit_rows(x));
        assert_gradients([[3, 4]], |[x]| select_rows(x, vec![2, 0, 2]));
    }
}
