//! One CPU under qemu's user mode.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::library::Build;
use crate::shell::{Run, project, require};
use crate::toolchain::Toolchain;

pub struct Emulator<'p> {
    program: &'p str,
    pub cpu: &'p str,
    major_version: u32,
}

impl<'p> Emulator<'p> {
    pub fn new(program: &'p str, cpu: &'p str) -> Result<Self> {
        let banner = require(program, "install it with `apt-get install qemu-user`")?;
        let major = banner.split([' ', '.']).find_map(|word| word.parse().ok());
        Ok(Self { program, cpu, major_version: major.context("qemu gave no version")? })
    }

    /// Takes a program and its arguments next.
    pub fn command(&self) -> Command {
        let mut qemu = Command::new(self.program);
        qemu.args(["-cpu", self.cpu]);
        qemu
    }

    /// The guest instructions that a program in `folder` runs, from start to end.
    pub fn count_instructions(&self, folder: &Path, command: &[String]) -> Result<u64> {
        let plugin = folder.join("count-instructions.so");
        if !plugin.exists() {
            let mut cc = Toolchain::host()?.program(&plugin);
            cc.args(["-shared", "-fPIC", &format!("-DQEMU_MAJOR_VERSION={}", self.major_version)]);
            cc.arg(project("targets/count-instructions.c")).run()?;
        }
        let mut qemu = self.command();
        let output = qemu.current_dir(folder).arg("-plugin").arg(plugin).args(command).read()?;
        let count = output.lines().find_map(|line| line.strip_prefix("instructions "));
        Ok(count.context("qemu's plugin printed no count")?.parse()?)
    }

    /// Holds each set of kernels that this CPU runs to the portable one.
    pub fn test_kernels(&self, toolchain: &Toolchain) -> Result<()> {
        let messages =
            toolchain.cargo("test").arg("--no-run").args(Build::Lean.features()).json_lines()?;
        let tests = messages.iter().find_map(|message| message["executable"].as_str());
        // The tests link dynamically, and the loader lies in `lib` beside the C library.
        let libc = PathBuf::from(toolchain.cc().arg("-print-file-name=libc.so.6").read()?);
        let mut qemu = self.command();
        qemu.arg("-L").arg(libc.ancestors().nth(2).unwrap_or(Path::new("/")));
        qemu.arg(tests.context("cargo built no tests")?).args(["--quiet", "kernels::"]);
        let listing = qemu.read().context("the kernels' tests failed")?;
        println!("{}", listing.lines().last().unwrap_or_default());
        ensure!(!listing.contains(" 0 passed"), "no test of the kernels ran");
        Ok(())
    }
}
