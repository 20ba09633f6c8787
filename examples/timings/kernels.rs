//! The matrix kernel on a model's own shapes, beside the most that the core can do.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use tingdong::Model;
use tingdong::kernels::{Kernels, Layer};
use tingdong_bundle::Part;
use tingdong_bundle::blocks::Block;
use tingdong_bundle::layout::Dense;

use crate::Result;

const TOKENS: usize = 16;

pub fn measure(model: &Model) -> Result<Value> {
    let layout =
        model.metadata().compact.as_ref().ok_or("only a compact model has these layers")?;
    let weights = model.bundle().section(model.bytes(), Part::Weights)?;
    let kernels = Kernels::best();
    let layers = layout.slots.blocks.iter().flat_map(|block| match *block {
        Block::Convolution(layer) => vec![("Convolution", layer, TOKENS)],
        Block::BiLstm([forward, _]) => {
            vec![("LSTM input", forward.input, TOKENS), ("LSTM recurrence", forward.recurrent, 1)]
        }
        _ => Vec::from_iter(block.layer().map(|&layer| ("Dense", layer, TOKENS))),
    });
    let layers = layers.map(|(name, dense, rows)| {
        let name = format!("{name}, {rows} × {} × {}", dense.inputs, dense.outputs);
        json!({"layer": name, "gmacs": dense_rate(kernels, weights, &dense, rows)})
    });
    #[cfg(target_arch = "x86_64")]
    let peak = Some(best_rate(|| kernels.peak_macs(2000))).filter(|&peak| peak > 0.0);
    #[cfg(not(target_arch = "x86_64"))]
    let peak = None::<f64>;
    Ok(json!({"peak_gmacs": peak, "layers": Vec::from_iter(layers)}))
}

fn dense_rate(kernels: Kernels, weights: &[u8], dense: &Dense, rows: usize) -> f64 {
    let (inputs, outputs) = (dense.inputs as usize, dense.outputs as usize);
    let tensor = |offset: u32, bytes: usize| &weights[offset as usize..][..bytes];
    let layer = Layer {
        inputs,
        weights: bytemuck::cast_slice(tensor(dense.weights, inputs * outputs)),
        scales: bytemuck::cast_slice(tensor(dense.scales, 4 * outputs)),
        bias: bytemuck::cast_slice(tensor(dense.bias, 4 * outputs)),
    };
    let (input, mut output) = (vec![1; rows * inputs], vec![0.0; rows * outputs]);
    best_rate(|| {
        kernels.dense(&layer, black_box(&input), inputs, rows, black_box(&mut output));
        rows * inputs * outputs
    })
}

/// Multiply-accumulates a nanosecond in the best of many bursts. `work` gives how many it made.
fn best_rate(mut work: impl FnMut() -> usize) -> f64 {
    let burst = |_| {
        let start = Instant::now();
        let products: usize = (0..100).map(|_| work()).sum();
        products as f64 / start.elapsed().as_nanos() as f64
    };
    (0..100).map(burst).fold(0.0, f64::max)
}
