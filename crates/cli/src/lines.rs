//! One answer for each line of input, in bounded memory.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::Result;
use tingdong::ParseError;
use tingdong::text::{MAX_BYTES, TextError};

use crate::terminal::unless_closed;

const BUFFER_BYTES: usize = 64 << 10;

/// A sentence as it arrived.
pub struct Line<'a> {
    /// Of a refused line, what can be shown: its start, with U+FFFD for bytes that are not UTF-8.
    pub text: Cow<'a, str>,
    pub refusal: Option<ParseError>,
}

impl<'a> Line<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_BYTES)]);
        let refusal = match text {
            _ if bytes.len() > MAX_BYTES => Some(TextError::TooLong.into()),
            Cow::Owned(_) => Some(ParseError::InvalidUtf8),
            Cow::Borrowed(_) => None,
        };
        Self { text, refusal }
    }
}

/// Calls `answer` for the argument if there is one, and else for each line of standard input.
pub fn answer_each(
    argument: Option<&OsStr>,
    mut answer: impl FnMut(Line, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let answered = match argument {
        Some(text) => answer(Line::new(text.as_encoded_bytes()), &mut output),
        None => answer_lines(io::stdin().lock(), &mut output, answer),
    };
    unless_closed(answered.and(output.flush().map_err(Into::into)))
}

fn answer_lines(
    input: impl Read,
    output: &mut dyn Write,
    mut answer: impl FnMut(Line, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    // One byte over the limit is enough to refuse a line.
    let mut line = Vec::with_capacity(MAX_BYTES + 1);
    let mut after_return = false;
    loop {
        // Answers gather while input is at hand, and leave before any read that could wait.
        output.flush()?;
        let bytes = match input.fill_buf() {
            Ok([]) if line.is_empty() => return Ok(()),
            Ok([]) => return answer(Line::new(&line), output),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            bytes => bytes?,
        };
        for &byte in bytes {
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => {
                    answer(Line::new(&line), output)?;
                    line.clear();
                }
                _ if line.len() <= MAX_BYTES => line.push(byte),
                _ => {}
            }
            after_return = byte == b'\r';
        }
        let taken = bytes.len();
        input.consume(taken);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line's length, or its refusal.
    fn check(input: &[u8], expected: &[Result<usize, ParseError>]) {
        let mut found = Vec::new();
        let collect = |line: Line, _: &mut dyn Write| {
            found.push(line.refusal.map_or(Ok(line.text.len()), Err));
            Ok(())
        };
        answer_lines(input, &mut io::sink(), collect).unwrap();
        assert_eq!(found, expected);
    }

    #[test]
    fn every_line_is_answered_once() {
        check(b"", &[]);
        check(b"a\n\n\r\nbc\r\nlast", &[Ok(1), Ok(0), Ok(0), Ok(2), Ok(4)]);
        check(b"a\rbc\r\rdef\r", &[Ok(1), Ok(2), Ok(0), Ok(3)]);
        check(b"\xff\na\0b\n", &[Err(ParseError::InvalidUtf8), Ok(3)]);
    }

    #[test]
    fn the_limit_does_not_count_the_line_end() {
        let too_long = Err(TextError::TooLong.into());
        for end in ["\n", "\r\n", "\r"] {
            for length in (MAX_BYTES - 2..MAX_BYTES + 4).chain([3 * BUFFER_BYTES]) {
                let first = if length > MAX_BYTES { too_long } else { Ok(length) };
                check(format!("{}{end}b", "a".repeat(length)).as_bytes(), &[first, Ok(1)]);
            }
        }
        check("灯".repeat(MAX_BYTES).as_bytes(), &[too_long]);
    }
}
