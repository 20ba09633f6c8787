use tingdong::{Language, Source};
use tingdong_bundle::Folder;
use tingdong_train::dataset::Dataset;
use tingdong_train::{Changes, Silent, add};

use crate::{KETTLE, answer, check, dataset, open, settings};

fn shipped() -> Folder {
    Folder::unpack(Source::embedded(Language::En).unwrap().bytes()).unwrap()
}

fn changed(model: &Folder, data: &Dataset, changes: &Changes) -> Folder {
    add(model, data, changes, &settings(0.5), &Silent).unwrap()
}

/// How many of our sentences for the shipped skills two models answer differently, and out of how many.
fn differences(a: &Folder, b: &Folder) -> (usize, usize) {
    let sentences =
        Dataset::from_jsonl("en", include_str!("../../../../models/sentences/en.jsonl"))
            .unwrap()
            .examples;
    let (a, b) = (open(a), open(b));
    (
        sentences
            .iter()
            .filter(|example| answer(&a, &example.text) != answer(&b, &example.text))
            .count(),
        sentences.len(),
    )
}

#[test]
fn a_new_intent_is_learnt_and_the_old_ones_stay() {
    let before = shipped();
    let after = changed(&before, &dataset(&KETTLE[6..]), &Changes::default());
    check(
        &open(&after),
        &[
            "feed the dog | feed | pet=dog",
            "pause | playback_pause",
            "the book is on the table | -",
        ],
    );
    let (different, all) = differences(&before, &after);
    assert!(different * 100 < all, "{different} of {all}");
}

#[test]
fn corrections_change_nothing_else_and_outlive_later_changes() {
    let told = [
        "play dead | -",
        "the usual | play_music | playlist_name=morning mix",
        "tea time for ten minutes | timer_set | timer_name=tea, duration=ten minutes",
    ];
    let before = shipped();
    let corrected = changed(&before, &dataset(&told), &Changes::default());
    check(&open(&corrected), &told);
    check(&open(&corrected), &["Play dead! | -"]);
    assert_eq!(differences(&before, &corrected).0, 0);

    let later = Changes { remove: vec!["alarm_query".into()], ..Changes::default() };
    check(&open(&changed(&corrected, &dataset(&KETTLE[6..]), &later)), &told);
}

#[test]
fn a_correction_s_values_are_not_carried_to_other_words() {
    let told = [
        "rouse me at 1 30 sharp | alarm_set | time=1 30",
        "rouse me at 130 sharp | timer_set | duration=130",
    ];
    let first = changed(&shipped(), &dataset(&told[..1]), &Changes::default());
    check(&open(&changed(&first, &dataset(&told[1..]), &Changes::default())), &told);
}

#[test]
fn a_removed_intent_is_declined_and_a_replaced_one_is_learnt_afresh() {
    let changes =
        Changes { remove: vec!["weather_query".into()], replace: vec!["timer_set".into()] };
    let rows = [
        "start a timer for five minutes | timer_set | length=five minutes",
        "set a ten minute timer | timer_set | length=ten minute",
        "timer for one hour | timer_set | length=one hour",
    ];
    let model = open(&changed(&shipped(), &dataset(&rows), &changes));
    check(
        &model,
        &[
            "what is the weather like today | -",
            "start a timer for two minutes | timer_set | length=two minutes",
        ],
    );
}

#[test]
fn impossible_changes_are_refused() {
    let names = |name: &str| vec![name.to_owned()];
    let cases = [
        (
            Changes { remove: names("nothing"), replace: Vec::new() },
            "the model has no intent nothing",
        ),
        (
            Changes { remove: Vec::new(), replace: names("alarm_set") },
            "alarm_set is to be replaced, but the data has no examples of it",
        ),
        (
            Changes { remove: names("play_music"), replace: Vec::new() },
            "play_music is to be removed, but the data has examples of it; replace it instead",
        ),
    ];
    for (changes, expected) in cases {
        let error = add(
            &shipped(),
            &dataset(&["the usual | play_music"]),
            &changes,
            &settings(0.01),
            &Silent,
        )
        .unwrap_err();
        assert_eq!(error.to_string(), expected);
    }
}
