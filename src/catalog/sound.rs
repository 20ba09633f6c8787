//! Names compared by ear: by pinyin, and by the value of their numbers.

use std::ops::Range;

use super::index::Key;
use super::numerals;
use crate::text::{MAX_TOKENS, Syllable, Words, pinyin};

/// One word of a reading, or one run of numerals.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// A hash of how it is written.
    written: u32,
    syllable: Option<Syllable>,
    is_numeral: bool,
    /// The first of its words, and the one past the last.
    pub start: u16,
    pub end: u16,
}

impl Piece {
    fn new(words: Range<usize>, text: &str, other_reading: bool) -> Self {
        let sounded = |c| pinyin(other_sound(c).filter(|_| other_reading).unwrap_or(c));
        Self {
            written: Key::EMPTY.with_bytes(text.bytes()).short(),
            syllable: text.chars().next().and_then(sounded),
            is_numeral: text.starts_with(|c: char| c.is_ascii_digit())
                || numerals::value(text).is_some(),
            start: words.start as u16,
            end: words.end as u16,
        }
    }

    pub fn is_syllable(&self) -> bool {
        self.syllable.is_some()
    }

    /// Adds the piece to a key that all its near-homophones give too.
    pub fn extend(&self, key: Key) -> Key {
        key.with(self.syllable.map_or(self.written, |syllable| syllable.blurred().number().into()))
    }
}

pub(super) fn key(reading: &[Piece]) -> Key {
    reading.iter().fold(Key::EMPTY, |key, piece| piece.extend(key))
}

/// Visits each way to hear the words: as usual, with the other reading of polyphonic characters,
/// and with numbers as digits. Latin words with no number among them have none.
pub(super) fn for_each_reading(
    words: &Words,
    range: Range<usize>,
    mut visit: impl FnMut(&[Piece]),
) {
    let mut pieces = heapless::Vec::<Piece, MAX_TOKENS>::new();
    let word_by_word =
        |other| range.clone().map(move |at| Piece::new(at..at + 1, words.word(at), other));
    pieces.extend(word_by_word(false));
    let has_numeral = pieces.iter().any(|piece| piece.is_numeral);
    if pieces.iter().any(|piece| piece.syllable.is_some()) {
        visit(&pieces);
        if words.slice(range.clone()).flat_map(str::chars).any(|c| other_sound(c).is_some()) {
            pieces.clear();
            pieces.extend(word_by_word(true));
            visit(&pieces);
        }
    }
    if has_numeral {
        pieces.clear();
        numerals::with_digits(words, range, |at, text| {
            pieces.extend([Piece::new(at, text, false)])
        });
        visit(&pieces);
    }
}

/// How two readings that sound alike differ, in pieces.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    pub same: usize,
    pub homophones: usize,
    /// Alike only to an accent that merges z/zh, n/l and so on.
    pub blurred: usize,
}

impl Likeness {
    /// `None` unless `said` could be a recogniser's version of `listed`.
    pub fn of(said: &[Piece], listed: &[Piece]) -> Option<Self> {
        let mut likeness = Self::default();
        for (said, listed) in said.iter().zip(listed) {
            if said.written == listed.written {
                likeness.same += 1;
                continue;
            }
            let (heard, meant) = said.syllable.zip(listed.syllable)?;
            // 四号灯 is never 十号灯.
            if said.is_numeral && listed.is_numeral || heard.blurred() != meant.blurred() {
                return None;
            }
            if heard == meant { likeness.homophones += 1 } else { likeness.blurred += 1 }
        }
        // One syllable has too many homophones, and a blurred one needs a sure one beside it.
        let is_evidence =
            (said.len() > 1 || likeness.same == 1) && likeness.blurred <= likeness.same;
        (said.len() == listed.len() && is_evidence).then_some(likeness)
    }
}

/// For a character with a second reading that is common in names, one that has only that reading.
///
/// Dictionaries also list archaic readings (王 as yù), which would only add false matches.
fn other_sound(c: char) -> Option<char> {
    Some(match c {
        // Surnames.
        '曾' => '增',
        '单' => '善',
        '解' => '谢',
        '仇' => '求',
        '区' => '欧',
        '查' => '渣',
        '朴' => '飘',
        '翟' => '宅',
        '缪' => '妙',
        '覃' => '秦',
        '盖' => '葛',
        '尉' => '玉',
        '秘' => '必',
        '繁' => '婆',
        '召' => '邵',
        '折' => '蛇',
        '隗' => '伟',
        '郇' => '寻',
        '种' | '重' => '虫',
        // Given names, places and titles.
        '乐' => '月',
        '长' => '常',
        '行' => '航',
        '朝' => '招',
        '茜' => '西',
        '柏' => '博',
        '蔚' => '玉',
        '莘' => '新',
        '都' => '督',
        '厦' => '夏',
        '藏' => '葬',
        '调' => '条',
        '传' => '赚',
        '弹' => '谈',
        '地' => '德',
        '觉' => '叫',
        '还' => '环',
        '了' => '辽',
        '什' => '十',
        '佛' => '坲',
        '乾' => '甘',
        '著' => '者',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_reading_differs_from_the_first() {
        let repeats = |&c: &char| other_sound(c).is_some_and(|other| pinyin(other) == pinyin(c));
        assert_eq!(String::from_iter(('\u{4E00}'..='\u{9FFF}').filter(repeats)), "");
    }
}
