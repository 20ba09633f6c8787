//! The ways through the engine, each timed on sentences whose answers show that they took it.

use serde_json::Value;
use tingdong::{Answer, Listed, Model, Parser};

use crate::lengths::heads;
use crate::phrases::{CATALOG_NAMES, Phrases, with_clock};
use crate::{Result, clock};

/// The most sentences timed on one path.
const SENTENCES: usize = 200;

pub fn measure(model: &Model, pool: &[String]) -> Result<Value> {
    let phrases = Phrases::of(model);
    let (plain, listed) = (&mut model.parser(), &mut phrases.parser_with_catalog(model)?);
    let chains = |commands: usize| {
        let stride = pool.len() / commands;
        let chain =
            |first: usize| Vec::from_iter((0..commands).map(|n| &*pool[first + n * stride]));
        Vec::from_iter((0..stride).map(|first| chain(first).join(phrases.and_then)))
    };
    let letters = |misheard: bool| {
        let names = (0..CATALOG_NAMES).step_by(CATALOG_NAMES / SENTENCES + 1);
        Vec::from_iter(names.map(|at| phrases.write_to.to_owned() + &phrases.name(at, misheard)))
    };
    let is_typed = |answer: &Answer| answer.slots.iter().any(|slot| slot.resolved.is_some());
    let is_exact = |answer: &Answer| {
        let found = answer.slots.iter().find_map(|slot| slot.listed.as_ref());
        found.map(|found| matches!(found, Listed::Entry { exact: true, .. }))
    };
    [
        path("No intent", plain, pool, |answer| answer.intent.is_err()),
        path("An intent with slots", plain, pool, |answer| heads(model, answer) == 1),
        path("Typed values", plain, pool, is_typed),
        path("Two commands", plain, &chains(2), |answer| answer.commands().len() == 2),
        path("Four commands", plain, &chains(4), |answer| answer.commands().len() == 4),
        path("100,000 names, none said", listed, pool, |answer| is_exact(answer).is_none()),
        path("100,000 names, one said", listed, &letters(false), |it| is_exact(it) == Some(true)),
        path("100,000 names, one misheard", listed, &letters(true), |it| {
            is_exact(it) == Some(false)
        }),
    ]
    .into_iter()
    .collect()
}

fn path(
    name: &str,
    parser: &mut Parser,
    candidates: &[String],
    took_it: impl Fn(&Answer) -> bool,
) -> Result<Value> {
    let options = with_clock();
    let fits = |text: &&String| parser.parse_with(text, &options).is_ok_and(|it| took_it(&it));
    let fitting = Vec::from_iter(candidates.iter().filter(fits));
    let step = fitting.len().div_ceil(SENTENCES).max(1);
    let sentences = Vec::from_iter(fitting.into_iter().step_by(step).cloned());
    let timing = clock::measure(parser, &sentences, &options);
    let mut timing = timing.map_err(|error| format!("{name}: {error}"))?;
    timing["path"] = name.into();
    Ok(timing)
}
