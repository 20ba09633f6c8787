//! The first stage: a general model, distilled from pretrained encoders.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use tingdong::Language;
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::{Architecture, Recipe};

use crate::data::Data;
use crate::massive;

const STEPS: usize = 56_000;

pub fn recipe(data: &Data, work: &Path) -> Result<Recipe> {
    let (word_teacher, word_layer, sentence_teacher) = match data.language {
        Language::Zh => (
            "google-bert/bert-base-chinese",
            10,
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        ),
        Language::En => {
            ("sentence-transformers/all-MiniLM-L6-v2", 4, "sentence-transformers/all-MiniLM-L6-v2")
        }
    };
    let mut skills = dataset::read(&[data.ours("models/sentences/*.jsonl")])?;
    let ours: HashSet<String> = skills.examples.iter().map(|it| it.text.clone()).collect();
    let mut held_out = Dataset::default();
    for (row, example) in massive::rows(data)?.into_iter().enumerate() {
        if !ours.contains(&example.text) {
            if massive::is_held_out(row) { &mut held_out } else { &mut skills }
                .examples
                .push(example);
        }
    }
    let practice = (data.language == Language::Zh)
        .then(|| dataset::read(&[data.theirs("corpus/fewjoint-source.jsonl")]))
        .transpose()?;
    Ok(Recipe {
        language: data.language,
        seed: 0,
        architecture: Architecture::default(),
        skills,
        held_out,
        practice,
        drills: data.drills()?,
        corpus: data.seen_lines("corpus/tatoeba-*.txt")?,
        word_teacher: word_teacher.into(),
        word_layer,
        sentence_teacher: sentence_teacher.into(),
        cache: work.join("lessons"),
        steps: STEPS,
    })
}
