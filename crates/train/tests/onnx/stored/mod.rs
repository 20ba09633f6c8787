//! Files that earlier releases wrote. They are never regenerated: a new format adds one.

use tingdong::metadata::{CorrectedSlot, Correction, Voter};
use tingdong::text::key_of;
use tingdong::{Executor, Model, Source, ValueKind};
use tingdong_bundle::host::{Host, PracticeHead, SlotProfile};
use tingdong_bundle::{Folder, HostData};

use crate::fixture;

/// Makes a model use every other field of the format.
fn filled(mut folder: Folder) -> Folder {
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

fn check(bytes: &[u8], answers: &str, expected: &Folder) {
    let source = || Source::copy(bytes).unwrap();
    let stored = Folder::unpack(source().bytes()).unwrap();
    assert_eq!(stored.gazetteer, expected.gazetteer);
    assert_eq!(stored.metadata.intents, expected.metadata.intents);
    assert_eq!(stored.metadata.slots, expected.metadata.slots);
    assert_eq!(stored.metadata.corrections, expected.metadata.corrections);
    assert_eq!((&stored.vocabularies, &stored.host), (&expected.vocabularies, &expected.host));

    let repacked = Model::from_bytes(&stored.pack(HostData::Keep).unwrap()).unwrap();
    let model = Model::new(source(), Executor::Auto).unwrap();
    for model in [&model, &repacked] {
        let parse = |text| model.parser().parse(text).unwrap().json().to_string();
        assert_eq!(["a b", "c b d"].map(parse).join("\n"), answers.trim_end());
    }
    fixture::assert_agree(&model, &Model::new(source(), Executor::Onnx).unwrap());
}

#[test]
fn version_1_opens_whole() {
    let expected = filled(fixture::compact_with(1, None));
    check(include_bytes!("version-1.tdm"), include_str!("version-1.jsonl"), &expected);
}

#[test]
fn version_2_opens_whole() {
    let expected = filled(fixture::compact(1));
    check(include_bytes!("version-2.tdm"), include_str!("version-2.jsonl"), &expected);
}

#[test]
fn a_folder_keeps_no_gazetteer_of_the_model_before() {
    let (directory, old) =
        (tempfile::tempdir().unwrap(), Source::copy(include_bytes!("version-1.tdm")).unwrap());
    for folder in [filled(fixture::compact(1)), Folder::unpack(old.bytes()).unwrap()] {
        folder.write(directory.path()).unwrap();
        assert_eq!(Folder::read(directory.path()).unwrap(), folder);
    }
}
