//! Principal components, to bring a teacher's vectors down to our widths.

use fastrand::Rng;

use crate::autodiff::{Matrix, add_scaled, dot, normalise};

/// The most rows that the covariance is estimated from.
const SAMPLE: usize = 30_000;

pub struct Components {
    /// A row a component.
    directions: Matrix,
    offsets: Vec<f32>,
}

impl Components {
    /// `whitening` runs from 0, which keeps the components' spreads, to 1, which evens them out.
    pub fn fit(vectors: &Matrix, count: usize, whitening: f32) -> Self {
        let mut sample =
            vectors.gather((0..vectors.rows()).step_by(vectors.rows().div_ceil(SAMPLE)));
        let mean = sample.mean_row();
        sample.iter_mut().for_each(|row| add_scaled(row, &mean, -1.0));
        let covariance = sample.view().t().times(sample.view()).scaled(1.0 / sample.rows() as f32);

        // Orthogonal iteration: each row's length before normalising tends to its eigenvalue.
        let mut directions = Matrix::random(count, vectors.width(), 1.0, &mut Rng::with_seed(0));
        let mut variances = vec![1.0; count];
        for _ in 0..60 {
            directions = directions.view().times(covariance.view());
            for (index, variance) in variances.iter_mut().enumerate() {
                let (earlier, rest) = directions.values_mut().split_at_mut(index * vectors.width());
                let row = &mut rest[..vectors.width()];
                earlier
                    .chunks(row.len())
                    .for_each(|other| add_scaled(row, other, -dot(row, other)));
                *variance = normalise(row);
            }
        }
        for (row, variance) in directions.iter_mut().zip(variances) {
            row.iter_mut().for_each(|value| *value /= variance.sqrt().powf(whitening));
        }
        Self {
            offsets: directions.iter().map(|direction| dot(direction, &mean)).collect(),
            directions,
        }
    }

    /// Each row's components, scaled to unit length.
    pub fn project(&self, vectors: &Matrix) -> Matrix {
        let mut projected = vectors.view().times(self.directions.view().t());
        for row in projected.iter_mut() {
            add_scaled(row, &self.offsets, -1.0);
            normalise(row);
        }
        projected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_component_is_the_widest_direction() {
        // Spread along (1, 1, 0) around (5, 5, 5), and a little along z.
        let points = Matrix::from_rows(
            3,
            [[7.0, 7.0, 5.0], [3.0, 3.0, 5.0], [5.0, 5.0, 5.5], [5.0, 5.0, 4.5]],
        );
        let projected = Components::fit(&points, 2, 0.0).project(&points);
        let magnitudes: Vec<f32> =
            projected.values().iter().map(|value| value.abs().round()).collect();
        assert_eq!(magnitudes, [1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0]);
    }
}
