//! Raw text to the one spelling that the grammars read.
//!
//! The result is folded, and has single spaces only between Latin words and numbers. Punctuation
//! stays only where it is part of a number: `-3`, `2.5`, `7:30`, `3/26`, `1,000`.

use core::ops::Range;

use crate::lang::grammar::Grammar;
use crate::text::{MAX_BYTES, Punctuation, fold, stands_apart};

pub(super) type Buffer = heapless::String<MAX_BYTES>;

/// Writes `text` into `out`, or returns `None` if it is too long.
pub(super) fn normalise<'a>(grammar: &Grammar, text: &str, out: &'a mut Buffer) -> Option<&'a str> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let mut writer = Writer::new(grammar, out);
    text.chars().for_each(|c| writer.write(c));
    writer.fits.then_some(out.as_str())
}

/// Text of any length, normalised a buffer at a time, with the way back to its own bytes.
pub(super) struct Mapped<'a> {
    text: &'a str,
    /// The bytes of the text that the buffer holds.
    part: Range<usize>,
    buffer: Buffer,
    /// For each byte of the buffer, where its character starts in the part.
    origins: heapless::Vec<u16, MAX_BYTES>,
}

impl<'a> Mapped<'a> {
    #[inline(always)] // Its buffers are then built in place.
    pub fn new(text: &'a str) -> Self {
        Self { text, part: 0..0, buffer: Buffer::new(), origins: heapless::Vec::new() }
    }

    /// Fills the buffer with the next part of the text, if any is left.
    pub fn read_more(&mut self, grammar: &Grammar) -> Option<()> {
        let rest = Some(&self.text[self.part.end..]).filter(|rest| !rest.is_empty())?;
        let mut read = rest.floor_char_boundary(MAX_BYTES);
        let mut writer = Writer::new(grammar, &mut self.buffer);
        self.origins.clear();
        for (at, c) in rest[..read].char_indices() {
            writer.write(c);
            if !writer.fits {
                read = at;
                break;
            }
            while self.origins.len() < writer.out.len() && self.origins.push(at as u16).is_ok() {}
        }
        // A part ends between words, where it can.
        if read < rest.len() {
            read = rest[..read].rfind(' ').map_or(read, |space| space + 1);
        }
        self.part = self.part.end..self.part.end + read;
        self.buffer.truncate(self.normal_offset(self.part.end));
        Some(())
    }

    pub fn normal(&self) -> &str {
        &self.buffer
    }

    /// The bytes of the text that became `bytes` of the buffer, which are not empty.
    pub fn original(&self, bytes: Range<usize>) -> Range<usize> {
        let origin = |at: usize| self.part.start + usize::from(self.origins[at]);
        let (mut start, last) = (origin(bytes.start), origin(bytes.end - 1));
        // A sign is written together with the digit after it.
        if self.buffer[bytes.start..].starts_with('-') && self.text[..start].ends_with('-') {
            start -= 1;
        }
        start..self.text.ceil_char_boundary(last + 1)
    }

    /// Where the byte at `offset` of the text went in the buffer.
    pub fn normal_offset(&self, offset: usize) -> usize {
        self.origins.partition_point(|&origin| self.part.start + usize::from(origin) < offset)
    }
}

struct Writer<'a> {
    out: &'a mut Buffer,
    owners: &'static [&'static str],
    /// Whether an apostrophe has just followed one of `owners`.
    possessive: bool,
    last: Option<char>,
    /// Whether a space stands between `last` and `sign`, or the next character without one.
    spaced: bool,
    /// Punctuation that is kept if a digit follows.
    sign: Option<char>,
    fits: bool,
}

impl<'a> Writer<'a> {
    fn new(grammar: &Grammar, out: &'a mut Buffer) -> Self {
        out.clear();
        let owners = grammar.owners;
        Self { out, owners, possessive: false, last: None, spaced: false, sign: None, fits: true }
    }

    #[inline]
    fn write(&mut self, c: char) {
        // Most letters only go on a word.
        if c.is_ascii_lowercase() && !self.spaced && !self.possessive && self.sign.is_none() {
            self.last = Some(c);
            return self.push(c);
        }
        let apart = stands_apart(c);
        self.spaced |= apart;
        fold(c, |c| self.take(c));
        self.spaced |= apart;
    }

    fn take(&mut self, c: char) {
        let possessive = core::mem::take(&mut self.possessive);
        match Punctuation::of(c) {
            Some(Punctuation::Apostrophe) => {
                self.possessive = self.owners.iter().any(|it| self.out.ends_with(it))
            }
            Some(Punctuation::Sign) => self.punctuate(c),
            Some(Punctuation::Stop | Punctuation::Enclosure) => self.space(),
            None if c == 's' && possessive => {}
            None if c.is_whitespace() => self.space(),
            None => self.letter(c),
        }
    }

    fn punctuate(&mut self, sign: char) {
        // A minus sign must not get lost before a word or a point: -五, -.5.
        if (sign == '-' && self.last.is_none()) || (self.sign == Some('-') && sign == '.') {
            self.push('-');
            (self.last, self.sign) = (Some('-'), None);
            if sign == '-' {
                return;
            }
        }
        self.spaced |= self.sign.replace(sign).is_some();
    }

    fn space(&mut self) {
        // 7: 30 is still a time, and 7 - 10 still a range.
        self.sign = self.sign.filter(|sign| matches!(sign, ':' | '-' | '/'));
        self.spaced = true;
    }

    fn letter(&mut self, c: char) {
        let after_word = self.last.is_some_and(|last| last.is_ascii_alphanumeric());
        let after_digit = self.last.is_some_and(|last| last.is_ascii_digit());
        let sign = self.sign.take();
        let kept = sign.filter(|&sign| {
            let joins = after_digit && (!self.spaced || matches!(sign, ':' | '/'));
            let leads = matches!(sign, '-' | '.') && (self.spaced || !after_word);
            let ranges = sign == '-' && !c.is_ascii() && self.last.is_some_and(|it| !it.is_ascii());
            ranges || (c.is_ascii_digit() && (joins || leads))
        });
        let apart = match kept {
            Some(sign) => self.spaced && matches!(sign, '-' | '.'),
            None => self.spaced || sign.is_some(),
        };
        if apart && after_word && c.is_ascii_alphanumeric() {
            self.push(' ');
        }
        if let Some(sign) = kept {
            self.push(sign);
        }
        self.push(c);
        self.last = Some(c);
        self.spaced = false;
    }

    fn push(&mut self, c: char) {
        self.fits &= self.out.push(c).is_ok();
    }
}
