//! Raw text to the one spelling that the grammars read.
//!
//! The result is folded, and has single spaces only between Latin words and numbers. Punctuation
//! stays only where it is part of a number: `-3`, `2.5`, `7:30`, `3/26`, `1,000`.

use crate::text::{MAX_BYTES, fold, stands_apart};

pub(super) type Buffer = heapless::String<MAX_BYTES>;

/// Writes `text` into `out`, or returns `None` if it is too long.
pub(super) fn normalise<'a>(text: &str, out: &'a mut Buffer) -> Option<&'a str> {
    if text.len() > MAX_BYTES {
        return None;
    }
    out.clear();
    let mut writer = Writer { out, last: None, spaced: false, mark: None, fits: true };
    for c in text.chars() {
        let apart = stands_apart(c);
        writer.spaced |= apart;
        fold(c, |c| writer.take(c));
        writer.spaced |= apart;
    }
    writer.fits.then_some(out.as_str())
}

struct Writer<'a> {
    out: &'a mut Buffer,
    last: Option<char>,
    /// Whether a space stands between `last` and `mark`, or the next character without one.
    spaced: bool,
    /// Punctuation that is kept if a digit follows.
    mark: Option<char>,
    fits: bool,
}

impl Writer<'_> {
    fn take(&mut self, c: char) {
        match c {
            '\'' | '’' => {}
            '.' | ':' | ',' | '/' | '-' => self.punctuate(c),
            '!' | '?' | ';' | '"' | '(' | ')' | '。' | '、' | '“' | '”' | '‘' => {
                self.space()
            }
            _ if c.is_whitespace() => self.space(),
            _ => self.letter(c),
        }
    }

    fn punctuate(&mut self, mark: char) {
        // A minus sign must not get lost before a word or a point: -五, -.5.
        if (mark == '-' && self.last.is_none()) || (self.mark == Some('-') && mark == '.') {
            self.push('-');
            (self.last, self.mark) = (Some('-'), None);
            if mark == '-' {
                return;
            }
        }
        self.spaced |= self.mark.replace(mark).is_some();
    }

    fn space(&mut self) {
        // 7: 30 is still a time, and 7 - 10 still a range.
        self.mark = self.mark.filter(|mark| matches!(mark, ':' | '-' | '/'));
        self.spaced = true;
    }

    fn letter(&mut self, c: char) {
        let after_word = self.last.is_some_and(|last| last.is_ascii_alphanumeric());
        let after_digit = self.last.is_some_and(|last| last.is_ascii_digit());
        let mark = self.mark.take();
        let kept = mark.filter(|&mark| {
            let joins = after_digit && (!self.spaced || matches!(mark, ':' | '/'));
            let leads = matches!(mark, '-' | '.') && (self.spaced || !after_word);
            c.is_ascii_digit() && (joins || leads)
        });
        let apart = match kept {
            Some(mark) => self.spaced && matches!(mark, '-' | '.'),
            None => self.spaced || mark.is_some(),
        };
        if apart && after_word && c.is_ascii_alphanumeric() {
            self.push(' ');
        }
        if let Some(mark) = kept {
            self.push(mark);
        }
        self.push(c);
        self.last = Some(c);
        self.spaced = false;
    }

    fn push(&mut self, c: char) {
        self.fits &= self.out.push(c).is_ok();
    }
}
