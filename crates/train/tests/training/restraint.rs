//! A skill that was taught only what to do leaves the rest alone, and does what it was taught.

use tingdong::{Language, Model, Options, Reason, Source};
use tingdong_bundle::Folder;
use tingdong_train::dataset::Dataset;
use tingdong_train::eval::TEST_CLOCK;
use tingdong_train::{Changes, Silent, add, train};

use crate::{check, dataset, open, settings};

const REPLIES: [&str; 12] = [
    "不用查了 | deny",
    "不要了 | deny",
    "不需要 | deny",
    "别查了 | deny",
    "不用了谢谢 | deny",
    "我不想查了 | deny",
    "查一下我的话费 | balance",
    "帮我查查话费余额 | balance",
    "话费还剩多少 | balance",
    "看看账户余额 | balance",
    "我要查话费 | balance",
    "查询余额 | balance",
];

/// Why nothing is done. It fails if anything is.
fn refusal(model: &Model, text: &str) -> Reason {
    let options = Options { now: TEST_CLOCK.parse().ok(), ..Options::default() };
    let mut parser = model.parser();
    let answer = parser.parse_with(text, &options).unwrap();
    assert!(answer.commands().iter().all(|it| it.intent.is_err()), "{}", answer.json());
    answer.intent.unwrap_err()
}

#[test]
fn a_skill_refuses_what_only_resembles_its_examples() {
    let rows = include_str!("../../../../models/development/en-shower/train.jsonl");
    let data = Dataset::from_jsonl("shower", rows).unwrap();
    let model = open(&train(&data, &settings(1.0), &Silent).unwrap());
    check(
        &model,
        &[
            "turn the shower on | water_on",
            "switch the steam on for ten minutes | steam_on | duration=ten minutes",
            "set the water to 38 degrees | temperature_set | temperature=38 degrees",
        ],
    );
    let opposites = ["turn the steam off", "decrease the flow", "cancel the timer"];
    let other_appliances = ["turn on the dishwasher", "turn off the television"];
    let no_such_values = ["set the temperature to purple", "set the water to blue degrees"];
    for text in opposites.iter().chain(&other_appliances).chain(&no_such_values) {
        refusal(&model, text);
    }
    for (text, reason) in [
        ("is the water running", Reason::NotARequest),
        ("did you turn the water off", Reason::NotARequest),
        ("turn the shower on in ten minutes", Reason::UnusedValue),
        ("turn the water off at seven pm", Reason::UnusedValue),
    ] {
        assert_eq!(refusal(&model, text), reason, "{text}");
    }
}

#[test]
fn a_taught_negation_comes_back_from_train_and_from_add() {
    let (data, settings) = (dataset(&REPLIES), settings(1.0));
    let shipped = Folder::unpack(Source::embedded(Language::Zh).unwrap().bytes()).unwrap();
    let trained = open(&train(&data, &settings, &Silent).unwrap());
    let added = open(&add(&shipped, &data, &Changes::default(), &settings, &Silent).unwrap());
    check(&trained, &REPLIES);
    check(&added, &REPLIES);
    assert_eq!(refusal(&added, "不要关灯"), Reason::Negated);
}
