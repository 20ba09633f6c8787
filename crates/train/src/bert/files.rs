//! Finds a checkpoint's files, in a folder or on the Hugging Face Hub.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hf_hub::api::sync::{ApiBuilder, ApiRepo};

pub enum Files {
    Folder(PathBuf),
    Hub(Box<ApiRepo>),
}

impl Files {
    /// Also gives the checkpoint's name, which is never a path.
    pub fn open(name_or_dir: &str) -> Result<(Self, String)> {
        if Path::new(name_or_dir).is_dir() {
            let folder = Path::new(name_or_dir).canonicalize()?;
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return Ok((Self::Folder(folder), name));
        }
        ensure!(is_hub_name(name_or_dir), "it is neither a folder nor a Hugging Face name");
        let repo = ApiBuilder::from_env().build()?.model(name_or_dir.into());
        Ok((Self::Hub(Box::new(repo)), name_or_dir.into()))
    }

    pub fn get(&self, file: &str) -> Result<PathBuf> {
        match self {
            Self::Folder(folder) => {
                ensure!(folder.join(file).is_file(), "the folder has no {file}");
                Ok(folder.join(file))
            }
            Self::Hub(repo) => repo.get(file).with_context(|| format!("cannot download {file}")),
        }
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        std::fs::read(self.get(file)?).with_context(|| format!("cannot read {file}"))
    }
}

/// `name` or `owner/name`.
fn is_hub_name(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    name.splitn(2, '/').all(is_part)
}
