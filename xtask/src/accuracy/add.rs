//! What `add` learns and what it costs: a scenario is held out of MASSIVE, then added back.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::cli::{Cli, Training};
use crate::data::{self, Row};
use crate::markdown::{self, decimal};

pub fn report(
    cli: &Cli,
    data_dir: &Path,
    tasks: &[String],
    scenario: &str,
    seed: u64,
) -> Result<()> {
    let measured = tasks.iter().map(|task| measure(cli, data_dir, task, scenario, seed));
    let rows = measured.collect::<Result<Vec<_>>>()?;
    let note = format!(
        "A model is trained on MASSIVE without its `{scenario}` scenario, which `add` then teaches. \
         Training starts from the shipped model, which has seen that scenario, so a skill that is \
         wholly new may score lower. Scores are percent of test sentences wholly right. Adding one \
         intent of 50 examples must take at most 60 s; the aim is 10 s."
    );
    let columns = [
        "Task",
        "Added",
        "Examples",
        "New",
        "New, intent only",
        "Old before",
        "Old after",
        "Seconds",
    ];
    markdown::table("Adding a skill", &note, &columns);
    rows.iter().flatten().for_each(markdown::row);
    Ok(())
}

fn measure(
    cli: &Cli,
    data_dir: &Path,
    task: &str,
    scenario: &str,
    seed: u64,
) -> Result<Vec<Vec<String>>> {
    let (folder, prefix) = (data_dir.join(task), format!("{scenario}_"));
    let is_new = |row: &Row| row.intent.as_ref().is_some_and(|intent| intent.starts_with(&prefix));
    let (new, old): (Vec<_>, Vec<_>) =
        data::read_rows(&folder.join("train.jsonl"))?.into_iter().partition(is_new);
    let intents =
        Vec::from_iter(BTreeSet::from_iter(new.iter().filter_map(|row| row.intent.as_deref())));
    ensure!(!intents.is_empty(), "{task} has no intent whose name starts with {prefix}");

    let test = folder.join("test.jsonl");
    let [old_train, old_test, added] =
        ["old.jsonl", "old-test.jsonl", "new.jsonl"].map(|it| cli.scratch(it));
    data::write_rows(&old_train, &old)?;
    data::write_rows(&old_test, data::read_rows(&test)?.iter().filter(|row| !is_new(row)))?;
    let base = cli.train(&Training::new("train", &[&old_train], seed))?.model;
    let before = cli.eval(&base, &old_test, &[])?;

    let add = |(intents, each): (&[&str], usize)| {
        let examples = Vec::from_iter(intents.iter().flat_map(|intent| sample(&new, intent, each)));
        data::write_rows(&added, examples.iter().copied())?;
        let trained = cli.train(&Training::new("add", &[&base, &added], seed))?;
        let learnt = cli.eval(&trained.model, &test, intents)?;
        let after = cli.eval(&trained.model, &old_test, &[])?;
        let names = match intents {
            [only] => format!("`{only}` from {each}"),
            _ => format!("{} intents from {each} each", intents.len()),
        };
        let figures = [
            learnt.sentence,
            learnt.intent,
            before.sentence,
            after.sentence,
            Some(trained.seconds),
        ];
        let cells = [format!("`{task}`"), names, examples.len().to_string()].into_iter();
        Ok(cells.chain(figures.map(decimal)).collect())
    };
    [(&intents[..], 10), (&intents[..], 50), (&intents[..1], 50)].into_iter().map(add).collect()
}

/// Up to `count` examples, evenly spaced, since neighbours in the file are often alike.
fn sample<'a>(rows: &'a [Row], intent: &str, count: usize) -> Vec<&'a Row> {
    let all = Vec::from_iter(rows.iter().filter(|row| row.intent.as_deref() == Some(intent)));
    let count = count.min(all.len());
    (0..count).map(|index| all[index * all.len() / count]).collect()
}
