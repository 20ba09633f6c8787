//! JSON Lines: an example a line.

use serde::de;

use super::builder::Builder;
use super::json::parse;
use super::source::Source;
use super::{actions, rows};

/// Reads one value a line, going on after a broken line.
pub(super) fn read(source: &Source, builder: &mut Builder) {
    for (at, line) in source.lines().filter(|(_, line)| !line.trim().is_empty()) {
        builder.attempt(|builder| rows::read(&parse(line, at)?, builder));
    }
}

/// Whether any line is an example, or is broken and may be one.
pub(super) fn has_examples(text: &str, is_for_testing: bool) -> bool {
    let is_example = |row| rows::is_example(&row) || is_for_testing && actions::is_row(&row);
    let may_be =
        |line: &&str| line.contains("intent") || is_for_testing && line.contains(r#""do""#);
    text.lines().filter(may_be).any(|line| parse(line, 0).map_or(true, is_example))
}

/// Whether the text is several values, one a line, and not a single document.
pub(super) fn has_lines(text: &str) -> bool {
    let first = text.trim().split_once('\n').map(|(first, _)| first);
    first.is_some_and(|line| serde_json::from_str::<de::IgnoredAny>(line).is_ok())
}
