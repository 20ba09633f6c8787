//! A new action on the same thing: "turn it off", 再亮一点. The thing's words go where the turn
//! leaves them out, and the networks read the whole sentence.

use core::ops::Range;

use super::frame::{Frame, Value, has_slot, phrasing};
use super::thing::Thing;
use super::turn::{Trial, Turn, cued, trimmed, words_at};
use crate::answer::Reason;
use crate::lang::Cue::{self, *};
use crate::text::{WordSet, Words};
use crate::values::{MentionClass, scan};

/// Words that name no thing.
const THINGLESS: &[Cue] = &[Action, Undo, Small, Aside, Likewise, Rather, Change, Pronoun];
/// A thing that makes the turn's own intent this much less likely has nothing to do with it.
const UNRELATED: f32 = 0.2;

/// The command that these words of the turn give for the thing of `earlier`.
#[inline(never)]
pub(super) fn follow(
    turn: &mut Turn,
    earlier: &Frame,
    clause: Range<usize>,
    own: Option<&Trial>,
) -> Option<Frame> {
    let (metadata, words) = (turn.metadata, turn.words);
    let start = trimmed(words, clause.clone(), &[Likewise, Rather]).start;
    let clause = start..clause.end;
    let bytes = words.span(clause.clone());
    let mentions = || scan(metadata.language, &turn.text[bytes.clone()]);
    let spans = mentions().map(|it| bytes.start + it.span.start..bytes.start + it.span.end);
    let valued = words_at(words, spans);
    let idle = valued | cued(words, clause.clone(), THINGLESS);
    let content = WordSet::from(clause.clone()) - idle;
    let acts = [Action, Undo, Change].iter().any(|&cue| words.have(cue, clause.clone()))
        || mentions().any(|it| it.class == MentionClass::Amount);
    let has_time =
        mentions().any(|it| matches!(it.class, MentionClass::Time | MentionClass::Repeat));

    let with_times = words.have(Undo, clause.clone()) && !has_time;
    let thing = Thing::of(metadata, earlier, with_times)?;
    let mut frame = thing.cut_from(earlier, turn.space())?;
    let is_plain = |own: &&Trial| own.doubt.is_none();
    let pronoun = pronoun(words, clause.clone(), content, valued);
    // "That reminder" names its own kind of thing, which the earlier one can only narrow.
    let narrows = pronoun.as_ref().is_some_and(|it| is_determiner(words, it, content));
    let is_known = |set: WordSet| set.iter().all(|at| earlier.mentions(words.word(at)));
    if narrows {
        let names = own.filter(is_plain)?.values.iter().filter_map(Value::span);
        // What is cancelled is often not called by its kind when it is asked for.
        let is_undone = words.have(Undo, clause.clone());
        is_known(if is_undone { words_at(words, names) } else { content }).then_some(())?;
    }
    let gap = match &pronoun {
        Some(pronoun) => pronoun.clone(),
        None if !acts => return None,
        None if content.is_empty() || is_setting(words, content) => start..start,
        None => stub(turn, &mut frame, clause.clone(), content)?,
    };
    if thing.has_article && pronoun.is_some() {
        frame.splice(0..0, phrasing(metadata).article, turn.space())?;
    }

    let (before, after) = (words.span(start..gap.start), words.span(gap.end..clause.end));
    let front = frame.splice(0..0, &turn.text[before.clone()], turn.space())?;
    let end = frame.text.len();
    let back = frame.splice(end..end, &turn.text[after.clone()], turn.space())?;
    let trial = turn.read(&frame.text);
    if let Some(own) = own.filter(is_plain)
        && stands(turn, own, trial.as_ref(), &frame, pronoun.is_some(), narrows)
    {
        return None;
    }
    let Some(mut trial) = trial else {
        // What "it" was taken for without the thing is no more than a guess.
        return pronoun.and(own).and_then(|own| unsure(turn, own));
    };
    if own.filter(is_plain).is_some_and(|own| own.intent == trial.intent) {
        trial.doubt.take_if(|reason| *reason == Reason::Unsure);
    }
    let said = trial.values_at(&front, before.start).chain(trial.values_at(&back, after.start));
    // The thing's own words may fill a slot that the earlier intent did not have.
    let middle = front.end..back.start;
    let is_free = |new: &Value| {
        let is_rival = |old: &Value| new.span().is_some_and(|span| old.overlaps(&span));
        let fits = |old: &&Value| has_slot(&metadata.intents[trial.intent], old.slot());
        !new.overlaps(&front)
            && !new.overlaps(&back)
            && !frame.values.iter().filter(fits).any(is_rival)
    };
    let found =
        trial.values.iter().filter(|it| it.span().is_none() || it.overlaps(&middle) && is_free(it));
    let found: heapless::Vec<Value, 4> = found.take(4).map(Value::inherited).collect();
    trial.apply(metadata, &mut frame, said.chain(found))?;
    Some(frame)
}

/// Whether the turn is better taken as it is, as `own`, than `joined` with a thing.
fn stands(
    turn: &Turn,
    own: &Trial,
    trial: Option<&Trial>,
    joined: &Frame,
    has_pronoun: bool,
    narrows: bool,
) -> bool {
    let (alone, together) = turn.session.probabilities(own.intent);
    if trial.is_some_and(|it| it.intent == own.intent) {
        return !has_pronoun && together < alone - UNRELATED;
    }
    // A title can drown the action: "turn Yellow Submarine up" sounds like a request to play it.
    let is_drowned = trial.is_none_or(|it| it.intent == joined.intent && own.values.is_empty());
    let is_titled = |value: &Value| !has_slot(&turn.metadata.intents[own.intent], value.slot());
    narrows
        || is_drowned && joined.values.iter().any(is_titled)
        || !has_pronoun && trial.is_none_or(|it| it.doubt.is_some())
}

/// A pronoun that stands for a thing: not in "this evening", nor in "is it raining".
fn pronoun(
    words: &Words,
    clause: Range<usize>,
    content: WordSet,
    valued: WordSet,
) -> Option<Range<usize>> {
    let mut found =
        clause.clone().filter_map(|at| Some(at..words.starting(Pronoun, at..clause.end)?));
    found.find(|it| {
        let by_copula = words.ending(Copula, clause.start..it.start).is_some()
            || words.starting(Copula, it.end..clause.end).is_some();
        !valued.contains(it.start) && (content.is_empty() || !by_copula)
    })
}

fn is_determiner(words: &Words, pronoun: &Range<usize>, content: WordSet) -> bool {
    words.have(Demonstrative, pronoun.clone()) && content.contains(pronoun.end)
}

/// Whether the words are what something is to be set to: 调成蓝色.
fn is_setting(words: &Words, content: WordSet) -> bool {
    words.ending(Target, 0..content.extent().start).is_some()
}

/// Where the rest of the thing goes in "the bedroom one". The value's predecessor leaves `thing`.
fn stub(
    turn: &mut Turn,
    thing: &mut Frame,
    clause: Range<usize>,
    content: WordSet,
) -> Option<Range<usize>> {
    let words = turn.words;
    let name = (content - cued(words, clause.clone(), &[Stub])).extent();
    let end = words.starting(Stub, name.end..clause.end).filter(|_| !name.is_empty())?;
    let trial = turn.read_as(turn.text, thing.intent)?;
    let value = trial
        .values
        .iter()
        .find(|it| words_at(words, it.span().into_iter()).covers(name.clone()))?;
    // Where the last word of the thing is replaced, the turn names a whole thing of its own.
    let is_head = |old: &Value| {
        old.slot() == value.slot() && old.span().is_some_and(|it| it.end == thing.text.len())
    };
    if thing.values.iter().any(is_head) && phrasing(turn.metadata).adjuncts_lead {
        return None;
    }
    thing.remove(|old| old.slot() == value.slot());
    let mut rest = Words::default();
    rest.read(&thing.text).ok()?;
    let kept = rest.span(trimmed(&rest, 0..rest.len(), &[Linking]));
    thing.splice(kept.end..thing.text.len(), "", "")?;
    thing.splice(0..kept.start, "", "")?;
    let is_small = words.have(Linking, name.end..end);
    (!thing.text.is_empty()).then_some(name.end..if is_small { name.end } else { end })
}

fn unsure(turn: &Turn, own: &Trial) -> Option<Frame> {
    Some(Frame {
        text: turn.text.try_into().ok()?,
        intent: own.intent,
        confidence: own.confidence,
        doubt: own.doubt.or(Some(Reason::Unsure)),
        is_confirmed: false,
        values: own.values.clone(),
    })
}
