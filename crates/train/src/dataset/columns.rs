//! What the columns of a table mean, from their names and their contents.

use std::collections::HashMap;

use super::builder::Builder;
use super::cells::Row;
use super::problem::{Fault, Parsed};
use super::{comparable, limits};

/// Each list starts with the names that win when a table has two of them.
const TEXT: &[&str] = &[
    "text",
    "文本",
    "annot_utt",
    "utterance",
    "utt",
    "sentence",
    "query",
    "example",
    "phrase",
    "句子",
    "语句",
    "语料",
    "例句",
    "说法",
    "话术",
    "用户说法",
    "问句",
    "语句内容",
    "句式",
];
const INTENT: &[&str] = &[
    "intent",
    "意图",
    "intent_name",
    "intentname",
    "意图名称",
    "意图名",
    "意图标签",
    "意圖",
    "label",
    "标签",
    "category",
    "类别",
];
const SLOTS: &[&str] = &["slots", "slot", "entities", "槽位", "词槽", "实体"];
const SLOT_PREFIXES: &[&str] =
    &["slot:", "slot：", "slot.", "slots.", "槽位:", "槽位：", "词槽:", "词槽："];
/// Columns that people keep for themselves.
const BOOKKEEPING: &[&str] = &[
    "id",
    "no",
    "no.",
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "author",
    "reviewer",
    "status",
    "source",
    "domain",
    "scenario",
    "split",
    "序号",
    "编号",
    "备注",
    "说明",
    "来源",
    "领域",
    "标注人",
];

pub(super) struct Columns {
    pub text: usize,
    pub intent: usize,
    /// The other named columns.
    pub roles: HashMap<usize, Role>,
}

pub(super) enum Role {
    /// The values of the slot of this name.
    Slot(String),
    /// `slot=value` pairs.
    Pairs,
    Unused,
}

/// The text and intent columns, if this row is a header.
pub(super) fn find(row: &Row) -> Option<(usize, usize)> {
    let names: Vec<_> = row.cells.iter().map(|cell| comparable(&cell.text)).collect();
    let first = |wanted: &[&str]| {
        let at = wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))?;
        Some(row.cells[at].column)
    };
    first(TEXT).zip(first(INTENT))
}

/// How many of a column's cells are filled, and how many of those occur in their row's text.
#[derive(Clone, Copy, Default)]
struct Usage {
    filled: usize,
    said: usize,
}

impl Columns {
    pub fn new(
        header: &Row,
        (text, intent): (usize, usize),
        rows: &[Row],
        builder: &mut Builder,
    ) -> Parsed<Self> {
        let usage = usage(rows, text, intent);
        let taken =
            [text, intent].map(|column| header.cell(column).map(|cell| comparable(&cell.text)));
        let mut roles = HashMap::new();
        for cell in header.cells.iter().filter(|cell| ![text, intent].contains(&cell.column)) {
            let (name, key) = (&cell.text, comparable(&cell.text));
            let Usage { filled, said } = usage.get(&cell.column).copied().unwrap_or_default();
            let prefixed = SLOT_PREFIXES.iter().find_map(|prefix| {
                let (start, slot) = name.split_at_checked(prefix.len())?;
                Some(slot.trim())
                    .filter(|slot| start.eq_ignore_ascii_case(prefix) && !slot.is_empty())
            });
            let role = if taken.iter().flatten().any(|taken| *taken == key) {
                return Err(Fault::new(cell.at, format!("two columns are named `{name}`")));
            } else if let Some(slot) = prefixed {
                Role::Slot(slot.to_owned())
            } else if SLOTS.contains(&&*key) {
                Role::Pairs
            } else if filled == 0 || name.starts_with('#') {
                Role::Unused
            } else if 2 * said >= filled && !(filled == rows.len() && TEXT.contains(&&*key)) {
                Role::Slot(name.clone())
            } else if filled == rows.len() || BOOKKEEPING.contains(&&*key) {
                builder.note(
                    cell.at,
                    format!("column `{name}` is not used; name it `slot:{name}` if it is a slot"),
                );
                Role::Unused
            } else {
                let message = format!(
                    "column `{name}` is read as a slot, though most of its values are not in the \
                     text; name it `#{name}` to leave it out"
                );
                builder.note(cell.at, message);
                Role::Slot(name.clone())
            };
            roles.insert(cell.column, role);
        }
        Ok(Self { text, intent, roles })
    }
}

fn usage(rows: &[Row], text: usize, intent: usize) -> HashMap<usize, Usage> {
    let mut usage = HashMap::<_, Usage>::new();
    for row in rows {
        let mut others =
            row.cells.iter().filter(|cell| ![text, intent].contains(&cell.column)).peekable();
        let Some(sentence) = others.peek().and(row.cell(text)) else { continue };
        let sentence =
            comparable(&sentence.text[..sentence.text.floor_char_boundary(limits::TEXT_BYTES)]);
        for cell in others {
            let counts = usage.entry(cell.column).or_default();
            counts.filled += 1;
            counts.said += usize::from(
                cell.text.split('|').all(|value| as_said(&comparable(value), &sentence).is_some()),
            );
        }
    }
    usage
}

/// A cell's value if the sentence holds it. Programs write the 30 of a numeric column as `30.0`.
pub(super) fn as_said(value: &str, sentence: &str) -> Option<String> {
    let number = value.parse::<f64>().ok().filter(|n| n.is_finite()).map(|n| n.to_string());
    [value.to_owned()].into_iter().chain(number).find(|value| sentence.contains(value))
}
