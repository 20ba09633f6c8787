//! Which entry a value names, by its words, the command's other values and its intent; and which
//! intent a command has, by what its entries allow.

use core::cmp::Reverse;
use core::ops::Range;

use tingdong_bundle::metadata;

use super::catalogs::{self, PLAIN};
use super::context::Context;
use super::grammar::without_particles;
use super::reading::{Basis, Decision, Reading, covers};
use super::values;
use crate::answer::{Listed, MAX_CANDIDATES, MAX_SLOTS, Reason, Slot};
use crate::catalog::{Candidates, Catalog, Companion, Lookup, key_of_text};
use crate::error::ParseError;
use crate::text::Words;

/// An intent less likely than this is not what was asked for, whatever an entry allows.
const LEAST_STEERED: f32 = 0.1;
/// The most names in a command that bear on its intent.
const MAX_STEERING: usize = 4;

/// Whether a slot takes listed values alone.
pub(super) fn is_closed(cx: &Context, slot: u16) -> bool {
    cx.metadata.slots[usize::from(slot)].closed
        || cx.catalog(slot).is_some_and(Catalog::is_exclusive)
}

/// The slot with the listed value of its words, if they have one. An exact catalog entry wins,
/// then the model's own values, then a near miss in the catalog.
pub(super) fn look_up<'a>(
    declared: &'a metadata::Slot,
    catalog: Option<&'a Catalog>,
    words: &Words,
    said: Range<usize>,
    as_said: Slot<'a>,
) -> Option<Slot<'a>> {
    let canonical = declared.canonical(words.key(said.clone()));
    let own = canonical.filter(|_| !catalog.is_some_and(Catalog::is_exclusive));
    let entry = catalog.and_then(|catalog| {
        filled(catalog, find(declared, catalog, words, said, |_| ()), &as_said)
    });
    entry.or_else(|| Some(Slot { value: own?, ..as_said }))
}

fn find<R: Ord + Copy>(
    declared: &metadata::Slot,
    catalog: &Catalog,
    words: &Words,
    said: Range<usize>,
    rank: impl Fn(usize) -> R,
) -> Lookup {
    let canonical = declared.canonical(words.key(said.clone()));
    let Some(value) = canonical.filter(|_| !catalog.has_exactly(words, said.clone())) else {
        return catalog.lookup_ranked(words, said, rank);
    };
    match catalog.lookup_value(value, &rank) {
        Lookup::Missing if catalog.is_exclusive() => catalog.lookup_ranked(words, said, rank),
        entries => entries,
    }
}

/// An ambiguous match leaves the value as said.
fn filled<'a>(catalog: &'a Catalog, lookup: Lookup, as_said: &Slot<'a>) -> Option<Slot<'a>> {
    let (value, id, listed) = match lookup {
        Lookup::Found { index, exact } => {
            (catalog.name(index), catalog.id(index), Listed::Entry { index: index as u32, exact })
        }
        Lookup::Ambiguous { candidates, .. } => {
            let candidates = candidates.iter().take(MAX_CANDIDATES).map(|&index| index as u32);
            (as_said.value, None, Listed::Ambiguous { candidates: candidates.collect() })
        }
        Lookup::Missing => return None,
    };
    Some(Slot { value, id, listed: Some(listed), ..as_said.clone() })
}

/// How well an entry suits a command, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The command gives a slot another value than those that the entry goes with.
    is_elsewhere: bool,
    agreements: Reverse<usize>,
    is_barred: bool,
}

/// A command's values, as an entry may go with them.
struct Company<'a>(heapless::Vec<Member<'a>, MAX_SLOTS>);

struct Member<'a> {
    declared: &'a metadata::Slot,
    value: &'a str,
    id: Option<&'a str>,
    /// Of its value, and of its words.
    keys: [u64; 2],
}

impl<'a> Company<'a> {
    #[inline(never)] // Keeps its scratch words off the stack of the look-ups.
    fn of(cx: &Context<'a, '_>, reading: &Reading<'a>) -> Self {
        let mut scratch = Words::default();
        let members = reading.found.iter().map(|found| {
            let listed = values::listed(cx, found);
            let (value, id) = listed.map_or(("", None), |slot| (slot.value, slot.id));
            let own = key_of_text(value, &mut scratch);
            let said = found.words.clone().map(|said| without_particles(cx.words, said));
            let keys = [own, said.map_or(own, |said| cx.words.key(said))];
            Member { declared: &cx.metadata.slots[usize::from(found.slot)], value, id, keys }
        });
        Self(members.collect())
    }

    fn rank(&self, catalog: &Catalog, index: usize, intent: Option<&str>) -> Rank {
        let with = catalog.companions(index);
        let agrees = |wanted: &&Companion| self.0.iter().any(|member| member.is(wanted));
        let is_contradicted = |wanted: &Companion| {
            self.0.iter().any(|member| member.declared.name == wanted.slot)
                && !with.iter().filter(agrees).any(|other| other.slot == wanted.slot)
        };
        Rank {
            is_elsewhere: with.iter().any(is_contradicted),
            agreements: Reverse(with.iter().filter(agrees).count()),
            is_barred: intent.is_some_and(|intent| !catalog.allows(index, intent)),
        }
    }
}

impl Member<'_> {
    fn is(&self, wanted: &Companion) -> bool {
        self.declared.name == wanted.slot
            && (self.keys.contains(&wanted.key)
                || self.id == Some(&wanted.value)
                || self.declared.canonical(wanted.key) == Some(self.value))
    }
}

/// Gives each listed value the entry that suits the command, and tells why the command cannot be
/// carried out on it, if so.
pub(super) fn settle<'a>(
    cx: &Context<'a, '_>,
    reading: &Reading<'a>,
    intent: usize,
    slots: &mut [Slot<'a>],
) -> Option<Reason> {
    let (intent, mut company) = (Some(&*cx.metadata.intents[intent].name), None);
    for found in &reading.found {
        let catalog = cx.catalog(found.slot).filter(|catalog| catalog.has_traits());
        let Some((catalog, all)) = catalog.zip(found.words.clone()) else { continue };
        let is_its = |said: &Range<usize>, slot: &Slot| {
            slot.listed.is_some() && slot.span == Some(cx.words.span(said.clone()))
        };
        let mut ways = [all.clone(), without_particles(cx.words, all)].into_iter();
        let place = ways.find_map(|it| Some((slots.iter().position(|s| is_its(&it, s))?, it)));
        let Some((at, said)) = place else { continue };

        let company = company.get_or_insert_with(|| Company::of(cx, reading));
        let rank = |index| company.rank(catalog, index, intent);
        let declared = &cx.metadata.slots[usize::from(found.slot)];
        let lookup = find(declared, catalog, cx.words, said.clone(), rank);
        let as_said = values::as_said(cx, found, said);
        slots[at] = match lookup.candidates().first().map(|&best| rank(best)) {
            Some(Rank { is_elsewhere: true, .. }) if is_closed(cx, found.slot) => {
                return Some(Reason::Unlisted);
            }
            Some(Rank { is_elsewhere: true, .. }) => as_said,
            Some(Rank { is_barred: true, .. }) => return Some(Reason::NotAllowed),
            _ => filled(catalog, lookup, &as_said).unwrap_or(as_said),
        };
    }
    None
}

/// Words that name entries which do not allow every intent.
struct Steering<'a> {
    slot: u16,
    said: Range<usize>,
    catalog: &'a Catalog,
    entries: Candidates,
}

/// The command with the intent that its entries allow, where the networks find that one likely
/// too.
pub(super) fn steer<'a>(
    cx: &mut Context<'a, '_>,
    reading: Reading<'a>,
) -> Result<Reading<'a>, ParseError> {
    let (decision, intents) = (reading.decision, &cx.metadata.intents);
    let (Some(likeliest), Basis::Networks(view)) = (decision.likeliest, decision.basis) else {
        return Ok(reading);
    };
    let names = steering(cx, &reading);
    let is_allowed = |&intent: &usize| {
        let allows = |name: &Steering| {
            name.entries.iter().any(|&index| name.catalog.allows(index, &intents[intent].name))
        };
        names.iter().all(allows)
    };
    if names.is_empty() || decision.intent.is_ok() && is_allowed(&likeliest) {
        return Ok(reading);
    }
    let Some(scores) = cx.inference.intent_scores(view)? else { return Ok(reading) };
    let allowed = (0..intents.len()).filter(is_allowed).map(|at| (at, scores.intents[at]));
    let total = scores.outside + allowed.clone().map(|(_, it)| it).sum::<f32>();
    let Some((best, probability)) = allowed.max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return Ok(reading);
    };
    let (confidence, sensitivity) = (probability / total, cx.request.sensitivities[best]);
    // What needs confirming, such as unlocking, is never put in place of what was heard.
    let is_taken = probability >= LEAST_STEERED
        && confidence >= PLAIN
        && (best == likeliest || !intents[best].confirm)
        && scores.accept(confidence, cx.metadata.threshold, sensitivity).is_ok();
    if !is_taken || !cx.budget.afford(view.read, 1) {
        return Ok(reading);
    }
    let decision = Decision { intent: Ok(best), likeliest: Some(best), confidence, ..decision };
    let steered = catalogs::tag(cx, reading.view, decision)?;
    let is_value = |name: &Steering| {
        let values = steered.found.iter().filter(|found| found.slot == name.slot);
        values.filter_map(|found| found.words.clone()).any(|said| {
            covers(&said, &name.said) && covers(&name.said, &without_particles(cx.words, said))
        })
    };
    Ok(if names.iter().all(is_value) { steered } else { reading })
}

/// Among a command's values; for a doubtful command, among the listed names outside them too.
fn steering<'a>(
    cx: &Context<'a, '_>,
    reading: &Reading<'a>,
) -> heapless::Vec<Steering<'a>, MAX_STEERING> {
    let values = reading.found.iter().filter_map(|it| Some((it.slot, it.words.clone()?)));
    let loose = cx.listed.within(reading.view.read).map(|name| (name.slot, name.words()));
    let loose = loose.filter(|(_, name)| {
        reading.decision.confidence < PLAIN && !reading.spans().any(|said| covers(&said, name))
    });
    let mut company = None;
    let names = values.chain(loose).filter_map(|(slot, said)| {
        let catalog = cx.catalog(slot).filter(|catalog| catalog.has_traits())?;
        let company = company.get_or_insert_with(|| Company::of(cx, reading));
        let rank = |index| company.rank(catalog, index, None);
        let declared = &cx.metadata.slots[usize::from(slot)];
        let ways = [said.clone(), without_particles(cx.words, said)].into_iter();
        let (lookup, said) = ways
            .map(|said| (find(declared, catalog, cx.words, said.clone(), rank), said))
            .find(|(lookup, _)| *lookup != Lookup::Missing)?;
        let entries = lookup.candidates();
        let restricts = |&at: &usize| !rank(at).is_elsewhere && catalog.intents(at).len() > 0;
        let is_whole = !matches!(lookup, Lookup::Ambiguous { more: true, .. });
        (is_whole && entries.iter().all(restricts)).then_some(Steering {
            slot,
            said,
            catalog,
            entries,
        })
    });
    names.take(MAX_STEERING).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_entries_come_before_the_models_own_value() {
        let mut words = Words::default();
        words.read("书房").unwrap();
        let declared = metadata::Slot {
            values: vec!["study".into()],
            synonyms: vec![(words.key(0..2), 0)],
            ..Default::default()
        };
        let as_said = Slot {
            name: "room",
            value: "as said",
            span: None,
            origin: crate::answer::Origin::Said,
            confidence: 1.0,
            resolved: None,
            listed: None,
            id: None,
        };
        for (names, usual, exclusive) in [
            (&["厨房"][..], "study", None),
            (&["书防"], "study", Some("书防")),
            (&["书防", "舒房"], "study", Some("as said")),
            (&["书防", "Study"], "Study", Some("Study")),
            (&["书防", "書房"], "書房", Some("書房")),
            (&["书房", "書房"], "as said", Some("as said")),
        ] {
            let catalog = || Catalog::new(names).unwrap();
            for (catalog, expected) in
                [(catalog(), Some(usual)), (catalog().exclusive(), exclusive)]
            {
                let slot = look_up(&declared, Some(&catalog), &words, 0..2, as_said.clone());
                assert_eq!(slot.map(|slot| slot.value), expected, "{names:?}");
            }
        }
    }
}
