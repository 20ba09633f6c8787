//! Parses of an exact length that do what the peer's graph does: each network once, and one head.

use fastrand::Rng;
use serde_json::Value;
use tingdong::{Answer, Model, Options};

use crate::phrases::Phrases;
use crate::{Result, clock};

const SENTENCES: usize = 32;

pub fn measure(model: &Model, tokens: usize) -> Result<Value> {
    let (phrases, mut rng) = (Phrases::of(model), Rng::with_seed(0));
    let words = Vec::from_iter(phrases.title_words.split(' '));
    let opening = clock::tokens(model, phrases.play).unwrap_or(0);
    let mut parser = model.parser();
    // A sentence that was turned away would skip the slot network.
    parser.set_sensitivity(None, 1.0)?;

    let mut sentences = Vec::new();
    for _ in 0..SENTENCES {
        let title = (opening..tokens).map(|_| words[rng.usize(..words.len())]);
        let text = Vec::from_iter([phrases.play].into_iter().chain(title)).join(phrases.space);
        let heads = parser.parse(&text).map_or(0, |answer| heads(model, &answer));
        if heads > 0 && clock::tokens(model, &text) == Some(tokens) {
            sentences.push((heads, text));
        }
    }
    // A model with only few-shot intents has no parse with one head.
    let fewest = sentences.iter().map(|(heads, _)| *heads).min();
    let fewest =
        fewest.ok_or(format!("no sentence of {tokens} tokens reached the slot network"))?;
    sentences.retain(|(heads, _)| *heads == fewest);
    let sentences = Vec::from_iter(sentences.into_iter().map(|(_, text)| text));
    clock::measure(&mut parser, &sentences, &Options::default())
}

/// How many slot models read a lone command; 0 for any other answer.
pub fn heads(model: &Model, answer: &Answer) -> usize {
    let intent = answer.intent.ok().filter(|_| answer.commands().len() == 1);
    let intent = intent.and_then(|name| model.intent_index(name).ok());
    intent.map_or(0, |index| model.metadata().intents[index].voters.len())
}
