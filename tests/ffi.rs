//! The C ABI gives what the Rust API gives. `firmware-host/tests` tries bad arguments from C itself.

#![cfg(unix)]
#![allow(clippy::undocumented_unsafe_blocks, reason = "every call keeps the header's rules")]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use tingdong::ffi::{tingdong_status as Status, *};
use tingdong::values::Resolved;
use tingdong::{Answer, Command, Language, Model, Options};
use tingdong_bundle::{FORMAT_VERSION, reseal};

const JAZZ: &str = "play some jazz in the kitchen";
const NOW: tingdong_datetime =
    tingdong_datetime { year: 2027, month: 1, day: 2, hour: 8, minute: 0, second: 0 };
const DEFAULTS: tingdong_parse_options = tingdong_parse_options {
    size: size_of::<tingdong_parse_options>(),
    now: &NOW,
    allow: null(),
    allow_count: 0,
    deny: null(),
    deny_count: 0,
    known_intent: null(),
    expect_intent: null(),
    expect_slot: null(),
};

fn try_new<T>(
    new: impl FnOnce(Option<&mut MaybeUninit<*mut T>>) -> Status,
) -> Result<Box<T>, Status> {
    let mut out = MaybeUninit::new(null_mut());
    match new(Some(&mut out)) {
        Status::Ok => Ok(unsafe { Box::from_raw(out.assume_init()) }),
        status => Err(status),
    }
}

fn string<'a>(string: *const c_char) -> &'a str {
    unsafe { CStr::from_ptr(string) }.to_str().unwrap()
}

fn items<'a, T>(first: *const T, count: usize) -> &'a [T] {
    unsafe { std::slice::from_raw_parts(first, count) }
}

fn open_memory(bytes: &[u8], flags: u32) -> Result<Box<tingdong_model>, Status> {
    let options = tingdong_open_options { size: size_of::<tingdong_open_options>(), flags };
    let first = bytes.as_ptr().cast();
    try_new(|out| unsafe { tingdong_model_open_memory(first, bytes.len(), &options, out) })
}

struct Speaker {
    parser: Box<tingdong_parser>,
    result: Box<tingdong_result>,
}

impl Speaker {
    fn new(language: &CStr) -> Self {
        let open = |out: Option<&mut _>| unsafe {
            tingdong_model_open_embedded(language.as_ptr(), null(), out)
        };
        Self::of(&try_new(open).unwrap())
    }

    fn of(model: &tingdong_model) -> Self {
        let parser = try_new(|out| tingdong_parser_new(Some(model), out)).unwrap();
        Self { parser, result: try_new(|out| tingdong_result_new(out)).unwrap() }
    }

    /// Gives the first command, having checked that the parse allocated nothing.
    fn parse(&mut self, text: &str, options: &tingdong_parse_options) -> &tingdong_command {
        let heap = allocation_counter::measure(|| {
            let (parser, result) = (Some(&mut *self.parser), Some(&mut *self.result));
            let first = text.as_ptr().cast();
            assert_eq!(
                unsafe { tingdong_parse(parser, first, text.len(), options, result) },
                Status::Ok
            );
        });
        assert_eq!(heap.count_total, 0, "{text}");
        tingdong_result_command(Some(&self.result), 0).unwrap()
    }

    fn intent(
        &mut self,
        text: &str,
        options: &tingdong_parse_options,
    ) -> Result<&str, tingdong_reason> {
        let command = self.parse(text, options);
        if command.intent.is_null() { Err(command.reason) } else { Ok(string(command.intent)) }
    }

    fn json(&mut self, text: &str) -> String {
        let (mut json, first) = ([0; 4096], text.as_ptr().cast());
        let heap = allocation_counter::measure(|| unsafe {
            let (parser, out) = (Some(&mut *self.parser), json.as_mut_ptr());
            tingdong_parse_json(parser, first, text.len(), &DEFAULTS, out, json.len(), None);
        });
        assert_eq!(heap.count_total, 0, "{text}");
        string(json.as_ptr()).to_owned()
    }
}

fn assert_same(result: &tingdong_result, answer: &Answer) {
    assert_eq!(tingdong_result_command_count(Some(result)), answer.commands().len());
    for (index, expected) in answer.commands().iter().enumerate() {
        let command = tingdong_result_command(Some(result), index).unwrap();
        assert_same_command(command, expected);
        let guess = unsafe { command.guess.as_ref() };
        assert_eq!(guess.is_some(), answer.guess(index).is_some());
        if let Some((guess, expected)) = guess.zip(answer.guess(index)) {
            assert_same_command(guess, expected);
            assert!(guess.guess.is_null());
        }
    }
}

fn assert_same_command(command: &tingdong_command, expected: &Command) {
    let missing = items(command.missing, command.missing_count).iter().map(|&it| string(it));
    assert_eq!(Vec::from_iter(missing), expected.missing[..]);
    let intent = (!command.intent.is_null()).then(|| string(command.intent));
    assert_eq!(intent, expected.intent.ok());
    let reason = expected.intent.err().map_or("None".into(), |reason| format!("{reason:?}"));
    assert_eq!(format!("{:?}", command.reason), reason);
    assert_eq!(command.start as usize..command.end as usize, expected.span);
    assert_eq!(
        (command.confidence, command.slot_count),
        (expected.confidence, expected.slots.len())
    );
    for (slot, expected) in items(command.slots, command.slot_count).iter().zip(&expected.slots) {
        assert_eq!((string(slot.name), string(slot.value)), (expected.name, expected.value));
        let span = (slot.start >= 0).then_some(slot.start as usize..slot.end as usize);
        assert_eq!((&span, slot.confidence), (&expected.span, expected.confidence));
        assert_eq!(slot.resolved, expected.resolved.map(Into::into).unwrap_or_default());
    }
}

#[test]
fn results_and_json_are_those_of_the_rust_api() {
    let options = Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() };
    for (language, code, sentences) in [
        (Language::Zh, c"zh", include_str!("../firmware-host/sentences/zh.txt")),
        (Language::En, c"en", include_str!("../firmware-host/sentences/en.txt")),
    ] {
        let (mut speaker, mut parser) =
            (Speaker::new(code), Model::embedded(language).unwrap().parser());
        let (mut several, mut missing, mut guessed) = (false, false, false);
        for text in sentences.lines() {
            let answer = parser.parse_with(text, &options).unwrap();
            speaker.parse(text, &DEFAULTS);
            assert_eq!(speaker.json(text), answer.json().to_string());
            assert_same(&speaker.result, &answer);
            several |= answer.commands().len() > 1;
            missing |= !answer.missing.is_empty();
            guessed |= answer.guess(0).is_some();
        }
        assert_eq!([several, missing, guessed], [true; 3], "the sentences leave a field untried");
    }
}

#[test]
fn words_resolve_without_a_model() {
    use tingdong_kind as Kind;
    let resolve = |language: &std::ffi::CStr, kind: i32, text: &[u8]| {
        let mut resolved = std::mem::MaybeUninit::uninit();
        let (language, out) = (language.as_ptr(), Some(&mut resolved));
        // SAFETY: the string and the text outlive the call, which writes its output on success.
        unsafe {
            match tingdong_resolve(
                language,
                kind,
                text.as_ptr().cast(),
                text.len(),
                Some(&NOW),
                out,
            ) {
                tingdong_status::Ok => Ok(resolved.assume_init()),
                status => Err(status),
            }
        }
    };
    let datetime = Kind::Datetime as i32;
    let repeat = resolve(c"zh", datetime, "工作日早上九点".as_bytes()).unwrap();
    assert_eq!((repeat.kind, repeat.recurrence.weekdays), (Kind::Recurrence, 0b11111));
    assert_eq!((repeat.datetime.day, repeat.datetime.hour), (4, 9));
    let bound = resolve(c"en", Kind::Interval as i32, b"before nine").unwrap();
    assert_eq!((bound.datetime.year, bound.to.hour, bound.ambiguous), (0, 9, true));
    assert_eq!(resolve(c"en", datetime, b"later"), Ok(tingdong_resolved::default()));
    for (language, kind, text, status) in [
        (c"fr", datetime, &b"noon"[..], tingdong_status::InvalidArgument),
        (c"en", 0, b"noon", tingdong_status::InvalidArgument),
        (c"en", 99, b"noon", tingdong_status::InvalidArgument),
        (c"en", datetime, b"\xff", tingdong_status::InvalidUtf8),
        (c"en", datetime, &[b' '; 1025], tingdong_status::TextTooLong),
    ] {
        assert_eq!(resolve(language, kind, text), Err(status));
    }
}

#[test]
fn typed_values_fill_their_fields() {
    use tingdong::values::{Grain, TemperatureUnit};
    use tingdong_kind as Kind;
    let number = |kind, number| tingdong_resolved { kind, number, ..Default::default() };
    let at = "2027-01-02T08:00:00".parse().unwrap();
    for (resolved, expected) in [
        (Resolved::Ordinal(3), number(Kind::Ordinal, 3.0)),
        (Resolved::Percent(30.0), number(Kind::Percent, 30.0)),
        (Resolved::Duration { seconds: 90.0 }, number(Kind::Duration, 90.0)),
        (
            Resolved::Temperature { degrees: 70.0, unit: Some(TemperatureUnit::Fahrenheit) },
            tingdong_resolved {
                unit: tingdong_unit::Fahrenheit,
                ..number(Kind::Temperature, 70.0)
            },
        ),
        (
            Resolved::Datetime { at, grain: Grain::Hour, ambiguous: false },
            tingdong_resolved {
                datetime: NOW,
                grain: tingdong_grain::Hour,
                ..number(Kind::Datetime, 0.0)
            },
        ),
    ] {
        assert_eq!(tingdong_resolved::from(resolved), expected);
    }
}

#[test]
fn options_reach_the_engine() {
    let mut speaker = Speaker::new(c"en");
    let (music, alarm) = (c"play_music".as_ptr(), c"alarm_set".as_ptr());
    // More names than the model has intents.
    let (musics, alarms) = ([music; 500], [alarm]);
    let refused = Err(tingdong_reason::NotAllowed);
    type Given = tingdong_parse_options;
    for (text, options, expected) in [
        (JAZZ, Given { allow: musics.as_ptr(), allow_count: 500, ..DEFAULTS }, Ok("play_music")),
        (JAZZ, Given { allow: alarms.as_ptr(), allow_count: 1, ..DEFAULTS }, refused),
        (JAZZ, Given { deny: musics.as_ptr(), deny_count: 1, ..DEFAULTS }, refused),
        (JAZZ, DEFAULTS, Ok("play_music")),
        (JAZZ, Given { known_intent: alarm, ..DEFAULTS }, Ok("alarm_set")),
        (
            "seven thirty",
            Given { expect_intent: alarm, expect_slot: c"time".as_ptr(), ..DEFAULTS },
            Ok("alarm_set"),
        ),
    ] {
        assert_eq!(speaker.intent(text, &options), expected);
    }
}

#[test]
fn sensitivity_decides_what_is_accepted_and_top_intents_ignore_it() {
    let mut speaker = Speaker::new(c"en");
    let accepted = [0.0, 1.0].map(|sensitivity| {
        let parser = Some(&mut *speaker.parser);
        assert_eq!(
            unsafe { tingdong_parser_set_sensitivity(parser, null(), sensitivity) },
            Status::Ok
        );
        speaker.intent("polish my shoes", &DEFAULTS).is_ok()
    });
    assert_eq!(accepted, [false, true]);

    speaker.parse(JAZZ, &DEFAULTS);
    let mut parser = Model::embedded(Language::En).unwrap().parser();
    parser.parse(JAZZ).unwrap();
    let (mut scores, mut count) = (MaybeUninit::<[_; 3]>::uninit(), MaybeUninit::new(0));
    let scores: [tingdong_intent_score; 3] = unsafe {
        let parser = Some(&*speaker.parser);
        tingdong_parser_top_intents(parser, scores.as_mut_ptr().cast(), 3, Some(&mut count));
        assert_eq!(count.assume_init(), 3);
        scores.assume_init()
    };
    let scores = scores.map(|score| (string(score.intent), score.probability));
    assert_eq!(scores[..], Vec::from_iter(parser.top_intents().take(3)));
    assert_eq!(scores[0].0, "play_music");
}

#[test]
fn catalogs_give_the_listed_spelling_and_follow_changes() {
    let mut speaker = Speaker::new(c"zh");
    let catalogs = Box::into_raw(try_new(|out| tingdong_catalogs_new(out)).unwrap());
    let parser = Some(&mut *speaker.parser);
    assert_eq!(tingdong_parser_set_catalogs(parser, unsafe { catalogs.as_ref() }), Status::Ok);
    let slot = c"artist_name".as_ptr();
    for (names, how, value, entries) in [
        (&[c"王菲", c"周杰伦"][..], tingdong_match::Exact, "周杰伦", &[1][..]),
        (&[c"周洁轮"], tingdong_match::Near, "周洁轮", &[0]),
        (&[c"周洁轮", c"王菲", c"周捷纶"], tingdong_match::Ambiguous, "周杰伦", &[0, 2]),
        (&[], tingdong_match::None, "周杰伦", &[]),
    ] {
        let names = Vec::from_iter(names.iter().map(|name| name.as_ptr()));
        let status = match names.len() {
            0 => unsafe { tingdong_catalogs_remove(catalogs, slot) },
            count => unsafe { tingdong_catalogs_set(catalogs, slot, names.as_ptr(), count) },
        };
        assert_eq!(status, Status::Ok);
        let command = speaker.parse("播放周杰伦的歌", &DEFAULTS);
        let found = unsafe { tingdong_command_slot(Some(command), slot) }.unwrap();
        let found = (found.catalog_match, string(found.value), &found.entries[..found.entry_count]);
        assert_eq!(found, (how, value, entries));
    }
    tingdong_catalogs_free(Some(unsafe { Box::from_raw(catalogs) }));
}

#[test]
fn an_entry_brings_its_id_and_its_limits() {
    let mut speaker = Speaker::new(c"en");
    let catalogs = Box::into_raw(try_new(|out| tingdong_catalogs_new(out)).unwrap());
    let (aliases, intents) = ([c"big light".as_ptr()], [c"iot_hue_lightoff".as_ptr()]);
    let rooms = [c"hall", c"kitchen"]
        .map(|room| tingdong_companion { slot: c"house_place".as_ptr(), value: room.as_ptr() });
    let entries =
        [(c"light.1", &rooms[0]), (c"light.7", &rooms[1])].map(|(id, room)| tingdong_entry {
            name: c"Ceiling Light".as_ptr(),
            id: id.as_ptr(),
            aliases: aliases.as_ptr(),
            alias_count: 1,
            with: room,
            with_count: 1,
            intents: intents.as_ptr(),
            intent_count: 1,
        });
    let (slot, size) = (c"device_type".as_ptr(), size_of::<tingdong_entry>());
    let flags = TINGDONG_CATALOG_EXCLUSIVE;
    let status =
        unsafe { tingdong_catalogs_set_entries(catalogs, slot, entries.as_ptr(), 2, size, flags) };
    assert_eq!(status, Status::Ok);
    let parser = Some(&mut *speaker.parser);
    assert_eq!(tingdong_parser_set_catalogs(parser, unsafe { catalogs.as_ref() }), Status::Ok);

    let command = speaker.parse("turn off the big light in the kitchen", &DEFAULTS);
    let found = unsafe { tingdong_command_slot(Some(command), slot) }.unwrap();
    assert_eq!((string(found.value), string(found.id)), ("Ceiling Light", "light.7"));
    for (text, reason) in [
        ("turn on the ceiling light in the kitchen", tingdong_reason::NotAllowed),
        ("turn off the air conditioner", tingdong_reason::Unlisted),
    ] {
        assert_eq!(speaker.intent(text, &DEFAULTS), Err(reason), "{text}");
    }
    tingdong_catalogs_free(Some(unsafe { Box::from_raw(catalogs) }));
}

#[test]
fn each_way_that_a_model_is_bad_has_its_status() {
    let good = Model::embedded(Language::En).unwrap().bytes().to_vec();
    let mut newer = good.clone();
    newer[8..12].copy_from_slice(&(FORMAT_VERSION + 1).to_le_bytes());
    reseal(&mut newer);
    let shifted = [&[0], &good[..]].concat();
    let onnx = if cfg!(feature = "onnx") { Status::Ok } else { Status::NeedsFullBuild };
    for (bytes, flags, expected) in [
        (&b""[..], 0, Status::NotAModel),
        (b"", TINGDONG_OPEN_COPY, Status::NotAModel),
        (&[0xff; 4096], 0, Status::NotAModel),
        (&good[..good.len() - 1], 0, Status::ModelDamaged),
        (&newer, 0, Status::ModelTooNew),
        (&shifted[1..], 0, Status::ModelMisaligned),
        (&shifted[1..], TINGDONG_OPEN_COPY, Status::Ok),
        (&good, TINGDONG_OPEN_ONNX, onnx),
    ] {
        assert_eq!(open_memory(bytes, flags).err().unwrap_or(Status::Ok), expected);
        assert_ne!(string(tingdong_status_message(expected as i32)), "unknown status");
    }
}

#[test]
fn a_copy_outlives_its_partition() {
    let model = Model::embedded(Language::En).unwrap();
    let mut partition = [model.bytes(), &[0xff; 1000]].concat();
    let opened = open_memory(&partition, TINGDONG_OPEN_COPY | TINGDONG_OPEN_PREFAULT).unwrap();
    partition.fill(0xff);
    assert_eq!(Speaker::of(&opened).intent(JAZZ, &DEFAULTS), Ok("play_music"));

    let (info, metadata) = (tingdong_model_get_info(Some(&opened)).unwrap(), model.metadata());
    assert_eq!((string(info.label), string(info.language)), (&*metadata.label, "en"));
    assert_eq!((info.content_hash, info.byte_count), (model.content_hash(), model.bytes().len()));
    let (intents, slots) =
        (items(info.intents, info.intent_count), items(info.slots, info.slot_count));
    assert!(intents.iter().map(|i| string(i.name)).eq(metadata.intents.iter().map(|i| &i.name)));
    let alarm = &intents[model.intent_index("alarm_set").unwrap()];
    let own = items(alarm.slots, alarm.slot_count).iter().map(|&slot| &slots[usize::from(slot)]);
    let time = own.into_iter().find(|slot| string(slot.name) == "time").unwrap();
    assert_eq!(time.kind, tingdong_kind::Datetime);
}

#[cfg(target_os = "linux")]
#[test]
fn locking_holds_the_model_in_memory() {
    let locked_kilobytes = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find(|line| line.starts_with("VmLck:")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let model = Model::embedded(Language::En).unwrap();
    let opened = open_memory(model.bytes(), TINGDONG_OPEN_COPY | TINGDONG_OPEN_LOCK).unwrap();
    assert!(locked_kilobytes() >= model.bytes().len() / 1024);
    tingdong_model_free(Some(opened));
    assert_eq!(locked_kilobytes(), 0);
}
