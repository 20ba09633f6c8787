//! Finds the files under the given paths and hands each to its reader.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::builder::Builder;
use super::problem::{Problem, ReadError};
use super::source::Source;
use super::{Dataset, json};

/// Reads files and folders of any supported formats into one dataset.
pub fn read(paths: &[PathBuf]) -> Result<Dataset, ReadError> {
    let mut builder = Builder::default();
    for path in paths {
        for entry in WalkDir::new(path).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => match Source::load(entry.path()) {
                    Ok(source) => json::read_lines(&builder.open(source), &mut builder),
                    Err(problem) => builder.report(problem),
                },
                Err(error) => builder.report(Problem::in_file(&path.to_string_lossy(), error)),
            }
        }
    }
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    builder.finish(&names.join(", "))
}

/// Reads plain sentences or names, one a line and trimmed. Blank lines stay, as empty strings.
pub fn read_lines(path: impl AsRef<Path>) -> Result<Vec<String>, ReadError> {
    Ok(Source::load(path.as_ref())?.lines().map(|(_, line)| line.trim().to_owned()).collect())
}
