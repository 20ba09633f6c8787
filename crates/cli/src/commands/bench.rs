use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tingdong::text::language_of;
use tingdong::{Language, Options, Parser};
use tingdong_train::dataset;

use crate::allocations;
use crate::engine::Engine;
use crate::models::ModelName;
use crate::terminal::{self, Table};

/// Unless told how many rounds to run, go on for at least this long.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Time whole parses on one thread, and count their allocations
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tingdong bench --model skill.tdm sentences.txt")]
pub struct Bench {
    /// A file of sentences, one a line
    sentences: PathBuf,
    /// zh, en, a .tdm file or a model folder [default: by most sentences' script]
    #[arg(long, short)]
    model: Option<ModelName>,
    /// Timed passes over the file [default: as many as fill a second]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    rounds: Option<u16>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: Engine,
}

#[derive(serde::Serialize)]
struct Figures {
    executor: &'static str,
    sentences: usize,
    /// Sentences that the engine refuses are left out of the timing.
    refused: usize,
    parses: usize,
    /// Opening the model and making a parser.
    open_us: f64,
    first_parse_us: f64,
    mean_us: f64,
    p50_us: f64,
    p90_us: f64,
    p99_us: f64,
    max_us: f64,
    allocations_per_parse: f64,
    model_bytes: usize,
    scratch_bytes: usize,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let mut sentences = dataset::read_lines(&self.sentences)?;
        sentences.retain(|sentence| !sentence.is_empty());
        ensure!(!sentences.is_empty(), "{} has no sentences", self.sentences.display());
        // Reading the catalogs is no part of opening the model.
        self.engine.catalogs()?;
        let figures = self.engine.with_options(|options| self.measure(sentences, options))?;
        if self.json { terminal::print_json(&figures) } else { terminal::print(&figures.table()) }
    }

    fn measure(&self, mut sentences: Vec<String>, options: &Options) -> Result<Figures> {
        let chinese = sentences.iter().filter(|text| language_of(text) == Language::Zh).count();
        let language = if 2 * chinese > sentences.len() { Language::Zh } else { Language::En };
        let name = self.model.clone().unwrap_or(ModelName::Embedded(language));
        let start = Instant::now();
        let mut parser = self.engine.open(&name)?;
        let open = start.elapsed();

        // Allocations are counted from the very first parse, in the pass that warms the caches.
        let given = sentences.len();
        let (first_parse, allocations) = allocations::count(|| {
            let first_parse = time(&mut parser, &sentences[0], options);
            sentences.retain(|text| parser.parse_with(text, options).is_ok());
            first_parse
        });
        ensure!(!sentences.is_empty(), "the engine refuses every sentence");

        let mut times = Vec::new();
        let start = Instant::now();
        for round in 1.. {
            times.extend(sentences.iter().map(|text| time(&mut parser, text, options)));
            if self.rounds.map_or(start.elapsed() >= LEAST_TIME, |n| round == u64::from(n)) {
                break;
            }
        }
        times.sort_unstable();
        let percentile = |percent: usize| micros(times[(times.len() * percent).div_ceil(100) - 1]);
        Ok(Figures {
            executor: parser.model().executor_name(),
            sentences: given,
            refused: given - sentences.len(),
            parses: times.len(),
            open_us: micros(open),
            first_parse_us: micros(first_parse),
            mean_us: micros(times.iter().sum::<Duration>().div_f64(times.len() as f64)),
            p50_us: percentile(50),
            p90_us: percentile(90),
            p99_us: percentile(99),
            max_us: percentile(100),
            allocations_per_parse: allocations as f64 / (given + 1) as f64,
            model_bytes: parser.model().bytes().len(),
            scratch_bytes: parser.scratch_bytes(),
        })
    }
}

fn time(parser: &mut Parser, text: &str, options: &Options) -> Duration {
    let start = Instant::now();
    black_box(&parser.parse_with(black_box(text), options));
    start.elapsed()
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

impl Figures {
    fn table(&self) -> String {
        let Self { executor, sentences, refused, parses, .. } = self;
        let mut table = Table::default();
        for (name, time) in [
            ("open", self.open_us),
            ("first parse", self.first_parse_us),
            ("mean", self.mean_us),
            ("median", self.p50_us),
            ("90th percentile", self.p90_us),
            ("99th percentile", self.p99_us),
            ("slowest", self.max_us),
        ] {
            table.row([name, &format!("{time:.1}"), "µs"]);
        }
        table.row(["allocations", &self.allocations_per_parse.to_string(), "a parse"]);
        table.row(["model", &self.model_bytes.to_string(), "bytes"]);
        table.row(["parser's scratch", &self.scratch_bytes.to_string(), "bytes"]);
        format!(
            "{parses} parses of {sentences} sentences ({refused} refused) on {executor}\n{table}"
        )
    }
}
