//! Cuts folded text into words, in one pass.

use core::mem;
use core::ops::Range;

use super::words::{Word, Words};
use super::{Punctuation, TextError, fold, is_han, stands_apart};

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    /// A Han character or a meaningful symbol: a word by itself.
    Single,
    Separator,
}

impl Class {
    fn of(c: char) -> Self {
        match c {
            'a'..='z' => Self::Letter,
            '0'..='9' => Self::Digit,
            '%' | '+' | '°' | '$' | '€' | '£' | '¥' | '@' | '&' | '#' | '=' | '×' | '÷' | '*' => {
                Self::Single
            }
            _ if c.is_ascii() => Self::Separator,
            _ if is_han(c) => Self::Single,
            _ if c.is_alphanumeric() => Self::Letter,
            _ => Self::Separator,
        }
    }
}

/// Appends the words of `text`, whose offsets must fit in 16 bits.
pub(super) fn split(text: &str, words: &mut Words) -> Result<(), TextError> {
    let mut splitter =
        Splitter { text, words, previous: Class::Separator, sign: None, pause: false, error: None };
    for (at, c) in text.char_indices() {
        splitter.read(c, at as u16..(at + c.len_utf8()) as u16);
    }
    splitter.error.map_or(Ok(()), Err)
}

struct Splitter<'a> {
    text: &'a str,
    words: &'a mut Words,
    previous: Class,
    /// Punctuation that becomes a word if a digit comes next.
    sign: Option<(char, Range<u16>)>,
    pause: bool,
    error: Option<TextError>,
}

impl Splitter<'_> {
    fn read(&mut self, c: char, source: Range<u16>) {
        if is_lettered_emoji(c) {
            return self.take(' ', source);
        }
        let apart = stands_apart(c);
        if apart {
            self.take(' ', source.clone());
        }
        let mut is_mark = true;
        fold(c, |folded| {
            is_mark = false;
            self.take(folded, source.clone());
        });
        if apart {
            self.previous = Class::Separator;
        } else if is_mark && self.previous != Class::Separator {
            self.stretch(source.end);
        }
    }

    /// Takes one folded character, which came from `source`.
    #[inline]
    fn take(&mut self, c: char, source: Range<u16>) {
        let class = Class::of(c);
        match self.sign.take() {
            Some((sign, at)) if class == Class::Digit => self.begin(sign, at),
            Some((sign, _)) => self.pause |= Punctuation::is_pause(sign),
            None => {}
        }
        match class {
            Class::Letter | Class::Digit if class == self.previous => self.append(c, source.end),
            Class::Letter | Class::Digit | Class::Single => self.begin(c, source),
            Class::Separator if c == ' ' => {}
            Class::Separator if self.groups_thousands(source.start.into()) => return,
            Class::Separator => self.punctuate(c, source),
        }
        self.previous = class;
    }

    fn punctuate(&mut self, c: char, source: Range<u16>) {
        match c {
            ':' | '.' | '/' if self.previous == Class::Digit => self.sign = Some((c, source)),
            // After a letter it is a hyphen: blink-182.
            '-' if self.previous != Class::Letter => self.sign = Some((c, source)),
            '.' if self.previous == Class::Letter && self.ends_abbreviation() => {
                self.stretch(source.end);
                if let Some(letter) = self.words.list.last_mut() {
                    letter.pause_before = false;
                }
            }
            _ => self.pause |= Punctuation::is_pause(c),
        }
    }

    /// Whether the byte at `at` is the comma of a number such as 1,000.
    fn groups_thousands(&self, at: usize) -> bool {
        let (before, rest) = self.text.as_bytes().split_at(at);
        let [b',', after @ ..] = rest else { return false };
        let is_digit = |byte: &&u8| byte.is_ascii_digit();
        (1..=3).contains(&before.iter().rev().take_while(is_digit).count())
            && after.iter().take_while(is_digit).count() == 3
    }

    /// Whether the last two words are single letters with a dot between them.
    fn ends_abbreviation(&self) -> bool {
        let [.., first, second] = &self.words.list[..] else { return false };
        let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z']);
        let said = self.text.get(first.source.start.into()..second.source.start.into());
        self.words.iter().rev().take(2).all(is_letter)
            && said.is_some_and(|said| said.trim_end().ends_with(['.', '．']))
    }

    #[inline]
    fn begin(&mut self, c: char, source: Range<u16>) {
        let (at, end) = (self.words.letters.len() as u16, source.end);
        let word = Word { letters: at..at, source, pause_before: mem::take(&mut self.pause) };
        if self.words.list.push(word).is_err() {
            self.error.get_or_insert(TextError::TooManyTokens);
        }
        self.append(c, end);
    }

    #[inline]
    fn append(&mut self, c: char, source_end: u16) {
        if self.words.letters.push(c).is_err() {
            self.error.get_or_insert(TextError::TooLong);
        }
        self.stretch(source_end);
    }

    /// Makes the last word reach the end of the letters, and `source_end` in the original.
    #[inline]
    fn stretch(&mut self, source_end: u16) {
        if let Some(word) = self.words.list.last_mut() {
            word.letters.end = self.words.letters.len() as u16;
            word.source.end = source_end;
        }
    }
}

/// Emoji that Unicode counts as letters or folds to them. The others are separators anyway.
fn is_lettered_emoji(c: char) -> bool {
    matches!(c, '™' | 'ℹ' | 'Ⓜ' | '㊗' | '㊙' | '\u{1F100}'..='\u{1F2FF}')
}
