//! Excel workbooks. Each sheet is a table of its own.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Cursor, Read};
use std::path::Path;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::builder::Builder;
use super::cells::{Cell, Row};
use super::problem::Problem;
use super::source::{NO_BREAK_SPACE, Source, read_bytes};
use super::table::{self, NO_HEADER};
use super::{Origin, limits};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// The filled cells of a sheet, by row and column.
type Grid = BTreeMap<(u32, u32), String>;

/// Returns whether any sheet is a table of examples.
pub(super) fn read(path: &Path, builder: &mut Builder) -> Result<bool, Problem> {
    let name = path.to_string_lossy();
    read_sheets(&read_bytes(path)?, &name, builder)
        .map_err(|error| Problem::in_file(&name, format!("cannot read this workbook: {error}")))
}

fn read_sheets(bytes: &[u8], name: &str, builder: &mut Builder) -> Fallible<bool> {
    refuse_bomb(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut budget = Budget(limits::FILE_BYTES);
    let mut any = false;
    for sheet in workbook.sheets_metadata().to_vec() {
        let origin = Origin { file: format!("{name}[{}]", sheet.name).into(), line: 0 };
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            builder.notes.add(origin, "a hidden sheet or a chart is left out");
            continue;
        }
        let (text, rows) = lay_out(cells(&mut workbook, &sheet.name, &mut budget)?);
        builder.open(Source::new(&origin.file, text));
        if table::read(&rows, builder) {
            any = true;
        } else if !rows.is_empty() {
            builder.notes.add(origin, format!("this sheet is left out: {NO_HEADER}"));
        }
    }
    Ok(any)
}

/// The bytes that a workbook may still unpack to.
struct Budget(u64);

impl Budget {
    fn spend(&mut self, bytes: u64) -> Fallible {
        let over =
            || format!("it unpacks to more than the limit of {} MB", limits::FILE_BYTES >> 20);
        self.0 = self.0.checked_sub(bytes).ok_or_else(over)?;
        Ok(())
    }
}

fn refuse_bomb(bytes: &[u8]) -> Fallible {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| "it is damaged, has a password or is not an .xlsx file")?;
    let mut budget = Budget(limits::FILE_BYTES);
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let stated = part.size();
        budget.spend(stated)?;
        if io::copy(&mut part.take(stated + 1), &mut io::sink())? > stated {
            return Err("a part is larger than it states".into());
        }
    }
    Ok(())
}

/// Goes cell by cell, since two cells far apart would make a huge dense range.
fn cells(workbook: &mut Workbook, sheet: &str, budget: &mut Budget) -> Fallible<Grid> {
    let cost = |text: &str| (text.len() + size_of::<Cell>()) as u64;
    let mut grid = Grid::new();
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = as_typed(cell.get_value(), format.map_or("", |format| &format.format_code));
        if !text.trim().is_empty() {
            budget.spend(cost(&text))?;
            grid.insert(cell.get_position(), text.trim().replace(NO_BREAK_SPACE, " "));
        }
    }
    drop(reader);
    // Each row up to the last costs a line of the sheet's text.
    budget.spend(
        grid.last_key_value()
            .map_or(0, |(&(row, _), _)| u64::from(row) * size_of::<usize>() as u64),
    )?;
    // A cell merged down a column stands for each row that has anything else.
    for merged in workbook.merge_cells_by_sheet_name(sheet)? {
        let Some(text) = grid.get(&merged.start).cloned() else { continue };
        let (mut row, column) = merged.start;
        while let Some((&(next, _), _)) =
            grid.range((row + 1, 0)..).next().filter(|((next, _), _)| *next <= merged.end.0)
        {
            budget.spend(cost(&text))?;
            grid.insert((next, column), text.clone());
            row = next;
        }
    }
    Ok(grid)
}

/// The codes of a number format's first section, without its literal text.
fn codes(format: &str) -> String {
    let (mut codes, mut rest) = (String::new(), format.chars());
    while let Some(c) = rest.next() {
        match c {
            ';' => break,
            '"' => _ = rest.find(|&c| c == '"'),
            '\\' | '_' | '*' => _ = rest.next(),
            _ => codes.push(c.to_ascii_lowercase()),
        }
    }
    codes
}

/// Undoes what Excel makes of `50%`, `7:30` and `25:00`.
fn as_typed(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Float(share) if codes(format).contains('%') => {
            format!("{}%", (share * 1e8).round() / 1e6)
        }
        DataRef::DateTime(span) if span.is_duration() => {
            let sign = if span.as_f64() < 0.0 { "-" } else { "" };
            let total = (span.as_f64().abs() * 86_400.0).round() as u64;
            let (minutes, seconds, codes) = (total / 60, total % 60, codes(format));
            match (minutes / 60, minutes % 60) {
                _ if codes.contains("[s") => format!("{sign}{total}"),
                _ if codes.contains("[m") && !codes.contains("[h") => {
                    format!("{sign}{minutes}:{seconds:02}")
                }
                (hours, minutes) if seconds == 0 => format!("{sign}{hours}:{minutes:02}"),
                (hours, minutes) => format!("{sign}{hours}:{minutes:02}:{seconds:02}"),
            }
        }
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            let seconds = if second == 0 { String::new() } else { format!(":{second:02}") };
            match moment.as_f64() {
                days if days < 1.0 => format!("{hour}:{minute:02}{seconds}"),
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {hour}:{minute:02}{seconds}"),
            }
        }
        other => Data::from(other.clone()).to_string(),
    }
}

/// The sheet as text for messages, a line a row, and its rows with their offsets in that text.
fn lay_out(grid: Grid) -> (String, Vec<Row>) {
    let (mut text, mut rows, mut line) = (String::new(), Vec::<Row>::new(), 0);
    for ((row, column), value) in grid {
        if row > line || rows.is_empty() {
            text.extend((line..row).map(|_| '\n'));
            rows.push(Row { at: text.len(), cells: Vec::new(), width: usize::MAX });
            line = row;
        } else {
            text += " | ";
        }
        let at = text.len();
        text += &value.replace(['\r', '\n'], " ");
        if let Some(row) = rows.last_mut() {
            row.cells.push(Cell { column: column as usize, at, text: value });
        }
    }
    (text, rows)
}
