//! Drives the recipe in `crates/train/examples/shipped_models`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cli;
use crate::data::{LANGUAGES, shipped_model};
use crate::shell::{Run, copy_into, kept_folder, project};

/// Release 0.2.0, whose models the shipped ones start from.
const BASE_COMMIT: &str = "00a94c7";

/// Rebuild models/zh and models/en. A run that was interrupted resumes after its last whole stage.
#[derive(clap::Args)]
pub struct Models {
    /// The folder that holds massive-zh, massive-en and corpus.
    data_dir: PathBuf,
    /// Rebuild only this one.
    #[arg(long, value_name = "LANGUAGE", value_parser = LANGUAGES)]
    only: Option<String>,
    /// Distil the base from the pretrained encoders, in place of taking that of release 0.2.0.
    #[arg(long)]
    distil: bool,
}

impl Models {
    pub fn run(self) -> Result<()> {
        ensure!(self.data_dir.is_dir(), "{} is not a folder", self.data_dir.display());
        // Built once, since the first new model would make cargo embed it and build again.
        let recipe = cli::build("--example=shipped_models")?;
        let languages = self.only.as_deref().map_or(LANGUAGES.into(), |only| vec![only]);
        // A stage that came of one base must not resume a run from the other.
        let runs = kept_folder(if self.distil { "models-distilled" } else { "models" })?;
        for language in &languages {
            let work = runs.join(language);
            fs::create_dir_all(&work)?;
            if !self.distil && !work.join("base").exists() {
                take_released_base(language, &work)?;
            }
            Command::new(&recipe).arg(&self.data_dir).arg(language).arg(&work).run()?;
            replace(&shipped_model(language), &work.join("model"))?;
        }
        // Left there, the stages would stand in for those of the next run, whatever had changed.
        Ok(languages.iter().try_for_each(|language| fs::remove_dir_all(runs.join(language)))?)
    }
}

fn take_released_base(language: &str, work: &Path) -> Result<()> {
    let (scratch, model) = (tempfile::tempdir_in(work)?, format!("models/{language}"));
    let archive = scratch.path().join("base.tar");
    let mut git = Command::new("git");
    git.current_dir(project(".")).args(["archive", "--output"]).arg(&archive);
    git.args([BASE_COMMIT, &model]).run().with_context(|| {
        format!("the base is in commit {BASE_COMMIT}: fetch the whole history, or use --distil")
    })?;
    Command::new("tar").arg("-xf").arg(&archive).arg("-C").arg(scratch.path()).run()?;
    Ok(fs::rename(scratch.path().join(model), work.join("base"))?)
}

/// The old folder stays until the whole copy is beside it.
fn replace(shipped: &Path, model: &Path) -> Result<()> {
    let scratch = tempfile::tempdir_in(project("models"))?;
    copy_into(model, scratch.path())?;
    fs::rename(shipped, scratch.path().join("old"))?;
    Ok(fs::rename(scratch.path().join("model"), shipped)?)
}
