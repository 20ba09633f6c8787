//! The project's automation: `cargo xtask --help`.

mod budgets;
mod device_test;
mod dist;
mod emulator;
mod header;
mod library;
mod licences;
mod profile;
mod shell;
mod toolchain;

use clap::Parser;

/// Cross builds, release archives and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Header(header::Header),
    Dist(dist::Dist),
    DeviceTest(device_test::DeviceTest),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Header(task) => task.run(),
        Task::Dist(task) => task.run(),
        Task::DeviceTest(task) => task.run(),
    }
}
