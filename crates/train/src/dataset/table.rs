//! Examples in the rows of a table, whether it came from delimited text or a workbook.

use std::collections::HashSet;

use super::builder::{Builder, too_many_labels};
use super::cells::{Cell, Row};
use super::columns::{self, Columns, Role};
use super::markup::{self, Syntax};
use super::problem::{Fault, Parsed};
use super::tree::within_limit;
use super::{Label, comparable, json, limits, rows};

/// Filled rows searched for the header.
pub(super) const HEADER_ROWS: usize = 30;
pub(super) const NO_HEADER: &str =
    "no row names a `text` and an `intent` column (or `文本` and `意图`)";
const TOTALS: [&str; 5] = ["total", "totals", "sum", "合计", "总计"];
/// What a spreadsheet shows where a formula failed.
const FORMULA_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"];

/// Returns whether the rows are a table of examples.
pub(super) fn read(rows: &[Row], builder: &mut Builder) -> bool {
    let mut candidates = rows.iter().take(HEADER_ROWS).enumerate();
    let Some((titles, found)) = candidates.find_map(|(at, row)| Some((at, columns::find(row)?)))
    else {
        return false;
    };
    for title in &rows[..titles] {
        builder.note(title.at, "a row above the header is left out");
    }
    let (header, mut body) = (&rows[titles], &rows[titles + 1..]);
    if let Some((last, rest)) = body.split_last()
        && TOTALS.contains(&comparable(&last.cells[0].text).trim_end_matches([':', '：']))
        && [found.0, found.1].iter().any(|&column| last.cell(column).is_none())
    {
        builder.note(last.at, "the row of totals is left out");
        body = rest;
    }
    builder.attempt(|builder| {
        let columns = Columns::new(header, found, body, builder)?;
        refuse_grouped(body, columns.intent)?;
        for row in body.iter().filter(|row| !row.same_as(header)) {
            builder.attempt(|builder| read_row(row, header, &columns, builder));
        }
        Ok(())
    });
    true
}

/// An intent written only on the first row of each group would make the others out of domain.
fn refuse_grouped(rows: &[Row], intent: usize) -> Parsed {
    let mut seen = HashSet::new();
    let heads_group = |(at, row): (usize, &Row)| {
        let Some(cell) = row.cell(intent) else { return at > 0 };
        seen.insert(cell.text.clone())
            && rows.get(at + 1).is_some_and(|next| next.cell(intent).is_none())
    };
    if rows.len() > 2 && rows.iter().enumerate().all(heads_group) {
        let message =
            "write the intent on every row, or `null` for a sentence that is out of domain";
        return Err(Fault::new(rows[1].at, message));
    }
    Ok(())
}

fn read_row(row: &Row, header: &Row, columns: &Columns, builder: &mut Builder) -> Parsed {
    if row.width <= columns.intent {
        return Err(Fault::new(row.at, "this row ends before the intent column"));
    }
    if let Some(cell) = row.cells.iter().find(|cell| cell.column >= header.width) {
        let message = "this row has more cells than the header; put a text that holds the separator in quotes";
        return Err(Fault::new(cell.at, message));
    }
    let text = row.cell(columns.text).ok_or_else(|| Fault::new(row.at, "the text is empty"))?;
    let mut sentence = markup::parse(&text.text, text.at, Syntax::Any, builder)?;
    let mut labels = Vec::new();
    for cell in &row.cells {
        let role = columns.roles.get(&cell.column);
        if FORMULA_ERRORS.contains(&&*cell.text) && !matches!(role, Some(Role::Unused)) {
            return Err(Fault::new(
                cell.at,
                format!("`{}` is a formula's error, not a value", cell.text),
            ));
        }
        match role {
            Some(Role::Slot(slot)) => labels.extend(values(slot, cell, &sentence.text)?),
            Some(Role::Pairs) => labels.extend(pairs(cell)?),
            None if ![columns.text, columns.intent].contains(&cell.column) => {
                builder.note(
                    cell.at,
                    format!("column {} has no name and is not used", cell.column + 1),
                );
            }
            _ => {}
        }
        if labels.len() > limits::LABELS {
            return Err(Fault::new(cell.at, too_many_labels()));
        }
    }
    let marked = |new: &Label| {
        sentence.labels.iter().any(|old| (&old.slot, &*old.value) == (&new.slot, new.value.trim()))
    };
    labels.retain(|label| !marked(label));
    sentence.labels.extend(labels);
    let intent = row.cell(columns.intent).map(|cell| cell.text.as_str());
    if intent.is_none() {
        if !sentence.labels.is_empty() {
            return Err(Fault::new(row.at, "this row has slots but no intent"));
        }
        builder.note(row.at, "a row with no intent is read as out of domain");
    }
    builder.add(text.at, intent.filter(|intent| !intent.eq_ignore_ascii_case("null")), sentence)
}

fn label(slot: &str, value: &str) -> Label {
    Label { slot: slot.trim().to_owned(), value: value.to_owned(), span: None }
}

/// A slot's cell: a value, values with `|` between them, or a JSON list.
fn values(slot: &str, cell: &Cell, sentence: &str) -> Parsed<Vec<Label>> {
    let text = within_limit(cell.at, &cell.text)?;
    if let Some(said) = columns::as_said(text, sentence) {
        Ok(vec![label(slot, &said)])
    } else if text.starts_with("[\"") {
        json::parse(text, cell.at)?
            .items()
            .iter()
            .map(|value| Ok(label(slot, value.raw()?)))
            .collect()
    } else {
        Ok(text.split('|').map(|value| label(slot, value)).collect())
    }
}

/// A cell of all the row's slots: `room=hall; level=3`, or a JSON object.
fn pairs(cell: &Cell) -> Parsed<Vec<Label>> {
    let text = within_limit(cell.at, &cell.text)?;
    if text.starts_with('{') {
        return rows::labels(&json::parse(text, cell.at)?);
    }
    let pairs = text.split([';', '；', '|', '\n']).filter(|pair| !pair.trim().is_empty());
    let read = |pair: &str| match pair.split_once(['=', ':', '：']) {
        Some((slot, value)) if !slot.trim().is_empty() && !value.contains('=') => {
            Ok(label(slot, value))
        }
        _ => Err(Fault::new(cell.at, "write these slots as `slot=value; slot=value`")),
    };
    pairs.map(read).collect()
}
