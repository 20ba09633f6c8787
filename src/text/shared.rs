//! Characters that both scripts use, so that only their neighbours tell whether to simplify them:
//! 烘乾 is 烘干, but 乾隆 stays.

use super::Words;

/// Simplifies such characters inside words that only Traditional text writes with them.
pub(super) fn simplify(words: &mut Words) {
    for at in 0..words.len() {
        let start = words.letters.len() as u16;
        if let Some(simplified) = simplified(words, at)
            && words.letters.push(simplified).is_ok()
        {
            words.list[at].letters = start..words.letters.len() as u16;
        }
    }
}

fn simplified(words: &Words, at: usize) -> Option<char> {
    let is_among = |at, set: &str| !words.word(at).is_empty() && set.contains(words.word(at));
    let follows = |set| at > 0 && is_among(at - 1, set);
    let precedes = |set| is_among(at + 1, set);
    match words.word(at) {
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
