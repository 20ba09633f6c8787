//! A model as a folder of standard files: ONNX graphs, their weights, tokenizers and metadata.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::host::Host;
use crate::{FORMAT_VERSION, FormatError, Metadata, Part, tokenizer, whole};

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
    /// The graphs repeat the layout's numbers, so an edit of the layout alone must be noticed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout_checksum: Option<u32>,
    model: T,
}

impl Folder {
    pub fn read(directory: &Path) -> Result<Self, FolderError> {
        whole::finish_moves(directory).map_err(at(directory))?;
        let file: Versioned<Value> =
            read(&directory.join(METADATA_FILE), |bytes| serde_json::from_slice(&bytes))?;
        if file.format_version > FORMAT_VERSION {
            return Err(FormatError::Newer {
                found: file.format_version,
                supported: FORMAT_VERSION,
            }
            .into());
        }
        let is_layout_edited = file
            .layout_checksum
            .is_some_and(|written| layout_checksum(&file.model) != Some(written));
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
        let folder = Self {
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
        };
        let layout = folder.metadata.compact.as_ref();
        if is_layout_edited
            && layout.is_some_and(|layout| layout.graphs_checksum == folder.graphs_checksum())
        {
            let cause = "`compact` was edited, but not the graphs that it describes; undo the edit, or make it in the graphs";
            return Err(at(&directory.join(METADATA_FILE))(cause));
        }
        Ok(folder)
    }

    /// Writes the model's files into `directory`, which is created if need be. A model that is
    /// there is replaced whole or not at all, and other files stay.
    pub fn write(&self, directory: &Path) -> Result<(), FolderError> {
        let model = serde_json::to_value(&self.metadata).map_err(at(directory))?;
        let file = Versioned {
            format_version: FORMAT_VERSION,
            layout_checksum: layout_checksum(&model),
            model: &self.metadata,
        };
        let metadata = serde_json::to_vec_pretty(&file).map_err(at(directory))?;
        let host =
            self.host.as_ref().map(postcard::to_allocvec).transpose().map_err(at(directory))?;
        let tokenizers: Vec<_> =
            self.vocabularies.iter().map(|pieces| tokenizer::to_json(pieces)).collect();

        // Left behind, another model's optional parts would be read as this one's.
        let mut parts = vec![
            (Part::Weights, Some(&self.weights[..])),
            (Part::Gazetteer, self.gazetteer.as_deref()),
            (Part::Host, host.as_deref()),
        ];
        parts.extend(
            (0..)
                .zip(&tokenizers)
                .map(|(index, json)| (Part::Vocabulary(index), Some(json.as_bytes()))),
        );
        parts.extend(self.graphs.iter().map(|(part, graph)| (*part, Some(&graph[..]))));
        let files = parts.into_iter().map(|(part, contents)| (part.file_name(), contents));
        let files: Vec<_> = files.chain([(METADATA_FILE.into(), Some(&metadata[..]))]).collect();
        whole::write_together(directory, &files).map_err(at(directory))
    }

    /// Changes whenever a graph does, which tells packing that the tuned executor no longer applies.
    pub fn graphs_checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        self.graphs.values().for_each(|graph| hasher.update(graph));
        hasher.finalize()
    }
}

/// A checksum of the numbers under `compact`, however an editor orders or spells them.
fn layout_checksum(model: &Value) -> Option<u32> {
    fn add(value: &Value, hasher: &mut crc32fast::Hasher) {
        match value {
            Value::Object(fields) => {
                BTreeMap::from_iter(fields).values().for_each(|field| add(field, hasher))
            }
            Value::Array(items) => items.iter().for_each(|item| add(item, hasher)),
            _ => {
                let number = value.as_f64().unwrap_or_default();
                let stored = if number.fract() == 0.0 { number } else { f64::from(number as f32) };
                hasher.update(&stored.to_le_bytes());
            }
        }
    }
    let mut hasher = crc32fast::Hasher::new();
    add(model.get("compact").filter(|layout| !layout.is_null())?, &mut hasher);
    Some(hasher.finalize())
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
