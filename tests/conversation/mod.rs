//! A conversation's logic. Both intents of the small model require a `time`.

use tingdong::{Dialogue, Origin};

use super::*;

const SCRIPT: Script = &[
    ("play", PLAY, "O"),
    ("play seven", PLAY, "O B-time"),
    ("play at seven", PLAY, "O O B-time"),
    ("play [UNK] at seven", PLAY, "O B-name O B-time"),
    ("play [UNK] [UNK] at seven", PLAY, "O B-name I-name O B-time"),
    ("play [UNK]", PLAY, "O B-name"),
    ("at seven", WAKE, "O B-time"),
    ("then at seven", [0.35, 0.45, 0.2], "O O B-time"),
    (ANY, [0.0, 0.0, 1.0], ""),
];

struct Talk {
    stage: Stage,
    dialogue: Dialogue,
}

impl Talk {
    fn new() -> Self {
        Self::of(Stage::new(SCRIPT))
    }

    fn of(stage: Stage) -> Self {
        Self { stage, dialogue: Dialogue::new() }
    }

    /// Each turn, and its answer: the intent or reason, the slots, and what is asked.
    #[track_caller]
    fn check(&mut self, turns: &[(&str, &str)]) {
        for (text, expected) in turns {
            let Stage { parser, options, .. } = &mut self.stage;
            let answer = self.dialogue.hear(parser, text, options).unwrap();
            let mut line = answer.intent.unwrap_or_else(|reason| reason.name()).to_owned();
            for slot in &answer.slots {
                line += &format!(" {}={}", slot.name, slot.value);
                if slot.origin != Origin::Said {
                    assert_eq!(slot.span, None);
                    line += &format!("({})", slot.origin.name());
                }
            }
            line.extend(answer.follows.map(|it| format!(" <{}", it.name())));
            line.extend(answer.ask.map(|it| format!(" ?{}", it.parts().0)));
            assert_eq!(line, *expected, "{text}");
        }
    }

    fn wait(&mut self, seconds: i64) {
        let now = &mut self.stage.options.now;
        *now = now.map(|now| now + chrono::TimeDelta::seconds(seconds));
    }
}

const ASKED: (&str, &str) = ("play rain", "play name=rain ?missing");
const FILLED: (&str, &str) = ("make it seven", "play name=rain(inherited) time=seven <reply");
const NOT_TAKEN: (&str, &str) = ("make it seven", "out_of_domain");
const DONE: (&str, &str) = ("play rain at seven", "play name=rain time=seven");

#[test]
fn a_reply_completes_what_was_already_said() {
    Talk::new().check(&[ASKED, FILLED]);
}

#[test]
fn a_question_can_be_given_up() {
    for words in
        ["never mind", "no", "I changed my mind", "don't play it", "cancel that", "先不放了"]
    {
        Talk::new().check(&[ASKED, (words, "withdrawn"), NOT_TAKEN]);
    }
}

#[test]
fn a_question_outlasts_one_stray_turn() {
    let stray = ("lovely day and all", "out_of_domain");
    Talk::new().check(&[ASKED, stray, FILLED]);
    Talk::new().check(&[ASKED, stray, stray, NOT_TAKEN]);
}

#[test]
fn a_complete_command_inherits_nothing() {
    Talk::new().check(&[DONE, ("play at seven", "play time=seven"), ("play", "play ?missing")]);
}

#[test]
fn a_value_is_repeated_or_amended_only_with_a_word_that_says_so() {
    Talk::new().check(&[
        DONE,
        ("snow", "empty"),
        ("what about snow", "play name=snow time=seven(inherited) <again"),
        ("no, eight", "play name=snow(inherited) time=eight <amendment"),
    ]);
}

#[test]
fn a_guess_is_carried_out_only_on_a_yes_that_comes_next() {
    let guess = ("then at seven", "unsure ?confirm");
    let (yes, idle) = (("yes", "wake time=seven(inherited) <reply"), ("yes", "empty"));
    Talk::new().check(&[guess, yes, idle]);
    Talk::new().check(&[guess, ("no thanks", "withdrawn"), idle]);
    Talk::new().check(&[guess, ("yes the soup is hot and good", "out_of_domain"), idle]);
}

#[test]
fn a_marked_intent_is_confirmed_once_whole_and_after_every_change() {
    let stage = Stage::edited(SCRIPT, |draft| draft.metadata.intents[0].confirm = true);
    Talk::of(stage).check(&[
        ASKED,
        ("seven", "unconfirmed <reply ?confirm"),
        ("go ahead", "play name=rain(inherited) time=seven(inherited) <reply"),
        ("again", "unconfirmed <again ?confirm"),
        ("no, eight", "unconfirmed <reply ?confirm"),
        ("yes", "play name=rain(inherited) time=eight(inherited) <reply"),
    ]);
}

#[test]
fn a_yes_does_not_lift_a_ban() {
    let mut talk = Talk::new();
    talk.check(&[("then at seven", "unsure ?confirm")]);
    talk.stage.options.deny = &["wake"];
    talk.check(&[("yes", "not_allowed <reply")]);
}

#[test]
fn the_callers_clock_ends_a_conversation() {
    for (seconds, last) in [(60, FILLED), (61, NOT_TAKEN), (-1, NOT_TAKEN)] {
        let mut talk = Talk::new();
        talk.check(&[ASKED]);
        talk.wait(seconds);
        talk.check(&[last]);
    }
}

#[test]
fn another_model_starts_anew() {
    let mut talk = Talk::new();
    talk.check(&[ASKED]);
    talk.stage = Stage::edited(SCRIPT, |draft| draft.metadata.label = "other".into());
    talk.check(&[NOT_TAKEN]);
}

#[test]
fn a_default_fills_only_what_was_left_out() {
    let mut talk = Talk::new();
    talk.dialogue.set_default("name", Some("waves")).unwrap();
    talk.check(&[DONE, ("play at seven", "play time=seven name=waves(default)")]);
    assert_eq!(
        talk.dialogue.set_default("name", Some(&"x".repeat(65))),
        Err(ParseError::BadDefault)
    );
    talk.check(&[("no, eight", "play time=eight name=waves(default) <amendment")]);
    talk.dialogue.set_default("name", None).unwrap();
    talk.check(&[("no, nine", "play time=nine <amendment")]);
}
