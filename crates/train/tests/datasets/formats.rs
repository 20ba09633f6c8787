//! Other tools' formats, and files as people save them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tingdong::{Language, ValueKind};
use tingdong_train::check::check;
use tingdong_train::dataset::{self, Dataset};

use crate::{assert_noted, brief, dump, fixture, read, read_files};

const FILES: [&str; 10] = [
    "home.jsonl",
    "home.yml",
    "snips.yaml",
    "snips.json",
    "ccir.json",
    "fewjoint.json",
    "massive.jsonl",
    "columns.csv",
    "pairs.csv",
    "inline.tsv",
];

fn text_of(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

#[test]
fn every_format_gives_the_same_dump() {
    for name in FILES.into_iter().chain(["bio", "bio/seq.in"]) {
        assert_eq!(
            dump(&dataset::read(&[fixture(name)]).unwrap()),
            text_of("home.jsonl"),
            "{name}"
        );
    }
}

#[test]
fn a_folder_is_read_whole_and_each_file_once() {
    let dataset = dataset::read(&[fixture(""), fixture("home.yml")]).unwrap();
    assert_eq!(dump(&dataset), text_of("home.jsonl").repeat(FILES.len() + 1));
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for name in FILES {
        let text = text_of(name);
        let marked = format!("\u{feff}{text}");
        let saved: [Vec<u8>; 8] = [
            text.replace(' ', "\u{a0}").into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \n\n").into(),
            text.trim_end().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ];
        for (way, bytes) in saved.iter().enumerate() {
            assert_eq!(
                dump(&read(name, bytes).unwrap()),
                text_of("home.jsonl"),
                "{name}, way {way}"
            );
        }
    }
}

#[test]
fn legacy_encodings_are_read_and_named() {
    let cases = [
        (encoding_rs::GBK, "文本,意图\n开灯,开\n", "开: 开灯"),
        (encoding_rs::GBK, "text,intent\n把书房的灯调暗一点,dim\n", "dim: 把书房的灯调暗一点"),
        (
            encoding_rs::WINDOWS_1252,
            "text,intent\nlight the café’s lamp,on\n",
            "on: light the café’s lamp",
        ),
    ];
    for (encoding, text, expected) in cases {
        let dataset = read("a.csv", encoding.encode(text).0).unwrap();
        assert_eq!(brief(&dataset), [expected]);
        assert_noted(&dataset, encoding.name());
    }
}

#[test]
fn the_shortest_legacy_files_are_read_right() {
    let cases = [
        (encoding_rs::GBK, "text,intent\n开灯,on\n关灯,off"),
        (encoding_rs::GBK, "妈妈\n爸爸\n老婆"),
        (encoding_rs::GBK, "张伟"),
        (encoding_rs::BIG5, "請把客廳的電燈打開\n關掉臥室的冷氣"),
        (encoding_rs::WINDOWS_1252, "don’t stop\nit’s late"),
        (encoding_rs::GBK, "K歌\n陶喆"),
        (encoding_rs::WINDOWS_1252, "£5"),
        (encoding_rs::WINDOWS_1252, "Conceição"),
        (encoding_rs::WINDOWS_1252, "Beyoncé’s\nZoë"),
    ];
    for (encoding, text) in cases {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, encoding.encode(text).0).unwrap();
        assert_eq!(dataset::read_lines(&file).unwrap().join("\n"), text);
    }
}

#[test]
fn untidy_tables_read_like_clean_ones() {
    let tables = [
        "Text ;INTENT;room\nwarm, dry hall;heat;hall\n",
        "Heating, first draft\n\nsep=,\ntext,intent,room\n,,\n \" warm, dry hall \" , heat ,hall\n",
        "room, intent, text,\nhall, heat, \"warm, dry hall\",\nTotal,,,\n",
        "序号\t语料\t意图名称\t槽位：room\t备注\n7\twarm, dry hall\theat\thall\t待查\n",
        "text,intent,room,checked by\n\"warm, dry hall\",heat,hall,Q\ntext,intent,room,checked by\n",
    ];
    for table in tables {
        assert_eq!(
            brief(&read("a.csv", table).unwrap()),
            ["heat: warm, dry hall | room=hall"],
            "{table}"
        );
    }
}

#[test]
fn a_number_in_a_slot_column_is_read_as_it_was_said() {
    let dataset =
        read("a.csv", "text,intent,n\nto 30,a,30.0\nroom 007,a,007\nto 1.50,a,1.50").unwrap();
    assert_eq!(brief(&dataset), ["a: to 30 | n=30", "a: room 007 | n=007", "a: to 1.50 | n=1.50"]);
}

#[test]
fn what_is_left_out_or_interpreted_is_named() {
    let cases = [
        (
            "a.jsonl",
            r#"{"text": "a", "intent": "b", "speaker": 1}"#,
            "a.jsonl:1: `speaker` is not used",
        ),
        ("a.jsonl", r#"{"text": "a", "intent": "b", "slots": {"c": " "}}"#, "empty slot value"),
        ("a.json", r#"{"1": {"text": "a", "intent": "Other"}}"#, "out of domain"),
        (
            "a.jsonl",
            r#"{"utt": "a", "annot_utt": "a", "intent": "b", "locale": "fr-FR"}"#,
            "`fr-FR`",
        ),
        (
            "a.jsonl",
            r#"{"utt": "a", "annot_utt": "a", "intent": "b", "partition": "test"}"#,
            "`test`",
        ),
        ("a.csv", "text,intent,mood\nhello,b,calm\n", "column `mood` is not used"),
        ("a.csv", "text,intent,mood\nhello,b,calm\nbye,c,\n", "column `mood` is read as a slot"),
        ("a.csv", "text,intent\nhello,b\nbye,\n", "a.csv:3: a row with no intent"),
        ("a.yml", "name: a\nutterances: ['to [b:snips/city](c)']", "`snips/city` has no type"),
        ("a.yml", "name: a\nutterances: [b, 'in [c:snips/city]']", "gives `c` no words"),
        ("a.yml", "nlu: [{intent: a, examples: [b]}, {regex: c}]", "regex `c`"),
        ("a.yml", "nlu: [{intent: a, examples: [b]}]\nresponses: {}", "a.yml:2: `responses`"),
        ("a.yml", "nlu: [{intent: a, examples: [b]}, {lookup: c, examples: [d]}]", "list `c`"),
        ("a.yml", "nlu: [{intent: a, examples: [b]}, {synonym: c, examples: [d]}]", "synonym `c`"),
    ];
    for (name, text, note) in cases {
        assert_noted(&read(name, text).unwrap(), note);
    }
}

#[test]
fn a_folder_may_hold_other_files() {
    let files: [(&str, &[u8]); 4] = [
        ("config.yml", b"pipeline: []"),
        ("logo.png", b"\0\x01"),
        ("~$open.xlsx", b"\0"),
        ("nlu.YML", b"nlu: [{intent: a, examples: [b]}]"),
    ];
    let dataset = read_files(&files).unwrap();
    assert_eq!(brief(&dataset), ["a: b"]);
    assert_noted(&dataset, "config.yml: left out");
    assert_noted(&dataset, "logo.png: left out");
}

#[test]
fn snips_entities_become_slot_declarations() {
    let intent = "name: fan\nslots: [{name: from, entity: place}, {name: to, entity: place}]\n\
        utterances:\n- blow [from](den) air to the [to](loft) for [span:snips/duration](an hour)\n\
        - air the [to]";
    let entity = "name: place\nautomatically_extensible: no\nvalues: [[study, den]]";
    let dataset =
        read_files(&[("a.yaml", intent.as_bytes()), ("b.yaml", entity.as_bytes())]).unwrap();
    assert_eq!(
        brief(&dataset)[0],
        "fan: blow den air to the loft for an hour | from=study@den | to=loft@loft | span=an hour@an hour"
    );
    assert!(["study", "loft"].contains(&&*dataset.examples[1].labels[0].value));
    assert_eq!(dataset.slots["span"].kind, Some(ValueKind::Duration));
    assert!(dataset.slots["from"].closed);
    assert_eq!(Vec::from_iter(dataset.slots["from"].values.keys()), ["loft", "study"]);
    assert!(!check(&dataset).has_errors());
}

#[test]
fn a_lookup_keeps_the_synonyms_of_an_entity_of_its_name() {
    let files: [(&str, &[u8]); 2] = [
        ("a.yml", b"name: room\nvalues: [[study, den]]"),
        (
            "b.yml",
            b"nlu: [{intent: a, examples: ['[den](room)']}, {lookup: room, examples: [study]}]",
        ),
    ];
    assert_eq!(brief(&read_files(&files).unwrap()), ["a: den | room=study@den"]);
}

#[test]
fn marked_formats_keep_the_span_of_a_repeated_word() {
    let massive =
        r#"{"utt": "三点到三点半", "annot_utt": "三点 到 [end : 三点] 半", "intent": "a"}"#;
    assert_eq!(read("a.jsonl", massive).unwrap().examples[0].labels[0].span, Some(9..15));
    let bio: [(&str, &[u8]); 3] =
        [("seq.in", b" two  to two"), ("seq.out", b"O O B-end"), ("label", b"a")];
    assert_eq!(read_files(&bio).unwrap().examples[0].labels[0].span, Some(7..10));
}

#[test]
fn the_language_is_declared_or_that_of_most_examples() {
    let language = |name, text| read(name, text).unwrap().language();
    assert_eq!(language("a.csv", "text,intent\n开灯,a\n关灯,b\nstop,c"), Language::Zh);
    assert_eq!(language("a.csv", "text,intent\n开灯,a\ngo,b\nstop,c"), Language::En);
    assert_eq!(
        language("a.yml", "language: zh-CN\nnlu: [{intent: a, examples: [ok]}]"),
        Language::Zh
    );
}

#[test]
fn plain_lines_keep_their_blanks() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}one \r\n\r\n二\r\n").unwrap();
    assert_eq!(dataset::read_lines(&file).unwrap(), ["one", "", "二"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_damaged_file_is_refused_or_reads_back_from_its_dump(
        name in prop::sample::select(&FILES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, r#"[\[\](){}|:,"'&*#\n\t 灯-]{0,3}"#), 1..4),
    ) {
        let mut text: Vec<char> = text_of(name).chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        match read(name, String::from_iter(text)) {
            Err(error) => prop_assert!(error.to_string().contains(name)),
            Ok(dataset) => {
                prop_assert_eq!(brief(&dataset).len(), check(&dataset).examples);
                let dumped = dump(&dataset);
                prop_assert_eq!(dump(&Dataset::from_jsonl("dump", &dumped).unwrap()), dumped);
            }
        }
    }
}
