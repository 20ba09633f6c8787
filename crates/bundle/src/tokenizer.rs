//! `tokenizer.json`: a bare WordPiece model. The engine's text stage normalises and splits first.

use serde_json::{Map, Value, json};

use crate::Vocabulary;

/// The file for these pieces, in the form that every release of `tokenizers` reads.
pub fn to_json(pieces: &[String]) -> String {
    let vocab: Map<String, Value> =
        pieces.iter().enumerate().map(|(id, piece)| (piece.clone(), id.into())).collect();
    let file = json!({
        "version": "1.0",
        "truncation": null,
        "padding": null,
        "added_tokens": [],
        "normalizer": null,
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "post_processor": null,
        "decoder": null,
        "model": {
            "type": "WordPiece",
            "unk_token": Vocabulary::UNKNOWN,
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": Vocabulary::MAX_WORD_CHARS,
            "vocab": vocab,
        },
    });
    file.to_string()
}

/// The pieces of a tokenizer file, in order of their numbers.
pub fn pieces(json: &[u8]) -> Result<Vec<String>, String> {
    let tokenizer = tokenizers::from_bytes(json).map_err(|error| error.to_string())?;
    let mut vocabulary: Vec<_> = tokenizer.get_vocab(false).collect();
    vocabulary.sort_unstable_by_key(|&(_, id)| id);
    match vocabulary.iter().enumerate().find(|(at, (_, id))| *at != *id as usize) {
        Some((missing, _)) => Err(format!("no piece has the number {missing}")),
        None => Ok(vocabulary.into_iter().map(|(piece, _)| piece).collect()),
    }
}
