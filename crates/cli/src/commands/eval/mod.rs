//! `eval`: gathers a model's answers, then prints, writes and judges what was asked for.

mod limits;
mod summary;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use tingdong::{Model, Options, Parser};
use tingdong_bundle::HostData;
use tingdong_train::dataset::{self, Dataset, Example};
use tingdong_train::eval::{self, Comparison, Curve, Folds, Outcome, Report, Scores};

use self::limits::Limits;
use self::summary::Summary;
use crate::destination::Destination;
use crate::engine::Engine;
use crate::models::ModelName;
use crate::progress;
use crate::terminal::{self, tell};
use crate::training::{self, NewModel, Training};

/// Score a model on labelled sentences or expected actions, or cross-validate a dataset
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES, mut_args = only_with_folds)]
pub struct Eval {
    /// zh, en, a .tdm file or a model folder; with --folds, the first DATA
    model: PathBuf,
    /// Files or folders of examples, in any mix of formats
    #[arg(required_unless_present = "folds")]
    data: Vec<PathBuf>,
    /// Print the scores as JSON
    #[arg(long)]
    json: bool,
    /// Also list each sentence that is wrong or missed
    #[arg(long)]
    show: bool,
    /// Write a page with the confusion matrix, the rejection curve and the wrong sentences
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Score only the examples of these intents
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with = "folds")]
    only: Vec<String>,
    /// List the answers that differ from an older model's; fail on a removed or retyped intent or slot
    #[arg(long, value_name = "OLD_MODEL", conflicts_with = "folds")]
    against: Option<ModelName>,
    /// Write the model's answers as JSON Lines, for the on-device harness to replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["folds", "allow", "sensitivity"])]
    expected: Option<PathBuf>,
    /// Take no MODEL: train N times, each time scoring the examples that were held out
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..))]
    folds: Option<u8>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    engine: Engine,
    #[command(flatten)]
    new_model: NewModel,
    #[command(flatten)]
    training: Training,
}

const USAGE: &str = "\
tingdong eval [OPTIONS] <MODEL> <DATA>...
       tingdong eval [OPTIONS] --folds <N> <DATA>...";

const EXAMPLES: &str = "\
Examples:
  tingdong eval skill.tdm test.yml --report report.html
  tingdong eval --folds 5 skill.yml
  tingdong eval new.tdm test.yml --against old.tdm --min right=90 --max wrong=3
  tingdong eval skill.tdm test.yml --expected expected.jsonl";

/// Without `--folds` nothing is trained, so a setting for training would be ignored.
fn only_with_folds(argument: clap::Arg) -> clap::Arg {
    match argument.get_help_heading() {
        Some(training::HEADING) => {
            argument.requires("folds").help_heading("Training, with --folds")
        }
        _ => argument,
    }
}

/// What parsing the examples found.
#[derive(Default)]
struct Findings<'a> {
    outcomes: Vec<Outcome<'a>>,
    /// Empty unless a report was asked for.
    curve: Curve,
    comparison: Option<Comparison<'a>>,
}

impl Eval {
    pub fn run(&self) -> Result<()> {
        let [report, expected] = [&self.report, &self.expected].map(|path| self.destination(path));
        let (report, expected) = (report?, expected?);
        if let (Some(report), Some(expected)) = (&report, &expected) {
            ensure!(report.path() != expected.path(), "--report and --expected name the same file");
        }
        self.engine.with_options(|options| match self.folds {
            Some(folds) => self.cross_validate(folds.into(), options, report),
            None => self.score(options, report, expected),
        })
    }

    fn destination(&self, path: &Option<PathBuf>) -> Result<Option<Destination>> {
        let inputs = (self.data.iter().chain([&self.model]).map(PathBuf::as_path))
            .chain(self.against.as_ref().and_then(ModelName::path))
            .chain(self.engine.inputs())
            .chain(self.new_model.inputs())
            .chain(self.training.inputs());
        path.as_ref().map(|path| Destination::new(path, inputs)).transpose()
    }

    fn score(
        &self,
        options: &Options,
        report: Option<Destination>,
        expected: Option<Destination>,
    ) -> Result<()> {
        let name = ModelName::from(self.model.clone().into_os_string());
        let mut parser = self.engine.open(&name)?;
        let old = self.against.as_ref().map(|old| self.engine.open(old)).transpose()?;
        let dataset = self.read_test_set(parser.model())?;
        if options.now.is_none() && dataset.examples.iter().any(|it| it.expected.is_some()) {
            tell(&format!(
                "note: without --now, the clock reads {} for `do` rows",
                eval::TEST_CLOCK
            ));
        }
        let outcomes = eval::evaluate(&mut parser, &dataset.examples, options);
        let comparison = old.map(|mut old| {
            let breaks = eval::incompatibilities(old.model().metadata(), parser.model().metadata());
            let before = eval::evaluate(&mut old, &dataset.examples, options);
            Comparison::new(&before, &outcomes, breaks)
        });
        let mut findings = Findings { outcomes, comparison, curve: Curve::default() };
        if let Some(expected) = expected {
            expected.write(expected_lines(&mut parser, &dataset, options)?.as_bytes())?;
        }
        if report.is_some() {
            findings.curve.add(self.engine.parser(parser.model())?, &dataset.examples, options)?;
        }
        let title = format!("{name} on {}", joined(&self.data));
        self.conclude(&title, &dataset, Some(parser.model()), &findings, report)
    }

    fn read_test_set(&self, model: &Model) -> Result<Dataset> {
        let mut dataset = dataset::read_tests(&self.data)?;
        dataset.notes.iter().for_each(|note| tell(&format!("note: {note}")));
        let intents = |dataset: &Dataset| -> BTreeSet<String> {
            dataset.examples.iter().flat_map(Example::intents).map(str::to_owned).collect()
        };
        if !self.only.is_empty() {
            let present = intents(&dataset);
            for intent in &self.only {
                ensure!(present.contains(intent), "the data has no example of {intent:?}");
            }
            dataset
                .examples
                .retain(|e| e.intents().any(|name| self.only.iter().any(|only| only == name)));
        }
        ensure!(!dataset.examples.is_empty(), "the data has no examples");
        let unknown: Vec<_> = intents(&dataset)
            .into_iter()
            .filter(|name| model.intent_index(name).is_err())
            .collect();
        if !unknown.is_empty() {
            tell(&format!(
                "warning: the model lacks these intents, so their examples cannot be right: {}",
                unknown.join(", ")
            ));
        }
        Ok(dataset)
    }

    fn cross_validate(
        &self,
        count: usize,
        options: &Options,
        report: Option<Destination>,
    ) -> Result<()> {
        let paths: Vec<_> = [&self.model].into_iter().chain(&self.data).cloned().collect();
        let settings = self.new_model.settings(&self.training)?;
        let dataset = training::read_checked(&paths, settings.language)?;
        let folds = Folds::new(&dataset, count, settings.seed)?;
        let mut findings = Findings::default();
        for fold in 0..count {
            tell(&format!("fold {} of {count}", fold + 1));
            let trained =
                tingdong_train::train(&folds.training(fold), &settings, &progress::Shown::new())?;
            let source = tingdong::Source::copy(&trained.pack(HostData::Drop)?)?;
            let model = Model::new(source, self.engine.executor)?;
            let mut parser = self.engine.parser(&model)?;
            findings.outcomes.extend(eval::evaluate(&mut parser, folds.held_out(fold), options));
            if report.is_some() {
                findings.curve.add(parser, folds.held_out(fold), options)?;
            }
        }
        let title = format!("{count}-fold cross-validation on {}", joined(&paths));
        self.conclude(&title, &dataset, None, &findings, report)
    }

    /// Everything is written and printed before a limit or an incompatibility fails the run.
    fn conclude(
        &self,
        title: &str,
        dataset: &Dataset,
        model: Option<&Model>,
        findings: &Findings,
        report: Option<Destination>,
    ) -> Result<()> {
        let Findings { outcomes, curve, comparison } = findings;
        let comparison = comparison.as_ref();
        if let Some(destination) = report {
            let language = dataset.language();
            let page = Report { title, language, model, outcomes, curve, comparison };
            destination.write(page.html().as_bytes())?;
        }
        let mistakes = self.show.then(|| outcomes.iter().filter_map(Outcome::mistake).collect());
        let summary = Summary { scores: Scores::new(outcomes), comparison, mistakes };
        if self.json {
            terminal::print_json(&summary)?;
        } else {
            terminal::print(&summary.to_string())?;
        }
        let mut failures = self.limits.breaches(&summary.scores.all);
        failures.extend(comparison.iter().flat_map(|found| found.incompatibilities.clone()));
        ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
        Ok(())
    }
}

/// What `parse --json` prints for each example.
fn expected_lines(parser: &mut Parser, dataset: &Dataset, options: &Options) -> Result<String> {
    let mut lines = String::new();
    for example in &dataset.examples {
        match parser.parse_with(&example.text, options) {
            Ok(answer) => writeln!(lines, "{}", answer.json())?,
            Err(refusal) => writeln!(lines, "{}", refusal.json(&example.text))?,
        }
    }
    Ok(lines)
}

fn joined(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", ")
}
