//! More values for a slot that has few: those of our own list that its values seem to come from.

use std::collections::{BTreeSet, HashMap, HashSet};

use tingdong::Language;

use crate::course::{Course, Word, split_words};
use crate::dataset::declared_slots;
use crate::lang;

/// The chance that a value of a list's kind is on the list.
const LISTED: f64 = 0.3;
/// The share of a list's words that are taken to be like any list's.
const UNUSUAL: f64 = 0.3;
/// The chance that a name of no particular kind has a word that no list has.
const NOVEL: f64 = 0.3;
/// The most values that a slot is judged by.
const JUDGED: usize = 40;
/// The evidence that a list needs: so much in all, and so much more for each value.
const LEAST_EVIDENCE: f64 = 3.0;
const LEAST_EACH: f64 = 0.3;
/// The most that spelling alone can multiply a list's odds by.
const MOST_ODDS: f64 = 50.0;
/// Longer values count as this long.
const LONGEST: usize = 10;

type Value = Vec<Word>;

/// A list, as a model of how values of its kind are spelt.
struct List {
    values: HashSet<Value>,
    words: HashMap<Word, usize>,
    word_count: usize,
    /// Good-Turing: the chance that the next word is one that the list lacks.
    novelty: f64,
    lengths: [usize; LONGEST + 1],
}

impl List {
    fn new(values: impl Iterator<Item = Value>) -> Self {
        let values: HashSet<Value> = values.collect();
        let (mut words, mut lengths) = (HashMap::new(), [1; LONGEST + 1]);
        for value in &values {
            lengths[value.len().min(LONGEST)] += 1;
            value.iter().for_each(|word| *words.entry(word.clone()).or_default() += 1);
        }
        let word_count = words.values().sum();
        let once = words.values().filter(|&&count| count == 1).count();
        let novelty = (once + 1) as f64 / (word_count + 1) as f64;
        Self { values, words, word_count, novelty, lengths }
    }

    fn share(&self, word: &Word) -> f64 {
        self.words.get(word).map_or(0.0, |&count| count as f64 / self.word_count as f64)
    }

    /// How much likelier a value is under this list than under `all` of them, as a logarithm.
    fn evidence(&self, value: &[Word], all: &Self) -> f64 {
        let length = |list: &Self| {
            list.lengths[value.len().min(LONGEST)] as f64 / (list.values.len() + LONGEST) as f64
        };
        let word = |word: &Word| match all.share(word) {
            0.0 => self.novelty / NOVEL,
            usual => (1.0 - UNUSUAL) * self.share(word) / usual + UNUSUAL,
        };
        let spelt = value.iter().map(word).product::<f64>() * length(self) / length(all);
        let listed = f64::from(u8::from(self.values.contains(value))) * all.values.len() as f64
            / self.values.len() as f64;
        (LISTED * listed + (1.0 - LISTED) * spelt.min(MOST_ODDS)).ln()
    }
}

/// For each slot, the values of the list that is most like it; none if no list is.
pub fn alike(course: &Course) -> Vec<Vec<Value>> {
    let lists = read(course.language);
    let all = List::new(lists.iter().flat_map(|list| list.values.iter().cloned()));
    let mut values = vec![BTreeSet::new(); course.schema.slots.len()];
    for (_, slot, value) in course.values() {
        values[usize::from(slot)].insert(value);
    }
    let choose = |values: BTreeSet<&[Word]>| {
        let judged = Vec::from_iter(values.iter().step_by(values.len().div_ceil(JUDGED).max(1)));
        let evidence =
            |list: &List| judged.iter().map(|value| list.evidence(value, &all)).sum::<f64>();
        let best =
            lists.iter().map(|list| (evidence(list), list)).max_by(|a, b| a.0.total_cmp(&b.0));
        let best = best
            .filter(|&(evidence, _)| evidence > LEAST_EVIDENCE + LEAST_EACH * judged.len() as f64);
        let mut values =
            best.map_or(Vec::new(), |(_, list)| Vec::from_iter(list.values.iter().cloned()));
        values.sort();
        values
    };
    values.into_iter().map(choose).collect()
}

fn read(language: Language) -> Vec<List> {
    let files = lang::of(language).lists();
    let lists = files.into_iter().flat_map(|text| declared_slots(text).expect("our own lists"));
    lists
        .map(|(_, spec)| List::new(spec.values.keys().filter_map(|value| split_words(value))))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::Schema;
    use crate::dataset::Dataset;

    #[test]
    fn a_slot_borrows_from_the_list_of_its_own_kind_or_from_none() {
        let cases = [
            (Language::En, ["paris", "leeds", "denver"], "berlin", true),
            (Language::En, ["paris", "leeds", "denver"], "banana", false),
            (Language::Zh, ["长沙", "青岛", "南宁"], "武汉", true),
            (Language::Zh, ["周杰伦", "王菲", "陈奕迅"], "武汉", false),
        ];
        let borrowed = |language, values: [&str; 3]| {
            let row =
                |value| serde_json::json!({"text": value, "intent": "i", "slots": {"s": value}});
            let dataset = Dataset::from_jsonl("", &values.map(|it| row(it).to_string()).join("\n"));
            let course =
                Course::new(&dataset.unwrap(), language, Schema::default(), &crate::Silent);
            alike(&course.unwrap()).remove(0)
        };
        for (language, values, other, expected) in cases {
            let found = borrowed(language, values).contains(&split_words(other).unwrap());
            assert_eq!(found, expected, "{other} among {values:?}");
        }
        assert!(borrowed(Language::En, ["qx7", "zzkw", "vbn"]).is_empty());
    }
}
