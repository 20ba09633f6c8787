//! What quantizing costs, and how honest the confidences are: `fidelity EFFORT TASK_DIR...`.

use std::path::Path;

use anyhow::{Result, bail};
use tingdong::{Model, Options, Parser};
use tingdong_bundle::HostData;
use tingdong_train::eval::{Metric, Outcome, Scores, evaluate};
use tingdong_train::{Method, Settings, Silent, dataset, train_unquantized};

const BINS: usize = 10;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((effort, tasks)) = arguments.split_first() else {
        bail!("usage: fidelity EFFORT TASK_DIR...")
    };
    let settings = Settings {
        method: Method { effort: effort.parse()?, ..Method::default() },
        ..Settings::default()
    };
    println!(
        "| Task | `sentence` in f32 | In int8 | Calibration error, points |\n|---|---|---|---|"
    );
    for task in tasks.iter().map(Path::new) {
        let (examples, test) = (
            dataset::read(&[task.join("train.jsonl")])?,
            dataset::read(&[task.join("test.jsonl")])?,
        );
        let (folder, networks) = train_unquantized(&examples, &settings, &Silent)?;
        let model = Model::from_bytes(&folder.pack(HostData::Drop)?)?;
        let parsers = [Parser::new(model.clone(), networks), model.parser()];
        let [float, quantized] =
            parsers.map(|mut parser| evaluate(&mut parser, &test.examples, &Options::default()));
        let sentence = |outcomes| Scores::new(outcomes).all.shown(Metric::Sentence);
        let name = task.file_name().unwrap_or_default().display();
        println!(
            "| `{name}` | {} | {} | {:.1} |",
            sentence(&float),
            sentence(&quantized),
            calibration_error(&quantized)
        );
    }
    Ok(())
}

/// The mean gap between confidence and intent accuracy, over ten bins of the accepted valid sentences.
fn calibration_error(outcomes: &[Outcome]) -> f32 {
    let (mut gaps, mut count) = ([0.0; BINS], 0.0);
    for Outcome { example, found, .. } in outcomes
        .iter()
        .filter(|outcome| outcome.example.intent.is_some() && outcome.found.intent.is_ok())
    {
        let right = found.intent() == example.intent.as_deref();
        gaps[((found.confidence * BINS as f32) as usize).min(BINS - 1)] +=
            found.confidence - f32::from(right);
        count += 1.0;
    }
    100.0 * gaps.iter().map(|gap: &f32| gap.abs()).sum::<f32>() / count
}
