//! The text of one file, and where its lines are.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8};

use super::problem::{Fault, Problem};
use super::{Origin, limits};

/// Bytes that the encoding detector sees; it reads only a few megabytes a second.
const DETECTOR_SAMPLE: usize = 1 << 16;

/// It comes with text copied from a web page, where it stood for a plain space.
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

pub(super) struct Source {
    pub name: Arc<str>,
    /// Its lines end in `\n` alone.
    pub text: String,
    pub encoding: &'static Encoding,
    line_starts: Vec<usize>,
}

impl Default for Source {
    fn default() -> Self {
        Self::new("", String::new())
    }
}

impl Source {
    pub fn new(name: &str, mut text: String) -> Self {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if text.contains(NO_BREAK_SPACE) {
            text = text.replace(NO_BREAK_SPACE, " ");
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
        Self { name: name.into(), encoding: UTF_8, line_starts: line_starts.collect(), text }
    }

    pub fn load(path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(path)?;
        let sample = &bytes[Encoding::ascii_valid_up_to(&bytes).saturating_sub(64)..];
        let (is_whole, sample) =
            (sample.len() <= DETECTOR_SAMPLE, &sample[..sample.len().min(DETECTOR_SAMPLE)]);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, is_whole);
        let region = region(sample);
        let (text, encoding, malformed) =
            detector.guess(region, Utf8Detection::Allow).decode(&bytes);
        let source = Self { encoding, ..Self::new(&path.to_string_lossy(), text.into_owned()) };
        match source.text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
            Some(at) => {
                let message = format!("this is not {} text; save it as UTF-8", encoding.name());
                Err(source.problem(Fault::new(at, message)))
            }
            None => Ok(source),
        }
    }

    /// Each line, after the offset where it starts.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.line_starts.iter().copied().zip(self.text.lines())
    }

    /// The line of this number, counted from 1, after the offset where it starts.
    pub fn line(&self, number: usize) -> Option<(usize, &str)> {
        let start = *self.line_starts.get(number.checked_sub(1)?)?;
        let end = self.line_starts.get(number).map_or(self.text.len(), |next| next - 1);
        Some((start, &self.text[start..end]))
    }

    pub fn origin(&self, at: usize) -> Origin {
        let line = self.line_starts.partition_point(|&start| start <= at);
        Origin { file: self.name.clone(), line }
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        // A mistake past the last word, such as a missing bracket, is shown after that word.
        let at = fault.at.min(self.text.trim_end().len());
        let origin = self.origin(at);
        let (start, line) = self.line(origin.line).unwrap_or_default();
        Problem::new(origin, fault.message).showing(line, at - start)
    }
}

/// The detector's hint. Without one it takes a little GBK for Korean, and English `£` for Polish.
fn region(sample: &[u8]) -> Option<&'static [u8]> {
    // The accents of `Conceição` stand side by side too, but inside a word.
    let is_wide = |(at, pair): (usize, &[u8])| {
        pair[0] > 0x80 && pair[1] > 0xa0 && !sample[..at].last().is_some_and(u8::is_ascii_lowercase)
    };
    // Big5's commonest characters lie where GBK has other scripts or nothing.
    let is_stray =
        |c| matches!(c, '\u{370}'..='\u{4ff}' | '\u{3040}'..='\u{312f}' | '\u{e000}'..='\u{f8ff}');
    match sample.windows(2).enumerate().any(is_wide) {
        false => Some(b"uk"),
        true if GBK.decode(sample).0.contains(is_stray) => None,
        true => Some(b"cn"),
    }
}

/// The bytes of a file or a pipe, up to the limit.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let name = path.to_string_lossy();
    let failed = |error| Problem::in_file(&name, error);
    let file = File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if size <= limits::FILE_BYTES {
        file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if size.max(bytes.len() as u64) > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(Problem::in_file(&name, format!("a file may hold {limit} MB; split this one")));
    }
    Ok(bytes)
}
