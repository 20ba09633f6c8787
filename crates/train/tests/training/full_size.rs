use tingdong_train::{Method, Settings, Silent, train};

use crate::{KETTLE, check, dataset, open, settings, tiny_bert};

/// Words that no example has. Only a teacher can say what they mean.
const UNSEEN: [&str; 2] = ["grant", "margin"];

/// A checkpoint that has every word of the examples, and the unseen ones.
pub fn checkpoint() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let words = KETTLE
        .iter()
        .flat_map(|row| row.split('|').next().unwrap().split_whitespace())
        .filter(|word| word.len() > 1)
        .chain(UNSEEN);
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
fn a_compact_model_learns_what_only_its_teacher_knows() {
    let text = "grant the margin";
    for meanings @ [intent, _] in [["feed", "cat"], ["boil", "water"]] {
        let (folder, path) = checkpoint();
        tiny_bert::make_synonyms(folder.path(), UNSEEN.into_iter().zip(meanings));
        let settings = Settings {
            teacher: Some(path),
            unlabelled: vec![text.into(); 12],
            // Without self-training, only the teacher reads the unlabelled text.
            method: Method { rounds: 0, ..settings(0.4).method },
            ..Settings::default()
        };
        let model = open(&train(&dataset(&KETTLE), &settings, &Silent).unwrap());
        assert!(model.metadata().compact.is_some());
        check(&model, &[KETTLE[0], KETTLE[6]]);

        let mut parser = model.parser();
        parser.parse(text).unwrap();
        let ranked = Vec::from_iter(parser.top_intents());
        assert!(ranked[0].0 == intent && ranked[0].1 > 3.0 * ranked[1].1, "{intent}: {ranked:?}");
    }
}
