//! The `tingdong` command, and a cache of the models that it trains.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use crate::data;
use crate::shell::{Run, cargo, kept_folder};

/// The time that the tests were written for, which `eval` assumes too.
const TEST_CLOCK: &str = "2027-01-06T10:20:00";

/// Builds a program of the workspace, such as `--example=timings`, optimised.
pub fn build(target: &str) -> Result<PathBuf> {
    let format = "--message-format=json-render-diagnostics";
    let messages = cargo().args(["build", "--release", format, target]).json_lines()?;
    let program = messages.iter().rev().find_map(|message| message["executable"].as_str());
    Ok(program.context("cargo built no program")?.into())
}

#[derive(clap::Args)]
pub struct CliArgs {
    /// A `tingdong` command to measure, in place of building this checkout's.
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl CliArgs {
    pub fn find(&self) -> Result<Cli> {
        let built = self.binary.clone().map_or_else(|| build("--bin=tingdong"), Ok)?;
        let cache = kept_folder("trained")?;
        let scratch = tempfile::tempdir_in(&cache)?;
        // A run is long, and a rebuild meanwhile must not change what it measures.
        let binary = scratch.path().join("tingdong");
        fs::copy(&built, &binary).with_context(|| built.display().to_string())?;
        let mut identity = DefaultHasher::new();
        fs::read(&binary)?.hash(&mut identity);
        Ok(Cli { binary, identity, cache, scratch })
    }
}

pub struct Cli {
    binary: PathBuf,
    identity: DefaultHasher,
    cache: PathBuf,
    scratch: TempDir,
}

/// The arguments of `train` or `add`, without the output.
#[derive(Clone)]
pub struct Training(Vec<Argument>);

#[derive(Clone)]
enum Argument {
    Word(String),
    /// The cache goes by what it holds, not by where it is.
    File(PathBuf),
}

impl Training {
    pub fn new(command: &str, files: &[&Path], seed: u64) -> Self {
        let files = files.iter().map(|file| Argument::File(file.into()));
        let arguments = [Argument::Word(command.into())].into_iter().chain(files);
        Self(arguments.collect()).with(&format!("--seed={seed}"))
    }

    /// Default settings on a task's folder, with its unlabelled text if it has some.
    pub fn of_task(folder: &Path, seed: u64) -> Self {
        let mut training = Self::new("train", &[&folder.join("train.jsonl")], seed);
        let unlabelled = folder.join("unlabelled.txt");
        if unlabelled.exists() {
            training.0.extend([Argument::Word("--unlabelled".into()), Argument::File(unlabelled)]);
        }
        training
    }

    pub fn with(mut self, option: &str) -> Self {
        self.0.push(Argument::Word(option.into()));
        self
    }
}

pub struct Trained {
    pub model: PathBuf,
    pub seconds: f64,
}

/// Percentages from `eval`; `None` where no example bears on one.
#[derive(Deserialize)]
pub struct Scores {
    pub right: Option<f64>,
    pub wrong: Option<f64>,
    pub overall: Option<f64>,
    pub sentence: Option<f64>,
    pub intent: Option<f64>,
    pub false_reject: Option<f64>,
    pub ood_recall: Option<f64>,
    #[serde(default)]
    pub kinds: BTreeMap<String, Scores>,
}

impl Cli {
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.arg(name);
        command
    }

    /// A place for a file that lasts as long as this run.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn model_file(&self, training: &Training) -> Result<PathBuf> {
        let mut key = self.identity.clone();
        for argument in &training.0 {
            match argument {
                Argument::Word(word) => word.hash(&mut key),
                Argument::File(file) => {
                    fs::read(file).with_context(|| file.display().to_string())?.hash(&mut key)
                }
            }
        }
        Ok(self.cache.join(format!("{:016x}.tdm", key.finish())))
    }

    /// What this binary has made of the same data and settings before.
    pub fn cached(&self, training: &Training) -> Result<Option<Trained>> {
        let model = self.model_file(training)?;
        let seconds =
            data::read(&model.with_extension("seconds")).ok().and_then(|it| it.parse().ok());
        Ok(seconds.filter(|_| model.exists()).map(|seconds| Trained { model, seconds }))
    }

    pub fn train(&self, training: &Training) -> Result<Trained> {
        if let Some(trained) = self.cached(training)? {
            return Ok(trained);
        }
        let (model, start) = (self.model_file(training)?, Instant::now());
        let arguments = training.0.iter().map(|argument| match argument {
            Argument::Word(word) => OsString::from(word),
            Argument::File(file) => file.into(),
        });
        Command::new(&self.binary).args(arguments).arg("--output").arg(&model).read()?;
        let seconds = start.elapsed().as_secs_f64();
        fs::write(model.with_extension("seconds"), seconds.to_string())?;
        Ok(Trained { model, seconds })
    }

    /// Scores the examples of these intents, or all of them if none is named.
    pub fn eval(&self, model: &Path, test: &Path, only: &[&str]) -> Result<Scores> {
        let only = (!only.is_empty()).then(|| format!("--only={}", only.join(",")));
        self.command("eval").args([model, test]).arg("--json").args(only).json()
    }

    /// `parse --json` on a file of sentences.
    pub fn parse(&self, model: &Path, sentences: &Path) -> Result<Command> {
        let mut parse = self.command("parse");
        parse.args(["--json", "--model"]).arg(model).stdin(File::open(sentences)?);
        Ok(parse)
    }

    /// One answer for each text.
    pub fn answers(&self, model: &Path, texts: &[&str], executor: &str) -> Result<Vec<Value>> {
        let sentences = self.scratch("sentences.txt");
        data::write_lines(&sentences, texts)?;
        let answers = self
            .parse(model, &sentences)?
            .args(["--executor", executor, "--now", TEST_CLOCK])
            .json_lines()?;
        anyhow::ensure!(answers.len() == texts.len(), "`parse` did not answer every line");
        Ok(answers)
    }
}
