//! The `.tdm` file: a header, a `postcard` manifest, then aligned sections that are read in place.
//!
//! The header is the magic, then four little-endian `u32`s: format version, checksum, file length
//! and manifest length. The checksum is the CRC-32 of all that follows it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{FormatError, ensure};
use crate::metadata::Metadata;
use crate::{Gazetteer, version_2};

/// The version that this code writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 3;
/// Sections and tensors start on multiples of this: a cache line.
pub const ALIGNMENT: usize = 64;

/// As in PNG, the odd bytes expose a transfer that rewrote line ends or dropped high bits.
const MAGIC: &[u8; 8] = b"\x89TDM\r\n\x1a\n";
const CHECKSUM: Range<usize> = 12..16;
const HEADER_BYTES: usize = 24;
const MAX_MANIFEST_BYTES: usize = 64 << 20;

/// A section of the file, and a file of the folder. Numbers index [`Metadata::encoders`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    Weights,
    Vocabulary(u8),
    EncoderGraph(u8),
    IntentGraph(u8),
    SlotGraph,
    HeadGraph,
    /// [`crate::host::Host`], which the device never reads.
    Host,
    /// [`crate::Gazetteer`]. A model of format version 1 has none.
    Gazetteer,
    /// Only where [`Metadata::restraint`] says so.
    RestraintGraph,
}

impl Part {
    /// Its name in a model folder. The graphs refer to the weights by this name.
    pub fn file_name(self) -> String {
        let numbered = |stem: &str, index: u8, extension: &str| match index {
            0 => format!("{stem}.{extension}"),
            _ => format!("{stem}-{index}.{extension}"),
        };
        match self {
            Self::Weights => "weights.bin".into(),
            Self::Vocabulary(index) => numbered("tokenizer", index, "json"),
            Self::EncoderGraph(index) => numbered("encoder", index, "onnx"),
            Self::IntentGraph(index) => numbered("intent", index, "onnx"),
            Self::SlotGraph => "slots.onnx".into(),
            Self::HeadGraph => "heads.onnx".into(),
            Self::RestraintGraph => "restraint.onnx".into(),
            Self::Host => "host.bin".into(),
            Self::Gazetteer => "gazetteer.bin".into(),
        }
    }

    /// The graphs of a model.
    pub fn graphs(metadata: &Metadata) -> impl Iterator<Item = Self> + use<> {
        (0..metadata.encoders.len() as u8)
            .flat_map(|index| [Self::EncoderGraph(index), Self::IntentGraph(index)])
            .chain([Self::SlotGraph, Self::HeadGraph])
            .chain(metadata.restraint.then_some(Self::RestraintGraph))
    }
}

/// The part of the file that is copied to the heap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest<M = Metadata> {
    pub metadata: M,
    /// For each intent, its [`crate::similarity::vote_table`]; empty without a vote.
    pub votes: Vec<Vec<u8>>,
    /// Offsets count from the first aligned byte after the manifest.
    pub(crate) sections: Vec<(Part, Range<u32>)>,
}

impl Manifest {
    /// Reads a manifest whose metadata is stored as an `M`.
    fn decode<M: DeserializeOwned + Into<Metadata>>(bytes: &[u8]) -> Option<Self> {
        let Manifest::<M> { metadata, votes, sections } = postcard::from_bytes(bytes).ok()?;
        Some(Self { metadata: metadata.into(), votes, sections })
    }
}

/// A checked model file, apart from its bytes.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub manifest: Manifest,
    pub checksum: u32,
    sections_start: usize,
}

impl Bundle {
    /// Checks the header, the checksum and every offset and shape.
    ///
    /// Bytes past the stated length are ignored, since a flash partition is larger than its model.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.is_empty() || !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(FormatError::Foreign);
        }
        let [version, checksum, length, manifest_length] = header(bytes)?;
        if version > FORMAT_VERSION {
            return Err(FormatError::Newer { found: version, supported: FORMAT_VERSION });
        }
        if !bytes.as_ptr().cast::<u32>().is_aligned() {
            return Err(FormatError::Misaligned);
        }
        let bytes = bytes.get(..length as usize).ok_or(FormatError::Damaged("it is cut short"))?;
        ensure(version > 0 && bytes.len() >= HEADER_BYTES, "its header is wrong")?;
        ensure(crc32fast::hash(&bytes[CHECKSUM.end..]) == checksum, "its checksum does not match")?;

        let manifest = bytes[HEADER_BYTES..]
            .get(..manifest_length as usize)
            .filter(|manifest| manifest.len() <= MAX_MANIFEST_BYTES)
            .and_then(match version {
                ..=2 => Manifest::decode::<version_2::Metadata>,
                _ => Manifest::decode::<Metadata>,
            })
            .ok_or(FormatError::Damaged("its manifest is unreadable"))?;
        let sections_start = (HEADER_BYTES + manifest_length as usize).next_multiple_of(ALIGNMENT);
        let bundle = Self { manifest, checksum, sections_start };
        for (_, range) in &bundle.manifest.sections {
            let inside = sections_start as u64 + u64::from(range.end) <= u64::from(length);
            let aligned = (range.start as usize).is_multiple_of(ALIGNMENT);
            ensure(inside && aligned && range.start <= range.end, "a section lies outside it")?;
        }
        crate::validate::bundle(&bundle, bytes)?;
        Ok(bundle)
    }

    /// Where a part lies in the file.
    pub fn range(&self, part: Part) -> Option<Range<usize>> {
        self.sections().find(|(found, _)| *found == part).map(|(_, range)| range)
    }

    /// Every section with its place in the file.
    pub fn sections(&self) -> impl Iterator<Item = (Part, Range<usize>)> {
        let at = |offset: u32| self.sections_start + offset as usize;
        self.manifest
            .sections
            .iter()
            .map(move |(part, range)| (*part, at(range.start)..at(range.end)))
    }

    /// The names that the model knows, which may be none.
    pub fn gazetteer<'a>(&self, bytes: &'a [u8]) -> Result<Gazetteer<'a>, FormatError> {
        self.section(bytes, Part::Gazetteer).map_or(Ok(Gazetteer::default()), Gazetteer::new)
    }

    /// The bytes of a part that every model has.
    pub fn section<'a>(&self, bytes: &'a [u8], part: Part) -> Result<&'a [u8], FormatError> {
        let section = self.range(part).and_then(|range| bytes.get(range));
        section.ok_or(FormatError::Damaged("a section is missing"))
    }
}

fn header(bytes: &[u8]) -> Result<[u32; 4], FormatError> {
    let fields =
        bytes.get(MAGIC.len()..HEADER_BYTES).ok_or(FormatError::Damaged("it is cut short"))?;
    Ok(bytemuck::pod_read_unaligned::<[u32; 4]>(fields).map(u32::from_le))
}

/// Makes a file's checksum match its contents. Tests use it to reach the checks behind that one.
#[doc(hidden)]
pub fn reseal(bytes: &mut [u8]) {
    if bytes.len() >= HEADER_BYTES {
        let checksum = crc32fast::hash(&bytes[CHECKSUM.end..]);
        bytes[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    }
}

/// Lays out a file, or gives `None` if it would pass 4 GB.
#[cfg(feature = "pack")]
pub(crate) fn write(
    metadata: Metadata,
    votes: Vec<Vec<u8>>,
    parts: &[(Part, &[u8])],
) -> Option<Vec<u8>> {
    let mut end = 0usize;
    let mut sections = Vec::new();
    for (part, contents) in parts {
        let start = end.next_multiple_of(ALIGNMENT);
        end = start + contents.len();
        sections.push((*part, u32::try_from(start).ok()?..u32::try_from(end).ok()?));
    }
    let manifest = postcard::to_allocvec(&Manifest { metadata, votes, sections }).ok()?;
    let length = (HEADER_BYTES + manifest.len()).next_multiple_of(ALIGNMENT) + end;
    let fields = [FORMAT_VERSION, 0, u32::try_from(length).ok()?, manifest.len() as u32];

    let mut bytes = Vec::with_capacity(length);
    bytes.extend(MAGIC);
    bytes.extend(fields.iter().flat_map(|field| field.to_le_bytes()));
    bytes.extend(manifest);
    for (_, contents) in parts {
        bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
        bytes.extend_from_slice(contents);
    }
    reseal(&mut bytes);
    Some(bytes)
}
