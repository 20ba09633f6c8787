//! A JSON or YAML value that knows where it stands in its file.

use std::collections::HashSet;

use super::limits;
use super::problem::{Fault, Parsed};

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// The offset of its first byte.
    pub at: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Null,
    /// Numbers and booleans too: `26` and `no` are things that people say.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.at, message)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// The text as written.
    pub fn raw(&self) -> Parsed<&str> {
        match &self.value {
            Value::Text(text) => Ok(text),
            Value::Null => Err(self.fault("expected text, found nothing")),
            Value::List(_) => Err(self.fault("expected text, found a list")),
            Value::Map(_) => Err(self.fault("expected text, found `key: value` pairs")),
        }
    }

    /// A name or a value: trimmed, and not empty.
    pub fn text(&self) -> Parsed<&str> {
        match self.raw()?.trim() {
            "" => Err(self.fault("expected text, found nothing")),
            text => within_limit(self.at, text),
        }
    }

    pub fn flag(&self) -> Parsed<bool> {
        match self.text()?.to_ascii_lowercase().as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            other => Err(self.fault(format!("expected `true` or `false`, found `{other}`"))),
        }
    }

    /// The text, or `None` for null.
    pub fn nullable(&self) -> Parsed<Option<&str>> {
        if self.is_null() { Ok(None) } else { self.text().map(Some) }
    }

    /// The items of a list. Any other value is a list of one, and null of none.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            Value::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The pairs of a map. Null is an empty map.
    fn pairs(&self) -> Parsed<&[(Node, Node)]> {
        match &self.value {
            Value::Map(pairs) => Ok(pairs),
            Value::Null => Ok(&[]),
            _ => Err(self.fault("expected `key: value` pairs")),
        }
    }

    /// The keys of a map, which must differ, each with its offset.
    pub fn keys(&self) -> Parsed<Vec<(&str, usize)>> {
        let mut seen = HashSet::new();
        let keys = self.pairs()?.iter().map(|(key, _)| match key.text()? {
            name if seen.insert(name) => Ok((name, key.at)),
            name => Err(key.fault(format!("`{name}` is given twice"))),
        });
        keys.collect()
    }

    pub fn entries(&self) -> Parsed<Vec<(&str, &Node)>> {
        let values = self.pairs()?.iter().map(|(_, value)| value);
        Ok(self.keys()?.into_iter().map(|(key, _)| key).zip(values).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Map(pairs) = &self.value else { return None };
        pairs.iter().find(|(name, _)| name.text().is_ok_and(|name| name == key)).map(|pair| &pair.1)
    }

    /// Reads the value of a key that may be absent.
    pub fn optional<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// The [`items`](Self::items) under a key that may be absent.
    pub fn list(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    pub fn require(&self, key: &str) -> Parsed<&Node> {
        self.get(key).ok_or_else(|| self.fault(format!("`{key}` is missing")))
    }
}

pub(super) fn within_limit(at: usize, text: &str) -> Parsed<&str> {
    if text.len() > limits::TEXT_BYTES {
        let message = format!("this text is longer than the limit of {} bytes", limits::TEXT_BYTES);
        return Err(Fault::new(at, message));
    }
    Ok(text)
}

pub(super) fn too_deep() -> String {
    format!("this is nested deeper than the limit of {} levels", limits::DEPTH)
}
