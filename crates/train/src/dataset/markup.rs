//! Slots marked inside a sentence: `[words](slot)` and its relatives.

use super::builder::Builder;
use super::json;
use super::marked::{Marked, Tag};
use super::problem::{Fault, Parsed};
use super::tree::{Node, within_limit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    Rasa,
    /// Rasa's marks, and MASSIVE's `[slot : words]` too.
    Any,
}

/// Reads a sentence that stands at offset `at`. Brackets that are not marks stay in the text.
pub(super) fn parse(
    line: &str,
    at: usize,
    syntax: Syntax,
    builder: &mut Builder,
) -> Parsed<Marked> {
    let mut marked = Marked::default();
    let mut open = Vec::new();
    let mut rest = within_limit(at, line)?;
    while let Some(bracket) = rest.find(['[', ']']) {
        marked.text.push_str(&rest[..bracket]);
        let opens = rest[bracket..].starts_with('[');
        rest = &rest[bracket + 1..];
        let here = at + line.len() - rest.len();
        if opens {
            open.push(marked.text.len());
            marked.text.push('[');
            continue;
        }
        match (open.pop(), tags(rest, here, builder)?) {
            (Some(start), Some((tags, length))) => {
                marked.remove(start, 1);
                for tag in tags {
                    marked.mark(start, &tag.slot, tag.value.as_deref());
                }
                rest = &rest[length..];
            }
            (None, Some(_)) => return Err(Fault::new(here - 1, "this `]` has no `[`")),
            (Some(start), None) if syntax == Syntax::Any => close_prefixed(&mut marked, start),
            _ => marked.text.push(']'),
        }
    }
    marked.text.push_str(rest);
    Ok(marked)
}

/// Ends `[slot : words`, which stands from `start` on.
fn close_prefixed(marked: &mut Marked, start: usize) {
    match marked.text[start + 1..].split_once(" : ") {
        Some((slot, _)) if is_name(slot.trim()) => {
            let (length, slot) = ("[".len() + slot.len() + " : ".len(), slot.trim().to_owned());
            marked.remove(start, length);
            marked.mark(start, &slot, None);
        }
        _ => marked.text.push(']'),
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_alphanumeric() || "_-./ ".contains(c))
}

/// The tags that `rest` starts with, just after a `]`, and their length in bytes.
pub(super) fn tags(
    rest: &str,
    at: usize,
    builder: &mut Builder,
) -> Parsed<Option<(Vec<Tag>, usize)>> {
    if let Some(inside) = rest.strip_prefix('(') {
        let end = inside.find(')');
        let tag = &inside[..end.unwrap_or(inside.len())];
        let (slot, value) = tag.split_once(':').map_or((tag, None), |(s, value)| (s, Some(value)));
        let is_link = value.is_some_and(|value| value.starts_with("//"));
        if !is_name(slot.trim()) || is_link {
            return Ok(None);
        }
        let end = end.ok_or_else(|| Fault::new(at, "this `(` has no `)`"))?;
        let tag = Tag { slot: slot.trim().to_owned(), value: value.map(str::to_owned) };
        return Ok(Some((vec![tag], end + 2)));
    }
    let object = rest.strip_prefix('[').unwrap_or(rest).strip_prefix('{');
    if !object.is_some_and(|object| object.trim_start().starts_with(['"', '\'', '“'])) {
        return Ok(None);
    }
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
    // On a broken object, the second parse says what is wrong and where.
    let length = if let Some(Ok(_)) = values.next() { values.byte_offset() } else { rest.len() };
    let objects = json::parse(&rest[..length], at)?;
    let tags = objects.items().iter().map(|object| object_tag(object, builder));
    Ok(Some((tags.collect::<Parsed<_>>()?, length)))
}

/// Reads `{"entity": ..., "role": ..., "value": ...}`.
fn object_tag(object: &Node, builder: &mut Builder) -> Parsed<Tag> {
    builder.note_other_keys(object, &["entity", "role", "value"])?;
    entity_tag(object, builder)
}

/// The slot and the value that one of Rasa's entities gives.
pub(super) fn entity_tag(object: &Node, builder: &mut Builder) -> Parsed<Tag> {
    let entity = object.require("entity")?.text()?;
    let value = object.optional("value", Node::nullable)?.flatten().map(str::to_owned);
    let Some(role) = object.optional("role", Node::nullable)?.flatten() else {
        return Ok(Tag { slot: entity.to_owned(), value });
    };
    let slot = format!("{entity}_{role}");
    builder.note(object.at, format!("entity `{entity}` in role `{role}` is the slot `{slot}`"));
    builder.declarations.link(&slot, entity);
    Ok(Tag { slot, value })
}
