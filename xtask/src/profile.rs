//! The classes of SoC in `targets/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::shell::{list, project};

/// Classes that share a triple share a library, since kernels are chosen at run time.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub description: String,
    /// The kernels that the engine must choose on these CPUs.
    pub kernels: Option<String>,
    pub emulator: Option<EmulatorSettings>,
    /// By Rust triple.
    pub toolchains: BTreeMap<String, ToolchainSettings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EmulatorSettings {
    pub program: String,
    pub cpus: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolchainSettings {
    /// The compiler and linker.
    pub cc: String,
    /// The command that installs it, where Debian has it.
    pub install: Option<String>,
}

impl Profile {
    /// The profiles with this triple; there is at least one.
    pub fn matching(triple: &str) -> Result<Vec<Self>> {
        let mut profiles = Vec::<Self>::new();
        for path in list(&project("targets"))? {
            if path.extension().is_some_and(|extension| extension == "toml") {
                let profile = toml::from_str(&fs::read_to_string(&path)?);
                profiles.push(profile.with_context(|| path.display().to_string())?);
            }
        }
        let known: BTreeSet<_> =
            profiles.iter().flat_map(|profile| profile.toolchains.keys().cloned()).collect();
        ensure!(known.contains(triple), "no profile in targets/ has {triple}; they have {known:?}");
        profiles.retain(|profile| profile.toolchains.contains_key(triple));
        Ok(profiles)
    }
}
