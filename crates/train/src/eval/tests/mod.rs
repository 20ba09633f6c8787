mod judging;

use proptest::prelude::*;
use serde_json::json;
use tingdong::metadata::{Intent, Metadata, Slot};
use tingdong::{Language, ValueKind};

use super::*;
use crate::dataset::{Dataset, Example, Label};

/// `intent,slot=value,...`, with `-` for no intent.
fn meaning(written: &str) -> (Option<String>, Vec<Label>) {
    let mut words = written.split(',');
    let intent = words.next().filter(|&intent| intent != "-").map(str::to_owned);
    let labels = words.filter_map(|word| word.split_once('=')).map(|(slot, value)| Label {
        slot: slot.into(),
        value: value.into(),
        span: None,
    });
    (intent, labels.collect())
}

fn example(text: &str, label: &str) -> Example {
    let (intent, labels) = meaning(label);
    Example { text: text.into(), intent, labels, ..Example::default() }
}

/// `answer` has a `;` between its commands.
fn outcome<'a>(example: &'a Example, answer: &str) -> Outcome<'a> {
    let commands: Vec<_> = answer.split(';').map(meaning).collect();
    let actions = commands.iter().cloned().map(|(intent, labels)| {
        let slot = |it: Label| Argument { name: it.slot, value: it.value, ..Argument::default() };
        Action { intent, slots: labels.into_iter().map(slot).collect(), ..Action::default() }
    });
    let (intent, labels) = commands[0].clone();
    let found = Reading { intent: intent.ok_or("unsure"), confidence: 0.9, labels };
    Outcome::new(example, found, actions.collect())
}

fn page(outcomes: &[Outcome], comparison: Option<&Comparison>) -> String {
    let curve = &Curve::default();
    Report { title: "title", language: Language::Zh, model: None, outcomes, curve, comparison }
        .html()
}

#[test]
fn scores_follow_their_definitions() {
    let rows = [
        ("play,song=Hey Jude,song=Straße", "play,song=STRASSE,song=heyjude"),
        ("play,song=a,room=b", "play,song=a"),
        ("play,song=a", "stop,song=a"),
        ("stop", "-"),
        ("-", "-"),
        ("-", "-"),
        ("-", "play,song=a"),
    ];
    let examples = rows.map(|(label, _)| example("", label));
    let outcomes: Vec<_> =
        examples.iter().zip(rows).map(|(e, (_, found))| outcome(e, found)).collect();
    let scores = Scores::new(&outcomes);
    let expected = json!({
        "rows": 7, "right": 42.9, "missed": 14.3, "wrong": 42.9,
        "overall": 42.9, "sentence": 25.0, "intent": 50.0, "slot_f1": 66.7,
        "false_reject": 25.0, "ood_recall": 66.7, "accepted_wrong": 42.9,
    });
    assert_eq!(json!(scores.all), expected);
    assert_eq!(scores.intents["play"].percent(Metric::Intent), Some(66.7));
    assert_eq!(scores.intents["stop"].percent(Metric::SlotF1), None);
    assert_eq!(scores.worst_first()[0].0, "stop");
}

#[test]
fn exact_halves_round_to_even() {
    let found = [(1, 16), (3, 16), (3, 2000)].map(|(part, whole)| scores::percent(part, whole));
    assert_eq!(found, [Some(6.2), Some(18.8), Some(0.1)]);
}

#[test]
fn the_curve_sums_what_each_sensitivity_lets_in() {
    let mut curve = Curve::default();
    for (is_valid, step, is_right) in
        [(true, 0, true), (true, 10, false), (false, 15, false), (false, 21, false)]
    {
        curve.count(is_valid, step, is_right);
    }
    let rates = |(at, rates): (f32, Rates)| {
        (at, [rates.false_reject, rates.wrong_intent, rates.false_accept].map(Option::unwrap))
    };
    let found = [9, 10, 20].map(|step| rates(curve.points()[step]));
    assert_eq!(
        found,
        [(0.45, [50.0, 0.0, 0.0]), (0.5, [0.0, 50.0, 0.0]), (1.0, [0.0, 50.0, 50.0])]
    );
}

#[test]
fn a_comparison_lists_changed_sentences_with_the_broken_first() {
    let examples = ["same", "fixed", "wrong", "broken"].map(|text| example(text, "a,x=1"));
    let answers = |answers: [&str; 4]| -> Vec<_> {
        examples.iter().zip(answers).map(|(example, answer)| outcome(example, answer)).collect()
    };
    let (old, new) = (answers(["b", "a", "b", "a,x=1"]), answers(["b", "a,x=1", "-", "a,x=2"]));
    let comparison = Comparison::new(&old, &new, Vec::new());
    let found: Vec<_> =
        comparison.changes.iter().map(|change| (change.text, change.verdict)).collect();
    assert_eq!(
        found,
        [("broken", Verdict::Broken), ("wrong", Verdict::StillWrong), ("fixed", Verdict::Fixed)]
    );
}

fn metadata(intents: &[(&str, &[u16])], slots: &[(&str, Option<ValueKind>)]) -> Metadata {
    let intents = intents.iter().map(|&(name, tagged)| Intent {
        name: name.into(),
        examples: 1,
        few_shot: true,
        tagged: tagged.into(),
        ..Intent::default()
    });
    let slots =
        slots.iter().map(|&(name, kind)| Slot { name: name.into(), kind, ..Slot::default() });
    Metadata {
        label: String::new(),
        language: Language::En,
        encoders: Vec::new(),
        intents: intents.collect(),
        outside_classes: 1,
        threshold: 0.5,
        doubt: 1.0,
        restraint: false,
        slots: slots.collect(),
        corrections: Vec::new(),
        compact: None,
    }
}

#[test]
fn removing_and_retyping_are_incompatible_and_adding_is_not() {
    let small = metadata(&[("set", &[0])], &[("time", None)]);
    let large = metadata(&[("ask", &[]), ("set", &[0, 1])], &[("room", None), ("time", None)]);
    let typed = metadata(&[("set", &[0])], &[("time", Some(ValueKind::Datetime))]);
    assert_eq!(incompatibilities(&small, &large), [""; 0]);
    assert_eq!(
        incompatibilities(&large, &typed),
        [
            "the intent ask was removed",
            "the slot set.room was removed",
            "the slot time was of type text and is of type datetime"
        ]
    );
}

#[test]
fn markup_in_sentences_and_names_stays_text() {
    let markup = r#""><blink>"#;
    let example = example(&format!("a {markup} b"), &format!("{markup},{markup}={markup}"));
    let (old, new) =
        ([outcome(&example, "-")], [outcome(&example, &format!("x{markup},y={markup}"))]);
    let page = page(&new, Some(&Comparison::new(&old, &new, vec![markup.into()])));
    assert!(page.contains("&quot;&gt;&lt;blink&gt;") && !page.contains("<blink"), "{page}");
}

#[test]
fn values_are_marked_in_place_and_nested_or_unsaid_ones_follow() {
    let example = example("播放周杰伦的歌", "play,family=周,singer=周杰伦,mode=随机");
    let page = page(&[outcome(&example, "play,singer=周杰伦")], None);
    let expected = concat!(
        r#"播放<mark class="">周杰伦<small>singer</small></mark>的歌"#,
        r#"<span class="quiet"> + </span><mark class="wrong">随机<small>mode</small></mark>"#,
        r#"<span class="quiet"> + </span><mark class="wrong">周<small>family</small></mark>"#,
    );
    assert!(page.contains(expected), "{page}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        ..ProptestConfig::default()
    })]

    #[test]
    fn folds_test_each_example_once_and_never_on_its_own_copy(
        rows in prop::collection::vec((0..30u8, any::<bool>()), 0..60),
        count in 2..6usize,
        seed: u64,
    ) {
        let written = |(number, loud): (u8, bool)| {
            let text = format!("{} {number}", if loud { "SONG" } else { "song" });
            example(&text, ["a", "b", "-"][usize::from(number % 3)])
        };
        let examples = (0..6).map(|number| (number, false)).chain(rows).map(written).collect();
        let dataset = Dataset { examples, ..Dataset::default() };
        let folds = Folds::new(&dataset, count, seed).unwrap();
        let mut tested = 0;
        for fold in 0..count {
            let (training, held_out) = (folds.training(fold).examples, folds.held_out(fold));
            prop_assert_eq!(training.len() + held_out.len(), dataset.examples.len());
            prop_assert!(!held_out.is_empty());
            for example in &held_out {
                prop_assert!(training.iter().all(|seen| !seen.text.eq_ignore_ascii_case(&example.text)));
                prop_assert!(training.iter().any(|seen| seen.intent == example.intent));
            }
            tested += held_out.len();
        }
        prop_assert_eq!(tested, dataset.examples.len());
    }
}
