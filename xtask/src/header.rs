//! `include/tingdong.h`, generated from `src/ffi`.

use std::fs;

use anyhow::{Result, anyhow, ensure};

use crate::shell::project;

/// Writes include/tingdong.h from src/ffi.
#[derive(clap::Args)]
pub struct Header {
    /// Write nothing, and fail if the header is stale.
    #[arg(long)]
    pub check: bool,
}

impl Header {
    pub fn run(self) -> Result<()> {
        let (path, header) = (project("include/tingdong.h"), generate()?);
        if self.check {
            ensure!(fs::read(path)? == header, "tingdong.h is stale; run `cargo xtask header`");
        } else {
            fs::write(path, header)?;
        }
        Ok(())
    }
}

fn generate() -> Result<Vec<u8>> {
    let config = cbindgen::Config::from_file(project("src/ffi/cbindgen.toml"));
    let bindings = cbindgen::Builder::new()
        .with_config(config.map_err(|error| anyhow!(error))?)
        .with_header(fs::read_to_string(project("src/ffi/preamble.h"))?.trim_end())
        .with_src(project("src/ffi/mod.rs"))
        .generate()?;
    let mut header = Vec::new();
    bindings.write(&mut header);
    Ok(header)
}
