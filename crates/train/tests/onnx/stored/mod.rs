//! Files that earlier releases wrote. They are never regenerated: a new format adds one.

use tingdong::metadata::{CorrectedSlot, Correction, Manner, Voter};
use tingdong::text::key_of;
use tingdong::{Executor, Model, Source, ValueKind};
use tingdong_bundle::host::{Host, PracticeHead, SlotProfile};
use tingdong_bundle::restraint::COLUMNS;
use tingdong_bundle::{Folder, HostData};
use tingdong_train::dataset::Dataset;
use tingdong_train::{Changes, Method, Settings, Silent, add};

use crate::{blocks, fixture};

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

/// The answer as releases up to 0.2 gave it, when its confidence was the intent's probability alone.
fn released_answer(model: &Model, text: &str) -> String {
    let mut parser = model.parser();
    let (json, whole) =
        parser.parse(text).map(|it| (it.json().to_string(), it.confidence)).unwrap();
    let (_, intent) = parser.top_intents().next().unwrap();
    let [whole, intent] = [whole, intent].map(|it| format!("\"confidence\":{it:.3}"));
    json.replacen(&whole, &intent, 1)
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
        let parse = |text| released_answer(model, text);
        assert_eq!(["a b", "c b d"].map(parse).join("\n"), answers.trim_end());
    }
    fixture::assert_agree(&model, &Model::new(source(), Executor::Onnx).unwrap());
    check_add(&stored);
}

/// The model gains an intent, and its restraint and slot networks give what they gave.
fn check_add(stored: &Folder) {
    let rows =
        ["q r s", "q t s", "q q s"].map(|text| format!(r#"{{"text": "{text}", "intent": "new"}}"#));
    let dataset = Dataset::from_jsonl("rows", &rows.join("\n")).unwrap();
    let settings =
        Settings { method: Method { effort: 0.1, ..Method::default() }, ..Settings::default() };
    let added = add(stored, &dataset, &Changes::default(), &settings, &Silent).unwrap();
    let names = Vec::from_iter(added.metadata.intents.iter().map(|intent| &intent.name));
    assert_eq!(names, ["intent0", "intent1", "intent2", "new"]);

    // New examples adapt the restraint network; a correction alone leaves it as it is.
    assert_eq!(added.metadata.restraint, stored.metadata.restraint);
    let correction = Dataset::from_jsonl("row", r#"{"text": "q r", "intent": "intent0"}"#).unwrap();
    let corrected = add(stored, &correction, &Changes::default(), &settings, &Silent).unwrap();

    let encoded = |folder: &Folder| {
        let mut networks = fixture::open(folder, Executor::Auto).unwrap().networks();
        networks.encode(0, &[2, 1, 3], &[0, 1, 0]).unwrap();
        networks
    };
    let [before, after] = [[stored, stored], [&added, &corrected]].map(|[folder, restrained]| {
        let mut networks = encoded(folder);
        networks.read_slots(1, &[0, 1, 2]).unwrap();
        let intent = &folder.metadata.intents[1];
        let mut scores =
            networks.head_scores(intent.voters[0].head, intent.columns()).unwrap().values.to_vec();
        if stored.metadata.restraint {
            let mut networks = encoded(restrained);
            scores.extend(
                networks.restraint_scores().unwrap().rows().flat_map(|row| &row[..COLUMNS]),
            );
        }
        scores
    });
    assert_eq!(before.len(), after.len());
    assert!(before.iter().zip(&after).all(|(a, b)| (a - b).abs() < 1e-4), "{before:?} {after:?}");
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

/// It has every kind of block, a restraint network, and the fields that version 3 added.
fn version_3() -> Folder {
    let mut folder = filled(blocks::deep());
    folder.metadata.doubt = 1.5;
    folder.metadata.slots[0].range = Some([0.5, 100.0]);
    let intent = &mut folder.metadata.intents[0];
    (intent.description, intent.example) = ("Does it".into(), "a b".into());
    (intent.manners, intent.required, intent.confirm) =
        ([&Manner::OF_WORDING[..], &Manner::OF_VALUES].concat(), vec![1], true);
    folder
}

#[test]
fn version_3_opens_whole() {
    let source = || Source::copy(include_bytes!("version-3.tdm")).unwrap();
    let stored = Folder::unpack(source().bytes()).unwrap();
    // A later trainer may write other graphs for the same blocks.
    let mut expected = Folder { graphs: stored.graphs.clone(), ..version_3() };
    fixture::mark_compact(&mut expected);
    assert_eq!(stored, expected);

    let [tuned, tract] =
        [Executor::Auto, Executor::Onnx].map(|it| Model::new(source(), it).unwrap());
    assert_ne!(tuned.executor_name(), tract.executor_name());
    blocks::assert_scores_agree(&tuned, &tract);
    check_add(&stored);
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
