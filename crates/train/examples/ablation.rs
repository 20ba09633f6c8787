//! The paper's Table 4, step by step: `ablation TASK_DIR SEEDS [EFFORT] [ENCODER]`.
//!
//! With an encoder, only the whole method and its forms of vote are run.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tingdong::text::Words;
use tingdong::{Model, Options};
use tingdong_bundle::{Folder, HostData};
use tingdong_train::dataset::{self, Dataset, Label};
use tingdong_train::eval::{Metric, Outcome, Scores, evaluate};
use tingdong_train::{Method, Settings, Silent, separate_network, train};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, seeds, rest @ ..] = &arguments[..] else {
        bail!("usage: ablation TASK_DIR SEEDS [EFFORT] [ENCODER]")
    };
    let task = Path::new(task);
    let (examples, test) =
        (dataset::read(&[task.join("train.jsonl")])?, dataset::read(&[task.join("test.jsonl")])?);
    let effort = rest.first().map_or(Ok(1.0), |effort| effort.parse())?;
    let mut settings = Settings {
        unlabelled: dataset::read_lines(task.join("unlabelled.txt"))?,
        ..Settings::default()
    };
    settings.encoders = rest.iter().skip(1).cloned().collect();

    let mut table = Table::default();
    for seed in 0..seeds.parse()? {
        let steps = steps(effort);
        let skipped = if settings.encoders.is_empty() { 0 } else { steps.len() - 1 };
        for (name, method) in steps.into_iter().skip(skipped) {
            let settings = Settings { seed, method, ..settings.clone() };
            let folder = train(&examples, &settings, &Silent)?;
            table.add(name, &folder, &score(&folder, &test)?);
            if settings.method.adversarial {
                table.add(
                    "The same, own head alone",
                    &folder,
                    &score(&own_head(folder.clone()), &test)?,
                );
                table.add(
                    "The same, equal weights",
                    &folder,
                    &score(&equal_weights(folder.clone()), &test)?,
                );
            }
            if settings.method.adversarial && settings.encoders.is_empty() {
                table.add(
                    "The same, N separate slot networks",
                    &folder,
                    &separately(&folder, &examples, &test, &settings)?,
                );
            }
        }
    }
    table.print();
    Ok(())
}

fn steps(effort: f32) -> [(&'static str, Method); 7] {
    let adversarial = Method { effort, ..Method::default() };
    let vote = Method { adversarial: false, ..adversarial.clone() };
    let self_training = Method { sources: Some(0), ..vote.clone() };
    let crf = Method { rounds: 0, ..self_training.clone() };
    let recurrent = Method { crf: false, ..crf.clone() };
    let serial = Method { recurrent: false, ..recurrent.clone() };
    [
        ("Joint loss", Method { serial: false, ..serial.clone() }),
        ("Serial", serial),
        ("+ BiLSTM", recurrent),
        ("+ CRF", crf),
        ("+ self-training", self_training),
        ("+ transfer and weighted vote", vote),
        ("+ FGM", adversarial),
    ]
}

fn open(folder: &Folder) -> Result<Model> {
    Ok(Model::from_bytes(&folder.pack(HostData::Drop)?)?)
}

fn score<'a>(folder: &Folder, test: &'a Dataset) -> Result<Vec<Outcome<'a>>> {
    Ok(evaluate(&mut open(folder)?.parser(), &test.examples, &Options::default()))
}

fn own_head(mut folder: Folder) -> Folder {
    folder.metadata.intents.iter_mut().for_each(|intent| intent.voters.truncate(1));
    folder
}

/// Slots that resemble nothing give every voter the same weight.
fn equal_weights(mut folder: Folder) -> Folder {
    for slot in folder.host.iter_mut().flat_map(|host| host.profiles.values_mut().flatten()) {
        slot.name_vector.clear();
        slot.values.clear();
    }
    folder
}

/// The same vote under the same weights, with a network of its own behind each transferred head.
fn separately<'a>(
    folder: &Folder,
    examples: &Dataset,
    test: &'a Dataset,
    settings: &Settings,
) -> Result<Vec<Outcome<'a>>> {
    let (model, mut outcomes) = (open(folder)?, score(folder, test)?);
    for (index, intent) in
        folder.metadata.intents.iter().enumerate().filter(|(_, intent)| intent.voters.len() > 1)
    {
        let mut parsers = vec![open(&own_head(folder.clone()))?.parser()];
        for voter in 1..intent.voters.len() {
            parsers.push(
                open(&own_head(separate_network(folder, examples, index, voter, settings)?))?
                    .parser(),
            );
        }
        let (tags, options) =
            (intent.tags(), Options { known_intent: Some(&intent.name), ..Options::default() });
        for outcome in
            outcomes.iter_mut().filter(|outcome| outcome.found.intent() == Some(&intent.name))
        {
            let (text, mut words) = (&outcome.example.text, Words::default());
            words.read(text)?;
            let mut sum = vec![0.0; words.len() * tags];
            for (parser, weights) in parsers
                .iter_mut()
                .zip(model.bundle().manifest.votes[index].chunks(tags.div_ceil(2)))
            {
                parser.parse_observing(text, &options, &mut |_, probabilities| {
                    for (at, (sum, probability)) in sum.iter_mut().zip(probabilities).enumerate() {
                        *sum += probability * f32::from(weights[(at % tags).div_ceil(2)]);
                    }
                })?;
            }
            let path = best_path(&sum, tags).context("a sentence with an intent has words")?;
            outcome.found.labels.retain(|label| label.span.is_none());
            for start in (0..path.len()).filter(|&word| path[word] % 2 == 1) {
                let end = start
                    + 1
                    + path[start + 1..].iter().take_while(|&&tag| tag == path[start] + 1).count();
                let slot = &folder.metadata.slots[usize::from(intent.tagged[path[start] / 2])];
                let value =
                    slot.canonical(words.key(start..end)).unwrap_or(&text[words.span(start..end)]);
                outcome.found.labels.push(Label {
                    slot: slot.name.clone(),
                    value: value.to_owned(),
                    span: None,
                });
            }
        }
    }
    Ok(outcomes)
}

/// The valid BIO sequence with the greatest sum.
fn best_path(scores: &[f32], tags: usize) -> Option<Vec<usize>> {
    let greatest = |a: &&(f32, Vec<usize>), b: &&(f32, Vec<usize>)| a.0.total_cmp(&b.0);
    let paths = scores.chunks(tags).fold(vec![(0.0, Vec::new())], |paths, row| {
        let extend = |tag: usize| {
            let may_precede = |(_, path): &&(f32, Vec<usize>)| {
                tag == 0
                    || tag % 2 == 1
                    || path.last().is_some_and(|last| last.next_multiple_of(2) == tag)
            };
            let (total, path) = paths.iter().filter(may_precede).max_by(greatest)?;
            Some((total + row[tag], [&path[..], &[tag]].concat()))
        };
        (0..tags).filter_map(extend).collect()
    });
    paths.iter().max_by(greatest).map(|(_, path)| path.clone())
}

/// For each row, each seed's overall, few-shot and out-of-domain percentages.
#[derive(Default)]
struct Table {
    order: Vec<&'static str>,
    runs: BTreeMap<&'static str, Vec<[f64; 3]>>,
}

impl Table {
    fn add(&mut self, name: &'static str, folder: &Folder, outcomes: &[Outcome]) {
        // The cut intents are the few-shot ones that kept the most examples.
        let few_shot = || folder.metadata.intents.iter().filter(|intent| intent.few_shot);
        let most = few_shot().map(|intent| intent.examples).max();
        let is_cut = |outcome: &&Outcome| {
            few_shot().any(|intent| {
                Some(intent.examples) == most
                    && outcome.example.intent.as_ref() == Some(&intent.name)
            })
        };
        let cut: Vec<Outcome> = outcomes.iter().filter(is_cut).cloned().collect();
        let percent =
            |outcomes, metric| Scores::new(outcomes).all.percent(metric).unwrap_or(f64::NAN);
        let run = [
            percent(outcomes, Metric::Overall),
            percent(&cut, Metric::Sentence),
            percent(outcomes, Metric::OodRecall),
        ];
        eprintln!("{name}: {run:?}");
        if !self.order.contains(&name) {
            self.order.push(name);
        }
        self.runs.entry(name).or_default().push(run);
    }

    fn print(&self) {
        println!(
            "| Mean ± standard deviation | Overall | Cut intents | Out of domain |\n|---|---|---|---|"
        );
        for name in &self.order {
            let cells = [0, 1, 2].map(|column| {
                let values: Vec<f64> = self.runs[name].iter().map(|run| run[column]).collect();
                let mean = values.iter().sum::<f64>() / values.len() as f64;
                let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>()
                    / (values.len() - 1) as f64;
                if values.len() > 1 {
                    format!("{mean:.1} ± {:.1}", variance.sqrt())
                } else {
                    format!("{mean:.1}")
                }
            });
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}
