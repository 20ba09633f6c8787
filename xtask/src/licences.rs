//! The licences of everything in the static library.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{copy_into, list, project};
use crate::toolchain::rustc_print;

/// Build dependencies whose data reaches the library as tables.
const TABLE_SOURCES: [&str; 2] = ["hanconv", "pinyin"];

const BESIDES_CRATES: &str = "\
the shipped models: see models/
the harness in bin/, not the libraries: also holds the toolchain's C library; its source is in firmware-host/
OpenCC's dictionaries, through hanconv: Apache-2.0
rust (the standard library): MIT OR Apache-2.0
";

/// Fills `folder` for the crates that cargo's `messages` show were built for `triple`.
pub fn collect(messages: &[Value], triple: &str, folder: &Path) -> Result<()> {
    copy_notices(&project("."), folder)?;
    let mut index = format!("tingdong: {}\n", env!("CARGO_PKG_LICENSE"));
    for card in list(&project("models"))?.iter().filter(|path| path.is_file()) {
        copy_into(card, &folder.join("models"))?;
    }
    index += BESIDES_CRATES;
    let rust = PathBuf::from(rustc_print(&["sysroot"])?).join("share/doc/rust");
    copy_into(&rust.join("COPYRIGHT-library.html"), &folder.join("rust"))?;

    let linked = |message: &&Value| {
        message["filenames"][0].as_str().is_some_and(|file| file.contains(&format!("/{triple}/")))
            || TABLE_SOURCES.iter().any(|name| message["target"]["name"] == *name)
    };
    let manifests: BTreeSet<_> = (messages.iter().filter(linked))
        .filter(|message| message["package_id"].as_str().is_some_and(|id| !id.starts_with("path+")))
        .filter_map(|message| message["manifest_path"].as_str().map(Path::new))
        .collect();
    for manifest in manifests {
        let source = manifest.parent().context("a manifest has no folder")?;
        let name = source.file_name().context("a crate has no name")?;
        let package = &fs::read_to_string(manifest)?.parse::<toml::Table>()?["package"];
        let licence = package.get("license").and_then(toml::Value::as_str);
        index += &format!("{}: {}\n", name.display(), licence.unwrap_or("see its folder"));
        copy_notices(source, &folder.join(name))?;
    }
    Ok(fs::write(folder.join("INDEX.txt"), index)?)
}

fn copy_notices(source: &Path, folder: &Path) -> Result<()> {
    for path in list(source)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if ["LICEN", "UNLICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            copy_into(&path, folder)?;
        }
    }
    Ok(())
}
