//! How the time of a parse grows with the number of intents, on generated skills.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::Map;

use super::BRIEFLY;
use super::programs::{Programs, Timing};
use crate::cli::{Cli, Training};
use crate::data::{self, Row};
use crate::markdown::{self, decimal};
use crate::shell::Run;

const COUNTS: [usize; 3] = [7, 60, 500];
const VERBS: &str = "open close start check clean lock move fill empty heat cool raise lower test \
                     charge reset find show dry wash";
const THINGS: &str = "door window fan oven lamp camera pump screen heater kettle gate printer sink \
                      shower clock radio mirror desk bed tank piano phone drawer curtain speaker";
const ROOMS: [&str; 5] = ["kitchen", "bedroom", "garage", "office", "hall"];

fn examples(intents: usize) -> Vec<Row> {
    let skills =
        VERBS.split(' ').flat_map(|verb| THINGS.split(' ').map(move |thing| (verb, thing)));
    let rows = skills.take(intents).flat_map(|(verb, thing)| {
        ROOMS.map(|room| Row {
            text: format!("please {verb} the {thing} in the {room}"),
            intent: Some(format!("{verb}_{thing}")),
            slots: Map::from_iter([("room".into(), room.into())]),
        })
    });
    rows.collect()
}

/// A model for each of [`COUNTS`].
pub fn train(cli: &Cli) -> Result<Vec<PathBuf>> {
    let file = cli.scratch("skills.jsonl");
    let train = |count| {
        data::write_rows(&file, &examples(count))?;
        Ok(cli.train(&Training::new("train", &[&file], 0).with(BRIEFLY))?.model)
    };
    COUNTS.into_iter().map(train).collect()
}

pub fn print(programs: &Programs, models: &[PathBuf]) -> Result<()> {
    let note = "Generated skills with one slot each, trained briefly and timed on their own examples. \
                The sensitivity is 1, so that the slot network always runs.";
    markdown::table(
        "Intents",
        note,
        &["Intents", "Tokens", "Median, µs", "99th percentile", "File, MB"],
    );
    let sentences = programs.cli.scratch("skills.txt");
    for (model, count) in models.iter().zip(COUNTS) {
        data::write_lines(&sentences, examples(count).iter().map(|row| &row.text))?;
        let it: Timing = programs.rust(model, "sentences").arg(&sentences).arg("1").json()?;
        let figures = [it.tokens, it.median_us, it.p99_us, model.metadata()?.len() as f64 / 1e6];
        markdown::row([it.intents.to_string()].into_iter().chain(figures.map(decimal)));
    }
    Ok(())
}
