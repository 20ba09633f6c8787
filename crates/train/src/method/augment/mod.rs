//! New sentences from old: other slot values, a recogniser's mistakes, and other hints.

mod hints;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fastrand::Rng;
use tingdong_bundle::Vocabulary;

use super::lexicon::Lexicon;
use super::recombine;
use crate::course::{Class, Course, Sentence, Span, Word, join_words, split_words};
use crate::typed::vary;

/// The share of sentences whose values are swapped, with no scarcity and at full scarcity.
const SWAPPED: [f32; 2] = [0.25, 0.8];
/// At full scarcity, the share of sentences that are crossed with another.
const CROSSED: f32 = 0.4;
/// At full scarcity, the share that get another's opening or closing words.
const REFRAMED: f32 = 0.3;
/// The share of a few-shot intent's swapped values that come from any intent with that slot.
const BORROWED: f32 = 0.3;
/// The number of examples at which an intent's scarcity is one half.
const HALF_SCARCE: f32 = 100.0;
/// The share of words that are replaced by the unknown piece.
const DROPPED: f32 = 0.06;
/// The share of sentences in which a value comes last, as it does once it has been corrected.
const POSTPONED: f32 = 0.025;

/// A slot in one intent, or with `None` in all of them.
type Scope = (Option<usize>, u16);

pub struct Augmenter<'a> {
    course: &'a Course,
    lexicon: &'a Lexicon,
    /// The distinct values of each slot.
    values: BTreeMap<Scope, Vec<&'a [Word]>>,
    /// For each slot, roughly the chance that its next value is one never seen.
    openness: Vec<f32>,
    /// The values that several examples have.
    recurring: HashSet<&'a [Word]>,
    /// The sentences of each intent that have slots.
    parsed: BTreeMap<usize, Vec<&'a Sentence>>,
}

impl<'a> Augmenter<'a> {
    pub fn new(course: &'a Course, lexicon: &'a Lexicon) -> Self {
        let mut counts = BTreeMap::<Scope, BTreeMap<&[Word], usize>>::new();
        for (intent, slot, value) in course.values() {
            for scope in [Some(intent), None] {
                *counts.entry((scope, slot)).or_default().entry(value).or_default() += 1;
            }
        }
        // Good-Turing: the share of uses whose value was seen once.
        let openness = |(slot, declared): (usize, &tingdong::metadata::Slot)| {
            let counts = counts
                .get(&(None, slot as u16))
                .filter(|_| !declared.closed && declared.kind.is_none());
            counts.map_or(0.0, |counts| {
                counts.values().filter(|&&count| count == 1).count() as f32
                    / (counts.values().sum::<usize>() + 1) as f32
            })
        };
        let openness = course.schema.slots.iter().enumerate().map(openness).collect();
        let recurring = counts
            .values()
            .flatten()
            .filter(|&(_, &count)| count > 1)
            .map(|(&value, _)| value)
            .collect();
        let with_listed = |(scope, counts): (Scope, BTreeMap<&'a [Word], usize>)| {
            let listed =
                course.listed.get(usize::from(scope.1)).into_iter().flatten().map(Vec::as_slice);
            (scope, counts.into_keys().chain(listed).collect::<BTreeSet<_>>().into_iter().collect())
        };
        let mut parsed = BTreeMap::<_, Vec<_>>::new();
        for sentence in &course.sentences {
            sentence
                .slots
                .iter()
                .for_each(|slots| parsed.entry(slots.intent).or_default().push(sentence));
        }
        Self {
            course,
            lexicon,
            values: counts.into_iter().map(with_listed).collect(),
            openness,
            recurring,
            parsed,
        }
    }

    /// A variant of a sentence that has the same answer.
    pub fn vary(&self, sentence: &Sentence, rng: &mut Rng) -> Sentence {
        let mut sentence = sentence.clone();
        self.reshape(&mut sentence, rng);

        let mut sentence = self.with_other_values(&sentence, rng);
        if rng.f32() < POSTPONED {
            recombine::postpone(&mut sentence, rng);
        }
        if rng.f32() < self.lexicon.misheard_share {
            let at = rng.usize(..sentence.words.len());
            if let Some(word) =
                self.lexicon.mishear(&sentence.words[at], rng).filter(|_| sentence.words.len() > 2)
            {
                sentence.words[at] = word;
            }
        }
        // A short command would lose its meaning with a word.
        if sentence.words.len() > 3 {
            sentence
                .words
                .iter_mut()
                .filter(|_| rng.f32() < DROPPED)
                .for_each(|word| *word = Vocabulary::UNKNOWN.into());
        }
        self.hint(&mut sentence, rng);
        self.forget(&mut sentence, rng);
        sentence
    }

    /// The same sentence, or one with some of its values swapped.
    pub fn with_other_values(&self, sentence: &Sentence, rng: &mut Rng) -> Sentence {
        let mut sentence = sentence.clone();
        if rng.f32() < self.by_scarcity(&sentence, SWAPPED) {
            (0..sentence.spans().len())
                .for_each(|index| self.swap_value(&mut sentence, index, rng));
        }
        sentence
    }

    /// Changes the words around the values, which a few examples show too little of.
    fn reshape(&self, sentence: &mut Sentence, rng: &mut Rng) {
        let Some(peers) = sentence.slots.as_ref().and_then(|slots| self.parsed.get(&slots.intent))
        else {
            return;
        };
        let scarcity = self.scarcity(sentence);
        let peer = |rng: &mut Rng| peers[rng.usize(..peers.len())];
        if rng.f32() < scarcity * CROSSED
            && let Some(crossed) = recombine::cross(sentence, peer(rng), rng)
        {
            *sentence = Sentence { class: Class::Unknown, ..crossed };
        }
        if rng.f32() < scarcity * REFRAMED {
            let (other, end) = (peer(rng), rng.bool());
            let edge = |sentence: &Sentence| {
                let gaps = recombine::gaps(sentence);
                gaps[if end { gaps.len() - 1 } else { 0 }].clone()
            };
            if !sentence.spans().is_empty()
                && !other.spans().is_empty()
                && sentence.same_inferred(other)
            {
                recombine::splice(sentence, edge(sentence), &other.words[edge(other)]);
                sentence.class = Class::Unknown;
            }
        }
    }

    /// From near 1 for a sentence whose intent has a handful of examples, towards 0 for thousands.
    fn scarcity(&self, sentence: &Sentence) -> f32 {
        let examples = sentence
            .slots
            .as_ref()
            .map_or(u32::MAX, |slots| self.course.schema.intents[slots.intent].examples);
        1.0 / (1.0 + examples as f32 / HALF_SCARCE)
    }

    fn by_scarcity(&self, sentence: &Sentence, [plenty, scarce]: [f32; 2]) -> f32 {
        plenty + (scarce - plenty) * self.scarcity(sentence)
    }

    fn swap_value(&self, sentence: &mut Sentence, index: usize, rng: &mut Rng) {
        let Some(intent) =
            sentence.slots.as_ref().map(|slots| slots.intent).filter(|_| rng.f32() < 0.7)
        else {
            return;
        };
        let Span { slot, words } = sentence.spans()[index].clone();
        let (schema, old) = (&self.course.schema, &sentence.words[words]);
        let few_shot = schema.intents[intent].few_shot;
        let generated = schema.slots[usize::from(slot)]
            .kind
            .filter(|_| rng.f32() < if few_shot { 0.6 } else { 0.25 });
        if let Some(value) = generated
            .and_then(|kind| vary(self.course.language, kind, &join_words(old).0, rng))
            .and_then(|text| split_words(&text))
        {
            return sentence.replace_value(index, &value);
        }

        // An inferred value may rest on this one (26度 implies a command), so the two must agree.
        if !schema.intents[intent].inferred.is_empty() {
            let peers = &self.parsed[&intent];
            let agrees = |peer: &&Sentence| peer.same_inferred(sentence);
            let value = |peer: &'a Sentence| {
                Some(&peer.words[peer.spans().iter().find(|span| span.slot == slot)?.words.clone()])
            };
            if let Some(value) =
                (0..16).map(|_| peers[rng.usize(..peers.len())]).filter(agrees).find_map(value)
            {
                sentence.replace_value(index, value);
            }
            return;
        }
        let (openness, scarcity) = (self.openness[usize::from(slot)], self.scarcity(sentence));
        let alike = self.lexicon.alike.get(usize::from(slot)).and_then(|values| rng.choice(values));
        if let Some(value) = alike.filter(|_| rng.f32() < openness * scarcity.sqrt()) {
            return sentence.replace_value(index, value);
        }
        let borrowed = few_shot && rng.f32() < BORROWED;
        let own = &self.values[&(Some(intent), slot)];
        let pool = if borrowed { &self.values[&(None, slot)] } else { own };
        let mut value = pool[rng.usize(..pool.len())].to_vec();
        // Another intent's value may be all that made that sentence the other intent's.
        if own.binary_search(&&value[..]).is_err() {
            sentence.class = Class::Unknown;
        }
        let openness = openness * scarcity;
        if rng.f32() < openness * 0.8 {
            value.iter_mut().for_each(|word| *word = self.lexicon.neighbour(word, rng));
        } else if rng.f32() < openness * openness * 0.7 {
            value = self.lexicon.phrase(rng.usize(1..=value.len() + 1), rng);
            sentence.class = Class::Unknown;
        }
        sentence.replace_value(index, &value);
    }
}
