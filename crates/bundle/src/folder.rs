//! A model as a folder of standard files: ONNX graphs, their weights, tokenizers and metadata.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::{FORMAT_VERSION, FormatError, Metadata, Part, tokenizer};

const METADATA_FILE: &str = "model.json";

/// A whole model in memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Folder {
    pub metadata: Metadata,
    /// The pieces of each encoder's tokenizer.
    pub vocabularies: Vec<Vec<String>>,
    pub graphs: BTreeMap<Part, Vec<u8>>,
    pub weights: Vec<u8>,
    /// A [`crate::Gazetteer`] section.
    pub gazetteer: Option<Vec<u8>>,
    pub host: Option<Host>,
}

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(
        "the vote tables need the slot profiles of {0}, which a model packed without host data lacks"
    )]
    NoProfile(String),
    #[error("a tokenizer has no [UNK] piece")]
    NoUnknownPiece,
    #[error("a model file holds at most 4 GB")]
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format_version: u32,
    model: T,
}

impl Folder {
    pub fn read(directory: &Path) -> Result<Self, FolderError> {
        let file: Versioned<serde_json::Value> =
            read(&directory.join(METADATA_FILE), |bytes| serde_json::from_slice(&bytes))?;
        if file.format_version > FORMAT_VERSION {
            return Err(FormatError::Newer {
                found: file.format_version,
                supported: FORMAT_VERSION,
            }
            .into());
        }
        let metadata = match file.format_version {
            ..=2 => {
                serde_json::from_value::<crate::version_2::Metadata>(file.model).map(Metadata::from)
            }
            _ => serde_json::from_value(file.model),
        };
        let metadata = metadata.map_err(at(&directory.join(METADATA_FILE)))?;
        let path = |part: Part| directory.join(part.file_name());
        let raw = |part: Part| read(&path(part), io::Result::Ok);
        let encoders = metadata.encoders.len();
        Ok(Self {
            vocabularies: (0..encoders as u8)
                .map(|index| {
                    read(&path(Part::Vocabulary(index)), |bytes| tokenizer::pieces(&bytes))
                })
                .collect::<Result<_, _>>()?,
            graphs: Part::graphs(&metadata)
                .map(|part| raw(part).map(|graph| (part, graph)))
                .collect::<Result<_, _>>()?,
            weights: raw(Part::Weights)?,
            gazetteer: path(Part::Gazetteer).exists().then(|| raw(Part::Gazetteer)).transpose()?,
            host: path(Part::Host)
                .exists()
                .then(|| read(&path(Part::Host), |bytes| postcard::from_bytes(&bytes)))
                .transpose()?,
            metadata,
        })
    }

    /// Writes the model's files into `directory`, which is created if need be.
    pub fn write(&self, directory: &Path) -> Result<(), FolderError> {
        std::fs::create_dir_all(directory).map_err(at(directory))?;
        let write = |name: &str, contents: &[u8]| {
            let path = directory.join(name);
            write_whole(&path, contents).map_err(at(&path))
        };
        for (index, pieces) in self.vocabularies.iter().enumerate() {
            write(
                &Part::Vocabulary(index as u8).file_name(),
                tokenizer::to_json(pieces).as_bytes(),
            )?;
        }
        for (part, graph) in &self.graphs {
            write(&part.file_name(), graph)?;
        }
        write(&Part::Weights.file_name(), &self.weights)?;
        // Left behind, another model's gazetteer would be read as this one's.
        let path = directory.join(Part::Gazetteer.file_name());
        match &self.gazetteer {
            Some(gazetteer) => write(&Part::Gazetteer.file_name(), gazetteer)?,
            None if path.exists() => std::fs::remove_file(&path).map_err(at(&path))?,
            None => {}
        }
        if let Some(host) = &self.host {
            write(&Part::Host.file_name(), &postcard::to_allocvec(host).map_err(at(directory))?)?;
        }
        let file = Versioned { format_version: FORMAT_VERSION, model: &self.metadata };
        write(METADATA_FILE, &serde_json::to_vec_pretty(&file).map_err(at(directory))?)
    }

    /// Changes whenever a graph does, which tells packing that the tuned executor no longer applies.
    pub fn graphs_checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        self.graphs.values().for_each(|graph| hasher.update(graph));
        hasher.finalize()
    }
}

/// Replaces a file whole or not at all. Whoever has the old file mapped keeps the old contents.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let directory =
        path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened like any new file, so that it gets the usual permissions and not a temporary file's.
    let mut file =
        tempfile::Builder::new().make_in(directory, |path| std::fs::File::create_new(path))?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn read<T, E: ToString>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Result<T, FolderError> {
    parse(std::fs::read(path).map_err(at(path))?).map_err(at(path))
}

fn at<E: ToString>(path: &Path) -> impl Fn(E) -> FolderError {
    move |cause| FolderError::File { path: path.to_owned(), cause: cause.to_string() }
}
