//! A WordPiece vocabulary that is read in place, so that opening a model parses no tokenizer.
//!
//! The section is little-endian `u32`s, then text: piece count, bucket count, the unknown piece,
//! the longest piece's bytes, `count + 1` offsets into the text, and an open-addressed table of
//! piece numbers. A piece that continues a word starts with `##`.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::error::{FormatError, ensure};

const CONTINUATION: &str = "##";
const EMPTY_BUCKET: u32 = u32::MAX;
const MAX_PROBES: usize = 256;
const HEADER_WORDS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Vocabulary<'a> {
    unknown: u32,
    longest: usize,
    offsets: &'a [u32],
    buckets: &'a [u32],
    text: &'a [u8],
}

impl<'a> Vocabulary<'a> {
    /// The piece that stands for a word which cannot be spelt.
    pub const UNKNOWN: &'static str = "[UNK]";
    /// As in BERT, a longer word is unknown.
    pub const MAX_WORD_CHARS: usize = 100;

    /// Takes constant time: look-ups check the offsets that they use.
    pub fn new(section: &'a [u8]) -> Result<Self, FormatError> {
        let mut rest = section;
        let mut words = |count: usize| {
            let taken = count.checked_mul(4).and_then(|bytes| rest.split_off(..bytes));
            let words = taken.and_then(|bytes| bytemuck::try_cast_slice::<u8, u32>(bytes).ok());
            words.ok_or(FormatError::Damaged("its vocabulary is cut short"))
        };
        let header = words(HEADER_WORDS)?;
        let (count, unknown) = (header[0], header[2]);
        let offsets = words((count as usize).saturating_add(1))?;
        let buckets = words(header[1] as usize)?;
        ensure(unknown < count && !buckets.is_empty(), "its vocabulary is empty")?;
        Ok(Self { unknown, longest: header[3] as usize, offsets, buckets, text: rest })
    }

    /// The section for these pieces, or `None` if [`Self::UNKNOWN`] is not among them.
    pub fn build(pieces: &[String]) -> Option<Vec<u8>> {
        let unknown = pieces.iter().position(|piece| piece == Self::UNKNOWN)?;
        let longest = pieces.iter().map(String::len).max()?;
        let mut buckets = vec![EMPTY_BUCKET; pieces.len() * 5 / 3 + 1];
        for (id, piece) in pieces.iter().enumerate() {
            let free = probes(buckets.len(), "", piece).find(|&at| buckets[at] == EMPTY_BUCKET)?;
            buckets[free] = id as u32;
        }
        let ends = pieces.iter().scan(0, |end, piece| {
            *end += piece.len() as u32;
            Some(*end)
        });
        let header = [pieces.len(), buckets.len(), unknown, longest].map(|field| field as u32);
        let words = header.into_iter().chain([0]).chain(ends).chain(buckets);
        Some(
            words
                .flat_map(u32::to_le_bytes)
                .chain(pieces.iter().flat_map(|piece| piece.bytes()))
                .collect(),
        )
    }

    /// How many pieces there are. Every piece number is below this.
    pub fn size(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn unknown(&self) -> u32 {
        self.unknown
    }

    /// Every piece, in order of its number.
    pub fn pieces(&self) -> Vec<String> {
        let spell = |id| String::from_utf8_lossy(self.piece(id).unwrap_or_default()).into_owned();
        (0..self.size() as u32).map(spell).collect()
    }

    /// Splits a word by greedy longest match into `ids`; gives the count, or `None` if it is full.
    pub fn split(&self, word: &str, ids: &mut [u32]) -> Option<usize> {
        let mut count = 0;
        let mut rest = word;
        let too_long =
            word.len() > Self::MAX_WORD_CHARS && word.chars().count() > Self::MAX_WORD_CHARS;
        while !rest.is_empty() {
            let prefix = if count == 0 { "" } else { CONTINUATION };
            let found = (1..=rest.len().min(self.longest))
                .rev()
                .take_while(|_| !too_long)
                .find_map(|end| Some((self.find(prefix, rest.get(..end)?)?, end)));
            let Some((id, end)) = found else {
                *ids.first_mut()? = self.unknown;
                return Some(1);
            };
            *ids.get_mut(count)? = id;
            count += 1;
            rest = &rest[end..];
        }
        Some(count)
    }

    fn find(&self, prefix: &str, stem: &str) -> Option<u32> {
        probes(self.buckets.len(), prefix, stem)
            .map(|at| self.buckets[at])
            .map_while(|id| Some((id, self.piece(id)?)))
            // Byte by byte: on pieces this short, and above all on an empty prefix, `memcmp` is slower.
            .find(|(_, piece)| piece.iter().copied().eq(prefix.bytes().chain(stem.bytes())))
            .map(|(id, _)| id)
    }

    fn piece(&self, id: u32) -> Option<&'a [u8]> {
        let &[start, end] = self.offsets.get(id as usize..)?.first_chunk()?;
        self.text.get(start as usize..end as usize)
    }
}

/// The buckets where a piece may be, from the 32-bit FNV-1a of its bytes.
fn probes(buckets: usize, prefix: &str, stem: &str) -> impl Iterator<Item = usize> + use<> {
    let bytes = prefix.bytes().chain(stem.bytes());
    let hash =
        bytes.fold(0x811c_9dc5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    // FNV leaves the last byte out of the high bits, which choose the bucket.
    let first = ((u64::from(hash.wrapping_mul(0x9e37_79b1)) * buckets as u64) >> 32) as usize;
    (first..buckets).chain(0..first).take(MAX_PROBES)
}
