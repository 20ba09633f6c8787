//! Resolves a command's typed slots together, so that 明天, 早上 and 七点 make one time.

use core::ops::Range;

use chrono::TimeDelta;

use super::cues::Cues;
use super::grammar::Grammar;
use super::normalise::{Buffer, normalise};
use super::time::{Day, When};
use super::{LocalTime, Resolved, resolve};
use crate::{Language, ValueKind};

/// With more datetime slots than this in one command, none of them is resolved.
const MAX_DATETIMES: usize = 12;

/// One typed slot of a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedSlot<'a> {
    pub kind: ValueKind,
    /// The words as said, best given as a slice of the sentence.
    pub text: &'a str,
    pub resolved: Option<Resolved>,
}

/// A datetime slot and its place in the sentence.
struct Mention {
    slot: usize,
    bytes: Range<usize>,
    /// `None` if it was not understood.
    said: Option<When>,
    /// What the words around it add.
    cue: When,
    /// Mentions with no other words between them share a phrase.
    phrase: usize,
    /// Whether "to" stands between it and the one before.
    ends_range: bool,
}

type Mentions = heapless::Vec<Mention, MAX_DATETIMES>;

/// Resolves all the typed slots of one command.
///
/// A time takes its day, and its morning or evening, from the other datetime slots and from words
/// of `sentence` outside them. A datetime slot that holds only a length of time ("ten minutes")
/// resolves to a duration, unless the sentence counts it from now ("in ten minutes").
pub fn resolve_together(
    language: Language,
    sentence: &str,
    slots: &mut [TypedSlot],
    now: Option<LocalTime>,
) {
    for slot in slots.iter_mut() {
        let alone = slot.kind != ValueKind::Datetime;
        slot.resolved = alone.then(|| resolve(language, slot.kind, slot.text, now)).flatten();
    }
    let Some(mentions) = read_mentions(Grammar::of(language), sentence, slots) else { return };
    // Clock times come last, because each settles the day of the other slots in its phrase.
    for with_clock in [false, true] {
        for (index, mention) in mentions.iter().enumerate() {
            if mention
                .said
                .is_some_and(|said| said.clock.is_some() == with_clock && !said.recurring)
            {
                resolve_mention(&mentions, index, slots, now);
            }
        }
    }
    for pair in mentions.windows(2).filter(|pair| pair[1].ends_range) {
        order_range(&pair[0], &pair[1], slots);
    }
}

/// Where `text` stands in `sentence`. A text that is not there counts as coming last.
fn locate(sentence: &str, text: &str, from: usize) -> Range<usize> {
    let offset = text.as_ptr().addr().wrapping_sub(sentence.as_ptr().addr());
    let inside = (offset < sentence.len()).then_some(offset);
    let later = || Some(from + sentence.get(from..)?.find(text)?);
    let start = inside.or_else(later).or_else(|| sentence.find(text));
    start.map_or(sentence.len()..sentence.len(), |start| start..start + text.len())
}

fn read_mentions(grammar: &Grammar, sentence: &str, slots: &mut [TypedSlot]) -> Option<Mentions> {
    let mut buffer = Buffer::new();
    let mut mentions = Mentions::new();
    let mut wants_cues = false;
    for (slot, typed) in
        slots.iter().enumerate().filter(|(_, slot)| slot.kind == ValueKind::Datetime)
    {
        let bytes = locate(sentence, typed.text, mentions.last().map_or(0, |last| last.bytes.end));
        let said = normalise(typed.text, &mut buffer).and_then(|text| grammar.datetime(text));
        wants_cues |= said.is_none_or(|said| said.has_time()) || !mentions.is_empty();
        let at = mentions.partition_point(|other| other.bytes.start <= bytes.start);
        let cue = When::default();
        mentions
            .insert(at, Mention { slot, bytes, said, cue, phrase: 0, ends_range: false })
            .ok()?;
    }
    if wants_cues {
        read_cues(grammar, sentence, &mut mentions, slots)?;
    }
    Some(mentions)
}

fn read_cues(
    grammar: &Grammar,
    sentence: &str,
    mentions: &mut Mentions,
    slots: &mut [TypedSlot],
) -> Option<()> {
    let mut buffer = Buffer::new();
    let gap = |bytes: Range<usize>, buffer: &mut Buffer| {
        let after_slot = bytes.start > 0;
        Some(Cues::scan(
            grammar,
            normalise(sentence.get(bytes).unwrap_or_default(), buffer)?,
            after_slot,
        ))
    };
    let mut before = gap(0..mentions.first()?.bytes.start, &mut buffer)?;
    let mut phrase = 0;
    for index in 0..mentions.len() {
        let next = mentions.get(index + 1).map(|next| next.bytes.start);
        let mention = &mut mentions[index];
        let after = gap(mention.bytes.end..next.unwrap_or(sentence.len()), &mut buffer)?;
        phrase += usize::from(!before.joins);
        (mention.phrase, mention.ends_range) = (phrase, before.range);
        // Further on, a day is more often a title ("play Yesterday") than the time's own.
        let past = matches!(after.closing.day, Some(Day::Ahead(..0)));
        let closing = if next.is_none() && !past { after.closing } else { When::default() };
        // Cues that lead straight into the next slot are that slot's.
        let opening = if next.is_some() && after.joins { When::default() } else { after.opening };
        mention.cue = completed(&completed(&opening, &before.all), &closing);
        let slot = &mut slots[mention.slot];
        if mention.said.is_none()
            && let Some(span) = normalise(slot.text, &mut buffer)
                .and_then(|text| grammar.read(text, grammar.duration))
        {
            slot.resolved = Some(Resolved::Duration { seconds: span.seconds });
            let ahead = before.leads_ahead || after.trails_ahead;
            mention.said = Some(if ahead { When::shift(span, true) } else { When::default() });
        }
        before = after;
    }
    Some(())
}

/// `when`, with the date and the half of the day that it lacks taken from `other`.
fn completed(when: &When, other: &When) -> When {
    let when = if !when.has_date() && other.has_date() { when.on_date_of(other) } else { *when };
    if when.has_half() { when } else { when.in_half_of(other) }
}

/// What a mention says together with the dates beside it: 下周 and 周三, 今年 and 中秋节.
fn with_phrase_date(mentions: &[Mention], index: usize) -> Option<When> {
    let mention = &mentions[index];
    let mut when = mention.said?;
    for other in mentions.iter().filter(|other| other.phrase == mention.phrase) {
        let wider = other
            .said
            .filter(|said| said.day.is_none() && said.weekdays.is_none() && !said.has_time());
        if let Some(wider) = wider.filter(|wider| wider.names_date() && when.names_date()) {
            when = when.and(&wider).unwrap_or(when);
        }
    }
    Some(when)
}

/// A time of day with all that the rest of the command says about it.
fn in_context(mentions: &[Mention], index: usize, said: &When) -> Option<When> {
    let mention = &mentions[index];
    let mut when = *said;
    let mut unknown_neighbour = false;
    let has_clock = |phrase| {
        mentions.iter().any(|other| {
            other.phrase == phrase && other.said.is_some_and(|said| said.clock.is_some())
        })
    };
    // Its own phrase speaks first, then earlier ones, then later ones.
    for own_phrase in [true, false] {
        let mut cues = mention.cue;
        for at in (0..index).rev().chain(index + 1..mentions.len()) {
            let other = &mentions[at];
            // "Move the seven o'clock alarm to eight tomorrow" says nothing of the first time's day.
            let later_time =
                at > index && has_clock(other.phrase) && !mentions[index + 1].ends_range;
            if (other.phrase == mention.phrase) != own_phrase || (!own_phrase && later_time) {
                continue;
            }
            let Some(mut lent) = with_phrase_date(mentions, at) else {
                unknown_neighbour = true;
                continue;
            };
            if lent.present_time || lent.shift.is_some_and(|span| span.is_timed()) {
                continue;
            }
            let settled = when.clock.is_none_or(|clock| !clock.is_ambiguous());
            if settled && (!own_phrase || when.clock.is_none()) {
                lent = lent.in_half_of(&When::default());
            }
            when = completed(&when, &lent);
            cues = completed(&cues, &other.cue);
        }
        if when.clock.is_none_or(|clock| !clock.is_ambiguous()) {
            cues = cues.in_half_of(&When::default());
        }
        when = completed(&when, &cues);
        // The slot that was not understood may be the day: "on my birthday at seven".
        if unknown_neighbour && !when.has_date() {
            return None;
        }
    }
    Some(when)
}

fn resolve_mention(
    mentions: &[Mention],
    index: usize,
    slots: &mut [TypedSlot],
    now: Option<LocalTime>,
) -> Option<()> {
    let said = with_phrase_date(mentions, index)?;
    let when = if said.has_time() { in_context(mentions, index, &said)? } else { said };
    let moment = when.moment(now)?;
    slots[mentions[index].slot].resolved = Some(moment.resolved());
    said.clock?;
    // Said on a Friday night, "Friday" and "seven in the morning" are both next week's.
    let day = When::day(Day::Known(moment.day));
    for other in mentions.iter().filter(|other| other.phrase == mentions[index].phrase) {
        let Some(theirs) = other.said.filter(|theirs| theirs.clock.is_none() && !theirs.recurring)
        else {
            continue;
        };
        let same_day =
            if theirs.has_date() { when.on_date_of(&theirs) == when } else { theirs.has_half() };
        if same_day {
            slots[other.slot].resolved =
                theirs.on_date_of(&day).moment(now).map(|moment| moment.resolved());
        }
    }
    Some(())
}

/// In "nine a.m. to five" and "eleven to one p.m.", the open end lies within twelve hours of the other.
fn order_range(first: &Mention, second: &Mention, slots: &mut [TypedSlot]) -> Option<()> {
    const HALF_DAY: i64 = 12 * 3600;
    let is_open = |mention: &Mention| {
        let said = mention.said?;
        Some(said.clock?.is_ambiguous() && !said.has_half() && !said.has_date())
    };
    let (
        Resolved::Datetime { at: start, grain: start_grain },
        Resolved::Datetime { at: end, grain: end_grain },
    ) = (slots[first.slot].resolved?, slots[second.slot].resolved?)
    else {
        return None;
    };
    let length = TimeDelta::seconds(((end - start).num_seconds() - 1).rem_euclid(HALF_DAY) + 1);
    let (slot, at, grain) = match (is_open(first)?, is_open(second)?) {
        (_, true) => (second.slot, start.checked_add_signed(length)?, end_grain),
        (true, false) => (first.slot, end.checked_sub_signed(length)?, start_grain),
        (false, false) => return None,
    };
    slots[slot].resolved = Some(Resolved::Datetime { at, grain });
    Some(())
}
