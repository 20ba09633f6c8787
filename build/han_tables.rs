//! Generates the Han tables: Simplified forms from OpenCC's dictionaries (through
//! `hanconv`) and readings from `pinyin`. Only the tables reach the device, not those crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::path::Path;
use std::{fs, io};

use hanconv::RawDictionary;
use pinyin::{ToPinyin, ToPinyinMulti};

/// The block that holds every character in everyday use.
const COMMON: RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';
/// Characters that OpenCC converts but Simplified text uses too: 乾隆, 著名, 哪吒, 大阪, 慰藉.
const SHARED: &str = "乾著吒甯阪藉覆瞭彷薹剋祇";
/// Everyday Traditional characters that OpenCC leaves alone.
const EXTRA: [(char, char); 3] = [('妳', '你'), ('牠', '它'), ('擡', '抬')];

/// Writes `han_script.rs` and `han_sounds.rs` into `out_dir`.
pub fn write(out_dir: &Path) -> io::Result<()> {
    let first = format!("const FIRST_COMMON: usize = {};\n", *COMMON.start() as usize);
    fs::write(out_dir.join("han_script.rs"), first + &script_tables())?;
    fs::write(out_dir.join("han_sounds.rs"), sound_tables())
}

fn script_tables() -> String {
    let pairs: BTreeMap<u16, u16> = simplifications()
        .into_iter()
        .filter_map(|(from, to)| Some((from.try_into().ok()?, to.try_into().ok()?)))
        .collect();
    array("IS_TRADITIONAL", "u8", bits(COMMON.map(|c| pairs.contains_key(&(c as u16)))))
        + &array("SIMPLIFIED", "(u16, u16)", pairs)
}

/// Each Traditional character with a Simplified form that is not itself converted.
fn simplifications() -> BTreeMap<char, char> {
    let chars = |(from, to): (&str, &str)| Some((from.parse().ok()?, to.parse().ok()?));
    let mut steps: BTreeMap<char, char> =
        RawDictionary::TSCharacters.iter().filter_map(chars).chain(EXTRA).collect();
    let simplified: BTreeSet<char> = steps.values().copied().collect();
    let regional = RawDictionary::TWVariants.inv_iter().chain(RawDictionary::HKVariants.inv_iter());
    for (variant, standard) in regional.filter_map(chars) {
        if !simplified.contains(&variant) {
            steps.entry(variant).or_insert(standard);
        }
    }
    steps.retain(|from, to| from != to && !SHARED.contains(*from));
    let settle = |mut c| {
        while let Some(&next) = steps.get(&c) {
            c = next;
        }
        c
    };
    steps.keys().map(|&from| (from, settle(from))).collect()
}

/// There are some 420 syllables, so a reading takes nine bits. Syllable 0 stands for none.
fn sound_tables() -> String {
    let reading = |c: char| c.to_pinyin().map_or("", |pinyin| pinyin.plain());
    let in_names = name_readings();
    let all = COMMON.map(reading).chain(in_names.values().flatten().copied()).chain([""]);
    let syllables = Vec::from_iter(all.collect::<BTreeSet<_>>());
    assert!(syllables.len() <= 512, "a syllable no longer fits in nine bits");
    let number = |syllable: &str| syllables.partition_point(|&other| other < syllable);
    let readings: Vec<usize> = COMMON.map(|c| number(reading(c))).collect();
    let in_names = in_names.iter().map(|(&c, readings)| (c as u16, readings.map(number)));
    let mut first_alike = BTreeMap::new();
    let blurred =
        syllables.iter().enumerate().map(|(i, s)| *first_alike.entry(blur(s)).or_insert(i));
    array("READING_LOW", "u8", readings.iter().map(|reading| reading % 256))
        + &array("READING_HIGH", "u8", bits(readings.iter().map(|&reading| reading >= 256)))
        + &array("NAME_READINGS", "(u16, [u16; 3])", in_names)
        + &array("BLURRED", "u16", blurred)
        + &format!("static SPELLINGS: &str = {:?};\n", syllables.join(" "))
}

/// Up to three readings for each listed character; the others are empty.
fn name_readings() -> BTreeMap<char, [&'static str; 3]> {
    let lines = include_str!("../src/lang/zh/name_readings.txt").lines();
    let mut table = BTreeMap::new();
    for entry in lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        let (c, listed) = entry.split_once(':').expect("a character, a colon and its readings");
        let c: char = c.parse().expect("one character");
        let mut readings = [""; 3];
        for (at, reading) in listed.split(',').enumerate() {
            let mut attested = c.to_pinyin_multi().into_iter().flatten();
            assert!(attested.any(|it| it.plain() == reading), "{c} is never read {reading}");
            readings[at] = reading;
        }
        assert!(table.insert(c, readings).is_none(), "{c} is listed twice");
    }
    table
}

/// Erases the contrasts that many accents lack: z/zh, c/ch, s/sh, n/l and -n/-ng.
fn blur(syllable: &str) -> String {
    let flat = syllable.replace("zh", "z").replace("ch", "c").replace("sh", "s").replace("ng", "n");
    match flat.strip_prefix('n') {
        Some(rest) => format!("l{rest}"),
        None => flat,
    }
}

fn bits(flags: impl Iterator<Item = bool>) -> Vec<u8> {
    let byte = |eight: &[bool]| eight.iter().rev().fold(0, |byte, &set| byte << 1 | u8::from(set));
    Vec::from_iter(flags).chunks(8).map(byte).collect()
}

fn array(name: &str, element: &str, values: impl IntoIterator<Item: Debug>) -> String {
    let values = Vec::from_iter(values);
    format!("static {name}: [{element}; {}] = {values:?};\n", values.len())
}
