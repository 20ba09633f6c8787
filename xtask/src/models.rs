use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cli;
use crate::data::{LANGUAGES, shipped_model};
use crate::shell::Run;

/// Rebuild models/zh and models/en from the data and the pretrained encoders.
#[derive(clap::Args)]
pub struct Models {
    /// The folder that holds massive-zh, massive-en and corpus.
    data_dir: PathBuf,
    /// Rebuild only this one.
    #[arg(long, value_name = "LANGUAGE", value_parser = LANGUAGES)]
    only: Option<String>,
}

impl Models {
    pub fn run(self) -> Result<()> {
        ensure!(self.data_dir.is_dir(), "{} is not a folder", self.data_dir.display());
        // Built once, since the first new model would make cargo embed it and build again.
        let recipe = cli::build("--example=shipped_models")?;
        for language in self.only.as_deref().map_or(LANGUAGES.into(), |only| vec![only]) {
            let output = shipped_model(language);
            Command::new(&recipe).arg(&self.data_dir).arg(language).arg(output).run()?;
        }
        Ok(())
    }
}
