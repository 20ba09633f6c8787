//! One sentence, with whatever is known about it.

use std::ops::Range;
use std::sync::Arc;

use crate::words::Word;

#[derive(Clone, Debug, Default)]
pub struct Sentence {
    pub words: Vec<Word>,
    pub class: Class,
    pub slots: Option<Slots>,
    /// Words marked as if a catalog listed them.
    pub hints: Vec<Span>,
    pub forgotten: Vec<Forgotten>,
    pub lesson: Lesson,
}

/// Words that are read as if the gazetteer lacked them, as it will lack most new values.
#[derive(Clone, Debug)]
pub struct Forgotten {
    pub words: Range<usize>,
    /// False forgets only that they are a value of the model's own.
    pub wholly: bool,
}

/// What the intent network should say.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Class {
    #[default]
    Unknown,
    Intent(usize),
    Outside,
    /// An intent that only trains the sentence vectors, and that the model will not have.
    Practice(usize),
    /// A teacher's probability for each intent, then for being out of domain.
    Spread(Arc<[f32]>),
}

/// What the slot network should say when told this intent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slots {
    pub intent: usize,
    /// In the order spoken.
    pub spans: Vec<Span>,
    /// For each of the intent's inferred slots, the index of its value.
    pub inferred: Vec<Option<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub slot: u16,
    pub words: Range<usize>,
}

/// Another network's view of a sentence, which ours is pulled towards.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The sentence vector. Its length is the strength of the pull.
    pub sentence: Option<Arc<[f32]>>,
    /// A contextual vector for each word, one after another. Only their directions matter.
    pub words: Option<Arc<[i8]>>,
}

impl Sentence {
    pub fn new(words: Vec<Word>, class: Class) -> Self {
        Self { words, class, ..Self::default() }
    }

    /// Puts other words in the place of the `index`-th value.
    pub fn replace_value(&mut self, index: usize, value: &[Word]) {
        let Some(slots) = &mut self.slots else { return };
        let old = slots.spans[index].words.clone();
        self.words.splice(old.clone(), value.iter().cloned());
        slots.spans[index].words.end = old.start + value.len();
        for later in &mut slots.spans[index + 1..] {
            let start = later.words.start + value.len() - old.len();
            later.words = start..start + later.words.len();
        }
    }

    /// Whether two sentences of one intent have the same inferred values.
    pub fn same_inferred(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|sentence| sentence.slots.as_ref().map(|slots| &slots.inferred));
        ours == theirs
    }

    pub fn spans(&self) -> &[Span] {
        self.slots.as_ref().map_or(&[], |slots| &slots.spans)
    }
}
