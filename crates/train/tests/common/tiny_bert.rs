//! A tiny BERT checkpoint with random weights, so that no test downloads one.

use std::path::Path;

use half::{bf16, f16};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde_json::json;

pub const HIDDEN: usize = 32;
pub const LAYERS: usize = 2;
const INTERMEDIATE: usize = 64;
const POSITIONS: usize = 300;

/// Writes the checkpoint into `folder`. It knows lowercase ASCII letters and digits, and `pieces`.
pub fn write(folder: &Path, pieces: &[&str]) {
    let special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"];
    let mut vocabulary = Vec::from(special.map(String::from));
    let letters = ('a'..='z').chain('0'..='9').flat_map(|c| [c.to_string(), format!("##{c}")]);
    for piece in letters.chain(pieces.iter().map(|piece| piece.to_string())) {
        if !vocabulary.contains(&piece) {
            vocabulary.push(piece);
        }
    }
    let config = json!({
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": HIDDEN,
        "intermediate_size": INTERMEDIATE,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 2,
        "max_position_embeddings": POSITIONS,
    });
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join("config.json"), config.to_string()).unwrap();
    std::fs::write(folder.join("vocab.txt"), vocabulary.join("\n")).unwrap();
    write_weights(folder, Dtype::F32, str::to_owned);
}

/// Writes the same weights again, in another type or under other names.
pub fn write_weights(folder: &Path, kind: Dtype, rename: impl Fn(&str) -> String) {
    let pieces = std::fs::read_to_string(folder.join("vocab.txt")).unwrap().lines().count();
    let mut rng = fastrand::Rng::with_seed(1);
    let encode = |value: f32| match kind {
        Dtype::F16 => f16::from_f32(value).to_le_bytes().to_vec(),
        Dtype::BF16 => bf16::from_f32(value).to_le_bytes().to_vec(),
        _ => value.to_le_bytes().to_vec(),
    };
    let mut tensors = Vec::new();
    let mut add = |name: String, shape: Vec<usize>, mean: f32, span: f32| {
        let values = (0..shape.iter().product::<usize>()).map(|_| mean + (rng.f32() - 0.5) * span);
        tensors.push((rename(&name), shape, values.flat_map(encode).collect::<Vec<u8>>()));
    };
    let tables = [("word", pieces, 1.0), ("position", POSITIONS, 0.3), ("token_type", 2, 0.3)];
    for (table, rows, span) in tables {
        add(format!("embeddings.{table}_embeddings.weight"), vec![rows, HIDDEN], 0.0, span);
    }
    let mut norms = vec!["embeddings".to_owned()];
    for layer in (0..LAYERS).map(|index| format!("encoder.layer.{index}")) {
        for (part, outputs, inputs) in [
            ("attention.self.query", HIDDEN, HIDDEN),
            ("attention.self.key", HIDDEN, HIDDEN),
            ("attention.self.value", HIDDEN, HIDDEN),
            ("attention.output.dense", HIDDEN, HIDDEN),
            ("intermediate.dense", INTERMEDIATE, HIDDEN),
            ("output.dense", HIDDEN, INTERMEDIATE),
        ] {
            add(format!("{layer}.{part}.weight"), vec![outputs, inputs], 0.0, 0.6);
            add(format!("{layer}.{part}.bias"), vec![outputs], 0.0, 0.2);
        }
        norms.extend([format!("{layer}.attention.output"), format!("{layer}.output")]);
    }
    for norm in norms {
        add(format!("{norm}.LayerNorm.weight"), vec![HIDDEN], 1.0, 0.5);
        add(format!("{norm}.LayerNorm.bias"), vec![HIDDEN], 0.0, 0.2);
    }
    let views = tensors
        .iter()
        .map(|(name, shape, bytes)| (name, TensorView::new(kind, shape.clone(), bytes).unwrap()));
    let file = safetensors::serialize(views, None).unwrap();
    std::fs::write(folder.join("model.safetensors"), file).unwrap();
}

/// Gives the first piece of each pair the embedding of the second.
#[allow(dead_code, reason = "only the teacher's test uses it")]
pub fn make_synonyms<'a>(folder: &Path, pairs: impl Iterator<Item = (&'a str, &'a str)>) {
    let vocabulary = std::fs::read_to_string(folder.join("vocab.txt")).unwrap();
    let path = folder.join("model.safetensors");
    let mut file = std::fs::read(&path).unwrap();
    let (header, tensors) = SafeTensors::read_metadata(&file).unwrap();
    let (table, _) = tensors.info("embeddings.word_embeddings.weight").unwrap().data_offsets;
    let row = |piece| {
        let index = vocabulary.lines().position(|line| line == piece).unwrap();
        size_of::<u64>() + header + table + index * HIDDEN * size_of::<f32>()
    };
    for (piece, meaning) in pairs {
        file.copy_within(row(meaning)..row(meaning) + HIDDEN * size_of::<f32>(), row(piece));
    }
    std::fs::write(path, file).unwrap();
}
