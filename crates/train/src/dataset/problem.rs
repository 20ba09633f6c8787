//! What is wrong with a file, and how that is shown.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Origin;

/// Characters of a line shown on each side of the caret.
const CONTEXT: usize = 60;

/// A mistake at a byte of the file being read. It becomes a [`Problem`] only if it is shown.
#[derive(Debug)]
pub(super) struct Fault {
    pub at: usize,
    pub message: String,
}

pub(super) type Parsed<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}

/// A message about a place in a file. It displays with the line and a caret under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub origin: Origin,
    pub message: String,
    /// The text before the caret, and from the caret on.
    excerpt: Option<(String, String)>,
}

impl Problem {
    pub fn new(origin: Origin, message: impl Into<String>) -> Self {
        Self { origin, message: printable(&message.into()), excerpt: None }
    }

    pub(super) fn in_file(file: &str, message: impl fmt::Display) -> Self {
        Self::new(Origin { file: file.into(), line: 0 }, message.to_string())
    }

    /// Shows `line`, with the caret at byte `at`.
    pub fn showing(self, line: &str, at: usize) -> Self {
        let (before, after) = line.split_at(line.floor_char_boundary(at));
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", &before[cut..]),
            None => before.to_owned(),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &after[..cut]),
            None => after.to_owned(),
        };
        Self { excerpt: Some((printable(&before), printable(&after))), ..self }
    }
}

/// Blanks control characters, so that a file cannot send commands to the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.origin.file.is_empty() {
            write!(f, "{}: ", printable(&self.origin.to_string()))?;
        }
        f.write_str(&self.message)?;
        if let Some((before, after)) = &self.excerpt {
            write!(f, "\n  | {before}{after}\n  | {}^", " ".repeat(before.width()))?;
        }
        Ok(())
    }
}

/// Everything that kept a dataset from being read.
#[derive(Clone, Debug, Default)]
pub struct ReadError {
    pub problems: Vec<Problem>,
    /// How many more there were.
    pub omitted: usize,
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], omitted: 0 }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = self.problems.iter().map(Problem::to_string).collect();
        f.write_str(&shown.join("\n"))?;
        if self.omitted > 0 {
            write!(f, "\n... and {} more", self.omitted)?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}
