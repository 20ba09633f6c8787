//! Words that carry nothing. Those that are often part of a name or word (啊, 请, "er") stay.

use std::mem;

use super::Words;

/// Drops the fillers, unless the sentence has nothing else.
pub(super) fn remove(words: &mut Words) {
    let (mut next, mut kept, mut pause) = (0, 0, false);
    while next < words.len() {
        let length = filler_length(words, next);
        if length > 0 {
            pause |= (next..next + length).any(|index| words.pause_before(index));
            next += length;
            continue;
        }
        if kept < next {
            words.list[kept] = words.list[next].clone();
            words.list[kept].pause_before |= mem::take(&mut pause);
        }
        kept += 1;
        next += 1;
    }
    if kept > 0 {
        words.list.truncate(kept);
    }
}

/// How many words from `at` on make one filler; 0 if none starts there.
fn filler_length(words: &Words, at: usize) -> usize {
    match words.word(at) {
        "嗯" | "呃" | "um" | "umm" | "uh" | "uhh" | "uhm" | "erm" | "hmm" | "please" => 1,
        "那" if words.word(at + 1) == "个" && !is_period(words, at + 2) => 2,
        _ => 0,
    }
}

/// Whether a stretch of time is named at `at`, so that 那个 before it means "that".
fn is_period(words: &Words, at: usize) -> bool {
    matches!(
        (words.word(at), words.word(at + 1)),
        ("月", _)
            | ("星", "期")
            | ("礼", "拜")
            | ("周", "末" | "一" | "二" | "三" | "四" | "五" | "六" | "日")
            | ("小", "时")
            | ("钟", "头")
            | ("季", "度")
            | ("时", "候" | "间")
    )
}
