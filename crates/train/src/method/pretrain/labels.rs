//! Makes our own examples mark what people's examples of the same intent mark.

use std::collections::{BTreeMap, HashMap, HashSet};

use tingdong::ValueKind;

use crate::course::{Course, Sentence, Span, Word};
use crate::method::recombine::gaps;

/// People must have marked a value this often, and in this share of its uses.
const LEAST_USES: usize = 3;
const LEAST_SHARE: f32 = 0.6;
const MOST_WORDS: usize = 4;
const MOST_OPENING: usize = 2;

/// Marks the usual values of people's slots where our sentences leave them out. Two conventions for
/// the same words would teach the networks to mark neither.
pub fn complete(course: &mut Course, is_spoken: impl Fn(&Sentence) -> bool) {
    let mut marked = HashMap::<(usize, Vec<Word>), HashMap<u16, usize>>::new();
    let mut unmarked = HashMap::<(usize, Vec<Word>), usize>::new();
    let mut ours = HashSet::new();
    for sentence in &course.sentences {
        let Some(slots) = &sentence.slots else { continue };
        for span in &slots.spans {
            let value = (slots.intent, sentence.words[span.words.clone()].to_vec());
            if is_spoken(sentence) {
                *marked.entry(value).or_default().entry(span.slot).or_default() += 1;
            } else {
                ours.insert(value);
            }
        }
        for words in free_phrases(sentence).into_iter().filter(|_| is_spoken(sentence)) {
            *unmarked.entry((slots.intent, sentence.words[words].to_vec())).or_default() += 1;
        }
    }
    let usual_slot = |value: &(usize, Vec<Word>)| {
        let (&slot, &uses) = marked.get(value)?.iter().max_by_key(|&(slot, uses)| (uses, slot))?;
        let all = uses + unmarked.get(value).unwrap_or(&0);
        let is_usual = uses >= LEAST_USES && uses as f32 >= LEAST_SHARE * all as f32;
        // We mark every time and amount that is meant, and every value that we know as one.
        let is_ours = course.schema.slots[usize::from(slot)].kind.is_some() || ours.contains(value);
        (is_usual && !is_ours).then_some(slot)
    };
    let mut sentences = std::mem::take(&mut course.sentences);
    for sentence in sentences.iter_mut().filter(|it| !is_spoken(it)) {
        for words in free_phrases(sentence) {
            let Some(slots) = &mut sentence.slots else { break };
            let is_free = slots
                .spans
                .iter()
                .all(|it| it.words.end <= words.start || words.end <= it.words.start);
            let slot = usual_slot(&(slots.intent, sentence.words[words.clone()].to_vec()));
            slots.spans.extend(slot.filter(|_| is_free).map(|slot| Span { slot, words }));
            slots.spans.sort_by_key(|span| span.words.start);
        }
    }
    course.sentences = sentences;
}

/// Takes an opening off our times where people mostly leave it out, or give it a slot of its own:
/// the "next" of "next friday", the 早上 of 早上七点. A time resolves from all its words anyway.
pub fn trim(course: &mut Course, is_spoken: impl Fn(&Sentence) -> bool) {
    let is_time =
        |slot: u16| course.schema.slots[usize::from(slot)].kind == Some(ValueKind::Datetime);
    // By the slot, the opening and the word after it: the slot that people give that opening.
    let mut uses = HashMap::<(u16, Vec<Word>), BTreeMap<Option<u16>, usize>>::new();
    for sentence in course.sentences.iter().filter(|it| is_spoken(it)) {
        for Span { slot, words } in sentence.spans().iter().filter(|it| is_time(it.slot)) {
            for length in 1..=MOST_OPENING {
                let inside = (words.len() > length).then_some((words.start, Some(*slot)));
                let before = words.start.checked_sub(length).map(|start| {
                    let own = sentence.spans().iter().find(|it| it.words == (start..words.start));
                    (start, own.map(|it| it.slot).filter(|it| it != slot))
                });
                for (start, label) in inside.into_iter().chain(before) {
                    let key = (*slot, opening(&sentence.words[start..], length));
                    *uses.entry(key).or_default().entry(label).or_default() += 1;
                }
            }
        }
    }
    for sentence in course.sentences.iter_mut().filter(|it| !is_spoken(it)) {
        let Some(slots) = &mut sentence.slots else { continue };
        let tagged = &course.schema.intents[slots.intent].tagged;
        for at in 0..slots.spans.len() {
            let Span { slot, words } = slots.spans[at].clone();
            let detached = (1..=MOST_OPENING.min(words.len() - 1)).rev().find_map(|length| {
                let uses = uses.get(&(slot, opening(&sentence.words[words.start..], length)))?;
                let (&label, &count) = uses.iter().max_by_key(|(_, count)| **count)?;
                let is_usual = count >= LEAST_USES
                    && count as f32 >= LEAST_SHARE * uses.values().sum::<usize>() as f32;
                (is_usual && label != Some(slot) && label.is_none_or(|it| tagged.contains(&it)))
                    .then_some((length, label))
            });
            let Some((length, label)) = detached else { continue };
            slots.spans[at].words.start += length;
            slots
                .spans
                .extend(label.map(|slot| Span { slot, words: words.start..words.start + length }));
        }
        slots.spans.sort_by_key(|span| span.words.start);
    }
}

/// The first words, and the one after them.
fn opening(words: &[Word], length: usize) -> Vec<Word> {
    words[..=length].to_vec()
}

/// The short runs of words outside every value, longest first.
fn free_phrases(sentence: &Sentence) -> Vec<std::ops::Range<usize>> {
    let gaps = gaps(sentence);
    let of_length = |length: usize| {
        let starts =
            gaps.iter().flat_map(move |gap| gap.start..(gap.end + 1).saturating_sub(length));
        starts.map(move |start| start..start + length)
    };
    (1..=MOST_WORDS).rev().flat_map(of_length).collect()
}
