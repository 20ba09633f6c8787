//! What a speaker does: the shipped models on people's speech, and skills from ten examples.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{massive, traps};
use crate::cli::{Cli, Scores, Training};
use crate::data::{LANGUAGES, shipped_model};
use crate::markdown::Goal::{self, AtLeast, AtMost};
use crate::shell;

pub struct Test {
    pub name: &'static str,
    pub measure: fn(&Bench) -> Result<Vec<Figure>>,
}

pub static TESTS: [Test; 6] = [
    Test { name: "everyday", measure: everyday },
    Test { name: "traps", measure: traps::measure },
    Test { name: "strangers", measure: strangers },
    Test { name: "recognised", measure: recognised },
    Test { name: "shipped", measure: massive::measure },
    Test { name: "skills", measure: skills },
];

pub const NOTE: &str = "The shipped models, and for `skills` the mean of models trained with \
    default settings. A trap fails on the intent that it forbids, or on anything but its time. \
    MASSIVE leaves out the rows that a new intent owns, and ignores the slots that it lacks.";

/// What every test needs.
pub struct Bench<'a> {
    pub cli: &'a Cli,
    pub data_dir: &'a Path,
    pub seed: u64,
}

/// One row of the table.
pub struct Figure {
    pub test: String,
    pub counts: &'static str,
    /// NaN, which meets no goal, where no sentence bears on it.
    pub percent: f64,
    pub goal: Option<Goal>,
}

impl Figure {
    pub fn new(test: &str, counts: &'static str, percent: Option<f64>, goal: Goal) -> Self {
        Self { test: test.into(), counts, percent: percent.unwrap_or(f64::NAN), goal: Some(goal) }
    }
}

impl Bench<'_> {
    /// A shipped model's scores on a file, and that file's name for the table.
    fn shipped(&self, language: &str, name: &str) -> Result<(String, Scores)> {
        let test = self.data_dir.join(format!("{name}.jsonl"));
        Ok((format!("`{name}`"), self.cli.eval(&shipped_model(language), &test, &[])?))
    }
}

fn everyday(bench: &Bench) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for language in LANGUAGES {
        let (name, scores) = bench.shipped(language, &format!("everyday/{language}"))?;
        figures.push(Figure::new(&name, "right", scores.right, AtLeast(93.0, 98.0)));
        figures.push(Figure::new(&name, "wrong", scores.wrong, AtMost(3.0, 0.5)));
    }
    Ok(figures)
}

fn strangers(bench: &Bench) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for language in LANGUAGES {
        let (name, scores) = bench.shipped(language, &format!("strangers/talk-{language}"))?;
        figures.push(Figure::new(&name, "wrong", scores.wrong, AtMost(2.0, 0.5)));
    }
    let (name, scores) = bench.shipped("en", "strangers/top-en")?;
    figures.push(Figure::new(&name, "right intent", scores.intent, AtLeast(90.0, 97.0)));
    let (name, scores) = bench.shipped("zh", "strangers/cais-zh")?;
    figures.push(Figure::new(&name, "wholly right", scores.sentence, AtLeast(75.0, 88.0)));
    Ok(figures)
}

fn recognised(bench: &Bench) -> Result<Vec<Figure>> {
    let (name, scores) = bench.shipped("en", "recognised/slurp-en")?;
    let wrong = scores.intent.zip(scores.false_reject).map(|(right, none)| 100.0 - right - none);
    Ok(vec![
        Figure::new(&name, "right intent", scores.intent, AtLeast(80.0, 86.0)),
        Figure::new(&name, "wrong intent", wrong, AtMost(11.0, 5.0)),
    ])
}

fn skills(bench: &Bench) -> Result<Vec<Figure>> {
    let mut all = Vec::new();
    for folder in shell::list(&bench.data_dir.join("skills"))?.iter().filter(|it| it.is_dir()) {
        let model = bench.cli.train(&Training::of_task(folder, bench.seed))?.model;
        let scores = bench.cli.eval(&model, &folder.join("test.jsonl"), &[])?;
        let [right, wrong] = [scores.right, scores.wrong].map(crate::markdown::decimal);
        eprintln!("{}: {right}% right, {wrong}% wrong", folder.display());
        all.push(scores);
    }
    ensure!(!all.is_empty(), "the data has no folder under skills/");
    let mean = |figure: fn(&Scores) -> Option<f64>| {
        Some(all.iter().map(figure).sum::<Option<f64>>()? / all.len() as f64)
    };
    let name = format!("`skills`, mean of {}", all.len());
    let plain = mean(|it| it.kinds.get("plain")?.right);
    Ok(vec![
        Figure::new(&name, "right", mean(|it| it.right), AtLeast(83.0, 95.0)),
        Figure::new(&name, "wrong", mean(|it| it.wrong), AtMost(8.0, 1.0)),
        Figure::new(&name, "plain rows right", plain, AtLeast(90.0, 97.0)),
    ])
}
