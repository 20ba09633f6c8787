//! Finds the files under the given paths and hands each to its reader.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::builder::Builder;
use super::hassil::Folders;
use super::problem::{Parsed, Problem, ReadError};
use super::source::Source;
use super::table::NO_HEADER;
use super::tree::Node;
use super::{
    Dataset, Origin, bio, delimited, expand, foreign, hassil, json, json_lines, rasa, rasa_1, rows,
    snips, workbook, yaml,
};

const NO_EXAMPLES: &str =
    "it has no `nlu` list, no Snips intents and no rows with a `text` and an `intent`";

/// Reads files and folders of any supported formats into one dataset.
///
/// A file that holds no dataset is an error if it was named, and a note if a folder held it.
pub fn read(paths: &[PathBuf]) -> Result<Dataset, ReadError> {
    read_into(Builder::default(), paths)
}

/// Like [`read`], and also takes rows that give [`Expected`](super::Expected) actions.
pub fn read_tests(paths: &[PathBuf]) -> Result<Dataset, ReadError> {
    let mut builder = Builder::default();
    builder.is_for_testing = true;
    read_into(builder, paths)
}

fn read_into(mut builder: Builder, paths: &[PathBuf]) -> Result<Dataset, ReadError> {
    let (mut seen, mut folders) = (HashSet::new(), Folders::default());
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || builder.is_full() => {}
                Ok(entry) => read_entry(&entry, &mut seen, &mut folders, &mut builder),
                Err(error) => {
                    let name = error.path().unwrap_or(path).to_string_lossy();
                    let cause =
                        error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    builder.report(Problem::in_file(&name, cause));
                }
            }
        }
    }
    hassil::finish(folders, &mut builder);
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    expand::finish(builder, &names.join(", "))
}

/// Reads plain sentences or names, one a line and trimmed. Blank lines stay, as empty strings.
pub fn read_lines(path: impl AsRef<Path>) -> Result<Vec<String>, ReadError> {
    Ok(Source::load(path.as_ref())?.lines().map(|(_, line)| line.trim().to_owned()).collect())
}

/// Dot files, and the lock that Excel keeps beside an open workbook.
fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$")
}

fn read_entry(
    entry: &DirEntry,
    seen: &mut HashSet<PathBuf>,
    folders: &mut Folders,
    builder: &mut Builder,
) {
    let (path, named) = (entry.path(), entry.depth() == 0);
    let is_bio = bio::FILES.iter().any(|name| entry.file_name() == *name);
    let unit = if is_bio { path.with_file_name(bio::FILES[0]) } else { path.to_owned() };
    if !seen.insert(unit.canonicalize().unwrap_or(unit)) {
        return;
    }
    let outcome = match path.parent() {
        Some(folder) if is_bio => bio::read(folder, builder).map(|()| None),
        _ => read_file(path, named, folders, builder),
    };
    let origin = Origin { file: path.to_string_lossy().into(), line: 0 };
    match outcome {
        Ok(None) => {}
        Ok(Some(reason)) if named => builder.report(Problem::new(origin, reason)),
        Ok(Some(reason)) => builder.notes.add(origin, format!("left out: {reason}")),
        Err(problem) => builder.report(problem),
    }
}

/// Returns the reason if the file holds no dataset.
fn read_file(
    path: &Path,
    named: bool,
    folders: &mut Folders,
    builder: &mut Builder,
) -> Result<Option<String>, Problem> {
    let left_out = |reason: &str| Ok(Some(reason.to_owned()));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "xlsx" | "xlsm" => return Ok((!workbook::read(path, builder)?).then(|| NO_HEADER.into())),
        "xls" | "xlsb" | "ods" | "et" | "numbers" => return left_out("save it as .xlsx or .csv"),
        "zip" => return Ok(Some(foreign::refusal("an archive, such as a Dialogflow agent"))),
        "yml" | "yaml" | "json" | "jsonl" | "ndjson" | "csv" | "tsv" => {}
        // Most such files in a folder are prose or settings, which need not even be text.
        "md" | "ini" if Source::load(path).is_ok() => {}
        _ if named => {}
        _ => return left_out("its extension is not a dataset's"),
    }
    let source = builder.open(Source::load(path)?);
    let text = source.text.as_str();
    let (documents, keys) = match format(&extension, text) {
        _ if text.trim().is_empty() => return left_out("it is empty"),
        Format::Markdown if rasa_1::is_markdown(text) => {
            rasa_1::read_markdown(&source, builder);
            return Ok(None);
        }
        Format::Markdown => {
            return left_out("it is not Rasa's Markdown, with `## intent:` sections");
        }
        Format::Rhasspy => return Ok(Some(foreign::refusal(foreign::RHASSPY))),
        _ if !named && extension == "ini" => return left_out("its extension is not a dataset's"),
        Format::Yaml => {
            (yaml::parse(&source), ["nlu", "examples", "utterances", "values", "sentences"])
        }
        Format::Json => (
            json::parse(text, 0).map(|document| vec![document]),
            ["nlu", "intent", "utterances", "rasa_nlu_data", "sentences"],
        ),
        Format::JsonLines if named || json_lines::has_examples(text, builder.is_for_testing) => {
            json_lines::read(&source, builder);
            return Ok(None);
        }
        Format::JsonLines => return left_out(NO_EXAMPLES),
        Format::Table => return Ok((!delimited::read(text, builder)).then(|| NO_HEADER.into())),
    };
    let documents = match documents {
        Ok(documents) => documents,
        Err(_) if !named && !keys.iter().any(|key| has_key(text, key)) => {
            return left_out(NO_EXAMPLES);
        }
        Err(fault) => return Err(source.problem(fault)),
    };
    if documents.iter().all(|document| reader(document).is_none()) {
        let foreign = documents.iter().find_map(foreign::name);
        return Ok(Some(foreign.map_or(NO_EXAMPLES.into(), foreign::refusal)));
    }
    for document in &documents {
        match reader(document) {
            Some(read) => builder.attempt(|builder| read(document, folders, builder)),
            None => builder.note(document.at, "this document holds no examples and is left out"),
        }
    }
    Ok(None)
}

/// Whether a text that cannot be parsed seems to have this key.
fn has_key(text: &str, key: &str) -> bool {
    let is_key =
        |rest: &str| rest.trim_start_matches(['"', '\'', '”', ' ']).starts_with([':', '：']);
    text.split(key).skip(1).any(is_key)
}

enum Format {
    Yaml,
    Json,
    JsonLines,
    Table,
    Markdown,
    Rhasspy,
}

/// The extension decides. A pipe or a `.txt` file is told by how it starts.
fn format(extension: &str, text: &str) -> Format {
    let first = text.trim_start().chars().next();
    match extension {
        "yml" | "yaml" => Format::Yaml,
        "csv" | "tsv" => Format::Table,
        "md" => Format::Markdown,
        "jsonl" | "ndjson" if first != Some('[') => Format::JsonLines,
        _ if first == Some('{') && json_lines::has_lines(text) => Format::JsonLines,
        _ if extension != "json" && foreign::is_rhasspy(text) => Format::Rhasspy,
        _ if extension == "json" || matches!(first, Some('{' | '[')) => Format::Json,
        _ if text.lines().any(|line| line.starts_with("nlu:")) => Format::Yaml,
        _ if rasa_1::is_markdown(text) => Format::Markdown,
        _ => Format::Table,
    }
}

/// Only Home Assistant's files draw on the others of their folder.
type Reader = fn(&Node, &mut Folders, &mut Builder) -> Parsed;

fn reader(document: &Node) -> Option<Reader> {
    if rasa::is_document(document) {
        Some(|document, _, builder| rasa::read(document, builder))
    } else if rasa_1::is_json(document) {
        Some(|document, _, builder| rasa_1::read_json(document, builder))
    } else if snips::is_json(document) {
        Some(|document, _, builder| snips::read_json(document, builder))
    } else if snips::is_yaml(document) {
        Some(|document, _, builder| snips::read_yaml(document, builder))
    } else if hassil::is_document(document) {
        Some(hassil::read)
    } else if rows::is_document(document) {
        Some(|document, _, builder| rows::read_document(document, builder))
    } else {
        None
    }
}
