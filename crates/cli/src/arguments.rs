//! Arguments that several commands share.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tingdong::values::LocalTime;
use tingdong::{Executor, Language, Options, Parser};

use crate::models::ModelName;

pub const LANGUAGES: [Language; 2] = [Language::Zh, Language::En];

/// Reads one of `values` by its name, and lists the names in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("it is not listed")
    })
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(&LANGUAGES, Language::code)
}

fn executor() -> impl TypedValueParser<Value = Executor> {
    one_of(&[Executor::Auto, Executor::Onnx], |executor| match executor {
        Executor::Auto => "auto",
        Executor::Onnx => "onnx",
    })
}

pub fn local_time(text: &str) -> Result<LocalTime> {
    text.parse().ok().context("write a local time such as 2027-01-02T08:00:00")
}

pub fn fraction(text: &str) -> Result<f32> {
    let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.context("write a number from 0 to 1")
}

/// `[NAME=]VALUE`, where only the name may hold `=`.
pub fn named(text: &str) -> (Option<&str>, &str) {
    text.rsplit_once('=').map_or((None, text), |(name, value)| (Some(name), value))
}

fn sensitivity(text: &str) -> Result<(Option<String>, f32)> {
    let (intent, value) = named(text);
    Ok((intent.map(str::to_owned), fraction(value)?))
}

/// How a model is run: what firmware would set through the library.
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
}

impl Engine {
    /// Opens a model, and refuses settings that name what it does not have.
    pub fn parser(&self, name: &ModelName) -> Result<Parser> {
        let model = name.open(self.executor)?;
        let tuned = self.sensitivity.iter().filter_map(|(intent, _)| intent.as_ref());
        for intent in self.allow.iter().chain(tuned) {
            ensure!(
                model.intent_index(intent).is_ok(),
                "the model {name} has no intent {intent:?}; `tingdong inspect {name}` lists them"
            );
        }
        let mut parser = model.parser();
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
