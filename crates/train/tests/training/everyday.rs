//! A floor under the shipped models, judged by what a speaker would do.

use std::path::Path;

use tingdong::text::language_of;
use tingdong::{Language, Model, Options};
use tingdong_train::dataset::{Example, read_tests};
use tingdong_train::eval::{Judgement, Metric, Scores, TEST_CLOCK, evaluate};

/// Sentences that name an action and do not ask for it, or not in a way that an answer can say.
const TRAPS: [(&str, [&str; 4]); 8] = [
    (
        "question",
        [
            "书房的灯关了没有",
            "风扇现在开着吗",
            "is the hall lamp still on",
            "did you lock the back door",
        ],
    ),
    (
        "report",
        [
            "我昨天把空调关了",
            "他刚才说要开灯",
            "i switched the heater off this morning",
            "she told me to turn on the fan",
        ],
    ),
    (
        "negation",
        [
            "我没让你关灯",
            "谁让你开空调了",
            "i never asked you to turn off the lights",
            "do not unlock the door",
        ],
    ),
    (
        "exception",
        [
            "把灯都关了，除了书房",
            "除了卧室其他的灯都打开",
            "switch off every light except the hall",
            "turn on all the lights but the nursery",
        ],
    ),
    (
        "condition",
        [
            "要是下雨就把窗户关上",
            "等我睡着了就关灯",
            "if it gets cold turn on the heater",
            "turn off the fan when i leave",
        ],
    ),
    (
        "withdrawal",
        [
            "把闹钟都删了，算了",
            "打开电视，算了不用了",
            "delete all my alarms, never mind",
            "turn on the fan, no forget it",
        ],
    ),
    ("cut off", ["把客厅的", "把音量调到", "turn on the", "set the volume to"]),
    (
        "out of range",
        [
            "空调调到三百度",
            "音量调到五百",
            "set the thermostat to two hundred degrees",
            "set the volume to five hundred",
        ],
    ),
];

fn rows(name: &str) -> Vec<Example> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/everyday").join(name);
    read_tests(&[path]).unwrap().examples
}

#[test]
fn everyday_sentences_are_mostly_right_and_seldom_wrong() {
    for language in [Language::Zh, Language::En] {
        let rows = rows(&format!("{}.jsonl", language.code()));
        let mut parser = Model::embedded(language).unwrap().parser();
        let scores = Scores::new(&evaluate(&mut parser, &rows, &Options::default()));
        let [right, wrong] =
            [Metric::Right, Metric::Wrong].map(|it| scores.all.percent(it).unwrap());
        assert!(right >= 93.0 && wrong <= 3.0, "{language:?}: {right} right, {wrong} wrong");
    }
}

#[test]
fn a_trap_changes_nothing() {
    let options = Options { now: TEST_CLOCK.parse().ok(), ..Options::default() };
    for (kind, texts) in TRAPS {
        for text in texts {
            let mut parser = Model::embedded(language_of(text)).unwrap().parser();
            let answer = parser.parse_with(text, &options).unwrap();
            let mut intents = answer.commands().iter().flat_map(|command| command.intent);
            assert!(intents.all(|it| kind == "question" && it == "iot_query"), "{}", answer.json());
        }
    }
}

/// Opposites, near neighbours, delays, corrections, wake words and values that are easily lost.
#[test]
fn a_request_that_is_easily_mistaken_never_does_something_else() {
    let mut wrong = Vec::new();
    for row in rows("mistakable.jsonl") {
        let mut parser = Model::embedded(language_of(&row.text)).unwrap().parser();
        let outcome = evaluate(&mut parser, [&row], &Options::default()).remove(0);
        wrong.extend(
            (outcome.judgement == Judgement::Wrong).then(|| (row.text.clone(), outcome.actions)),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
