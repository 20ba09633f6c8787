//! No modules of the engine, or of the trainer, import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The engine's, from the bottom up.
const ROOMS: &[&str] = &[
    "platform",
    "model",
    "lang",
    "text",
    "values",
    "catalog",
    "answer",
    "error",
    "options",
    "json",
    "nn",
    "infer",
    "understand",
    "parser",
    "dialogue",
];
/// What `lib.rs` passes on from the bundle crate, which is below them all.
const FROM_BUNDLE: &[&str] = &["Language", "ValueKind", "{Language, ValueKind}"];
/// The C ABI is a client of the whole public interface, which `lib.rs` gathers.
const CLIENTS: &[&str] = &["ffi", "lib"];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The lines of a file, without its comments and unit tests.
fn code(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    code.lines().map(|line| line.split("//").next().unwrap_or_default())
}

/// What follows each `crate::` in the code of a file.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let paths = code(source).flat_map(|line| line.split("crate::").skip(1));
    let paths = paths.filter(|path| !FROM_BUNDLE.contains(&path.trim_end_matches(';')));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn each_room_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src");
    let level = |name: &str| ROOMS.iter().position(|room| *room == name);
    let mut faults = Vec::new();
    for file in files(&src) {
        let path = file.strip_prefix(&src).unwrap();
        let room = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if CLIENTS.contains(&room) || path.ends_with("tests.rs") {
            continue;
        }
        let own = level(room).unwrap_or_else(|| panic!("give `{room}` its place in ROOMS"));
        // A re-export of `lib.rs` would hide which room a name comes from, so it is a fault too.
        for used in imports(&fs::read_to_string(&file).unwrap()) {
            if level(used).is_none_or(|used| used > own) {
                faults.push(format!("{} uses crate::{used}", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn imports_are_read_from_code_alone() {
    let source =
        "use crate::nn::A; // crate::ffi\nuse crate::{B};\n#[cfg(test)]\nmod tests { crate::C";
    assert_eq!(Vec::from_iter(imports(source)), ["nn", ""]);
}

/// A path from a crate's root.
type Names = Vec<String>;

/// The paths of the use tree that `text` starts with, and what follows it.
fn use_tree(text: &str) -> (Vec<Names>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        loop {
            let (paths, after) = use_tree(rest);
            all.extend(paths.into_iter().filter(|path| path != &[""]));
            rest = &after[after.find([',', '}']).unwrap() + 1..];
            if after[..after.len() - rest.len()].ends_with('}') {
                return (all, rest);
            }
        }
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (name, rest) = (vec![text[..end].to_owned()], &text[end..]);
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), use_tree);
    (tails.into_iter().map(|tail| [name.clone(), tail].concat()).collect(), rest)
}

/// Every path in the code of `module` that starts with `crate` or `super`.
fn paths(module: &[String], code: &str) -> Vec<Names> {
    let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
    let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
    let absolute = |path: Names| {
        path.into_iter().fold(module.to_vec(), |mut whole, name| {
            match &*name {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                _ => whole.push(name),
            }
            whole
        })
    };
    starts.flat_map(|(at, _)| use_tree(&code[at..]).0).map(absolute).collect()
}

/// The modules that lead back to themselves through their siblings, given each one's code.
///
/// A module may use what its parent defines, but what the parent passes on counts as its owner's.
fn circles(modules: &BTreeMap<Names, String>) -> Vec<String> {
    let mut owners = BTreeMap::new();
    for (module, code) in modules {
        let passed_on = ["pub use ", "pub(crate) use "].into_iter();
        for path in passed_on.flat_map(|it| code.split(it).skip(1)).flat_map(|it| use_tree(it).0) {
            let child = path.iter().find(|name| *name != "self").unwrap();
            let [name, owner] = [path.last().unwrap(), child]
                .map(|name| [module, std::slice::from_ref(name)].concat());
            owners.insert(name, owner);
        }
    }
    let mut uses = BTreeMap::<Names, BTreeSet<Names>>::new();
    for (module, code) in modules {
        for path in paths(module, code) {
            let depth =
                module.iter().zip(&path).take_while(|(ours, theirs)| ours == theirs).count();
            if let (Some(user), Some(used)) = (module.get(..=depth), path.get(..=depth)) {
                let used = owners.get(used).map_or(used, |owner| owner);
                uses.entry(user.into()).or_default().extend((used != user).then(|| used.into()));
            }
        }
    }
    let is_in_circle = |start: &&Names| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = next.pop() {
            next.extend(uses.get(module).into_iter().flatten().filter(|&used| seen.insert(used)));
        }
        seen.contains(start)
    };
    uses.keys().filter(is_in_circle).map(|module| module.join("::")).collect()
}

#[test]
fn no_modules_of_the_trainer_import_each_other() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/train/src");
    let module = |file: &PathBuf| {
        let path = file.strip_prefix(&src).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        let names = Names::from_iter(names.filter(|name| name != "mod" && name != "lib"));
        let code = Vec::from_iter(code(&fs::read_to_string(file).unwrap())).join("\n");
        (!names.contains(&"tests".into())).then_some((names, code))
    };
    let modules = BTreeMap::from_iter(files(&src).iter().filter_map(module));
    assert!(modules.contains_key(&vec!["lang".to_owned()]));
    assert_eq!(circles(&modules), [""; 0]);
}

#[test]
fn a_circle_is_found_at_any_depth_and_through_what_a_parent_passes_on() {
    let modules = [
        ("a", "pub use x::{Other, X}; struct Shared;"),
        ("a/x", "use super::{Shared, y::{self, Y},}; use crate::b::B;"),
        ("a/y/deep", "fn f() { super::super::z::g() }"),
        ("a/z", "use crate::a::X;"),
        ("a/w", "use super::{Shared, X};"),
        ("b", "use crate::c;"),
    ];
    let modules =
        modules.map(|(path, code)| (path.split('/').map(Into::into).collect(), code.into()));
    assert_eq!(circles(&modules.into()), ["a::x", "a::y", "a::z"]);
}
