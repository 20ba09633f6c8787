//! Which English words in a sentence are times and amounts, and which only look like them.

use super::clock::part_word;
use super::date::{month_word, weekday_word};
use super::duration::unit;
use super::festival::FESTIVAL_STARTS;
use super::measure::follows_amount;
use super::number::{cardinal_word, ordinal_word};
use crate::lang::grammar::Evidence::{self, Joins, Leads, Sure};
use crate::lang::grammar::Grain;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::Notation;
use crate::lang::grammar::time::{Bound, Day, Index, Leaning, Part, When};
use crate::lang::grammar::{Clue, Setting};

/// Words that start a mention only where a word of time or number comes soon after.
fn is_lead(word: &str) -> bool {
    matches!(
        word,
        "a" | "an"
            | "the"
            | "at"
            | "in"
            | "this"
            | "next"
            | "last"
            | "past"
            | "coming"
            | "upcoming"
            | "following"
            | "previous"
            | "after"
            | "before"
            | "since"
            | "within"
            | "wait"
            | "from"
            | "between"
            | "about"
            | "around"
            | "exactly"
            | "like"
            | "another"
            | "early"
            | "late"
            | "end"
            | "middle"
            | "of"
            | "mid"
            | "same"
            | "once"
            | "twice"
            | "rest"
            | "level"
            | "speed"
            | "gear"
            | "setting"
            | "step"
            | "minus"
            | "negative"
            | "except"
            | "work"
            | "working"
            | "school"
            | "business"
            | "during"
            | "little"
            | "few"
            | "several"
            | "st"
            | "saint"
    )
}

fn is_core(word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    matches!(
        singular,
        "today"
            | "tomorrow"
            | "tonight"
            | "tonite"
            | "yesterday"
            | "every"
            | "each"
            | "everyday"
            | "daily"
            | "nightly"
            | "weekly"
            | "monthly"
            | "yearly"
            | "annually"
            | "hourly"
            | "biweekly"
            | "fortnightly"
            | "weeknight"
            | "half"
            | "halfway"
            | "quarter"
            | "couple"
            | "hundred"
            | "thousand"
            | "dozen"
            | "later"
            | "shortly"
            | "minute"
            | "min"
            | "sec"
            | "hour"
            | "day"
            | "week"
            | "fortnight"
            | "month"
            | "year"
            | "max"
            | "maximum"
            | "minimum"
            | "full"
            | "notch"
            | "degree"
    ) || cardinal_word(word).is_some()
        || ordinal_word(word).is_some()
        || weekday_word(word).is_some()
        || month_word(word).is_some()
        || part_word(word).is_some()
}

pub(super) fn may_start(mut c: Cursor) -> bool {
    if c.peek() == Some('-') || FESTIVAL_STARTS.may_match(c) {
        return true;
    }
    for led in 0..5 {
        let Some(word) = c.word(Some) else {
            return c.peek().is_some_and(|next| next.is_ascii_digit());
        };
        if is_core(word) || (led > 0 && matches!(word, "while" | "bit" | "moment" | "time")) {
            return true;
        }
        if !is_lead(word) || (led == 0 && matches!(word, "the" | "of")) {
            return false;
        }
    }
    false
}

pub(super) fn idiom(c: &mut Cursor) -> bool {
    c.any(&["one more time", "one more", "at once", "one of", "one by one", "day and night"])
}

/// Words that can follow a number which is a whole time: "at seven to…", "for six please".
const AFTER_TIME: &[&str] = &[
    "to", "and", "in", "on", "at", "for", "please", "sharp", "or", "so", "till", "until", "-",
    "every", "each", "this", "next", "tomorrow", "today", "tonight", "instead",
];

/// Lengths that are figures of speech: "wait a second".
const FIGURES: &[&str] = &["a second", "a sec", "a minute", "a min", "one second", "one sec"];

pub(super) fn weigh(when: &When, it: &Setting) -> Option<Evidence> {
    if when.vague && when.repeat.is_none() {
        return (!it.follows(&["you", "ya", "or", "no"])).then_some(Sure);
    }
    if when.present_time {
        return it.is(&["this time", "same time"]).then_some(Leads);
    }
    if when.repeat.is_some() {
        return repeat(it);
    }
    if let Some(bound) = when.bound {
        return Some(if bound == Bound::Within || when.has_date() { Sure } else { Leads });
    }
    if when.shift.is_some() {
        if it.said.strip_prefix("wait ").is_some_and(|length| FIGURES.contains(&length)) {
            return None;
        }
        let anchored = when.from_now || when.weekdays.is_some();
        // "For an hour from five" is a length and a start.
        let leads = !it.follows(&["for"]);
        let figure = it.is(&["in the day", "in day", "in a day", "day after", "day before"]);
        return if anchored && !figure { Some(Sure) } else { leads.then_some(Leads) };
    }
    if when.clock.is_some() {
        return clock(when, it);
    }
    if when.names_date() { date(when, it) } else { half(when, it) }
}

fn repeat(it: &Setting) -> Option<Evidence> {
    if it.starts(&["but", "except", "apart", "other", "excluding"]) {
        return Some(Joins);
    }
    // "My daily briefing", "the weekly forecast".
    let adjective = !it.said.contains(' ') && (it.said.ends_with("ly") || it.said == "everyday");
    let repeats = it.closes(AFTER_TIME) || it.precedes(&["alarm", "alarms", "reminder", "from"]);
    (!adjective || repeats).then_some(Sure)
}

fn clock(when: &When, it: &Setting) -> Option<Evidence> {
    if when.has_half() || it.said.contains(':') || it.said.ends_with("clock") {
        return Some(Sure);
    }
    if follows_amount(it.after) || it.after.sees(unit) || it.precedes(&["of", "point", "times"]) {
        return None;
    }
    let spoken = !it.said.contains(|c: char| c.is_ascii_digit());
    let hundreds = it.said.contains("hundred") || it.said.contains("thousand");
    let with_minutes = when.clock?.grain < Grain::Hour && it.said.contains(' ') && !hundreds;
    let one = it.ends(&["one"]) && !with_minutes;
    if it.starts(&["at", "@"]) {
        return (!one || it.closes(AFTER_TIME)).then_some(Sure);
    }
    if with_minutes && !it.said.contains(" and ") && (spoken || when.clock?.is_ambiguous()) {
        return Some(Sure);
    }
    let bounded = it.follows(&["before", "after", "until", "till"]);
    let placed = it.follows(&["for", "to", "by", "around", "about", "from", "between", "and"]);
    match it.closes(AFTER_TIME) {
        true if bounded => Some(Sure),
        _ if one && !placed => it.precedes(&["in the"]).then_some(Leads),
        true if !hundreds => Some(Joins),
        _ => Some(Leads),
    }
}

fn date(when: &When, it: &Setting) -> Option<Evidence> {
    let one_word = !it.said.contains(' ');
    let sure_if = |sure| Some(if sure { Sure } else { Leads });
    match (when.day, when.month) {
        (Some(Day::Festival(_)), _) => {
            let placed = it.follows(&["on", "until", "by", "before", "after"]);
            sure_if(it.closes(AFTER_TIME) && (placed || it.ends(&["day", "eve"])))
        }
        (Some(Day::OfMonth(_)), None) if it.ends(&["of"]) => (!it.starts(&["one"])
            && it.precedes(&["next", "this", "every", "each"]))
        .then_some(Leads),
        (Some(Day::OfMonth(_)), None) if it.closes(AFTER_TIME) => {
            let placed = it.follows(&["on the", "until the", "by the", "before the", "for the"]);
            if placed { Some(Sure) } else { it.follows(&["the", "to"]).then_some(Joins) }
        }
        (Some(Day::OfMonth(_)), None) => None,
        (Some(Day::Nth(..) | Day::LastOfMonth), None) => sure_if(it.ends(&["month"])),
        (None, Some(Index::Is(_))) if one_word || it.is(&["this may"]) => {
            let is_name = it.said.len() <= 4 || it.is(&["march", "april", "august", "this may"]);
            (!is_name || it.follows(&["in", "of", "during"])).then_some(Sure)
        }
        (None, None) if matches!(when.year, Some(Index::Is(_))) => {
            it.follows(&["in", "of"]).then_some(Joins)
        }
        _ if it.is(&["sun", "sat", "wed", "mon", "suns", "sats", "weds"]) => {
            (it.follows(&["on", "to"]) && it.closes(AFTER_TIME)).then_some(Joins)
        }
        _ => Some(Sure),
    }
}

/// A part of the day, or "a.m.", with no day.
fn half(when: &When, it: &Setting) -> Option<Evidence> {
    let Some(part) = when.part else { return it.follows(&["in the"]).then_some(Joins) };
    let thing = it.precedes(&["light", "lights", "lamp", "mode", "scene", "stand", "routine"]);
    if thing || it.follows(&["good"]) {
        return None;
    }
    if it.follows(&["in the", "at", "during the", "until", "by"]) || it.said.contains(' ') {
        return Some(Sure);
    }
    if part.grain() == Grain::Hour {
        return Some(if it.closes(AFTER_TIME) { Sure } else { Joins });
    }
    (!it.follows(&["the", "a", "my"])).then_some(Joins)
}

pub(super) fn is_duration(it: &Setting) -> bool {
    // "One day", "the 80s", "a five year old".
    let vague = it.starts(&["a", "all", "day", "week", "month", "year", "whole", "full", "entire"])
        || it.is(&["one day", "one night", "hour", "minute", "fortnight", "another day"]);
    let counted = it.said.contains("half")
        || it.said.contains("quarter")
        || it.said.contains("couple")
        || it.said.contains(" and ");
    !it.is(FIGURES)
        && !it.ends(&["s", "d", "w", "y", "m", "mo"])
        && !it.precedes(&["old"])
        && (!vague || counted || (it.follows(&["for"]) && it.starts(&["a", "one"])))
}

pub(super) fn is_level(notation: Notation, it: &Setting) -> bool {
    let placed = it.follows(&["to", "by", "at", "to the", "volume"]) && it.closes(AFTER_TIME);
    match notation {
        Notation::Unit if it.ends(&["f"]) && it.precedes(&["m"]) => false,
        Notation::Unit => !it.is(&["a degree", "a step", "a level", "a point", "a bar", "a notch"]),
        Notation::Word => placed,
        Notation::Bare if it.is(&["one"]) => placed,
        Notation::Bare if it.ends(&["k"]) => false,
        Notation::Bare => !it.said.contains("couple") && !it.said.contains("pair") && !it.is_cut,
    }
}

const WAKING: Clue = Clue::Leans(Leaning::Waking);

const fn in_part(part: Part) -> Clue {
    Clue::Leans(Leaning::Part(part))
}

pub(super) const CLUES: &[(&str, Clue)] = &[
    ("good morning", Clue::Nothing),
    ("good afternoon", Clue::Nothing),
    ("good evening", Clue::Nothing),
    ("good night", Clue::Nothing),
    ("wake", WAKING),
    ("wakeup", WAKING),
    ("awake", WAKING),
    ("get up", WAKING),
    ("get me up", WAKING),
    ("be up", WAKING),
    ("out of bed", WAKING),
    ("alarm", Clue::Leans(Leaning::Alarm)),
    ("alarms", Clue::Leans(Leaning::Alarm)),
    ("morning", in_part(Part::MORNING)),
    ("breakfast", in_part(Part::MORNING)),
    ("lunch", in_part(Part::NOON)),
    ("nap", in_part(Part::NAP)),
    ("afternoon", in_part(Part::AFTERNOON)),
    ("evening", in_part(Part::EVENING)),
    ("dinner", in_part(Part::EVENING)),
    ("supper", in_part(Part::EVENING)),
    ("bedtime", in_part(Part::LATE_NIGHT)),
    ("to bed", in_part(Part::LATE_NIGHT)),
    ("change", Clue::Moves),
    ("move", Clue::Moves),
    ("reschedule", Clue::Moves),
    ("push", Clue::Moves),
    ("shift", Clue::Moves),
    ("switch my", Clue::Moves),
    ("postpone", Clue::Moves),
    ("delay", Clue::Moves),
    ("update", Clue::Moves),
    ("reset", Clue::Moves),
    ("adjust", Clue::Moves),
];
