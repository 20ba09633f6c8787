//! What lies around a folder of sentences: `rules/`, `lists/` and `intents.yaml`.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::library::Library;
use crate::dataset::builder::Builder;
use crate::dataset::problem::{Parsed, Problem};
use crate::dataset::source::Source;
use crate::dataset::tree::Node;
use crate::dataset::yaml;

/// What a file's path says: `LANGUAGE/INTENT/COMBINATION.yaml`, or `LANGUAGE/any.yaml` for a file
/// that names its own intents.
pub(super) struct Place {
    pub folder: PathBuf,
    pub intent: String,
    pub combination: String,
}

impl Place {
    pub fn of(file: &str, is_named_by_path: bool) -> Self {
        let path = Path::new(file).canonicalize().unwrap_or_else(|_| file.into());
        let above = |levels| path.ancestors().nth(levels).unwrap_or(&path);
        let name =
            |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().to_string_lossy().into();
        Self {
            folder: above(1 + usize::from(is_named_by_path)).to_owned(),
            intent: name(above(1).file_name()),
            combination: name(path.file_stem()),
        }
    }
}

/// What `intents.yaml` says of each intent.
#[derive(Default)]
pub(super) struct Schema(HashMap<String, Intent>);

struct Intent {
    description: Option<String>,
    required: BTreeSet<String>,
    combinations: HashMap<String, Combination>,
}

struct Combination {
    slots: BTreeSet<String>,
    /// Names for several domains at once.
    groups: HashMap<String, Vec<String>>,
}

/// Reads the files that a language's folder shares. Its own come last, and so count most.
pub(super) fn read_beside(folder: &Path, builder: &mut Builder) -> (Library, Schema) {
    let (mut library, mut schema) = Default::default();
    let own = builder.source.clone();
    let mut shared = Vec::new();
    let sentences = folder.parent().filter(|parent| parent.ends_with("sentences"));
    if let Some((root, language)) = sentences.and_then(Path::parent).zip(folder.file_name()) {
        read_file(&root.join("intents.yaml"), builder, |node, _| Schema::read(&mut schema, node));
        let (lists, rules) = (root.join("lists"), root.join("rules"));
        let folders = [lists.clone(), lists.join(language), rules.join(language)];
        let walk = |folder| WalkDir::new(folder).max_depth(1).sort_by_file_name();
        for entry in folders.into_iter().filter(|folder| folder.is_dir()).flat_map(walk) {
            match entry {
                Ok(entry) => shared.push(entry.into_path()),
                Err(error) => builder.report(Problem::in_file(&root.to_string_lossy(), error)),
            }
        }
    }
    shared.push(folder.join("_common.yaml"));
    for path in shared.iter().filter(|path| path.extension().is_some_and(|it| it == "yaml")) {
        read_file(path, builder, |node, builder| Library::read(&mut library, node, builder));
    }
    builder.source = own;
    (library, schema)
}

/// Hands over each document of a file, if there is such a file.
fn read_file(
    path: &Path,
    builder: &mut Builder,
    mut read: impl FnMut(&Node, &mut Builder) -> Parsed,
) {
    match path.is_file().then(|| Source::load(path)) {
        None => {}
        Some(Err(problem)) => builder.report(problem),
        Some(Ok(source)) => {
            let source = builder.open(source);
            builder.attempt(|builder| {
                yaml::parse(&source)?.iter().try_for_each(|it| read(it, builder))
            });
        }
    }
}

impl Schema {
    fn read(&mut self, document: &Node) -> Parsed {
        for (name, node) in document.entries()? {
            let mut combinations = HashMap::new();
            for (name, node) in entries(node, "slot_combinations")? {
                let groups = entries(node, "name_domain_groups")?.into_iter();
                let groups = groups.map(|(name, it)| Ok((name.to_owned(), texts(it.items())?)));
                let (slots, groups) = (texts(node.list("slots"))?, groups.collect::<Parsed<_>>()?);
                combinations.insert(name.to_owned(), Combination { slots, groups });
            }
            let mut required = BTreeSet::new();
            for (slot, node) in entries(node, "slots")? {
                let is_in_all = !combinations.is_empty()
                    && combinations.values().all(|it: &Combination| it.slots.contains(slot));
                if is_in_all || node.optional("required", Node::flag)? == Some(true) {
                    required.insert(slot.to_owned());
                }
            }
            let description = node.optional("description", Node::text)?.map(str::to_owned);
            self.0.insert(name.to_owned(), Intent { description, required, combinations });
        }
        Ok(())
    }

    /// The domains, with each group replaced by its members.
    pub fn domains(&self, intent: &str, combination: &str, named: Vec<String>) -> Vec<String> {
        let combination = self.0.get(intent).and_then(|it| it.combinations.get(combination));
        let members = |name: &String| combination?.groups.get(name).cloned();
        named.into_iter().flat_map(|name| members(&name).unwrap_or(vec![name])).collect()
    }

    /// Whether a combination has all these slots, or the intent has none to go by.
    pub fn allows(&self, intent: &str, slots: &BTreeSet<String>) -> bool {
        self.0.get(intent).is_none_or(|Intent { combinations, .. }| {
            combinations.is_empty() || combinations.values().any(|it| it.slots.is_superset(slots))
        })
    }

    /// Leaves what another file has declared.
    pub fn declare(&self, name: &str, builder: &mut Builder) {
        let Some(intent) = self.0.get(name) else { return };
        let spec = builder.declarations.intents.entry(name.to_owned()).or_default();
        spec.description = spec.description.take().or_else(|| intent.description.clone());
        if spec.required.is_empty() {
            spec.required = intent.required.iter().cloned().collect();
        }
    }
}

fn entries<'a>(node: &'a Node, key: &str) -> Parsed<Vec<(&'a str, &'a Node)>> {
    Ok(node.optional(key, Node::entries)?.unwrap_or_default())
}

fn texts<C: FromIterator<String>>(nodes: &[Node]) -> Parsed<C> {
    nodes.iter().map(|node| node.text().map(str::to_owned)).collect()
}
