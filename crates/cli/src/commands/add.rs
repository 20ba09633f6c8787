use std::path::PathBuf;

use anyhow::Result;
use tingdong_bundle::{HostData, Metadata};
use tingdong_train::check::{self, Kind};
use tingdong_train::dataset::{self, Dataset};
use tingdong_train::{Changes, Settings};

use crate::destination::Destination;
use crate::models::ModelName;
use crate::progress;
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
    #[arg(required_unless_present = "remove")]
    data: Vec<PathBuf>,
    /// The model file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Learn this intent anew from its examples in DATA. Repeatable
    #[arg(long, value_name = "INTENT", requires = "data")]
    replace: Vec<String>,
    /// Take this intent out. Repeatable
    #[arg(long, value_name = "INTENT")]
    remove: Vec<String>,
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
  tingdong add speaker.tdm --remove takeaway_order -o speaker-3.tdm";

impl Add {
    pub fn run(self) -> Result<()> {
        let data = self.data.iter().map(PathBuf::as_path);
        let inputs = data.chain(self.model.path()).chain(self.training.inputs());
        let destination = Destination::new(&self.output, inputs)?;
        let model = self.model.folder()?;
        let label = self.label.clone().unwrap_or_else(|| model.metadata.label.clone());
        let settings = Settings { label, ..self.training.settings()? };
        let dataset = self.read_checked(&model.metadata)?;
        let changes = Changes { remove: self.remove, replace: self.replace };
        let folder =
            tingdong_train::add(&model, &dataset, &changes, &settings, &progress::Shown::new())?;
        super::pack::write(&folder, HostData::Keep, &destination)
    }

    fn read_checked(&self, model: &Metadata) -> Result<Dataset> {
        if self.data.is_empty() {
            return Ok(Dataset::default());
        }
        let mut dataset = dataset::read(&self.data)?;
        dataset.language.get_or_insert(model.language);
        let mut report = check::check(&dataset);
        let is_corrected = |name: &String| {
            !self.replace.contains(name) && model.intents.iter().any(|intent| intent.name == *name)
        };
        // Corrections may be few, and all of them may be out of domain.
        if report.intents.keys().all(is_corrected) {
            report.findings.remove(&Kind::FewExamples);
        }
        if report.intents.is_empty() {
            report.findings.remove(&Kind::NothingToLearn);
        }
        training::accept(&report)?;
        Ok(dataset)
    }
}
