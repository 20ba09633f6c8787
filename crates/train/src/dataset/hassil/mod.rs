//! Home Assistant's sentence templates, in the syntax of its `hassil` parser.
//!
//! Any file of a language may hold the rules and lists that another draws on, so the templates
//! wait until all are read.

mod library;
mod repository;
mod resolve;
mod slots;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::rc::Rc;

use super::builder::Builder;
use super::job::{Job, Part};
use super::problem::{Fault, Parsed};
use super::source::Source;
use super::template::{self, Dialect};
use super::tree::Node;
use super::{Label, rows};
use library::Library;
use repository::{Place, Schema};
use resolve::Resolver;
use slots::SlotUses;

/// Examples drawn from each template, and from all of an intent's, at least.
const TEMPLATE_SAMPLES: usize = 10;
const INTENT_SAMPLES: usize = 150;
/// One example in this many starts with a skip word, and half as many end with one.
const SKIP_WORD_ONE_IN: usize = 10;

const DOCUMENT_KEYS: [&str; 8] = [
    "language",
    "data",
    "intents",
    "expansion_rules",
    "lists",
    "skip_words",
    "settings",
    "responses",
];
const BLOCK_KEYS: [&str; 10] = [
    "sentences",
    "slots",
    "inferred_domain",
    "name_domains",
    "requires_context",
    "expansion_rules",
    "lists",
    "response",
    "example",
    "speech_to_phrase",
];

/// What was read so far, by the folder of its language.
#[derive(Default)]
pub(super) struct Folders(BTreeMap<PathBuf, Folder>);

#[derive(Default)]
struct Folder {
    library: Library,
    schema: Schema,
    blocks: Vec<Block>,
}

/// Templates that share an intent and fixed slots.
struct Block {
    source: Rc<Source>,
    intent: String,
    templates: Vec<Template>,
    labels: Vec<Label>,
    /// The kinds of device that `{name}` stands for; none for any.
    domains: Vec<String>,
    library: Library,
}

struct Template {
    at: usize,
    text: String,
    parts: Vec<Part>,
}

pub(super) fn is_document(document: &Node) -> bool {
    let has_sentences =
        |node: &Node| node.list("data").iter().any(|it| it.get("sentences").is_some());
    let intents = document.get("intents").and_then(|it| it.entries().ok()).unwrap_or_default();
    let is_shared =
        ["expansion_rules", "lists", "skip_words"].iter().any(|key| document.get(key).is_some());
    document.get("language").is_some()
        && (is_shared || has_sentences(document) || intents.iter().any(|(_, it)| has_sentences(it)))
}

pub(super) fn read(document: &Node, folders: &mut Folders, builder: &mut Builder) -> Parsed {
    builder.note_other_keys(document, &DOCUMENT_KEYS)?;
    builder.declare_language(document.require("language")?)?;
    let place = Place::of(&builder.source.name, document.get("data").is_some());
    let folder = folders.0.entry(place.folder.clone()).or_insert_with(|| {
        let (library, schema) = repository::read_beside(&place.folder, builder);
        Folder { library, schema, blocks: Vec::new() }
    });
    read_into(folder, document, &place, builder)
}

fn read_into(folder: &mut Folder, document: &Node, place: &Place, builder: &mut Builder) -> Parsed {
    folder.library.read(document, builder)?;
    let listed = document.optional("intents", Node::entries)?.unwrap_or_default();
    for (intent, node) in listed.into_iter().chain([(&*place.intent, document)]) {
        for block in node.list("data") {
            builder.attempt(|builder| {
                let mut block = read_block(block, intent, builder)?;
                block.domains = folder.schema.domains(intent, &place.combination, block.domains);
                folder.blocks.push(block);
                Ok(())
            });
        }
    }
    Ok(())
}

fn read_block(node: &Node, intent: &str, builder: &mut Builder) -> Parsed<Block> {
    builder.note_other_keys(node, &BLOCK_KEYS)?;
    let mut library = Library::default();
    library.read(node, builder)?;
    let mut labels = node.optional("slots", rows::labels)?.unwrap_or_default();
    if let Some(domain) = node.optional("inferred_domain", Node::text)? {
        labels.push(Label { slot: "domain".into(), value: domain.into(), span: None });
    }
    let in_context = node.get("requires_context").map_or(&[][..], |it| it.list("domain"));
    let domains =
        node.list("name_domains").iter().chain(in_context).filter_map(|it| it.text().ok());
    let templates = node.require("sentences")?.items().iter().map(|line| {
        let parts = parse(line, builder)?;
        Ok(Template { at: line.at, text: line.text()?.to_owned(), parts })
    });
    Ok(Block {
        templates: templates.collect::<Parsed<_>>()?,
        source: builder.source.clone(),
        intent: intent.to_owned(),
        labels,
        domains: domains.map(str::to_owned).collect(),
        library,
    })
}

fn parse(template: &Node, builder: &mut Builder) -> Parsed<Vec<Part>> {
    let is_quoted = builder.source.text[template.at..].starts_with(['"', '\'']);
    let at = template.at + usize::from(is_quoted);
    template::parse_as(Dialect::Hassil, template.raw()?, at, builder)
}

/// Turns the templates into jobs, and declares their intents and slots.
pub(super) fn finish(folders: Folders, builder: &mut Builder) {
    let mut uses = SlotUses::default();
    for folder in folders.0.into_values() {
        let mut counts = HashMap::<&str, usize>::new();
        for block in &folder.blocks {
            *counts.entry(&block.intent).or_default() += block.templates.len();
        }
        let stock = Library::stock(folder.library.language);
        for block in &folder.blocks {
            builder.source = block.source.clone();
            let samples = INTENT_SAMPLES.div_ceil(counts[&*block.intent].max(1));
            for template in &block.templates {
                builder.attempt(|builder| {
                    let libraries = [&block.library, &folder.library];
                    let mut resolver = Resolver::new(libraries, &stock, &block.domains, &mut uses);
                    let parts = resolver.resolve(&template.parts);
                    let parts = parts.map_err(|message| Fault::new(template.at, message))?;
                    let Resolver { slots, labels, .. } = resolver;
                    let job = Job {
                        labels: [&block.labels[..], &labels].concat(),
                        samples: samples.max(TEMPLATE_SAMPLES),
                        skips_repeats: true,
                        ..builder.job(template.at, Some(&block.intent), &template.text, parts)
                    };
                    add(job, slots, block, &folder, &mut uses, builder);
                    Ok(())
                });
            }
        }
    }
    uses.declare(builder);
}

/// `slots` are those that every example of the job says.
fn add(
    mut job: Job,
    mut slots: BTreeSet<String>,
    block: &Block,
    folder: &Folder,
    uses: &mut SlotUses,
    builder: &mut Builder,
) {
    // A domain that is implied comes back even where no combination names it.
    let fixed = block.labels.iter().map(|label| label.slot.clone());
    slots.extend(fixed.filter(|slot| slot != "domain"));
    if !folder.schema.allows(&block.intent, &slots) {
        let message = "a template whose slots are no combination in `intents.yaml` is left out";
        return builder.note(job.at, message);
    }
    job.labels.iter().for_each(|label| uses.fixed(label));
    folder.schema.declare(&block.intent, builder);
    let skip_word = |one_in: usize| {
        let words = folder.library.skip_words.iter();
        let words = Part::Choice(words.map(|it| vec![Part::Words(format!(" {it} "))]).collect());
        Part::rarely(vec![words], one_in)
    };
    if !folder.library.skip_words.is_empty() {
        job.parts.insert(0, skip_word(SKIP_WORD_ONE_IN));
        job.parts.push(skip_word(2 * SKIP_WORD_ONE_IN));
    }
    builder.templates.push(job);
}
