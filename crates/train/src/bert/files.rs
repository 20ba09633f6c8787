//! Finds a checkpoint's files, in a folder or on the Hugging Face Hub.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::hub::{self, Hub};

pub enum Files {
    Folder(PathBuf),
    Hub(Hub),
}

impl Files {
    /// Also gives the checkpoint's name, which is never a path.
    pub fn open(name_or_dir: &str) -> Result<(Self, String)> {
        if Path::new(name_or_dir).is_dir() {
            let folder = Path::new(name_or_dir).canonicalize()?;
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return Ok((Self::Folder(folder), name));
        }
        ensure!(hub::is_name(name_or_dir), "it is neither a folder nor a Hugging Face name");
        Ok((Self::Hub(Hub::from_env(name_or_dir)), name_or_dir.into()))
    }

    /// `None` if the checkpoint has no such file.
    pub fn path(&self, file: &str) -> Result<Option<PathBuf>> {
        match self {
            Self::Folder(folder) => Ok(Some(folder.join(file)).filter(|path| path.is_file())),
            Self::Hub(hub) => hub.get(file),
        }
    }

    pub fn read(&self, file: &str) -> Result<Option<String>> {
        let text = self.path(file)?.map(std::fs::read_to_string).transpose();
        text.with_context(|| format!("cannot read {file}"))
    }
}
