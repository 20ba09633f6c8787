//! Opens what a MODEL argument names.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tingdong::{Executor, Language, Model, Source};
use tingdong_bundle::{Folder, HostData};

use crate::arguments::LANGUAGES;

#[derive(Clone, Debug)]
pub enum ModelName {
    Embedded(Language),
    /// A `.tdm` file or a model folder.
    Path(PathBuf),
}

impl From<OsString> for ModelName {
    fn from(name: OsString) -> Self {
        let language = LANGUAGES.into_iter().find(|language| name == language.code());
        language.map_or_else(|| Self::Path(name.into()), Self::Embedded)
    }
}

impl fmt::Display for ModelName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Embedded(language) => f.write_str(language.code()),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

impl ModelName {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Embedded(_) => None,
            Self::Path(path) => Some(path),
        }
    }

    /// The model ready to run. A folder is packed in memory first.
    pub fn open(&self, executor: Executor) -> Result<Model> {
        self.named(self.source().and_then(|source| Ok(Model::new(source, executor)?)))
    }

    /// The model's parts, to change or to write out.
    pub fn folder(&self) -> Result<Folder> {
        self.named(match self.path().filter(|path| path.is_dir()) {
            Some(directory) => Folder::read(directory).map_err(Into::into),
            None => self.source().and_then(|source| Ok(Folder::unpack(source.bytes())?)),
        })
    }

    fn source(&self) -> Result<Source> {
        Ok(match self {
            Self::Embedded(language) => Source::embedded(*language)?,
            Self::Path(path) if path.is_dir() => {
                Source::copy(&Folder::read(path)?.pack(HostData::Keep)?)?
            }
            Self::Path(path) => Source::file(path)?,
        })
    }

    fn named<T>(&self, result: Result<T>) -> Result<T> {
        result.with_context(|| format!("cannot open the model {self}"))
    }
}
