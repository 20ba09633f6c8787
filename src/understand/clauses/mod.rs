//! Splits a sentence into its commands.

mod joints;

use core::ops::Range;

use self::joints::Kind;
use super::context::Context;
use super::follow_up::Question;
use super::grammar::{self, Shape};
use super::negation::negations;
use super::reading::{Decision, Reading};
use crate::answer::MAX_COMMANDS;
use crate::error::ParseError;
use crate::infer::View;
use crate::text::WordSet;

/// The confidence that words need where neither their joint nor their shape vouches for them.
const CONFIDENT: f32 = 0.8;
/// The confidence that a single word needs.
const CERTAIN: f32 = 0.95;
/// The least probability that both sides of a plain conjunction are understood.
const BOTH_RIGHT: f32 = 0.5;
/// The most joints that one sentence is tried at.
const MAX_JOINTS: usize = 24;

/// The words of each command, in the order spoken.
pub(super) type Clauses = heapless::Vec<WordSet, MAX_COMMANDS>;

/// Words that are a command by themselves.
struct Part {
    words: Range<usize>,
    intent: usize,
    confidence: f32,
    /// The kind of the joint before them.
    kind: Kind,
}

/// The sentence's commands: the whole of it, unless every part is a command by itself.
///
/// It works from the end, since most conjunctions fail on the few words that follow them.
pub(super) fn split(cx: &mut Context, question: Option<Question>) -> Result<Clauses, ParseError> {
    let all = cx.all_words();
    let mut splitter = Splitter { cx, parts: heapless::Vec::new() };
    if splitter.cx.correction(all).is_none() {
        splitter.split(question)?;
    }
    if splitter.parts.len() < 2 {
        return Ok(Clauses::from_array([all]));
    }
    // The limit on tokens is the sentence's, not each command's.
    splitter.cx.budget.count_tokens(all)?;
    Ok(splitter.parts.iter().rev().map(|part| part.words.clone().into()).collect())
}

struct Splitter<'c, 'a, 's> {
    cx: &'c mut Context<'a, 's>,
    /// The last command comes first.
    parts: heapless::Vec<Part, MAX_COMMANDS>,
}

impl<'a> Splitter<'_, 'a, '_> {
    fn split(&mut self, question: Option<Question>) -> Result<(), ParseError> {
        let (sentence, length) = (self.cx.words, self.cx.words.len());
        let (mut limit, mut end) = (length, length);
        for _ in 0..MAX_JOINTS {
            let Some(joint) = joints::last_before(sentence, limit, end) else { break };
            limit = joint.words.start;
            if joints::may_start_command(sentence, &joint, end)
                && !self.cx.listed.straddle(&joint.words)
                && let Some(part) = self.part(joint.words.end..end, joint.kind)?
            {
                self.push(part)?;
                end = limit;
            }
        }
        // Opening words that are no command belong to the one after them.
        while !self.parts.is_empty() && end < length {
            if let Some(question) =
                question.filter(|it| it.value(self.cx, (0..end).into()).is_some())
            {
                let (intent, kind) = (question.intent, Kind::Sequence);
                let answer = Part { words: 0..end, intent, confidence: 1.0, kind };
                return self.parts.push(answer).map_err(|_| ParseError::TooManyCommands);
            }
            if let Some(first) = self.part(0..end, Kind::Sequence)? {
                return self.push(first);
            }
            end = self.parts.pop().map_or(length, |next| next.words.end);
        }
        Ok(())
    }

    /// The words as a command, if they are one.
    fn part(&mut self, words: Range<usize>, kind: Kind) -> Result<Option<Part>, ParseError> {
        let view = View::of(words.clone());
        if !self.cx.budget.afford(view.read, 1) {
            return Ok(None);
        }
        let sentence = self.cx.words;
        let shape = grammar::shape(sentence, words.clone());
        let negation = negations(sentence, words.clone()).find(|negation| !negation.embedded);
        // A negated command is a command of its own, even where it will get no intent.
        let Decision { intent, confidence, .. } = match negation {
            Some(negation) => self.cx.classify(view.without(negation.words))?,
            None => self.cx.decide(view)?,
        };
        let is_vouched = match kind {
            Kind::Sequence => true,
            Kind::Conjunction => shape >= Shape::Request,
            Kind::Faint => false,
        };
        let intent = intent.ok().filter(|_| is_vouched || confidence >= CONFIDENT);
        Ok(intent.map(|intent| Part { words, intent, confidence, kind }))
    }

    /// Puts `part` before the others, or joins it to the next.
    fn push(&mut self, mut part: Part) -> Result<(), ParseError> {
        if let Some(next) = self.parts.pop() {
            if self.are_one(&part, &next)? {
                part.words.end = next.words.end;
            } else {
                self.parts.extend([next]);
            }
        }
        self.parts.push(part).map_err(|_| ParseError::TooManyCommands)
    }

    /// Whether two neighbours make one command, although each could be one.
    fn are_one(&mut self, first: &Part, second: &Part) -> Result<bool, ParseError> {
        let sentence = self.cx.words;
        let shape = grammar::shape(sentence, second.words.clone());
        let refers_back = grammar::refers_back(sentence, second.words.clone());
        let is_refusal = |part: &Part| negations(sentence, part.words.clone()).next().is_some();
        if is_refusal(first) != is_refusal(second) && shape >= Shape::Request {
            // "Turn it off, no, don't turn it off" must not carry out its first half.
            return Ok(first.intent == second.intent
                && is_refusal(second)
                && !self.share_a_slot(first, second)?);
        }
        let is_sequence = second.kind == Kind::Sequence;
        // In "book and pay for a ticket", both verbs have one object.
        let is_lone_verb = first.words.len() == 1 && first.confidence < CERTAIN;
        if !is_sequence && (is_lone_verb || first.confidence * second.confidence < BOTH_RIGHT) {
            return Ok(true);
        }
        let is_request = shape >= Shape::Request;
        if first.intent == second.intent {
            let echoes = sentence.word(first.words.start) == sentence.word(second.words.start);
            let is_another = match (is_sequence, is_request) {
                _ if refers_back => false,
                (true, true) => true,
                (false, false) => false,
                _ => echoes || self.share_a_slot(first, second)?,
            };
            return Ok(!is_another);
        }
        // In "find my dinner and delete it", the deleting needs the dinner.
        if refers_back {
            let takes = &self.cx.metadata.intents[second.intent].tagged;
            let reading = self.tag(first.words.clone(), first.intent)?;
            if reading.is_none_or(|it| it.found.iter().any(|found| takes.contains(&found.slot))) {
                return Ok(true);
            }
        }
        if (is_request || is_sequence) && second.confidence >= CONFIDENT {
            return Ok(false);
        }
        let straddles =
            |value: Range<usize>| value.start < first.words.end && second.words.start < value.end;
        let both = self.tag(first.words.start..second.words.end, first.intent)?;
        Ok(both.is_none_or(|both| both.spans().any(straddles)))
    }

    /// Whether each gives its own value to one slot, as two alarms do.
    fn share_a_slot(&mut self, first: &Part, second: &Part) -> Result<bool, ParseError> {
        let Some(ours) = self.tag(first.words.clone(), first.intent)? else { return Ok(false) };
        let Some(theirs) = self.tag(second.words.clone(), second.intent)? else { return Ok(false) };
        let sentence = self.cx.words;
        let key = |words: &Option<Range<usize>>| words.clone().map(|words| sentence.key(words));
        Ok(ours.found.iter().any(|ours| {
            let mut rivals = theirs.found.iter().filter(|theirs| theirs.slot == ours.slot);
            rivals.any(|theirs| key(&theirs.words) != key(&ours.words))
        }))
    }

    /// `None` if the parse has no time left for it.
    fn tag(
        &mut self,
        words: Range<usize>,
        intent: usize,
    ) -> Result<Option<Reading<'a>>, ParseError> {
        let view = View::of(words.clone());
        if !self.cx.budget.afford(view.read, 1) {
            return Ok(None);
        }
        match self.cx.tag(view, Decision::assumed(Ok(intent))) {
            Err(ParseError::TooManySlots) => Ok(None),
            reading => reading.map(Some),
        }
    }
}
