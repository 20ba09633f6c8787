//! Whether a speaker that followed an answer would do what was meant.

use std::collections::BTreeSet;

use serde::Serialize;
use tingdong::ValueKind;

use super::action::{Action, Argument};
use super::conventions::{
    DECISIVE_SLOTS, DEVICE_SLOT, IDLE_INTENTS, PICKING_SLOTS, SEARCHED_SLOTS,
};
use super::labels::values;
use crate::dataset::{Example, Expected, WantedCommand, WantedSlot, WantedValue, comparable};
use crate::lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    /// It does something that was not asked for.
    Wrong,
    /// It does nothing, or only a part, or asks for a required slot.
    Missed,
    /// It does exactly what was asked for, which may be nothing.
    Right,
}

impl Judgement {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Missed => "missed",
            Self::Right => "right",
        }
    }

    fn of(is_right: bool, is_harmless: bool) -> Self {
        match (is_right, is_harmless) {
            (true, _) => Self::Right,
            (_, true) => Self::Missed,
            _ => Self::Wrong,
        }
    }
}

/// Judges all the commands of an answer to an example, labelled or with [`Expected`] actions.
pub fn judge(example: &Example, answer: &[Action]) -> Judgement {
    let done = acted_on(example, answer);
    match &example.expected {
        Some(expected) => by_actions(expected, done),
        None => by_labels(example, &done.collect::<Vec<_>>()),
    }
}

/// The commands that make a speaker do something. An idle intent does, if the example asks for it.
pub(super) fn acted_on<'a>(
    example: &'a Example,
    answer: &'a [Action],
) -> impl Iterator<Item = &'a Action> {
    let acts =
        |intent: &str| !IDLE_INTENTS.contains(&intent) || example.intents().any(|it| it == intent);
    answer.iter().filter(move |action| action.intent.as_deref().is_some_and(acts))
}

fn by_labels(example: &Example, done: &[&Action]) -> Judgement {
    let wanted = values(&example.labels);
    let found = |action| -> BTreeSet<_> { keys(action).collect() };
    match done {
        [] => Judgement::of(example.intent.is_none(), true),
        [action] if action.intent == example.intent => {
            let asks = !action.missing.is_empty() && found(action).is_subset(&wanted);
            Judgement::of(found(action) == wanted, asks)
        }
        _ => Judgement::Wrong,
    }
}

fn keys(action: &Action) -> impl Iterator<Item = (&str, String)> {
    action.slots.iter().map(|slot| (slot.name.as_str(), comparable(&slot.value)))
}

fn by_actions<'a>(expected: &Expected, done: impl Iterator<Item = &'a Action>) -> Judgement {
    let done: Vec<_> = done.flat_map(one_a_device).collect();
    let wanted: Vec<_> = expected.commands.iter().flat_map(wanted_one_a_device).collect();
    let is_exact = done.len() == wanted.len()
        && wanted.iter().zip(&done).all(|(wanted, action)| fulfils(action, wanted));
    let is_harmless = |action: &Action| {
        let asks = |wanted| !action.missing.is_empty() && has_intent(action, wanted);
        wanted.iter().any(|wanted| fulfils(action, wanted) || asks(wanted))
    };
    Judgement::of(is_exact || expected.or_nothing && done.is_empty(), done.iter().all(is_harmless))
}

fn one_a_device(action: &Action) -> Vec<Action> {
    let (devices, others): (Vec<_>, Vec<_>) =
        action.slots.iter().cloned().partition(|slot| slot.name == DEVICE_SLOT);
    if devices.is_empty() {
        return vec![action.clone()];
    }
    let alone = |device| Action { slots: [&[device], &others[..]].concat(), ..action.clone() };
    devices.into_iter().map(alone).collect()
}

fn wanted_one_a_device(wanted: &WantedCommand) -> Vec<WantedCommand> {
    let has_several = |slot: &WantedSlot| slot.names == [DEVICE_SLOT] && slot.values.len() > 1;
    let Some(at) = wanted.slots.iter().position(has_several) else { return vec![wanted.clone()] };
    let alone = |device: &WantedValue| {
        let mut wanted = wanted.clone();
        wanted.slots[at].values = vec![device.clone()];
        wanted
    };
    wanted.slots[at].values.iter().map(alone).collect()
}

pub(super) fn has_intent(action: &Action, wanted: &WantedCommand) -> bool {
    action.intent.as_ref().is_some_and(|intent| wanted.intents.contains(intent))
}

fn fulfils(action: &Action, wanted: &WantedCommand) -> bool {
    let mut unnamed: Vec<&Argument> = action.slots.iter().collect();
    has_intent(action, wanted)
        && wanted.slots.iter().all(|slot| take_values(slot, &mut unnamed))
        && adds_only_the_time(&unnamed, wanted)
}

/// Whether the slot has just the wanted values, which then leave `arguments`.
fn take_values(wanted: &WantedSlot, arguments: &mut Vec<&Argument>) -> bool {
    let all_among = |found: &[&Argument]| {
        wanted.values.iter().all(|value| found.iter().any(|argument| says(argument, value)))
    };
    let is_searched = |name: &String| SEARCHED_SLOTS.contains(&name.as_str());
    if wanted.names.iter().any(is_searched) {
        let query = arguments.iter().copied().filter(|argument| is_searched(&argument.name));
        return all_among(&query.collect::<Vec<_>>());
    }
    let found: Vec<_> = arguments.extract_if(.., |it| wanted.names.contains(&it.name)).collect();
    all_among(&found)
        && found.iter().all(|argument| wanted.values.iter().any(|value| says(argument, value)))
}

/// Whether the slots that a row does not name give its time and repeat, and change nothing else.
fn adds_only_the_time(unnamed: &[&Argument], wanted: &WantedCommand) -> bool {
    let (mut times, mut weekdays) = (Vec::new(), BTreeSet::new());
    for argument in unnamed.iter().filter(|it| !PICKING_SLOTS.contains(&it.name.as_str())) {
        if argument.is_of_kind(ValueKind::Datetime) {
            times.push(argument);
        } else if argument.is_of_kind(ValueKind::Recurrence) {
            weekdays.extend(argument.weekdays());
        } else if !argument.resolved.is_null() || DECISIVE_SLOTS.contains(&argument.name.as_str()) {
            return false;
        }
    }
    let finest = times.into_iter().min_by_key(|argument| argument.grain());
    finest.and_then(|argument| argument.start()) == wanted.when
        && weekdays.into_iter().eq(wanted.weekdays.iter().map(|&day| u64::from(day)))
}

fn says(argument: &Argument, value: &WantedValue) -> bool {
    match value {
        WantedValue::Number(number) => argument.resolved["value"].as_f64() == Some(*number),
        WantedValue::Text(texts) => texts.iter().any(|text| {
            gist(text) == gist(&argument.value) || argument.resolved["value"] == text.as_str()
        }),
    }
}

/// A value without what makes no difference to a search for it.
fn gist(value: &str) -> String {
    let value = value.trim().to_lowercase();
    let mut articles = lang::ALL.iter().flat_map(|lang| lang.articles());
    let bare = articles.find_map(|article| value.strip_prefix(article)).unwrap_or(&value);
    let mut gist = comparable(bare);
    gist.retain(|c| c.is_alphanumeric() || c == '_');
    // In a word of two characters, such as 晚上, the last is no particle.
    if lang::ALL.iter().any(|lang| gist.ends_with(lang.particles())) && gist.chars().count() > 2 {
        gist.pop();
    }
    gist
}
