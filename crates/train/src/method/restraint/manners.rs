//! Which ways of speaking an intent was taught with. The author's examples outrank restraint.

use rayon::prelude::*;
use tingdong::metadata::Manner;
use tingdong::text::Words;
use tingdong::values::{LocalTime, TypedSlot, resolve_together};
use tingdong::{is_negated, leftovers};
use tingdong_bundle::restraint::{Form, Role};

use crate::autodiff::{Matrix, Tape, value};
use crate::course::{Course, Sentence, Span, join_words};
use crate::method::background::rows_by_intent;
use crate::method::pseudo::likeliest;
use crate::network::{Network, Noise, RestraintNet};

/// How many of an intent's examples are read.
const MOST_READ: usize = 400;
/// An intent takes a manner that this share of its examples have, and at least two of them.
const TAUGHT_SHARE: f32 = 0.06;
/// Every intent takes a manner that is expected this often in those that never showed it.
const UNSEEN_SHARE: f32 = 0.02;
/// How many intents' worth of evidence it takes to believe that.
const PRIOR_INTENTS: f32 = 12.0;

/// Gives each intent that `course` has examples of the manners that they show.
pub fn learn_manners(network: &Network, course: &mut Course) {
    let shown = |rows: Vec<usize>| {
        let read = rows.iter().step_by(rows.len().div_ceil(MOST_READ).max(1));
        let sentences = Vec::from_iter(read.map(|&row| course.sentences[row].clone()));
        let mut manners = Vec::from_iter(sentences.iter().map(|it| plain_manners(course, it)));
        if let Some(restraint) = network.restraint.as_ref().filter(|_| !sentences.is_empty()) {
            let heard = read_manners(network, restraint, &sentences);
            manners.iter_mut().zip(heard).for_each(|(manners, heard)| manners.extend(heard));
        }
        manners
    };
    let shown: Vec<_> = rows_by_intent(&course.sentences).into_par_iter().map(shown).collect();
    for manner in Manner::OF_WORDING.into_iter().chain(Manner::OF_VALUES) {
        let count = |examples: &Vec<Vec<_>>| {
            (examples.len(), examples.iter().filter(|it| it.contains(&manner)).count())
        };
        let taught = taught(&Vec::from_iter(shown.iter().map(count)), manner);
        for ((intent, examples), takes) in course.schema.intents.iter_mut().zip(&shown).zip(taught)
        {
            // An answer to a question does no harm, and may well use words that no slot has.
            let questions = examples.iter().filter(|it| it.contains(&Manner::Question)).count();
            let is_harmless = Manner::OF_VALUES.contains(&manner) && 3 * questions > examples.len();
            intent.manners.extend((takes || is_harmless).then_some(manner));
        }
    }
}

/// The manners that a labelled sentence shows without a network.
fn plain_manners(course: &Course, sentence: &Sentence) -> Vec<Manner> {
    let (text, bytes) = join_words(&sentence.words);
    let slot = |span: &Span| {
        let said = bytes[span.words.start].start..bytes[span.words.end - 1].end;
        TypedSlot::new(course.schema.slots[usize::from(span.slot)].kind, &text, said)
    };
    let mut slots = Vec::from_iter(sentence.spans().iter().map(slot));
    let unused = resolve_together(course.language, &text, &mut slots, Some(LocalTime::default()));
    let mut words = Words::default();
    let negates = words.read(&text).is_ok() && is_negated(&words, 0..words.len());
    leftovers(&slots, &unused, true).chain(negates.then_some(Manner::Negator)).collect()
}

/// For each intent's number of examples, and of those with a manner, whether it takes that manner.
fn taught(counts: &[(usize, usize)], manner: Manner) -> Vec<bool> {
    // Good-Turing: intents that showed it once tell how often it awaits those that never did.
    let once =
        counts.iter().filter(|&&(_, count)| count == 1).map(|&(examples, _)| 1.0 / examples as f32);
    let never = counts.iter().filter(|&&(examples, count)| examples > 0 && count == 0).count();
    let is_usual = once.sum::<f32>() / (never as f32 + PRIOR_INTENTS) > UNSEEN_SHARE;
    let takes = |&(examples, count): &(usize, usize)| {
        // A rule makes fewer mistakes than the network, and cannot be fitted to the examples.
        let is_ruled = manner == Manner::Negator || Manner::OF_VALUES.contains(&manner);
        let least = if is_ruled || examples < 5 { 1 } else { 2 };
        let share = if is_ruled { TAUGHT_SHARE / 2.0 } else { TAUGHT_SHARE };
        let is_shown = count >= least && count as f32 >= share * examples as f32;
        is_shown || examples > 0 && is_usual && manner != Manner::Negator
    };
    counts.iter().map(takes).collect()
}

/// The manners that the restraint network hears in each sentence.
fn read_manners(
    network: &Network,
    restraint: &RestraintNet,
    sentences: &[Sentence],
) -> Vec<Vec<Manner>> {
    let (mut tape, batch) = (Tape::reading(&network.parameters), network.batch(sentences));
    let x = network.encode(&mut tape, &batch);
    let scores = value(&restraint.read(&mut tape, x, &batch, &mut Noise::none()));
    let (mut rows, roles) = (scores.iter(), Role::ALL.len());
    let heard = |sentence: &Sentence| {
        let words = Matrix::from_rows(scores.width(), rows.by_ref().take(sentence.words.len()));
        let form = Form::ALL[likeliest(&words.mean_row()[roles..])];
        let roles = words.iter().filter_map(|row| Role::ALL[likeliest(&row[..roles])].manner());
        roles.chain(form.manner()).collect()
    };
    sentences.iter().map(heard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_devices_intents_keep_to_their_own_manners_but_a_help_desks_share_them() {
        let device = [(10, 0), (10, 1), (10, 0), (10, 9), (10, 2), (1, 1), (0, 0)];
        assert_eq!(taught(&device[..5], Manner::Question), [false, false, false, true, true]);
        assert_eq!(taught(&device[5..], Manner::Negator), [true, false]);
        let desk = [(10, 0), (10, 1), (10, 4)].repeat(30);
        assert!(taught(&desk, Manner::Question).into_iter().all(|takes| takes));
    }
}
