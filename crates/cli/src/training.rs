//! What `train`, `add` and cross-validation share: the settings, and data that has been checked.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tingdong::{Language, Model};
use tingdong_bundle::{Folder, HostData};
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::{Settings, check, eval};

use crate::arguments;
use crate::models::ModelName;
use crate::terminal::{described, tell};

/// Where `--help` lists these settings.
pub const HEADING: &str = "Training";
const MOST_UNLEARNT_SHOWN: usize = 20;

/// Reads examples, and refuses those from which no sound model can come.
pub fn read_checked(paths: &[PathBuf], language: Option<Language>) -> Result<Dataset> {
    let mut dataset = dataset::read(paths)?;
    dataset.language = language.or(dataset.language);
    accept(&check::check(&dataset))?;
    Ok(dataset)
}

/// Shows what a check found, and fails if that includes errors.
pub fn accept(report: &check::Report) -> Result<()> {
    tell(&format!("{}{}", report.problems(), report.summary()));
    ensure!(!report.has_errors(), "the data has errors, so nothing was trained");
    Ok(())
}

/// Names the examples that the finished model gets wrong.
pub fn tell_unlearnt(folder: &Folder, dataset: &Dataset) -> Result<()> {
    let model = Model::from_bytes(&folder.pack(HostData::Drop)?)?;
    let eval::Unlearnt { tried, outcomes } = eval::unlearnt(&model, &dataset.examples);
    if outcomes.is_empty() {
        return Ok(());
    }
    let mistakes = outcomes.iter().filter_map(eval::Outcome::mistake).take(MOST_UNLEARNT_SHOWN);
    mistakes.for_each(|mistake| tell(&described(&mistake)));
    let which = if tried < dataset.examples.len() { "a sample of" } else { "its" };
    let rest = if outcomes.len() > MOST_UNLEARNT_SHOWN {
        "; `tingdong eval --show` lists them all"
    } else {
        ""
    };
    tell(&format!(
        "warning: the model does not get {} of {which} {tried} examples right{rest}",
        outcomes.len()
    ));
    Ok(())
}

/// The settings of every kind of training.
#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct Training {
    /// Sentences without labels, one a line, for self-training. Repeatable
    #[arg(long, value_name = "FILE")]
    unlabelled: Vec<PathBuf>,
    /// The same data, settings and seed give the same model
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// Scales the number of training steps
    #[arg(long, value_name = "X", value_parser = effort, default_value_t = Settings::default().method.effort)]
    effort: f32,
    /// How many slot models are transferred to vote for a few-shot intent [default: 2, or 1 for over 20 such intents]
    #[arg(long, value_name = "N|all", value_parser = count_or_all)]
    sources: Option<usize>,
    /// Self-training labels a sentence only if its likeliest intent is above this (δ1)
    #[arg(long, value_name = "P", value_parser = arguments::fraction, default_value_t = Settings::default().method.accept_above)]
    accept_above: f32,
    /// ... and every other intent is below this (δ2)
    #[arg(long, value_name = "P", value_parser = arguments::fraction, default_value_t = Settings::default().method.others_below)]
    others_below: f32,
}

impl Training {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.unlabelled.iter().map(PathBuf::as_path)
    }

    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings { seed: self.seed, ..Settings::default() };
        for path in &self.unlabelled {
            settings.unlabelled.extend(dataset::read_lines(path)?);
        }
        settings.unlabelled.retain(|sentence| !sentence.is_empty());
        let method = &mut settings.method;
        method.effort = self.effort;
        method.sources = self.sources;
        method.accept_above = self.accept_above;
        method.others_below = self.others_below;
        Ok(settings)
    }
}

/// The choices that only a new model has.
#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct NewModel {
    /// The language [default: as the data declares, or by its script]
    #[arg(long, value_parser = arguments::language())]
    lang: Option<Language>,
    /// Start from this compact model's knowledge, not the shipped model's. Its intents are not kept
    #[arg(long, value_name = "MODEL", conflicts_with = "encoder")]
    base: Option<ModelName>,
    /// Make a full-size model on this BERT checkpoint (a Hugging Face name or a folder). Repeatable
    #[arg(long, value_name = "ENCODER", group = "pretrained")]
    encoder: Vec<String>,
    /// Train a full-size model on this checkpoint, then distil it into a compact one
    #[arg(long, value_name = "ENCODER", group = "pretrained")]
    teacher: Option<String>,
    /// How many of the checkpoint's top layers are fine-tuned; 0 keeps it frozen
    #[arg(long, value_name = "N|all", value_parser = count_or_all, requires = "pretrained")]
    tuned_layers: Option<usize>,
    /// Keep no hashes of the examples' slot values on the device, at some cost in accuracy
    #[arg(long)]
    forget_values: bool,
}

impl NewModel {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.encoder
            .iter()
            .chain(&self.teacher)
            .map(Path::new)
            .chain(self.base.as_ref().and_then(ModelName::path))
    }

    pub fn settings(&self, training: &Training) -> Result<Settings> {
        let settings = training.settings()?;
        Ok(Settings {
            language: self.lang,
            base: self.base.as_ref().map(ModelName::folder).transpose()?,
            encoders: self.encoder.clone(),
            teacher: self.teacher.clone(),
            forget_values: self.forget_values,
            tuned_layers: self.tuned_layers.unwrap_or(settings.tuned_layers),
            ..settings
        })
    }
}

fn effort(text: &str) -> Result<f32> {
    let effort = text.parse().ok().filter(|&effort| effort > 0.0 && effort <= 100.0);
    effort.context("write a number above 0 and at most 100")
}

fn count_or_all(text: &str) -> Result<usize> {
    if text == "all" { Ok(usize::MAX) } else { text.parse().ok().context("write a count, or all") }
}
