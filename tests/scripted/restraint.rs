//! What the engine does with each role and form, and with values that a command cannot honour.
//!
//! A sentence is marked with what the restraint network says of it: `word/Role`, and `<Form>` or
//! `<Form:probability>` for the words that follow. The other networks go by single words.

use std::fmt::{Debug, Write};

use serde_json::{Value, json};
use tingdong::metadata::{Manner, Metadata, Slot};
use tingdong::{Answer, Command, Model, Networks, Options, ParseError, Parser, Scores, ValueKind};
use tingdong_bundle::restraint::{COLUMNS, Form, Role};

use crate::hostile::Draft;
use crate::{PLAY, SURE, WAKE};

/// The first of these words in a clause gives the probabilities of `play`, `wake` and neither.
const INTENTS: [(&str, [f32; 3]); 7] = [
    ("maybe", [0.45, 0.35, 0.2]),
    ("probably", [0.8, 0.2, 0.0]),
    ("play", PLAY),
    ("jazz", PLAY),
    ("blues", PLAY),
    ("wake", WAKE),
    ("alarm", WAKE),
];
/// The words of the slots `name`, `time` and `level`. Only `wake` has a time.
const VALUES: [&[&str]; 3] = [
    &["jazz", "blues", "kitchen"],
    &["seven", "eight", "tomorrow", "someday"],
    &["five", "fifty", "lots"],
];
const TAGS: usize = 1 + 2 * VALUES.len();

fn pieces() -> Vec<&'static str> {
    let words = INTENTS.iter().map(|(word, _)| *word).chain(VALUES.concat());
    let mut pieces = Vec::from_iter(words.chain(["[UNK]", "hello"]));
    pieces.sort();
    pieces.dedup();
    pieces
}

/// It allocates nothing once it is made.
struct ByWord {
    pieces: Vec<&'static str>,
    restraint: Vec<f32>,
    words: Vec<&'static str>,
    output: Vec<f32>,
}

impl Networks for ByWord {
    fn encode(&mut self, _: usize, tokens: &[u32], _: &[u16]) -> Result<(), ParseError> {
        self.words.clear();
        self.words.extend(tokens.iter().map(|&token| self.pieces[token as usize]));
        Ok(())
    }

    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        assert_eq!(self.restraint.len(), self.words.len() * COLUMNS);
        Ok(Scores { values: &self.restraint, stride: COLUMNS })
    }

    fn intent_logits(&mut self, _: usize) -> Result<&[f32], ParseError> {
        let known = self.words.iter().find_map(|word| INTENTS.iter().find(|it| it.0 == *word));
        self.output.clear();
        self.output.extend(known.map_or([0.0, 0.0, 1.0], |it| it.1).map(logit));
        Ok(&self.output)
    }

    fn read_slots(&mut self, intent: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        self.output.clear();
        for &token in word_starts {
            let slot = VALUES.iter().position(|it| it.contains(&self.words[usize::from(token)]));
            let tag = slot.filter(|&slot| slot != 1 || intent == 1).map_or(0, |slot| 1 + 2 * slot);
            self.output.extend((0..TAGS).map(|it| if it == tag { SURE } else { -SURE }));
        }
        Ok(())
    }

    fn head_scores(&mut self, _: u32, _: usize) -> Result<Scores<'_>, ParseError> {
        Ok(Scores { values: &self.output, stride: TAGS })
    }

    fn scratch_bytes(&self) -> usize {
        0
    }
}

fn logit(probability: f32) -> f32 {
    probability.max(1e-9).ln()
}

fn named<T: Debug>(all: impl IntoIterator<Item = T>, name: &str) -> usize {
    all.into_iter().position(|it| format!("{it:?}") == name).expect(name)
}

/// The sentence as it was said, and the restraint network's scores for it.
fn unmark(marked: &str) -> (String, Vec<f32>) {
    let (mut words, mut scores) = (Vec::new(), Vec::new());
    let (mut form, mut probability) = (0, 1.0);
    for word in marked.split(' ') {
        if let Some(mark) = word.strip_prefix('<').and_then(|it| it.strip_suffix('>')) {
            let (name, share) = mark.split_once(':').unwrap_or((mark, "1"));
            (form, probability) = (named(Form::ALL, name), share.parse().unwrap());
            continue;
        }
        let (word, role) = word.split_once('/').unwrap_or((word, "Command"));
        let mut row = [0.0; COLUMNS];
        row[named(Role::ALL, role)] = 1.0;
        row[Role::ALL.len()] = 1.0 - probability;
        row[Role::ALL.len() + form] += probability;
        words.push(word);
        scores.extend(row.map(logit));
    }
    (words.join(" "), scores)
}

/// `wake` needs a time, and a level lies between 0 and 10.
fn model(edit: impl FnOnce(&mut Metadata)) -> Model {
    let mut draft = Draft::knowing(&pieces());
    let metadata = &mut draft.metadata;
    metadata.threshold = 0.5;
    metadata.intents.iter_mut().for_each(|intent| intent.inferred.clear());
    metadata.intents[0].required.clear();
    let (kind, range) = (Some(ValueKind::Number), Some([0.0, 10.0]));
    metadata.slots[2] = Slot { name: "level".into(), kind, range, ..Slot::default() };
    edit(metadata);
    Model::from_bytes(&draft.write()).unwrap()
}

fn plain() -> Model {
    model(|_| {})
}

fn with_clock() -> Options<'static> {
    Options { now: "2027-01-02T05:00:00".parse().ok(), ..Options::default() }
}

/// Also checks that neither the parse nor its JSON allocates.
fn hear<T>(model: &Model, marked: &str, options: &Options, read: impl Fn(&Answer) -> T) -> T {
    let (text, restraint) = unmark(marked);
    let (words, output) = (Vec::with_capacity(64), Vec::with_capacity(64 * TAGS));
    let networks = ByWord { pieces: pieces(), restraint, words, output };
    let mut parser = Parser::new(model.clone(), Box::new(networks));
    let mut json = String::with_capacity(1 << 12);
    let heap = allocation_counter::measure(|| {
        write!(json, "{}", parser.parse_with(&text, options).unwrap().json()).unwrap();
    });
    assert_eq!(heap.count_total, 0, "{json}");
    read(&parser.parse_with(&text, options).unwrap())
}

/// The intent or the reason for none, each value, and `?` before each slot that is missing.
fn describe(command: &Command) -> String {
    let intent = command.intent.unwrap_or_else(|reason| reason.name());
    let values = command.slots.iter().map(|slot| format!(" {}", slot.value));
    let missing = command.missing.iter().map(|name| format!(" ?{name}"));
    intent.to_owned() + &String::from_iter(values.chain(missing))
}

/// Each command, with its guess in brackets.
fn summary(answer: &Answer) -> String {
    let commands = answer.commands().iter().enumerate().map(|(index, command)| {
        let guess = answer.guess(index).map(|guess| format!(" ({})", describe(guess)));
        describe(command) + &guess.unwrap_or_default()
    });
    Vec::from_iter(commands).join(" + ")
}

#[track_caller]
fn check(model: &Model, cases: &[(&str, &str)]) {
    let heard = cases.iter().map(|(marked, _)| hear(model, marked, &with_clock(), summary));
    let wrong = Vec::from_iter(heard.zip(cases).filter(|(heard, case)| heard != case.1));
    assert!(wrong.is_empty(), "heard, then expected: {wrong:#?}");
}

#[test]
fn a_further_command_begins_where_the_network_says() {
    check(
        &plain(),
        &[
            ("play jazz wake/Start at seven", "play jazz + wake seven"),
            ("play jazz and/Filler then/Filler play/Start blues", "play jazz + play blues"),
            ("play jazz and then blues", "play jazz blues"),
            ("play jazz hello/Start", "play jazz + out_of_domain"),
            ("play jazz <Negated> wake/Start at seven", "play jazz + negated"),
            // It says one thing twice.
            ("wake at seven set/Start an alarm", "wake seven"),
        ],
    );
}

#[test]
fn fillers_around_a_command_are_neither_its_words_nor_its_values() {
    let marked = "alarm/Filler kitchen/Filler play jazz blues/Filler";
    check(&plain(), &[(marked, "play jazz"), ("hello/Filler", "out_of_domain")]);
    let said = hear(&plain(), marked, &with_clock(), |it| it.text[it.span.clone()].to_owned());
    assert_eq!(said, "play jazz");
}

#[test]
fn what_is_withdrawn_is_not_heard() {
    check(
        &plain(),
        &[
            ("wake at seven/Withdrawn no/Withdrawn eight", "wake eight"),
            ("play/Withdrawn jazz/Withdrawn no/Withdrawn wake at eight", "wake eight"),
            ("play jazz forget/Withdrawn it/Withdrawn", "withdrawn"),
            ("play jazz forget/Withdrawn it/Withdrawn thanks/Filler", "withdrawn"),
            ("play jazz wake/Start at seven forget/Withdrawn it/Withdrawn", "withdrawn"),
        ],
    );
    let time = |it: &Answer| it.slot("time").unwrap().resolved.unwrap().to_string();
    let time = hear(&plain(), "wake tomorrow/Withdrawn no/Withdrawn at eight", &with_clock(), time);
    assert!(time.contains("2027-01-02T08:00:00"), "{time}");
}

#[test]
fn shared_words_belong_to_every_command() {
    let marked = "in/Shared the/Shared kitchen/Shared play jazz and/Filler wake/Start at seven";
    check(&plain(), &[(marked, "play kitchen jazz + wake kitchen seven")]);
}

#[test]
fn things_that_share_a_verb_are_one_command_if_one_can_say_it_all() {
    check(
        &plain(),
        &[
            ("start jazz/Item and/Filler blues/Item", "play jazz blues"),
            ("start jazz/Item and/Filler the/Item alarm/InItem", "play jazz + wake ?time"),
            (
                "play kitchen/Item jazz/InItem and/Filler blues/Item",
                "play kitchen jazz + play blues",
            ),
        ],
    );
}

/// A sentence in each manner, and its answer when the manner was not taught and when it was.
const MANNERS: [(Manner, &str, &str, &str); 13] = [
    (Manner::Question, "<Question> play jazz", "not_a_request (play jazz)", "play jazz"),
    (Manner::Statement, "<Statement> play jazz", "not_a_request (play jazz)", "play jazz"),
    (Manner::Negation, "<Negated> play jazz", "negated", "play jazz"),
    (Manner::Negator, "do not play jazz", "negated", "play jazz"),
    (Manner::CutOff, "<CutOff> play jazz", "cut_off", "play jazz"),
    (
        Manner::Condition,
        "play jazz if/Condition dry/Condition",
        "conditional (play jazz)",
        "play jazz",
    ),
    (Manner::Exception, "play all but/Excepted jazz/Excepted", "negated", "play jazz"),
    (Manner::LooseTime, "play jazz at seven pm", "unused_value (play jazz)", "play jazz"),
    (Manner::LooseDuration, "play jazz for ten minutes", "unused_value (play jazz)", "play jazz"),
    (Manner::LooseAmount, "play jazz at thirty percent", "unused_value (play jazz)", "play jazz"),
    (Manner::LooseNumber, "play jazz to thirty", "unused_value (play jazz)", "play jazz"),
    (Manner::VagueTime, "wake someday", "bad_value", "wake someday"),
    (Manner::VagueAmount, "play lots", "bad_value", "play lots"),
];

#[test]
fn a_manner_stops_a_command_unless_its_intent_was_taught_with_it() {
    for (manner, marked, stopped, done) in MANNERS {
        let own = usize::from(done.starts_with("wake"));
        let others = Vec::from_iter(MANNERS.map(|it| it.0).into_iter().filter(|&it| it != manner));
        let taught = |mine: Vec<Manner>, theirs: Vec<Manner>| {
            model(|metadata| {
                metadata.intents[1].required.clear();
                (metadata.intents[own].manners, metadata.intents[1 - own].manners) = (mine, theirs);
            })
        };
        check(&taught(others, vec![manner]), &[(marked, stopped)]);
        check(&taught(vec![manner], Vec::new()), &[(marked, done)]);
    }
}

#[test]
fn talk_of_other_things_is_out_of_domain_in_any_form() {
    check(
        &plain(),
        &["<Question> hello", "<Statement> hello", "<CutOff> hello", "hello if/Condition"]
            .map(|marked| (marked, "out_of_domain")),
    );
}

#[test]
fn a_required_value_that_is_absent_or_vague_is_missing() {
    check(
        &plain(),
        &[
            ("wake me", "wake ?time"),
            ("wake someday", "wake someday ?time"),
            ("wake at seven", "wake seven"),
            ("<Question> wake me", "not_a_request (wake ?time)"),
        ],
    );
}

#[test]
fn a_value_out_of_range_stops_the_command_whatever_was_taught() {
    let lenient = model(|metadata| metadata.intents[0].manners = Manner::OF_VALUES.into());
    check(&lenient, &[("play five", "play five"), ("play fifty", "bad_value")]);
    let ends = model(|metadata| metadata.slots[2].range = Some([5.0, 50.0]));
    check(&ends, &[("play five", "play five"), ("play fifty", "play fifty")]);
}

#[test]
fn only_a_command_that_could_be_carried_out_is_guessed_and_only_the_first() {
    check(
        &plain(),
        &[
            ("maybe jazz", "unsure (play jazz)"),
            ("maybe fifty", "bad_value"),
            ("<Negated> maybe jazz", "negated"),
            ("wake at seven <Question> play/Start jazz", "wake seven + not_a_request (play jazz)"),
            (
                "<Question> play jazz wake/Start at seven",
                "not_a_request (play jazz) + not_a_request",
            ),
        ],
    );
    let denying = Options { deny: &["play"], ..with_clock() };
    assert_eq!(hear(&plain(), "<Question> play jazz", &denying, summary), "not_allowed");
}

#[test]
fn json_has_a_guess_and_what_is_missing_only_where_there_is_one() {
    let json = |it: &Answer| serde_json::from_str::<Value>(&it.json().to_string()).unwrap();
    let answer = hear(&plain(), "play <Question> wake/Start", &with_clock(), json);
    let guess = json!({"intent": "wake", "confidence": 0.0, "slots": [], "missing": ["time"]});
    let second = json!({
        "text": "wake", "intent": null, "reason": "not_a_request", "confidence": 1.0, "slots": [],
        "guess": guess,
    });
    let expected = json!({
        "text": "play wake", "intent": "play", "confidence": 1.0, "slots": [], "then": [second],
    });
    assert_eq!(answer, expected);
}

#[test]
fn confidence_counts_the_form_and_the_models_doubt() {
    for (marked, doubt, expected) in [
        ("probably jazz", 1.0, 80.0),
        ("<Question:0.25> probably jazz", 1.0, 60.0),
        ("probably jazz", 4.0, 50.0),
        ("probably jazz", 0.25, 94.0),
        ("play jazz", 4.0, 100.0),
    ] {
        let model = model(|metadata| metadata.doubt = doubt);
        let read = |it: &Answer| (summary(it), (100.0 * it.confidence).round());
        assert_eq!(hear(&model, marked, &with_clock(), read), ("play jazz".into(), expected));
    }
    // Each is likely enough alone, but not both together.
    check(&plain(), &[("<Question:0.45> probably jazz", "unsure (play jazz)")]);
}
