//! Files that earlier releases wrote. They are never regenerated: a new format adds one.

use tingdong::metadata::{CorrectedSlot, Correction, Voter};
use tingdong::text::key_of;
use tingdong::{Executor, Model, Source, ValueKind};
use tingdong_bundle::Folder;
use tingdong_bundle::host::{Host, PracticeHead, SlotProfile};

use crate::fixture;

/// A model that uses every field of the format.
fn contents() -> Folder {
    let mut folder = fixture::compact(1);
    let metadata = &mut folder.metadata;
    let voter = Voter { head: 1, source: Some("source".into()), ..metadata.intents[0].voters[0] };
    metadata.intents[0].voters.push(voter);
    metadata.slots[0].kind = Some(ValueKind::Number);
    metadata.slots[1].values = vec!["bee".into()];
    metadata.slots[1].synonyms = vec![(key_of(["b"]), 0)];
    let slots = vec![CorrectedSlot { slot: 1, words: Some((1, 2)), value: Some("told".into()) }];
    metadata.corrections = vec![Correction { key: key_of(["a", "b"]), intent: Some(1), slots }];

    let slot =
        |value| SlotProfile { name: "x".into(), name_vector: vec![3, 4], values: vec![value] };
    folder.host = Some(Host {
        profiles: [("intent0".into(), vec![slot(1), slot(2)]), ("source".into(), vec![slot(1)])]
            .into(),
        replay: [("intent0".into(), vec![vec![1, -2]])].into(),
        outside_replay: vec![vec![3]],
        practice: Some(PracticeHead {
            slots: vec![slot(5)],
            hidden: vec![0.5],
            columns: vec![1.5],
        }),
    });
    folder
}

#[test]
fn version_1_opens_whole() {
    let source = || Source::copy(include_bytes!("version-1.tdm")).unwrap();
    let (stored, expected) = (Folder::unpack(source().bytes()).unwrap(), contents());
    assert_eq!(stored.metadata.intents, expected.metadata.intents);
    assert_eq!(stored.metadata.slots, expected.metadata.slots);
    assert_eq!(stored.metadata.corrections, expected.metadata.corrections);
    assert_eq!((&stored.vocabularies, &stored.host), (&expected.vocabularies, &expected.host));

    let model = Model::new(source(), Executor::Auto).unwrap();
    let answers =
        ["a b", "c b d"].map(|text| model.parser().parse(text).unwrap().json().to_string());
    assert_eq!(answers.join("\n"), include_str!("version-1.jsonl").trim_end());
    fixture::assert_agree(&model, &Model::new(source(), Executor::Onnx).unwrap());
}
