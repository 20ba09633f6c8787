//! What a catalog and the gazetteer say of a sentence, varied as it will vary on a device.

use fastrand::Rng;
use tingdong_bundle::Vocabulary;

use super::Augmenter;
use crate::course::{Forgotten, Sentence, Span};

/// The share of sentences whose values are marked as if a catalog listed them.
const HINTED: f32 = 0.12;
/// The share of sentences in which a catalog seems to list some other words.
const DECOYED: f32 = 0.06;
/// The share of values that the gazetteer seems to lack altogether.
const UNKNOWN: f32 = 0.1;
/// The share of the values that several examples have which it knows by their general kind at most.
const RECURRING_FORGOTTEN: f32 = 0.25;
/// The same where one example has them, with no scarcity and at full scarcity. A few examples
/// would otherwise never show a known value.
const SINGLE_FORGOTTEN: [f32; 2] = [0.95, 0.45];

impl Augmenter<'_> {
    /// The gazetteer has every value of the examples, but a new sentence's value only if it recurs.
    pub(super) fn forget(&self, sentence: &mut Sentence, rng: &mut Rng) {
        for Span { words, .. } in sentence.spans().to_vec() {
            let recurs = self.recurring.contains(&sentence.words[words.clone()]);
            let share = if recurs {
                RECURRING_FORGOTTEN
            } else {
                self.by_scarcity(sentence, SINGLE_FORGOTTEN)
            };
            let wholly = rng.f32() < UNKNOWN;
            if wholly || rng.f32() < share {
                sentence.forgotten.push(Forgotten { words, wholly });
            }
        }
    }

    pub(super) fn hint(&self, sentence: &mut Sentence, rng: &mut Rng) {
        if rng.f32() < HINTED {
            for span in sentence.spans().to_vec() {
                if rng.f32() < 0.3 {
                    continue;
                }
                // A listed name is often made of words that training never saw in that slot.
                if rng.f32() < self.openness[usize::from(span.slot)].sqrt() * 0.7 {
                    let blank = rng.f32() < 0.3;
                    sentence.words[span.words.clone()].iter_mut().for_each(|word| {
                        *word = if blank {
                            Vocabulary::UNKNOWN.into()
                        } else {
                            self.lexicon.any_word(rng)
                        }
                    });
                }
                sentence.hints.push(span);
            }
        }
        let slots = self.course.schema.slots.len();
        if slots > 0 && rng.f32() < DECOYED {
            let start = rng.usize(..sentence.words.len());
            sentence.hints.push(Span {
                slot: rng.usize(..slots) as u16,
                words: start..start + rng.usize(1..=2),
            });
        }
    }
}
