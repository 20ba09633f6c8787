//! Prints how the shipped models stand up to speech as it comes, as a Markdown table.
//!
//!     cargo run --release --example robustness -- DATA_DIR [--dev] [--models DIR]
//!
//! It scores the MASSIVE test sets, or with `--dev` the tenth of their training sets that the
//! shipped models never saw. `--models` names a folder with another `zh.tdm` and `en.tdm`.

mod catalogs;
mod names;
mod sentences;
mod values;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tingdong::{Language, Model};
use tingdong_train::dataset::{self, Example};

const USAGE: &str = "usage: robustness DATA_DIR [--dev] [--models DIR]";

/// Each figure's name, and its value for one language.
type Figures = Vec<(&'static str, String)>;

/// What one language is measured on.
struct Task {
    language: Language,
    model: Model,
    /// The sentences that the model learnt from.
    seen: Vec<Example>,
    scored: Vec<Example>,
}

impl Task {
    fn open(data: &Path, language: Language, dev: bool, models: Option<&Path>) -> Result<Self> {
        let code = language.code();
        let model = match models {
            Some(folder) => Model::open(folder.join(format!("{code}.tdm"))),
            None => Model::embedded(language),
        };
        let model = model.with_context(|| format!("cannot open the {code} model"))?;
        let read = |file| dataset::read(&[data.join(format!("massive-{code}/{file}.jsonl"))]);
        let examples = read("train")?.examples;
        let (held_out, seen) = examples.into_iter().partition(|it| it.origin.line % 10 == 0);
        let scored = if dev { held_out } else { read("test")?.examples };
        Ok(Self { language, model, seen, scored })
    }
}

fn percent(count: usize, of: usize) -> f64 {
    100.0 * count as f64 / of as f64
}

/// The share of `outcomes` that are true, with their number.
fn share(outcomes: impl IntoIterator<Item = bool>) -> String {
    let outcomes = Vec::from_iter(outcomes);
    let count = outcomes.iter().filter(|&&outcome| outcome).count();
    format!("{:.1}% of {}", percent(count, outcomes.len()), outcomes.len())
}

fn main() -> Result<()> {
    let (mut data, mut dev, mut models) = (None, false, None);
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--dev") => dev = true,
            Some("--models") => models = Some(PathBuf::from(arguments.next().context(USAGE)?)),
            _ if data.is_none() => data = Some(PathBuf::from(argument)),
            _ => bail!(USAGE),
        }
    }
    let data = data.context(USAGE)?;
    let measure = |language| -> Result<Figures> {
        let task = Task::open(&data, language, dev, models.as_deref())?;
        let mut figures = sentences::measure(&task)?;
        figures.extend(catalogs::measure(&task)?);
        figures.extend(values::measure(&data, language)?);
        Ok(figures)
    };
    let (zh, en) = (measure(Language::Zh)?, measure(Language::En)?);
    println!("| | Chinese | English |\n|---|---|---|");
    for ((name, zh), (_, en)) in zh.iter().zip(&en) {
        println!("| {name} | {zh} | {en} |");
    }
    Ok(())
}
