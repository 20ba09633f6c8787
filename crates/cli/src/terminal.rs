//! Printing: users' text stays text, and a closed pipe is no error.

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::{Context, Result};
use console::{Alignment, measure_text_width, pad_str};
use tingdong::is_unprintable;
use tingdong_train::eval::Mistake;

/// Spells out, as JSON would, what could command a terminal, break a line or reverse one.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let shown =
        |c| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    text.chars().map(shown).collect::<String>().into()
}

/// [`printable`] for a message of several lines.
fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// Writes a message to standard error. There is nowhere to report a failure of that.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(printable_lines(message).as_bytes());
}

/// Writes lines to standard output.
pub fn print(text: &str) -> Result<()> {
    let written = io::stdout().write_all(printable_lines(text).as_bytes());
    unless_closed(written.context("cannot write the output"))
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&serde_json::to_string(value)?)
}

/// Forgives the error that comes of a reader having seen enough.
pub fn unless_closed(result: Result<()>) -> Result<()> {
    result.or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(()),
        _ => Err(error),
    })
}

/// The sentence and its place, above what was wanted and what came.
pub fn described(mistake: &Mistake) -> String {
    let Mistake { judgement, origin, text, wanted, answer } = mistake;
    let [origin, text, wanted, answer] = [origin, *text, wanted, answer].map(printable);
    format!("{}: {text} ({origin})\n  wanted: {wanted}\n  answer: {answer}", judgement.name())
}

/// Cells in aligned columns. Columns of numbers are set to the right.
#[derive(Default)]
pub struct Table(Vec<Vec<String>>);

impl Table {
    pub fn row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) {
        self.0.push(cells.into_iter().map(|cell| printable(cell.as_ref()).into_owned()).collect());
    }
}

impl std::fmt::Display for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let format = |column: usize| {
            let cells = || self.0.iter().filter_map(|row| row.get(column));
            let numeric = |cell: &String| cell == "-" || cell.parse::<f64>().is_ok();
            // The first cell may be a heading.
            let right = cells().count() > 1 && cells().skip(1).all(numeric);
            let width = cells().map(|cell| measure_text_width(cell)).max()?;
            Some((width, if right { Alignment::Right } else { Alignment::Left }))
        };
        let columns: Vec<_> = (0..).map_while(format).collect();
        self.0.iter().try_for_each(|row| {
            let cells = row.iter().zip(&columns);
            let padded = cells.map(|(cell, &(width, side))| pad_str(cell, width, side, None));
            writeln!(f, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("开\x1b[2J\u{9b}\u{202e}\n"), r"开\u001b[2J\u009b\u202e\u000a");
    }

    #[test]
    fn columns_align_by_their_width_on_screen() {
        let mut table = Table::default();
        [["name", "rows"], ["打开灯", "7"], ["x", "-"]].into_iter().for_each(|row| table.row(row));
        assert_eq!(table.to_string(), "name    rows\n打开灯     7\nx          -\n");
    }
}
