//! Row-major `f32` matrices and their product.

use std::ops::Range;
use std::sync::Arc;

/// Clones are free, and writing copies only when shared.
#[derive(Clone, Debug)]
pub struct Matrix {
    values: Arc<Vec<f32>>,
    rows: usize,
    width: usize,
}

impl Matrix {
    pub fn new(rows: usize, width: usize, values: Vec<f32>) -> Self {
        assert_eq!(values.len(), rows * width, "the values do not fill the matrix");
        Self { values: Arc::new(values), rows, width }
    }

    pub fn zeros(rows: usize, width: usize) -> Self {
        Self::new(rows, width, vec![0.0; rows * width])
    }

    /// Uniform values with this standard deviation.
    pub fn random(rows: usize, width: usize, deviation: f32, rng: &mut fastrand::Rng) -> Self {
        let span = deviation * 12f32.sqrt();
        Self::new(rows, width, (0..rows * width).map(|_| (rng.f32() - 0.5) * span).collect())
    }

    pub fn from_rows<R: AsRef<[f32]>>(width: usize, rows: impl IntoIterator<Item = R>) -> Self {
        let rows = rows.into_iter();
        let mut values = Vec::with_capacity(rows.size_hint().0 * width);
        rows.for_each(|row| values.extend_from_slice(row.as_ref()));
        Self::new(values.len() / width, width, values)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [f32] {
        Arc::make_mut(&mut self.values).as_mut_slice()
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values()[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let width = self.width;
        &mut self.values_mut()[row * width..][..width]
    }

    pub fn iter(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values().chunks_exact(self.width)
    }

    pub fn iter_mut(&mut self) -> std::slice::ChunksExactMut<'_, f32> {
        let width = self.width;
        self.values_mut().chunks_exact_mut(width)
    }

    /// These rows, in this order.
    pub fn gather(&self, rows: impl IntoIterator<Item = usize>) -> Self {
        Self::from_rows(self.width, rows.into_iter().map(|row| self.row(row)))
    }

    pub fn transposed(&self) -> Self {
        let (values, width) = (self.values(), self.width);
        let columns = (0..width)
            .flat_map(|column| (0..self.rows).map(move |row| values[row * width + column]));
        Self::new(width, self.rows, columns.collect())
    }

    pub fn view(&self) -> View<'_> {
        View::new(self.values(), self.width)
    }

    pub fn view_rows(&self, rows: Range<usize>) -> View<'_> {
        View::new(&self.values()[rows.start * self.width..rows.end * self.width], self.width)
    }

    /// Appends whole rows; gives the index of the first.
    pub fn push(&mut self, rows: &[f32]) -> usize {
        let first = self.rows;
        Arc::make_mut(&mut self.values).extend_from_slice(rows);
        self.rows += rows.len() / self.width;
        first
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self::new(self.rows, self.width, self.values().iter().map(|value| value * factor).collect())
    }

    /// The mean of the rows; zeros if there are none.
    pub fn mean_row(&self) -> Vec<f32> {
        let mut mean = vec![0.0; self.width];
        self.iter().for_each(|row| add_scaled(&mut mean, row, 1.0 / self.rows as f32));
        mean
    }

    /// The greatest magnitude of any value.
    pub fn largest(&self) -> f32 {
        self.values().iter().fold(0.0, |most, value| value.abs().max(most))
    }
}

/// A borrowed matrix, which may be a transpose.
#[derive(Clone, Copy)]
pub struct View<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [isize; 2],
}

impl<'a> View<'a> {
    pub fn new(values: &'a [f32], width: usize) -> Self {
        Self { values, shape: [values.len() / width, width], strides: [width as isize, 1] }
    }

    /// Only these columns.
    pub fn columns(self, columns: Range<usize>) -> Self {
        assert!(columns.end <= self.shape[1], "the columns lie outside the matrix");
        let values = &self.values[columns.start * self.strides[1] as usize..];
        Self { values, shape: [self.shape[0], columns.len()], ..self }
    }

    /// The transpose.
    pub fn t(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }

    pub fn times(self, other: View) -> Matrix {
        let mut product = Matrix::zeros(self.shape[0], other.shape[1]);
        multiply(product.values_mut(), self, other);
        product
    }
}

/// `sum += a · b`, on one thread, so that the result does not depend on how many there are.
pub fn multiply(sum: &mut [f32], a: View, b: View) {
    let ([rows, depth], [inner, width]) = (a.shape, b.shape);
    assert!(depth == inner && sum.len() == rows * width, "matrix shapes do not fit");
    // SAFETY: each view's shape and strides were derived from its slice, and `sum` was checked above.
    unsafe {
        gemm::gemm(
            rows,
            width,
            depth,
            sum.as_mut_ptr(),
            1,
            width as isize,
            true,
            a.values.as_ptr(),
            a.strides[1],
            a.strides[0],
            b.values.as_ptr(),
            b.strides[1],
            b.strides[0],
            1.0,
            1.0,
            false,
            false,
            false,
            gemm::Parallelism::None,
        );
    }
}

/// Summed in lanes, which lets the compiler vectorise it.
#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut lanes = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        lanes.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|lane| lanes[lane] += lanes[lane + half]);
    }
    a_rest.iter().zip(b_rest).fold(lanes[0], |sum, (a, b)| sum + a * b)
}

/// `sum += values · scale`.
#[inline]
pub fn add_scaled(sum: &mut [f32], values: &[f32], scale: f32) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

/// Scales a vector to unit length, unless it is zero; gives its former length.
pub fn normalise(vector: &mut [f32]) -> f32 {
    let length = dot(vector, vector).sqrt().max(1e-12);
    vector.iter_mut().for_each(|value| *value /= length);
    length
}
