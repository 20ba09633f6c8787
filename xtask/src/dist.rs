//! The archive that a firmware engineer unpacks.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::header::Header;
use crate::library::{Build, Library};
use crate::licences;
use crate::shell::{Run, copy_into, project, work_folder};
use crate::toolchain::ToolchainArgs;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What is copied from the checkout, and into which folder.
const COPIED: [(&str, &str); 5] = [
    ("include", "."),
    ("firmware-host", "."),
    ("docs/firmware.md", "."),
    ("packaging/tingdong-config.cmake", "lib/cmake/tingdong"),
    ("packaging/buildroot/Config.in", "recipes/buildroot"),
];

/// Templates in `packaging/`, less their `.in`, and where each goes.
const FILLED: [(&str, &str); 3] = [
    ("tingdong-config-version.cmake", "lib/cmake/tingdong/tingdong-config-version.cmake"),
    ("buildroot/tingdong.mk", "recipes/buildroot/tingdong.mk"),
    ("yocto/tingdong.bb", "recipes/yocto/tingdong.bb"),
];

/// Packs the static libraries, the header, pkg-config and CMake files, the harness and licences.
///
/// TINGDONG_EMBED names model folders to embed in place of the shipped ones, or is `none`.
#[derive(clap::Args)]
pub struct Dist {
    #[command(flatten)]
    toolchain: ToolchainArgs,
    /// Leave out the full library, which takes minutes to build.
    #[arg(long)]
    lean_only: bool,
    /// The folder for the archive.
    #[arg(long, default_value = "dist")]
    out: PathBuf,
}

impl Dist {
    pub fn run(self) -> Result<()> {
        let toolchain = self.toolchain.find()?;
        Header { check: true }.run()?;
        let triple = &toolchain.triple;
        let name = format!("tingdong-{VERSION}-{triple}");
        let work = work_folder(&format!("dist-{triple}"))?;
        let root = work.join(&name);
        for folder in ["bin", "lib/pkgconfig", "share/tingdong/models", "recipes/yocto"] {
            fs::create_dir_all(root.join(folder))?;
        }
        COPIED.iter().try_for_each(|(path, into)| copy_into(&project(path), &root.join(into)))?;
        for (template, path) in FILLED {
            fill(template, ("@TRIPLE@", triple), &root.join(path))?;
        }

        let builds = [(Build::Lean, "tingdong-harness"), (Build::Full, "tingdong-harness-full")];
        let mut messages = Vec::new();
        for (build, harness) in &builds[..if self.lean_only { 1 } else { 2 }] {
            let library = Library::build(&toolchain, *build, &root.join("lib"))?;
            library.link_harness(&root.join("bin").join(harness))?;
            for model in library.models()? {
                copy_into(&model, &root.join("share/tingdong/models"))?;
            }
            let name = build.library_name();
            fill(
                "tingdong.pc",
                ("@LIBRARY@", name),
                &root.join(format!("lib/pkgconfig/{name}.pc")),
            )?;
            println!("lib{name}.a adds {} bytes of code to a program", library.code_bytes(&work)?);
            messages.extend(library.messages);
        }
        licences::collect(&messages, triple, &root.join("licences"))?;

        let (packed, file) = (work.join("archive"), self.out.join(format!("{name}.tar.gz")));
        let mut tar = Command::new("tar");
        tar.args(["--owner=0", "--group=0", "--sort=name", "-czf"]).arg(&packed);
        tar.arg("-C").arg(&work).arg(&name).run()?;
        fs::create_dir_all(&self.out)?;
        fs::copy(packed, &file)?;
        println!("{}", file.display());
        Ok(())
    }
}

fn fill(template: &str, (placeholder, value): (&str, &str), output: &Path) -> Result<()> {
    let text = fs::read_to_string(project(&format!("packaging/{template}.in")))?;
    Ok(fs::write(output, text.replace("@VERSION@", VERSION).replace(placeholder, value))?)
}
