//! A transformer layer, written once for int8 inference, for training and for export.

/// A layer's weights: matrices `L` and normalisations `N`.
#[derive(Clone)]
pub struct Layer<L, N> {
    /// Queries, keys and values side by side; the attention's output; the two feed-forward layers.
    pub linears: [L; 4],
    /// After the attention, and after the feed-forward layers.
    pub norms: [N; 2],
}

/// The operations of a layer, over some form of a matrix with a row for each token.
pub trait Arithmetic<L, N> {
    type Rows;

    fn linear(&mut self, x: &Self::Rows, linear: &L) -> Self::Rows;
    fn attend(&mut self, queries_keys_values: Self::Rows) -> Self::Rows;
    fn gelu(&mut self, x: Self::Rows) -> Self::Rows;
    /// The layer normalisation of `x + residual`.
    fn add_norm(&mut self, x: Self::Rows, residual: Self::Rows, norm: &N) -> Self::Rows;
}

impl<L, N> Layer<L, N> {
    pub fn forward<A: Arithmetic<L, N>>(&self, ops: &mut A, input: A::Rows) -> A::Rows {
        let [project, mix, expand, contract] = &self.linears;
        let x = ops.linear(&input, project);
        let x = ops.attend(x);
        let x = ops.linear(&x, mix);
        let attended = ops.add_norm(x, input, &self.norms[0]);
        let x = ops.linear(&attended, expand);
        let x = ops.gelu(x);
        let x = ops.linear(&x, contract);
        ops.add_norm(x, attended, &self.norms[1])
    }
}

impl<T> Layer<T, T> {
    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Layer<U, U> {
        let linears = self.linears.each_ref().map(&mut convert);
        Layer { linears, norms: self.norms.each_ref().map(convert) }
    }
}

impl<L, N: Clone> Layer<L, N> {
    pub fn map_linears<'a, U>(&'a self, convert: impl FnMut(&'a L) -> U) -> Layer<U, N> {
        Layer { linears: self.linears.each_ref().map(convert), norms: self.norms.clone() }
    }
}
