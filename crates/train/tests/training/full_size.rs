use tingdong_train::{Settings, Silent, train};

use crate::{KETTLE, check, dataset, open, settings, tiny_bert};

/// A checkpoint that has every word of the examples.
fn checkpoint() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let words = KETTLE
        .iter()
        .flat_map(|row| row.split('|').next().unwrap().split_whitespace())
        .filter(|word| word.len() > 1);
    tiny_bert::write(
        folder.path(),
        &words.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>(),
    );
    let path = folder.path().to_str().unwrap().to_owned();
    (folder, path)
}

#[test]
fn two_fine_tuned_encoders_vote_and_run_on_tract() {
    let (_folder, path) = checkpoint();
    let settings =
        Settings { encoders: vec![path.clone(), path], tuned_layers: 1, ..settings(0.4) };
    let model = open(&train(&dataset(&KETTLE), &settings, &Silent).unwrap());
    assert_eq!((model.executor_name(), model.metadata().encoders.len()), ("tract", 2));
    check(&model, &[KETTLE[0], KETTLE[6]]);
}

#[test]
fn a_teacher_gives_a_compact_model() {
    let (_folder, path) = checkpoint();
    let settings =
        Settings { teacher: Some(path), unlabelled: vec!["feed the dog".into()], ..settings(0.4) };
    let model = open(&train(&dataset(&KETTLE), &settings, &Silent).unwrap());
    assert!(model.metadata().compact.is_some());
    check(&model, &[KETTLE[0], KETTLE[6]]);
}
