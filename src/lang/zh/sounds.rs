//! How characters are read.

use core::fmt;

use super::script::{bit, common_index};
use crate::lang::lexicon::{Phone, Phones, Sound, Sounds};

include!(concat!(env!("OUT_DIR"), "/han_sounds.rs"));

/// A Mandarin syllable without its tone. It displays as pinyin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Syllable(u16);

impl Syllable {
    /// One syllable for all that differ only by z/zh, c/ch, s/sh, n/l or -n/-ng.
    pub fn blurred(self) -> Self {
        Self(BLURRED[usize::from(self.0)])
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

/// The readings of a character in a name: those of `name_readings.txt`, else its usual one.
pub(super) fn in_names(c: char) -> Sounds {
    let listed = NAME_READINGS.binary_search_by_key(&u32::from(c), |&(listed, _)| listed.into());
    let usual = || [pinyin(c).map_or(0, |syllable| syllable.0), 0, 0];
    let syllables = listed.map_or_else(|_| usual(), |at| NAME_READINGS[at].1);
    syllables
        .map(|exact| (exact != 0).then(|| Sound { exact, blurred: BLURRED[usize::from(exact)] }))
}

/// Among Latin words a character stands for itself.
pub(super) fn as_written(word: &str, phones: &mut Phones) {
    let room = phones.capacity() - phones.len();
    phones.extend(word.bytes().take(room).map(Phone::Consonant));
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
