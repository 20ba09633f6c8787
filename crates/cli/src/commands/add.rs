use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use tingdong::Executor;
use tingdong_bundle::{HostData, Metadata};
use tingdong_train::check::{self, Kind};
use tingdong_train::dataset::{self, Dataset, Example};
use tingdong_train::{Changes, Settings, eval};

use crate::destination::Destination;
use crate::models::ModelName;
use crate::progress;
use crate::selection::select;
use crate::terminal::tell;
use crate::training::{self, Training};

/// Change a model without its training data
///
/// Examples of a new intent teach it. Examples of an intent that the model has, and out-of-domain
/// ones, are corrections: those sentences are answered as told from then on.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Add {
    /// zh, en, a .tdm file or a model folder. It is left untouched
    model: ModelName,
    /// Files or folders of examples, in any mix of formats
    #[arg(required_unless_present_any = ["remove", "keep"])]
    data: Vec<PathBuf>,
    /// The model file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Learn this intent anew from its examples in DATA. Repeatable
    #[arg(long, value_name = "INTENT", requires = "data")]
    replace: Vec<String>,
    /// Take these intents out: names with commas between, where * stands for any text. Repeatable
    #[arg(long, value_name = "INTENTS")]
    remove: Vec<String>,
    /// Take out all of the model's intents but these, written as for --remove. Repeatable
    #[arg(long, value_name = "INTENTS")]
    keep: Vec<String>,
    /// Your name for the new model [default: the old one's]
    #[arg(long)]
    label: Option<String>,
    #[command(flatten)]
    training: Training,
}

const EXAMPLES: &str = "\
Examples:
  tingdong add zh air-conditioner.yml -o speaker.tdm
  tingdong add speaker.tdm complaints.csv -o speaker-2.tdm
  tingdong add zh my-lights.yml --remove 'iot_hue_*' -o speaker.tdm
  tingdong add en --keep 'alarm_*,timer_*,datetime_query' -o clock.tdm";

impl Add {
    pub fn run(self) -> Result<()> {
        let data = self.data.iter().map(PathBuf::as_path);
        let inputs = data.chain(self.model.path()).chain(self.training.inputs());
        let destination = Destination::new(&self.output, inputs)?;
        let model = self.model.folder()?;
        let label = self.label.clone().unwrap_or_else(|| model.metadata.label.clone());
        let settings = Settings { label, ..self.training.settings()? };
        let dataset = self.read(&model.metadata)?;
        let changes = self.changes(&model.metadata, &dataset)?;
        accept(&dataset, &model.metadata, &changes)?;
        self.tell_overlaps(&dataset, &changes)?;
        let folder =
            tingdong_train::add(&model, &dataset, &changes, &settings, &progress::Shown::new())?;
        super::pack::write(&folder, HostData::Keep, &destination)?;
        training::tell_unlearnt(&folder, &dataset)
    }

    fn read(&self, model: &Metadata) -> Result<Dataset> {
        if self.data.is_empty() {
            return Ok(Dataset::default());
        }
        let mut dataset = dataset::read(&self.data)?;
        dataset.language.get_or_insert(model.language);
        Ok(dataset)
    }

    /// An intent that is to go, but that the data has examples of, is learnt anew from them.
    fn changes(&self, model: &Metadata, dataset: &Dataset) -> Result<Changes> {
        let intents: Vec<_> = model.intents.iter().map(|intent| intent.name.as_str()).collect();
        let (removed, kept) = (select(&intents, &self.remove)?, select(&intents, &self.keep)?);
        let goes =
            |name: &&str| removed.contains(name) || !(kept.is_empty() || kept.contains(name));
        let taught: BTreeSet<_> = dataset.examples.iter().flat_map(Example::intents).collect();
        let (mut replace, remove): (Vec<_>, Vec<_>) = intents
            .into_iter()
            .filter(goes)
            .map(str::to_owned)
            .partition(|name| taught.contains(&**name));
        replace.extend_from_slice(&self.replace);
        Ok(Changes { remove, replace })
    }

    fn tell_overlaps(&self, dataset: &Dataset, changes: &Changes) -> Result<()> {
        let model = self.model.open(Executor::Auto)?;
        let stays = |name: &String| {
            model.intent_index(name).is_ok()
                && !changes.remove.contains(name)
                && !changes.replace.contains(name)
        };
        let lessons = dataset
            .examples
            .iter()
            .filter(|it| it.intent.as_ref().is_some_and(|name| !stays(name)));
        let mut overlaps = eval::overlaps(&model, lessons);
        overlaps.retain(|overlap| stays(&overlap.old));
        for eval::Overlap { new, old, taken, examples } in &overlaps {
            tell(&format!(
                "note: {new} overlaps {old}, which now answers {taken} of its {examples} examples"
            ));
        }
        let old = Vec::from_iter(BTreeSet::from_iter(
            overlaps.iter().map(|overlap| overlap.old.as_str()),
        ));
        if !old.is_empty() {
            tell(&format!(
                "note: old and new will share such sentences; to replace the old, add --remove {}",
                old.join(",")
            ));
        }
        Ok(())
    }
}

fn accept(dataset: &Dataset, model: &Metadata, changes: &Changes) -> Result<()> {
    if dataset.examples.is_empty() {
        return Ok(());
    }
    let mut report = check::check(dataset);
    let is_corrected = |name: &String| {
        !changes.replace.contains(name) && model.intents.iter().any(|intent| intent.name == *name)
    };
    // Corrections may be few, and all of them may be out of domain.
    if report.intents.keys().all(is_corrected) {
        report.findings.remove(&Kind::FewExamples);
    }
    if report.intents.is_empty() {
        report.findings.remove(&Kind::NothingToLearn);
    }
    training::accept(&report)
}
