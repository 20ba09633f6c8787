//! Examples written one to an object: our JSON Lines, CCIR, FewJoint and MASSIVE.

use super::builder::{Builder, too_many_labels};
use super::marked::Marked;
use super::markup::{self, Syntax};
use super::problem::Parsed;
use super::tree::{Node, Value};
use super::{Label, actions, limits};

fn is_row(node: &Node) -> bool {
    ["text", "utt"].iter().any(|key| node.get(key).is_some())
}

/// A bot's replies have a `text` too, and its logs an `intent` that is more than a name.
pub(super) fn is_example(node: &Node) -> bool {
    is_row(node) && node.get("intent").is_some_and(|intent| !matches!(intent.value, Value::Map(_)))
}

/// Whether this is one row, a list of rows (FewJoint) or rows by their ids (CCIR).
pub(super) fn is_document(document: &Node) -> bool {
    match &document.value {
        Value::Map(pairs) if !is_row(document) => {
            let rows = || pairs.iter().map(|(_, row)| row);
            rows().any(is_example) && 2 * rows().filter(|row| is_row(row)).count() > pairs.len()
        }
        _ => document.items().iter().any(is_example),
    }
}

pub(super) fn read_document(document: &Node, builder: &mut Builder) -> Parsed {
    if is_row(document) || matches!(document.value, Value::List(_)) {
        document.items().iter().for_each(|row| builder.attempt(|builder| read(row, builder)));
        return Ok(());
    }
    for (_, row) in document.entries()? {
        builder.attempt(|builder| match row.require("intent")?.nullable()? {
            Some("Other") => {
                builder.note(row.at, "CCIR's intent `Other` is read as out of domain");
                add(row, None, builder)
            }
            intent => add(row, intent, builder),
        });
    }
    Ok(())
}

pub(super) fn read(row: &Node, builder: &mut Builder) -> Parsed {
    if actions::is_row(row) {
        return actions::read(row, builder);
    }
    let intent = row.require("intent")?.nullable()?;
    if row.get("utt").is_some() {
        add_massive(row, intent, builder)
    } else {
        add(row, intent, builder)
    }
}

fn add(row: &Node, intent: Option<&str>, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(row, &["text", "intent", "slots"])?;
    let text = row.require("text")?;
    let labels = row.optional("slots", labels)?.unwrap_or_default();
    builder.add(text.at, intent, Marked { text: text.raw()?.to_owned(), labels })
}

/// Reads a map from each slot to a value or a list of values.
pub(super) fn labels(slots: &Node) -> Parsed<Vec<Label>> {
    let mut labels = Vec::new();
    for (slot, values) in slots.entries()? {
        for value in values.items() {
            labels.push(Label { slot: slot.into(), value: value.raw()?.into(), span: None });
            if labels.len() > limits::LABELS {
                return Err(value.fault(too_many_labels()));
            }
        }
    }
    Ok(labels)
}

fn add_massive(row: &Node, intent: Option<&str>, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(row, &["utt", "annot_utt", "intent", "locale", "partition"])?;
    row.optional("locale", |code| builder.declare_language(code))?;
    if let Some(partition) = row.optional("partition", Node::text)?.filter(|&name| name != "train")
    {
        builder.note(row.at, format!("rows of the partition `{partition}` are read like the rest"));
    }
    let (utterance, annotated) = (row.require("utt")?, row.require("annot_utt")?);
    let marked = markup::parse(annotated.text()?, annotated.at + 1, Syntax::Any, builder)?;
    builder.add(utterance.at, intent, respace(marked, utterance.text()?))
}

/// Moves labels onto `text`, which has the same characters with other spaces between them.
fn respace(Marked { text: annotated, mut labels }: Marked, text: &str) -> Marked {
    let solid =
        |text: &str| text.char_indices().filter(|(_, c)| !c.is_whitespace()).collect::<Vec<_>>();
    let (from, to) = (solid(&annotated), solid(text));
    let same = from.iter().map(|(_, c)| c).eq(to.iter().map(|(_, c)| c));
    let before = |byte| from.partition_point(|&(at, _)| at < byte);
    for label in &mut labels {
        label.span = label.span.take().filter(|_| same).and_then(|span| {
            let words = &to[before(span.start)..before(span.end)];
            let (&(start, _), &(last, c)) = words.first().zip(words.last())?;
            Some(start..last + c.len_utf8())
        });
        if let Some(span) = label.span.clone() {
            label.value = text[span].to_owned();
        }
    }
    Marked { text: text.to_owned(), labels }
}
