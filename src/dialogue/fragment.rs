//! A turn that is only values: a reply, "and the bedroom", or "no, eight". They go into the earlier
//! sentence, and where it is not plain which slot they fill, the networks judge each place.

use core::ops::Range;

use tingdong_bundle::ValueKind;

use super::frame::{Frame, Value, overlap, phrasing};
use super::thing::Thing;
use super::turn::{Trial, Turn, cued, trimmed, words_at};
use super::{Memory, times};
use crate::answer::{Follows, MAX_SLOTS};
use crate::lang::Cue::{self, *};
use crate::text::{WordSet, Words};
use crate::understand::{is_negated, is_request};
use crate::values::{LocalTime, MentionClass, holds_times, resolve, scan, time_parts};

/// What may stand around the values.
const FRAMING: &[Cue] = &[Aside, Likewise, Rather, Change];
/// The most words of a thing that no slot takes, such as "lights".
const MAX_UNTAGGED_WORDS: usize = 2;
/// The least confidence of a sentence with such a thing, or with another intent than before.
const PLAIN: f32 = 0.6;
/// The confidence with which words that could be a value are a request instead.
const CLEAR: f32 = 0.8;

/// The earlier command with the turn's values, and how the turn follows it.
#[inline(never)]
pub(super) fn follow(
    turn: &mut Turn,
    memory: &Memory,
    own: Option<&Trial>,
) -> Option<(Frame, Follows)> {
    let words = turn.words;
    let (core, takes_back) = without_denial(words, &memory.frame, turn.all());
    // What follows "I meant" or "make it" is the value, even if it starts like one of these words.
    let opener = |at| [Meant, Change].iter().find_map(|&cue| words.starting(cue, at..core.end));
    let framed = trimmed(words, core.clone(), FRAMING);
    let is_opener =
        |&at: &usize| at < framed.start || words.starting(Meant, at..core.end).is_some();
    let start = core.clone().filter(is_opener).rev().find_map(opener).unwrap_or(framed.start);
    let core = start.min(framed.end)..framed.end;
    let has = |cue: Cue| words.have(cue, 0..core.start) || words.have(cue, core.end..words.len());
    let is_again = has(Likewise) && !words.have(No, 0..core.start);
    let follows = if memory.pending.is_some() {
        Follows::Reply
    } else if takes_back || has(Change) || has(Rather) && !is_again {
        Follows::Amendment
    } else {
        is_again.then_some(Follows::Again)?
    };
    let mut frame = memory.frame.clone();
    let mut rest = WordSet::from(core.clone());
    // Small words may be a value's own: "a quarter past", 七点.
    let ends = [core.end, trimmed(words, core.clone(), &[Small, Stub]).end];
    let starts = core.start..=trimmed(words, core.clone(), &[Small]).start;
    let mut spans = ends.iter().flat_map(|&end| starts.clone().map(move |start| start..end));
    if spans.any(|it| !it.is_empty() && put_typed(turn, memory, &mut frame, it).is_some()) {
        return Some((frame, follows));
    }
    let bytes = words.span(core.clone());
    for mention in scan(turn.metadata.language, &turn.text[bytes.clone()]) {
        let said = bytes.start + mention.span.start..bytes.start + mention.span.end;
        let is_time = matches!(mention.class, MentionClass::Time | MentionClass::Repeat);
        if is_time && times::put(turn, memory, &mut frame, said.clone()).is_some() {
            rest = rest - words_at(words, [said].into_iter());
        }
    }
    let content = rest - cued(words, core.clone(), &[Linking, Aside, Stub]);
    if content.is_empty() {
        return (!rest.covers(core)).then_some((frame, follows));
    }
    let name = rest.runs().find(|run| (content - run.clone().into()).is_empty())?;
    let is_command = is_request(words, name.clone()) || words.have(Pronoun, name.clone());
    let is_action = cued(words, name.clone(), &[Action, Linking]).covers(name.clone());
    if is_command || is_action || is_negated(words, name.clone()) {
        return None;
    }
    // "Make it blue" amends only a colour, and is otherwise a new action.
    let is_strict = follows != Follows::Reply && has(Change);
    Some((put_name(turn, &frame, name, own, is_strict)?, follows))
}

/// The earlier sentence with the turn at its end, if the turn is the value that it then requires:
/// "set the volume to", then "forty".
#[inline(never)]
pub(super) fn complete(turn: &mut Turn, earlier: &Frame) -> Option<Frame> {
    let (words, mut frame) = (turn.words, earlier.clone());
    let core = trimmed(words, turn.all(), &[Aside]);
    let (said, end) = (words.span(core.clone()), frame.text.len());
    let place = frame.splice(end..end, &turn.text[said.clone()], turn.space())?;
    let trial = turn.read(&frame.text).filter(|it| it.doubt.is_none())?;
    let required = &turn.metadata.intents[trial.intent].required;
    let new = || trial.values_at(&place, said.start);
    let tagged = words_at(words, new().filter_map(|it| it.said));
    let is_value = (tagged | cued(words, core.clone(), &[Linking])).covers(core)
        && new().any(|it| required.contains(&it.slot()));
    let older = trial.values.iter().filter(|it| !it.overlaps(&place)).map(Value::inherited);
    frame.values.clear();
    trial.apply(turn.metadata, &mut frame, older.chain(new())).filter(|()| is_value)?;
    Some(frame)
}

/// The words without "not the kitchen" at either end, and whether they had that.
fn without_denial(words: &Words, frame: &Frame, all: Range<usize>) -> (Range<usize>, bool) {
    let is_old = |at: &usize| frame.mentions(words.word(*at));
    for start in all.clone() {
        let Some(next) = words.starting(Not, start..all.end) else { continue };
        let small = cued(words, next..all.end, &[Small]);
        let goes_on = |at: &usize| {
            (is_old(at) || small.contains(*at)) && (*at == next || !words.pause_before(*at))
        };
        let end = next + (next..all.end).take_while(goes_on).count();
        if (next..end).any(|at| !small.contains(at)) {
            let is_first = trimmed(words, all.start..start, FRAMING).is_empty();
            return (if is_first { end..all.end } else { all.start..start }, true);
        }
    }
    (all, false)
}

/// Gives these words to a typed slot that was asked for or has a value, if they are one of its type.
fn put_typed(
    turn: &mut Turn,
    memory: &Memory,
    frame: &mut Frame,
    words: Range<usize>,
) -> Option<()> {
    let (metadata, said) = (turn.metadata, turn.words.span(words));
    let text = &turn.text[said.clone()];
    let reads =
        |kind, text: &str| resolve(metadata.language, kind, text, Some(LocalTime::default()));
    let kind_of = |slot: u16| metadata.slots[usize::from(slot)].kind;
    let filled = |times: bool| {
        let slots = frame.values.iter().rev().map(Value::slot);
        slots.filter(move |&slot| kind_of(slot).is_some_and(|it| holds_times(it) == times))
    };
    let slots: heapless::Vec<u16, { MAX_SLOTS + 1 }> =
        memory.missing().into_iter().chain(filled(false)).chain(filled(true)).collect();
    let parts = time_parts(metadata.language, &frame.text, frame.tagged(metadata));
    let is_delay = parts.iter().any(|(_, facets)| facets.delay);
    for slot in slots {
        let Some(kind) = kind_of(slot) else { continue };
        let fits = reads(kind, text).is_some();
        // "Fifteen" after "ten minutes" keeps the unit, and "an hour" after "in a minute" the "in".
        let part = if reads(ValueKind::Number, text).is_some() {
            ValueKind::Number
        } else {
            ValueKind::Duration
        };
        let old = frame.values.iter().rfind(|it| it.slot() == slot).and_then(Value::span);
        if let Some(old) =
            old.filter(|_| (is_delay || !holds_times(kind)) && reads(part, text).is_some())
            && let Some(inner) = longest(&frame.text, old.clone(), |it| reads(part, it).is_some())
        {
            let mut whole =
                Frame { text: frame.text[old.clone()].try_into().ok()?, ..Frame::default() };
            whole.splice(inner.start - old.start..inner.end - old.start, text, "")?;
            let is_length = holds_times(kind) && reads(ValueKind::Duration, &whole.text).is_some();
            if is_length || reads(kind, &whole.text).is_some() {
                return frame.put(Value::new(slot, 0..0, Some(said)), &whole.text);
            }
        }
        match (fits, holds_times(kind)) {
            (true, true) => return times::put(turn, memory, frame, said),
            (true, false) => return frame.put(Value::new(slot, 0..0, Some(said)), text),
            _ => {}
        }
    }
    None
}

/// The bytes of the longest run of a value's words that `fits`.
#[inline(never)]
fn longest(text: &str, value: Range<usize>, fits: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut words = Words::default();
    words.read(&text[value.clone()]).ok()?;
    let count = words.len();
    let runs =
        (1..=count).rev().flat_map(|length| (0..=count - length).map(move |at| at..at + length));
    let mut spans = runs.map(|run| words.span(run));
    let span = spans.find(|span| fits(&text[value.clone()][span.clone()]))?;
    Some(value.start + span.start..value.start + span.end)
}

/// `frame` with these words in the place where the networks make most sense of them.
#[inline(never)]
fn put_name(
    turn: &mut Turn,
    frame: &Frame,
    phrase: Range<usize>,
    own: Option<&Trial>,
    is_strict: bool,
) -> Option<Frame> {
    let (metadata, words) = (turn.metadata, turn.words);
    let name = trimmed(words, phrase.clone(), &[Linking, Stub]);
    let (bare, whole) = (words.span(name.clone()), words.span(phrase.start..name.end));
    let alone = turn.read_as(turn.text, frame.intent);
    let thing = Thing::of(metadata, frame, false)?;
    let is_name = |value: &&Value| value.kind(metadata).is_none();
    let names = frame.values.iter().filter(is_name).filter_map(Value::span);
    let edge = if phrasing(metadata).adjuncts_lead { 0 } else { frame.text.len() };
    let additions = [(edge..edge, whole), (frame.text.len()..frame.text.len(), bare.clone())];
    let beside = thing.head.clone().map(|head| head.start..head.start);
    let places =
        (names.chain(thing.head.clone()).chain(thing.extent()).map(|it| (it, bare.clone()))).chain(
            additions.into_iter().chain(beside.map(|it| (it, bare.clone()))).filter(|_| !is_strict),
        );

    let mut best: Option<(f32, Frame)> = None;
    for (old, said) in places {
        let mut draft = frame.clone();
        let Some(place) = draft.splice(old.clone(), &turn.text[said.clone()], turn.space()) else {
            continue;
        };
        let Some(trial) = turn.read(&draft.text) else { continue };
        let new = || trial.values_at(&place, said.start);
        let spills = |it: &Value| {
            it.overlaps(&place)
                && it.span().is_some_and(|it| it.start < place.start || it.end > place.end)
        };
        let tagged = words_at(words, new().filter_map(|it| it.said));
        let untagged =
            (WordSet::from(name.clone()) - tagged) - cued(words, name.clone(), &[Linking, Action]);
        let is_same = trial.intent == frame.intent;
        let is_head = thing.head.as_ref() == Some(&old);
        // Each value that goes must have a successor, unless another kind of thing takes its place.
        let mut gone = frame.values.iter().filter(|it| it.overlaps(&old));
        let is_kept = gone.clone().all(|it| new().any(|new| new.slot() == it.slot()));
        let is_other_thing = !is_same
            && !is_strict
            && trial.confidence >= PLAIN
            && gone.all(|it| it.span() == Some(old.clone()));
        // Words that no slot takes may be a thing, such as "lights", or a request of their own.
        let is_own_command = own.is_some_and(|it| {
            it.doubt.is_none() && it.confidence >= PLAIN && (is_same != (it.intent == trial.intent))
        });
        let is_understood = untagged.is_empty() && !tagged.is_empty()
            || !old.is_empty()
                && (!is_same || thing.head.as_ref().is_some_and(|head| overlap(head, &old)))
                && untagged.iter().count() <= MAX_UNTAGGED_WORDS
                && trial.confidence >= PLAIN
                && !is_own_command;
        // "And the weather" is a request, though a slot would take any word.
        let is_other_request = own.is_some_and(|it| {
            it.confidence >= CLEAR
                && it.values.is_empty()
                && it.intent != trial.intent
                && !tagged.is_empty()
        });
        if is_other_request || is_strict && !is_same && is_head {
            continue;
        }
        if !is_understood || !(is_kept || is_other_thing) || trial.values.iter().any(spills) {
            continue;
        }
        let is_agreed = |new: Value| {
            let mut values = alone.iter().flat_map(|it| &it.values);
            values.any(|it| {
                it.slot() == new.slot() && new.said.as_ref().is_some_and(|said| it.overlaps(said))
            })
        };
        // A place is better if the rest of the sentence keeps its meaning, and the words theirs.
        let is_intact = draft.values.iter().all(|old| {
            trial.values.iter().any(|it| it.slot() == old.slot() && it.span() == old.span())
                && new().all(|it| it.slot() != old.slot())
        });
        let signs = [
            trial.doubt.is_none(),
            is_intact,
            new().any(is_agreed),
            untagged.is_empty(),
            is_same || is_head,
        ];
        let score = trial.confidence + 0.25 * signs.iter().filter(|&&sign| sign).count() as f32;
        if best.as_ref().is_none_or(|(most, _)| score > *most)
            && trial.apply(metadata, &mut draft, new()).is_some()
        {
            // The intent is the one that was settled before.
            draft.doubt = draft.doubt.filter(|_| !is_same).or(frame.doubt);
            best = Some((score, draft));
        }
    }
    best.map(|(_, frame)| frame)
}
