//! Examples written in the authoring format read back as they were.

use proptest::prelude::*;
use tingdong_train::dataset::{Dataset, Example, Label};

#[rustfmt::skip]
const PIECES: [&str; 36] = [
    "a", "灯", "b c", " ", "  ", "[", "]", "(", ")", "{", "}", "<", ">", "|", "\\", "\"", "'", "#",
    " #", ": ", "- ", "&", "*", "~", "null", "[x](y)", "](z)", "{\"entity\": \"e\"}", "[s : t]",
    "\t", "\u{1b}", "\u{85}", "\u{2028}", "\u{feff}", "\u{0}", "🎵",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&PIECES[..]), 0..4).prop_map(|it| it.concat())
}

fn solid() -> impl Strategy<Value = String> {
    text().prop_map(|it| if it.trim().is_empty() { "x".into() } else { it.trim().to_owned() })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_and_names_come_back(
        (before, words, after) in (text(), solid(), text()),
        intent in prop::option::of(solid()),
        slot in solid(),
        unsaid in prop::option::of(solid()),
    ) {
        let (before, after) = (before.trim_start(), after.trim_end());
        let span = Some(before.len()..before.len() + words.len());
        let mut labels = vec![Label { slot, value: words.clone(), span }];
        labels.extend(unsaid.map(|value| Label { slot: "mode".into(), value, span: None }));
        let text = format!("{before}{words}{after}");
        let examples = vec![Example { text, intent, labels, ..Example::default() }];
        let written = Dataset { examples, ..Dataset::default() };
        let yaml = written.examples_as_yaml();
        let read = Dataset::from_yaml("", &yaml);
        prop_assert!(read.is_ok(), "{}\n{:?}", yaml, read);
        let mut examples = read.unwrap().examples;
        examples.iter_mut().for_each(|example| example.origin = Default::default());
        prop_assert_eq!(examples, written.examples, "{}", yaml);
    }
}
