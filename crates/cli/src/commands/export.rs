use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tingdong_bundle::{Folder, Part};

use crate::models::ModelName;
use crate::terminal::tell;

/// Write a model as a folder of ONNX graphs, tokenizer and metadata
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tingdong export zh zh-model/")]
pub struct Export {
    /// zh, en, a .tdm file or a model folder
    model: ModelName,
    /// A new or empty folder, or a model folder to replace
    #[arg(value_name = "DIR")]
    directory: PathBuf,
}

impl Export {
    pub fn run(&self) -> Result<()> {
        let folder = self.model.folder()?;
        let shown = self.directory.display();
        tingdong_bundle::recover(&self.directory)
            .with_context(|| format!("cannot write {shown}"))?;
        if self.directory.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            let input = self.model.path().map(|path| path.canonicalize()).transpose()?;
            ensure!(input != Some(self.directory.canonicalize()?), "{shown} is also the input");
            // Other tools use the names `tokenizer.json` and `model.json` too.
            ensure!(
                Folder::read(&self.directory).is_ok(),
                "{shown} is neither empty nor a model folder"
            );
            ensure!(
                folder.host.is_some() || !self.directory.join(Part::Host.file_name()).exists(),
                "{shown} holds host data, which this model has none to replace; use a new folder"
            );
        }
        folder.write(&self.directory)?;
        tell(&format!("wrote {shown}"));
        Ok(())
    }
}
