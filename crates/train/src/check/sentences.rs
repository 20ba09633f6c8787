//! Checks of each sentence alone, and against the earlier ones that have the same words.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use tingdong::text::{Words, language_of};

use super::report::{Kind, Report};
use crate::dataset::{Dataset, Example, Problem, comparable};

/// What is left of a mark that was typed wrongly, or written in a format that has none.
const BROKEN_MARKS: [&str; 7] = ["](", "] (", "]{", "] {", "]（", "】(", "】（"];

/// Returns the examples that the engine can read, once for each sentence and intent.
pub(super) fn check<'a>(dataset: &'a Dataset, report: &mut Report) -> Vec<&'a Example> {
    let mut words = Words::default();
    let mut first_of_sentence = HashMap::<u64, &Example>::new();
    let mut first_of_intent = HashMap::<(u64, Option<&str>), &Example>::new();
    let mut distinct = Vec::new();
    for example in &dataset.examples {
        if let Err(error) = words.read(&example.text) {
            report.add(Kind::Unreadable, || {
                about(example, format!("{error}; the engine refuses it"))
            });
            continue;
        }
        if words.is_empty() {
            report.add(Kind::Unreadable, || about(example, "the sentence has no words"));
            continue;
        }
        if let Some((at, message)) = stray_markup(&example.text) {
            report.add(Kind::StrayMarkup, || about(example, message).showing(&example.text, at));
        }
        let key = words.key(0..words.len());
        let first = *first_of_sentence.entry(key).or_insert(example);
        match first_of_intent.entry((key, example.intent.as_deref())) {
            Entry::Occupied(earlier) if slots(earlier.get()) == slots(example) => {
                let Example { origin, text, .. } = *earlier.get();
                // A template may give texts that are the same words to the engine, as `go[!]` does.
                let is_same_template = *origin == example.origin && *text != example.text;
                if !is_same_template {
                    report
                        .add(Kind::Duplicate, || about(example, format!("this repeats {origin}")));
                }
            }
            Entry::Occupied(earlier) => report.add(Kind::Contradiction, || {
                let (here, there) = (show_slots(example), show_slots(earlier.get()));
                about(
                    example,
                    format!("this has {here} here, but {there} at {}", earlier.get().origin),
                )
            }),
            Entry::Vacant(vacant) => {
                distinct.push(*vacant.insert(example));
                if first.intent != example.intent {
                    report.add(Kind::Contradiction, || {
                        let (here, there) = (show_intent(example), show_intent(first));
                        about(
                            example,
                            format!("this is {here} here, but {there} at {}", first.origin),
                        )
                    });
                }
            }
        }
    }
    check_language(&distinct, report);
    distinct
}

/// A problem that shows the example's sentence.
pub(super) fn about(example: &Example, message: impl Into<String>) -> Problem {
    Problem::new(example.origin.clone(), message).showing(&example.text, 0)
}

pub(super) fn show_intent(example: &Example) -> String {
    example.intent.as_ref().map_or("out of domain".into(), |intent| format!("`{intent}`"))
}

fn slots(example: &Example) -> BTreeSet<(&str, String)> {
    example.labels.iter().map(|label| (label.slot.as_str(), comparable(&label.value))).collect()
}

fn show_slots(example: &Example) -> String {
    let pairs: Vec<_> = example.labels.iter().map(|l| format!("{}={}", l.slot, l.value)).collect();
    if pairs.is_empty() { "no slots".into() } else { format!("`{}`", pairs.join("; ")) }
}

fn stray_markup(text: &str) -> Option<(usize, &'static str)> {
    if let Some(at) = BROKEN_MARKS.iter().find_map(|mark| text.find(mark)) {
        return Some((at, "this looks like a slot mark, but is read as plain words"));
    }
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        return Some((at, "a character was lost here, before this file was saved"));
    }
    let bar = text.find('|')?;
    let is_choice = text[..bar].contains(['(', '[']) && text[bar..].contains([')', ']']);
    is_choice.then_some((
        bar,
        "this looks like a template, but only those under `templates` are expanded",
    ))
}

/// Each language has a few commands in the other's script, so only over 5% is remarked on.
fn check_language(distinct: &[&Example], report: &mut Report) {
    let language = report.language;
    let others: Vec<_> = distinct
        .iter()
        .filter(|e| e.intent.is_some() && language_of(&e.text) != language)
        .collect();
    if let Some(first) = others.first()
        && others.len() * 20 > distinct.len()
    {
        let message = format!(
            "the model's language is `{}`, but the script of {} of the examples is not; train a model for each language",
            language.code(),
            others.len()
        );
        report.add(Kind::OtherLanguage, || about(first, message));
    }
}
