//! Some words of a normalised sentence, with what stands around them.

use core::ops::Range;

use crate::lang::grammar::cursor::Cursor;

pub struct Setting<'a> {
    pub before: &'a str,
    pub said: &'a str,
    pub after: Cursor<'a>,
    /// Whether it ends inside a Latin word, as the 4 of "4k" does.
    pub is_cut: bool,
}

impl<'a> Setting<'a> {
    pub fn new(text: &'a str, span: Range<usize>) -> Self {
        Self {
            before: text[..span.start].trim_end_matches(' '),
            after: Cursor::new(text[span.end..].trim_start_matches(' ')),
            is_cut: text[span.end..].starts_with(|c: char| c.is_ascii_alphanumeric()),
            said: &text[span],
        }
    }

    pub fn is(&self, phrases: &[&str]) -> bool {
        phrases.contains(&self.said)
    }

    pub fn starts(&self, phrases: &[&str]) -> bool {
        Cursor::new(self.said).any(phrases)
    }

    pub fn ends(&self, phrases: &[&str]) -> bool {
        ends_with_any(self.said, phrases)
    }

    /// Whether one of `phrases` stands right before it.
    pub fn follows(&self, phrases: &[&str]) -> bool {
        ends_with_any(self.before, phrases)
    }

    /// Whether one of `phrases` stands right after it.
    pub fn precedes(&self, phrases: &[&str]) -> bool {
        self.after.sees(|c| c.need_any(phrases))
    }

    /// The same, or nothing does.
    pub fn closes(&self, phrases: &[&str]) -> bool {
        self.after.is_empty() || self.precedes(phrases)
    }
}

/// A phrase does not start inside a Latin word.
fn ends_with_any(text: &str, phrases: &[&str]) -> bool {
    let letter = |c: char| c.is_ascii_lowercase();
    let fits = |phrase: &&str| {
        text.strip_suffix(phrase)
            .is_some_and(|rest| !(rest.ends_with(letter) && phrase.starts_with(letter)))
    };
    phrases.iter().any(fits)
}
