//! A checkpoint's own tokenizer.

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use tokenizers::pipeline::Model;
use tokenizers::{EncodeOptions, Override};

use super::files::Files;

pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    pub pieces: Vec<String>,
    /// What stands before a sentence and after it.
    pub markers: [u32; 2],
}

impl Tokenizer {
    pub fn load(files: &Files) -> Result<Self> {
        let json = files.read("tokenizer.json")?.map_or_else(|| from_vocabulary(files), Ok)?;
        let inner = tokenizers::from_str(&json).map_err(|error| anyhow!("{error}"))?;
        let count = inner.get_vocab(true).map(|(_, id)| id as usize + 1).max().unwrap_or(0);
        ensure!(count <= 2 * inner.get_vocab_size(true), "most piece numbers are unused");
        let mut pieces = vec![String::new(); count];
        inner.get_vocab(true).for_each(|(piece, id)| pieces[id as usize] = piece);
        let markers = [["[CLS]", "[SEP]"], ["<s>", "</s>"]]
            .into_iter()
            .find_map(|[first, last]| Some([inner.token_to_id(first)?, inner.token_to_id(last)?]))
            .context("it has neither [CLS] and [SEP] nor <s> and </s>")?;
        Ok(Self { inner, pieces, markers })
    }

    pub fn is_word_piece(&self) -> bool {
        matches!(self.inner.get_model(), Model::WordPiece(_))
    }

    pub fn tokenize(&self, text: &str) -> Result<Vec<u32>> {
        let mut options = EncodeOptions::no_specials().with_encode_special_tokens(true);
        (options.padding, options.truncation) = (Override::Off, Override::Off);
        let mut tokens = Vec::new();
        self.inner.encode_into(text, &options, &mut tokens).map_err(|error| anyhow!("{error}"))?;
        Ok(tokens.into_iter().map(|token| token.id()).collect())
    }
}

/// The `tokenizer.json` that BERT's original tokenizer over `vocab.txt` amounts to.
fn from_vocabulary(files: &Files) -> Result<String> {
    let pieces = files.read("vocab.txt")?.context("it has neither tokenizer.json nor vocab.txt")?;
    let pieces: Vec<_> = pieces.lines().map(String::from).collect();
    let settings = files.read("tokenizer_config.json")?.unwrap_or("{}".into());
    let settings: Value = serde_json::from_str(&settings).context("in tokenizer_config.json")?;
    let mut file: Value = serde_json::from_str(&tingdong_bundle::tokenizer::to_json(&pieces))?;
    file["normalizer"] = json!({
        "type": "BertNormalizer",
        "clean_text": true,
        "handle_chinese_chars": settings["tokenize_chinese_chars"] != false,
        "strip_accents": settings["strip_accents"],
        "lowercase": settings["do_lower_case"] != false,
    });
    file["pre_tokenizer"] = json!({"type": "BertPreTokenizer"});
    Ok(file.to_string())
}
