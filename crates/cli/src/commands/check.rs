use std::path::PathBuf;

use anyhow::{Result, ensure};
use tingdong_train::{check, dataset};

use crate::terminal;

/// Count what a dataset holds and find what is wrong with it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Files or folders of examples, in any mix of formats
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Print the examples as JSON Lines, and the problems to standard error
    #[arg(long)]
    dump: bool,
}

const EXAMPLES: &str = "\
Examples:
  tingdong check skill.yml
  tingdong check --dump examples.xlsx > examples.jsonl";

impl Check {
    pub fn run(&self) -> Result<()> {
        let dataset = dataset::read(&self.data)?;
        let report = check::check(&dataset);
        if self.dump {
            terminal::tell(&report.problems().to_string());
            let mut lines = Vec::new();
            dataset.dump(&mut lines)?;
            terminal::print(str::from_utf8(&lines)?)?;
        } else {
            terminal::print(&report.to_string())?;
        }
        ensure!(!report.has_errors(), "the data has errors");
        Ok(())
    }
}
