//! Finds the words that say each labelled value.

use std::collections::HashMap;
use std::ops::Range;

use tingdong::text::{Words, key_of};

use super::{Word, split_words};
use crate::dataset::{Dataset, Example, Label};

pub struct Aligned<'a> {
    pub example: &'a Example,
    pub words: Vec<Word>,
    /// One for each of the example's labels.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Said(Range<usize>),
    /// Its words are part of another value, and a word has only one tag.
    Nested,
    Absent,
}

impl<'a> Aligned<'a> {
    pub fn labels(&self) -> impl Iterator<Item = (&'a Label, &Place)> {
        self.example.labels.iter().zip(&self.places)
    }

    /// Whether no value has any of these words.
    pub fn is_free(&self, words: &Range<usize>) -> bool {
        let overlaps = |place: &Place| matches!(place, Place::Said(taken) if taken.start < words.end && words.start < taken.end);
        !self.places.iter().any(overlaps)
    }

    /// The first free occurrence of some words, however they are spaced.
    pub fn find(&self, value: &[Word]) -> Place {
        let spelling = value.concat();
        let at = |start: usize| {
            let mut rest = spelling.as_str();
            for (end, word) in self.words.iter().enumerate().skip(start) {
                rest = rest.strip_prefix(&**word)?;
                if rest.is_empty() {
                    return Some(start..end + 1);
                }
            }
            None
        };
        let mut occurrences = (0..self.words.len()).filter_map(at).peekable();
        let otherwise = if occurrences.peek().is_some() { Place::Nested } else { Place::Absent };
        occurrences.find(|words| self.is_free(words)).map_or(otherwise, Place::Said)
    }
}

pub fn all<'a>(dataset: &'a Dataset, unusable: &mut Vec<String>) -> Vec<Aligned<'a>> {
    let mut words = Words::default();
    let mut interned = HashMap::<u64, Word>::new();
    let mut all = Vec::new();
    for example in &dataset.examples {
        let fault = words.read(&example.text).map_err(|error| error.to_string()).err();
        if let Some(fault) =
            fault.or_else(|| words.is_empty().then(|| "the sentence has no words".into()))
        {
            unusable.push(format!("{}: {fault}, so it is left out", example.origin));
            continue;
        }
        let mut aligned = Aligned {
            example,
            words: words
                .iter()
                .map(|word| interned.entry(key_of([word])).or_insert_with(|| word.into()).clone())
                .collect(),
            places: vec![Place::Absent; example.labels.len()],
        };
        // Marked values first, then the longest, so that a short value does not break a longer one.
        let mut order: Vec<_> = example.labels.iter().enumerate().collect();
        order
            .sort_by_key(|(_, label)| (label.span.is_none(), std::cmp::Reverse(label.value.len())));
        for (index, label) in order {
            aligned.places[index] = match &label.span {
                Some(bytes) => marked(&aligned, &words, bytes),
                None => searched(&aligned, dataset, label),
            };
        }
        all.push(aligned);
    }
    all
}

fn marked(aligned: &Aligned, words: &Words, bytes: &Range<usize>) -> Place {
    let touched = |&word: &usize| {
        words.span(word..word + 1).start < bytes.end && bytes.start < words.span(word..word + 1).end
    };
    match ((0..words.len()).find(touched), (0..words.len()).rfind(touched)) {
        (Some(first), Some(last)) if aligned.is_free(&(first..last + 1)) => {
            Place::Said(first..last + 1)
        }
        (Some(_), _) => Place::Nested,
        _ => Place::Absent,
    }
}

/// Looks for the value itself, then for its declared synonyms.
fn searched(aligned: &Aligned, dataset: &Dataset, label: &Label) -> Place {
    let synonyms = dataset.slots.get(&label.slot).and_then(|spec| spec.values.get(&label.value));
    let forms = [&label.value].into_iter().chain(synonyms.into_iter().flatten());
    let places = forms.filter_map(|form| split_words(form)).map(|value| aligned.find(&value));
    let rank = |place: &Place| match place {
        Place::Said(words) => 2 + words.len(),
        Place::Nested => 1,
        Place::Absent => 0,
    };
    places.max_by_key(rank).unwrap_or(Place::Absent)
}
