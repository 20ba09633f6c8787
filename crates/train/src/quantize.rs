//! Float matrices to and from the int8 tensors of a model's weights.

use tingdong_bundle::ALIGNMENT;
use tingdong_bundle::layout::{BLOCK_OUTPUTS, Dense, MAX_WEIGHT, Table, blocked_index};

use crate::autodiff::Matrix;

/// Builds `weights.bin`.
#[derive(Default)]
pub struct WeightsWriter {
    pub bytes: Vec<u8>,
}

impl WeightsWriter {
    /// Appends a tensor; gives its offset.
    pub fn tensor<T: bytemuck::Pod>(&mut self, values: &[T]) -> u32 {
        let offset = self.bytes.len().next_multiple_of(ALIGNMENT);
        self.bytes.resize(offset, 0);
        self.bytes.extend_from_slice(bytemuck::cast_slice(values));
        offset as u32
    }

    /// Appends a layer with a row for each input, then its bias. Outputs are padded with zeros.
    pub fn dense(&mut self, layer: &Matrix, input_scale: f32) -> Dense {
        self.stack(std::slice::from_ref(layer), input_scale)
    }

    /// Appends layers with the same inputs for [`Dense::nth`], each padded to the widest.
    pub fn stack(&mut self, layers: &[Matrix], input_scale: f32) -> Dense {
        let inputs = layers[0].rows() - 1;
        let outputs =
            layers.iter().map(Matrix::width).max().unwrap_or(1).next_multiple_of(BLOCK_OUTPUTS);
        let mut weights = vec![0; layers.len() * inputs * outputs];
        let [mut scales, mut bias] = [(); 2].map(|()| vec![0.0; layers.len() * outputs]);
        for (index, layer) in layers.iter().enumerate() {
            for (output, column) in layer.transposed().iter().enumerate() {
                let (values, scale) = to_int8(&column[..inputs], MAX_WEIGHT);
                for (input, value) in values.into_iter().enumerate() {
                    weights[index * inputs * outputs + blocked_index(inputs, input, output)] =
                        value;
                }
                scales[index * outputs + output] = scale * input_scale;
                bias[index * outputs + output] = column[inputs];
            }
        }
        let (weights, scales, bias) =
            (self.tensor::<i8>(&weights), self.tensor(&scales), self.tensor(&bias));
        Dense { inputs: inputs as u32, outputs: outputs as u32, input_scale, weights, scales, bias }
    }

    pub fn table(&mut self, table: &Matrix) -> Table {
        let (values, scales): (Vec<_>, Vec<_>) =
            table.iter().map(|row| to_int8(row, i8::MAX)).unzip();
        let (rows, width) = (table.rows() as u32, table.width() as u32);
        Table { rows, width, values: self.tensor(&values.concat()), scales: self.tensor(&scales) }
    }
}

/// Values scaled so that the greatest magnitude is `limit`, with the size of one step.
pub fn to_int8(values: &[f32], limit: i8) -> (Vec<i8>, f32) {
    let scale = values.iter().fold(0.0, |most, value| value.abs().max(most)) / f32::from(limit);
    (values.iter().map(|value| (value / scale).round() as i8).collect(), scale)
}

/// Reads checked weights back. Writing what it gives reproduces the same integers.
#[derive(Clone, Copy)]
pub struct WeightsReader<'a>(pub &'a [u8]);

impl WeightsReader<'_> {
    /// A layer's first `outputs` columns.
    pub fn dense(self, dense: &Dense, outputs: usize) -> Matrix {
        let inputs = dense.inputs as usize;
        let weight = |input, output| {
            let scale = self.float(dense.scales, output) / dense.input_scale;
            self.int8(dense.weights, blocked_index(inputs, input, output)) * scale
        };
        let weights =
            (0..inputs).flat_map(|input| (0..outputs).map(move |output| weight(input, output)));
        let bias = (0..outputs).map(|output| self.float(dense.bias, output));
        Matrix::new(inputs + 1, outputs, weights.chain(bias).collect())
    }

    pub fn table(self, table: &Table) -> Matrix {
        let (rows, width) = (table.rows as usize, table.width as usize);
        let value = |at| self.int8(table.values, at) * self.float(table.scales, at / width);
        Matrix::new(rows, width, (0..rows * width).map(value).collect())
    }

    pub fn int8(self, offset: u32, index: usize) -> f32 {
        f32::from(self.0[offset as usize + index] as i8)
    }

    fn float(self, offset: u32, index: usize) -> f32 {
        bytemuck::pod_read_unaligned(&self.0[offset as usize + 4 * index..][..4])
    }
}
