//! Which values a model keeps in its gazetteer.

use std::collections::{BTreeMap, HashMap};

use tingdong_bundle::Gazetteer;

use crate::autodiff::Matrix;
use crate::course::{Course, Word, short_key};
use crate::network::Network;

/// Words are kept as a value when at least this share of their uses is labelled so.
const LEAST_PRECISION: f32 = 0.3;

/// Makes `values`, of this many slots, the network's own names. Its general names stay.
pub fn replace_values(network: &mut Network, slots: usize, values: Vec<(u32, u16)>) {
    let (before, hints) = (network.gazetteer(), &network.parameters[network.gazetteer_hints]);
    let (general, slots) = (before.general_kinds, slots as u16);
    let mean = |kinds: &[u16], part: usize| {
        hints.gather(kinds.iter().map(|&kind| 2 * usize::from(kind) + part)).mean_row()
    };
    let mut alike = vec![Vec::new(); usize::from(slots)];
    for &(key, slot) in &values {
        alike[usize::from(slot)].extend(before.general_kind(key));
    }
    // A slot's hints start between the former slots' and those of its values' general kinds.
    let former = Vec::from_iter(general..before.kinds);
    let mut rows = hints.gather(0..2 * usize::from(general));
    for (alike, part) in alike.iter().flat_map(|alike| [(alike, 0), (alike, 1)]) {
        let ends = [if alike.is_empty() { &former } else { alike }, &former];
        rows.push(&Matrix::from_rows(hints.width(), ends.map(|it| mean(it, part))).mean_row());
    }

    let kept = before.entries().filter(|&(_, kind)| kind < general);
    let entries = kept.chain(values.into_iter().map(|(key, slot)| (key, general + slot)));
    network.gazetteer_section = Some(Gazetteer::build(general, general + slots, entries.collect()));
    network.parameters[network.gazetteer_hints] = rows;
}

/// The key of each listed or labelled value, with the slot that it most often fills.
pub fn values(course: &Course) -> Vec<(u32, u16)> {
    let fits = |value: &[Word]| value.len() <= Gazetteer::MAX_WORDS;
    let mut labelled = BTreeMap::<u32, BTreeMap<u16, usize>>::new();
    let listed = (0..).zip(&course.listed);
    let listed = listed.flat_map(|(slot, values)| values.iter().map(move |it| (slot, &it[..])));
    for (slot, value) in course.values().map(|(_, slot, value)| (slot, value)).chain(listed) {
        if fits(value) {
            *labelled.entry(short_key(value)).or_default().entry(slot).or_default() += 1;
        }
    }
    // Words inside a longer value are no evidence against a shorter one.
    let mut unlabelled: HashMap<u32, usize> = labelled.keys().map(|&key| (key, 0)).collect();
    for sentence in &course.sentences {
        for gap in super::recombine::gaps(sentence) {
            let lengths = 1..=gap.len().min(Gazetteer::MAX_WORDS);
            for words in lengths.flat_map(|length| sentence.words[gap.clone()].windows(length)) {
                unlabelled.entry(short_key(words)).and_modify(|count| *count += 1);
            }
        }
    }
    let commonest = |(key, slots): (u32, BTreeMap<u16, usize>)| {
        let uses = slots.values().sum::<usize>() as f32;
        let (slot, _) = slots.into_iter().max_by_key(|&(_, count)| count)?;
        (uses >= LEAST_PRECISION * (uses + unlabelled[&key] as f32)).then_some((key, slot))
    };
    labelled.into_iter().filter_map(commonest).collect()
}
