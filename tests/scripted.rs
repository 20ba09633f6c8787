//! The logic around the networks, on networks that follow a script and have no weights.

mod conversation;
#[expect(dead_code, reason = "only its small model is used here")]
mod hostile;

#[path = "scripted/entries.rs"]
mod entries;
#[path = "scripted/restraint.rs"]
mod restraint;

use std::sync::{Arc, Mutex};

use hostile::{Draft, PIECES};
use tingdong::catalog::{Catalog, Catalogs};
use tingdong::{Model, Networks, Options, ParseError, Parser, Scores};
use tingdong_bundle::restraint::{COLUMNS, Role};

/// A score that leaves no doubt, whatever the model's transitions are.
const SURE: f32 = 50.0;
/// The small model's slots, in the order of their tags, and its columns for `mode` being inferred.
const SLOTS: [&str; 3] = ["name", "time", "mode"];
const INFERRED: [&str; 2] = ["mode=on", "mode=off"];

/// For each input that the networks may get: the probabilities of `play`, `wake` and being out of
/// domain, and a tag for each token. An input has each token, with `/` and its hint if it has one.
type Script = &'static [(&'static str, [f32; 3], &'static str)];

/// The input of a script's line for all those that it does not list. Their tags are `O`.
const ANY: &str = "*";

struct Scripted {
    script: Script,
    line: usize,
    tokens: usize,
    output: Vec<f32>,
    /// The input of each run of the intent network.
    runs: Arc<Mutex<Vec<&'static str>>>,
}

impl Networks for Scripted {
    fn encode(&mut self, _: usize, tokens: &[u32], hints: &[u16]) -> Result<(), ParseError> {
        let spell = |(&token, &hint): (&u32, &u16)| match hint {
            0 => PIECES[token as usize].to_owned(),
            _ => format!("{}/{hint}", PIECES[token as usize]),
        };
        let input = Vec::from_iter(tokens.iter().zip(hints).map(spell)).join(" ");
        let line = self.script.iter().position(|(expected, ..)| [&input, ANY].contains(expected));
        self.tokens = tokens.len();
        self.line = line.unwrap_or_else(|| panic!("the script has no {input:?}"));
        Ok(())
    }

    /// Every word is part of one plain request.
    fn restraint_scores(&mut self) -> Result<Scores<'_>, ParseError> {
        let mut row = [0.0; COLUMNS];
        (row[0], row[Role::ALL.len()]) = (SURE, SURE);
        self.output = row.repeat(self.tokens);
        Ok(Scores { values: &self.output, stride: row.len() })
    }

    fn intent_logits(&mut self, _: usize) -> Result<&[f32], ParseError> {
        let (input, probabilities, _) = self.script[self.line];
        self.runs.lock().unwrap().push(input);
        self.output = probabilities.map(|probability| probability.max(1e-9).ln()).into();
        Ok(&self.output)
    }

    fn read_slots(&mut self, _: usize, word_starts: &[u16]) -> Result<(), ParseError> {
        let tags = Vec::from_iter(self.script[self.line].2.split_whitespace());
        let spans = SLOTS.iter().flat_map(|slot| [format!("B-{slot}"), format!("I-{slot}")]);
        let columns = ["O".into()].into_iter().chain(spans).chain(INFERRED.map(String::from));
        let columns: Vec<String> = columns.collect();
        let row = |&token: &u16| {
            let tag = if tags.is_empty() { "O" } else { tags[usize::from(token)] };
            let is_on = move |column: &String| tag.split('+').any(|it| it == column);
            columns.iter().map(move |column| if is_on(column) { SURE } else { -SURE })
        };
        self.output = word_starts.iter().flat_map(row).collect();
        Ok(())
    }

    fn head_scores(&mut self, _: u32, _: usize) -> Result<Scores<'_>, ParseError> {
        Ok(Scores { values: &self.output, stride: 1 + 2 * SLOTS.len() + INFERRED.len() })
    }

    fn scratch_bytes(&self) -> usize {
        0
    }
}

struct Stage {
    parser: Parser,
    options: Options<'static>,
    runs: Arc<Mutex<Vec<&'static str>>>,
}

impl Stage {
    fn new(script: Script) -> Self {
        Self::edited(script, |_| {})
    }

    fn edited(script: Script, edit: fn(&mut Draft)) -> Self {
        let mut draft = Draft::small();
        draft.metadata.threshold = 0.5;
        edit(&mut draft);
        let (model, runs) = (Model::from_bytes(&draft.write()).unwrap(), Arc::default());
        let networks =
            Scripted { script, line: 0, tokens: 0, output: Vec::new(), runs: Arc::clone(&runs) };
        let options = Options { now: "2027-01-02T05:00:00".parse().ok(), ..Options::default() };
        Self { parser: Parser::new(model, Box::new(networks)), options, runs }
    }

    fn listing(self, slot: &str, name: &str) -> Self {
        self.with_catalog(slot, Catalog::new([name]).unwrap())
    }

    fn with_catalog(mut self, slot: &str, catalog: Catalog) -> Self {
        let catalogs = Catalogs::default();
        catalogs.set(slot, catalog);
        self.parser.set_catalogs(catalogs).unwrap();
        self
    }

    /// The intent or the reason for none, then each slot.
    fn hear(&mut self, text: &str) -> String {
        self.runs.lock().unwrap().clear();
        let answer = self.parser.parse_with(text, &self.options).unwrap();
        let intent = answer.intent.unwrap_or_else(|reason| reason.name()).to_owned();
        answer.slots.iter().fold(intent, |all, slot| format!("{all} {}={}", slot.name, slot.value))
    }

    fn runs(&self) -> Vec<&'static str> {
        self.runs.lock().unwrap().clone()
    }

    fn percentages(&self) -> Vec<f32> {
        self.parser.intent_probabilities().iter().map(|it| (100.0 * it).round()).collect()
    }
}

const PLAY: [f32; 3] = [1.0, 0.0, 0.0];
const WAKE: [f32; 3] = [0.0, 1.0, 0.0];

#[test]
fn a_plain_sentence_is_classified_once_and_tagged_by_each_words_first_token() {
    let mut stage = Stage::new(&[("play ##s at seven", WAKE, "B-name B-mode O+mode=off B-time")]);
    assert_eq!(stage.hear("Plays at seven"), "wake name=Plays time=seven mode=off");
    assert_eq!(stage.runs().len(), 1);
}

#[test]
fn doubt_gives_no_intent_unless_the_sensitivity_allows_it() {
    let mut stage = Stage::new(&[
        ("play", [0.45, 0.35, 0.2], "O"),
        ("at", [0.3, 0.0, 0.7], "O"),
        ("[UNK]", PLAY, "O"),
    ]);
    assert_eq!(
        ["at", "zzz", "", "play"].map(|it| stage.hear(it)),
        ["out_of_domain", "empty", "empty", "unsure"]
    );
    assert_eq!(stage.percentages(), [45.0, 35.0]);
    stage.parser.set_sensitivity(Some("wake"), 1.0).unwrap();
    assert_eq!(stage.hear("play"), "unsure");
    stage.parser.set_sensitivity(Some("play"), 0.75).unwrap();
    assert_eq!(stage.hear("play"), "play");
}

#[test]
fn a_denied_intent_is_not_bent_into_the_next_likeliest() {
    let mut stage = Stage::new(&[("play", [0.6, 0.4, 0.0], "B-name")]);
    stage.options.deny = &["play"];
    assert_eq!(stage.hear("play"), "not_allowed");
}

#[test]
fn a_closed_slot_takes_only_what_the_model_or_a_catalog_lists() {
    const SCRIPT: Script = &[
        ("play jazz/6", PLAY, "O B-mode"),
        ("play [UNK]", PLAY, "O B-mode"),
        ("play [UNK]/3", PLAY, "O B-mode"),
    ];
    let mut stage = Stage::new(SCRIPT);
    assert_eq!(stage.hear("play jazz"), "play mode=Jazz");
    assert_eq!(stage.hear("play bebop"), "unlisted");
    assert_eq!(stage.listing("mode", "Bebop").hear("play bebop"), "play mode=Bebop");
}

#[test]
fn a_correction_is_answered_without_the_intent_and_slot_networks() {
    let mut stage = Stage::new(&[("jazz/6 jazz/6", WAKE, "B-time B-time")]);
    assert_eq!(stage.hear("Jazz, jazz!"), "play name=Jazz");
    assert_eq!(stage.percentages(), [100.0, 0.0]);
    assert!(stage.runs().is_empty());
}

#[test]
fn a_listed_name_that_misleads_the_networks_is_hidden_from_them() {
    let stage = Stage::new(&[
        ("play at/1 seven/1", [0.1, 0.0, 0.9], "O O O"),
        ("play [UNK]/1 [UNK]/1", [0.9, 0.1, 0.0], "O B-name O"),
    ]);
    let mut stage = stage.listing("name", "At Seven");
    assert_eq!(stage.hear("play at seven"), "play name=At Seven");
    assert_eq!(stage.percentages(), [90.0, 10.0]);
}

#[test]
fn a_common_word_in_a_catalog_overturns_only_a_doubtful_intent() {
    const HINTED: (&str, [f32; 3], &str) = ("at seven/1", [0.7, 0.3, 0.0], "O B-name");
    let cases: [(Script, _, _); 2] = [
        (&[HINTED, ("at seven", [0.1, 0.9, 0.0], "O B-time")], "wake time=seven", [10.0, 90.0]),
        (&[HINTED, ("at seven", [0.4, 0.6, 0.0], "O B-time")], "play name=Seven", [70.0, 30.0]),
    ];
    for (script, expected, percentages) in cases {
        let mut stage = Stage::new(script).listing("name", "Seven");
        assert_eq!(stage.hear("at seven"), expected);
        assert_eq!(stage.runs(), ["at seven/1", "at seven"]);
        assert_eq!(stage.percentages(), percentages);
    }
}

#[test]
fn a_reply_fills_the_slot_that_was_asked_for_unless_it_is_a_request() {
    let mut stage = Stage::new(&[
        ("at seven", PLAY, "O O"),
        ("[UNK] then", [0.0, 0.0, 1.0], "O O"),
        ("play jazz/6", PLAY, "O B-name"),
    ]);
    stage.options.expect = Some(("wake", "time"));
    assert_eq!(stage.hear("at seven"), "wake time=at seven");
    stage.options.expect = Some(("wake", "name"));
    assert_eq!(stage.hear("Anna then"), "wake name=Anna");
    assert_eq!(stage.hear("play jazz"), "play name=jazz");
}
