//! The static library: built by cargo, then cut down to one object that exports only our functions.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{Run, list, project};
use crate::toolchain::Toolchain;

const SYSTEM_LIBRARIES: [&str; 3] = ["-lpthread", "-ldl", "-lm"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// Without tract.
    Lean,
    Full,
}

impl Build {
    pub fn library_name(self) -> &'static str {
        match self {
            Self::Lean => "tingdong-lean",
            Self::Full => "tingdong",
        }
    }

    /// Cargo's arguments for it. `TINGDONG_EMBED` decides what `embedded` means.
    pub fn features(self) -> [&'static str; 2] {
        match self {
            Self::Lean => ["--no-default-features", "--features=embedded,std"],
            Self::Full => ["--no-default-features", "--features=embedded,onnx"],
        }
    }
}

pub struct Library<'t> {
    toolchain: &'t Toolchain,
    archive: PathBuf,
    exports: BTreeSet<String>,
    /// What cargo said while building it.
    pub messages: Vec<Value>,
}

impl<'t> Library<'t> {
    /// Builds it into `folder`.
    pub fn build(toolchain: &'t Toolchain, build: Build, folder: &Path) -> Result<Self> {
        let mut cargo = toolchain.cargo("rustc");
        let messages = cargo.arg("--crate-type=staticlib").args(build.features()).json_lines()?;
        let built = (messages.iter().rev())
            .find(|message| message["target"]["crate_types"][0] == "staticlib")
            .and_then(|artifact| artifact["filenames"][0].as_str())
            .context("cargo built no static library")?;

        let object = folder.join("tingdong.o");
        let exports = declared_functions()?;
        localise(toolchain, build, Path::new(built), &exports, &object)?;
        let defined = symbols(toolchain, &object, "--defined-only")?;
        ensure!(defined == exports, "the library and the header differ: {:?}", &defined ^ &exports);
        if build == Build::Lean {
            check_imports(&symbols(toolchain, &object, "--undefined-only")?)?;
        }
        let archive = folder.join(format!("lib{}.a", build.library_name()));
        toolchain.binutil("ar")?.arg("crsD").args([&archive, &object]).run()?;
        fs::remove_file(object)?;
        Ok(Self { toolchain, archive, exports, messages })
    }

    /// The embedded models, as the `.tdm` files that `build.rs` packed.
    pub fn models(&self) -> Result<Vec<PathBuf>> {
        // The engine's build script is the last to run, and an earlier run may have left more files.
        let folder = (self.messages.iter().rev().filter_map(|message| message["out_dir"].as_str()))
            .map(Path::new)
            .find(|folder| folder.join("embedded.rs").exists())
            .context("cargo did not run build.rs")?;
        let embedded = fs::read_to_string(folder.join("embedded.rs"))?;
        let mut models = list(folder)?;
        models.retain(|model| embedded.contains(&format!("{model:?}")));
        Ok(models)
    }

    /// Links the on-device harness, as one static program.
    pub fn link_harness(&self, output: &Path) -> Result<()> {
        let mut sources = list(&project("firmware-host/harness"))?;
        sources.retain(|path| path.extension().is_some_and(|extension| extension == "c"));
        let mut cc = self.toolchain.program(output);
        cc.arg("-static").args(sources).arg(project("firmware-host/host.c"));
        cc.arg(&self.archive).args(SYSTEM_LIBRARIES).run()
    }

    /// Links the benchmark of the C interface.
    pub fn link_benchmark(&self, output: &Path) -> Result<()> {
        let sources = ["bench.c", "host.c", "harness/measure.c"];
        let mut cc = self.toolchain.program(output);
        cc.args(sources.map(|source| project("firmware-host").join(source)));
        cc.arg(&self.archive).args(SYSTEM_LIBRARIES).run()
    }

    /// The bytes that every function, without the embedded models, adds to a stripped program.
    pub fn code_bytes(&self, folder: &Path) -> Result<u64> {
        let (source, program) = (folder.join("empty.c"), folder.join("empty"));
        fs::write(&source, "int main(void) { return 0; }\n")?;
        let size_with = |functions: &[&String]| {
            let mut cc = self.toolchain.program(&program);
            // Padding to 64 KB pages would hide small changes and magnify others.
            cc.arg("-Wl,-z,max-page-size=4096").arg(&source);
            cc.args(functions.iter().map(|function| format!("-Wl,-u,{function}")));
            cc.arg(&self.archive).args(SYSTEM_LIBRARIES).run()?;
            anyhow::Ok(fs::metadata(&program)?.len())
        };
        let functions = Vec::from_iter(self.exports.iter().filter(|f| !f.ends_with("_embedded")));
        Ok(size_with(&functions)? - size_with(&[])?)
    }
}

/// Every `tingdong_name(` that stands outside the header's comments, macros and types.
fn declared_functions() -> Result<BTreeSet<String>> {
    let header = fs::read_to_string(project("include/tingdong.h"))?;
    let declarations = header
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("typedef"));
    let names = declarations.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    Ok(names.filter(|name| name.starts_with("tingdong_")).map(String::from).collect())
}

/// Rust's own archive exports its runtime, which collides with any other Rust library's.
fn localise(
    toolchain: &Toolchain,
    build: Build,
    archive: &Path,
    exports: &BTreeSet<String>,
    object: &Path,
) -> Result<()> {
    let mut ld = toolchain.binutil("ld")?;
    ld.args(["--relocatable", "--gc-sections", "--strip-debug"]);
    match build {
        // Or sections that share a name would merge, and be kept or dropped together.
        Build::Lean => ld.arg("--unique"),
        Build::Full => {
            ld.args(["--force-group-allocation", "-T"]).arg(project("xtask/src/merge.ld"))
        }
    };
    ld.args(exports.iter().map(|name| format!("--undefined={name}")));
    ld.arg(archive).arg("-o").arg(object).run()?;

    let mut objcopy = toolchain.binutil("objcopy")?;
    objcopy.args(exports.iter().map(|name| format!("--keep-global-symbol={name}")));
    // A linker keeps one copy of each named group, so another library's would displace ours.
    // Bitcode would make binutils call an LLVM plugin that cannot read it.
    objcopy.args([".group", ".llvmbc", ".llvmcmd"].map(|name| format!("--remove-section={name}")));
    objcopy.arg("--strip-unneeded").arg(object).run()
}

/// Global symbols. Weak undefined ones are left out, since a C library need not have them.
fn symbols(toolchain: &Toolchain, object: &Path, which: &str) -> Result<BTreeSet<String>> {
    let mut nm = toolchain.binutil("nm")?;
    let listing = nm.args(["--extern-only", "--portability", which]).arg(object).read()?;
    let symbols = listing.lines().filter_map(|line| line.split_once(' '));
    let strong = symbols.filter(|(_, kind)| !kind.starts_with('w'));
    Ok(strong.map(|(name, _)| name.to_owned()).collect())
}

fn check_imports(imports: &BTreeSet<String>) -> Result<()> {
    let list = fs::read_to_string(project("targets/imports.txt"))?;
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let allowed: BTreeSet<_> = lines.flat_map(str::split_whitespace).map(String::from).collect();
    let new = imports - &allowed;
    ensure!(new.is_empty(), "the lean library needs symbols outside targets/imports.txt: {new:?}");
    Ok(())
}
