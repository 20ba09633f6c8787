//! How a model is run: what firmware would set through the library.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::TypedValueParser;
use tingdong::catalog::Catalogs;
use tingdong::values::LocalTime;
use tingdong::{Executor, Model, Options, Parser};
use tingdong_train::dataset;

use crate::arguments::{fraction, local_time, named, one_of};
use crate::models::ModelName;

const HINT: &str = "`tingdong inspect` lists those it has";

#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct Engine {
    /// Run the tuned kernels where they apply, or always the ONNX graphs
    #[arg(long, default_value = "auto", value_parser = executor())]
    pub executor: Executor,
    /// The local time, such as 2027-01-02T08:00:00. Without it, "tomorrow" stays unresolved
    #[arg(long, value_name = "TIME", value_parser = local_time)]
    now: Option<LocalTime>,
    /// Allow only this intent; a sentence for another gets none. Repeatable
    #[arg(long = "intent", value_name = "NAME")]
    allow: Vec<String>,
    /// From 0 (only when nearly certain) through the default 0.5 to 1. Repeatable
    #[arg(long, value_name = "[INTENT=]X", value_parser = sensitivity)]
    sensitivity: Vec<(Option<String>, f32)>,
    /// The owner's own names for a slot, one a line, or entries in a .jsonl file. Repeatable
    #[arg(long, value_name = "SLOT=FILE", value_parser = catalog)]
    catalog: Vec<(String, PathBuf)>,
    /// Accept only what this slot's catalog lists. Repeatable
    #[arg(long, value_name = "SLOT")]
    exclusive: Vec<String>,
    #[arg(skip)]
    catalogs: OnceCell<Catalogs>,
}

impl Engine {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.catalog.iter().map(|(_, path)| path.as_path())
    }

    /// Reads the catalogs' files, once however many parsers there are.
    pub fn catalogs(&self) -> Result<&Catalogs> {
        if let Some(catalogs) = self.catalogs.get() {
            return Ok(catalogs);
        }
        let catalogs = Catalogs::default();
        for (slot, path) in &self.catalog {
            ensure!(catalogs.snapshot().get(slot).is_none(), "the slot {slot:?} has two catalogs");
            let catalog = dataset::read_catalog(path)?;
            catalogs.set(
                slot,
                if self.exclusive.contains(slot) { catalog.exclusive() } else { catalog },
            );
        }
        Ok(self.catalogs.get_or_init(|| catalogs))
    }

    pub fn open(&self, name: &ModelName) -> Result<Parser> {
        self.parser(&name.open(self.executor)?).with_context(|| name.to_string())
    }

    /// Refuses settings that name what the model does not have.
    pub fn parser(&self, model: &Model) -> Result<Parser> {
        let tuned = self.sensitivity.iter().filter_map(|(intent, _)| intent.as_ref());
        for intent in self.allow.iter().chain(tuned) {
            ensure!(
                model.intent_index(intent).is_ok(),
                "the model has no intent {intent:?}; {HINT}"
            );
        }
        for slot in &self.exclusive {
            let has_catalog = self.catalog.iter().any(|(listed, _)| listed == slot);
            ensure!(has_catalog, "--exclusive {slot} needs --catalog {slot}=FILE");
        }
        for (slot, catalog) in self.catalogs()?.snapshot().iter() {
            for slot in catalog.named_slots().chain([slot]) {
                ensure!(model.slot_index(slot).is_ok(), "the model has no slot {slot:?}; {HINT}");
            }
            for intent in catalog.named_intents() {
                ensure!(
                    model.intent_index(intent).is_ok(),
                    "the catalog of {slot:?} allows {intent:?}, but the model has no such intent; {HINT}"
                );
            }
        }
        let mut parser = model.parser();
        if !self.catalog.is_empty() {
            parser.set_catalogs(self.catalogs()?.clone())?;
        }
        // An intent's own setting outranks the general one, wherever it stands.
        let (general, own): (Vec<_>, Vec<_>) =
            self.sensitivity.iter().partition(|(intent, _)| intent.is_none());
        for (intent, sensitivity) in general.into_iter().chain(own) {
            parser.set_sensitivity(intent.as_deref(), *sensitivity)?;
        }
        Ok(parser)
    }

    /// Runs `job` with the options for each parse.
    pub fn with_options<T>(&self, job: impl FnOnce(&Options) -> T) -> T {
        let allow: Vec<_> = self.allow.iter().map(String::as_str).collect();
        job(&Options { now: self.now, allow: &allow, ..Options::default() })
    }
}

fn executor() -> impl TypedValueParser<Value = Executor> {
    one_of(&[Executor::Auto, Executor::Onnx], |executor| match executor {
        Executor::Auto => "auto",
        Executor::Onnx => "onnx",
    })
}

fn sensitivity(text: &str) -> Result<(Option<String>, f32)> {
    let (intent, value) = named(text);
    Ok((intent.map(str::to_owned), fraction(value)?))
}

fn catalog(text: &str) -> Result<(String, PathBuf)> {
    let (slot, path) = text.split_once('=').context("write SLOT=FILE")?;
    Ok((slot.to_owned(), path.into()))
}
