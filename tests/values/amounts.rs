//! Amounts and lengths of time as people say them to a speaker.

use tingdong::Language::{self, En, Zh};
use tingdong::ValueKind::{Amount, Duration};
use tingdong::values::{Resolved, resolve};

use super::{brief, check, check_all};

fn check_amounts(language: Language, cases: &str) {
    check_all(cases, |text| match resolve(language, Amount, text, None) {
        Some(Resolved::Percent(percent)) => format!("{percent}%"),
        degrees @ Some(Resolved::Temperature { .. }) => format!("{}°", brief(degrees)),
        other => brief(other),
    });
}

#[test]
fn an_amount_keeps_its_unit() {
    check_amounts(Zh,
        "三档 = 3 | 两格 = 2 | 一格 = 1 | 第二档 = 2 | 5级 = 5 | 两个档 = 2 | 三十 = 30 | 一百 = 100 | 十个点 = 10
         五点 = 5 | 百分之三十 = 30% | 百分之百 = 100% | 80% = 80% | 三成 = 30% | 一半 = 50% | 一半儿 = 50%
         三分之一 = 33.33333333333333% | 最大 = 100% | 最亮 = 100% | 最高档 = 100% | 最大音量 = 100% | 最小 = 1%
         最低 = 1% | 两度 = 2° | 一度 = 1° | 半度 = 0.5° | 二十六度 = 26° | 二十五度半 = 25.5° | 26.5度 = 26.5°
         二十六点五度 = 26.5° | 零下十八度 = -18° | 26℃ = 26 celsius° | 一百八十度 = 180° | 二十左右 = 20
         一点 = - | 一点点 = - | 一点儿 = - | 一些 = - | 一下 = - | 两三格 = - | 十分钟 = - | 高档 = -");
    check_amounts(En,
        "two notches = 2 | a notch = 1 | one more notch = 1 | a couple of notches = 2 | level 3 = 3 | speed two = 2
         number five = 5 | by three steps = 3 | thirty = 30 | a hundred = 100 | three fifty = 350 | ten points = 10
         7 out of 10 = 70% | fifty percent = 50% | a hundred percent = 100% | 5% = 5% | half = 50% | halfway = 50%
         half volume = 50% | a quarter = 25% | three quarters = 75% | maximum = 100% | the max = 100% | full = 100%
         full blast = 100% | all the way up = 100% | the highest setting = 100% | minimum = 1% | all the way down = 1%
         two degrees = 2° | a degree = 1° | half a degree = 0.5° | a couple degrees = 2° | 72 °F = 72 fahrenheit°
         twenty one and a half degrees = 21.5° | three fifty degrees = 350° | another five percent = 5%
         a bit = - | a little = - | a lot = - | a few degrees = - | a = - | ten minutes = - | all the way = -");
}

#[test]
fn everyday_durations() {
    check(Zh, Duration,
        "五分钟 = 300 | 半分钟 = 30 | 九十秒 = 90 | 一分半钟 = 90 | 三分三十秒 = 210 | 两个半小时 = 9000
         一小时二十分钟 = 4800 | 一个小时零十分 = 4200 | 三刻钟 = 2700 | 仨钟头 = 10800 | 1.5小时 = 5400
         二十分 = 1200 | 半个来小时 = 1800 | 十来分钟 = 600 | 一会儿 = - | 三五分钟 = - | 十几分钟 = -");
    check(En, Duration,
        "ninety seconds = 90 | a minute and a half = 90 | 5 mins = 300 | forty-five minute = 2700 | a half hour = 1800
         quarter of an hour = 900 | one and a half hours = 5400 | an hour and fifteen = 4500 | five more minutes = 300
         two minutes thirty = 150 | half a minute = 30 | an extra five minutes = 300 | 1.5 hrs = 5400
         a couple more minutes = 120 | by ten minutes = 600 | ten extra minutes = 600 | a while = -");
}
