//! The `tingdong` command.

mod allocations;
mod answers;
mod arguments;
mod commands;
mod destination;
mod lines;
mod models;
mod terminal;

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
