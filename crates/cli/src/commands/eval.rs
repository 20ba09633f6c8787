use std::path::PathBuf;

use anyhow::Result;
use tingdong_train::dataset;
use tingdong_train::eval::{self, Metric, Scores};

use crate::arguments::Engine;
use crate::models::ModelName;
use crate::terminal::{self, Table};

/// Score a model on labelled sentences
#[derive(clap::Args)]
pub struct Eval {
    /// zh, en, a .tdm file or a model folder
    model: ModelName,
    /// Files or folders of examples
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Print the scores as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: Engine,
}

impl Eval {
    pub fn run(&self) -> Result<()> {
        let mut parser = self.engine.parser(&self.model)?;
        let dataset = dataset::read(&self.data)?;
        let outcomes = self
            .engine
            .with_options(|options| eval::evaluate(&mut parser, &dataset.examples, options));
        let scores = Scores::new(&outcomes);
        if self.json { terminal::print_json(&scores) } else { terminal::print(&tables(&scores)) }
    }
}

fn tables(scores: &Scores) -> String {
    let mut intents = Table::default();
    intents.row(["Intent", "rows"].into_iter().chain(Metric::BY_INTENT.map(Metric::name)));
    for (name, tally) in scores.worst_first() {
        let percents = Metric::BY_INTENT.map(|metric| tally.shown(metric));
        intents.row([name.to_owned(), tally.rows().to_string()].into_iter().chain(percents));
    }
    let mut all = Table::default();
    all.row(["rows", &scores.all.rows().to_string()]);
    for metric in Metric::ALL {
        all.row([metric.name(), &scores.all.shown(metric), metric.meaning()]);
    }
    format!("{intents}\n{all}")
}
