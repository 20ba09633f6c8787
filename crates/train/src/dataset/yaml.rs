//! YAML, parsed into [`Node`]s.

use std::borrow::Cow;
use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::limits;
use super::problem::{Fault, Parsed};
use super::source::Source;
use super::tree::{Node, Value, too_deep};

/// The parser's complaint about a quoted text whose later lines start left of its key.
const WRAPPED: &str = "invalid indentation in quoted scalar";
/// The keys whose block is read a line at a time.
const LINE_BLOCKS: [&str; 4] = ["examples", "templates", "values", "utterances"];

/// The file's documents, without the empty ones.
///
/// Rasa and Snips let a quoted text go on at any indentation, which YAML forbids. Each such text is
/// indented and the file parsed again; lines keep their numbers, so places still refer to `source`.
pub(super) fn parse(source: &Source) -> Parsed<Vec<Node>> {
    let mut text = Cow::from(&source.text);
    let mut parsed_again = 0;
    // The complaint about the last text that was indented, and where that text ends.
    let mut last: Option<(Fault, usize)> = None;
    loop {
        let fault = match documents(&text, source) {
            Ok(documents) => return Ok(documents),
            Err(fault) => fault,
        };
        let line = source.origin(fault.at).line;
        if let Some((unclosed, _)) = last.filter(|&(_, end)| line <= end) {
            return Err(Fault::new(unclosed.at, "invalid YAML: this quote is not closed"));
        }
        parsed_again += text.len();
        let may_repair = fault.message.ends_with(WRAPPED) && parsed_again <= limits::REPARSED_BYTES;
        let Some(end) = may_repair.then(|| closing_quote(&source.text, fault.at)).flatten() else {
            return Err(fault);
        };
        let end = source.origin(end).line;
        let indent = " ".repeat(fault.at - source.line(line).map_or(0, |(start, _)| start) + 1);
        if indent.len().saturating_mul(end - line) > limits::ALIAS_BYTES {
            return Err(fault);
        }
        let lines = (1..).zip(text.split_inclusive('\n'));
        let wraps = |number| (line + 1..=end).contains(&number);
        let parts =
            lines.flat_map(|(number, text)| [if wraps(number) { &*indent } else { "" }, text]);
        text = parts.collect::<String>().into();
        last = Some((fault, end));
    }
}

fn documents(text: &str, source: &Source) -> Parsed<Vec<Node>> {
    let parser = Parser::new_from_str(text);
    let mut loader = Loader { source, parser, anchors: HashMap::new(), copied: 0, last: (0, 0, 0) };
    let mut documents = loader.nodes(0)?;
    documents.retain(|document| !document.is_null());
    Ok(documents)
}

/// The offset of the quote that closes the one at `open`.
fn closing_quote(text: &str, open: usize) -> Option<usize> {
    let mut rest = text.bytes().enumerate().skip(open).peekable();
    let (_, quote) = rest.next()?;
    while let Some((at, byte)) = rest.next() {
        match (quote, byte) {
            (b'"', b'\\') => _ = rest.next(),
            (b'\'', b'\'') if rest.next_if(|&(_, next)| next == quote).is_some() => {}
            _ if byte == quote => return Some(at),
            _ => {}
        }
    }
    None
}

struct Loader<'a> {
    source: &'a Source,
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    /// Bytes that aliases have copied.
    copied: usize,
    /// The line, column and offset last looked up; the next is counted from there.
    last: (usize, usize, usize),
}

impl Loader<'_> {
    /// The values up to the end of the present list, map or file.
    fn nodes(&mut self, depth: usize) -> Parsed<Vec<Node>> {
        let mut nodes = Vec::new();
        while let Some(next) = self.parser.next_event() {
            let (event, span) = next.map_err(|error| {
                Fault::new(self.offset(error.marker()), format!("invalid YAML: {}", error.info()))
            })?;
            let mut at = self.offset(&span.start);
            if depth > limits::DEPTH {
                return Err(Fault::new(at, too_deep()));
            }
            let (value, anchor) = match event {
                Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd => break,
                Event::Scalar(text, style, anchor, _) => {
                    let key = nodes.last().and_then(|key: &Node| key.raw().ok());
                    let has_lines = key.is_some_and(|key| LINE_BLOCKS.contains(&key));
                    let value = scalar(text.into_owned(), style, has_lines, at)?;
                    if style == ScalarStyle::Literal {
                        at = self.block_start(at);
                    }
                    (value, anchor)
                }
                Event::SequenceStart(anchor, _) => (Value::List(self.nodes(depth + 1)?), anchor),
                Event::MappingStart(anchor, _) => {
                    let mut flat = self.nodes(depth + 1)?.into_iter();
                    (
                        Value::Map(std::iter::from_fn(|| flat.next().zip(flat.next())).collect()),
                        anchor,
                    )
                }
                Event::Alias(anchor) => {
                    nodes.push(self.copy(anchor, at, depth)?);
                    continue;
                }
                _ => continue,
            };
            let node = Node { at, value };
            if anchor != 0 {
                self.anchors.insert(anchor, node.clone());
            }
            nodes.push(node);
        }
        Ok(nodes)
    }

    fn copy(&mut self, anchor: usize, at: usize, depth: usize) -> Parsed<Node> {
        let node = self.anchors.get(&anchor);
        let node = node.ok_or_else(|| Fault::new(at, "this alias stands inside its own anchor"))?;
        self.copied += weigh(node, depth).ok_or_else(|| Fault::new(at, too_deep()))?;
        if self.copied > limits::ALIAS_BYTES {
            let limit = limits::ALIAS_BYTES >> 20;
            return Err(Fault::new(at, format!("aliases copy more than the limit of {limit} MB")));
        }
        Ok(node.clone())
    }

    /// Where the text begins of the block whose `|` stands at `at`.
    fn block_start(&self, at: usize) -> usize {
        let text = &self.source.text;
        text[at..].split_once('\n').map_or(at, |(_, block)| text.len() - block.trim_start().len())
    }

    /// The parser counts characters, and we count bytes.
    fn offset(&mut self, marker: &Marker) -> usize {
        let Some((start, line)) = self.source.line(marker.line()) else {
            return self.source.text.len();
        };
        let (column, byte) =
            if self.last.0 == marker.line() { (self.last.1, self.last.2) } else { (0, 0) };
        let (column, byte) = if marker.col() >= column {
            let ahead = line[byte..].chars().take(marker.col() - column);
            ahead.fold((column, byte), |(column, byte), c| (column + 1, byte + c.len_utf8()))
        } else {
            let behind = line[..byte].chars().rev().take(column - marker.col());
            behind.fold((column, byte), |(column, byte), c| (column - 1, byte - c.len_utf8()))
        };
        self.last = (marker.line(), column, byte);
        start + byte
    }
}

fn scalar(text: String, style: ScalarStyle, has_lines: bool, at: usize) -> Parsed<Value> {
    match style {
        ScalarStyle::Plain if matches!(&*text, "" | "~" | "null" | "Null" | "NULL") => {
            Ok(Value::Null)
        }
        ScalarStyle::Folded if has_lines && text.trim_start().starts_with("- ") => {
            Err(Fault::new(at, "`>` joins these lines into one; write `|` in its place"))
        }
        _ => Ok(Value::Text(text)),
    }
}

/// The bytes that a copy takes, or `None` if it would reach too deep.
fn weigh(node: &Node, depth: usize) -> Option<usize> {
    if depth > limits::DEPTH {
        return None;
    }
    let child = |node| weigh(node, depth + 1);
    let contents = match &node.value {
        Value::Null => 0,
        Value::Text(text) => text.len(),
        Value::List(items) => items.iter().map(child).sum::<Option<_>>()?,
        Value::Map(pairs) => {
            pairs.iter().flat_map(|(key, value)| [key, value]).map(child).sum::<Option<_>>()?
        }
    };
    Some(size_of::<Node>() + contents)
}
