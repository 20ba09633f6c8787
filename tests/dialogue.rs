//! Conversations with the shipped models. `scripted.rs` has the logic that needs no real network.

mod seeded;

use proptest::prelude::*;
use tingdong::Language::{self, En, Zh};
use tingdong::catalog::{Catalog, Catalogs, Entry};
use tingdong::values::Resolved;
use tingdong::{Answer, Ask, Dialogue, Listed, Model, Options, Parser, Reason};

struct Talk {
    parser: Parser,
    dialogue: Dialogue,
    catalogs: Catalogs,
}

fn options() -> Options<'static> {
    Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() }
}

impl Talk {
    fn new(language: Language) -> Self {
        let (mut parser, catalogs) =
            (Model::embedded(language).unwrap().parser(), Catalogs::default());
        parser.set_catalogs(catalogs.clone()).unwrap();
        Self { parser, dialogue: Dialogue::new(), catalogs }
    }

    fn hear<'a>(&'a mut self, text: &'a str) -> Answer<'a> {
        self.dialogue.hear(&mut self.parser, text, &options()).unwrap()
    }

    /// The last answer of a new conversation, whose turns are parted by `|`. None may allocate.
    fn after<'a>(&'a mut self, turns: &'a str) -> Answer<'a> {
        let (earlier, last) = turns.rsplit_once('|').unwrap_or(("", turns));
        self.dialogue.reset();
        let counts =
            allocation_counter::measure(|| turns.split('|').for_each(|it| drop(self.hear(it))));
        assert_eq!(counts.count_total, 0, "{turns}");
        self.dialogue.reset();
        earlier.split('|').for_each(|it| drop(self.hear(it)));
        self.hear(last)
    }
}

/// The intent or reason, then the rooms, places, quantities and clock times, sorted.
fn brief(answer: &Answer) -> String {
    let values = answer.slots.iter().filter_map(|slot| match (slot.name, slot.resolved) {
        ("time" | "old_time", Some(Resolved::Datetime { at, .. })) => {
            Some(format!("{}={}", slot.name, &at.to_string()[8..16]))
        }
        ("house_place" | "place_name", _) => Some(slot.value.to_owned()),
        (_, resolved) => Some(resolved?.quantity()?.to_string()),
    });
    let mut values: Vec<_> = values.collect();
    values.sort();
    values.insert(0, answer.intent.unwrap_or_else(|reason| reason.name()).into());
    values.join(" ")
}

#[track_caller]
fn check(language: Language, cases: &[(&str, &str)]) {
    let mut talk = Talk::new(language);
    let found = cases.iter().map(|(turns, expected)| (turns, brief(&talk.after(turns)), expected));
    let wrong = Vec::from_iter(found.filter(|(_, found, expected)| found != *expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn english() {
    check(
        En,
        &[
            ("set an alarm for monday|six thirty am", "alarm_set time=04 06:30"),
            ("set an alarm|i don't want an alarm anymore", "withdrawn"),
            ("set an alarm|what's the weather in london", "weather_query london"),
            ("set a timer for|ten minutes", "timer_set 600"),
            ("turn on the kitchen lights|and the bedroom", "iot_hue_lighton bedroom"),
            ("turn on the kitchen lights|turn them off", "iot_hue_lightoff kitchen"),
            ("turn on the kitchen lights|not the kitchen, the bedroom", "iot_hue_lighton bedroom"),
            ("turn on the kitchen lights|turn off the lights", "iot_hue_lightoff"),
            ("turn on the kitchen lights|don't turn them off", "negated"),
            ("turn on the kitchen lights|what time is it", "datetime_query"),
            ("turn on the kitchen lights|skip this song", "playback_next"),
            ("set a timer for ten minutes|make it fifteen", "timer_set 900"),
            ("set a timer for ten minutes|cancel it", "timer_cancel"),
            ("remind me to stretch in ten minutes|make it twenty", "calendar_set time=02 08:20"),
            ("set an alarm for 7 pm|no, eight", "alarm_change old_time=02 19:00 time=02 20:00"),
            ("set an alarm for 11 am|no, one|cancel it", "alarm_remove time=02 13:00"),
            ("unlock the front door", "unconfirmed"),
            ("unlock the front door|yes please", "iot_unlock"),
        ],
    );
}

#[test]
fn chinese() {
    check(
        Zh,
        &[
            ("定个闹钟|后天|早上七点", "alarm_set time=04 07:00"),
            ("定个闹钟|先不定了", "withdrawn"),
            ("南京天气怎么样|那上海呢", "weather_query 上海"),
            ("南京天气怎么样|那明天呢", "weather_query 南京"),
            ("打开厨房的灯|再亮一点", "iot_hue_lightup 厨房"),
            ("打开厨房的灯|关掉它", "iot_hue_lightoff 厨房"),
            ("打开厨房的灯|书房的也打开", "iot_hue_lighton 书房"),
            ("打开厨房的灯|关灯", "iot_hue_lightoff"),
            ("打开卧室的空调|调到二十二度", "iot_device_set 22 卧室"),
            ("明天下午三点提醒我开会|不对，四点", "calendar_set time=03 16:00"),
            ("定一个晚上七点的闹钟|不对，八点", "alarm_change old_time=02 19:00 time=02 20:00"),
            ("把大门的锁打开|是的", "iot_unlock"),
        ],
    );
}

#[test]
fn a_default_does_not_narrow_a_command_for_everything() {
    let mut talk = Talk::new(En);
    talk.dialogue.set_default("house_place", Some("study")).unwrap();
    assert_eq!(brief(&talk.after("turn off the lights")), "iot_hue_lightoff study");
    assert_eq!(brief(&talk.after("turn off all the lights")), "iot_hue_lightoff");
    assert_eq!(brief(&talk.after("turn on the lights|and the kitchen")), "iot_hue_lighton kitchen");
}

#[test]
fn an_ambiguous_name_is_chosen_by_number_or_by_a_word() {
    let mut talk = Talk::new(Zh);
    talk.catalogs.set("person", Catalog::new(["张山", "张珊"]).unwrap());
    assert_eq!(talk.after("给章衫打电话").ask, Some(Ask::Which { command: 0, slot: "person" }));
    for (reply, index) in [("第二个", 1), ("第一个吧", 0), ("最后一个", 1), ("张山", 0)]
    {
        let turns = format!("给章衫打电话|{reply}");
        let answer = talk.after(&turns);
        assert_eq!((answer.intent, answer.ask), (Ok("phone_call"), None), "{reply}");
        assert_eq!(answer.slots[0].listed, Some(Listed::Entry { index, exact: true }), "{reply}");
    }
    // The second is no longer the one that the speaker named.
    talk.after("给章衫打电话");
    talk.catalogs.set("person", Catalog::new(["张珊", "张山"]).unwrap());
    assert!(matches!(talk.hear("第二个").ask, Some(Ask::Which { .. })));
}

#[test]
fn namesakes_are_told_apart_by_their_rooms() {
    let mut talk = Talk::new(En);
    let fan = |id, with| Entry { id: Some(id), with, ..Entry::named("Ceiling Fan") };
    let fans = [fan("a", &[("house_place", "kitchen")]), fan("b", &[("house_place", "study")])];
    talk.catalogs.set("device_type", Catalog::from_entries(fans).unwrap());
    for (room, replies, expected) in [
        (None, "|the one in the study", Some("b")),
        (None, "|the first one|turn it off", Some("a")),
        (None, "|number two", Some("b")),
        (Some("study"), "", Some("b")),
        (Some("garage"), "", None),
        (Some("garage"), "|kitchen", Some("a")),
    ] {
        talk.dialogue.set_default("house_place", room).unwrap();
        let turns = format!("turn on the ceiling fan{replies}");
        let answer = talk.after(&turns);
        let found = (answer.slot("device_type").unwrap().id, answer.ask.is_none());
        assert_eq!(found, (expected, expected.is_some()), "{turns} in {room:?}");
    }
}

#[test]
fn a_refusal_is_no_name_for_a_slot_that_was_asked_for() {
    let options = Options { expect: Some(("email_sendemail", "person")), ..options() };
    for (language, text) in [(Zh, "先不发"), (En, "I changed my mind")] {
        let mut parser = Talk::new(language).parser;
        assert_eq!(parser.parse_with(text, &options).unwrap().slot("person"), None, "{text}");
    }
}

#[cfg(unix)]
#[test]
fn c_gets_the_question_and_each_values_origin() {
    use std::ffi::CStr;
    use std::mem::MaybeUninit;
    use std::ptr::{null, null_mut};

    use tingdong::ffi::*;

    fn new<T>(make: impl FnOnce(Option<&mut MaybeUninit<*mut T>>) -> tingdong_status) -> Box<T> {
        let mut out = MaybeUninit::new(null_mut());
        assert_eq!(make(Some(&mut out)), tingdong_status::Ok);
        // SAFETY: a success wrote a box.
        unsafe { Box::from_raw(out.assume_init()) }
    }
    // SAFETY: every call keeps the header's rules.
    unsafe {
        let model = new(|out| tingdong_model_open_embedded(c"en".as_ptr(), null(), out));
        let mut parser = new(|out| tingdong_parser_new(Some(&model), out));
        let mut dialogue = new(|out| tingdong_dialogue_new(out));
        let mut result = new(|out| tingdong_result_new(out));
        let mut hear = |text: &str, result: &mut tingdong_result| {
            let (dialogue, parser, first) =
                (Some(&mut *dialogue), Some(&mut *parser), text.as_ptr());
            tingdong_dialogue_hear(dialogue, parser, first.cast(), text.len(), null(), Some(result))
        };
        hear("set an alarm for tomorrow", &mut result);
        let command = tingdong_result_command(Some(&result), 0).unwrap();
        assert_eq!(
            (command.ask, CStr::from_ptr(command.ask_slot)),
            (tingdong_ask::Missing, c"time")
        );

        assert_eq!(hear(&"a".repeat(2000), &mut result), tingdong_status::TextTooLong);
        assert_eq!(tingdong_result_command_count(Some(&result)), 0);

        hear("seven am", &mut result);
        let command = tingdong_result_command(Some(&result), 0);
        assert_eq!(command.unwrap().follows, tingdong_follows::Reply);
        let slots =
            [c"date", c"time"].map(|it| tingdong_command_slot(command, it.as_ptr()).unwrap());
        let expected = [(tingdong_origin::Inherited, -1), (tingdong_origin::Said, 0)];
        assert_eq!(slots.map(|slot| (slot.origin, slot.start)), expected);
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "set an alarm", "for tomorrow", "at 7 pm", "turn on", "the kitchen lights", "and", "no,", "not",
    "it", "that one", "make it", "eight", "ten minutes", "cancel", "yes", "too", "i meant", "unlock",
    "定个闹钟", "明天", "下午", "三点", "打开", "卧室的", "灯", "不对", "不是", "它", "那", "呢", "改成",
    "取消", "也", "每天", "嗯", "℃", "ﬁ", "，", "倒计时", "十分钟", "到",
];

proptest! {
    #![proptest_config(seeded::cases(400))]

    #[test]
    fn any_turns_give_sound_answers(
        language in prop::sample::select(&[En, Zh]),
        turns in prop::collection::vec(prop::collection::vec(prop::sample::select(PIECES), 0..5), 1..8),
    ) {
        let mut talk = Talk::new(language);
        for (index, text) in turns.iter().map(|it| it.join(" ")).enumerate() {
            let alone = talk.parser.parse_with(&text, &options()).map(|it| brief(&it));
            let Ok(answer) = talk.dialogue.hear(&mut talk.parser, &text, &options()) else {
                prop_assert!(alone.is_err());
                continue;
            };
            if answer.follows.is_none() && index == 0 && answer.intent != Err(Reason::Unconfirmed) {
                prop_assert_eq!(Ok(brief(&answer)), alone);
            }
            for (at, command) in answer.commands().iter().enumerate() {
                prop_assert!(command.intent != Ok("iot_unlock") || text.contains("yes"));
                let slots = command.slots.iter().chain(answer.guess(at).into_iter().flat_map(|it| &it.slots));
                for span in slots.filter_map(|slot| slot.span.clone()) {
                    prop_assert!(text.get(span).is_some_and(|said| !said.is_empty()), "{}", answer.json());
                }
            }
        }
    }
}
