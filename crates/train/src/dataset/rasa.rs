//! The authoring format: Rasa's NLU YAML with slot declarations and templates.

use std::collections::HashSet;

use tingdong::ValueKind;

use super::builder::Builder;
use super::declarations::Values;
use super::expand::DEFAULT_SAMPLES;
use super::job::Job;
use super::markup::{self, Syntax};
use super::problem::{Fault, Parsed};
use super::source::Source;
use super::tree::{Node, Value, within_limit};
use super::{IntentSpec, Label, limits, rows, snips, template};

/// The keys that say something about an intent, so that its item needs no examples.
const DECLARING: [&str; 6] = ["description", "example", "takes", "required", "confirm", "few_shot"];

/// Rasa's `endpoints.yml` has an `nlu` too, which is a server's address.
pub(super) fn is_document(document: &Node) -> bool {
    document.get("nlu").is_some_and(|nlu| nlu.get("url").is_none())
}

pub(super) fn read(document: &Node, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(document, &["version", "language", "nlu"])?;
    builder.attempt(|builder| {
        document.get("language").map_or(Ok(()), |code| builder.declare_language(code))
    });
    for item in document.list("nlu") {
        builder.attempt(|builder| read_item(item, builder));
    }
    Ok(())
}

fn read_item(item: &Node, builder: &mut Builder) -> Parsed {
    for (key, name) in item.entries()? {
        return match key {
            "intent" => read_intent(item, name, builder),
            "slot" => read_slot(item, name.text()?, builder),
            "synonym" => {
                builder.note_other_keys(item, &["synonym", "examples"])?;
                let forms = texts(item.require("examples")?, &builder.source)?;
                add_synonym(name.text()?, name.at, forms, builder);
                Ok(())
            }
            "lookup" => {
                builder.note_other_keys(item, &["lookup", "examples"])?;
                let values = texts(item.require("examples")?, &builder.source)?;
                add_lookup(name.text()?, name.at, values, builder);
                Ok(())
            }
            "regex" => {
                note_regex(name.text()?, name.at, builder);
                Ok(())
            }
            _ => continue,
        };
    }
    Err(item.fault("expected `intent`, `slot`, `synonym`, `lookup` or `regex`"))
}

pub(super) fn add_synonym(value: &str, at: usize, forms: Vec<String>, builder: &mut Builder) {
    let (origin, synonyms) = (builder.source.origin(at), &mut builder.declarations.synonyms);
    match synonyms.last_mut() {
        // Markdown gives one section's forms a line at a time.
        Some((place, last, earlier)) if *place == origin && last == value => earlier.extend(forms),
        _ => synonyms.push((origin, value.to_owned(), forms)),
    }
}

pub(super) fn add_lookup(name: &str, at: usize, values: Vec<String>, builder: &mut Builder) {
    let list = builder.declarations.list(name, builder.source.origin(at));
    for value in values {
        list.spec.values.entry(value).or_default();
    }
}

pub(super) fn note_regex(name: &str, at: usize, builder: &mut Builder) {
    builder.note(at, format!("regex `{name}` is not used"));
}

fn read_intent(item: &Node, name: &Node, builder: &mut Builder) -> Parsed {
    let known = [&["intent", "examples", "templates", "samples", "slots"][..], &DECLARING].concat();
    builder.note_other_keys(item, &known)?;
    let source = builder.source.clone();
    let intent = intent_name(name, builder)?;
    let declared = intent.filter(|_| DECLARING.iter().any(|key| item.get(key).is_some()));
    if let Some(intent) = declared {
        declare_intent(
            item,
            intent,
            builder.declarations.intents.entry(intent.to_owned()).or_default(),
        )?;
    }
    let shared = item.optional("slots", rows::labels)?.unwrap_or_default();
    let samples = item.optional("samples", samples)?.unwrap_or(DEFAULT_SAMPLES);
    let examples = item.optional("examples", |block| lines(block, &source))?.unwrap_or_default();
    let templates = item.optional("templates", |block| lines(block, &source))?.unwrap_or_default();
    if examples.is_empty() && templates.is_empty() && declared.is_none() {
        return Err(name.fault("this intent has no `examples` and no `templates`"));
    }
    for line in examples {
        builder.attempt(|builder| {
            let mut sentence = markup::parse(line.text, line.at, Syntax::Rasa, builder)?;
            builder.declarations.marked.record(&sentence);
            sentence.labels.extend(line.labels(&shared, builder)?);
            builder.add(line.at, intent, sentence)
        });
    }
    for line in templates {
        builder.attempt(|builder| {
            let parts = template::parse(line.text, line.at, builder)?;
            let labels = line.labels(&shared, builder)?;
            let job = Job { labels, samples, ..builder.job(line.at, intent, line.text, parts) };
            builder.templates.push(job);
            Ok(())
        });
    }
    Ok(())
}

/// Adds to what other items have declared about the intent.
fn declare_intent(item: &Node, name: &str, spec: &mut IntentSpec) -> Parsed {
    if let Some(flag) = item.get("few_shot") {
        let few_shot = flag.flag()?;
        if spec.few_shot.replace(few_shot) == Some(!few_shot) {
            return Err(flag.fault(format!("`{name}` is declared the other way elsewhere")));
        }
    }
    if let Some(description) = item.optional("description", Node::text)? {
        spec.description = Some(description.to_owned());
    }
    if let Some(example) = item.get("example") {
        if example.raw().is_ok_and(|text| text.trim_start().starts_with("- ")) {
            return Err(
                example.fault("`example` is only shown; lines to train on go under `examples`")
            );
        }
        add_new(&mut spec.example, example)?;
    }
    if let Some(takes) = item.get("takes") {
        add_new(spec.takes.get_or_insert_default(), takes)?;
    }
    item.optional("required", |required| add_new(&mut spec.required, required))?;
    spec.confirm |= item.optional("confirm", Node::flag)?.unwrap_or(false);
    Ok(())
}

/// Appends those of a list's texts that are not there yet.
fn add_new(texts: &mut Vec<String>, list: &Node) -> Parsed {
    let mut seen: HashSet<String> = texts.iter().cloned().collect();
    for item in list.items() {
        let text = item.text()?;
        if seen.insert(text.to_owned()) {
            texts.push(text.to_owned());
        }
    }
    Ok(())
}

fn intent_name<'a>(name: &'a Node, builder: &mut Builder) -> Parsed<Option<&'a str>> {
    match name.nullable()? {
        Some(intent) => Ok(in_domain(intent, name.at, builder)),
        None if builder.source.text[name.at..].starts_with(['n', 'N', '~']) => Ok(None),
        None => Err(name.fault("this intent has no name; `null` means out of domain")),
    }
}

/// `None` for out-of-domain examples, which Rasa projects keep under `out_of_scope`.
pub(super) fn in_domain<'a>(intent: &'a str, at: usize, builder: &mut Builder) -> Option<&'a str> {
    if intent.split('/').next() == Some("out_of_scope") {
        builder.note(at, format!("`{intent}` is read as out of domain"));
        return None;
    }
    Some(intent)
}

fn samples(node: &Node) -> Parsed<usize> {
    let count = node.text()?.parse().ok().filter(|count| (1..=limits::SAMPLES).contains(count));
    count.ok_or_else(|| node.fault(format!("expected a number from 1 to {}", limits::SAMPLES)))
}

fn read_slot(item: &Node, name: &str, builder: &mut Builder) -> Parsed {
    let known = ["slot", "type", "range", "description", "closed", "inferred", "values"];
    builder.note_other_keys(item, &known)?;
    let spec = builder.declarations.slots.entry(name.to_owned()).or_default();
    if let Some(node) = item.get("type") {
        let kind = kind(node)?;
        if let Some(earlier) = spec.kind.replace(kind).filter(|&earlier| earlier != kind) {
            return Err(node.fault(format!("`{name}` is declared a {} elsewhere", earlier.name())));
        }
    }
    if let Some(node) = item.get("range") {
        let range = range(node)?;
        if spec.range.replace(range).is_some_and(|earlier| earlier != range) {
            return Err(node.fault(format!("`{name}` is given another range elsewhere")));
        }
    }
    if let Some(description) = item.optional("description", Node::text)? {
        spec.description = Some(description.to_owned());
    }
    spec.closed |= item.optional("closed", Node::flag)?.unwrap_or(false);
    spec.inferred |= item.optional("inferred", Node::flag)?.unwrap_or(false);
    item.get("values").map_or(Ok(()), |node| read_values(node, &builder.source, &mut spec.values))
}

fn range(node: &Node) -> Parsed<[f64; 2]> {
    let number = |end: &Node| end.text().ok()?.parse::<f64>().ok().filter(|end| end.is_finite());
    match node.items().iter().map(number).collect::<Vec<_>>()[..] {
        [Some(least), Some(greatest)] if least <= greatest => Ok([least, greatest]),
        _ => Err(node.fault("expected two numbers, the lesser first, such as `[0, 100]`")),
    }
}

fn kind(node: &Node) -> Parsed<ValueKind> {
    let name = node.text()?;
    ValueKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)).ok_or_else(
        || {
            let names = ValueKind::ALL.map(ValueKind::name).join(", ");
            node.fault(format!("`{name}` is not a type; the types are {names}"))
        },
    )
}

/// Takes a block of lines, or a list of `value`, `value: [synonyms]` and `[value, synonyms]`.
fn read_values(node: &Node, source: &Source, values: &mut Values) -> Parsed {
    if let Value::Text(_) = node.value {
        for value in texts(node, source)? {
            values.entry(value).or_default();
        }
        return Ok(());
    }
    for item in node.items() {
        if let Value::Map(_) = item.value {
            for (value, forms) in item.entries()? {
                snips::add_value(values, value, forms.items())?;
            }
        } else {
            snips::add_listed(values, item)?;
        }
    }
    Ok(())
}

/// One example, template or value.
struct Line<'a> {
    at: usize,
    text: &'a str,
    /// The whole item, where it is written as `text: ...`.
    item: Option<&'a Node>,
}

impl Line<'_> {
    /// Its own `slots`, after those of its intent that it does not override.
    fn labels(&self, shared: &[Label], builder: &mut Builder) -> Parsed<Vec<Label>> {
        let Some(item) = self.item else { return Ok(shared.to_vec()) };
        builder.note_other_keys(item, &["text", "slots"])?;
        let own = item.optional("slots", rows::labels)?.unwrap_or_default();
        let kept = shared.iter().filter(|label| own.iter().all(|other| other.slot != label.slot));
        Ok(kept.chain(&own).cloned().collect())
    }
}

/// The items of a `|` block of `- text` lines, or of a YAML list.
fn lines<'a>(block: &'a Node, source: &Source) -> Parsed<Vec<Line<'a>>> {
    let Value::Text(text) = &block.value else {
        let line = |item: &'a Node| {
            let text = item.get("text");
            let node = text.unwrap_or(item);
            let advice =
                |fault: Fault| node.fault(fault.message + "; quote it, or write `|` after the key");
            Ok(Line {
                at: node.at,
                text: node.raw().map_err(advice)?.trim(),
                item: text.and(Some(item)),
            })
        };
        return block.items().iter().map(line).collect();
    };
    let first = source.origin(block.at).line;
    let mut lines = Vec::new();
    for (number, line) in (first..).zip(text.trim_start().lines().map(str::trim)) {
        // A quoted block's lines are not the file's, so they all point at its start.
        let written = source.line(number).filter(|(_, written)| written.trim() == line);
        let at = written.map(|(start, written)| start + written.len() - written.trim_start().len());
        match line.strip_prefix('-').map(str::trim_start) {
            Some(text) => {
                let at = at.map_or(block.at, |at| at + line.len() - text.len());
                lines.push(Line { at, text, item: None });
            }
            None if line.is_empty() || line.starts_with('#') => {}
            None => {
                return Err(Fault::new(at.unwrap_or(block.at), "each line here starts with `- `"));
            }
        }
    }
    Ok(lines)
}

fn texts(block: &Node, source: &Source) -> Parsed<Vec<String>> {
    let filled = lines(block, source)?.into_iter().filter(|line| !line.text.is_empty());
    filled.map(|line| within_limit(line.at, line.text).map(str::to_owned)).collect()
}
