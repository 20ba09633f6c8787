//! The shipped models as they are: their MASSIVE scores, and what they make of mere statements.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Score, owned, percent};
use crate::cli::{Cli, Scores};
use crate::data;
use crate::markdown::{self, Goal, decimal};

/// The shipped models' recipe leaves out each line of Tatoeba whose index is a multiple of this.
const UNSEEN_EVERY: usize = 16;
const STATEMENTS: usize = 1000;
/// MASSIVE's intent for chat, on which a speaker does nothing.
const CHAT: &str = "general_quirky";

pub const REJECTION_NOTE: &str = "The shipped models get the first 1,000 Tatoeba lines that their \
    training leaves out and that end in no question mark. `general_quirky` counts as turned away, \
    and their valid sentences are MASSIVE's.";

pub struct Shipped {
    language: &'static str,
    all: Scores,
    /// Without the sentences that the added intents own.
    kept: Scores,
    turned_away: f64,
}

pub fn measure(cli: &Cli, data_dir: &Path, language: &'static str) -> Result<Shipped> {
    let model = data::shipped_model(language);
    let (all, kept) =
        (data_dir.join(format!("massive-{language}/test.jsonl")), cli.scratch("kept.jsonl"));
    data::write_rows(
        &kept,
        data::read_rows(&all)?.iter().filter(|row| !owned::is_owned(&row.text)),
    )?;

    let corpus = data::read(&data_dir.join(format!("corpus/tatoeba-{language}.txt")))?;
    let unseen = corpus.lines().step_by(UNSEEN_EVERY).map(str::trim);
    let statements =
        Vec::from_iter(unseen.filter(|it| !it.ends_with(['?', '？'])).take(STATEMENTS));
    ensure!(statements.len() == STATEMENTS, "tatoeba-{language}.txt has too few statements");
    let answers = cli.answers(&model, &statements, "auto")?;
    let turned_away = answers.iter().filter(|answer| {
        let mut commands = answer["then"].as_array().into_iter().flatten().chain([*answer]);
        commands.all(|command| command["intent"].is_null() || command["intent"] == CHAT)
    });
    Ok(Shipped {
        language,
        all: cli.eval(&model, &all, &[])?,
        kept: cli.eval(&model, &kept, &[])?,
        turned_away: percent(turned_away.count(), STATEMENTS),
    })
}

impl Shipped {
    pub fn rejection(&self) -> Score {
        Score {
            name: format!("Shipped `{}`", self.language),
            percent: self.turned_away,
            goal: Goal::AtLeast(90.0, 98.0),
            false_reject: self.all.false_reject.unwrap_or(f64::NAN),
        }
    }
}

pub fn print(models: &[Shipped]) {
    if models.is_empty() {
        return;
    }
    let note = format!("The added playback and timer intents own some sentences. {}", owned::RULE);
    let columns = ["Model", "Test sentences", "Wholly right", "Right intent", "Turned away"];
    markdown::table("The shipped models on MASSIVE", &note, &columns);
    for Shipped { language, all, kept, .. } in models {
        let left_out = format!("{}, leaving out {}", kept.rows, all.rows - kept.rows);
        for (rows, scores) in [(format!("all {}", all.rows), all), (left_out, kept)] {
            let figures = [scores.sentence, scores.intent, scores.false_reject].map(decimal);
            markdown::row([format!("`{language}`"), rows].into_iter().chain(figures));
        }
    }
}
