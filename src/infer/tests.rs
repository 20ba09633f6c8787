use std::ops::Range;

use tingdong_bundle::{Gazetteer, Language};

use super::*;
use crate::model::Source;
use crate::nn::{Executor, Loaded};
use crate::text::WordSet;

/// Runs `work` on a sentence whose `listed` words a catalog has. No name is in the gazetteer.
fn on<T>(text: &str, listed: Range<usize>, work: impl FnOnce(&mut Inference) -> T) -> T {
    let model = ModelFile::read(Source::embedded(Language::En).unwrap()).unwrap();
    let executor = Loaded::new(Executor::Auto, model.bundle(), model.bytes()).unwrap();
    let mut scratch = Scratch::new(&model, executor.networks(&model));
    let (mut words, mut hints) = (Words::default(), Hints::new());
    words.read(text).unwrap();
    hints.read(&words, Gazetteer::default(), [(0, listed)].into_iter());
    work(&mut Inference::new(&model, &words, &hints, &mut scratch))
}

type Values = Vec<(u16, Option<Range<usize>>, f32)>;

/// The intent scores of a view, and the slots of the likeliest intent.
fn outcome(inference: &mut Inference, view: View) -> Option<(Vec<f32>, Values)> {
    let scores = inference.intent_scores(view).unwrap()?;
    let (intent, scores) = (scores.likeliest().0, scores.intents.clone());
    let (found, _) = inference.slots(view, intent, &mut |_, _| {}).unwrap();
    Some((scores, found.iter().map(|it| (it.slot, it.words.clone(), it.confidence)).collect()))
}

#[test]
fn the_order_of_calls_changes_nothing() {
    let text = "play some jazz in the kitchen and wake me up at seven";
    let mut rng = fastrand::Rng::with_seed(2);
    let mut some = |share| WordSet::from_iter((0..14).filter(|_| rng.f32() < share));
    let views = [0.0, 0.2, 0.5, 0.7, 0.9, 1.0, 1.0, 1.0].map(|share| View {
        read: some(share),
        hidden: some(0.2),
        hinted: some(0.5),
    });
    let alone = views.map(|view| on(text, 2..6, |inference| outcome(inference, view)));
    assert!(alone[0].is_none() && alone[5] != alone[6]);
    on(text, 2..6, |inference| {
        for _ in 0..100 {
            let at = rng.usize(..views.len());
            assert_eq!(outcome(inference, views[at]), alone[at]);
            inference.slots(views[rng.usize(..views.len())], 0, &mut |_, _| {}).unwrap();
        }
    });
}

#[test]
fn words_that_are_not_read_are_as_if_never_said() {
    let view = View::of(0..11).without(0..1).without(5..9);
    let said = "hey wake me up at six no i mean seven am";
    let (scores, values) = on(said, 0..0, |it| outcome(it, view)).unwrap();
    let meant = on("wake me up at seven am", 0..0, |it| outcome(it, View::of(0..6))).unwrap();
    let [(slot, words, confidence)] = &meant.1[..] else { panic!("{:?}", meant.1) };
    assert_eq!((scores, words), (meant.0, &Some(4..6)));
    assert_eq!(values, [(*slot, Some(9..11), *confidence)]);
}

#[test]
fn a_value_across_a_gap_comes_in_parts() {
    let read = View::of(1..9).without(3..6).read;
    let placed = |words| {
        let found = Found { slot: 0, words, value: None, confidence: 1.0 };
        Vec::from_iter(found.placed_among(read).map(|part| part.words))
    };
    assert_eq!(placed(Some(1..4)), [Some(2..3), Some(6..8)]);
    assert_eq!(placed(None), [None]);
    assert_eq!(placed(Some(4..6)), []);
}
