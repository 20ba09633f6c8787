//! The table of speed and size targets.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::programs::Programs;
use super::{LENGTHS, Shipped, Subject, USUAL};
use crate::markdown::Goal::{self, AtLeast, AtMost};
use crate::shell::Run;
use crate::{budgets, data, markdown};

/// `[CLS]` and `[SEP]`, which a full-size model adds to a sentence's tokens.
const MARKERS: usize = 2;
const OPENINGS: usize = 9;
const MEGABYTES_A_KILOBYTE: f64 = 1024.0 / 1e6;

pub fn print(
    programs: &Programs,
    subjects: &[Subject],
    shipped: &[Shipped],
    full_size: Option<&Path>,
) -> Result<()> {
    let tokens = LENGTHS[USUAL];
    let bert = programs.peer_bert(tokens)?;
    let bert_us = bert.timings[0].int8_us;
    let note = format!(
        "One thread of {}, on the `{}` kernels. ONNX Runtime {} takes {:.1} ms for int8 BERT-base at \
         {tokens} tokens. A sentence's time is its median over at least three passes. \
         `cargo xtask accuracy` gives the times of `train` and, with `--add`, of `add`.",
        processor().unwrap_or("an unknown processor".into()),
        subjects[0].rust.executor,
        bert.onnxruntime,
        bert_us / 1e3
    );
    markdown::table(
        "Speed and size",
        &note,
        &[&["Target", "On", "Figure"][..], &Goal::COLUMNS].concat(),
    );

    let each = |target: &str, goal: Goal, figure: &dyn Fn(&Subject) -> (f64, String)| {
        for subject in subjects {
            let (figure, detail) = figure(subject);
            row(target, &subject.name, figure, &detail, goal);
        }
    };
    each("Median parse, times faster than BERT-base", AtLeast(170.0, 550.0), &|it| {
        (bert_us / it.rust.median_us, microseconds(it.rust.median_us))
    });
    each("99th percentile, times the median", AtMost(3.0, 2.0), &|it| {
        (it.rust.p99_us / it.rust.median_us, microseconds(it.rust.p99_us))
    });
    for Shipped { language, ours, peer, .. } in shipped {
        let (ours, theirs) = (ours[USUAL].median_us, peer.timings[USUAL].best_us());
        let target = "Whole parse, times faster than ONNX Runtime on its networks alone";
        let detail = format!(" ({ours:.0} against {theirs:.0} µs)");
        row(
            target,
            &format!("`{language}`, {tokens} tokens"),
            theirs / ours,
            &detail,
            AtLeast(2.0, 3.0),
        );
    }
    if let Some(model) = full_size {
        let timing = &programs.lengths(model, &[tokens - MARKERS])?[0];
        let on = format!("`{}`, {tokens} tokens", timing.executor);
        let (target, us) = ("Full-size parse, times BERT-base", timing.median_us);
        row(target, &on, us / bert_us, &microseconds(us), AtMost(1.3, 1.0));
        let private = timing.private_kb.context("this system does not tell private memory")?;
        row(
            "Full-size private memory, MB",
            &on,
            private * MEGABYTES_A_KILOBYTE,
            "",
            AtMost(30.0, 30.0),
        );
    }
    for state in ["warm", "cold"] {
        for Shipped { language, subject, .. } in shipped {
            let Opening { us, major_faults } = open(programs, subject, state)?;
            let stayed = if state == "cold" && major_faults == 0 {
                ", but the file stayed in RAM"
            } else {
                ""
            };
            let (target, on) = (
                "Open and answer once, share of BERT-base",
                format!("`{language}`, {state}{stayed}"),
            );
            row(target, &on, us / bert_us, &microseconds(us), AtMost(1.2, 0.4));
        }
    }
    let plain = |figure: f64| (figure, String::new());
    each("Heap allocations a parse", AtMost(0.0, 0.0), &|it| plain(it.rust.allocations));
    each("Private memory of a lean C program, MB", AtMost(1.5, 0.5), &|it| {
        plain(it.c.private_kb * MEGABYTES_A_KILOBYTE)
    });
    each("Peak resident memory of that program, MB", AtMost(9.0, 5.0), &|it| {
        plain(it.c.peak_kb * MEGABYTES_A_KILOBYTE)
    });
    each("Model file without host data, MB", AtMost(6.0, 3.0), &|it| {
        (it.megabytes, format!(" ({} intents)", it.rust.intents))
    });
    print_recorded()
}

fn row(target: &str, on: &str, figure: f64, detail: &str, goal: Goal) {
    let decimals = if figure >= 100.0 || figure == 0.0 { 0 } else { 2 };
    let cells = [target.into(), on.into(), format!("{figure:.decimals$}{detail}")];
    markdown::row(cells.into_iter().chain(goal.cells(figure)));
}

fn microseconds(us: f64) -> String {
    format!(" ({us:.0} µs)")
}

#[derive(Deserialize)]
struct Opening {
    us: f64,
    major_faults: u64,
}

/// The median of several new processes, each with a sentence of its own.
fn open(programs: &Programs, subject: &Subject, state: &str) -> Result<Opening> {
    let sentences = data::read(&subject.sentences)?;
    let once = |text| programs.c(&subject.model, state).arg(text).json();
    let mut openings =
        sentences.lines().take(OPENINGS).map(once).collect::<Result<Vec<Opening>>>()?;
    openings.sort_by(|a, b| a.us.total_cmp(&b.us));
    Ok(openings.swap_remove(openings.len() / 2))
}

/// These need cross compilers and an emulator, so they are what `device-test` last recorded.
fn print_recorded() -> Result<()> {
    let (recorded, instructions) = (budgets::committed()?, "Instructions a parse, millions");
    let (aarch64, armv7) = ("aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf");
    for (target, triple, prefix, goal) in [
        (instructions, aarch64, "instructions_a_parse/cortex-a53/", AtMost(3.0, 1.0)),
        (instructions, armv7, "instructions_a_parse/cortex-a7/", AtMost(3.0, 1.0)),
        ("Lean code in a stripped aarch64 program, MB", aarch64, "code_bytes", AtMost(1.2, 0.6)),
    ] {
        let figures = recorded.get(triple).into_iter().flatten();
        let figures = Vec::from_iter(figures.filter(|(name, _)| name.starts_with(prefix)));
        if figures.is_empty() {
            row(
                target,
                &format!("{triple}, not yet recorded by `device-test`"),
                f64::NAN,
                "",
                goal,
            );
        }
        for (name, &figure) in figures {
            row(
                target,
                &format!("`{name}`, as recorded by `device-test`"),
                figure as f64 / 1e6,
                "",
                goal,
            );
        }
    }
    Ok(())
}

fn processor() -> Option<String> {
    let listing = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let line = listing.lines().find(|line| line.starts_with("model name"))?;
    Some(line.split_once(':')?.1.trim().into())
}
