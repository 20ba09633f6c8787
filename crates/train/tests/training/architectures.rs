//! A deeper or wider network is a change to the recipe alone.

use tingdong::{Executor, Language, Model, Source};
use tingdong_bundle::blocks::Block::{
    BiLstm, Convolution, Dense, Pool, Residual, Tanh, UnitLength,
};
use tingdong_bundle::{Folder, HostData};
use tingdong_train::dataset::Dataset;
use tingdong_train::{Architecture, Changes, Recipe, Silent, add};

use crate::full_size::checkpoint;
use crate::{KETTLE, check, dataset, settings};

fn deeper() -> Architecture {
    let context = [Convolution(32), Convolution(32), BiLstm(16), BiLstm(32)];
    let sentence = [Pool, Dense(256), Residual(256), Dense(64), Residual(64), UnitLength];
    Architecture {
        width: 32,
        intent: [&context[..], &sentence].concat(),
        slots: vec![Convolution(32), BiLstm(32), Residual(64), BiLstm(32), Dense(48), Tanh],
        head: 48,
    }
}

fn run(architecture: Architecture) -> anyhow::Result<Folder> {
    let (folder, teacher) = checkpoint();
    let recipe = Recipe {
        language: Language::En,
        seed: 0,
        architecture,
        skills: dataset(&KETTLE),
        held_out: Dataset::default(),
        practice: None,
        drills: Dataset::default(),
        corpus: Vec::new(),
        word_teacher: teacher.clone(),
        word_layer: 1,
        sentence_teacher: teacher,
        cache: folder.path().join("lessons"),
        steps: 160,
    };
    recipe.run(&Silent)
}

fn check_both_executors(folder: &Folder, rows: &[&str]) {
    let bytes = folder.pack(HostData::Keep).unwrap();
    let [tuned, tract] = [Executor::Auto, Executor::Onnx]
        .map(|executor| Model::new(Source::copy(&bytes).unwrap(), executor).unwrap());
    assert_ne!(tuned.executor_name(), tract.executor_name());
    check(&tuned, rows);
    check(&tract, rows);
}

#[test]
fn a_deeper_network_trains_packs_runs_and_takes_add() {
    let folder = run(deeper()).unwrap();
    let layout = folder.metadata.compact.as_ref().unwrap();
    assert_eq!((layout.intent.len(), layout.slots.blocks.len()), (11, 6));
    let old = [KETTLE[0], KETTLE[2], KETTLE[6], KETTLE[8]];
    check_both_executors(&folder, &old);

    let new = [
        "water the roses | garden | plant=roses",
        "water the tulips | garden | plant=tulips",
        "water the roses please | garden | plant=roses",
    ];
    let added = add(&folder, &dataset(&new), &Changes::default(), &settings(0.5), &Silent).unwrap();
    check_both_executors(&added, &[&old[..], &new[..1]].concat());
    let shapes = |folder: &Folder| {
        let matrices = folder.metadata.compact.as_ref().unwrap().matrices();
        Vec::from_iter(matrices.map(|(it, _)| (it.inputs, it.outputs, it.input_scale)))
    };
    assert_eq!(shapes(&added), shapes(&folder));
}
