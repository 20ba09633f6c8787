//! CSV and TSV.

use csv::{ReaderBuilder, StringRecord};

use super::builder::Builder;
use super::cells::{Cell, Row};
use super::columns;
use super::problem::{Fault, Parsed};
use super::table::{self, HEADER_ROWS};

const SEPARATORS: [u8; 4] = *b",\t;|";

/// Returns whether the text is a table of examples.
pub(super) fn read(text: &str, builder: &mut Builder) -> bool {
    // The separator is the one under which a row near the top names the columns.
    let has_header = |&separator: &u8| {
        rows(text, separator).take(HEADER_ROWS).flatten().any(|row| columns::find(&row).is_some())
    };
    let Some(separator) = SEPARATORS.into_iter().find(has_header) else { return false };
    let rows: Vec<_> = rows(text, separator)
        .filter_map(|row| row.map_err(|fault| builder.fail(fault)).ok())
        .collect();
    table::read(&rows, builder)
}

/// The rows that are not blank.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Parsed<Row>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        match reader.read_record(&mut record) {
            Ok(false) => None,
            Ok(true) => {
                let end = reader.position().byte() as usize;
                let written = text[start..end].trim_start_matches('\n');
                Some(row(&record, written, end - written.len(), separator.into()))
            }
            Err(error) => Some(Err(Fault::new(start, error.to_string()))),
        }
    });
    rows.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

/// `written` is the record as it stands in the file, from offset `at`.
fn row(record: &StringRecord, written: &str, at: usize, separator: char) -> Parsed<Row> {
    let mut row = Row { at, cells: Vec::new(), width: 0 };
    let mut fields = record.iter();
    let mut cursor = 0;
    while let Some(field) = fields.next() {
        let rest = written.get(cursor..).unwrap_or_default();
        let quoted = rest.starts_with('"');
        let start = at + cursor + usize::from(quoted) + field.len() - field.trim_start().len();
        let mut text = field.trim().to_owned();
        cursor += field.len() + 1;
        if quoted {
            // The parser forgives a stray quote, and swallows the following rows with it.
            let closes =
                |inside: &str| rest.starts_with(&format!("\"{}\"", inside.replace('"', "\"\"")));
            if !closes(field) && !closes(field.trim_end()) {
                let message = "this quote does not close at the end of its cell";
                return Err(Fault::new(at + written.len() - rest.len(), message));
            }
            cursor += 2 + field.matches('"').count();
        } else if text.starts_with('"') {
            // After `, ` a quote does not count for the parser, which has split the cell.
            text = field.trim_start().to_owned();
            let mut quotes = field.matches('"').count();
            while let Some(more) = (quotes % 2 == 1).then(|| fields.next()).flatten() {
                text.push(separator);
                text += more;
                quotes += more.matches('"').count();
                cursor += more.len() + 1;
            }
            let inside = text.trim_end()[1..].strip_suffix('"');
            let inside =
                inside.ok_or_else(|| Fault::new(start, "remove the space before this quote"))?;
            text = inside.trim().replace("\"\"", "\"");
        }
        if !text.is_empty() {
            row.cells.push(Cell { column: row.width, at: start, text });
        }
        row.width += 1;
    }
    Ok(row)
}
