use std::path::PathBuf;

use anyhow::Result;
use tingdong_bundle::{Folder, HostData};

use crate::destination::Destination;
use crate::models::ModelName;
use crate::terminal::tell;

/// Pack a model folder into one .tdm file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Pack {
    /// A model folder, or any other MODEL to pack anew
    #[arg(value_name = "DIR")]
    model: ModelName,
    /// The file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Leave out what only `add` and `pack` need: the smallest file for a device
    #[arg(long)]
    no_host_data: bool,
    /// Your name for the model, such as a release number
    #[arg(long)]
    label: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  tingdong pack skill/ -o skill.tdm
  tingdong pack skill.tdm -o device.tdm --no-host-data --label 1.4.0";

impl Pack {
    pub fn run(self) -> Result<()> {
        let destination = Destination::new(&self.output, self.model.path())?;
        let mut folder = self.model.folder()?;
        if let Some(label) = self.label {
            folder.metadata.label = label;
        }
        write(
            &folder,
            if self.no_host_data { HostData::Drop } else { HostData::Keep },
            &destination,
        )
    }
}

/// Packs a model, writes it and says so.
pub(super) fn write(folder: &Folder, host_data: HostData, destination: &Destination) -> Result<()> {
    let bytes = folder.pack(host_data)?;
    destination.write(&bytes)?;
    if folder.has_lost_tuned_executor() {
        tell(
            "warning: a graph was edited or a weight is beyond ±63, so this model has lost its tuned executor: it runs on tract, and the lean build refuses it",
        );
    }
    let (path, megabytes) = (destination.path().display(), bytes.len() as f64 / 1e6);
    tell(&format!("wrote {path} ({megabytes:.2} MB)"));
    Ok(())
}
