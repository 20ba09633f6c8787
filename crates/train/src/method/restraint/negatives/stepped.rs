//! A skill's commands that set a value, reworded to change it by so much, where no intent does that.

use fastrand::Rng;

use super::{Negatives, replaced};
use crate::course::Sentence;
use crate::method::background;

/// How many are made from an example.
const EACH: usize = 4;

impl Negatives<'_> {
    pub(super) fn stepped(&self, commands: &[Vec<&Sentence>], rng: &mut Rng) -> Vec<Sentence> {
        let (lang, slots) = (self.frames.lang, &self.course.schema.slots);
        let typed_starts = |sentence: &Sentence| {
            let typed =
                sentence.spans().iter().filter(|it| slots[usize::from(it.slot)].kind.is_some());
            Vec::from_iter(typed.map(|it| it.words.start))
        };
        let has_step =
            |it: &&Sentence| typed_starts(it).iter().any(|&at| lang.leads_to_step(&it.words[..at]));
        let (stepping, setting): (Vec<_>, Vec<_>) =
            commands.iter().partition(|it| it.iter().any(has_step));
        let mut made = Vec::new();
        for sentence in setting.into_iter().flatten() {
            for start in typed_starts(sentence) {
                let steps = (0..EACH).filter_map(|_| lang.as_step(&sentence.words[..start], rng));
                made.extend(steps.map(|step| replaced(sentence, 0..start, &step)));
            }
        }
        let taught = Vec::from_iter(stepping.into_iter().flatten().map(|&it| it.clone()));
        if !taught.is_empty() && !made.is_empty() {
            let [ours, theirs] = [&made, &taught].map(|it| self.network.sentence_vectors(it));
            let mut foreign = background::is_foreign(&ours, &theirs, &taught, rng).into_iter();
            made.retain(|_| foreign.next() == Some(true));
        }
        made
    }
}
