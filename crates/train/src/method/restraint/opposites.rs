//! The words that give a command its direction or name its appliance, and what could replace them.

use std::ops::Range;

use fastrand::Rng;

use crate::course::{Sentence, Word};
use crate::lang::{Lang, phrase};

/// A phrase of a sentence that has an opposite.
#[derive(Clone)]
pub struct Direction<'a> {
    pub words: Range<usize>,
    pub axis: usize,
    /// Which way along the axis the sentence points.
    pub way: bool,
    pub opposite: &'a [Word],
}

pub struct Opposites {
    /// Each pair with its axis.
    pairs: Vec<(usize, [Vec<Word>; 2])>,
    too: &'static str,
    /// Each appliance's names.
    pub appliances: Vec<Vec<Vec<Word>>>,
}

impl Opposites {
    pub fn new(lang: &dyn Lang) -> Self {
        let axes = lang.opposites().iter().enumerate();
        let pairs =
            axes.flat_map(|(axis, pairs)| pairs.iter().map(move |it| (axis, it.map(phrase))));
        let names = |names: &str| names.split('/').map(phrase).collect();
        let appliances = lang.appliances().split('|').map(names).collect();
        Self { pairs: pairs.collect(), too: lang.too(), appliances }
    }

    /// The directions outside a sentence's values. A phrase inside a longer one is none.
    pub fn directions(&self, sentence: &Sentence) -> Vec<Direction<'_>> {
        let mut found = Vec::new();
        for (axis, pair) in &self.pairs {
            for side in [0, 1] {
                for words in places(&sentence.words, &pair[side]).filter(|it| is_free(sentence, it))
                {
                    let complains =
                        sentence.words[..words.start].last().is_some_and(|it| &**it == self.too);
                    let way = (side == 1) != complains;
                    found.push(Direction { words, axis: *axis, way, opposite: &pair[1 - side] });
                }
            }
        }
        let named = self.named(&sentence.words).map(|(_, words)| words);
        let all = Vec::from_iter(found.iter().map(|it| it.words.clone()).chain(named));
        found.retain(|it| !all.iter().any(|other| is_within(&it.words, other)));
        found
    }

    /// Each appliance that some words name, with the place of its name.
    pub fn named<'a>(&'a self, words: &'a [Word]) -> impl Iterator<Item = (usize, Range<usize>)> {
        let names = self.appliances.iter().enumerate();
        let names =
            names.flat_map(|(appliance, names)| names.iter().map(move |it| (appliance, it)));
        names.flat_map(|(appliance, name)| places(words, name).map(move |at| (appliance, at)))
    }

    /// The one with the longest name.
    pub fn addressed(&self, words: &[Word]) -> Option<(usize, Range<usize>)> {
        self.named(words).max_by_key(|(_, at)| at.len())
    }

    /// A direction or an appliance's name, and what might have been said for it by mistake.
    pub fn slip(&self, sentence: &Sentence, rng: &mut Rng) -> Option<(Range<usize>, Vec<Word>)> {
        if rng.bool() {
            let direction = rng.choice(self.directions(sentence))?;
            return Some((direction.words, direction.opposite.to_vec()));
        }
        let (_, words) = self.addressed(&sentence.words)?;
        Some((words, rng.choice(&self.appliances)?[0].clone()))
    }
}

fn places<'a>(words: &'a [Word], phrase: &'a [Word]) -> impl Iterator<Item = Range<usize>> {
    let windows = words.windows(phrase.len()).enumerate();
    windows.filter(move |(_, window)| *window == phrase).map(|(at, _)| at..at + phrase.len())
}

pub fn is_free(sentence: &Sentence, words: &Range<usize>) -> bool {
    sentence
        .spans()
        .iter()
        .all(|span| span.words.end <= words.start || words.end <= span.words.start)
}

/// Whether `inner` is a proper part of `outer`.
fn is_within(inner: &Range<usize>, outer: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end && inner != outer
}
