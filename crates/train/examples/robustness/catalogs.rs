//! Listed names through the whole parser: made-up people take the place of those in the sentences.

use std::collections::BTreeSet;
use std::time::Instant;

use anyhow::{Result, ensure};
use fastrand::Rng;
use tingdong::catalog::{Catalog, Catalogs};
use tingdong::{Language, Listed, Parser};

use crate::names::{Mishearer, people};
use crate::sentences::{accuracy, seconds};
use crate::{Figures, Task, share};

const SLOT: &str = "person";
const SMALL: usize = 1000;
const LARGE: usize = 100_000;

pub fn measure(task: &Task) -> Result<Figures> {
    let rng = &mut Rng::with_seed(4);
    let frames = frames(task);
    ensure!(!frames.is_empty(), "no sentence names a {SLOT}");
    let listed = people(task, SMALL, rng);
    let is_listed = BTreeSet::from_iter(&listed);
    // Each is drawn afresh, so that common names recur as they do in speech.
    let strangers = Vec::from_iter((0..10).flat_map(|_| people(task, SMALL / 5, rng)));
    let parser = &mut with_catalog(task, Catalog::new(&listed)?)?;
    let mut entry = |at: usize, name: &str| {
        let (before, after) = frames[at % frames.len()];
        let text = [before, name, after].concat();
        let answer = parser.parse(&text).ok()?;
        let mut slots = answer.commands().iter().flat_map(|command| &command.slots);
        slots.find_map(|slot| match slot.listed {
            Some(Listed::Entry { index, .. }) => Some(index as usize),
            _ => None,
        })
    };
    let exact = share(listed.iter().enumerate().map(|(at, name)| entry(at, name) == Some(at)));
    let mishearer = Mishearer::new(task);
    let misheard = listed.iter().map(|name| mishearer.mishear(name, rng)).enumerate();
    let misheard = share(misheard.filter_map(|(at, said)| Some(entry(at, &said?) == Some(at))));
    let unlisted = strangers.iter().filter(|name| !is_listed.contains(name)).enumerate();
    let unlisted = share(unlisted.map(|(at, name)| entry(at, name).is_some()));
    let mut figures = vec![
        ("1,000 names: the right entry", exact),
        ("1,000 names: the right entry after one homophone", misheard),
        ("1,000 names: unlisted names matched", unlisted),
    ];
    figures.extend(common_words(task)?);
    figures.extend(large(task, &people(task, LARGE, rng))?);
    Ok(figures)
}

/// The text before and after each person who is named in a sentence.
fn frames(task: &Task) -> Vec<(&str, &str)> {
    let frames = task.scored.iter().filter_map(|example| {
        let person = example.labels.iter().find(|label| label.slot == SLOT)?;
        example.text.split_once(&person.value)
    });
    frames.collect()
}

fn with_catalog(task: &Task, catalog: Catalog) -> Result<Parser> {
    let (mut parser, catalogs) = (task.model.parser(), Catalogs::default());
    catalogs.set(SLOT, catalog);
    parser.set_catalogs(catalogs)?;
    Ok(parser)
}

/// What a list of people whose names are everyday words does to sentences that mean those words.
fn common_words(task: &Task) -> Result<Figures> {
    let names = match task.language {
        Language::Zh => "高兴 明天 天气 新闻 时间 音乐 安静 方向 周末 文章",
        Language::En => "Will May Mark Bill Sunny Page Light Day Love March",
    };
    let plain = accuracy(&mut task.model.parser(), &task.scored);
    let listed = accuracy(&mut with_catalog(task, Catalog::new(names.split(' '))?)?, &task.scored);
    let change = format!("{:+.1} / {:+.1}", listed[0] - plain[0], listed[1] - plain[1]);
    Ok(vec![("Points of intents / sentences: ten common words listed as people", change)])
}

fn large(task: &Task, names: &[String]) -> Result<Figures> {
    let start = Instant::now();
    let catalog = Catalog::new(names);
    let loading = start.elapsed().as_secs_f64();
    let bytes = allocation_counter::measure(|| drop(Catalog::new(names))).bytes_max;
    let mut parsers = [task.model.parser(), with_catalog(task, catalog?)?];
    let mut totals = [0.0; 2];
    for example in &task.scored {
        for (total, parser) in totals.iter_mut().zip(&mut parsers) {
            *total += seconds(parser, &example.text);
        }
    }
    Ok(vec![
        (
            "100,000 names: load time and peak heap",
            format!("{loading:.2} s, {:.1} MB", bytes as f64 / 1e6),
        ),
        (
            "100,000 names: added to the mean parse time",
            format!("{:.0}%", 100.0 * (totals[1] / totals[0] - 1.0)),
        ),
    ])
}
