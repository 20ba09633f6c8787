//! The accuracy tables. Every score is the engine's, on the quantized file.

mod add;
mod massive;
mod speaker;
mod tasks;
mod traps;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use self::speaker::{Bench, Figure, TESTS};
use self::tasks::TASKS;
use crate::cli::{Cli, CliArgs};
use crate::data::LANGUAGES;
use crate::markdown::{self, Goal, decimal};

/// Score the shipped models, train with default settings on every task, and print the tables.
///
/// Models and their training times are kept under the target folder, by binary, data and seed.
#[derive(clap::Args)]
pub struct Accuracy {
    /// The tests of what a speaker does, and a folder for each task with train.jsonl and test.jsonl.
    data_dir: PathBuf,
    /// Run only this table.
    #[arg(long, conflicts_with = "add")]
    table: Option<Table>,
    /// Run only this test or task. Repeatable.
    #[arg(long, value_name = "NAME", value_parser = names(), conflicts_with = "table")]
    only: Vec<String>,
    /// Print the figures without their goals, as the manual has them.
    #[arg(long)]
    no_goals: bool,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Measure `add` instead: hold this scenario out of MASSIVE, then add it back.
    #[arg(long, value_name = "SCENARIO", num_args = 0..=1, default_missing_value = "transport")]
    add: Option<String>,
    #[command(flatten)]
    cli: CliArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Table {
    /// What a speaker does. Only `skills` trains.
    Speaker,
    /// Learning a task.
    Tasks,
}

fn names() -> PossibleValuesParser {
    let tests = TESTS.iter().map(|test| test.name);
    PossibleValuesParser::new(tests.chain(TASKS.iter().map(|task| task.name)))
}

/// A task's percentage with its target.
struct Score {
    name: String,
    percent: f64,
    goal: Goal,
    /// The share of valid sentences that the same model turns away.
    false_reject: f64,
}

impl Accuracy {
    pub fn run(self) -> Result<()> {
        ensure!(self.data_dir.is_dir(), "{} is not a folder", self.data_dir.display());
        if let Some(scenario) = &self.add {
            let mut tasks = Vec::from(LANGUAGES.map(|language| format!("massive-{language}")));
            tasks.retain(|task| self.wants(Table::Tasks, task));
            ensure!(!tasks.is_empty(), "--add runs on massive-zh and massive-en only");
            return add::report(&self.cli.find()?, &self.data_dir, &tasks, scenario, self.seed);
        }
        let cli = self.cli.find()?;
        self.report_speaker(&cli)?;
        self.report_tasks(&cli)
    }

    fn wants(&self, table: Table, name: &str) -> bool {
        self.table.is_none_or(|it| it == table)
            && (self.only.is_empty() || self.only.iter().any(|it| it == name))
    }

    fn report_speaker(&self, cli: &Cli) -> Result<()> {
        let bench = Bench { cli, data_dir: &self.data_dir, seed: self.seed };
        let tests = TESTS.iter().filter(|test| self.wants(Table::Speaker, test.name));
        let figures = tests.map(|test| (test.measure)(&bench)).collect::<Result<Vec<_>>>()?;
        let rows = figures.into_iter().flatten().map(|Figure { test, counts, percent, goal }| {
            ([test, counts.into(), decimal(percent)], goal.map(|goal| goal.cells(percent)))
        });
        self.print("What the speaker does", speaker::NOTE, ["Test", "Counts", "Percent"], rows);
        Ok(())
    }

    fn report_tasks(&self, cli: &Cli) -> Result<()> {
        let tasks = TASKS.iter().filter(|task| self.wants(Table::Tasks, task.name));
        let runs = tasks.map(|task| task.run(cli, &self.data_dir, self.seed));
        let runs = runs.collect::<Result<Vec<_>>>()?;

        let columns = ["Task", "Valid ones turned away", "Percent"];
        let row = |Score { name, percent, goal, false_reject }| {
            ([name, decimal(false_reject), decimal(percent)], Some(goal.cells(percent)))
        };
        let note = format!(
            "Percent of valid sentences wholly right, with default settings and seed {}. \
             Turning one away counts as wrong.",
            self.seed
        );
        self.print(
            "Learning a task",
            &note,
            columns,
            runs.iter().flat_map(|it| it.accuracy()).map(row),
        );
        let rejections = runs.iter().filter_map(|run| run.rejection()).map(row);
        self.print(
            "Out-of-domain sentences turned away",
            "By the same models.",
            columns,
            rejections,
        );
        tasks::print_costs(&runs);
        Ok(())
    }

    /// Each row comes with its goal's cells. A table with no rows is left out.
    fn print(
        &self,
        title: &str,
        note: &str,
        columns: [&str; 3],
        rows: impl Iterator<Item = ([String; 3], Option<[String; 3]>)>,
    ) {
        let width = columns.len() + if self.no_goals { 0 } else { Goal::COLUMNS.len() };
        for (index, (cells, goal)) in rows.enumerate() {
            if index == 0 {
                markdown::table(title, note, &[columns, Goal::COLUMNS].concat()[..width]);
            }
            markdown::row(&[cells, goal.unwrap_or_default()].concat()[..width]);
        }
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}
