//! What a slot is, from everything that fills it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tingdong::ValueKind;

use super::library::Range;
use crate::dataset::builder::Builder;
use crate::dataset::job::Part;
use crate::dataset::{Label, comparable, expand};

#[derive(Default)]
pub(super) struct SlotUses(BTreeMap<String, Uses>);

#[derive(Default)]
struct Uses {
    /// Each listed or fixed value, with the ways to say it.
    values: BTreeMap<String, BTreeSet<String>>,
    is_listed: bool,
    /// A wildcard or the owner's names fill it.
    is_open: bool,
    bounds: Option<[f64; 2]>,
}

impl SlotUses {
    fn of(&mut self, slot: &str) -> &mut Uses {
        self.0.entry(slot.to_owned()).or_default()
    }

    pub fn open(&mut self, slot: &str) {
        self.of(slot).is_open = true;
    }

    pub fn fixed(&mut self, label: &Label) {
        self.of(&label.slot).values.entry(label.value.clone()).or_default();
    }

    pub fn listed(&mut self, slot: &str, parts: &[Part], value: Option<&str>) {
        let uses = self.of(slot);
        uses.is_listed = true;
        for form in expand::texts(parts) {
            uses.values.entry(value.unwrap_or(&form).to_owned()).or_default().insert(form);
        }
    }

    pub fn ranged(&mut self, slot: &str, range: &Range) {
        let fraction = if range.tenths.is_empty() { 0.0 } else { 0.9 };
        let (first, last) = (range.numbers.first as f64, range.numbers.last as f64 + fraction);
        let [least, most] = self.of(slot).bounds.get_or_insert([first, last]);
        (*least, *most) = (least.min(first), most.max(last));
    }

    /// Adds to what other files declare.
    pub fn declare(self, builder: &mut Builder) {
        for (slot, uses) in self.0 {
            let spec = builder.declarations.slots.entry(slot).or_default();
            if uses.bounds.is_some() && !uses.is_open {
                spec.kind = spec.kind.or(Some(ValueKind::Number));
                spec.range = spec.range.or(uses.bounds);
            } else if !uses.is_open {
                spec.closed |= uses.is_listed;
                spec.inferred |= !uses.is_listed;
            }
            // "Open" is `open` for a cover and `on` for a sensor, which only examples can settle.
            let mut meanings = HashMap::<String, BTreeSet<&String>>::new();
            for (value, forms) in &uses.values {
                for form in forms.iter().chain([value]) {
                    meanings.entry(comparable(form)).or_default().insert(value);
                }
            }
            for (value, forms) in &uses.values {
                let is_plain =
                    |form: &&String| *form != value && meanings[&comparable(form)].len() == 1;
                let forms = forms.iter().filter(is_plain).cloned();
                spec.values.entry(value.clone()).or_default().extend(forms);
            }
        }
    }
}
