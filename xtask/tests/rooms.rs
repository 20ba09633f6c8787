//! The engine's modules use only those below them, so none can import another in a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up.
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

/// What follows each `crate::` in the code of a file, outside its comments and unit tests.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default());
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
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
