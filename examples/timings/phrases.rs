//! What the generated sentences are made of.

use tingdong::catalog::{Catalog, Catalogs};
use tingdong::{Language, Model, Options, Parser};

use crate::Result;

pub const CATALOG_NAMES: usize = 100_000;
const CATALOG_SLOT: &str = "person";

pub struct Phrases {
    /// What stands between two words.
    pub space: &'static str,
    /// The start of a request that any title can end.
    pub play: &'static str,
    /// Words of one token and three bytes, so that 256 of them fit a sentence.
    pub title_words: &'static str,
    pub and_then: &'static str,
    /// The start of a request that a name ends.
    pub write_to: &'static str,
    /// 47 of them, which makes enough names of three.
    syllables: &'static str,
    /// Spells three syllables as a name, or as a recogniser might get it wrong.
    spell: fn([&str; 3], bool) -> String,
    /// Each costs time in some stage: joints, negation, fillers, values, tokenizing.
    pub awkward: &'static str,
}

const ENGLISH: Phrases = Phrases {
    space: " ",
    play: "play",
    title_words: "red sun sky sea day old big boy car dog hot ice joy man new war",
    and_then: " and then ",
    write_to: "send an email to ",
    syllables: "al an ar bar ben bor cal cor dan del dor el far fen gal gor hal har il jan jor kal \
                kel lan lin mar mel mor nal nor ol pal per ral ren ros sal sel tal tor ul val ven \
                wal wil yor zan",
    spell: |[a, b, c], misheard| format!("{a}{b} {c}{}", if misheard { "sen" } else { "son" }),
    awkward: "and |and then |, |but |stop |play it |and play it |and set an alarm for six |\
              and delete it |lights on and |don't |do not play |no |um |the |a |at 7 |\
              wake me at |remind me |tomorrow |next friday |half past six |twenty |one hundred and |\
              ten minutes |1 |1234567890|7:30 |3.5 |qzxjvkwq|qzx |\u{fb03}|e\u{301}|book a taxi to |\
              cancel my alarm for |send an email to ",
};

const CHINESE: Phrases = Phrases {
    space: "",
    play: "播放",
    title_words: "春 江 花 月 夜 山 水 风 云 海 星 光 红 蓝 梦 心",
    and_then: "然后",
    write_to: "发邮件给",
    syllables: "张 王 李 赵 陈 刘 杨 黄 周 吴 徐 孙 胡 朱 高 林 何 郭 马 罗 梁 宋 郑 谢 韩 唐 冯 于 \
                董 萧 程 曹 袁 邓 许 傅 沈 曾 彭 吕 苏 卢 蒋 蔡 贾 丁 魏",
    spell: |[a, b, c], misheard| format!("{a}{b}{c}{}", if misheard { "鸣" } else { "明" }),
    awkward: "和|然后|再|并|，|停|开灯|关灯然后|再放一首|并删除它|定七点的闹钟|不要|别|不|嗯|的|\
              叫我|提醒我|明天|下周五|七点半|二十|一百零|十分钟|一|1 |1234567890|7:30 |3.5 |\
              qzxjvkwq|qzx |龘|燈|叫车去|取消闹钟|发邮件给",
};

impl Phrases {
    pub fn of(model: &Model) -> &'static Self {
        match model.metadata().language {
            Language::Zh => &CHINESE,
            Language::En => &ENGLISH,
        }
    }

    /// One of the catalog's names.
    pub fn name(&self, index: usize, misheard: bool) -> String {
        let syllables = Vec::from_iter(self.syllables.split(' '));
        let digit = |place| syllables[index / syllables.len().pow(place) % syllables.len()];
        (self.spell)([0, 1, 2].map(digit), misheard)
    }

    pub fn parser_with_catalog(&self, model: &Model) -> Result<Parser> {
        let (catalogs, mut parser) = (Catalogs::default(), model.parser());
        let names = (0..CATALOG_NAMES).map(|index| self.name(index, false));
        catalogs.set(CATALOG_SLOT, Catalog::new(names)?);
        parser.set_catalogs(catalogs)?;
        Ok(parser)
    }
}

/// Options under which dates and times resolve.
pub fn with_clock() -> Options<'static> {
    Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() }
}
