//! Made-up people, and a recogniser's mistakes.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tingdong::Language;
use tingdong::text::{Syllable, pinyin};

use crate::Task;

/// Commonest first, as are the other lists.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常";
const GIVEN: &str = "华明文伟国玉丽英建军平志红芳秀春海云林晓敏小静金永兰杰梅燕辉强娟艳霞勇涛峰宇新荣超琴刚波成东萍玲庆俊德凤桂美斌飞鹏慧丹雪婷佳欣浩磊洋娜亮龙健宁琳颖莹倩晶凯旭阳晨博思雨涵子轩梓嘉诗怡琪泽睿天昊铭瑞鑫淑珍家振兴学智安乐福祥忠义卫光世清正宏秋冬月雅妍悦彤瑶薇蕾菲岚洁翠惠珊蓉君毅恒航豪翔哲远辰楠松坤锋兵民";
const FIRST_NAMES: &str = "James Mary John Linda David Susan Michael Karen Robert Lisa Daniel Nancy \
    Paul Sarah Mark Laura Kevin Emily Brian Helen Jason Anna Eric Emma Peter Rachel Steven Julia \
    Andrew Megan Thomas Carol Ryan Diane Adam Grace Henry Alice Simon Olivia Aaron Hannah Carlos \
    Maria Ahmed Priya Victor Chloe Oscar Naomi Felix Irene Marcus Sofia Dylan Tessa Gordon Wendy \
    Nathan Bianca Trevor Monica Howard Paula Derek Fiona Martin Gloria Philip Yvonne Ivan Ingrid \
    Hugo Leila Omar Nadia Ravi Keiko Colin Maureen";
/// An English surname is one of these and an ending, and now and then a link between them.
const STEMS: &str = "Ash Black Brad Brook Cald Carl Craw Dal Dun Earn Fair Farn Gar Good Hal Har Haw \
    Holl Kings Lang Lock Mar Mid Mor New Nor Oak Pem Rad Red Ruther Shel Stan Sut Thorn Under Wake \
    West Whit Win";
const LINKS: [&str; 6] = ["", "", "", "ing", "en", "er"];
const ENDINGS: &str =
    "son ton ley ford man field wood well by worth ham more wick bury ridge croft";
/// Spellings of one English sound.
#[rustfmt::skip]
const ALIKE: [(&str, &str); 14] = [
    ("ll", "l"), ("nn", "n"), ("rr", "r"), ("tt", "t"), ("ck", "k"), ("ca", "ka"), ("co", "ko"),
    ("ey", "y"), ("y", "ey"), ("i", "y"), ("on", "en"), ("an", "en"), ("er", "ur"), ("or", "our"),
];

/// `count` different names, none of which is in the training text.
pub fn people(task: &Task, count: usize, rng: &mut Rng) -> Vec<String> {
    let [first_names, stems, endings] =
        [FIRST_NAMES, STEMS, ENDINGS].map(|list| Vec::from_iter(list.split_whitespace()));
    let [surnames, given] = [SURNAMES, GIVEN].map(|list| Vec::from_iter(list.chars()));
    let text = String::from_iter(task.seen.iter().map(|it| it.text.to_lowercase() + "\n"));
    let characters = Vec::from_iter(text.chars());
    let short: BTreeSet<&[char]> = characters.windows(2).chain(characters.windows(3)).collect();
    let words: BTreeSet<&str> = text.split_whitespace().collect();
    let (mut names, mut taken) = (Vec::new(), BTreeSet::new());
    while names.len() < count {
        let (name, is_seen) = match task.language {
            Language::Zh => {
                let length = if rng.u8(..5) == 0 { 1 } else { 2 };
                let mut name = vec![*skewed(&surnames, rng)];
                name.extend((0..length).map(|_| *skewed(&given, rng)));
                (String::from_iter(&name), short.contains(&name[..]))
            }
            Language::En => {
                let parts = [&stems[..], &LINKS, &endings].map(|list| *skewed(list, rng)).concat();
                let is_seen = words.contains(parts.to_lowercase().as_str());
                (format!("{} {parts}", skewed(&first_names, rng)), is_seen)
            }
        };
        if !is_seen && taken.insert(name.clone()) {
            names.push(name);
        }
    }
    names
}

/// Favours the front of the list, as real names do.
fn skewed<'a, T>(list: &'a [T], rng: &mut Rng) -> &'a T {
    let bound = rng.usize(..list.len());
    &list[rng.usize(..=bound)]
}

/// Makes one mistake that leaves the sound as it is.
pub struct Mishearer {
    /// The characters of the training text.
    homophones: BTreeMap<Syllable, BTreeSet<char>>,
}

impl Mishearer {
    pub fn new(task: &Task) -> Self {
        let mut homophones = BTreeMap::<_, BTreeSet<_>>::new();
        for c in task.seen.iter().flat_map(|example| example.text.chars()) {
            pinyin(c).map(|sound| homophones.entry(sound).or_default().insert(c));
        }
        Self { homophones }
    }

    /// `None` if no part of the text has another spelling.
    pub fn mishear(&self, text: &str, rng: &mut Rng) -> Option<String> {
        let mut edits = Vec::new();
        for (at, c) in text.char_indices() {
            let alike = pinyin(c).and_then(|sound| self.homophones.get(&sound));
            let others = Vec::from_iter(alike.into_iter().flatten().filter(|&&other| other != c));
            edits.extend(rng.choice(others).map(|other| (at, c.len_utf8(), other.to_string())));
            let spellings = ALIKE.iter().filter(|(from, _)| text[at..].starts_with(from));
            edits.extend(spellings.map(|(from, to)| (at, from.len(), (*to).to_owned())));
        }
        let (at, length, other) = rng.choice(edits)?;
        Some([&text[..at], &other, &text[at + length..]].concat())
    }
}
