//! Reads `model.safetensors` into the trainer's matrices.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bytemuck::pod_collect_to_vec;
use half::{bf16, f16};
use safetensors::{Dtype, SafeTensors};

use super::config::Config;
use super::layer::Layer;
use crate::autodiff::{Matrix, add_scaled};

#[derive(Clone)]
pub struct Embeddings<T> {
    pub words: T,
    /// With the first segment's embedding added.
    pub positions: T,
    pub norm: T,
}

impl<T> Embeddings<T> {
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Embeddings<U> {
        let [words, positions, norm] = [&self.words, &self.positions, &self.norm].map(convert);
        Embeddings { words, positions, norm }
    }
}

/// A linear layer has a row for each input, then its bias. A normalisation has a row of gains, then
/// its bias.
pub struct Weights {
    pub embeddings: Embeddings<Matrix>,
    pub layers: Vec<Layer<Matrix, Matrix>>,
}

impl Weights {
    pub fn read(path: &Path, config: &Config, pieces: usize) -> Result<Self> {
        // SAFETY: the map is only read, and dropped on return; checkpoints are not edited in place.
        let bytes = unsafe { memmap2::Mmap::map(&std::fs::File::open(path)?)? };
        let tensors = Tensors { file: SafeTensors::deserialize(&bytes)?, config };
        let table = |name: &str, rows| {
            tensors.rows(&format!("embeddings.{name}_embeddings.weight"), rows, config.hidden)
        };
        let (mut positions, segment) =
            (table("position", config.positions)?, table("token_type", 1)?);
        positions.iter_mut().for_each(|row| add_scaled(row, segment.values(), 1.0));
        let (words, norm) = (table("word", pieces)?, tensors.norm("embeddings")?);
        let layers = (0..config.layers).map(|index| tensors.layer(index)).collect::<Result<_>>()?;
        Ok(Self { embeddings: Embeddings { words, positions, norm }, layers })
    }
}

struct Tensors<'a> {
    file: SafeTensors<'a>,
    config: &'a Config,
}

impl Tensors<'_> {
    fn layer(&self, index: usize) -> Result<Layer<Matrix, Matrix>> {
        let Config { hidden, intermediate, .. } = *self.config;
        let name = |part: &str| format!("encoder.layer.{index}.{part}");
        let projections = ["query", "key", "value"].map(|p| name(&format!("attention.self.{p}")));
        let linears = [
            self.linear(&projections, hidden, hidden)?,
            self.linear(&[name("attention.output.dense")], hidden, hidden)?,
            self.linear(&[name("intermediate.dense")], hidden, intermediate)?,
            self.linear(&[name("output.dense")], intermediate, hidden)?,
        ];
        let norms = [self.norm(&name("attention.output"))?, self.norm(&name("output"))?];
        Ok(Layer { linears, norms })
    }

    /// These layers side by side.
    fn linear(&self, names: &[String], inputs: usize, outputs: usize) -> Result<Matrix> {
        let mut columns = Vec::new();
        for name in names {
            let weights = self.rows(&format!("{name}.weight"), outputs, inputs)?;
            let bias = self.rows(&format!("{name}.bias"), 1, outputs)?;
            for (weights, &bias) in weights.iter().zip(bias.values()) {
                columns.extend_from_slice(weights);
                columns.push(bias);
            }
        }
        Ok(Matrix::new(names.len() * outputs, inputs + 1, columns).transposed())
    }

    fn norm(&self, name: &str) -> Result<Matrix> {
        let width = self.config.hidden;
        let part = |part| self.rows(&format!("{name}.LayerNorm.{part}"), 1, width);
        Ok(Matrix::from_rows(width, [part("weight")?.values(), part("bias")?.values()]))
    }

    /// A tensor's first rows. A vocabulary's table may be padded with more.
    fn rows(&self, name: &str, rows: usize, width: usize) -> Result<Matrix> {
        let original = name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        let tensor = [name, &original]
            .into_iter()
            .flat_map(|name| [name.to_owned(), format!("bert.{name}")])
            .find_map(|name| self.file.tensor(&name).ok())
            .with_context(|| format!("there is no tensor {name}"))?;
        let fits = match *tensor.shape() {
            [found] => [1, found] == [rows, width],
            [height, found] => height >= rows && found == width,
            _ => false,
        };
        ensure!(fits, "{name} has the shape {:?}, not [{rows}, {width}]", tensor.shape());
        let data = tensor.data();
        let mut values: Vec<f32> = match tensor.dtype() {
            Dtype::F32 => pod_collect_to_vec(data),
            Dtype::F16 => pod_collect_to_vec(data)
                .into_iter()
                .map(|bits| f16::from_bits(bits).to_f32())
                .collect(),
            Dtype::BF16 => pod_collect_to_vec(data)
                .into_iter()
                .map(|bits| bf16::from_bits(bits).to_f32())
                .collect(),
            other => bail!("{name} holds {other:?}, not F32, F16 or BF16"),
        };
        values.truncate(rows * width);
        ensure!(values.iter().all(|value| value.is_finite()), "{name} holds NaN or infinity");
        Ok(Matrix::new(rows, width, values))
    }
}
