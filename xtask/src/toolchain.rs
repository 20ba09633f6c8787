//! The C compiler, its binutils and Rust's standard library for one triple.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::profile::Profile;
use crate::shell::{Run, cargo, command_line, project, require};

#[derive(clap::Args)]
pub struct ToolchainArgs {
    /// A Rust triple from targets/, such as aarch64-unknown-linux-gnu.
    #[arg(long, value_name = "TRIPLE")]
    target: String,
    /// Your C compiler, with any flags, in place of the profile's. Its binutils are used too.
    #[arg(long)]
    cc: Option<String>,
    /// Your C library's root.
    #[arg(long)]
    sysroot: Option<PathBuf>,
}

pub struct Toolchain {
    pub triple: String,
    cc: String,
    sysroot: Option<PathBuf>,
}

impl ToolchainArgs {
    /// Checks that the tools are there.
    pub fn find(&self) -> Result<Toolchain> {
        let triple = self.target.clone();
        let settings = &Profile::matching(&triple)?[0].toolchains[&triple];
        let cc = self.cc.as_ref().unwrap_or(&settings.cc).clone();
        let remedy = match settings.install.as_ref().filter(|_| self.cc.is_none()) {
            Some(install) => format!("install it with `{install}`, or name your own with --cc"),
            None => "name your toolchain's compiler with --cc".to_owned(),
        };
        require(&cc, &remedy)?;
        ensure!(
            Path::new(&rustc_print(&["target-libdir", "--target", &triple])?).exists(),
            "Rust's library for {triple} is missing; install it with `rustup target add {triple}`"
        );
        let sysroot = self.sysroot.as_deref().map(std::path::absolute).transpose()?;
        Ok(Toolchain { triple, cc, sysroot })
    }
}

impl Toolchain {
    pub fn host() -> Result<Self> {
        ToolchainArgs { target: rustc_print(&["host-tuple"])?, cc: None, sysroot: None }.find()
    }

    /// The bare compiler.
    pub fn cc(&self) -> Command {
        let mut cc = command_line(&self.cc);
        cc.args(self.sysroot.iter().map(|sysroot| format!("--sysroot={}", sysroot.display())));
        cc
    }

    /// The compiler, set to make a stripped program of the project's C and its header.
    pub fn program(&self, output: &Path) -> Command {
        let mut cc = self.cc();
        cc.args(["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-s", "-Wl,--gc-sections"]);
        cc.arg("-I").arg(project("include")).arg("-o").arg(output);
        cc
    }

    /// One of the compiler's binutils, such as `objcopy`.
    pub fn binutil(&self, name: &str) -> Result<Command> {
        Ok(Command::new(self.cc().arg(format!("-print-prog-name={name}")).read()?))
    }

    /// A cargo subcommand on the engine, in the firmware profile, that prints JSON messages.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo();
        cargo.args([subcommand, "--package=tingdong", "--lib", "--profile=firmware"]);
        cargo.args(["--message-format=json-render-diagnostics", "--target", &self.triple]);
        // tract's build script assembles its own kernels with these.
        let (cc, triple) = (self.cc(), self.triple.replace('-', "_"));
        let flags = Vec::from_iter(cc.get_args().map(|flag| flag.to_string_lossy())).join(" ");
        cargo.env(format!("CC_{triple}"), cc.get_program()).env(format!("CFLAGS_{triple}"), flags);
        if rustc_print(&["host-tuple"]).is_ok_and(|host| host != self.triple) {
            cargo.env(format!("CARGO_TARGET_{}_LINKER", triple.to_uppercase()), cc.get_program());
        }
        cargo
    }
}

pub fn rustc_print(what: &[&str]) -> Result<String> {
    Command::new("rustc").current_dir(project(".")).arg("--print").args(what).read()
}
