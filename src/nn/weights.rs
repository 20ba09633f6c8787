//! Typed views of the mapped weights. The loader has checked every offset used here.

use tingdong_bundle::layout::{Dense, Table};

use crate::nn::kernels::Layer;

#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8]);

impl<'a> Weights<'a> {
    pub fn layer(self, dense: &Dense) -> Layer<'a> {
        let (inputs, outputs) = (dense.inputs as usize, dense.outputs as usize);
        Layer {
            inputs,
            weights: self.tensor(dense.weights, inputs * outputs),
            scales: self.tensor(dense.scales, outputs),
            bias: self.tensor(dense.bias, outputs),
        }
    }

    /// Adds one row of a table to `vector`.
    pub fn add_row(self, table: &Table, row: usize, vector: &mut [f32]) {
        let width = table.width as usize;
        let scale = self.tensor::<f32>(table.scales, table.rows as usize)[row];
        let values =
            &self.tensor::<i8>(table.values, table.rows as usize * width)[row * width..][..width];
        for (sum, &value) in vector.iter_mut().zip(values) {
            *sum += f32::from(value) * scale;
        }
    }

    fn tensor<T: bytemuck::Pod>(self, offset: u32, count: usize) -> &'a [T] {
        bytemuck::cast_slice(&self.0[offset as usize..][..count * size_of::<T>()])
    }
}
