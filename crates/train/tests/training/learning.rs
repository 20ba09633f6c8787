use tingdong::text::key_of;
use tingdong::{Options, Parser, ValueKind};
use tingdong_bundle::{Folder, Gazetteer, HostData};
use tingdong_train::{Settings, Silent, train, train_unquantized};

use crate::{KETTLE, Notes, check, dataset, open, settings};

#[test]
fn a_dozen_examples_make_a_skill_that_generalises_and_declines() {
    let folder = train(&dataset(&KETTLE), &settings(1.0), &Silent).unwrap();
    let model = open(&folder);
    check(
        &model,
        &[
            "boil eleven cups of water | boil | cups=eleven",
            "Feed the hamster! | feed | pet=hamster",
            "the book is on the table | -",
            "what is the capital of peru | -",
            "xqz vbnm plrt | -",
        ],
    );
    assert_eq!(
        model.metadata().slots[model.slot_index("cups").unwrap()].kind,
        Some(ValueKind::Number)
    );
    let sources: Vec<_> =
        model.metadata().intents[1].voters.iter().map(|voter| voter.source.is_some()).collect();
    assert_eq!(sources, [false, true, true]);
    assert_eq!(Folder::unpack(model.bytes()).unwrap(), folder);
}

#[test]
fn several_inferred_and_normalised_values_come_back() {
    let mut rows = Vec::new();
    for (first, second) in
        [("风扇", "台灯"), ("电视", "空调"), ("台灯", "音箱"), ("空调", "风扇"), ("音箱", "电视")]
    {
        rows.push(format!("打开{first} | control | device={first}, command=开机"));
        rows.push(format!("把{first}关掉 | control | device={first}, command=关机"));
        rows.push(format!(
            "打开{first}和{second} | control | device={first}, device={second}, command=开机"
        ));
    }
    rows.extend(
        [
            "来一首英文歌 | music | language=英语",
            "我想听英文的歌 | music | language=英语",
            "放点粤语歌 | music | language=粤语",
        ]
        .map(String::from),
    );
    rows.extend(
        [
            "来一首日语歌 | music | language=日语",
            "播放英语歌曲 | music | language=英语",
            "放一首歌 | music | mood=欢快",
        ]
        .map(String::from),
    );
    let model = open(&train(&dataset(&rows), &settings(1.0), &Silent).unwrap());
    check(
        &model,
        &[
            "打开电视和台灯 | control | device=电视, device=台灯, command=开机",
            "把空调关掉吧 | control | device=空调, command=关机",
            "播放英文歌曲 | music | language=英语",
        ],
    );
}

#[test]
fn labels_that_cannot_be_used_are_reported() {
    let rows = [
        "feed the cat | feed | pet=cat",
        "feed the old dog | feed | pet=old dog, age=old",
        "feed him | feed | pet=parrot",
    ];
    let notes = Notes::default();
    train(&dataset(&rows), &settings(0.01), &notes).unwrap();
    let expected = "rows:2: age \"old\" lies inside another value, so it is not learnt\n\
                    rows:3: pet \"parrot\" is not in the text, so it is not learnt\n";
    assert_eq!(*notes.0.lock().unwrap(), expected);
}

#[test]
fn the_seed_decides_every_byte_whatever_the_threads() {
    let bytes = |seed, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| train(&dataset(&KETTLE), &Settings { seed, ..settings(0.05) }, &Silent))
            .unwrap()
            .pack(HostData::Keep)
            .unwrap()
    };
    let first = bytes(1, 1);
    assert!(first == bytes(1, 3));
    assert!(first != bytes(2, 1));
}

#[test]
fn self_training_counts_its_labels_each_round() {
    let unlabelled = [
        "feed the dog",
        "feed the fish now",
        "boil four cups of water",
        "who wrote that old novel",
        "",
        "?!",
    ];
    let notes = Notes::default();
    train(
        &dataset(&KETTLE),
        &Settings { unlabelled: unlabelled.map(String::from).to_vec(), ..settings(1.0) },
        &notes,
    )
    .unwrap();
    let notes = notes.0.lock().unwrap();
    assert!(notes.contains("round 1: 3 pseudo-labels for few-shot intents"), "{notes}");
    assert!(!notes.contains("round 5"), "the labels never settled: {notes}");
}

#[test]
fn a_model_holds_no_open_value_and_no_sentence() {
    let rows = [
        "call zorblatt quux | call | who=zorblatt quux",
        "ring mum | call | who=mum",
        "phone the vet | call | who=the vet",
    ];
    let bytes =
        train(&dataset(&rows), &settings(0.01), &Silent).unwrap().pack(HostData::Keep).unwrap();
    let holds = |text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    assert_eq!(["call", "zorblatt", "ring mum"].map(holds), [true, false, false]);
}

#[test]
fn the_gazetteer_has_general_names_and_the_values_unless_they_are_to_be_forgotten() {
    let rows = [
        "call zorblatt quux | call | who=zorblatt quux",
        "call that | call | who=that",
        "ring that lovely vet | call | who=vet",
        "is that line free to call | call",
        "call back that one | call",
    ];
    let kinds = |forget_values| {
        let settings = Settings { forget_values, ..settings(0.01) };
        let section = train(&dataset(&rows), &settings, &Silent).unwrap().gazetteer.unwrap();
        let known = Gazetteer::new(&section).unwrap();
        ["zorblatt quux", "that", "new york"].map(|name| {
            let kind = known.find(Gazetteer::shorten(key_of(name.split(' ')))).next();
            kind.map(|kind| if kind < known.general_kinds { "general" } else { "own" })
        })
    };
    assert_eq!(kinds(false), [Some("own"), None, Some("general")]);
    assert_eq!(kinds(true), [None, None, Some("general")]);
}

#[test]
fn many_few_shot_intents_get_no_sources_unless_they_are_asked_for() {
    let rows =
        Vec::from_iter((0..21).map(|n| format!("ring line {n} for mum | call{n} | who=mum")));
    let voters = |sources| {
        let mut settings = settings(0.01);
        settings.method.sources = sources;
        train(&dataset(&rows), &settings, &Silent).unwrap().metadata.intents[0].voters.len()
    };
    assert_eq!([None, Some(3)].map(voters), [1, 4]);
}

#[test]
fn data_without_an_intent_is_refused() {
    let error = train(&dataset(&["hello there | -"]), &settings(0.01), &Silent).unwrap_err();
    assert_eq!(error.to_string(), "the data has no example with an intent");
}

#[test]
fn the_quantized_model_believes_what_the_trained_networks_do() {
    let (folder, networks) = train_unquantized(&dataset(&KETTLE), &settings(0.2), &Silent).unwrap();
    let model = open(&folder);
    let [float, quantized] =
        [Parser::new(model.clone(), networks), model.parser()].map(|mut parser| {
            let mut probabilities = Vec::new();
            for text in ["boil a cup for the dog", "give the horse two apples", "heat ten cups"] {
                let options = Options { known_intent: Some("feed"), ..Options::default() };
                parser
                    .parse_observing(text, &options, &mut |_, tags| {
                        probabilities.extend_from_slice(tags)
                    })
                    .unwrap();
                parser.parse(text).unwrap();
                probabilities.extend_from_slice(parser.intent_probabilities());
            }
            probabilities
        });
    assert_eq!((float.len(), quantized.len()), (132, 132));
    assert!(
        float.iter().zip(&quantized).all(|(a, b)| (a - b).abs() < 0.06),
        "{float:?}\n{quantized:?}"
    );
}
