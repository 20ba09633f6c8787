//! Commands for appliances that a skill never names.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{Negatives, replaced};
use crate::course::{Sentence, Word};
use crate::method::background::rows_by_intent;
use crate::method::restraint::opposites::{Opposites, is_free};

/// An intent that names this many appliances is for any appliance.
const ANY_APPLIANCE: usize = 5;
/// How many other appliances each example is given.
const SWAPS: usize = 8;
/// How many everyday commands for other appliances are added.
const EVERYDAY: usize = 2000;

impl Negatives<'_> {
    pub(super) fn redirected(
        &self,
        opposites: &Opposites,
        commands: &[Vec<&Sentence>],
        rng: &mut Rng,
    ) -> Vec<Sentence> {
        let listed = self.course.listed.iter().flatten();
        let mut own =
            BTreeSet::from_iter(listed.flat_map(|it| opposites.named(it)).map(|(it, _)| it));
        for rows in rows_by_intent(&self.course.sentences) {
            let examples = Vec::from_iter(rows.iter().map(|&row| &self.course.sentences[row]));
            if is_for_any_appliance(opposites, &examples) {
                return Vec::new();
            }
            own.extend(examples.iter().flat_map(|it| opposites.named(&it.words)).map(|(it, _)| it));
        }
        let others = opposites.appliances.iter().enumerate().filter(|(at, _)| !own.contains(at));
        let others = Vec::from_iter(others.map(|(_, names)| &names[0]));

        let mut all = Vec::new();
        for sentence in commands.iter().flatten() {
            let place =
                opposites.addressed(&sentence.words).filter(|(_, at)| is_free(sentence, at));
            let Some((_, at)) = place else { continue };
            all.extend(
                (0..SWAPS)
                    .filter_map(|_| Some(replaced(sentence, at.clone(), rng.choice(&others)?))),
            );
        }
        all.extend(
            (0..EVERYDAY)
                .filter_map(|_| self.around("negative.elsewhere", rng.choice(&others)?, rng)),
        );
        all
    }
}

/// Whether an intent welcomes appliances that it never heard of: it names many, or a slot of it
/// mostly holds one.
fn is_for_any_appliance(opposites: &Opposites, examples: &[&Sentence]) -> bool {
    let addressed = |words| Some(opposites.addressed(words)?.0);
    let mut values = BTreeMap::<u16, BTreeSet<_>>::new();
    for sentence in examples {
        for span in sentence.spans() {
            values.entry(span.slot).or_default().insert(&sentence.words[span.words.clone()]);
        }
    }
    let holds_appliances = |values: &BTreeSet<&[Word]>| {
        let count = values.iter().filter(|it| opposites.addressed(it).is_some()).count();
        count >= 2 && 2 * count >= values.len()
    };
    let named = BTreeSet::from_iter(examples.iter().filter_map(|it| addressed(&it.words)));
    named.len() >= ANY_APPLIANCE || values.values().any(holds_appliances)
}
