//! The words that say not to do something.

use core::ops::Range;

use crate::text::{Phrases, Words};

/// Negate what follows, and leave a sentence when they are taken out.
#[rustfmt::skip]
const NEGATORS: Phrases = Phrases(&[
    "don t", "dont", "do not", "never", "not", "no need to", "no need for", "no longer",
    "shouldn t", "mustn t", "needn t", "won t",
    "不用", "不必", "不许", "不准", "不得", "无需", "无须", "没必要", "没有必要", "用不着", "禁止",
    "别", "甭", "勿", "不",
]);

/// After a negator, these make it a reminder or a remark.
#[rustfmt::skip]
const NOT_A_COMMAND: Phrases = Phrases(&[
    "forget", "let me forget", "let us forget", "let me miss", "let me oversleep", "to forget",
    "you think", "know", "think", "remember", "understand", "care", "mind", "like", "have any",
    "have a", "feel", "see", "hear", "sure",
    "忘", "要忘", "能忘", "让我忘", "要让我忘", "让我错过", "要让我错过", "知道", "懂", "记得",
    "清楚", "明白", "喜欢", "在乎", "介意", "好意思", "错", "同", "过", "如", "妨", "管", "然",
    "够", "不",
]);

/// Before a negator, these make it a suggestion or a question.
#[rustfmt::skip]
const SUGGESTS: Phrases = Phrases(&[
    "why", "or", "if",
    "为什么", "为啥", "怎么", "何", "要", "不得",
]);

/// What an English "not" follows when it negates a request, not a statement.
#[rustfmt::skip]
const BEFORE_NOT: Phrases = Phrases(&[
    "you", "let s", "let us", "rather", "better", "should", "must", "need", "to", "prefer", "try",
    "just",
]);

/// What 不 negates wherever it stands. Before other words it is mostly part of a word.
#[rustfmt::skip]
const WISHES: Phrases = Phrases(&[
    "要", "想", "需", "希望", "再", "可以",
]);

/// What a 不 that refuses a bare verb follows: 先不关灯.
#[rustfmt::skip]
const BEFORE_BU: Phrases = Phrases(&[
    "我", "我们", "咱们", "你", "请", "先", "暂时", "还是", "就", "也", "都", "现在", "今天",
    "明天", "今晚", "灯",
]);

/// After a bare 不, these describe how things are: 我不在家.
const STATES: Phrases = Phrases(&["在", "是", "会", "太", "那么", "舒服", "高兴"]);

/// Words that end in 别.
#[rustfmt::skip]
const ENDS_IN_BIE: Phrases = Phrases(&[
    "特", "区", "识", "分", "类", "级", "告", "性", "差", "辨", "鉴", "吻", "离", "送", "王",
]);

/// Words that start with 别.
#[rustfmt::skip]
const STARTS_WITH_BIE: Phrases = Phrases(&[
    "人", "的", "墅", "名", "处", "克", "针", "扭", "致",
]);

/// Bring in a message, a title or a condition, whose negation need not be the command's.
#[rustfmt::skip]
const EMBEDS: Phrases = Phrases(&[
    "remind", "reminder", "tell", "say", "saying", "ask", "tweet", "post", "email", "text",
    "message", "reply", "write", "note", "remember", "that", "which", "who", "if", "when", "until",
    "because", "so", "but", "play", "hear", "listen", "find", "search", "called", "named", "song",
    "提醒", "告诉", "说", "通知", "问", "发", "写", "记", "回复", "邮件", "如果", "直到", "除非",
    "因为", "但", "放", "听", "搜", "找", "查", "首",
]);

/// Words that negate what follows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Negation {
    /// Without these words the sentence asks for the thing.
    pub words: Range<usize>,
    /// Whether it may belong to a message or a title: "remind me not to be late".
    pub embedded: bool,
}

/// Whether these words say not to do something: 不要关灯, "don't wake me up".
///
/// Reminders (别忘了), suggestions ("why don't you"), questions (要不要) and negations within a
/// message or a title do not.
pub fn is_negated(words: &Words, range: Range<usize>) -> bool {
    negations(words, range).next().is_some_and(|negation| !negation.embedded)
}

/// The negations among these words, from left to right.
pub(super) fn negations(words: &Words, range: Range<usize>) -> impl Iterator<Item = Negation> {
    let Range { start, end } = range.start..range.end.min(words.len());
    let (mut next, mut searched, mut embedded) = (start, start, false);
    (start..end).filter_map(move |at| {
        let after = NEGATORS.starting(words, at..end).filter(|_| at >= next)?;
        next = after;
        embedded = embedded || EMBEDS.occur(words, searched..at);
        searched = at;
        negates(words, start..at, after..end).then_some(Negation { words: at..after, embedded })
    })
}

/// Whether the negator between these words refuses something.
fn negates(words: &Words, before: Range<usize>, after: Range<usize>) -> bool {
    let follows = |phrases: Phrases| phrases.ending(words, before.clone()).is_some();
    let precedes = |phrases: Phrases| phrases.starting(words, after.clone()).is_some();
    let opens = before.is_empty() || words.pause_before(before.end);
    let previous = if opens { "" } else { words.word(before.end - 1) };
    if !opens && follows(SUGGESTS) || precedes(NOT_A_COMMAND) && !words.pause_before(after.start) {
        return false;
    }
    let (negator, next) = (words.word(before.end), words.word(before.end + 1));
    // 是不是, 用不用 and 可不可以 ask.
    let doubled = |length| {
        let (said, again) = (before.end.saturating_sub(length)..before.end, before.end + 1);
        !opens && words.slice(said).eq(words.slice(again..again + length))
    };
    if negator == "不" && (doubled(1) || doubled(2)) {
        return false;
    }
    let asks = || matches!(words.slice(after.clone()).next_back(), Some("吗" | "么" | "呢"));
    match (negator, after.start - before.end) {
        ("not", _) => !after.is_empty() && (opens || follows(BEFORE_NOT) || next == "to"),
        ("won", _) => matches!(previous, "i" | "we"),
        ("别", _) => (opens || !follows(ENDS_IN_BIE)) && !precedes(STARTS_WITH_BIE),
        // 不，关灯 says no to something else.
        ("不", 1) if words.pause_before(after.start) => false,
        ("不", 1) if precedes(WISHES) => true,
        ("不", 1) => {
            !after.is_empty() && (opens || follows(BEFORE_BU)) && !precedes(STATES) && !asks()
        }
        _ => true,
    }
}
