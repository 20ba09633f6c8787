//! A sentence as the readers put it together.

use tingdong::text::is_han;

use super::Label;

/// A sentence with its labels, before it is trimmed.
#[derive(Clone, Debug, Default)]
pub(super) struct Marked {
    pub text: String,
    pub labels: Vec<Label>,
}

/// What follows the marked words.
#[derive(Clone, Debug)]
pub(super) struct Tag {
    pub slot: String,
    /// The value, where it is not the words.
    pub value: Option<String>,
}

impl Marked {
    /// Labels the text from `start` to its present end.
    pub fn mark(&mut self, start: usize, slot: &str, value: Option<&str>) {
        let value = value.unwrap_or(&self.text[start..]).to_owned();
        self.labels.push(Label {
            slot: slot.to_owned(),
            value,
            span: Some(start..self.text.len()),
        });
    }

    /// Adds a space, unless the text ends with one or with a script that has none.
    pub fn end_word(&mut self) {
        if !self.text.ends_with(|c| c == ' ' || is_han(c)) {
            self.text.push(' ');
        }
    }

    /// Takes markup out of the text, moving the spans that follow it.
    pub fn remove(&mut self, start: usize, length: usize) {
        self.text.drain(start..start + length);
        for span in self.labels.iter_mut().filter_map(|label| label.span.as_mut()) {
            if span.start > start {
                *span = span.start - length..span.end - length;
            }
        }
    }
}
