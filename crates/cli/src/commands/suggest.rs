use std::path::PathBuf;

use anyhow::{Result, ensure};
use tingdong::Executor;
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::eval;

use crate::models::ModelName;
use crate::terminal::{self, tell};

/// Pick the unlabelled sentences most worth labelling, and mark them up for you to correct
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Suggest {
    /// zh, en, a .tdm file or a model folder
    model: ModelName,
    /// Files of sentences, one a line
    #[arg(required = true)]
    heard: Vec<PathBuf>,
    /// How many sentences to pick
    #[arg(long, short = 'n', value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

const EXAMPLES: &str = "\
Examples:
  tingdong suggest skill.tdm heard.txt > more.yml
  tingdong suggest skill.tdm monday.txt tuesday.txt --count 30";

impl Suggest {
    pub fn run(&self) -> Result<()> {
        let model = self.model.open(Executor::Auto)?;
        let mut heard = Vec::new();
        for path in &self.heard {
            heard.extend(dataset::read_lines(path)?.into_iter().filter(|line| !line.is_empty()));
        }
        let examples = eval::suggest(&mut model.parser(), &heard, self.count as usize);
        ensure!(
            !examples.is_empty(),
            "there is no sentence to pick: every line is blank, wordless or too long"
        );
        tell(&format!(
            "picked {} of {} sentences; their intents and marks are guesses, so correct them before you train",
            examples.len(),
            heard.len()
        ));
        let language = Some(model.metadata().language);
        terminal::print(&Dataset { examples, language, ..Dataset::default() }.examples_as_yaml())
    }
}
