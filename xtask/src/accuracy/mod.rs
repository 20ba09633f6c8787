//! The accuracy tables. Every score is the engine's, on the quantized file.

mod add;
mod owned;
mod shipped;
mod tasks;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use self::tasks::TASKS;
use crate::cli::CliArgs;
use crate::data::LANGUAGES;
use crate::markdown::{self, Goal, decimal};

/// Stands beside the tasks' names for the shipped models, which need no training.
const SHIPPED: &str = "shipped";

/// Train with default settings on every task, and print the scores beside their targets.
///
/// Models and their training times are kept under the target folder, by binary, data and seed.
#[derive(clap::Args)]
pub struct Accuracy {
    /// A folder for each task, with train.jsonl and test.jsonl, and corpus/tatoeba-{zh,en}.txt.
    data_dir: PathBuf,
    /// Run only this task. Repeatable.
    #[arg(long, value_name = "TASK", value_parser = task_names())]
    only: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Measure `add` instead: hold this scenario out of MASSIVE, then add it back.
    #[arg(long, value_name = "SCENARIO", num_args = 0..=1, default_missing_value = "transport")]
    add: Option<String>,
    #[command(flatten)]
    cli: CliArgs,
}

fn task_names() -> PossibleValuesParser {
    PossibleValuesParser::new(TASKS.iter().map(|task| task.name).chain([SHIPPED]))
}

/// A percentage with a target.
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
        let is_wanted = |name: &str| self.only.is_empty() || self.only.iter().any(|it| it == name);
        if let Some(scenario) = &self.add {
            let mut tasks = Vec::from(LANGUAGES.map(|language| format!("massive-{language}")));
            tasks.retain(|task| is_wanted(task));
            ensure!(!tasks.is_empty(), "--add runs on massive-zh and massive-en only");
            return add::report(&self.cli.find()?, &self.data_dir, &tasks, scenario, self.seed);
        }

        let cli = self.cli.find()?;
        let tasks = TASKS.iter().filter(|task| is_wanted(task.name));
        let runs = tasks.map(|task| task.run(&cli, &self.data_dir, self.seed));
        let runs = runs.collect::<Result<Vec<_>>>()?;
        let languages = LANGUAGES.into_iter().filter(|_| is_wanted(SHIPPED));
        let shipped = languages.map(|language| shipped::measure(&cli, &self.data_dir, language));
        let shipped = shipped.collect::<Result<Vec<_>>>()?;

        let note = format!(
            "Percent of valid sentences wholly right, with default settings and seed {}. \
             Turning one away counts as wrong.",
            self.seed
        );
        print("Accuracy", &note, runs.iter().flat_map(|run| run.accuracy()));
        let rejections = runs.iter().filter_map(|run| run.rejection());
        let rejections = rejections.chain(shipped.iter().map(|model| model.rejection()));
        print("Out-of-domain sentences turned away", shipped::REJECTION_NOTE, rejections);
        tasks::print_costs(&runs);
        shipped::print(&shipped);
        Ok(())
    }
}

fn print(title: &str, note: &str, scores: impl Iterator<Item = Score>) {
    for (index, Score { name, percent, goal, false_reject }) in scores.enumerate() {
        if index == 0 {
            let columns = [&["Task", "Percent"][..], &Goal::COLUMNS, &["Valid ones turned away"]];
            markdown::table(title, note, &columns.concat());
        }
        let cells = [name, decimal(percent)].into_iter().chain(goal.cells(percent));
        markdown::row(cells.chain([decimal(false_reject)]));
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}
