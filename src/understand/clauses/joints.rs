//! The places where one command may end and another begin, judged by the words alone.

use core::ops::Range;

use crate::text::{Phrases, Words};
use crate::understand::grammar::{self, Shape};
use crate::understand::negation::is_negated;

/// Nearly always stand between commands.
#[rustfmt::skip]
const SEQUENCES: Phrases = Phrases(&[
    "and then", "and also", "and after that", "and afterwards", "after that", "then",
    "然后再", "然后", "随后", "并且", "而且", "顺便", "另外", "同时",
]);
/// Join verbs or things.
const CONJUNCTIONS: Phrases =
    Phrases(&["and", "also", "but", "plus", "并", "再", "接着", "但是", "但"]);
/// Mostly join things.
const LISTS: Phrases = Phrases(&["和", "以及", "还有"]);
/// Carry a negation on to what follows them.
const PLAIN: Phrases = Phrases(&["and", "并且", "并", "和", "以及", "还有"]);
/// After these, a conjunction is part of a number or of the same clause: 十分钟后再, 不要再.
#[rustfmt::skip]
const BINDS: Phrases = Phrases(&[
    "hundred", "thousand", "million", "can", "could", "you", "i", "not", "t",
    "后", "想", "要", "能", "可以", "请", "不", "别", "用", "我", "你", "合", "时候",
]);
/// "More and more" is one phrase, but "dim it a little more and play jazz" is two commands.
const DEGREES: Phrases = Phrases(&["more", "less"]);
/// What follows these is carried out later or never, whatever it holds.
#[rustfmt::skip]
const MESSAGES: Phrases = Phrases(&[
    "remind me to", "reminder to", "forget to", "saying", "that says", "to say", "tell him",
    "tell her", "tell them",
    "提醒我", "告诉他", "告诉她", "邮件说", "信说", "内容是",
]);
const CONDITIONS: Phrases = Phrases(&["if", "unless", "如果", "要是", "假如"]);

/// How many words on each side of a joint bear on it.
const REACH: usize = 40;

/// How much a joint says for a new command by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Sequence,
    Conjunction,
    /// A pause, or a word that mostly joins things.
    Faint,
}

#[derive(Clone)]
pub(super) struct Joint {
    /// These belong to neither command. A pause has none.
    pub words: Range<usize>,
    pub kind: Kind,
}

/// The last joint that starts before `limit` and has words between it and `end`.
pub(super) fn last_before(words: &Words, limit: usize, end: usize) -> Option<Joint> {
    (1..limit).rev().find_map(|at| joint_at(words, at..end))
}

fn joint_at(words: &Words, range: Range<usize>) -> Option<Joint> {
    let start = range.start;
    let kinds =
        [(SEQUENCES, Kind::Sequence), (CONJUNCTIONS, Kind::Conjunction), (LISTS, Kind::Faint)];
    let spoken = |range: Range<usize>| {
        kinds
            .iter()
            .find_map(|(phrases, kind)| Some((phrases.starting(words, range.clone())?, *kind)))
    };
    let (end, kind) =
        spoken(range.clone()).or(words.pause_before(start).then_some((start, Kind::Faint)))?;
    // The "then" of "and then" is no joint of its own.
    let reaches = |earlier| spoken(earlier..range.end).is_some_and(|(end, _)| end >= start);
    // After a pause, 还有 opens a new clause, and 再 means "then" unless it is in a message.
    let is_then =
        || words.word(start) == "再" && !MESSAGES.occur(words, start.saturating_sub(REACH)..start);
    let kind = match kind {
        _ if end == start || !words.pause_before(start) => kind,
        Kind::Faint => Kind::Conjunction,
        Kind::Conjunction if is_then() => Kind::Sequence,
        _ => kind,
    };
    let is_own = !(start.saturating_sub(3)..start).any(reaches);
    (is_own && end < range.end).then_some(Joint { words: start..end, kind })
}

/// Whether the words from `joint` to `end` could be a command of their own.
pub(super) fn may_start_command(words: &Words, joint: &Joint, end: usize) -> bool {
    let before = joint.words.start.saturating_sub(REACH)..joint.words.start;
    let after = joint.words.end..end.min(joint.words.end + REACH);
    let paused = words.pause_before(joint.words.start);
    let shape = grammar::shape(words, after.clone());
    let fits = match joint.kind {
        Kind::Sequence => true,
        Kind::Conjunction => shape != Shape::Thing,
        // 八月一日和七月一日哪个是建军节 and 看看还有火车票吗 are one question each.
        Kind::Faint if shape == Shape::Question && !paused => false,
        Kind::Faint => shape >= Shape::Request && grammar::has_request(words, before.clone()),
    };
    if !fits || CONDITIONS.starting(words, 0..before.end).is_some() {
        return false;
    }
    // 不要打开收音机并播放新闻 refuses both halves.
    let is_plain = PLAIN.starting(words, joint.words.clone()) == Some(joint.words.end);
    let carries = is_plain && !paused && shape != Shape::Question;
    if carries && is_negated(words, before.clone()) && !is_negated(words, after.clone()) {
        return false;
    }
    if joint.kind == Kind::Sequence {
        return true;
    }
    let mut pairing =
        words.slice(before.clone()).rev().filter(|&it| it == "between" || it == "and");
    let is_degree = DEGREES.starting(words, after.clone()).is_some();
    let is_bound = !paused && BINDS.ending(words, before.clone()).is_some()
        || is_degree && DEGREES.ending(words, before.clone()).is_some()
        || pairing.next() == Some("between");
    let in_message = shape != Shape::Question && MESSAGES.occur(words, before.clone());
    !is_bound && !in_message
}
