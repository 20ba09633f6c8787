//! Where the recipe's data lies, and what each file is for.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tingdong::Language;
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::{Home, Names};

use crate::massive;

/// How many of a corpus's lines stay unseen, to measure rejection on: one in this many.
const UNSEEN_EVERY: usize = 16;

/// A file of names, the slots that they fill, and whether they are titles.
type NameFile = (&'static str, &'static [&'static str], bool);

const ENGLISH_NAMES: &[NameFile] = &[
    ("songs", &["song_name", "song"], true),
    ("albums", &["music_album", "album"], true),
    ("artists", &["artist_name", "singer"], false),
    ("films", &["film", "series"], true),
    ("people", &["person", "full_name", "actor", "author"], false),
    ("cities", &["place_name", "city"], false),
    ("regions", &["region"], false),
];
const CHINESE_NAMES: &[NameFile] = &[
    ("people", &["person", "artist_name", "full_name", "singer", "actor"], false),
    ("places", &["place_name", "city", "district"], false),
    ("foods", &["food"], false),
];

pub struct Data {
    pub folder: PathBuf,
    pub language: Language,
}

impl Data {
    /// A path in the data folder, with the language's code for `*`.
    pub fn theirs(&self, path: &str) -> PathBuf {
        self.folder.join(path.replace('*', self.language.code()))
    }

    /// The same in the repository.
    pub fn ours(&self, path: &str) -> PathBuf {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        root.join(path.replace('*', self.language.code()))
    }

    pub fn seen_lines(&self, path: &str) -> Result<Vec<String>> {
        let lines = dataset::read_lines(self.theirs(path))?.into_iter().enumerate();
        Ok(lines.filter(|(row, _)| row % UNSEEN_EVERY != 0).map(|(_, line)| line).collect())
    }

    pub fn drills(&self) -> Result<Dataset> {
        Ok(dataset::read(&["models/practice/*", "crates/train/lists/*"].map(|it| self.ours(it)))?)
    }

    pub fn home(&self) -> Result<Home> {
        let read =
            |paths: &[&str]| dataset::read(&Vec::from_iter(paths.iter().map(|it| self.ours(it))));
        let schema = read(&["models/schema.yml", "models/sentences/*.jsonl"])?;
        // The lists only fill the templates: the slots are the schema's.
        let mut written = Dataset {
            examples: read(&["models/home/*", "crates/train/lists/*"])?.examples,
            ..schema
        };
        written.intents.values_mut().for_each(|intent| intent.few_shot = Some(false));
        let [mut spoken, mut held_out] = massive::relabelled(self)?;
        let examples = [&mut written.examples, &mut spoken.examples, &mut held_out.examples];
        for example in examples.into_iter().flatten() {
            let takes =
                example.intent.as_ref().and_then(|it| written.intents.get(it)?.takes.as_ref());
            example.labels.retain(|label| takes.is_some_and(|takes| takes.contains(&label.slot)));
        }

        let mut talk = self.seen_lines("corpus/tatoeba-*.txt")?;
        let (practice, name_files) = match self.language {
            Language::Zh => {
                talk.extend(self.seen_lines("corpus/chat-zh.txt")?);
                (&["corpus/fewjoint-source.jsonl"][..], CHINESE_NAMES)
            }
            Language::En => {
                (&["corpus/multidogo-en.jsonl", "corpus/restaurants-en.jsonl"][..], ENGLISH_NAMES)
            }
        };
        let names = |&(file, slots, are_titles): &NameFile| {
            let names = dataset::read_lines(self.theirs(&format!("corpus/names/*/{file}.txt")))?;
            anyhow::Ok(Names { slots, are_titles, names })
        };
        let mut names = name_files.iter().map(names).collect::<Result<Vec<_>>>()?;
        if self.language == Language::Zh {
            let songs = read(&["models/home/zh", "crates/train/lists/zh"])?
                .slots
                .remove("m_song")
                .unwrap_or_default();
            names.push(Names {
                slots: &["song_name", "song"],
                are_titles: true,
                names: songs.values.into_keys().collect(),
            });
        }
        let practice = dataset::read(&Vec::from_iter(practice.iter().map(|it| self.theirs(it))))?;
        Ok(Home {
            seed: 0,
            written,
            spoken,
            held_out,
            practice,
            drills: self.drills()?,
            talk,
            names,
        })
    }
}
