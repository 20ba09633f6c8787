//! Han characters: their Simplified forms and their sounds.

use std::fmt;

include!(concat!(env!("OUT_DIR"), "/han_tables.rs"));

/// Whether `c` is a Chinese character, 〇 and 々 included.
pub fn is_han(c: char) -> bool {
    matches!(c,
        '\u{4E00}'..='\u{9FFF}'
        | '\u{3400}'..='\u{4DBF}'
        | '\u{F900}'..='\u{FAFF}'
        | '\u{20000}'..='\u{3FFFF}'
        | '〇'
        | '々'
    )
}

/// The position of `c` in the tables of the common block.
pub(super) fn common_index(c: char) -> Option<usize> {
    (c as usize).checked_sub(FIRST_COMMON).filter(|&index| index < READING_LOW.len())
}

fn bit(table: &[u8], index: usize) -> bool {
    table[index / 8] >> (index % 8) & 1 == 1
}

/// The Simplified form of `c`, which is `c` itself for all that Simplified text uses.
pub(super) fn simplify(c: char) -> char {
    if common_index(c).is_some_and(|index| !bit(&IS_TRADITIONAL, index)) {
        return c;
    }
    let found = SIMPLIFIED.binary_search_by_key(&u32::from(c), |&(from, _)| from.into());
    found.ok().and_then(|at| char::from_u32(SIMPLIFIED[at].1.into())).unwrap_or(c)
}

/// A Mandarin syllable without its tone. It displays as pinyin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Syllable(u16);

impl Syllable {
    /// One syllable for all that differ only by z/zh, c/ch, s/sh, n/l or -n/-ng.
    pub fn blurred(self) -> Self {
        Self(BLURRED[usize::from(self.0)])
    }

    /// A number that is its own, though not the same in every release.
    pub(crate) fn number(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Syllable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(SPELLINGS.split(' ').nth(self.0.into()).unwrap_or_default())
    }
}

/// The usual reading of a Han character. Those of the rare extension blocks have none here.
pub fn pinyin(c: char) -> Option<Syllable> {
    let index = common_index(if c == '〇' { '零' } else { c })?;
    let number = u16::from(READING_LOW[index]) | u16::from(bit(&READING_HIGH, index)) << 8;
    (number != 0).then_some(Syllable(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_have_their_usual_reading() {
        let spelled = "阿张珊绿做〇們".chars().map(|c| pinyin(c).unwrap().to_string());
        assert_eq!(Vec::from_iter(spelled), ["a", "zhang", "shan", "lü", "zuo", "ling", "men"]);
        assert_eq!(pinyin('a'), None);
    }

    #[test]
    fn blurring_merges_only_what_accents_merge() {
        let blurred = |c| pinyin(c).unwrap().blurred();
        for (a, b) in [('张', '赞'), ('陈', '层'), ('四', '是'), ('牛', '刘'), ('林', '宁')]
        {
            assert_ne!(pinyin(a), pinyin(b));
            assert_eq!(blurred(a), blurred(b), "{a} {b}");
        }
        for (a, b) in [('张', '常'), ('李', '刘'), ('王', '黄')] {
            assert_ne!(blurred(a), blurred(b), "{a} {b}");
        }
    }
}
