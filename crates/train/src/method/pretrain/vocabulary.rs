//! The part of a teacher's vocabulary that a compact model keeps, with its embeddings.

use std::collections::HashSet;

use anyhow::Result;
use tingdong::Language;
use tingdong::text::is_han;
use tingdong_bundle::Vocabulary;

use super::principal::Components;
use crate::autodiff::{Matrix, Parameters};
use crate::bert::Checkpoint;
use crate::course::{Sentence, split_words};
use crate::lang;
use crate::network::{Encoder, Vectors};

/// What the size budget leaves room for.
const MOST_PIECES: usize = 16_500;

/// Every character and every piece that `text` uses, then the commonest of the rest.
pub fn choose(
    teacher: &Checkpoint,
    language: Language,
    text: &[Sentence],
    width: usize,
) -> Result<(Vec<String>, Matrix)> {
    let all = teacher.pieces();
    let used: HashSet<u32> = {
        let (splitter, mut tokens) = (splitter(teacher)?, Vec::new());
        text.iter()
            .flat_map(|sentence| &sentence.words)
            .for_each(|word| splitter.split(word, &mut tokens));
        tokens.into_iter().collect()
    };
    let mut kept: Vec<usize> = (0..all.len())
        .filter(|&id| all[id] == Vocabulary::UNKNOWN || can_occur(&all[id], language))
        .collect();
    // BERT's vocabularies list the commoner pieces first, and the sort is stable.
    kept.sort_by_key(|&id| {
        !(used.contains(&(id as u32))
            || all[id].trim_start_matches('#').chars().count() == 1
            || all[id] == Vocabulary::UNKNOWN)
    });
    kept.truncate(MOST_PIECES);
    kept.sort_unstable();

    let embeddings = teacher.input_embeddings().gather(kept.iter().copied());
    let embeddings = Components::fit(&embeddings, width, 0.5)
        .project(&embeddings)
        .scaled((width as f32).sqrt() * 0.8);
    Ok((kept.into_iter().map(|id| all[id].clone()).collect(), embeddings))
}

/// Splits words by a teacher's whole vocabulary.
pub fn splitter(teacher: &Checkpoint) -> Result<Encoder> {
    Encoder::new(
        teacher.name(),
        teacher.pieces(),
        0,
        Vectors::Table(Parameters::default().add(Matrix::zeros(0, 1), 0.0)),
    )
}

/// Whether the text stage can give a word that has this piece.
fn can_occur(piece: &str, language: Language) -> bool {
    let stem = piece.strip_prefix("##").unwrap_or(piece);
    if stem.chars().any(is_han) {
        return lang::of(language).is_written_in_han()
            && split_words(piece).is_some_and(|words| *words[0] == *piece)
            && stem == piece;
    }
    // Longer numbers are spelt from their digits, so that none is special.
    let number = stem.len() <= 2 && stem.bytes().all(|byte| byte.is_ascii_digit());
    let symbol = piece.chars().count() == 1 && ":./-%+°$€£¥@&#=×÷*".contains(piece);
    !stem.is_empty() && (number || symbol || stem.bytes().all(|byte| byte.is_ascii_lowercase()))
}
