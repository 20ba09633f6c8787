//! Draws examples from templates, at a cost that depends on the number drawn alone.

use std::collections::{HashMap, HashSet};

use super::builder::Builder;
use super::declarations::Declarations;
use super::job::{Job, Part};
use super::marked::Marked;
use super::problem::{Fault, Parsed, ReadError};
use super::tree::within_limit;
use super::{Dataset, comparable, limits, snips};

/// Examples drawn from a template, unless its intent says otherwise.
pub(super) const DEFAULT_SAMPLES: usize = 50;
/// Random draws allowed for each example wanted; some repeat an earlier one.
const DRAWS: usize = 8;

/// Each list's ways to say a value, with that value.
type Pools = HashMap<String, Vec<(String, String)>>;

/// The dataset, with its templates expanded. `name` stands for all of it in messages.
pub(super) fn finish(mut builder: Builder, name: &str) -> Result<Dataset, ReadError> {
    run(&mut builder);
    builder.into_dataset(name)
}

/// Puts each template's examples where the template stood among the written ones.
fn run(builder: &mut Builder) {
    let (mut pools, mut given) = (Pools::new(), HashSet::new());
    let mut written = std::mem::take(&mut builder.examples).into_iter();
    let mut position = 0;
    for job in std::mem::take(&mut builder.templates) {
        builder.examples.extend(written.by_ref().take(job.position - position));
        position = job.position;
        builder.source = job.source.clone();
        builder.attempt(|builder| expand(&job, &mut pools, &mut given, builder));
    }
    builder.examples.extend(written);
}

fn expand(
    job: &Job,
    pools: &mut Pools,
    given: &mut HashSet<(Option<String>, String)>,
    builder: &mut Builder,
) -> Parsed {
    if let Some((slot, at)) = snips::unfilled(&job.parts, &builder.declarations) {
        builder.note(at, format!("an utterance that gives `{slot}` no words is left out"));
        return Ok(());
    }
    gather(&job.parts, &mut builder.declarations, pools)?;
    let is_new = |sentence: &Marked| {
        !job.skips_repeats || given.insert((job.intent.clone(), comparable(&sentence.text)))
    };
    sample(job, pools)?.into_iter().filter(is_new).try_for_each(|mut sentence| {
        sentence.labels.extend_from_slice(&job.labels);
        builder.add(job.at, job.intent.as_deref(), sentence)
    })
}

/// Makes the pool of every list that the parts name.
fn gather(parts: &[Part], declarations: &mut Declarations, pools: &mut Pools) -> Parsed {
    parts.iter().try_for_each(|part| match part {
        Part::Words(_) | Part::Number { .. } => Ok(()),
        Part::Choice(choices) | Part::Permutation(choices) => {
            choices.iter().try_for_each(|parts| gather(parts, declarations, pools))
        }
        Part::Marked(parts, _) => gather(parts, declarations, pools),
        Part::Value { list, slot, at } => {
            if let Some(slot) = slot {
                declarations.link(slot, list);
            }
            if pools.entry(list.clone()).or_insert_with(|| pool(list, declarations)).is_empty() {
                let message =
                    format!("`{list}` has no values: give it some, as a slot or a lookup");
                return Err(Fault::new(*at, message));
            }
            Ok(())
        }
    })
}

fn pool(name: &str, declarations: &mut Declarations) -> Vec<(String, String)> {
    let list = declarations.lists.get_mut(name).map(|list| {
        list.used = true;
        &list.spec
    });
    let values = list.into_iter().chain(declarations.slots.get(name)).flat_map(|spec| &spec.values);
    let ways = values.flat_map(|(value, forms)| {
        [value].into_iter().chain(forms).map(move |form| (form.clone(), value.clone()))
    });
    let mut ways: Vec<_> = ways.collect();
    let listed: HashSet<_> = ways.iter().map(|(form, _)| comparable(form)).collect();
    let said = declarations.said.get(name).into_iter().flatten();
    let unlisted = said.filter(|words| !listed.contains(&comparable(words)));
    ways.extend(unlisted.map(|words| (words.clone(), words.clone())));
    ways
}

/// All the expansions if they are few enough, else that many different ones at random.
fn sample(job: &Job, pools: &Pools) -> Parsed<Vec<Marked>> {
    let mut seen = HashSet::new();
    let mut sentences = Vec::new();
    let mut random = fastrand::Rng::with_seed(job.seed);
    let total = count(&job.parts, pools);
    // A shuffled list of all expansions has no repeats, where random draws would have many.
    let listed = total <= (job.samples * DRAWS) as u64;
    let mut ranks: Vec<u64> = if listed { (0..total).collect() } else { Vec::new() };
    if total > job.samples as u64 {
        random.shuffle(&mut ranks);
    }
    for draw in 0..if listed { ranks.len() } else { job.samples * DRAWS } {
        let mut picker =
            ranks.get(draw).map_or(Picker::Random(&mut random), |&rank| Picker::Rank(rank));
        let mut sentence = Marked::default();
        write(&job.parts, pools, &mut picker, &mut sentence)
            .map_err(|fault| Fault { at: job.at, ..fault })?;
        let text = sentence.text.trim();
        if !text.is_empty() && seen.insert(text.to_owned()) {
            sentences.push(sentence);
        }
        if sentences.len() == job.samples {
            break;
        }
    }
    Ok(sentences)
}

/// The texts of parts that name no list, up to the most that a template gives.
pub(super) fn texts(parts: &[Part]) -> impl Iterator<Item = String> {
    let pools = Pools::new();
    (0..count(parts, &pools).min(limits::SAMPLES as u64)).filter_map(move |rank| {
        let mut out = Marked::default();
        write(parts, &pools, &mut Picker::Rank(rank), &mut out).ok()?;
        Some(out.text.trim().to_owned()).filter(|text| !text.is_empty())
    })
}

/// The number of expansions, saturating.
fn count(parts: &[Part], pools: &Pools) -> u64 {
    let each = parts.iter().map(|part| match part {
        Part::Words(_) => 1,
        Part::Choice(choices) => {
            choices.iter().map(|parts| count(parts, pools)).fold(0, u64::saturating_add)
        }
        Part::Permutation(items) => {
            let each =
                (1..).zip(items).map(|(places, parts)| count(parts, pools).saturating_mul(places));
            each.fold(1, u64::saturating_mul)
        }
        Part::Value { list, .. } => pools[list].len() as u64,
        Part::Number { numbers, .. } => numbers.count(),
        Part::Marked(parts, _) => count(parts, pools),
    });
    each.fold(1, u64::saturating_mul)
}

enum Picker<'a> {
    Random(&'a mut fastrand::Rng),
    /// The number of one expansion, used up a digit at a time.
    Rank(u64),
}

impl Picker<'_> {
    fn below(&mut self, bound: u64) -> u64 {
        match self {
            Self::Random(random) => random.u64(..bound),
            Self::Rank(rank) => std::mem::replace(rank, *rank / bound) % bound,
        }
    }

    /// Random picks favour no choice for being longer, so rare wordings are still drawn.
    fn choose<'p>(&mut self, choices: &'p [Vec<Part>], pools: &Pools) -> &'p [Part] {
        let Self::Rank(rank) = self else {
            return &choices[self.below(choices.len() as u64) as usize];
        };
        let total: u64 = choices.iter().map(|parts| count(parts, pools)).sum();
        let (later, mut digit) = (*rank / total, *rank % total);
        for parts in choices {
            let size = count(parts, pools);
            if digit < size {
                *rank = later * size + digit;
                return parts;
            }
            digit -= size;
        }
        &[]
    }
}

fn write(parts: &[Part], pools: &Pools, picker: &mut Picker, out: &mut Marked) -> Parsed {
    for part in parts {
        let start = out.text.len();
        match part {
            // A word that was left out leaves no second space behind.
            Part::Words(words) if out.text.ends_with(' ') => out.text += words.trim_start(),
            Part::Words(words) => out.text += words,
            Part::Choice(choices) => write(picker.choose(choices, pools), pools, picker, out)?,
            Part::Permutation(items) => {
                let mut left = Vec::from_iter(items);
                while !left.is_empty() {
                    let next = left.remove(picker.below(left.len() as u64) as usize);
                    out.end_word();
                    write(next, pools, picker, out)?;
                }
                out.end_word();
            }
            Part::Value { list, slot, .. } => {
                let (form, value) = &pools[list][picker.below(pools[list].len() as u64) as usize];
                out.text += form;
                slot.iter().for_each(|slot| out.mark(start, slot, Some(value)));
            }
            Part::Number { numbers, slot } => {
                let steps = picker.below(numbers.count()) as i64;
                out.text += &(numbers.first + steps * numbers.step).to_string();
                slot.iter().for_each(|slot| out.mark(start, slot, None));
            }
            Part::Marked(parts, tags) => {
                write(parts, pools, picker, out)?;
                tags.iter().for_each(|tag| out.mark(start, &tag.slot, tag.value.as_deref()));
            }
        }
        within_limit(0, &out.text)?;
    }
    Ok(())
}
