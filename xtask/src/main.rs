//! The project's automation: `cargo xtask --help`.

mod accuracy;
mod bench;
mod budgets;
mod check_onnx;
mod cli;
mod data;
mod device_test;
mod dist;
mod emulator;
mod header;
mod library;
mod licences;
mod markdown;
mod models;
mod peer;
mod profile;
mod shell;
mod skills;
mod toolchain;

use clap::Parser;

/// Cross builds, release archives and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Header(header::Header),
    Skills(skills::Skills),
    Dist(dist::Dist),
    DeviceTest(device_test::DeviceTest),
    Accuracy(accuracy::Accuracy),
    Bench(bench::Bench),
    Models(models::Models),
    CheckOnnx(check_onnx::CheckOnnx),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Header(task) => task.run(),
        Task::Skills(task) => task.run(),
        Task::Dist(task) => task.run(),
        Task::DeviceTest(task) => task.run(),
        Task::Accuracy(task) => task.run(),
        Task::Bench(task) => task.run(),
        Task::Models(task) => task.run(),
        Task::CheckOnnx(task) => task.run(),
    }
}
