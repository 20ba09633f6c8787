//! Running tools, and finding the project's folders.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("").join(path)
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(project("."));
    cargo
}

/// A folder under cargo's target folder, with whatever earlier runs left in it.
pub fn kept_folder(name: &str) -> Result<PathBuf> {
    let metadata: Value = cargo().args(["metadata", "--no-deps", "--format-version=1"]).json()?;
    let target = metadata["target_directory"].as_str().context("cargo named no target folder")?;
    let folder = Path::new(target).join("xtask").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// An empty folder under cargo's target folder.
pub fn work_folder(name: &str) -> Result<PathBuf> {
    let folder = kept_folder(name)?;
    fs::remove_dir_all(&folder)?;
    fs::create_dir(&folder)?;
    Ok(folder)
}

/// The entries of a folder, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Copies a file or a folder into `folder`, which is made if need be.
pub fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    Command::new("cp").arg("-R").args([source, folder]).run()
}

/// A command from a setting such as `aarch64-poky-linux-gcc -mcpu=cortex-a53`.
pub fn command_line(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// What a tool says to `--version`; if it is missing, an error with how to get it.
pub fn require(tool: &str, remedy: &str) -> Result<String> {
    let version = command_line(tool).arg("--version").read();
    version.with_context(|| format!("{tool} is missing; {remedy}"))
}

/// A failing exit status is an error.
pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Gives the standard output, without its last line ending.
    fn read(&mut self) -> Result<String>;

    /// Parses the standard output.
    fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(serde_json::from_str(&self.read()?)?)
    }

    /// Parses each line of the standard output.
    fn json_lines(&mut self) -> Result<Vec<Value>> {
        self.read()?.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
    }
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let program = self.get_program().display().to_string();
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot run {program}"))?;
        ensure!(output.status.success(), "{program} failed ({})", output.status);
        Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
    }
}
