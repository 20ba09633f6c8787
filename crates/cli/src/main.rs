//! The `tingdong` command.

mod allocations;
mod answers;
mod arguments;
mod commands;
mod destination;
mod engine;
mod explain;
mod lines;
mod models;
mod progress;
mod selection;
mod terminal;
mod training;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Tingdong::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
