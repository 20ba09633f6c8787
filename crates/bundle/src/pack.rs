//! The one routine from a model folder to a `.tdm` file, and its inverse.

use crate::layout::{CompactLayout, MAX_WEIGHT};
use crate::metadata::Intent;
use crate::similarity::vote_table;
use crate::{Bundle, Folder, FolderError, FormatError, Part, Vocabulary, container};

/// Whether a packed file keeps what `add` and repacking need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostData {
    Keep,
    Drop,
}

impl Folder {
    /// Computes the vote tables and lays out the file. The result has passed the loader's checks.
    pub fn pack(&self, host_data: HostData) -> Result<Vec<u8>, FolderError> {
        let mut metadata = self.metadata.clone();
        metadata.compact = metadata.compact.filter(|layout| self.suits_tuned_executor(layout));
        metadata.corrections.sort_by_key(|correction| correction.key);
        metadata.slots.iter_mut().for_each(|slot| slot.synonyms.sort_unstable());
        let votes =
            metadata.intents.iter().map(|intent| self.votes(intent)).collect::<Result<_, _>>()?;

        let vocabularies: Option<Vec<_>> =
            self.vocabularies.iter().map(|pieces| Vocabulary::build(pieces)).collect();
        let vocabularies = vocabularies.ok_or(FolderError::NoUnknownPiece)?;
        let host = self.host.as_ref().filter(|_| host_data == HostData::Keep);
        let host =
            host.map(postcard::to_allocvec).transpose().map_err(|_| FolderError::TooLarge)?;

        let mut parts = vec![(Part::Weights, &self.weights[..])];
        parts.extend(
            (0..)
                .zip(&vocabularies)
                .map(|(index, section)| (Part::Vocabulary(index), &section[..])),
        );
        parts.extend(self.gazetteer.as_deref().map(|section| (Part::Gazetteer, section)));
        parts.extend(self.graphs.iter().map(|(part, graph)| (*part, &graph[..])));
        parts.extend(host.as_deref().map(|section| (Part::Host, section)));
        let bytes = container::write(metadata, votes, &parts).ok_or(FolderError::TooLarge)?;
        Bundle::read(&bytes)?;
        Ok(bytes)
    }

    /// The model that a file holds.
    pub fn unpack(bytes: &[u8]) -> Result<Self, FormatError> {
        let bundle = Bundle::read(bytes)?;
        let encoders = bundle.manifest.metadata.encoders.len();
        let section = |part| bundle.section(bytes, part);
        Ok(Self {
            vocabularies: (0..encoders as u8)
                .map(|index| Ok(Vocabulary::new(section(Part::Vocabulary(index))?)?.pieces()))
                .collect::<Result<_, FormatError>>()?,
            graphs: Part::graphs(&bundle.manifest.metadata)
                .map(|part| section(part).map(|graph| (part, graph.to_vec())))
                .collect::<Result<_, _>>()?,
            weights: section(Part::Weights)?.to_vec(),
            gazetteer: section(Part::Gazetteer).ok().map(<[u8]>::to_vec),
            host: (section(Part::Host).ok().map(postcard::from_bytes).transpose())
                .map_err(|_| FormatError::Damaged("its host data is unreadable"))?,
            metadata: bundle.manifest.metadata,
        })
    }

    /// Whether an edit has left this compact model to tract, which the lean build lacks.
    pub fn has_lost_tuned_executor(&self) -> bool {
        self.metadata.compact.as_ref().is_some_and(|layout| !self.suits_tuned_executor(layout))
    }

    /// False once a user has edited a graph, or a weight beyond the kernels' seven bits.
    fn suits_tuned_executor(&self, layout: &CompactLayout) -> bool {
        layout.graphs_checksum == self.graphs_checksum()
            && layout.matrices().all(|(matrix, copies)| {
                let count = (matrix.inputs as usize).saturating_mul(matrix.outputs as usize);
                let count = count.saturating_mul(copies as usize);
                let weights =
                    self.weights.get(matrix.weights as usize..).and_then(|rest| rest.get(..count));
                let small = |&weight: &u8| (-MAX_WEIGHT..=MAX_WEIGHT).contains(&(weight as i8));
                weights.is_some_and(|weights| weights.iter().all(small))
            })
    }

    fn votes(&self, intent: &Intent) -> Result<Vec<u8>, FolderError> {
        if intent.voters.len() < 2 {
            return Ok(Vec::new());
        }
        let profile = |name: &String| {
            let profile = self.host.as_ref().and_then(|host| host.profiles.get(name));
            profile.map(Vec::as_slice).ok_or_else(|| FolderError::NoProfile(name.clone()))
        };
        let sources = intent
            .voters
            .iter()
            .map(|voter| profile(voter.source.as_ref().unwrap_or(&intent.name)));
        Ok(vote_table(profile(&intent.name)?, &sources.collect::<Result<Vec<_>, _>>()?))
    }
}
