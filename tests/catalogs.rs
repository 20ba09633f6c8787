//! Run-time catalogs, apart from any model.

mod seeded;

use std::{iter, thread};

use proptest::prelude::*;
use tingdong::catalog::{
    Catalog, CatalogBuilder, CatalogError, Catalogs, Entry, Lookup, MAX_CANDIDATES, MAX_NAME_BYTES,
    MAX_NAMES,
};
use tingdong::text::Words;

fn read(text: &str) -> Words {
    let mut words = Words::default();
    words.read(text).unwrap();
    words
}

fn lookup(catalog: &Catalog, said: &str) -> Lookup {
    let words = read(said);
    catalog.lookup(&words, 0..words.len())
}

/// Each answer is a name, `~` and a name for a near miss, names between `|` for a tie, or empty.
#[track_caller]
fn check(names: &[&str], cases: &[(&str, &str)]) {
    let catalog = Catalog::new(names).unwrap();
    for &(said, expected) in cases {
        let answer = match lookup(&catalog, said) {
            Lookup::Found { index, exact: true } => catalog.name(index).to_owned(),
            Lookup::Found { index, exact: false } => format!("~{}", catalog.name(index)),
            Lookup::Ambiguous { candidates, .. } => {
                Vec::from_iter(candidates.iter().map(|&index| catalog.name(index))).join("|")
            }
            Lookup::Missing => String::new(),
        };
        assert_eq!(answer, expected, "{said}");
    }
}

#[test]
fn names_come_back_in_their_listed_spelling() {
    check(
        &["Wi-Fi Plug", "Zoë O'Neil", "臥室的燈"],
        &[("wifi plug", "Wi-Fi Plug"), ("zoe oneil", "Zoë O'Neil"), ("卧室 的灯", "臥室的燈")],
    );
}

#[test]
fn names_are_found_by_sound() {
    check(
        &["张山", "刘玲玲", "曾伟", "单雄信", "解晓东", "岳明", "妈"],
        &[
            ("张珊", "~张山"),
            ("章珊", "~张山"),
            ("张三", "~张山"),
            ("牛玲林", ""),
            ("牛玲玲", "~刘玲玲"),
            ("增伟", "~曾伟"),
            ("善雄信", "~单雄信"),
            ("谢小东", "~解晓东"),
            ("乐明", "~岳明"),
            ("章三", ""),
            ("张山山", ""),
            ("马", ""),
        ],
    );
}

#[test]
fn each_character_of_a_name_may_have_any_of_its_readings() {
    let names = ["泰勒", "卜凡", "王晟", "单朝阳", "曾乐行", "长乐东路", "王府井"];
    let heard = [
        ("泰乐", "泰勒"),
        ("步凡", "卜凡"),
        ("王胜", "王晟"),
        ("王成", "王晟"),
        ("善潮阳", "单朝阳"),
        ("丹昭阳", "单朝阳"),
        ("增月星", "曾乐行"),
        ("增勒航", "曾乐行"),
        ("常勒东路", "长乐东路"),
    ];
    for (said, listed) in heard {
        check(&names, &[(said, &format!("~{listed}"))]);
        check(&[said], &[(listed, &format!("~{said}"))]);
    }
    check(&names, &[("泰雷", ""), ("玉府井", "")]);

    let mut found = Vec::new();
    let sentence = read("还得给善朝阳和泰乐打电话");
    Catalog::new(names).unwrap().scan(&sentence, |it| found.push(it.words));
    assert_eq!(found, [3..6, 7..9]);
}

#[test]
fn the_closest_kind_of_match_wins_and_ties_are_reported() {
    check(
        &["张山", "张珊", "张三", "李丽", "倪丽", "Kristen", "Kristin", "Mum", "mum"],
        &[
            ("张珊", "张珊"),
            ("张衫", "张山|张珊"),
            ("李莉", "~李丽"),
            ("kristin", "Kristin"),
            ("kristan", "Kristen|Kristin"),
            ("mum", "Mum|mum"),
        ],
    );
}

#[test]
fn numbers_match_by_value_only() {
    check(
        &["Desk Lamp 2", "Studio Eighty", "卧室12号灯", "十号门", "王一博", "Room 101"],
        &[
            ("desk lamp two", "~Desk Lamp 2"),
            ("desk lamb two", "~Desk Lamp 2"),
            ("studio 80", "~Studio Eighty"),
            ("room one oh one", "~Room 101"),
            ("卧室十二号登", "~卧室12号灯"),
            ("10号门", "~十号门"),
            ("王伊博", "~王一博"),
            ("desk lamp 3", ""),
            ("desk lamp", ""),
            ("studio eight", ""),
            ("四号门", ""),
        ],
    );
}

#[test]
fn short_words_and_names_are_never_corrected() {
    check(
        &["Meeting Room A", "Mark", "Sarah", "Grace Li"],
        &[
            ("meting room a", "~Meeting Room A"),
            ("sara", "~Sarah"),
            ("meeting room b", ""),
            ("meeting room", ""),
            ("mary", ""),
            ("grace lu", ""),
        ],
    );
}

#[test]
fn one_word_is_corrected_only_where_it_sounds_the_same() {
    check(
        &["Barry", "Cathy", "Maria", "Mindy", "Allison", "Alejandro", "Michael", "Humidifier"],
        &[
            ("kathy", "~Cathy"),
            ("alison", "~Allison"),
            ("micheal", "~Michael"),
            ("humitifier", "~Humidifier"),
            ("larry", ""),
            ("mario", ""),
            ("mandy", ""),
            ("alejandra", ""),
        ],
    );
}

#[test]
fn english_names_match_as_they_sound() {
    let alike = "Stephen McDonald=steven macdonald, Stephen McDonald=steven mac donald, Sean=shawn, \
        Sean Smyth=shaun smith, John=jon, Anne=ann, Geoff Clarke=jeff clark, Catherine=kathryn, \
        Hailey Greene=haley green, Phillip Wright=filip right, Neil Reid=neal reed, Claire=clare, \
        Sophia Grey=sofia gray, Chris Browne=kris brown, Bryan McKay=brian mackay, \
        Rosemarie=rose mary, Stuart Leigh=stewart lee, Night Light 2=nite lite two";
    for (listed, said) in alike.split(", ").filter_map(|pair| pair.split_once('=')) {
        check(&[listed], &[(said, &format!("~{listed}"))]);
    }
    let apart = "Sean=shane, Sean=sian, John=joan, Jane=jan, Tim=tom, Tim=time, Anne=anna, \
        Daniel=danielle, Michael=michelle, Carl=carol, Denise=dennis, Sara=zara, Julia=julie, \
        Colin=colleen, Fan=van, Lamp=lamps, Lamp 1=lamp 11, Anna Tim=ana tom, \
        Stephen McDonald=steven, Stephen McDonald=stephanie macdonald, Bedroom=bathroom";
    for (listed, said) in apart.split(", ").filter_map(|pair| pair.split_once('=')) {
        check(&[listed], &[(said, "")]);
    }
    check(&["Sean", "Shaun", "Jon"], &[("shawn", "Sean|Shaun"), ("shaun", "Shaun")]);
}

#[test]
fn an_alias_finds_its_entry_in_every_way_that_a_name_does() {
    let catalog = Catalog::from_entries([
        Entry::named("Ann"),
        Entry {
            id: Some("light.7"),
            aliases: &["big light", "大台灯", "ceiling light"],
            with: &[("room", "Hall")],
            intents: &["dim"],
            ..Entry::named("Ceiling Light")
        },
        Entry::named("Bob"),
    ])
    .unwrap();
    for (said, exact) in
        [("ceiling light", true), ("big light", true), ("big lite", false), ("大台登", false)]
    {
        assert_eq!(lookup(&catalog, said), Lookup::Found { index: 1, exact }, "{said}");
    }
    let mut found = Vec::new();
    catalog.scan(&read("dim the big light"), |it| found.push((it.words.start, it.words.end)));
    assert_eq!(found, [(2, 4)]);
    assert_eq!([0, 1, 2, 3].map(|at| catalog.id(at)), [None, Some("light.7"), None, None]);
    assert_eq!([0, 1, 2].map(|at| catalog.allows(at, "lock")), [true, false, true]);
    assert!(catalog.allows(1, "dim") && catalog.with(1).eq([("room", "Hall")]));
}

#[test]
fn a_refused_entry_leaves_nothing_behind() {
    let (mut builder, long) = (CatalogBuilder::default(), "a".repeat(MAX_NAME_BYTES + 1));
    let ann = Entry::named("Ann");
    for entry in [
        Entry { id: Some(&long), ..ann },
        Entry { aliases: &["Annie", &long], ..ann },
        Entry { with: &[("room", &long)], ..ann },
    ] {
        assert_eq!(builder.add(&entry), Err(CatalogError::NameTooLong { index: 0 }));
    }
    let crowd = vec![""; MAX_NAMES];
    assert_eq!(builder.add(&Entry { aliases: &crowd, ..ann }), Err(CatalogError::TooManyNames));
    builder.add(&Entry::named("Bob")).unwrap();
    let catalog = builder.finish();
    assert_eq!((catalog.len(), lookup(&catalog, "annie")), (1, Lookup::Missing));
}

#[test]
fn close_spellings_in_a_list_make_it_stricter() {
    let names = ["Ann Halson", "Ann Harson", "Ann Hawson", "Tom Ashton"];
    check(&names[2..], &[("tom ashson", "~Tom Ashton"), ("tom ashten", "~Tom Ashton")]);
    check(&names, &[("tom ashson", ""), ("tom ashten", "~Tom Ashton")]);
}

#[test]
fn a_scan_marks_the_longest_names() {
    let catalog = Catalog::new(["卧室", "卧室台灯", "台灯", "张山", "Lamp 2", "Ann"]).unwrap();
    for (text, expected) in [
        ("打开卧室台灯和台灯", vec![("卧室台灯", true), ("台灯", true)]),
        ("叫张珊开卧室台登", vec![("张珊", false), ("卧室台登", false)]),
        ("章珊和张三", vec![]),
        ("tell Ann that lamp two is annoying", vec![("Ann", true), ("lamp two", false)]),
    ] {
        let (words, mut found) = (read(text), Vec::new());
        catalog.scan(&words, |it| found.push((&text[words.span(it.words)], it.exact)));
        assert_eq!(found, expected);
    }
}

#[test]
fn two_syllables_count_for_less_in_a_long_list() {
    for (others, near_homophone, marked) in
        [(10, true, true), (500, false, true), (2000, false, false)]
    {
        let catalog = Catalog::new(iter::repeat_n("李雷", others).chain(["张山"])).unwrap();
        let found = Lookup::Found { index: others, exact: false };
        assert_eq!(lookup(&catalog, "张珊"), found);
        assert_eq!(lookup(&catalog, "张三") == found, near_homophone);
        assert_eq!(lookup(&catalog, "章珊") == found, near_homophone);
        let mut matches = 0;
        catalog.scan(&read("打给张珊"), |_| matches += 1);
        assert_eq!(matches, usize::from(marked));
    }
}

#[test]
fn blank_names_keep_their_position() {
    let catalog = Catalog::new(["", " …", "Ann"]).unwrap();
    assert_eq!(lookup(&catalog, "ann"), Lookup::Found { index: 2, exact: true });
    assert_eq!(lookup(&catalog, ""), Lookup::Missing);
    assert_eq!((catalog.len(), catalog.name(1), catalog.name(3)), (3, " …", ""));
}

#[test]
fn limits_are_exact() {
    let length = |catalog: Catalog| catalog.len();
    let names = ["a".repeat(MAX_NAME_BYTES), "a".repeat(MAX_NAME_BYTES + 1)];
    assert_eq!(Catalog::new(&names[..1]).map(length), Ok(1));
    assert_eq!(Catalog::new(&names).map(length), Err(CatalogError::NameTooLong { index: 1 }));
    assert_eq!(Catalog::new(iter::repeat_n("", MAX_NAMES)).map(length), Ok(MAX_NAMES));
    assert_eq!(Catalog::new(iter::repeat("")).map(length), Err(CatalogError::TooManyNames));
}

#[test]
fn a_crowd_is_ambiguous() {
    let crowd = Catalog::new(iter::repeat_n("张伟", 1000)).unwrap();
    let expected = Lookup::Ambiguous { candidates: (0..MAX_CANDIDATES).collect(), more: true };
    assert_eq!(lookup(&crowd, "张伟"), expected);
    assert_eq!(lookup(&crowd, "张玮"), expected);

    // The second homophone is further down than a look-up reads, so the first is not picked.
    let names = iter::once("张山").chain(iter::repeat_n("张三", 1000)).chain(["张珊"]);
    let answer = lookup(&Catalog::new(names).unwrap(), "张衫");
    assert!(matches!(answer, Lookup::Ambiguous { more: true, .. }), "{answer:?}");
}

#[test]
fn a_snapshot_changes_only_when_refreshed() {
    let catalogs = Catalogs::default();
    let mut snapshot = catalogs.snapshot();
    catalogs.clone().set("room", Catalog::new(["Den"]).unwrap());
    assert!(snapshot.get("room").is_none());
    assert!(snapshot.refresh() && !snapshot.refresh());
    assert!(catalogs.remove("room") && !catalogs.remove("room"));
    assert!(snapshot.iter().map(|(slot, it)| (slot, it.name(0))).eq([("room", "Den")]));
    assert!(snapshot.refresh() && snapshot.get("room").is_none());
}

#[test]
fn catalogs_are_replaced_while_other_threads_read() {
    const LAST: usize = 100;
    let catalogs = Catalogs::default();
    let version = |at| Catalog::new(iter::repeat_n("", at).chain(["Ann"])).unwrap();
    catalogs.set("contact", version(0));
    thread::scope(|scope| {
        for mut snapshot in [catalogs.snapshot(), catalogs.snapshot()] {
            scope.spawn(move || {
                let mut seen = 0;
                while seen < LAST {
                    snapshot.refresh();
                    match lookup(snapshot.get("contact").unwrap(), "ann") {
                        Lookup::Found { index, .. } if index >= seen => seen = index,
                        other => panic!("{other:?} after version {seen}"),
                    }
                }
            });
        }
        (1..=LAST).for_each(|at| catalogs.set("contact", version(at)));
    });
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn any_one_slip_in_several_words_is_forgiven(name in "[a-d]{5,20}", at in 0..20usize, slip in 0..4) {
        let mut said = name.clone().into_bytes();
        let (at, next) = (at % name.len(), (at % name.len() + 1).min(name.len() - 1));
        match slip {
            0 => said[at] = b'x',
            1 => said.insert(at + 1, b'x'),
            2 => said.swap(at, next),
            _ => said = [&said[..at], &said[at + 1..]].concat(),
        }
        let said = String::from_utf8(said).unwrap();
        let answer = lookup(&Catalog::new([format!("{name} lamp")]).unwrap(), &format!("{said} lamp"));
        prop_assert_eq!(answer, Lookup::Found { index: 0, exact: said == name });
    }

    #[test]
    fn a_name_with_a_further_word_is_another_name(name in "[a-z]{3,9}( [a-z]{3,9})?", more in "[bdfglnprst][aeiou][bdfglnprst]{1,2}") {
        let catalog = Catalog::new([&name]).unwrap();
        prop_assert_eq!(lookup(&catalog, &format!("{name} {more}")), Lookup::Missing);
    }

    #[test]
    fn whatever_a_scan_marks_is_found(
        names in prop::collection::vec("([张章曾增二十2é]|two |ab ){0,4}", 0..30),
        text in "([张章曾增二十2é]|two |ab |.){0,30}",
    ) {
        let (catalog, words) = (Catalog::new(&names).unwrap(), read(&text));
        catalog.scan(&words, |it| match catalog.lookup(&words, it.words) {
            Lookup::Found { exact, .. } => assert_eq!(exact, it.exact),
            answer => assert_ne!(answer, Lookup::Missing),
        });
    }
}
