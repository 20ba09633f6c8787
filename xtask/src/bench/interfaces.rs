//! The tables of interfaces, lengths, paths, slowest inputs and kernels.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use serde::Deserialize;

use super::programs::{Programs, Timing};
use super::{LENGTHS, Shipped, Subject, USUAL};
use crate::data;
use crate::markdown::{self, decimal};
use crate::shell::Run;

/// The command line gets at least this many lines, so that starting it counts for little.
const BULK_LINES: usize = 6000;
const SHOWN_CHARACTERS: usize = 60;

pub fn print_bulk(programs: &Programs, subjects: &[Subject]) -> Result<()> {
    let note = "Mean microseconds a sentence, each at its least in three passes or more. The C program \
                has the lean library. The command line is the best of three whole runs of \
                `parse --json` into a pipe.";
    let columns = [
        "Sentences",
        "Count",
        "Tokens",
        "Given an intent, %",
        "Rust",
        "C struct",
        "C JSON",
        "Command line",
    ];
    markdown::table("Interfaces", note, &columns);
    for subject @ Subject { name, rust, c, .. } in subjects {
        let command_line = time_command_line(programs, subject)?;
        let figures = [
            rust.tokens,
            rust.understood_percent,
            rust.bulk_us,
            c.struct_us,
            c.json_us,
            command_line,
        ];
        markdown::row(
            [name.clone(), rust.sentences.to_string()].into_iter().chain(figures.map(decimal)),
        );
    }
    Ok(())
}

fn time_command_line(programs: &Programs, subject: &Subject) -> Result<f64> {
    let (file, copies) =
        (programs.cli.scratch("bulk.txt"), BULK_LINES.div_ceil(subject.rust.sentences));
    std::fs::write(&file, data::read(&subject.sentences)?.repeat(copies))?;
    (0..3).try_fold(f64::INFINITY, |quickest, _| {
        let start = Instant::now();
        programs.cli.parse(&subject.model, &file)?.read()?;
        let lines = copies * subject.rust.sentences;
        Ok(quickest.min(start.elapsed().as_secs_f64() * 1e6 / lines as f64))
    })
}

pub fn print_lengths(shipped: &[Shipped]) {
    let note = "Median microseconds. Ours is the whole parse of a generated request that takes one \
                slot model. ONNX Runtime runs only the networks; its best may be int8 for the LSTMs alone.";
    let columns =
        ["Model", "Tokens", "Ours", "A token", "ONNX Runtime f32", "int8", "Best", "Times faster"];
    markdown::table("Length", note, &columns);
    for Shipped { language, ours, peer, .. } in shipped {
        for ((tokens, ours), peer) in LENGTHS.iter().zip(ours).zip(&peer.timings) {
            let (us, best) = (ours.median_us, peer.best_us());
            let ours = [
                format!("`{language}`"),
                tokens.to_string(),
                decimal(us),
                decimal(us / ours.tokens),
            ];
            let theirs =
                [decimal(peer.f32_us), decimal(peer.int8_us), decimal(best), decimal(best / us)];
            markdown::row([ours, theirs].concat());
        }
    }
}

pub fn print_paths(programs: &Programs, shipped: &[Shipped]) -> Result<()> {
    let note = "Microseconds, with the clock set, on sentences whose answers show that they took the \
                path. Commands are chained, and names are generated.";
    let columns =
        ["Model", "Path", "Sentences", "Tokens", "Median", "99th percentile", "Allocations"];
    markdown::table("Paths", note, &columns);
    for Shipped { language, subject, .. } in shipped {
        for it in
            programs.rust(&subject.model, "paths").arg(&subject.sentences).json::<Vec<Timing>>()?
        {
            let names = [format!("`{language}`"), it.path, it.sentences.to_string()];
            let figures = [it.tokens, it.median_us, it.p99_us].map(decimal);
            markdown::row(names.into_iter().chain(figures).chain([it.allocations.to_string()]));
        }
    }
    Ok(())
}

#[derive(Deserialize)]
struct Slowest {
    us: f64,
    tried: usize,
    text: String,
}

pub fn print_slowest(programs: &Programs, shipped: &[Shipped], seconds: u32) -> Result<()> {
    let note = "The slowest input within the limits that a hill climb found, plain and with a catalog \
                of 100,000 names. It must cost under 40 parses of 16 tokens.";
    let columns =
        ["Model", "Parser", "Inputs tried", "Microseconds", "Parses of 16 tokens", "Begins"];
    markdown::table("The slowest input", note, &columns);
    for Shipped { language, subject, ours, .. } in shipped {
        let mut search = programs.rust(&subject.model, "slowest");
        let found: BTreeMap<String, Slowest> = search.arg(seconds.to_string()).json()?;
        for (parser, Slowest { us, tried, text }) in found.into_iter().rev() {
            markdown::row([
                format!("`{language}`"),
                parser,
                tried.to_string(),
                format!("{us:.0}"),
                decimal(us / ours[USUAL].median_us),
                format!("`{}`", String::from_iter(text.chars().take(SHOWN_CHARACTERS))),
            ]);
        }
    }
    Ok(())
}

#[derive(Deserialize)]
struct Kernels {
    peak_gmacs: Option<f64>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    layer: String,
    gmacs: f64,
}

pub fn print_kernels(programs: &Programs, model: &Path) -> Result<()> {
    let Kernels { peak_gmacs, layers } = programs.rust(model, "kernels").json()?;
    let note = "Billions of int8 multiply-accumulates a second, for rows × inputs × outputs. The peak, \
                measured on x86-64 only, is that of the same instructions on registers alone.";
    markdown::table("Kernels", note, &["Layer", "Rate", "Peak", "Share, %"]);
    for Layer { layer, gmacs } in layers {
        let share = peak_gmacs.map(|peak| 100.0 * gmacs / peak);
        markdown::row([layer, decimal(gmacs), decimal(peak_gmacs), decimal(share)]);
    }
    Ok(())
}
