//! Where a command's result goes, checked before the work begins.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

/// No command reads these out of a folder, so they may be replaced inside one that is an input.
const NEVER_READ_FROM_FOLDERS: [&str; 2] = ["tdm", "html"];

/// A file that can be written and is not one of the command's inputs.
pub struct Destination {
    /// With links followed, so that writing replaces the file and not a link to it.
    path: PathBuf,
}

impl Destination {
    pub fn new<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let checked = || {
            let path = match path.canonicalize() {
                Ok(existing) => replaceable(existing, inputs)?,
                Err(error) if error.kind() == io::ErrorKind::NotFound => new_file(path)?,
                Err(error) => return Err(error.into()),
            };
            tempfile::tempfile_in(path.parent().unwrap_or(&path))?;
            anyhow::Ok(Self { path })
        };
        checked().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, contents: &[u8]) -> Result<()> {
        tingdong_bundle::write_whole(&self.path, contents)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn replaceable<'a>(path: PathBuf, inputs: impl IntoIterator<Item = &'a Path>) -> Result<PathBuf> {
    ensure!(path.is_file(), "it is not a regular file");
    let never_read = path.extension().is_some_and(|found| {
        NEVER_READ_FROM_FOLDERS.iter().any(|extension| found.eq_ignore_ascii_case(extension))
    });
    for input in inputs.into_iter().filter_map(|input| input.canonicalize().ok()) {
        ensure!(path != input && (never_read || !path.starts_with(&input)), "it is also an input");
    }
    Ok(path)
}

fn new_file(path: &Path) -> Result<PathBuf> {
    ensure!(fs::symlink_metadata(path).is_err(), "it is a link to no regular file");
    let ends_in = |name: &&std::ffi::OsStr| {
        path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
    };
    let name = path.file_name().filter(ends_in).context("it names a folder, not a file")?;
    let folder = Path::new(".").join(path).with_file_name("").canonicalize();
    Ok(folder.context("its folder cannot be opened")?.join(name))
}
