//! A skill's examples among other words, which change neither their intent nor their slots.

use fastrand::Rng;
use tingdong::metadata::Manner;
use tingdong::values::{MentionClass, scan};

use super::frames::Frames;
use crate::course::{Course, Sentence, Word, join_words};
use crate::method::background::rows_by_intent;

/// How many of an intent's examples are reworded, and how often with polite words and with a delay.
const MOST_REWORDED: usize = 40;
const POLITE: usize = 8;
const DELAYED: usize = 3;

/// Polite words and asides teach that an unseen opening does not mean "no". A delay teaches the
/// slots to leave it alone, so that the engine finds it left over.
pub fn reworded(frames: &Frames, course: &Course, rng: &mut Rng) -> Vec<Sentence> {
    let has_time = |sentence: &&Sentence| {
        let text = join_words(&sentence.words).0;
        scan(course.language, &text)
            .any(|it| matches!(it.class, MentionClass::Time | MentionClass::Repeat))
    };
    let mut all = Vec::new();
    for (intent, mut rows) in course.schema.intents.iter().zip(rows_by_intent(&course.sentences)) {
        rng.shuffle(&mut rows);
        let examples =
            Vec::from_iter(rows.iter().take(MOST_REWORDED).map(|&row| &course.sentences[row]));
        let is_timeless = !intent.takes(Manner::LooseTime) && !examples.iter().any(has_time);
        let groups = std::iter::repeat_n("reworded.polite", POLITE);
        for group in groups
            .chain(std::iter::repeat_n("reworded.delayed", DELAYED * usize::from(is_timeless)))
        {
            all.extend(
                examples
                    .iter()
                    .filter_map(|it| moved(it, frames.around(group, &[&it.words], rng)?)),
            );
        }
    }
    all
}

/// The sentence's labels on these words, if each of its values is among them.
fn moved(sentence: &Sentence, words: Vec<Word>) -> Option<Sentence> {
    let mut moved = Sentence { words, ..sentence.clone() };
    // What is kept of the sentence stands together, so its values all move equally far.
    let Some(slots) = moved.slots.as_mut().filter(|it| !it.spans.is_empty()) else {
        return Some(moved);
    };
    let said = slots.spans.first()?.words.start..slots.spans.last()?.words.end;
    let wanted = &sentence.words[said.clone()];
    let places = moved.words.windows(said.len()).enumerate().filter(|(_, it)| *it == wanted);
    let [(start, _)] = Vec::from_iter(places)[..] else { return None };
    for span in &mut slots.spans {
        span.words = span.words.start - said.start + start..span.words.end - said.start + start;
    }
    Some(moved)
}
