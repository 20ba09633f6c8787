//! Values that are not in their text: some are other words for what is (英文 labelled 英语), and
//! the rest are inferred by a classifier.

use std::collections::{BTreeMap, BTreeSet};

use super::align::{Aligned, Place};
use super::{Word, split_words};
use crate::dataset::Dataset;

/// The most words in a discovered synonym.
const LONGEST_SYNONYM: usize = 4;
/// The least share of a phrase's uses that must carry the value for it to be a synonym.
const SYNONYM_PRECISION: f32 = 0.8;
/// How often a value of a tagged slot must go unsaid to be inferred as well.
const LEAST_UNSAID: usize = 3;
/// The most values that one slot's classifier chooses from.
const MOST_CLASSES: usize = 200;

/// For each slot with a classifier, its values.
pub type Inferred<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// Chooses the inferred slots and values, and places the absent values that have synonyms.
pub fn settle<'a>(dataset: &Dataset, aligned: &mut [Aligned<'a>]) -> Inferred<'a> {
    // Each label as its example and its position there, by slot and value.
    let mut uses = BTreeMap::<&str, BTreeMap<&str, Vec<(usize, usize)>>>::new();
    for (row, example) in aligned.iter().enumerate() {
        for (at, (label, _)) in example.labels().enumerate() {
            uses.entry(&label.slot).or_default().entry(&label.value).or_default().push((row, at));
        }
    }

    let mut inferred = Inferred::new();
    for (slot, values) in uses {
        let all = || values.values().flatten();
        let (total, absent) = (all().count(), unsaid(aligned, all()).len());
        // Values that hardly ever repeat are not classes, whatever else they are.
        let few_values = values.len() <= MOST_CLASSES && values.len() <= 8.max(total / 2);
        if dataset.slots.get(slot).is_some_and(|spec| spec.inferred)
            || (2 * absent > total && few_values)
        {
            all().for_each(|&(row, at)| aligned[row].places[at] = Place::Absent);
            inferred.insert(slot, values.into_keys().collect());
            continue;
        }
        let intents: BTreeSet<_> = all().map(|&(row, _)| &aligned[row].example.intent).collect();
        let rows: Vec<usize> = (0..aligned.len())
            .filter(|&row| intents.contains(&aligned[row].example.intent))
            .collect();
        let mut missing: Vec<_> =
            values.iter().map(|(value, uses)| (*value, unsaid(aligned, uses))).collect();
        missing.sort_by_key(|(_, uses)| std::cmp::Reverse(uses.len()));
        for (value, uses) in missing.into_iter().take(MOST_CLASSES) {
            while place_synonym(aligned, &rows, value, &uses) {}
            if unsaid(aligned, &uses).len() >= LEAST_UNSAID {
                inferred.entry(slot).or_default().insert(value);
            }
        }
    }
    inferred
}

fn unsaid<'u>(
    aligned: &[Aligned],
    uses: impl IntoIterator<Item = &'u (usize, usize)>,
) -> Vec<(usize, usize)> {
    uses.into_iter()
        .copied()
        .filter(|&(row, at)| aligned[row].places[at] == Place::Absent)
        .collect()
}

/// Places the commonest phrase that is spelt partly like the value and rarely appears without it.
fn place_synonym(
    aligned: &mut [Aligned],
    rows: &[usize],
    value: &str,
    uses: &[(usize, usize)],
) -> bool {
    let uses = unsaid(aligned, uses);
    let Some(value) = split_words(value).filter(|_| !uses.is_empty()) else { return false };
    let mut support = BTreeMap::<&[Word], usize>::new();
    for &(row, _) in &uses {
        let example = &aligned[row];
        let ranges = (0..example.words.len())
            .flat_map(|start| (1..=LONGEST_SYNONYM).map(move |length| start..start + length));
        let phrases = ranges
            .filter(|words| example.is_free(words))
            .filter_map(|words| example.words.get(words));
        for phrase in phrases.filter(|phrase| resembles(phrase, &value)).collect::<BTreeSet<_>>() {
            *support.entry(phrase).or_default() += 1;
        }
    }
    // One use is evidence enough only for a phrase as long as the value.
    let mut candidates: Vec<_> = support
        .into_iter()
        .filter(|&(phrase, count)| count > 1 || phrase.len() == value.len())
        .collect();
    candidates.sort_by_key(|&(phrase, count)| {
        (std::cmp::Reverse(count), phrase.len().abs_diff(value.len()))
    });
    let precise = |&(phrase, count): &(&[Word], usize)| {
        let uses =
            rows.iter().filter(|&&row| matches!(aligned[row].find(phrase), Place::Said(_))).count();
        count as f32 >= SYNONYM_PRECISION * uses as f32
    };
    let Some(phrase) =
        candidates.into_iter().take(8).find(precise).map(|(phrase, _)| phrase.to_vec())
    else {
        return false;
    };
    for (row, at) in uses {
        if let place @ Place::Said(_) = aligned[row].find(&phrase) {
            aligned[row].places[at] = place;
        }
    }
    true
}

/// Whether a phrase begins like a value and has at least half its words.
fn resembles(phrase: &[Word], value: &[Word]) -> bool {
    let alike = |a: &Word, b: &Word| {
        a == b || (a.len().min(b.len()) >= 4 && a.as_bytes()[..4] == b.as_bytes()[..4])
    };
    let shared = value.iter().filter(|word| phrase.iter().any(|other| alike(word, other))).count();
    alike(&phrase[0], &value[0]) && 2 * shared >= value.len()
}
