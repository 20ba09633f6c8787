//! Test rows that say what a speaker should do: `{"text": ..., "do": [...]}`.

use std::fmt;

use tingdong::values::LocalTime;

use super::builder::{Builder, too_many_labels};
use super::limits;
use super::marked::Marked;
use super::problem::Parsed;
use super::source::Source;
use super::tree::Node;

/// What should come of a sentence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expected {
    /// The sort of sentence, by which scores are grouped.
    pub kind: Option<String>,
    /// In the order spoken; none for a sentence to leave alone.
    pub commands: Vec<WantedCommand>,
    /// Doing nothing is right too.
    pub or_nothing: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WantedCommand {
    /// Any one of these.
    pub intents: Vec<String>,
    /// The start of its finest datetime.
    pub when: Option<LocalTime>,
    /// Sorted, Monday being 1.
    pub weekdays: Vec<u8>,
    pub slots: Vec<WantedSlot>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WantedSlot {
    /// Any of these may hold the values.
    pub names: Vec<String>,
    pub values: Vec<WantedValue>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WantedValue {
    /// Any one of these.
    Text(Vec<String>),
    /// The resolved value.
    Number(f64),
}

pub(super) fn is_row(node: &Node) -> bool {
    node.get("text").is_some() && node.get("do").is_some() && node.get("intent").is_none()
}

pub(super) fn read(row: &Node, builder: &mut Builder) -> Parsed {
    if !builder.is_for_testing {
        return Err(row.fault("a row with `do` marks no words, so only `eval MODEL` takes it"));
    }
    if let Some(turns) = row.get("before") {
        return Err(turns.fault("a conversation's earlier turns cannot be scored"));
    }
    builder.note_other_keys(row, &["text", "do", "kind", "or_nothing"])?;
    let commands = row.list("do").iter().map(|node| command(node, &builder.source));
    let expected = Expected {
        commands: commands.collect::<Parsed<_>>()?,
        kind: row.optional("kind", Node::text)?.map(str::to_owned),
        or_nothing: row.optional("or_nothing", Node::flag)?.unwrap_or(false),
    };
    let text = row.require("text")?;
    let intent = expected.commands.first().map(|command| command.intents[0].as_str());
    builder.add(text.at, intent, Marked { text: text.raw()?.to_owned(), labels: Vec::new() })?;
    builder.examples.last_mut().expect("one was just added").expected = Some(Box::new(expected));
    Ok(())
}

fn command(node: &Node, source: &Source) -> Parsed<WantedCommand> {
    let mut command = WantedCommand::default();
    for (key, given) in node.entries()? {
        match key {
            "intent" => {}
            "when" => command.when = Some(local_time(given)?),
            "repeat" => {
                command.weekdays = given.items().iter().map(weekday).collect::<Parsed<_>>()?
            }
            names => {
                let values = given.items().iter().map(|node| value(node, source));
                let values = values.collect::<Parsed<_>>()?;
                command.slots.push(WantedSlot { names: alternatives(names), values });
            }
        }
    }
    if command.slots.iter().map(|slot| slot.values.len()).sum::<usize>() > limits::LABELS {
        return Err(node.fault(too_many_labels()));
    }
    command.intents = alternatives(node.require("intent")?.text()?);
    command.weekdays.sort_unstable();
    command.weekdays.dedup();
    Ok(command)
}

fn alternatives(text: &str) -> Vec<String> {
    text.split('|').map(|part| part.trim().to_owned()).collect()
}

fn local_time(node: &Node) -> Parsed<LocalTime> {
    let advice = |_| node.fault("expected a local time such as `2027-01-07T07:00:00`");
    node.text()?.parse().map_err(advice)
}

fn weekday(node: &Node) -> Parsed<u8> {
    let day = node.text()?.parse().ok().filter(|day| (1..=7).contains(day));
    day.ok_or_else(|| node.fault("expected a weekday, from 1 for Monday to 7"))
}

/// Quoted digits, such as a telephone number's, are text.
fn value(node: &Node, source: &Source) -> Parsed<WantedValue> {
    let is_bare = source.text[node.at..].starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let text = node.text()?;
    let number = text.parse().ok().filter(|_| is_bare);
    Ok(number.map_or_else(|| WantedValue::Text(alternatives(text)), WantedValue::Number))
}

/// `alarm_set when=2027-01-07T07:00:00 repeat=[6, 7]`.
impl fmt::Display for WantedCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.intents.join("|"))?;
        for slot in &self.slots {
            for value in &slot.values {
                write!(f, " {}=", slot.names.join("|"))?;
                match value {
                    WantedValue::Text(texts) => write!(f, "\"{}\"", texts.join("|"))?,
                    WantedValue::Number(number) => write!(f, "{number}")?,
                }
            }
        }
        if let Some(when) = self.when {
            write!(f, " when={}T{}", when.date(), when.time())?;
        }
        if !self.weekdays.is_empty() {
            write!(f, " repeat={:?}", self.weekdays)?;
        }
        Ok(())
    }
}
