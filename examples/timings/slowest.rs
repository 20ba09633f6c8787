//! A hill climb towards the input that takes longest, without a catalog and with one.

use std::hint::black_box;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use tingdong::text::MAX_BYTES;
use tingdong::{Model, Parser};

use crate::phrases::{Phrases, with_clock};
use crate::{Result, clock};

const MOST_PIECES: usize = 12;
/// A new record is timed this often, and its least time counts, so that no interruption wins.
const CONFIRMATIONS: usize = 5;

/// The pieces before `repeat_from` open the sentence, and the others repeat up to the limits.
#[derive(Clone)]
struct Recipe<'a> {
    pieces: Vec<&'a str>,
    repeat_from: usize,
}

impl<'a> Recipe<'a> {
    fn sentence(&self, model: &Model) -> String {
        let (opening, repeated) = self.pieces.split_at(self.repeat_from);
        let pieces = opening.iter().chain(repeated.iter().cycle());
        let mut text: String = pieces.flat_map(|piece| piece.chars()).take(MAX_BYTES).collect();
        let ends = Vec::from_iter((0..=MAX_BYTES).filter(|&end| text.is_char_boundary(end)));
        let fitting = ends.partition_point(|&end| clock::tokens(model, &text[..end]).is_some());
        text.truncate(ends[fitting - 1]);
        text
    }

    fn varied(&self, all: &[&'a str], rng: &mut Rng) -> Self {
        let Self { mut pieces, mut repeat_from } = self.clone();
        let (at, piece) = (rng.usize(..pieces.len()), all[rng.usize(..all.len())]);
        match rng.u8(..5) {
            0 | 1 if pieces.len() < MOST_PIECES => pieces.insert(at, piece),
            2 if pieces.len() > 1 => drop(pieces.remove(at)),
            3 => repeat_from = at,
            _ => pieces[at] = piece,
        }
        Self { repeat_from: repeat_from.min(pieces.len() - 1), pieces }
    }
}

pub fn search(model: &Model, seconds: f64) -> Result<Value> {
    let phrases = Phrases::of(model);
    let name = |index: usize| phrases.name(index * 7919, index % 2 == 1) + phrases.space;
    let names = Vec::from_iter((0..6).map(name));
    let pieces = Vec::from_iter(phrases.awkward.split('|').chain(names.iter().map(String::as_str)));
    let time = Duration::try_from_secs_f64(seconds / 2.0)?;
    Ok(json!({
        "plain": climb(model.parser(), &pieces, time),
        "catalog": climb(phrases.parser_with_catalog(model)?, &pieces, time),
    }))
}

/// Tries each piece alone, then varies the slowest recipe until the time is up.
fn climb(mut parser: Parser, pieces: &[&str], time: Duration) -> Value {
    let (model, options, start) = (parser.model().clone(), with_clock(), clock::thread_time());
    let alone = |piece| Recipe { pieces: vec![piece], repeat_from: 0 };
    let (mut slowest, mut record, mut rng) = (alone(pieces[0]), 0.0, Rng::with_seed(0));
    let mut tried = 0;
    while tried < pieces.len() || clock::thread_time() - start < time {
        let recipe =
            pieces.get(tried).map_or_else(|| slowest.varied(pieces, &mut rng), |it| alone(it));
        let text = recipe.sentence(&model);
        let least = (0..CONFIRMATIONS).try_fold(f64::INFINITY, |least, _| {
            let before = clock::thread_time();
            black_box(&parser.parse_with(&text, &options));
            Some(least.min((clock::thread_time() - before).as_secs_f64() * 1e6))
                .filter(|&least| least > record)
        });
        if let Some(least) = least {
            (slowest, record) = (recipe, least);
        }
        tried += 1;
    }
    json!({"us": record, "tried": tried, "text": slowest.sentence(&model)})
}
