//! The speed and size tables, from one run on one machine, with ONNX Runtime beside us.

mod intents;
mod interfaces;
mod programs;
mod targets;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::programs::{Bulk, PeerTimings, Programs, Timing};
use crate::cli::{CliArgs, Training};
use crate::data::{self, LANGUAGES};
use crate::shell::{Run, project};

const LENGTHS: [usize; 4] = [3, 16, 64, 256];
/// The index in [`LENGTHS`] of the length that the targets speak of.
const USUAL: usize = 1;
/// Enough training to give a model its shape, which is all that its speed depends on.
const BRIEFLY: &str = "--effort=0.02";

/// Print the speed and size figures beside their targets, then time every interface and path.
///
/// ONNX Runtime is installed under the target folder, unless $PYTHON names a Python that has it.
#[derive(clap::Args)]
pub struct Bench {
    /// The tasks' folders, for their test sentences. Without it, the project's own are timed.
    data_dir: Option<PathBuf>,
    /// Also time this .tdm file, trained with `--encoder` on a BERT-base checkpoint.
    #[arg(long, value_name = "MODEL")]
    full_size: Option<PathBuf>,
    /// How long to search each shipped model for its slowest input.
    #[arg(long, value_name = "SECONDS", default_value_t = 6)]
    search: u32,
    #[command(flatten)]
    cli: CliArgs,
}

/// A model as firmware gets it, timed on some sentences.
struct Subject {
    name: String,
    model: PathBuf,
    megabytes: f64,
    sentences: PathBuf,
    rust: Timing,
    c: Bulk,
}

/// A shipped model, timed at each of [`LENGTHS`].
struct Shipped<'a> {
    language: &'static str,
    subject: &'a Subject,
    ours: Vec<Timing>,
    peer: PeerTimings,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        for path in self.data_dir.iter().chain(&self.full_size) {
            ensure!(path.exists(), "{} does not exist", path.display());
        }
        let programs = Programs::build(&self.cli)?;
        let counts = intents::train(&programs.cli)?;
        let subjects = self.subjects(&programs)?;
        let shipped = LANGUAGES.into_iter().zip(&subjects).map(|(language, subject)| {
            let ours = programs.lengths(&subject.model, &LENGTHS)?;
            let peer = programs.peer_networks(&data::shipped_model(language), &LENGTHS)?;
            Ok(Shipped { language, subject, ours, peer })
        });
        let shipped = shipped.collect::<Result<Vec<_>>>()?;

        targets::print(&programs, &subjects, &shipped, self.full_size.as_deref())?;
        interfaces::print_bulk(&programs, &subjects)?;
        interfaces::print_lengths(&shipped);
        intents::print(&programs, &counts)?;
        interfaces::print_paths(&programs, &shipped)?;
        interfaces::print_slowest(&programs, &shipped, self.search)?;
        interfaces::print_kernels(&programs, &subjects[0].model)
    }

    /// The shipped models come first.
    fn subjects(&self, programs: &Programs) -> Result<Vec<Subject>> {
        let mut chosen = Vec::from(LANGUAGES.map(|language| {
            let (name, rows) = match &self.data_dir {
                Some(data) => {
                    let task = format!("massive-{language}");
                    (format!("`{task}`"), data.join(task).join("test.jsonl"))
                }
                None => {
                    let ours = format!("models/sentences/{language}.jsonl");
                    (format!("`{language}`, own sentences"), project(&ours))
                }
            };
            (name, data::shipped_model(language), rows)
        }));
        if let Some(task) = self.data_dir.as_ref().map(|data| data.join("ccir-fewshot")) {
            let (cli, training) = (&programs.cli, Training::of_task(&task, 0));
            // `cargo xtask accuracy` leaves the real model, which takes minutes to make.
            let (name, trained) = match cli.cached(&training)? {
                Some(trained) => ("`ccir-fewshot`", trained),
                None => {
                    let brief =
                        Training::new("train", &[&task.join("train.jsonl")], 0).with(BRIEFLY);
                    ("`ccir-fewshot`, trained briefly", cli.train(&brief)?)
                }
            };
            chosen.push((name.into(), trained.model, task.join("test.jsonl")));
        }
        let measure = |(index, (name, model, rows)): (usize, (String, PathBuf, PathBuf))| {
            Subject::measure(programs, &index.to_string(), name, &model, &rows)
        };
        chosen.into_iter().enumerate().map(measure).collect()
    }
}

impl Subject {
    fn measure(
        programs: &Programs,
        stem: &str,
        name: String,
        source: &Path,
        rows: &Path,
    ) -> Result<Self> {
        let [model, sentences] =
            ["tdm", "txt"].map(|it| programs.cli.scratch(stem).with_extension(it));
        programs
            .cli
            .command("pack")
            .arg(source)
            .args(["--no-host-data", "-o"])
            .arg(&model)
            .read()?;
        data::write_lines(&sentences, data::read_rows(rows)?.iter().map(|row| &row.text))?;
        Ok(Self {
            name,
            megabytes: fs::metadata(&model)?.len() as f64 / 1e6,
            rust: programs.rust(&model, "sentences").arg(&sentences).json()?,
            c: programs.c(&model, "sentences").arg(&sentences).json()?,
            model,
            sentences,
        })
    }
}
