//! The Chinese grammar.

mod clock;
mod date;
mod datetime;
mod duration;
mod festival;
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
    duration: duration::duration,
    pieces: datetime::pieces,
    between: &[
        "于",
        "从",
        "直到",
        "的时候",
        "早些时候",
        "晚些时候",
        "时候",
        "时分",
        "那天",
        "当天",
        "这天",
        ",",
    ],
    leads_ahead: datetime::LEADS_AHEAD,
    trails_ahead: datetime::TRAILS_AHEAD,
    range: &["到", "至", "直到"],
    false_cue: datetime::false_cue,
};
