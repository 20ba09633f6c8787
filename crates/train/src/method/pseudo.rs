//! Labels that a model gives to unlabelled text (Algorithm 1 of the paper, and distillation).

use anyhow::Result;
use rayon::prelude::*;
use tingdong::text::Words;
use tingdong::{Model, Options, Parser};
use tingdong_bundle::HostData;

use crate::Method;
use crate::autodiff::ops::intent_probabilities;
use crate::course::{Class, Course, Schema, Sentence, Slots, Span, split_words};
use crate::network::{Network, export};

/// A parse is kept when the product of its words' tag probabilities passes this.
const SURE_PARSE: f32 = 0.5;

/// Text with no labels.
#[derive(Default)]
pub struct Unlabelled<'a> {
    texts: Vec<&'a str>,
    pub sentences: Vec<Sentence>,
}

impl<'a> Unlabelled<'a> {
    /// Leaves out lines that have no words, or too many.
    pub fn new(lines: &'a [String]) -> Self {
        let usable = lines.iter().filter_map(|line| {
            Some((line.as_str(), Sentence::new(split_words(line)?, Class::Unknown)))
        });
        let (texts, sentences) = usable.unzip();
        Self { texts, sentences }
    }

    /// Gives some of the sentences a class. Where that is an intent, and the quantized model is
    /// sure of their slots, they get those too.
    pub fn label(
        &self,
        network: &Network,
        course: &Course,
        chosen: &[(usize, Class, Option<usize>)],
    ) -> Result<Vec<Sentence>> {
        let mut folder = export(std::slice::from_ref(network), course);
        folder.metadata.intents.iter_mut().for_each(|intent| intent.voters.truncate(1));
        let model = Model::from_bytes(&folder.pack(HostData::Drop)?)?;
        let label =
            |parser: &mut Parser, (row, class, intent): &(usize, Class, Option<usize>)| Sentence {
                slots: intent.and_then(|intent| {
                    sure_slots(parser, self.texts[*row], intent, &course.schema)
                }),
                class: class.clone(),
                ..self.sentences[*row].clone()
            };
        Ok(chosen.par_iter().with_min_len(256).map_init(|| model.parser(), label).collect())
    }
}

/// For each sentence, the probability of each intent and then of being out of domain.
pub fn probabilities(network: &Network, sentences: &[Sentence], calibration: f32) -> Vec<Vec<f32>> {
    let logits = network
        .intent
        .logits(&network.parameters, &network.sentence_vectors(sentences))
        .scaled(calibration);
    logits
        .iter()
        .map(|logits| intent_probabilities(logits, network.intent.intents(&network.parameters)))
        .collect()
}

pub fn likeliest(probabilities: &[f32]) -> usize {
    (0..probabilities.len())
        .max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b]))
        .unwrap_or(0)
}

/// The class that self-training gives a sentence: a few-shot intent, out of domain, or none.
pub fn pseudo_class(probabilities: &[f32], few_shot: &[bool], method: &Method) -> Option<Class> {
    let best = likeliest(probabilities);
    let alone = probabilities
        .iter()
        .enumerate()
        .all(|(class, &other)| class == best || other < method.others_below);
    (alone && probabilities[best] > method.accept_above).then(|| match few_shot.get(best) {
        None => Some(Class::Outside),
        Some(few_shot) => few_shot.then_some(Class::Intent(best)),
    })?
}

fn sure_slots(parser: &mut Parser, text: &str, index: usize, schema: &Schema) -> Option<Slots> {
    let intent = &schema.intents[index];
    let mut sureness = 1.0;
    let options = Options { known_intent: Some(&intent.name), ..Options::default() };
    let mut observe = |_, tags: &[f32]| {
        sureness = tags.chunks(intent.tags()).map(|word| word[likeliest(word)]).product()
    };
    let answer = parser.parse_observing(text, &options, &mut observe).ok()?;

    let mut words = Words::default();
    words.read(text).ok()?;
    let word_at = |byte: usize| {
        (0..words.len()).take_while(|&word| words.span(word..word + 1).start < byte).count()
    };
    let mut slots =
        Slots { intent: index, spans: Vec::new(), inferred: vec![None; intent.inferred.len()] };
    for found in &answer.slots {
        let slot = schema.slots.iter().position(|slot| slot.name == found.name)? as u16;
        match &found.span {
            Some(bytes) => {
                slots.spans.push(Span { slot, words: word_at(bytes.start)..word_at(bytes.end) })
            }
            None => {
                let at = intent.inferred.iter().position(|inferred| inferred.slot == slot)?;
                slots.inferred[at] =
                    intent.inferred[at].values.iter().position(|value| value == found.value);
                sureness *= found.confidence;
            }
        }
    }
    // Two words can share a character, such as ℃, and then its offsets name neither.
    let distinct = slots.spans.iter().all(|span| !span.words.is_empty())
        && slots.spans.is_sorted_by(|a, b| a.words.end <= b.words.start);
    (distinct && sureness > SURE_PARSE).then_some(slots)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_sure_few_shot_and_outside_sentences_are_labelled() {
        let loose = Method { accept_above: 0.6, ..Method::default() };
        let cases = [
            ([0.96, 0.03, 0.01], Method::default(), Some(Class::Intent(0))),
            ([0.94, 0.03, 0.03], Method::default(), None),
            ([0.01, 0.98, 0.01], Method::default(), None),
            ([0.01, 0.01, 0.98], Method::default(), Some(Class::Outside)),
            ([0.75, 0.13, 0.12], loose.clone(), Some(Class::Intent(0))),
            ([0.75, 0.20, 0.05], loose, None),
        ];
        for (probabilities, method, expected) in cases {
            assert_eq!(
                pseudo_class(&probabilities, &[true, false], &method),
                expected,
                "{probabilities:?}"
            );
        }
    }
}
