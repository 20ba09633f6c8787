//! Out-of-domain sentences for users who give none.

use fastrand::Rng;
use tingdong::Language;

use super::maturity;
use crate::autodiff::{Matrix, add_scaled, dot, normalise};
use crate::course::{Class, Sentence, split_words};
use crate::lang;

/// How many of an intent's examples describe it.
const MOST_EXAMPLES: usize = 200;

/// Our own sentences on many subjects, all marked as out of domain.
pub fn sentences(language: Language) -> Vec<Sentence> {
    outside(lang::of(language).background().lines())
}

/// Our own sentences that use a speaker's words and ask for nothing: "the radio was my aunt's".
pub fn remarks(language: Language) -> Vec<Sentence> {
    outside(lang::of(language).remarks().lines())
}

pub fn outside<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Sentence> {
    lines.filter_map(split_words).map(|words| Sentence::new(words, Class::Outside)).collect()
}

/// For each candidate, whether it is unlike every intent, and so safe to teach as out of domain.
///
/// A candidate is like an intent when it is as close to the intent's examples as the more distant
/// of those examples are to the rest. Both matrices hold unit sentence vectors.
pub fn is_foreign(
    candidates: &Matrix,
    examples: &Matrix,
    sentences: &[Sentence],
    rng: &mut Rng,
) -> Vec<bool> {
    let mut foreign = vec![true; candidates.rows()];
    for mut rows in rows_by_intent(sentences).into_iter().filter(|rows| !rows.is_empty()) {
        rng.shuffle(&mut rows);
        let members = examples.gather(rows.into_iter().take(MOST_EXAMPLES));
        let sum = members.scaled(members.rows() as f32).mean_row();
        let closeness = |vector: &[f32], cosines: &[f32], own: Option<usize>| {
            let mut centre = sum.clone();
            add_scaled(&mut centre, vector, if own.is_some() { -1.0 } else { 0.0 });
            normalise(&mut centre);
            let others = cosines.iter().enumerate().filter(|&(member, _)| Some(member) != own);
            (dot(vector, &centre) + others.map(|(_, &cosine)| cosine).fold(0.0, f32::max)) / 2.0
        };
        let among = members.view().times(members.view().t());
        let mut own: Vec<f32> = members
            .iter()
            .zip(among.iter())
            .enumerate()
            .map(|(at, (vector, cosines))| closeness(vector, cosines, Some(at)))
            .collect();
        own.sort_by(f32::total_cmp);
        // A few examples lie far apart for want of others; many do so only if the intent is broad.
        let between = |few: f32, many: f32| few + (many - few) * maturity(own.len() as f32);
        let line = own[(own.len() as f32 * between(0.15, 0.05)) as usize]
            .clamp(between(0.45, 0.25), between(0.65, 0.55));
        let across = candidates.view().times(members.view().t());
        for ((foreign, vector), cosines) in
            foreign.iter_mut().zip(candidates.iter()).zip(across.iter())
        {
            *foreign &= closeness(vector, cosines, None) < line;
        }
    }
    foreign
}

/// The positions of each intent's sentences.
pub fn rows_by_intent(sentences: &[Sentence]) -> Vec<Vec<usize>> {
    let mut rows = Vec::<Vec<usize>>::new();
    for (row, sentence) in sentences.iter().enumerate() {
        if let Class::Intent(intent) = sentence.class {
            rows.resize(rows.len().max(intent + 1), Vec::new());
            rows[intent].push(row);
        }
    }
    rows
}
