//! `config.json`: the sizes of a checkpoint, and whether it is a BERT at all.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use tingdong_bundle::layout::BLOCK_OUTPUTS;

#[derive(Clone, Copy, Deserialize)]
pub struct Config {
    #[serde(rename = "hidden_size")]
    pub hidden: usize,
    #[serde(rename = "intermediate_size")]
    pub intermediate: usize,
    #[serde(rename = "num_hidden_layers")]
    pub layers: usize,
    #[serde(rename = "num_attention_heads")]
    pub heads: usize,
    #[serde(rename = "max_position_embeddings")]
    pub positions: usize,
    #[serde(rename = "layer_norm_eps", default = "original_epsilon")]
    pub epsilon: f32,
}

fn original_epsilon() -> f32 {
    1e-12
}

impl Config {
    pub fn parse(json: &str) -> Result<Self> {
        let json: Value = serde_json::from_str(json)?;
        if let Some(other) = other_architecture(&json) {
            bail!(
                "the architecture is {other}; only BERT is supported (MacBERT and RoBERTa-wwm are BERT)"
            );
        }
        let activation = json["hidden_act"].as_str().unwrap_or("gelu");
        ensure!(activation.starts_with("gelu"), "the activation is {activation}, not GELU");
        let config = Self::deserialize(json)?;
        let Self { hidden, intermediate, heads, positions, .. } = config;
        ensure!(
            [hidden, intermediate].iter().all(|&n| n > 0 && n.is_multiple_of(BLOCK_OUTPUTS)),
            "widths {hidden} and {intermediate} must be multiples of {BLOCK_OUTPUTS}"
        );
        ensure!(hidden.is_multiple_of(heads), "{heads} heads do not divide a width of {hidden}");
        ensure!(positions > 2, "{positions} positions leave no room for a sentence");
        Ok(config)
    }
}

fn other_architecture(json: &Value) -> Option<String> {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    // Early NEZHA checkpoints call themselves BERT, or nothing.
    if json["use_relative_position"] == true || json["model_type"] == "nezha" {
        return Some("NEZHA".into());
    }
    if json["is_decoder"] == true {
        return Some("a decoder".into());
    }
    let declared = match text(&json["model_type"]) {
        Some(kind) => (kind != "bert").then_some(kind),
        None => text(&json["architectures"][0]).filter(|name| !name.starts_with("Bert")),
    };
    let positions = text(&json["position_embedding_type"]).filter(|kind| kind != "absolute");
    declared.or(positions.map(|kind| format!("one with {kind} positions")))
}
