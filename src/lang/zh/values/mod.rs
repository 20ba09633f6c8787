//! The Chinese grammar.

mod clock;
mod date;
mod datetime;
mod duration;
mod festival;
mod measure;
mod mention;
mod number;
mod repeat;

use crate::lang::grammar::Grammar;

const RANGE: &[&str] = &["到", "至", "直到", "一直到", "-", "~"];

pub(super) static GRAMMAR: Grammar = Grammar {
    before: &["在", "到", "大约", "大概", "约", "差不多", "那个", "嗯", "呃"],
    after: &["的", "左右", "上下", "整", "吧", "啊", "呀"],
    number: number::number,
    ordinal: number::ordinal,
    percent: measure::percent,
    temperature: measure::temperature,
    level: measure::level,
    duration: duration::duration,
    pieces: datetime::pieces,
    between: &[
        "于",
        "之间",
        "期间",
        "为止",
        "都",
        "直到",
        "的时候",
        "早些时候",
        "时候",
        "时分",
        "那天",
        "当天",
        "这天",
        ",",
    ],
    range: RANGE,
    range_openers: &[("从", RANGE)],
    deadlines: &["到", "直到"],
    targets: &["到", "成", "为", "至"],
    owners: &[],
    may_start: mention::may_start,
    idiom: mention::idiom,
    weigh: mention::weigh,
    is_duration: mention::is_duration,
    is_level: mention::is_level,
    clues: mention::CLUES,
};
