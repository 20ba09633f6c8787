use std::path::PathBuf;

use anyhow::Result;
use tingdong_bundle::HostData;
use tingdong_train::Settings;

use crate::destination::Destination;
use crate::progress;
use crate::training::{self, NewModel, Training};

/// Train a model on labelled sentences
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Train {
    /// Files or folders of examples, in any mix of formats
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The model file to write. An earlier one stays until the new one is whole
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Your name for the model, such as a release number
    #[arg(long)]
    label: Option<String>,
    #[command(flatten)]
    new_model: NewModel,
    #[command(flatten)]
    training: Training,
}

const EXAMPLES: &str = "\
Examples:
  tingdong train skill.yml -o skill.tdm
  tingdong train data/ more.xlsx --unlabelled heard.txt -o skill.tdm
  tingdong train oven.yml --base kitchen.tdm -o oven.tdm
  tingdong train skill.yml --teacher google-bert/bert-base-chinese -o skill.tdm";

impl Train {
    pub fn run(self) -> Result<()> {
        let data = self.data.iter().map(PathBuf::as_path);
        let inputs = data.chain(self.training.inputs()).chain(self.new_model.inputs());
        let destination = Destination::new(&self.output, inputs)?;
        let label = self.label.unwrap_or_default();
        let settings = Settings { label, ..self.new_model.settings(&self.training)? };
        let dataset = training::read_checked(&self.data, settings.language)?;
        let folder = tingdong_train::train(&dataset, &settings, &progress::Shown::new())?;
        super::pack::write(&folder, HostData::Keep, &destination)?;
        training::tell_unlearnt(&folder, &dataset)
    }
}
