//! Snips datasets, in JSON and in YAML.

use std::collections::HashMap;

use tingdong::text::language_of;
use tingdong::{Language, ValueKind};

use super::builder::Builder;
use super::declarations::{Declarations, Values};
use super::job::Part;
use super::marked::{Marked, Tag};
use super::problem::{Fault, Parsed};
use super::tree::Node;
use crate::lang;

const BUILT_IN: &str = "snips/";
const ENTITY_OPTIONS: [&str; 3] =
    ["automatically_extensible", "use_synonyms", "matching_strictness"];

pub(super) fn is_json(document: &Node) -> bool {
    let intents = document.get("intents").and_then(|intents| intents.entries().ok());
    intents
        .is_some_and(|intents| intents.iter().any(|(_, intent)| intent.get("utterances").is_some()))
}

pub(super) fn is_yaml(document: &Node) -> bool {
    let kind = document.get("type").and_then(|kind| kind.text().ok());
    matches!(kind, Some("intent" | "entity"))
        || document.get("utterances").is_some()
        || document.get("name").and(document.get("values")).is_some()
}

pub(super) fn read_json(document: &Node, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(document, &["intents", "entities", "language"])?;
    document.optional("language", |code| builder.declare_language(code))?;
    for (name, entity) in document.optional("entities", Node::entries)?.unwrap_or_default() {
        builder.attempt(|builder| {
            builder.note_other_keys(entity, &[&ENTITY_OPTIONS[..], &["data"]].concat())?;
            let mut values = Values::new();
            for item in entity.list("data") {
                builder.note_other_keys(item, &["value", "synonyms"])?;
                add_value(&mut values, item.require("value")?.text()?, item.list("synonyms"))?;
            }
            declare_entity(name, entity, values, builder)
        });
    }
    for (name, intent) in document.require("intents")?.entries()? {
        builder.note_other_keys(intent, &["utterances"])?;
        for utterance in utterances(intent, name, builder) {
            builder.attempt(|builder| read_chunks(utterance, name, builder));
        }
    }
    Ok(())
}

fn utterances<'a>(intent: &'a Node, name: &str, builder: &mut Builder) -> &'a [Node] {
    let utterances = intent.list("utterances");
    if utterances.is_empty() {
        builder.note(intent.at, format!("intent `{name}` has no utterances and is left out"));
    }
    utterances
}

fn read_chunks(utterance: &Node, intent: &str, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(utterance, &["data"])?;
    let mut sentence = Marked::default();
    for chunk in utterance.require("data")?.items() {
        builder.note_other_keys(chunk, &["text", "entity", "slot_name"])?;
        let start = sentence.text.len();
        sentence.text += chunk.require("text")?.raw()?;
        let entity = chunk.optional("entity", Node::nullable)?.flatten();
        if let Some(slot) = chunk.optional("slot_name", Node::nullable)?.flatten().or(entity) {
            sentence.mark(start, slot, None);
            link(slot, entity.unwrap_or(slot), chunk.at, builder);
            add_said(entity.unwrap_or(slot), &sentence.text[start..], builder);
        }
    }
    builder.add(utterance.at, Some(intent), sentence)
}

pub(super) fn read_yaml(document: &Node, builder: &mut Builder) -> Parsed {
    let name = document.require("name")?.text()?;
    let by_keys = if document.get("utterances").is_some() { "intent" } else { "entity" };
    match document.optional("type", Node::text)?.unwrap_or(by_keys) {
        "intent" => {
            builder.note_other_keys(document, &["type", "name", "slots", "utterances"])?;
            let mut entities = HashMap::new();
            for slot in document.list("slots") {
                builder.note_other_keys(slot, &["name", "entity"])?;
                entities.insert(slot.require("name")?.text()?, slot.require("entity")?.text()?);
            }
            let utterances = utterances(document, name, builder);
            let texts = || utterances.iter().filter_map(|utterance| utterance.raw().ok());
            let marks = texts().flat_map(|text| text.split('[').skip(1));
            for (slot, entity) in marks.filter_map(|mark| mark.split_once(']')?.0.split_once(':')) {
                entities.entry(slot.trim()).or_insert(entity.trim());
            }
            let intent =
                Intent { name, entities, language: language_of(&texts().collect::<String>()) };
            for utterance in utterances {
                builder.attempt(|builder| read_utterance(utterance, &intent, builder));
            }
            Ok(())
        }
        "entity" => {
            builder.note_other_keys(
                document,
                &[&ENTITY_OPTIONS[..], &["type", "name", "values"]].concat(),
            )?;
            let mut values = Values::new();
            document.list("values").iter().try_for_each(|item| add_listed(&mut values, item))?;
            declare_entity(name, document, values, builder)
        }
        other => Err(document.fault(format!("the type is `intent` or `entity`, not `{other}`"))),
    }
}

/// What holds for every utterance of an intent.
struct Intent<'a> {
    name: &'a str,
    /// Each slot's entity, as declared or as any utterance names it.
    entities: HashMap<&'a str, &'a str>,
    language: Language,
}

/// Reads `[slot](words)`, `[slot:entity](words)`, and `[slot]`, which any value fills.
fn read_utterance(node: &Node, intent: &Intent, builder: &mut Builder) -> Parsed {
    let text = node.text()?;
    let (mut rest, mut parts) = (text, Vec::new());
    while let Some((before, after)) = rest.split_once('[') {
        let at = node.at + text.len() - after.len() - 1;
        let (name, after) =
            after.split_once(']').ok_or_else(|| Fault::new(at, "this `[` has no `]`"))?;
        let (slot, entity) =
            name.split_once(':').map_or((name.trim(), None), |(s, e)| (s.trim(), Some(e.trim())));
        if slot.is_empty() {
            return Err(Fault::new(at, "this slot has no name"));
        }
        let entity = entity.or(intent.entities.get(slot).copied()).unwrap_or(slot);
        link(slot, entity, at, builder);
        parts.push(Part::Words(before.to_owned()));
        rest = after;
        if let Some(inside) = after.strip_prefix('(') {
            let words;
            (words, rest) = inside
                .split_once(')')
                .ok_or_else(|| Fault::new(at, "this slot's `(` has no `)`"))?;
            add_said(entity, words, builder);
            let tag = Tag { slot: slot.to_owned(), value: None };
            parts.push(Part::Marked(vec![Part::Words(words.to_owned())], vec![tag]));
        } else {
            let stock = lang::of(intent.language).phrases().stock.iter();
            let own = stock.filter(|(name, _)| entity.strip_prefix(BUILT_IN) == Some(name));
            for words in own.flat_map(|(_, values)| values) {
                add_said(entity, words, builder);
            }
            parts.push(Part::Value { list: entity.to_owned(), slot: Some(slot.to_owned()), at });
        }
    }
    parts.push(Part::Words(rest.to_owned()));
    let job = builder.job(node.at, Some(intent.name), text, parts);
    builder.templates.push(job);
    Ok(())
}

fn add_said(entity: &str, words: &str, builder: &mut Builder) {
    if !words.trim().is_empty() {
        builder
            .declarations
            .said
            .entry(entity.to_owned())
            .or_default()
            .insert(words.trim().to_owned());
    }
}

/// A bare slot, with its offset, whose built-in entity has no words in stock or in any utterance.
pub(super) fn unfilled<'a>(
    parts: &'a [Part],
    declarations: &Declarations,
) -> Option<(&'a str, usize)> {
    parts.iter().find_map(|part| match part {
        Part::Value { list, slot: Some(slot), at }
            if list.starts_with(BUILT_IN) && !declarations.said.contains_key(list) =>
        {
            Some((&**slot, *at))
        }
        _ => None,
    })
}

/// Adds `value`, or `[value, synonym, ...]`.
pub(super) fn add_listed(values: &mut Values, item: &Node) -> Parsed {
    let (value, synonyms) =
        item.items().split_first().ok_or_else(|| item.fault("expected a value"))?;
    add_value(values, value.text()?, synonyms)
}

pub(super) fn add_value(values: &mut Values, value: &str, synonyms: &[Node]) -> Parsed {
    let forms = values.entry(value.to_owned()).or_default();
    for synonym in synonyms {
        forms.push(synonym.text()?.to_owned());
    }
    Ok(())
}

fn declare_entity(name: &str, entity: &Node, mut values: Values, builder: &mut Builder) -> Parsed {
    if entity.optional("use_synonyms", Node::flag)? == Some(false) {
        values.values_mut().for_each(Vec::clear);
    }
    if let Some(strictness) = entity.get("matching_strictness")
        && strictness.text()?.parse() != Ok(1.0)
    {
        builder.note(strictness.at, "`matching_strictness` is not used");
    }
    let list = builder.declarations.list(name, builder.source.origin(entity.at));
    list.spec.closed |= entity.optional("automatically_extensible", Node::flag)? == Some(false);
    for (value, forms) in values {
        list.spec.values.entry(value).or_default().extend(forms);
    }
    Ok(())
}

fn link(slot: &str, entity: &str, at: usize, builder: &mut Builder) {
    builder.declarations.link(slot, entity);
    let kind = match entity.strip_prefix(BUILT_IN) {
        None => return,
        Some("number") => ValueKind::Number,
        Some("ordinal") => ValueKind::Ordinal,
        Some("percentage") => ValueKind::Percent,
        Some("temperature") => ValueKind::Temperature,
        Some("duration") => ValueKind::Duration,
        Some("datetime" | "date" | "time" | "datePeriod" | "timePeriod") => ValueKind::Datetime,
        Some(_) => {
            return builder.note(
                at,
                format!("`{entity}` has no type here: `{slot}` gives the words as said"),
            );
        }
    };
    builder.declarations.list(entity, builder.source.origin(at)).spec.kind = Some(kind);
}
