//! What function words and everyday verbs tell about a phrase, whatever the model's intents are.

use std::ops::Range;

use crate::text::{Phrases, Words, is_han};

/// May come before a request's verb.
#[rustfmt::skip]
const PREAMBLES: Phrases = Phrases(&[
    "hey", "ok", "okay", "now", "just", "kindly", "also",
    "你", "先", "再", "也", "就", "快", "现在", "马上",
]);
/// Start a request.
#[rustfmt::skip]
const VERBS: Phrases = Phrases(&[
    "add", "begin", "book", "brighten", "buy", "call", "cancel", "change", "check", "clean",
    "clear", "close", "convert", "create", "decrease", "define", "delete", "describe", "dim",
    "disable", "display", "do not", "don t", "dont", "email", "enable", "erase", "explain", "find",
    "get", "give", "go", "help", "i", "increase", "keep", "let", "lets", "list", "lock", "look",
    "lower", "make", "move", "mute", "never", "open", "order", "pause", "play", "post", "put",
    "raise", "read", "recommend", "reduce", "remind", "remove", "repeat", "reply", "restart",
    "resume", "save", "say", "schedule", "search", "send", "set", "show", "shut", "skip", "snooze",
    "start", "stop", "switch", "take", "tell", "text", "turn", "tweet", "unlock", "unmute", "wake",
    "write", "calculate", "confirm", "inform", "reserve", "shuffle", "translate", "update",
    "请", "帮", "把", "将", "给", "让", "麻烦", "我想", "我要", "我需要", "不要", "不用", "别",
    "播", "放", "打", "开", "关", "调", "设", "定", "订", "查", "找", "搜", "告诉", "提醒", "叫",
    "发", "删", "取消", "添加", "增加", "创建", "移除", "清", "停", "暂停", "继续", "换", "切换",
    "来", "讲", "读", "显示", "提高", "降低", "启动", "静音", "煮", "做",
    "听", "写", "回复", "检查", "重复", "重新", "更新", "转到", "推荐", "预订", "安排",
]);
/// Start a question.
#[rustfmt::skip]
const ASKING: Phrases = Phrases(&[
    "what", "whats", "when", "where", "who", "which", "why", "how", "is", "are", "am i", "was", "do",
    "does", "did", "has", "have", "will it", "will you", "will i", "will there", "can", "could",
    "would", "should",
]);
/// Make a question wherever they stand.
#[rustfmt::skip]
const QUESTION_WORDS: Phrases = Phrases(&[
    "什么", "怎么", "怎样", "多少", "多大", "多久", "几点", "几号", "几岁", "期几", "哪", "吗", "如何",
    "有没有", "是否", "谁",
]);
const DETERMINERS: Phrases = Phrases(&["the", "a", "an", "my", "some", "all", "of"]);
/// Stand inside a clause, and seldom inside the name of a thing.
const LINKS: Phrases =
    Phrases(&["me", "for", "in", "on", "off", "up", "down", "to", "at", "about"]);
/// Often end up at the edge of a tagged name.
const LEADING_PARTICLES: Phrases =
    Phrases(&["the", "my", "to", "from", "with", "给", "跟", "和", "我的"]);
const TRAILING_PARTICLES: Phrases = Phrases(&["s", "的", "里", "吧", "吗"]);
#[rustfmt::skip]
const EXCEPTIONS: Phrases = Phrases(&[
    "but not", "except for", "except", "apart from", "other than", "除了", "但不要", "但是不要", "而不是",
]);

/// The most words in the name of a thing, and before the object of a verb.
const MAX_THING_WORDS: usize = 3;

/// How much some words look like a command of their own, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// "The coffee machine": it may share the verb before it.
    Thing,
    Clause,
    Request,
    Question,
}

pub(super) fn shape(words: &Words, range: Range<usize>) -> Shape {
    let opening = PREAMBLES.starting(words, range.clone()).unwrap_or(range.start)..range.end;
    let starts_with = |phrases: Phrases| phrases.starting(words, opening.clone()).is_some();
    let rest = range.start + 1..range.end;
    if starts_with(VERBS) {
        Shape::Request
    } else if starts_with(ASKING) || QUESTION_WORDS.occur(words, range.clone()) {
        Shape::Question
    } else if words.word(range.start).starts_with(is_han)
        || !starts_with(DETERMINERS)
            && (range.len() > MAX_THING_WORDS
                || DETERMINERS.occur(words, rest.clone())
                || LINKS.occur(words, rest))
    {
        Shape::Clause
    } else {
        Shape::Thing
    }
}

/// Whether a request or a question starts anywhere in these words.
pub(super) fn has_request(words: &Words, range: Range<usize>) -> bool {
    [VERBS, ASKING, QUESTION_WORDS].iter().any(|phrases| phrases.occur(words, range.clone()))
}

/// Whether a pronoun stands for something said before: "delete it", but not "will it rain".
pub(super) fn refers_back(words: &Words, range: Range<usize>) -> bool {
    let is_verb = |word| matches!(word, "is" | "s" | "will" | "was" | "does" | "be" | "going");
    range.take(MAX_THING_WORDS + 2).any(|at| match words.word(at) {
        "it" => !is_verb(words.word(at.wrapping_sub(1))) && !is_verb(words.word(at + 1)),
        "他" | "它" => words.word(at.wrapping_sub(1)) != "其",
        word => matches!(word, "them" | "him" | "her" | "她"),
    })
}

/// Whether a word only joins a name to its sentence, or to another name.
pub(super) fn is_glue(words: &Words, at: usize) -> bool {
    words.word(at) == "and"
        || [LEADING_PARTICLES, TRAILING_PARTICLES].iter().any(|it| it.occur(words, at..at + 1))
}

/// A value without a particle at either edge: 李雷的, "the kitchen". It is never left empty.
pub(super) fn without_particles(words: &Words, value: Range<usize>) -> Range<usize> {
    let end = TRAILING_PARTICLES.ending(words, value.start + 1..value.end).unwrap_or(value.end);
    let start = LEADING_PARTICLES.starting(words, value.start..end.saturating_sub(1));
    start.unwrap_or(value.start)..end
}

/// Whether these words end by leaving out what comes next: "but not in the".
pub(super) fn is_excepted(words: &Words, before: Range<usize>) -> bool {
    let is_small = |at: usize| [DETERMINERS, LINKS].iter().any(|it| it.occur(words, at..at + 1));
    let small = before.clone().rev().take(2).take_while(|&at| is_small(at)).count();
    EXCEPTIONS.ending(words, before.start..before.end - small).is_some()
}
