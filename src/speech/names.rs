//! Catalogs in a parse: listed names hint the networks, and then set the slots' boundaries.

use std::ops::Range;

use super::grammar::{self, without_particles};
use super::{covers, overlap};
use crate::catalog::{Catalog, Lookup, Snapshot};
use crate::error::ParseError;
use crate::model::Model;
use crate::pipeline::{Decision, Pipeline, Reading, Sentence};
use crate::slots::Found;
use crate::text::{MAX_TOKENS, Words, is_han};

/// The confidence of a value that only a catalog vouches for.
const LISTED_ONLY: f32 = 0.5;
/// An intent or a value this likely is not overturned by a name that may be there by chance.
const PLAIN: f32 = 0.8;

/// How many of a sentence's rare words are tried as misspellings, and in how long a name.
const MAX_RARE_WORDS: usize = 6;
const MAX_MISSPELT_WORDS: usize = 3;

/// Words that a slot's catalog lists.
#[derive(Clone)]
struct Mark {
    slot: u16,
    start: u16,
    end: u16,
}

impl Mark {
    fn words(&self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// The listed names in one sentence. Two overlap only where they are the same words.
#[derive(Default)]
pub(crate) struct Names(heapless::Vec<Mark, MAX_TOKENS>);

impl Names {
    /// Finds the names in a new sentence, and sets its hints.
    pub fn mark(&mut self, model: &Model, catalogs: Option<&Snapshot>, sentence: &mut Sentence) {
        self.0.clear();
        sentence.hints[..sentence.words.len()].fill(0);
        for (slot, catalog) in catalogs.into_iter().flat_map(Snapshot::iter) {
            let Ok(slot) = model.slot_index(slot) else { continue };
            catalog.scan(&sentence.words, |found| self.add(slot as u16, found.words));
            self.add_misspelt(model, slot as u16, catalog, &sentence.words);
        }
        for mark in &self.0 {
            // A word has room for one hint, so a name in two catalogs is left to its context.
            if self.0.iter().filter(|other| other.start == mark.start).count() == 1 {
                sentence.hints[mark.words()].fill(mark.slot + 1);
            }
        }
    }

    /// A scan finds no misspellings. They are rare words, so only those are looked up.
    fn add_misspelt(&mut self, model: &Model, slot: u16, catalog: &Catalog, words: &Words) {
        let rare = (0..words.len()).filter(|&at| is_rare(model, words.word(at)));
        for at in rare.take(MAX_RARE_WORDS) {
            let mut around = (1..=MAX_MISSPELT_WORDS)
                .rev()
                .flat_map(|length| (at + 1..=at + length).map(move |end| (end, length)))
                .filter_map(|(end, length)| Some(end.checked_sub(length)?..end))
                .filter(|name| name.end <= words.len());
            if !self.have(at)
                && let Some(name) =
                    around.find(|name| catalog.lookup(words, name.clone()) != Lookup::Missing)
            {
                self.add(slot, name);
            }
        }
    }

    /// Of names that overlap, the longest stays.
    fn add(&mut self, slot: u16, words: Range<usize>) {
        let is_rival = |mark: &Mark| overlap(&mark.words(), &words) && mark.words() != words;
        if !self.0.iter().any(|mark| is_rival(mark) && mark.words().len() >= words.len()) {
            self.0.retain(|mark| !is_rival(mark));
            // A full list only costs the sentence some hints.
            let _ = self.0.push(Mark { slot, start: words.start as u16, end: words.end as u16 });
        }
    }

    /// Whether a name has all of these words and more.
    pub fn surround(&self, words: &Range<usize>) -> bool {
        self.0.iter().any(|mark| covers(&mark.words(), words) && mark.words() != *words)
    }

    /// Whether a name has words on both sides of these.
    pub fn straddle(&self, words: &Range<usize>) -> bool {
        self.0.iter().any(|mark| mark.words().start < words.start && words.end < mark.words().end)
    }

    fn have(&self, word: usize) -> bool {
        self.0.iter().any(|mark| mark.words().contains(&word))
    }

    /// Whether a word would make a value more than listed names.
    fn is_more(&self, words: &Words, at: usize) -> bool {
        !self.have(at) && !grammar::is_glue(words, at)
    }

    fn within(&self, words: Range<usize>) -> impl Iterator<Item = &Mark> + Clone {
        self.0.iter().filter(move |mark| covers(&words, &mark.words()))
    }

    /// Whether a name is the value of its slot.
    fn are_used(&self, words: &Words, reading: &Reading) -> bool {
        self.within(reading.words.clone()).any(|mark| {
            let is_name = |said: Range<usize>| {
                said == mark.words() || without_particles(words, said) == mark.words()
            };
            let mut values = reading.found.iter().filter(|found| found.slot == mark.slot);
            values.any(|found| found.words.clone().is_some_and(is_name))
        })
    }
}

/// Reads one command. A catalog changes the answer only if one of its names comes back in it.
pub(super) fn read<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    catalogs: Option<&Snapshot>,
    words: Range<usize>,
) -> Result<Reading<'a>, ParseError> {
    let hinted = pipeline.decide(model, words.clone())?;
    pipeline.report(&words);
    let has_hints = pipeline.sentence.hints[words.clone()].iter().any(|&hint| hint > 0);
    if !has_hints || hinted.correction.is_some() || !pipeline.afford(model, words.clone(), 2) {
        return tag(pipeline, model, catalogs, words, hinted);
    }
    let is_sure = |mark: &Mark| is_distinctive(model, &pipeline.sentence.words, mark.words());
    let is_sure = pipeline.names.within(words.clone()).any(is_sure);
    let steered = match using_names(pipeline, model, catalogs, words.clone(), hinted)? {
        Some(reading) if is_sure => return Ok(reading),
        steered => steered,
    };
    // A name's own words can mislead: 播放早安咖啡 sounds like an order for coffee.
    if is_sure && pipeline.afford(model, words.clone(), 2) {
        pipeline.hide(|sentence, word| sentence.hints[word] > 0);
        let masked = pipeline.decide(model, words.clone())?;
        let reading = using_names(pipeline, model, catalogs, words.clone(), masked)?;
        pipeline.reveal();
        if let Some(reading) = reading {
            pipeline.report(&words);
            return Ok(reading);
        }
    }
    pipeline.drop_hints(words.clone());
    let plain = pipeline.decide(model, words.clone())?;
    if let Some(steered) = steered {
        let stands = if plain.intent == hinted.intent {
            pipeline.afford(model, words.clone(), 1) && !is_cut(pipeline, model, &steered, plain)?
        } else {
            plain.intent.is_err() || plain.confidence < PLAIN
        };
        if stands {
            return Ok(steered);
        }
    }
    pipeline.report(&words);
    tag(pipeline, model, catalogs, words, plain)
}

/// Whether a hint cut a value short, as a listed 王莎 does to the unlisted 王莎健.
fn is_cut(
    pipeline: &mut Pipeline,
    model: &Model,
    steered: &Reading,
    plain: Decision,
) -> Result<bool, ParseError> {
    let plain = pipeline.tag(model, steered.words.clone(), plain, &mut |_, _| {})?;
    let Pipeline { names, sentence, .. } = &*pipeline;
    Ok(names.within(steered.words.clone()).any(|mark| {
        let values = plain.found.iter().filter(|found| found.slot == mark.slot);
        values.filter_map(|found| found.words.clone()).any(|mut said| {
            covers(&said, &mark.words()) && said.any(|at| names.is_more(&sentence.words, at))
        })
    }))
}

/// The command for a decision, if it has a listed name as a value.
fn using_names<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    catalogs: Option<&Snapshot>,
    words: Range<usize>,
    decision: Decision<'a>,
) -> Result<Option<Reading<'a>>, ParseError> {
    let takes = |mark: &Mark| {
        decision.intent.is_ok_and(|at| model.metadata().intents[at].tagged.contains(&mark.slot))
    };
    if !pipeline.names.within(words.clone()).any(takes) {
        return Ok(None);
    }
    let reading = tag(pipeline, model, catalogs, words, decision)?;
    Ok(pipeline.names.are_used(&pipeline.sentence.words, &reading).then_some(reading))
}

/// Reads the slots for a decision, and fits them to the listed names.
pub(crate) fn tag<'a>(
    pipeline: &mut Pipeline,
    model: &'a Model,
    catalogs: Option<&Snapshot>,
    words: Range<usize>,
    decision: Decision<'a>,
) -> Result<Reading<'a>, ParseError> {
    let mut reading = pipeline.tag(model, words.clone(), decision, &mut |_, _| {})?;
    let (Ok(intent), None, Some(catalogs)) = (decision.intent, decision.correction, catalogs)
    else {
        return Ok(reading);
    };
    let (metadata, sentence) = (model.metadata(), &pipeline.sentence.words);
    let is_listed = |slot: u16, said: Range<usize>| {
        let catalog = catalogs.get(&metadata.slots[usize::from(slot)].name);
        catalog.is_some_and(|catalog| catalog.lookup(sentence, said) != Lookup::Missing)
    };
    let marks = pipeline.names.within(words);
    for mark in marks.filter(|mark| metadata.intents[intent].tagged.contains(&mark.slot)) {
        let name = mark.words();
        let touches = |found: &Found| found.words.as_ref().is_some_and(|it| overlap(it, &name));
        let is_more = |at: usize| pipeline.names.is_more(sentence, at);
        let stands = |found: &Found| {
            let said = found.words.clone().unwrap_or_default();
            let is_longer = covers(&said, &name) && said.clone().any(is_more);
            let has_edge = said.start == name.start || said.end == name.end;
            let holds = if found.slot == mark.slot {
                // It may be an unlisted name that holds a listed one: 张山峰, "John Smith".
                is_longer || said == name
            } else {
                is_longer && (!has_edge || found.confidence >= PLAIN)
            };
            holds || is_listed(found.slot, said)
        };
        let mut touching = reading.found.iter().filter(|found| touches(found));
        let agreeing = touching.clone().find(|found| found.slot == mark.slot);
        let is_sure = agreeing.is_some() || is_distinctive(model, sentence, name.clone());
        if !is_sure || touching.any(stands) {
            continue;
        }
        let confidence = agreeing.map_or(LISTED_ONLY, |found| found.confidence);
        // Another slot keeps its words on one side of the name.
        reading.found.retain_mut(|found| {
            let Some(said) = found.words.clone().filter(|_| touches(found)) else { return true };
            let sides = [said.start..name.start, name.end..said.end];
            let rest = sides.into_iter().find(|side| side.clone().any(is_more));
            found.words = rest.map(|rest| without_particles(sentence, rest));
            found.slot != mark.slot && found.words.is_some()
        });
        let is_before = |found: &Found| found.words.as_ref().is_some_and(|it| it.end <= name.start);
        let at = reading.found.iter().take_while(|found| is_before(found)).count();
        let value = Found { slot: mark.slot, words: Some(name), value: None, confidence };
        reading.found.insert(at, value).map_err(|_| ParseError::TooManySlots)?;
    }
    Ok(reading)
}

/// Whether these words are unlikely to be anything but a name. "Will" and 高兴 are not.
fn is_distinctive(model: &Model, words: &Words, name: Range<usize>) -> bool {
    let weight = |at: usize| match words.word(at) {
        word if word.starts_with(is_han) => 2,
        _ if grammar::is_glue(words, at) => 0,
        word if is_rare(model, word) => 6,
        _ => 3,
    };
    name.map(weight).sum::<usize>() >= 6
}

/// Whether this is a Latin word that takes several tokens.
fn is_rare(model: &Model, word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && model.vocabulary(0).split(word, &mut [0; 1]).is_none()
}
