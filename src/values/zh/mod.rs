//! The Chinese grammar.

mod measure;
mod number;

use super::grammar::Grammar;

pub(super) static GRAMMAR: Grammar = Grammar {
    before: &["在", "到", "大约", "大概", "约", "差不多", "那个", "嗯", "呃"],
    after: &["的", "左右", "上下", "整", "吧", "啊", "呀"],
    number: number::number,
    ordinal: number::ordinal,
    percent: measure::percent,
    temperature: measure::temperature,
};
