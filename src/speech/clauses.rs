//! Splits a sentence into its commands.

use std::ops::Range;

use super::follow_up::Expected;
use super::grammar::{self, Shape};
use super::joints::{self, Kind};
use crate::answer::MAX_COMMANDS;
use crate::error::ParseError;
use crate::model::Model;
use crate::pipeline::{Decision, Pipeline, Reading};
use crate::text::negations;

/// The confidence that words need where neither their joint nor their shape vouches for them.
const CONFIDENT: f32 = 0.8;
/// The confidence that a single word needs.
const CERTAIN: f32 = 0.95;
/// The least probability that both sides of a plain conjunction are understood.
const BOTH_RIGHT: f32 = 0.5;
/// The most joints that one sentence is tried at.
const MAX_JOINTS: usize = 24;

/// The words of each command, in the order spoken.
pub(crate) type Clauses = heapless::Vec<Range<usize>, MAX_COMMANDS>;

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
pub(crate) fn split(
    pipeline: &mut Pipeline,
    model: &Model,
    expected: Option<&Expected>,
) -> Result<Clauses, ParseError> {
    let all = 0..pipeline.sentence.words.len();
    let mut splitter = Splitter { pipeline, model, parts: heapless::Vec::new() };
    if splitter.pipeline.correction(model, all.clone()).is_none() {
        splitter.split(all.end, expected)?;
    }
    if splitter.parts.len() < 2 {
        return Ok(Clauses::from_array([all]));
    }
    // The limit on tokens is the sentence's, not each command's.
    splitter.pipeline.count_tokens(model, all)?;
    Ok(splitter.parts.iter().rev().map(|part| part.words.clone()).collect())
}

struct Splitter<'a> {
    pipeline: &'a mut Pipeline,
    model: &'a Model,
    /// The last command comes first.
    parts: heapless::Vec<Part, MAX_COMMANDS>,
}

impl<'a> Splitter<'a> {
    fn split(&mut self, length: usize, expected: Option<&Expected>) -> Result<(), ParseError> {
        let (mut limit, mut end) = (length, length);
        for _ in 0..MAX_JOINTS {
            let sentence = &self.pipeline.sentence.words;
            let Some(joint) = joints::last_before(sentence, limit, end) else { break };
            limit = joint.words.start;
            if joints::may_start_command(sentence, &joint, end)
                && !self.pipeline.names.straddle(&joint.words)
                && let Some(part) = self.part(joint.words.end..end, joint.kind)?
            {
                self.push(part)?;
                end = limit;
            }
        }
        // Opening words that are no command belong to the one after them.
        while !self.parts.is_empty() && end < length {
            let sentence = &self.pipeline.sentence.words;
            if let Some(expected) = expected.filter(|it| it.known(sentence, 0..end).is_some()) {
                let (intent, kind) = (expected.intent, Kind::Sequence);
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
        if !self.pipeline.afford(self.model, words.clone(), 1) {
            return Ok(None);
        }
        let sentence = &self.pipeline.sentence.words;
        let shape = grammar::shape(sentence, words.clone());
        let negation = negations(sentence, words.clone()).find(|negation| !negation.embedded);
        // A negated command is a command of its own, even where it will get no intent.
        let Decision { intent, confidence, .. } = match negation {
            Some(negation) => {
                self.pipeline.decide_without(self.model, words.clone(), negation.words)?
            }
            None => self.pipeline.decide(self.model, words.clone())?,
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
        let sentence = &self.pipeline.sentence.words;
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
            let takes = &self.model.metadata().intents[second.intent].tagged;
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
        let sentence = &self.pipeline.sentence.words;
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
        if !self.pipeline.afford(self.model, words.clone(), 1) {
            return Ok(None);
        }
        match self.pipeline.tag(self.model, words, Decision::certain(Ok(intent)), &mut |_, _| {}) {
            Err(ParseError::TooManySlots) => Ok(None),
            reading => reading.map(Some),
        }
    }
}
