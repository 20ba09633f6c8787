//! ONNX Runtime, through the program in `xtask/peer`.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{Run, kept_folder, project};

pub struct Peer {
    python: PathBuf,
}

impl Peer {
    /// Uses `$PYTHON`, or else makes an environment with the peer's requirements.
    pub fn find() -> Result<Self> {
        if let Some(python) = env::var_os("PYTHON") {
            return Ok(Self { python: python.into() });
        }
        let (environment, wanted) = (kept_folder("venv")?, project("xtask/peer/requirements.txt"));
        let (python, installed) = (environment.join("bin/python"), environment.join("installed"));
        if fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
            let made = Command::new("python3").args(["-m", "venv"]).arg(&environment).read();
            made.context(
                "install Python with venv, or set PYTHON to one with the peer's packages",
            )?;
            Command::new(&python).args(["-m", "pip", "install", "-r"]).arg(&wanted).read()?;
            fs::copy(wanted, installed)?;
        }
        Ok(Self { python })
    }

    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(&self.python);
        command.arg("-B").arg(project("xtask/peer/main.py")).arg(name);
        command
    }
}
