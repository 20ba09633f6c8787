//! The tasks with their targets, and one run of each.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Score, percent};
use crate::cli::{Cli, Scores, Training};
use crate::data;
use crate::markdown::Goal::{self, AtLeast};
use crate::markdown::{self, decimal};

pub struct Task {
    pub name: &'static str,
    goal: Goal,
    /// Its numbered folders, whose mean counts. With 0, its own folder holds the data.
    parts: usize,
    /// Intents that were cut to a few examples. They get a row, and the task's own is `overall`.
    cut: Option<(&'static [&'static str], Goal)>,
    rejection: Option<Goal>,
}

const fn task(name: &'static str, must: f64, aim: f64) -> Task {
    let goal = AtLeast(must, aim);
    Task { name, goal, parts: 0, cut: None, rejection: None }
}

pub static TASKS: [Task; 10] = [
    task("ccir", 82.0, 87.0),
    Task {
        cut: Some((&["Radio-Listen", "FilmTele-Play"], AtLeast(65.0, 78.0))),
        rejection: Some(AtLeast(90.0, 97.0)),
        ..task("ccir-fewshot", 79.0, 86.0)
    },
    Task { parts: 5, ..task("fewjoint-5", 72.0, 82.0) },
    task("catslu", 80.0, 86.0),
    task("snips", 92.0, 95.0),
    Task { rejection: Some(AtLeast(94.0, 99.0)), ..task("snips-70", 81.0, 87.0) },
    task("snips-10", 55.0, 68.0),
    task("massive-zh", 66.0, 71.0),
    task("massive-en", 73.0, 77.0),
    Task { rejection: Some(AtLeast(85.0, 92.0)), ..task("clinc-10", 89.0, 95.0) },
];

pub struct Run {
    task: &'static Task,
    parts: Vec<Part>,
}

/// One model, trained and scored.
struct Part {
    all: Scores,
    cut: Option<Scores>,
    seconds: f64,
    megabytes: f64,
    /// The test sentences on which both executors give the same intents and slots.
    agreed: usize,
    sentences: usize,
}

impl Task {
    pub fn run(&'static self, cli: &Cli, data_dir: &Path, seed: u64) -> Result<Run> {
        let own = data_dir.join(self.name);
        let folders = match self.parts {
            0 => vec![own],
            parts => (0..parts).map(|part| own.join(part.to_string())).collect(),
        };
        let parts = folders.iter().map(|folder| self.run_part(cli, folder, seed));
        Ok(Run { task: self, parts: parts.collect::<Result<_>>()? })
    }

    fn run_part(&self, cli: &Cli, folder: &Path, seed: u64) -> Result<Part> {
        let test = folder.join("test.jsonl");
        let rows = data::read_rows(&test)?;
        let trained = cli.train(&Training::of_task(folder, seed))?;
        let (model, seconds) = (&trained.model, trained.seconds);
        let all = cli.eval(model, &test, &[])?;
        eprintln!("{}: {}% in {seconds:.0} s", folder.display(), decimal(all.sentence));

        let texts = Vec::from_iter(rows.iter().map(|row| row.text.as_str()));
        let (tuned, tract) =
            (cli.answers(model, &texts, "auto")?, cli.answers(model, &texts, "onnx")?);
        Ok(Part {
            all,
            cut: self.cut.map(|(intents, _)| cli.eval(model, &test, intents)).transpose()?,
            seconds,
            megabytes: fs::metadata(model)?.len() as f64 / 1e6,
            agreed: tuned.iter().zip(&tract).filter(|(a, b)| meaning(a) == meaning(b)).count(),
            sentences: texts.len(),
        })
    }
}

/// An answer's intents and slots, without its confidences.
fn meaning(answer: &Value) -> Value {
    let each = |key: &str| answer[key].as_array().into_iter().flatten();
    let slots = each("slots").map(|slot| ["name", "value", "start", "end"].map(|key| &slot[key]));
    json!([answer["intent"], Vec::from_iter(slots), Vec::from_iter(each("then").map(meaning))])
}

impl Run {
    /// NaN, which meets no goal, if a part lacks the figure.
    fn mean(&self, figure: impl Fn(&Part) -> Option<f64>) -> f64 {
        let sum: f64 = self.parts.iter().map(|part| figure(part).unwrap_or(f64::NAN)).sum();
        sum / self.parts.len() as f64
    }

    fn score(
        &self,
        detail: &str,
        goal: Goal,
        of: fn(&Part) -> Option<&Scores>,
        figure: fn(&Scores) -> Option<f64>,
    ) -> Score {
        Score {
            name: format!("`{}`{detail}", self.task.name),
            percent: self.mean(|part| figure(of(part)?)),
            goal,
            false_reject: self.mean(|part| of(part)?.false_reject),
        }
    }

    pub fn accuracy(&self) -> Vec<Score> {
        let Task { goal, parts, cut, .. } = *self.task;
        let mean = if parts > 0 { format!(", mean of {parts}") } else { String::new() };
        match cut {
            None => vec![self.score(&mean, goal, |part| Some(&part.all), |it| it.sentence)],
            Some((intents, cut_goal)) => {
                let (overall, cut) = (", with its out-of-domain rows", intents.join(" and "));
                vec![
                    self.score(overall, goal, |part| Some(&part.all), |it| it.overall),
                    self.score(
                        &format!(", {cut}"),
                        cut_goal,
                        |part| part.cut.as_ref(),
                        |it| it.sentence,
                    ),
                ]
            }
        }
    }

    pub fn rejection(&self) -> Option<Score> {
        Some(self.score("", self.task.rejection?, |part| Some(&part.all), |it| it.ood_recall))
    }
}

pub fn print_costs(runs: &[Run]) {
    if runs.is_empty() {
        return;
    }
    let note = "Times and sizes are of one model, with its host data. The executors agree on a \
                test sentence if they give it the same intents and slots.";
    let columns = ["Task", "Training, s", "Model, MB", "Executors agree"];
    markdown::table("Training, size and agreement", note, &columns);
    for run in runs {
        let seconds = run.mean(|part| Some(part.seconds));
        let agreed = run.parts.iter().map(|part| part.agreed).sum();
        let sentences = run.parts.iter().map(|part| part.sentences).sum();
        let cells = [format!("`{}`", run.task.name), decimal(seconds)].into_iter();
        markdown::row(cells.chain([
            format!("{:.2}", run.mean(|part| Some(part.megabytes))),
            format!("{:.2}% ({agreed} of {sentences})", percent(agreed, sentences)),
        ]));
    }
}

#[test]
fn answers_agree_unless_an_intent_or_a_slot_differs() {
    let answer = |confidence: f32, end: u8| {
        let slot = json!({"name": "room", "end": end, "confidence": confidence});
        meaning(&json!({"intent": "on", "then": [{"intent": "off", "slots": [slot]}]}))
    };
    assert_eq!(answer(0.9, 3), answer(0.8, 3));
    assert_ne!(answer(0.9, 3), answer(0.9, 4));
}
