//! What a model carries besides its networks.

use std::collections::BTreeMap;

use fastrand::Rng;
use tingdong_bundle::Folder;
use tingdong_bundle::host::{Host, SlotProfile};

use super::background::rows_by_intent;
use super::maturity;
use super::transfer::Source;
use crate::course::{Course, Sentence};
use crate::network::{Network, Vectors, export};
use crate::quantize::to_int8;

/// The least acceptance score. A few examples show less of where an intent ends, so it is higher then.
const FEW_THRESHOLD: f32 = 0.52;
const MANY_THRESHOLD: f32 = 0.25;
/// How many sentence vectors of each intent are kept for `add`.
const REPLAYED: usize = 12;

/// Exports the networks with their host data. `host` has what earlier training left.
pub fn finish(
    networks: &[Network],
    course: &Course,
    mut host: Host,
    profiles: BTreeMap<String, Vec<SlotProfile>>,
    inherited: &[Source],
    rng: &mut Rng,
) -> Folder {
    let mut folder = export(networks, course);
    folder.metadata.threshold =
        FEW_THRESHOLD + (MANY_THRESHOLD - FEW_THRESHOLD) * maturity(course.examples_per_intent());

    host.profiles.extend(profiles);
    host.profiles
        .extend(inherited.iter().map(|source| (source.name.clone(), source.slots.clone())));
    let intents = &folder.metadata.intents;
    let needed: std::collections::BTreeSet<&String> = intents
        .iter()
        .flat_map(|intent| {
            intent.voters.iter().map(|voter| voter.source.as_ref().unwrap_or(&intent.name))
        })
        .collect();
    host.profiles.retain(|name, _| needed.contains(name));

    if let Vectors::Table(_) = networks[0].encoder.vectors {
        for (intent, mut rows) in intents
            .iter()
            .zip(rows_by_intent(&course.sentences))
            .filter(|(_, rows)| !rows.is_empty())
        {
            rng.shuffle(&mut rows);
            let sample: Vec<Sentence> =
                rows.iter().take(REPLAYED).map(|&row| course.sentences[row].clone()).collect();
            host.replay.insert(
                intent.name.clone(),
                networks[0]
                    .sentence_vectors(&sample)
                    .iter()
                    .map(|vector| to_int8(vector, i8::MAX).0)
                    .collect(),
            );
        }
    }
    folder.host = Some(host);
    folder
}
