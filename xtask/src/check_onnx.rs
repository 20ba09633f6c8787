use anyhow::Result;

use crate::data::{LANGUAGES, shipped_model};
use crate::peer::Peer;
use crate::shell::Run;

/// Pass the shipped models through the ONNX checker, and run them in ONNX Runtime.
#[derive(clap::Args)]
pub struct CheckOnnx {}

impl CheckOnnx {
    pub fn run(self) -> Result<()> {
        let peer = Peer::find()?;
        for language in LANGUAGES {
            let report = peer.command("check").arg(shipped_model(language)).read()?;
            println!("models/{language}: {report}");
        }
        Ok(())
    }
}
