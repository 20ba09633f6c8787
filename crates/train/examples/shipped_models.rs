//! Rebuilds a shipped model: `shipped_models DATA_DIR zh|en OUTPUT_DIR [STEPS]`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tingdong::Language;
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::{Progress, Recipe};

const STEPS: usize = 56_000;
/// How many of Tatoeba's sentences stay unseen, to measure rejection on: one in this many.
const UNSEEN_EVERY: usize = 16;

struct Lines;

impl Progress for Lines {
    fn stage(&self, name: &str, steps: usize) {
        eprintln!("{name}: {steps} steps");
    }

    fn note(&self, message: &str) {
        eprintln!("{message}");
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [data, code, output, steps @ ..] = &arguments[..] else {
        bail!("usage: shipped_models DATA_DIR zh|en OUTPUT_DIR [STEPS]")
    };
    let (language, word_teacher, word_layer, sentence_teacher) = match code.as_str() {
        "zh" => (
            Language::Zh,
            "google-bert/bert-base-chinese",
            10,
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        ),
        "en" => (
            Language::En,
            "sentence-transformers/all-MiniLM-L6-v2",
            4,
            "sentence-transformers/all-MiniLM-L6-v2",
        ),
        _ => bail!("the language is zh or en"),
    };
    let (data, root) = (Path::new(data), Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));

    let mut skills = dataset::read(&[root.join(format!("models/sentences/{code}.jsonl"))])?;
    let ours: HashSet<String> =
        skills.examples.iter().map(|example| example.text.clone()).collect();
    let mut held_out = Dataset::default();
    for (row, example) in dataset::read(&[data.join(format!("massive-{code}/train.jsonl"))])?
        .examples
        .into_iter()
        .enumerate()
    {
        if !ours.contains(&example.text) {
            if row % 10 == 9 { &mut held_out } else { &mut skills }.examples.push(example);
        }
    }
    let practice = (language == Language::Zh)
        .then(|| dataset::read(&[data.join("corpus/fewjoint-source.jsonl")]))
        .transpose()?;
    let corpus = dataset::read_lines(data.join(format!("corpus/tatoeba-{code}.txt")))?;

    let recipe = Recipe {
        language,
        seed: 0,
        skills,
        held_out,
        practice,
        drills: dataset::read(&[
            root.join(format!("models/practice/{code}")),
            root.join(format!("crates/train/lists/{code}")),
        ])?,
        corpus: corpus
            .into_iter()
            .enumerate()
            .filter(|(row, _)| row % UNSEEN_EVERY != 0)
            .map(|(_, line)| line)
            .collect(),
        word_teacher: word_teacher.into(),
        word_layer,
        sentence_teacher: sentence_teacher.into(),
        cache: std::env::temp_dir().join("tingdong-lessons"),
        steps: steps.first().map_or(Ok(STEPS), |steps| steps.parse())?,
    };
    let mut folder = recipe.run(&Lines)?;
    folder.metadata.label = format!("tingdong-{code}");
    Ok(folder.write(&PathBuf::from(output))?)
}
