//! JSON, parsed into [`Node`]s.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::limits;
use super::problem::{Fault, Parsed};
use super::tree::{Node, Value, too_deep};

/// Parses `text`, which starts at byte `base` of its file.
pub(super) fn parse(text: &str, base: usize) -> Parsed<Node> {
    let input = Input { text, base, consumed: Cell::new(0) };
    let mut deserializer = serde_json::Deserializer::from_reader(&input);
    let node = Seed { input: &input, depth: 0 }.deserialize(&mut deserializer);
    node.and_then(|node| deserializer.end().map(|()| node)).map_err(|error| {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Fault::new(base + at, format!("invalid JSON: {cause}"))
    })
}

/// Counts the bytes that `serde_json` takes, since it tells no positions except an error's.
struct Input<'a> {
    text: &'a str,
    base: usize,
    consumed: Cell<usize>,
}

impl Input<'_> {
    /// Where the next value starts. The parser has taken its first byte, or the colon before it.
    fn next_value(&self) -> usize {
        let from = self.consumed.get().saturating_sub(1);
        let gap = self.text.as_bytes()[from..].iter();
        self.base + from + gap.take_while(|&&b| b == b':' || b.is_ascii_whitespace()).count()
    }
}

impl io::Read for &Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let at = self.consumed.get();
        let (Some(&byte), Some(first)) = (self.text.as_bytes().get(at), buffer.first_mut()) else {
            return Ok(0);
        };
        *first = byte;
        self.consumed.set(at + 1);
        Ok(1)
    }
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    input: &'a Input<'a>,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        if self.depth > limits::DEPTH {
            return Err(de::Error::custom(too_deep()));
        }
        let at = self.input.next_value();
        let value = deserializer.deserialize_any(Self { depth: self.depth + 1, ..self })?;
        Ok(Node { at, value })
    }
}

macro_rules! visit_as_text {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(Value::Text(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    visit_as_text!(visit_str: &str, visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let pairs = std::iter::from_fn(|| map.next_entry_seed(self, self).transpose());
        pairs.collect::<Result<_, _>>().map(Value::Map)
    }
}
