//! Makes our own examples mark what people's examples of the same intent mark.

use std::collections::{HashMap, HashSet};

use crate::course::{Course, Sentence, Span, Word};
use crate::method::recombine::gaps;

/// People must have marked a value this often, and in this share of its uses.
const LEAST_USES: usize = 3;
const LEAST_SHARE: f32 = 0.6;
const MOST_WORDS: usize = 4;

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
