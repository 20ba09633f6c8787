//! Packs model folders, vote tables included, for the library to embed.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tingdong_bundle::{Folder, HostData};

/// Model folders to embed in place of the shipped ones, separated as in `PATH`; or `none`.
const SETTING: &str = "TINGDONG_EMBED";

pub fn embed(out: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-env-changed={SETTING}");
    // `train` and `add` start from the shipped models' host data; firmware has no use for it.
    let host_data = if has_feature("HOST_DATA") { HostData::Keep } else { HostData::Drop };
    let mut languages = Vec::new();
    let mut entries = String::new();
    for directory in folders() {
        println!("cargo::rerun-if-changed={}", directory.display());
        let failed = |error: String| format!("cannot embed {}: {error}", directory.display());
        let folder = Folder::read(&directory).map_err(|error| failed(error.to_string()))?;
        let language = folder.metadata.language;
        if languages.contains(&language) {
            return Err(failed(format!("{SETTING} names two models for {}", language.code())));
        }
        languages.push(language);
        let file = out.join(format!("{}.tdm", language.code()));
        let bytes = folder.pack(host_data).map_err(|error| failed(error.to_string()))?;
        fs::write(&file, bytes).map_err(|error| failed(error.to_string()))?;
        entries += &format!("(Language::{language:?}, &Aligned(*include_bytes!({file:?}))),");
    }
    fs::write(out.join("embedded.rs"), format!("&[{entries}]")).map_err(|error| error.to_string())
}

fn folders() -> Vec<PathBuf> {
    match env::var_os(SETTING).filter(|setting| !setting.is_empty()) {
        Some(setting) if setting == "none" => Vec::new(),
        Some(setting) => env::split_paths(&setting).collect(),
        None if has_feature("EMBEDDED") => vec!["models/zh".into(), "models/en".into()],
        None => Vec::new(),
    }
}

fn has_feature(name: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{name}")).is_some()
}
