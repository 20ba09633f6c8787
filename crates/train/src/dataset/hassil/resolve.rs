//! Puts rules and lists in the places that name them, so that a template stands alone.

use std::collections::BTreeSet;

use super::library::{Library, List, Range};
use super::slots::SlotUses;
use crate::dataset::job::Part;
use crate::dataset::marked::Tag;
use crate::dataset::{Label, limits};

/// One number in this many has a fraction, where a range allows any.
const FRACTION_ONE_IN: usize = 5;

type Resolved<T> = Result<T, String>;

pub(super) struct Resolver<'a> {
    /// The first that has a name decides.
    libraries: [&'a Library; 2],
    stock: &'a Library,
    domains: &'a [String],
    uses: &'a mut SlotUses,
    /// The slots that the template always says.
    pub slots: BTreeSet<String>,
    /// What its lists imply.
    pub labels: Vec<Label>,
    /// How many choices, and how many parts of any kind, lie around the present one.
    choices: usize,
    depth: usize,
    size: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(
        libraries: [&'a Library; 2],
        stock: &'a Library,
        domains: &'a [String],
        uses: &'a mut SlotUses,
    ) -> Self {
        let (slots, labels, choices, depth, size) = Default::default();
        Self { libraries, stock, domains, uses, slots, labels, choices, depth, size }
    }

    pub fn resolve(&mut self, parts: &[Part]) -> Resolved<Vec<Part>> {
        (self.depth, self.size) = (self.depth + 1, self.size + parts.len());
        // A rule and its brackets are a level each.
        if self.depth > 2 * limits::DEPTH {
            return Err("its rules contain themselves, or are nested too deeply".into());
        } else if self.size > limits::TEMPLATE_PARTS {
            let limit = limits::TEMPLATE_PARTS;
            return Err(format!("with its rules and lists it is over the limit of {limit} parts"));
        }
        let parts = parts.iter().map(|part| self.part(part)).collect();
        self.depth -= 1;
        parts
    }

    fn each(&mut self, sequences: &[Vec<Part>]) -> Resolved<Vec<Vec<Part>>> {
        sequences.iter().map(|parts| self.resolve(parts)).collect()
    }

    fn part(&mut self, part: &Part) -> Resolved<Part> {
        Ok(match part {
            Part::Choice(choices) => {
                let is_open = usize::from(choices.len() > 1);
                self.choices += is_open;
                let choices = self.each(choices)?;
                self.choices -= is_open;
                Part::Choice(choices)
            }
            Part::Permutation(items) => Part::Permutation(self.each(items)?),
            Part::Value { list: name, slot: None, .. } => {
                let rule = self.libraries.iter().find_map(|library| library.rules.get(name));
                let rule = rule.ok_or_else(|| format!("no file has the rule `<{name}>`"))?;
                Part::Choice(vec![self.resolve(rule)?])
            }
            Part::Value { list, slot: Some(slot), .. } => {
                let slot = self.slot(slot);
                self.list(list.trim_start_matches('@'), slot)?
            }
            Part::Number { numbers, slot } => {
                let range = Range { numbers: *numbers, tenths: "", multiplier: None };
                let slot = slot.as_deref().and_then(|slot| self.slot(slot));
                self.range(&range, slot)?
            }
            Part::Words(_) | Part::Marked(..) => part.clone(),
        })
    }

    /// `@` makes a capture, which is for a response alone.
    fn slot<'s>(&mut self, name: &'s str) -> Option<&'s str> {
        let slot = Some(name).filter(|name| !name.starts_with('@'));
        self.slots.extend(slot.filter(|_| self.choices == 0).map(str::to_owned));
        slot
    }

    fn list(&mut self, name: &str, slot: Option<&str>) -> Resolved<Part> {
        let phrases = match self.libraries.iter().find_map(|library| library.lists.get(name)) {
            Some(List::Range(range)) => return self.range(range, slot),
            Some(List::Values(values)) => {
                let choices = values.iter().map(|(parts, value)| {
                    let parts = self.resolve(parts)?;
                    slot.inspect(|slot| self.uses.listed(slot, &parts, value.as_deref()));
                    Ok(vec![marked(parts, slot, value.clone())])
                });
                return choices.collect::<Resolved<_>>().map(Part::Choice);
            }
            Some(List::Wildcard) => self.phrases(&[format!("wildcard.{name}")], "wildcard")?,
            None if name == "name" => {
                let rules = Vec::from_iter(self.domains.iter().map(|it| format!("name.{it}")));
                self.phrases(&rules, "name")?
            }
            None if name == "area" || name == "floor" => self.phrases(&[], name)?,
            None => return Err(format!("no file has the list `{{{name}}}`")),
        };
        slot.inspect(|slot| self.uses.open(slot));
        Ok(marked(vec![phrases], slot, None))
    }

    /// Any of those stock rules that exist, or else the general one.
    fn phrases(&mut self, special: &[String], general: &str) -> Resolved<Part> {
        let stock = self.stock;
        let mut rules = Vec::from_iter(special.iter().filter_map(|name| stock.rules.get(name)));
        if rules.is_empty() {
            rules.push(&stock.rules[general]);
        }
        let own = std::mem::replace(&mut self.libraries, [stock; 2]);
        let choices = rules.into_iter().map(|rule| self.resolve(rule)).collect::<Resolved<_>>();
        self.libraries = own;
        choices.map(Part::Choice)
    }

    fn range(&mut self, range: &Range, slot: Option<&str>) -> Resolved<Part> {
        let mut parts = vec![Part::Number { numbers: range.numbers, slot: None }];
        if !range.tenths.is_empty() {
            let fractions = range.tenths.chars().map(|it| vec![Part::Words(format!(".{it}"))]);
            parts.push(Part::rarely(vec![Part::Choice(fractions.collect())], FRACTION_ONE_IN));
        }
        let Some(slot) = slot else { return Ok(marked(parts, None, None)) };
        self.uses.ranged(slot, range);
        // A value is what was said, so "down by 20" would otherwise come back as "up by 20" does.
        if let Some(value) = range.multiplier.clone() {
            if self.choices > 0 {
                return Err("a range with a `multiplier` is read only outside choices".into());
            }
            self.labels.push(Label { slot: format!("{slot}_multiplier"), value, span: None });
        }
        Ok(marked(parts, Some(slot), None))
    }
}

fn marked(parts: Vec<Part>, slot: Option<&str>, value: Option<String>) -> Part {
    Part::Marked(parts, Vec::from_iter(slot.map(|slot| Tag { slot: slot.to_owned(), value })))
}
