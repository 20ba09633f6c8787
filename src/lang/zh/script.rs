//! Han characters and their Simplified forms.

use crate::lang::lexicon::Around;

include!(concat!(env!("OUT_DIR"), "/han_script.rs"));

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
    (c as usize).checked_sub(FIRST_COMMON).filter(|&index| index < 8 * IS_TRADITIONAL.len())
}

pub(super) fn bit(table: &[u8], index: usize) -> bool {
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

/// Both scripts use these characters, so only their neighbours tell whether to simplify them:
/// 烘乾 is 烘干, but 乾隆 stays.
pub(super) fn simplify_among(word: Around) -> Option<char> {
    let is_among = |at, set: &str| !word(at).is_empty() && set.contains(word(at));
    let (follows, precedes) = (|set| is_among(-1, set), |set| is_among(1, set));
    match word(0) {
        "乾" if follows("烘饼风吹晒擦晾甩速") || precedes("净燥杯洗旱衣脆") => {
            Some('干')
        }
        "著" if follows("接活带听连穿开关亮留等看睡跟想记对拿放唱爱随沿挂照坐躺站走来")
            && !precedes("名作") =>
        {
            Some('着')
        }
        "覆" if follows("回答重反") && !precedes("盖") => Some('复'),
        "瞭" if follows("明") || precedes("解") => Some('了'),
        "藉" if precedes("口由") => Some('借'),
        _ => None,
    }
}
