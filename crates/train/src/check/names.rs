//! Finds intent and slot names that are probably slips for commoner ones.

use std::collections::HashMap;

use super::report::{Kind, Report};
use crate::dataset::{Origin, Problem};

/// Names shorter than this are often one letter apart by design. Longer ones are compared whole.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=64;
/// A slip is at least this many times rarer than the name that was meant.
const RARER: usize = 3;
/// Intent names that people give to sentences which no skill should answer.
const OUTSIDE: [&str; 9] =
    ["none", "null", "oos", "ood", "outofscope", "outofdomain", "nlufallback", "无", "域外"];

struct Name<'a> {
    name: &'a str,
    uses: usize,
    first: &'a Origin,
}

pub(super) fn check(report: &mut Report) {
    let intents =
        report.intents.iter().map(|(name, n)| Name { name, uses: n.examples, first: &n.first });
    let slots = report.slots.iter().map(|(name, n)| Name { name, uses: n.labels, first: &n.first });
    let mut problems = slips("intent", &intents.clone().collect::<Vec<_>>());
    problems.extend(slips("slot", &slots.collect::<Vec<_>>()));
    for Name { name, first, .. } in
        intents.filter(|intent| OUTSIDE.contains(&&*letters(intent.name)))
    {
        let message =
            format!("`{name}` is an intent like any other; write `null` for out of domain");
        problems.push(Problem::new(first.clone(), message));
    }
    problems.into_iter().for_each(|problem| report.add(Kind::MisspeltName, || problem));
}

/// A name without case and separators.
fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The name's letters, then those with each one left out. Two names share one of these if a
/// letter was added, dropped, changed or swapped, so no pairs need comparing.
fn neighbours(name: &str) -> Vec<String> {
    let whole = letters(name);
    let length = whole.chars().count();
    let droppable =
        whole.char_indices().filter(|(_, c)| LENGTHS.contains(&length) && !c.is_numeric());
    let shorter = droppable.map(|(at, c)| [&whole[..at], &whole[at + c.len_utf8()..]].concat());
    [whole.clone()].into_iter().chain(shorter).collect()
}

fn slips(what: &str, names: &[Name]) -> Vec<Problem> {
    let mut commonest = HashMap::<String, &Name>::new();
    for name in names {
        for neighbour in neighbours(name.name) {
            let best = commonest.entry(neighbour).or_insert(name);
            if name.uses > best.uses {
                *best = name;
            }
        }
    }
    let slip = |name: &Name| {
        let mut near = neighbours(name.name).into_iter().map(|neighbour| commonest[&neighbour]);
        let meant = near.find(|other| {
            other.name != name.name
                && (other.uses >= RARER * name.uses.max(1)
                    || letters(other.name) == letters(name.name))
        })?;
        let message = format!(
            "{what} `{}` (used {}×) may be a slip for `{}` (used {}×)",
            name.name, name.uses, meant.name, meant.uses
        );
        Some(Problem::new(name.first.clone(), message))
    };
    names.iter().filter_map(slip).collect()
}
