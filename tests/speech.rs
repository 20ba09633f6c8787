//! Catalogs, several commands, negation and follow-ups, on the shipped models.

mod seeded;

use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use tingdong::catalog::{Catalog, Catalogs};
use tingdong::is_negated;
use tingdong::metadata::{Correction, Metadata};
use tingdong::text::{Words, language_of};
use tingdong::values::Resolved;
use tingdong::{Command, Language, Listed, MAX_COMMANDS, Model, Options, ParseError, Parser};
use tingdong_bundle::{Folder, HostData, Part};

static ZH: LazyLock<Model> = LazyLock::new(|| shipped(Language::Zh, |_| {}));
static EN: LazyLock<Model> = LazyLock::new(|| shipped(Language::En, |_| {}));

fn shipped(language: Language, edit: impl FnOnce(&mut Metadata)) -> Model {
    edited(language, |folder| edit(&mut folder.metadata))
}

/// A model like those of the formats that had no restraint network.
fn without_restraint(language: Language) -> Model {
    edited(language, |folder| {
        folder.metadata.restraint = false;
        folder.graphs.remove(&Part::RestraintGraph).unwrap();
        let graphs_checksum = folder.graphs_checksum();
        let layout = folder.metadata.compact.as_mut().unwrap();
        (layout.restraint, layout.graphs_checksum) = (None, graphs_checksum);
    })
}

fn edited(language: Language, edit: impl FnOnce(&mut Folder)) -> Model {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("models").join(language.code());
    let mut folder = Folder::read(&path).unwrap();
    edit(&mut folder);
    Model::from_bytes(&folder.pack(HostData::Drop).unwrap()).unwrap()
}

fn read(text: &str) -> Words {
    let mut words = Words::default();
    words.read(text).unwrap();
    words
}

fn key(text: &str) -> u64 {
    read(text).key(0..usize::MAX)
}

/// A device with a parser for each language.
struct Speaker {
    zh: Parser,
    en: Parser,
    catalogs: Catalogs,
    options: Options<'static>,
}

impl Speaker {
    fn new() -> Self {
        Self::with_english(&EN)
    }

    fn with_english(model: &Model) -> Self {
        Self::of(&ZH, model)
    }

    fn of(zh: &Model, en: &Model) -> Self {
        let (mut zh, mut en, catalogs) = (zh.parser(), en.parser(), Catalogs::default());
        zh.set_catalogs(catalogs.clone()).unwrap();
        en.set_catalogs(catalogs.clone()).unwrap();
        let options = Options { now: "2027-01-02T06:00:00".parse().ok(), ..Options::default() };
        Self { zh, en, catalogs, options }
    }

    fn listing(self, slot: &str, names: &[&str]) -> Self {
        self.catalogs.set(slot, Catalog::new(names).unwrap());
        self
    }

    fn expecting(mut self, intent: &'static str, slot: &'static str) -> Self {
        self.options.expect = Some((intent, slot));
        self
    }

    /// Each command as its intent or reason and then its values of `slot`, with ` + ` between.
    fn hear(&mut self, text: &str, slot: &str) -> String {
        let parser = if language_of(text) == Language::Zh { &mut self.zh } else { &mut self.en };
        let answer = parser.parse_with(text, &self.options).unwrap();
        Vec::from_iter(answer.commands().iter().map(|it| describe(it, slot))).join(" + ")
    }

    #[track_caller]
    fn check(&mut self, slot: &str, cases: &[(&str, &str)]) {
        let heard = Vec::from_iter(cases.iter().map(|&(text, _)| (text, self.hear(text, slot))));
        let wrong = Vec::from_iter(heard.iter().zip(cases).filter(|(a, b)| a.1 != b.1));
        assert!(wrong.is_empty(), "heard, then expected: {wrong:?}");
    }
}

/// `#` marks an exact entry's index, `~` a near one's, and `?` an ambiguous value's candidates.
fn describe(command: &Command, name: &str) -> String {
    let mut text = command.intent.unwrap_or_else(|reason| reason.name()).to_owned();
    for slot in command.slots.iter().filter(|slot| slot.name == name) {
        text += &match (&slot.listed, slot.resolved) {
            (Some(Listed::Entry { index, exact: true }), _) => format!(" {}#{index}", slot.value),
            (Some(Listed::Entry { index, .. }), _) => format!(" {}~{index}", slot.value),
            (Some(Listed::Ambiguous { candidates }), _) => {
                format!(" {}?{candidates:?}", slot.value)
            }
            (None, Some(Resolved::Datetime { at, .. })) => format!(" {at}"),
            (None, _) => format!(" {}", slot.value),
        };
    }
    text
}

#[test]
fn listed_names_come_back_in_their_listed_spelling() {
    let people = ["张山", "欧阳铁柱", "李丽华", "李莉华", "Zbigniew Kowalski", "John"];
    Speaker::new().listing("person", &people).check(
        "person",
        &[
            ("给欧阳铁柱发邮件", "email_sendemail 欧阳铁柱#1"),
            ("发邮件给张珊", "email_sendemail 张山~0"),
            ("发邮件给李力华", "email_sendemail 李力华?[2, 3]"),
            ("发邮件给王建国", "email_sendemail 王建国"),
            ("给张山峰发邮件", "email_sendemail 张山峰"),
            ("send an email to zbigniew kowalski", "email_sendemail Zbigniew Kowalski#4"),
            ("send an email to zbignew kowalski", "email_sendemail Zbigniew Kowalski~4"),
            ("send an email to john smith", "email_sendemail john smith"),
        ],
    );
}

#[test]
fn a_listed_name_steers_the_intent() {
    Speaker::new().listing("playlist_name", &["早安咖啡", "Morning Coffee"]).check(
        "playlist_name",
        &[
            ("播放早安咖啡", "play_music 早安咖啡#0"),
            ("play morning coffee", "play_music Morning Coffee#1"),
            ("make my morning coffee", "iot_coffee"),
        ],
    );
}

#[test]
fn a_catalog_of_common_words_leaves_other_sentences_alone() {
    Speaker::new().listing("person", &["Will", "Light", "天气", "音乐"]).check(
        "person",
        &[
            ("will it rain tomorrow", "weather_query"),
            ("turn off the light", "iot_hue_lightoff"),
            ("今天天气怎么样", "weather_query"),
            ("播放音乐", "play_music"),
        ],
    );
}

#[test]
fn each_parse_sees_the_latest_catalog() {
    let text = "send an email to maria lopez";
    let mut speaker = Speaker::new().listing("person", &["Maria Lopez"]);
    speaker.check("person", &[(text, "email_sendemail Maria Lopez#0")]);
    speaker = speaker.listing("person", &["Ann", "María López"]);
    speaker.check("person", &[(text, "email_sendemail María López#1")]);
    speaker.catalogs.remove("person");
    speaker.check("person", &[(text, "email_sendemail maria lopez")]);
}

#[test]
fn a_slot_that_the_model_lacks_is_an_error() {
    let mut speaker = Speaker::new().listing("no_such_slot", &["Ann"]);
    assert_eq!(EN.parser().set_catalogs(speaker.catalogs), Err(ParseError::UnknownSlot));
    for (expect, error) in [
        (("no_such_intent", "time"), ParseError::UnknownIntent),
        (("alarm_set", "no_such_slot"), ParseError::UnknownSlot),
        (("alarm_set", "music_genre"), ParseError::UnknownSlot),
    ] {
        let options = Options { expect: Some(expect), ..Options::default() };
        assert_eq!(speaker.en.parse_with("seven", &options), Err(error));
    }
}

#[test]
fn a_closed_slot_refuses_the_command_with_an_unlisted_value() {
    let model = shipped(Language::En, |metadata| {
        let slot = metadata.slots.iter_mut().find(|slot| slot.name == "house_place").unwrap();
        (slot.closed, slot.values) = (true, vec!["Kitchen".to_owned()]);
        slot.synonyms = vec![(key("kitchen"), 0)];
    });
    let mut speaker = Speaker::with_english(&model).listing("house_place", &["Bathroom"]);
    speaker.check(
        "house_place",
        &[
            ("turn off the kitchen lights", "iot_hue_lightoff Kitchen"),
            ("turn off the bathroom lights", "iot_hue_lightoff Bathroom#0"),
            ("turn off the lights in the bedroom", "unlisted"),
            ("turn off the lights", "iot_hue_lightoff"),
        ],
    );
    let mut speaker = speaker.expecting("iot_hue_lightoff", "house_place");
    speaker.check("house_place", &[("in the kitchen", "iot_hue_lightoff Kitchen")]);
    assert!(!speaker.hear("banana", "house_place").contains("banana"));
}

#[test]
fn several_commands_come_back_in_order() {
    Speaker::new().check(
        "",
        &[
            ("关灯然后播放周杰伦的歌", "iot_hue_lightoff + play_music"),
            ("把灯关掉，今天天气怎么样", "iot_hue_lightoff + weather_query"),
            ("播放音乐再把灯关掉", "play_music + iot_hue_lightoff"),
            ("turn off the lights and play some jazz", "iot_hue_lightoff + play_music"),
            ("tell me a joke and then what time is it", "general_joke + datetime_query"),
            ("set an alarm for six and set an alarm for seven", "alarm_set + alarm_set"),
            ("play some jazz and don't turn off the lights", "play_music + negated"),
            ("dim the lights a little more and play some jazz", "iot_hue_lightdim + play_music"),
            ("关灯，再来点爵士乐", "iot_hue_lightoff + play_music"),
        ],
    );
}

#[test]
fn one_command_stays_one() {
    Speaker::new().check(
        "",
        &[
            ("play Simon and Garfunkel", "play_music"),
            ("remind me to call mum and buy milk", "calendar_set"),
            ("add milk and eggs to my shopping list", "lists_createoradd"),
            ("alexa, turn off the lights", "iot_hue_lightoff"),
            ("播放周杰伦和林俊杰的歌", "play_music"),
            ("查一下明天上海还有雨吗", "weather_query"),
            ("告诉我今天和明天哪天会下雨", "weather_query"),
            ("明天早上七点，叫我起床", "alarm_set"),
        ],
    );
}

#[test]
fn each_command_has_its_own_words_and_the_probabilities_are_the_firsts() {
    let mut parser = EN.parser();
    let text = "Turn off the lights, and then set an alarm for six";
    let answer = parser.parse(text).unwrap();
    let [first, second] = answer.commands() else { panic!("{answer:?}") };
    assert_eq!(&text[first.span.clone()], "Turn off the lights");
    assert_eq!(&text[second.span.clone()], "set an alarm for six");
    assert_eq!(second.slot("time").unwrap().span, Some(text.len() - 3..text.len()));
    drop(answer);
    let probabilities = parser.intent_probabilities().to_vec();
    parser.parse("Turn off the lights").unwrap();
    assert_eq!(parser.intent_probabilities(), probabilities);
}

#[test]
fn too_many_commands_are_an_error() {
    let commands = ["turn off the lights", "play some jazz"].repeat(20);
    let mut parser = EN.parser();
    let mut count = |n| parser.parse(&commands[..n].join(" then ")).map(|it| it.commands().len());
    assert_eq!(count(MAX_COMMANDS), Ok(MAX_COMMANDS));
    assert_eq!(count(MAX_COMMANDS + 1), Err(ParseError::TooManyCommands));
    assert_eq!(count(40), Err(ParseError::TooManyCommands));
}

#[test]
fn corrections_win_over_splitting_and_negation() {
    let texts = ["don't turn off the lights", "turn off the lights and play some jazz"];
    let model = shipped(Language::En, |metadata| {
        let intent = metadata.intents.iter().position(|it| it.name == "iot_hue_lightoff");
        let intent = intent.map(|intent| intent as u16);
        metadata.corrections =
            texts.map(|text| Correction { key: key(text), intent, slots: Vec::new() }).into();
        metadata.corrections.sort_by_key(|correction| correction.key);
    });
    Speaker::with_english(&model).check("", &texts.map(|text| (text, "iot_hue_lightoff")));
}

#[test]
fn negation_is_told_from_words_that_look_like_it() {
    let negated = "不要关灯|别放音乐|请勿打扰|先不关灯了|卧室的灯不用关|我不想听歌|周末别叫我\
        |don't turn off the lights|please do not play that|never call him|could you not do that\
        |no need to wake me|i don't want the lights off|let's not play music";
    let others = "别忘了关灯|要不要带伞|是不是下雨了|可不可以关灯|有什么特别的活动|别人怎么说|不错\
        |不，关灯|我不在家的时候静音|提醒我不要迟到|播放不要说话|为什么不放点音乐|不下雨吗\
        |don't forget to call|why don't you play jazz|play don't stop me now|is it sunny or not\
        |remind me not to be late|i don't know this song|who won the game|";
    for (texts, expected) in [(negated, true), (others, false)] {
        for text in texts.split('|') {
            assert_eq!(is_negated(&read(text), 0..usize::MAX), expected, "{text}");
        }
    }
}

#[test]
fn a_model_without_the_restraint_network_splits_at_a_connective_before_a_verb() {
    let intents = |language, text| {
        let mut parser = without_restraint(language).parser();
        let answer = parser.parse(text).unwrap();
        Vec::from_iter(answer.commands().iter().map(|it| it.intent.unwrap_or("-").to_owned()))
    };
    let both = ["iot_hue_lightoff", "play_music"];
    assert_eq!(intents(Language::En, "turn off the lights and play some jazz"), both);
    assert_eq!(intents(Language::Zh, "关灯然后播放周杰伦的歌"), both);
    assert_eq!(intents(Language::En, "play simon and garfunkel"), ["play_music"]);
    assert_eq!(intents(Language::En, "don't turn off the lights and play some jazz"), ["-"]);
}

#[test]
fn a_message_keeps_its_negator() {
    let mut parser = Model::embedded(Language::En).unwrap().parser();
    let answer = parser.parse("remind me at nine not to be late").unwrap();
    let message = answer.slot("event_name").unwrap().value;
    assert!(message.starts_with("not to"), "{message}");
}

#[test]
fn a_negated_command_never_comes_back_as_that_command_even_without_the_restraint_network() {
    let [zh, en] = [Language::Zh, Language::En].map(without_restraint);
    for mut speaker in [Speaker::new(), Speaker::of(&zh, &en)] {
        for (command, intent) in [
            ("关灯", "iot_hue_lightoff"),
            ("播放音乐", "play_music"),
            ("取消闹钟", "alarm_remove"),
            ("把声音调大", "audio_volume_up"),
            ("turn off the lights", "iot_hue_lightoff"),
            ("play music", "play_music"),
            ("cancel my alarm", "alarm_remove"),
            ("turn up the volume", "audio_volume_up"),
        ] {
            speaker.check("", &[(command, intent)]);
            for prefix in match language_of(command) {
                Language::Zh => ["不要", "别", "先不用"],
                Language::En => ["don't ", "please do not ", "i told you not to "],
            } {
                let heard = speaker.hear(&format!("{prefix}{command}"), "");
                // Not to play may be taken for a wish to stop playing.
                let stops =
                    intent == "play_music" && ["playback_stop", "unsure"].contains(&&*heard);
                assert!(heard == "negated" || stops, "{prefix}{command}: {heard}");
            }
        }
        let negated = [
            "请勿打开风扇",
            "先不关灯了",
            "卧室的灯不用关",
            "不要打开收音机并播放中国之声",
            "never unlock the door",
            "let's not dim the lights",
            "don't turn off the lights and play some jazz",
            "turn off the lights except in the bedroom",
        ];
        speaker.check("", &negated.map(|text| (text, "negated")));
    }
}

#[test]
fn a_negation_keeps_only_an_intent_that_takes_one() {
    Speaker::new().check(
        "",
        &[
            ("别放了", "playback_stop"),
            ("don't wake me up tomorrow", "alarm_remove"),
            ("play don't stop me now", "play_music"),
            ("别忘了提醒我明天开会", "calendar_set"),
            ("don't forget to wake me up at seven", "alarm_set"),
            ("send an email to mum saying don't wait for me", "email_sendemail"),
            ("明天提醒我不要迟到", "calendar_set"),
        ],
    );
    let model = shipped(Language::En, |metadata| {
        metadata.intents.iter_mut().for_each(|intent| intent.manners.clear());
    });
    Speaker::with_english(&model).check("", &[("don't wake me up tomorrow", "negated")]);
    Speaker::new().listing("song_name", &["Don't Look Back in Anger"]).check(
        "song_name",
        &[("play don't look back in anger", "play_music Don't Look Back in Anger#0")],
    );
}

#[test]
fn a_bare_time_answers_the_question() {
    let mut speaker = Speaker::new().expecting("alarm_set", "time");
    speaker.check(
        "time",
        &[
            ("七点半", "alarm_set 2027-01-02 07:30:00"),
            ("嗯，那就明天早上八点吧", "alarm_set 2027-01-03 08:00:00"),
            ("at half past seven", "alarm_set 2027-01-02 07:30:00"),
            ("seven and turn off the lights", "alarm_set 2027-01-02 07:00:00 + iot_hue_lightoff"),
            ("at seven and play some jazz", "alarm_set 2027-01-02 07:00:00 + play_music"),
            ("七点然后关灯", "alarm_set 2027-01-02 07:00:00 + iot_hue_lightoff"),
            ("今天天气怎么样", "weather_query"),
            ("play some jazz", "play_music"),
        ],
    );
    for noise in ["banana", "oh", "never mind", "香蕉", "算了", ""] {
        assert!(!speaker.hear(noise, "time").starts_with("alarm_set"), "{noise}");
    }
    speaker.options.now = None;
    speaker.check("time", &[("七点半", "alarm_set 七点半")]);
    speaker.options.deny = &["alarm_set"];
    speaker.check("time", &[("七点半", "not_allowed")]);
}

#[test]
fn a_bare_name_answers_the_question() {
    let mut speaker =
        Speaker::new().listing("person", &["张山"]).expecting("email_sendemail", "person");
    speaker.check(
        "person",
        &[
            ("张珊", "email_sendemail 张山~0"),
            ("给王建国吧", "email_sendemail 王建国"),
            ("to maria lopez", "email_sendemail maria lopez"),
            ("what time is it", "datetime_query"),
            ("关灯", "iot_hue_lightoff"),
        ],
    );
    for evasion in ["never mind", "um", "算了吧", "不知道"] {
        assert!(!speaker.hear(evasion, "person").starts_with("email_sendemail"), "{evasion}");
    }
}

const PIECES: &str = "(关灯|然后|不要|别|再|和|的|吧|张珊|七点|发邮件给|播放|，|play |jazz |and |then \
    |don't |not |email |john |kowalsky |the |seven |turn off the lights |but not |it |.){0,12}";

proptest! {
    #![proptest_config(seeded::cases(64))]

    #[test]
    fn any_sentence_gets_ordered_commands_without_allocating(
        text in PIECES,
        expect in prop::option::of(prop::sample::select(
            vec![("alarm_set", "time"), ("email_sendemail", "person")],
        )),
    ) {
        let speaker = Speaker::new().listing("person", &["张山", "John Kowalski", "John", "Jazz"]);
        let options = Options { expect, ..speaker.options };
        for mut parser in [speaker.zh, speaker.en] {
            let mut json = String::with_capacity(1 << 16);
            let heap = allocation_counter::measure(|| {
                let answer = parser.parse_with(&text, &options);
                answer.iter().for_each(|answer| write!(json, "{}", answer.json()).unwrap());
            });
            prop_assert_eq!(heap.count_total, 0);
            let answer = parser.parse_with(&text, &options);
            prop_assume!(answer != Err(ParseError::TooManyCommands));
            // Commands may share words, so their spans may overlap.
            let mut end = 0;
            for command in answer.unwrap().commands() {
                let spans = command.slots.iter().filter_map(|slot| slot.span.clone());
                let edges = spans.flat_map(|span| [span.start, span.end]);
                let edges = [command.span.start].into_iter().chain(edges);
 prop_assert!(end <= command.span.end, "{json}");
                prop_assert!(edges.chain([command.span.end]).is_sorted(), "{json}");
                prop_assert!(command.intent.is_ok() || command.slots.is_empty(), "{json}");
                end = command.span.end;
            }
        }
    }
}
