//! What files say about intents and slots, gathered from all of them and applied once the examples are in.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::notes::Notes;
use super::synonyms::MarkedSynonyms;
use super::{Example, IntentSpec, Origin, SlotSpec, comparable};

pub(super) type Values = BTreeMap<String, Vec<String>>;
type Entities = BTreeMap<String, BTreeSet<String>>;
type Slots = BTreeMap<String, SlotSpec>;

#[derive(Default)]
pub(super) struct Declarations {
    pub slots: Slots,
    pub intents: BTreeMap<String, IntentSpec>,
    /// Rasa's lookups and Snips's entities, which any number of slots may draw on.
    pub lists: BTreeMap<String, List>,
    /// Rasa's synonyms: they name no slot, so they go to those that have one of their forms.
    pub synonyms: Vec<(Origin, String, Vec<String>)>,
    pub marked: MarkedSynonyms,
    /// The words that Snips's utterances give each entity; a bare `[slot]` draws on them too.
    pub said: BTreeMap<String, BTreeSet<String>>,
    /// The lists of each slot. A slot that is not here takes the list of its own name.
    links: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Default)]
pub(super) struct List {
    pub origin: Origin,
    pub spec: SlotSpec,
    /// Whether a template or a slot draws on it.
    pub used: bool,
}

impl Declarations {
    pub fn list(&mut self, name: &str, origin: Origin) -> &mut List {
        self.lists.entry(name.to_owned()).or_insert_with(|| List { origin, ..List::default() })
    }

    pub fn link(&mut self, slot: &str, list: &str) {
        self.links.entry(slot.to_owned()).or_default().insert(list.to_owned());
    }

    /// Gives each slot its lists and synonyms, and each label its canonical value.
    ///
    /// `None` if that would copy more than `budget` bytes.
    pub fn apply(
        mut self,
        examples: &mut [Example],
        notes: &mut Notes,
        mut budget: usize,
    ) -> Option<Slots> {
        self.inherit(&mut budget)?;
        let closed_by_list = self.share_lists(examples, notes, &mut budget)?;
        if !self.synonyms.is_empty() || !self.marked.is_empty() {
            let entities = self.entities(examples);
            self.share_synonyms(&entities, examples, notes, &mut budget)?;
            self.share_marked(&entities, &mut budget)?;
        }
        for forms in self.slots.values_mut().flat_map(|spec| spec.values.values_mut()) {
            let mut seen = HashSet::new();
            forms.retain(|form| seen.insert(form.clone()));
        }
        make_canonical(&self.slots, examples);
        self.admit_examples(&closed_by_list, examples, &mut budget)?;
        self.slots.retain(|_, spec| *spec != SlotSpec::default());
        Some(self.slots)
    }

    /// A slot that draws on another slot, as `{city:goal}` does, takes its values and its type.
    fn inherit(&mut self, budget: &mut usize) -> Option<()> {
        for (slot, names) in &self.links {
            for name in names.iter().filter(|&name| name != slot) {
                let Some(parent) = self.slots.get(name).cloned() else { continue };
                let spec = self.slots.entry(slot.clone()).or_default();
                spec.kind = spec.kind.or(parent.kind);
                if spec.kind == parent.kind {
                    spec.range = spec.range.or(parent.range);
                }
                parent
                    .values
                    .iter()
                    .try_for_each(|(value, forms)| add_value(spec, value, forms, budget))?;
            }
        }
        Some(())
    }

    /// Returns the slots that are closed because all their lists are.
    fn share_lists(
        &mut self,
        examples: &[Example],
        notes: &mut Notes,
        budget: &mut usize,
    ) -> Option<BTreeSet<String>> {
        if !self.lists.is_empty() {
            let labelled = examples.iter().flat_map(|e| &e.labels).map(|label| &label.slot);
            for slot in labelled.chain(self.slots.keys()) {
                if !self.links.contains_key(slot) && self.lists.contains_key(slot) {
                    self.links.insert(slot.clone(), [slot.clone()].into());
                }
            }
        }
        let mut closed_by_list = BTreeSet::new();
        for (slot, names) in &self.links {
            let spec = self.slots.entry(slot.clone()).or_default();
            let (mut kinds, mut closed) = (BTreeSet::new(), true);
            let mut origin = Origin::default();
            for name in names {
                let list = self.lists.get_mut(name);
                kinds.insert(list.as_ref().and_then(|list| list.spec.kind));
                closed &= list.as_ref().is_some_and(|list| list.spec.closed);
                let Some(list) = list else { continue };
                (list.used, origin) = (true, list.origin.clone());
                for (value, forms) in &list.spec.values {
                    add_value(spec, value, forms, budget)?;
                }
            }
            if kinds.len() == 1 {
                spec.kind = spec.kind.or(kinds.pop_first().flatten());
            } else if spec.kind.is_none() {
                notes.add(
                    origin,
                    format!("slot `{slot}` has entities of different types, so it gets no type"),
                );
            }
            if closed {
                spec.closed = true;
                closed_by_list.insert(slot.clone());
            }
        }
        for (name, list) in &self.lists {
            if !list.used && !list.spec.values.is_empty() {
                let message = format!("list `{name}` is not used: no slot has that name");
                notes.add(list.origin.clone(), message);
            }
        }
        Some(closed_by_list)
    }

    /// The slots of each entity: its roles, and the slot of its own name.
    fn entities(&self, examples: &[Example]) -> Entities {
        let labelled = examples.iter().flat_map(|e| &e.labels).map(|label| &label.slot);
        let mut entities = Entities::new();
        for slot in labelled.chain(self.slots.keys()).collect::<BTreeSet<_>>() {
            for entity in self.entities_of(slot) {
                entities.entry(entity.clone()).or_default().insert(slot.clone());
            }
        }
        entities
    }

    fn entities_of<'a>(&'a self, slot: &'a String) -> impl Iterator<Item = &'a String> {
        self.links.get(slot).into_iter().flatten().chain([slot])
    }

    fn share_marked(&mut self, entities: &Entities, budget: &mut usize) -> Option<()> {
        for slots in entities.values() {
            let pairs = self.marked.of(slots);
            for slot in slots.iter().filter(|_| !pairs.is_empty()) {
                let spec = self.slots.entry(slot.clone()).or_default();
                // What the files declare comes first, and a closed list does not grow.
                let forms = spec.values.iter().flat_map(|(value, forms)| {
                    forms.iter().chain([value]).map(move |form| (form, value))
                });
                let declared: HashMap<_, _> =
                    forms.map(|(form, value)| (comparable(form), value.clone())).collect();
                for (words, value) in &pairs {
                    let known = declared.get(&comparable(value));
                    let is_accepted = !spec.inferred && (!spec.closed || known.is_some());
                    if is_accepted && !declared.contains_key(&comparable(words)) {
                        add_value(
                            spec,
                            known.unwrap_or(value),
                            std::slice::from_ref(words),
                            budget,
                        )?;
                    }
                }
            }
        }
        Some(())
    }

    fn share_synonyms(
        &mut self,
        entities: &Entities,
        examples: &[Example],
        notes: &mut Notes,
        budget: &mut usize,
    ) -> Option<()> {
        let labelled = examples.iter().flat_map(|e| &e.labels).map(|l| (&l.slot, &l.value));
        let listed = self
            .slots
            .iter()
            .flat_map(|(slot, spec)| spec.values.keys().map(move |value| (slot, value)));
        let mut holders = HashMap::<String, BTreeSet<String>>::new();
        for (slot, value) in labelled.chain(listed) {
            holders.entry(comparable(value)).or_default().insert(slot.clone());
        }
        for (origin, value, forms) in &self.synonyms {
            let found =
                forms.iter().chain([value]).filter_map(|form| holders.get(&comparable(form)));
            let slots: BTreeSet<_> = found.flatten().collect();
            if slots.is_empty() {
                let message = format!("synonym `{value}` is not used: no slot has that value");
                notes.add(origin.clone(), message);
            }
            let shared: BTreeSet<_> =
                slots.iter().flat_map(|slot| self.entities_of(slot)).collect();
            let roles = shared.into_iter().filter_map(|entity| entities.get(entity)).flatten();
            let open = roles.filter(|role| !self.slots.get(*role).is_some_and(|spec| spec.closed));
            for slot in open.chain(slots).collect::<BTreeSet<_>>() {
                add_value(self.slots.entry(slot.clone()).or_default(), value, forms, budget)?;
            }
        }
        Some(())
    }

    /// A closed Snips entity also accepts every value that an utterance gives it.
    fn admit_examples(
        &mut self,
        closed: &BTreeSet<String>,
        examples: &[Example],
        budget: &mut usize,
    ) -> Option<()> {
        let mut said = BTreeMap::<&String, BTreeSet<&String>>::new();
        for label in examples.iter().flat_map(|e| &e.labels).filter(|l| closed.contains(&l.slot)) {
            for list in &self.links[&label.slot] {
                said.entry(list).or_default().insert(&label.value);
            }
        }
        for (slot, spec) in self.slots.iter_mut().filter(|(slot, _)| closed.contains(*slot)) {
            let mut listed: HashSet<_> =
                spec.values.keys().map(|value| comparable(value)).collect();
            for value in self.links[slot].iter().filter_map(|list| said.get(list)).flatten() {
                if listed.insert(comparable(value)) {
                    add_value(spec, value, &[], budget)?;
                }
            }
        }
        Some(())
    }
}

fn add_value(spec: &mut SlotSpec, value: &str, forms: &[String], budget: &mut usize) -> Option<()> {
    let bytes = |text: &str| text.len() + size_of::<(String, Vec<String>)>();
    *budget =
        budget.checked_sub(bytes(value) + forms.iter().map(|form| bytes(form)).sum::<usize>())?;
    spec.values.entry(value.to_owned()).or_default().extend_from_slice(forms);
    Some(())
}

/// Replaces each label's value that is a synonym, keeping the words as its span.
fn make_canonical(slots: &Slots, examples: &mut [Example]) {
    let mut canonical = HashMap::new();
    for (slot, spec) in slots {
        for (value, forms) in &spec.values {
            for form in forms {
                canonical.entry((slot.clone(), comparable(form))).or_insert(value);
            }
        }
    }
    if canonical.is_empty() {
        return;
    }
    for Example { text, labels, .. } in examples {
        for label in labels {
            if let Some(&value) = canonical.get(&(label.slot.clone(), comparable(&label.value))) {
                let said = std::mem::replace(&mut label.value, value.clone());
                let found = || text.find(&said).map(|start| start..start + said.len());
                label.span = label.span.take().or_else(found);
            }
        }
    }
}
