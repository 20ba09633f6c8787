//! The programs that take the measurements, and what they report.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use crate::cli::{self, Cli, CliArgs};
use crate::library::{Build, Library};
use crate::peer::Peer;
use crate::shell::{Run, kept_folder};
use crate::toolchain::Toolchain;

pub struct Programs {
    pub cli: Cli,
    rust: PathBuf,
    /// Linked with the lean library.
    c: PathBuf,
    peer: Peer,
}

/// Whole parses through the Rust interface.
#[derive(Deserialize)]
pub struct Timing {
    #[serde(default)]
    pub path: String,
    pub executor: String,
    pub intents: usize,
    pub sentences: usize,
    pub understood_percent: f64,
    /// The mean over the sentences.
    pub tokens: f64,
    pub median_us: f64,
    pub p99_us: f64,
    /// The mean of the sentences' least times.
    pub bulk_us: f64,
    pub allocations: f64,
    pub private_kb: Option<f64>,
}

/// Whole parses through the C interface: means of the sentences' least times, and the process's memory.
#[derive(Deserialize)]
pub struct Bulk {
    pub struct_us: f64,
    pub json_us: f64,
    pub private_kb: f64,
    pub peak_kb: f64,
}

#[derive(Deserialize)]
pub struct PeerTimings {
    pub onnxruntime: String,
    pub timings: Vec<PeerTiming>,
}

#[derive(Deserialize)]
pub struct PeerTiming {
    pub int8_us: f64,
    pub f32_us: Option<f64>,
    best_us: Option<f64>,
}

impl PeerTiming {
    /// In the fastest form that was tried.
    pub fn best_us(&self) -> f64 {
        self.best_us.unwrap_or(self.int8_us)
    }
}

impl Programs {
    pub fn build(cli: &CliArgs) -> Result<Self> {
        let (cli, toolchain) = (cli.find()?, Toolchain::host()?);
        let c = cli.scratch("bench");
        Library::build(&toolchain, Build::Lean, &cli.scratch(""))?.link_benchmark(&c)?;
        Ok(Self { cli, rust: cli::build("--example=timings")?, c, peer: Peer::find()? })
    }

    /// A command of `examples/timings`.
    pub fn rust(&self, model: &Path, name: &str) -> Command {
        on_model(&self.rust, model, name)
    }

    /// A command of `firmware-host/bench.c`.
    pub fn c(&self, model: &Path, name: &str) -> Command {
        on_model(&self.c, model, name)
    }

    pub fn lengths(&self, model: &Path, tokens: &[usize]) -> Result<Vec<Timing>> {
        self.rust(model, "lengths").args(tokens.iter().map(usize::to_string)).json()
    }

    pub fn peer_networks(&self, folder: &Path, tokens: &[usize]) -> Result<PeerTimings> {
        let mut peer = self.peer.command("networks");
        peer.arg(folder).args(["--seconds=0.25", "--tokens"]);
        peer.args(tokens.iter().map(usize::to_string)).json()
    }

    pub fn peer_bert(&self, tokens: usize) -> Result<PeerTimings> {
        let mut peer = self.peer.command("bert");
        peer.arg(format!("--tokens={tokens}")).arg("--cache").arg(kept_folder("peer")?).json()
    }
}

fn on_model(program: &Path, model: &Path, name: &str) -> Command {
    let mut command = Command::new(program);
    command.arg(model).arg(name);
    command
}
