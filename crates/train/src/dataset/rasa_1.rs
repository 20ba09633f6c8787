//! The JSON and the Markdown of Rasa 1.

use std::ops::Range;
use std::path::{Component, Path};

use super::Label;
use super::builder::Builder;
use super::marked::{Marked, Tag};
use super::markup::{self, Syntax};
use super::problem::{Fault, Parsed};
use super::rasa::{add_lookup, add_synonym, in_domain, note_regex};
use super::source::Source;
use super::tree::{Node, Value, within_limit};

const ROOT: &str = "rasa_nlu_data";
const EXAMPLE_LISTS: [&str; 3] = ["common_examples", "intent_examples", "entity_examples"];
const SECTIONS: [&str; 4] = ["intent", "synonym", "lookup", "regex"];

pub(super) fn is_json(document: &Node) -> bool {
    document.get(ROOT).is_some()
}

pub(super) fn read_json(document: &Node, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(document, &[ROOT])?;
    let data = document.require(ROOT)?;
    let others = ["entity_synonyms", "lookup_tables", "regex_features"];
    builder.note_other_keys(data, &[EXAMPLE_LISTS, others].concat())?;
    for example in EXAMPLE_LISTS.iter().flat_map(|key| data.list(key)) {
        builder.attempt(|builder| read_example(example, builder));
    }
    let texts = |list: &Node| -> Parsed<Vec<String>> {
        list.items().iter().map(|item| item.text().map(str::to_owned)).collect()
    };
    for synonym in data.list("entity_synonyms") {
        let forms = texts(synonym.require("synonyms")?)?;
        add_synonym(synonym.require("value")?.text()?, synonym.at, forms, builder);
    }
    for table in data.list("lookup_tables") {
        let elements = table.require("elements")?;
        let values = match &elements.value {
            Value::Text(path) => lookup_file(path, elements.at, builder)?,
            _ => texts(elements)?,
        };
        add_lookup(table.require("name")?.text()?, table.at, values, builder);
    }
    for regex in data.list("regex_features") {
        note_regex(regex.require("name")?.text()?, regex.at, builder);
    }
    Ok(())
}

fn read_example(example: &Node, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(example, &["text", "intent", "entities"])?;
    let text = example.require("text")?;
    let mut sentence =
        Marked { text: within_limit(text.at, text.raw()?)?.to_owned(), labels: Vec::new() };
    let intent = example
        .get("intent")
        .filter(|name| !name.is_null() && !name.raw().is_ok_and(|name| name.trim().is_empty()));
    let Some(intent) = intent else {
        builder.note(example.at, "an example with no intent is left out");
        return Ok(());
    };
    for entity in example.list("entities") {
        sentence.labels.push(read_entity(entity, &sentence.text, builder)?);
    }
    builder.declarations.marked.record(&sentence);
    let intent = in_domain(intent.text()?, intent.at, builder);
    builder.add(text.at, intent, sentence)
}

/// `start` and `end` count characters.
fn read_entity(entity: &Node, text: &str, builder: &mut Builder) -> Parsed<Label> {
    builder.note_other_keys(entity, &["start", "end", "entity", "role", "value"])?;
    let Tag { slot, value } = markup::entity_tag(entity, builder)?;
    let byte = |key| {
        let characters = entity.get(key)?.text().ok()?.parse().ok()?;
        text.char_indices().map(|(at, _)| at).chain([text.len()]).nth(characters)
    };
    let mut span = byte("start")
        .zip(byte("end"))
        .map(|(start, end)| start..end)
        .filter(|span| !span.is_empty());
    let value = value.or_else(|| span.clone().map(|span| text[span].to_owned()));
    let value = value.ok_or_else(|| entity.fault("`start` and `end` mark no words of the text"))?;
    // Offsets that cut through the value itself were miscounted, and mark no synonym of it.
    let cuts_value = |span: &Range<usize>| {
        let places = text.match_indices(&value).map(|(at, _)| at..at + value.len());
        let mut overlapping =
            places.filter(|place| place.start < span.end && span.start < place.end);
        !text[span.clone()].contains(&value) && overlapping.next().is_some()
    };
    if span.as_ref().is_none_or(cuts_value) {
        builder
            .note(entity.at, "`start` and `end` miss the `value`, so it is looked for in the text");
        span = None;
    }
    Ok(Label { slot, value, span })
}

/// The lines of a lookup's own file. Rasa names it from the project's folder, which holds this file.
fn lookup_file(name: &str, at: usize, builder: &mut Builder) -> Parsed<Vec<String>> {
    let (name, source) = (Path::new(name), builder.source.clone());
    let is_inside =
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let is_text = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let mut paths = Path::new(&*source.name).ancestors().skip(1).map(|folder| folder.join(name));
    let Some(path) = paths.find(|path| is_inside && is_text && path.is_file()) else {
        builder.note(
            at,
            format!("`{}` is left out: it is no .txt file of this project", name.display()),
        );
        return Ok(Vec::new());
    };
    let file = Source::load(&path).map_err(|problem| Fault::new(at, problem.to_string()))?;
    let lines = file.lines().map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    lines.map(|line| within_limit(at, line).map(str::to_owned)).collect()
}

/// A README that shows such sections has them between fences.
pub(super) fn is_markdown(text: &str) -> bool {
    let mut unfenced = text.split("```").step_by(2).flat_map(str::lines);
    unfenced.any(|line| heading(line).is_some())
}

/// The kind and the name in `## intent:greet`.
fn heading(line: &str) -> Option<(&str, &str)> {
    let (kind, name) = line.trim().strip_prefix("##")?.split_once([':', '：'])?;
    SECTIONS.contains(&kind.trim()).then_some((kind.trim(), name.trim()))
}

pub(super) fn read_markdown(source: &Source, builder: &mut Builder) {
    let text = without_comments(&source.text);
    let mut section = None;
    let mut next = 0;
    for written in text.split_inclusive('\n') {
        let (line, at) = (written.trim(), next + written.len() - written.trim_start().len());
        next += written.len();
        if line.starts_with("##") && heading(line).is_none() {
            builder.note(at, format!("the section `{line}` is left out"));
        }
        match section {
            _ if line.is_empty() => {}
            _ if line.starts_with("##") => {
                section = heading(line).map(|(kind, name)| (kind, name, at))
            }
            Some(section) => builder.attempt(|builder| read_line(section, line, at, builder)),
            None => builder.note(at, "a line outside the sections is left out"),
        }
    }
}

/// `section` is its kind, its name and its heading's offset.
fn read_line(section: (&str, &str, usize), line: &str, at: usize, builder: &mut Builder) -> Parsed {
    let (kind, name, heading) = section;
    if within_limit(heading, name)?.is_empty() {
        return Err(Fault::new(heading, "this section has no name"));
    }
    let Some(item) = line.strip_prefix(['-', '*', '+']).map(str::trim_start) else {
        if kind == "lookup" && !line.starts_with('#') {
            let values = lookup_file(line, at, builder)?;
            add_lookup(name, heading, values, builder);
        } else {
            builder.note(at, "a line that does not start with `- ` is left out");
        }
        return Ok(());
    };
    let at = at + line.len() - item.len();
    let values = vec![within_limit(at, item)?.to_owned()];
    match kind {
        _ if item.is_empty() => {}
        "intent" => {
            let sentence = markup::parse(item, at, Syntax::Rasa, builder)?;
            builder.declarations.marked.record(&sentence);
            let intent = in_domain(name, heading, builder);
            builder.add(at, intent, sentence)?;
        }
        "synonym" => add_synonym(name, heading, values, builder),
        "lookup" => add_lookup(name, heading, values, builder),
        _ => note_regex(name, heading, builder),
    }
    Ok(())
}

/// Blanks `<!-- comments -->`, so that all else keeps its offset.
fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("<!--")
        && let Some((_, after)) = after.split_once("-->")
    {
        let comment = &rest[before.len()..rest.len() - after.len()];
        kept += before;
        kept.extend(comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = after;
    }
    kept + rest
}
