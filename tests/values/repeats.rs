//! Repeats, ranges and other times as people say them to a speaker.

use tingdong::Language::{En, Zh};
use tingdong::ValueKind::{Datetime, Interval, Recurrence};
use tingdong::values::resolve;

use super::{NOW, check, time};

#[test]
fn chinese_repeats() {
    check(Zh, Datetime,
        "每天 = [1234567] | 天天 = [1234567] | 每日 = [1234567] | 每一天 = [1234567] | 工作日 = [12345]
         每个工作日 = [12345] | 周一到周五 = [12345] | 星期一至星期五 = [12345] | 周一到五 = [12345]
         周一-周五 = [12345] | 从周一到周六 = [123456] | 每周一到周五 = [12345] | 周五到周一 = [1567]
         每周三 = [3] | 每个星期天 = [7] | 每礼拜二 = [2] | 每逢周五 = [5] | 每周一三五 = [135]
         周二周四 = [24] | 每周二和周四 = [24] | 周一、周三、周五 = [135] | 周六日 = [67] | 每周末 = [67]
         每个周末 = [67] | 双休日 = [67] | 工作日每天 = [12345] | 除了周日每天 = [123456] | 每周的周三 = [3]
         每天除了周末 = [12345] | 每晚 = [1234567] 01-06T20:00 | 每天早上七点 = [1234567] 01-07T07:00
         每周一七点 = [1] 01-11T07:00? | 每周五晚上八点半 = [5] 01-08T20:30 | 每周一十点 = [1] 01-11T10:00?
         每月五号 = [] 1 month day:5 | 每个月的15号 = [] 1 month day:15 | 每月底 = [] 1 month day:-1
         每个月最后一天 = [] 1 month day:-1 | 每月第一个周一 = [1] 1 month nth:1 | 每周 = [] 1 week
         农历每月初一 = [] 1 month day:1 lunar:true | 每年三月五号 = [] 1 year month:3 day:5
         每年中秋节 = [] 1 year month:8 day:15 lunar:true | 每小时 = [] 1 hour | 每个小时 = [] 1 hour
         每隔两小时 = [] 2 hour | 每半小时 = [] 30 minute | 每隔四十五分钟 = [] 45 minute | 每三天 = [] 3 day
         隔天 = [] 2 day | 每两周 = [] 2 week | 隔周三 = [3] 2 week | 每三个月 = [] 3 month
         从明天开始每天晚上八点 = [1234567] 01-07T20:00 | 以后每天 = [1234567]
         每两天一次 = [] 2 day | 每月一次 = [] 1 month | 每隔一个星期三 = [3] 2 week | 每个月的第一天 = [] 1 month day:1
         下周每天 = - | 每 = - | 每月三十二号 = - | 每年清明 = - | 每零天 = - | 每天三次 = -");
    check(Zh, Recurrence, "周末 = [67] | 这周末 = 01-09 day | 周三 = 01-06 day");
}

#[test]
fn english_repeats() {
    check(En, Datetime,
        "every day = [1234567] | daily = [1234567] | each day = [1234567] | every single day = [1234567]
         every day of the week = [1234567] | seven days a week = [1234567] | weekdays = [12345]
         on weekdays = [12345] | every weekday = [12345] | work days = [12345] | on school days = [12345]
         monday to friday = [12345] | monday through friday = [12345] | from mon thru fri = [12345]
         weekends = [67] | on the weekends = [67] | every weekend = [67] | mondays = [1] | monday's = 01-11 day
         every monday = [1] | tuesdays and thursdays = [24] | every monday, wednesday and friday = [135]
         every saturday and every sunday = [67] | weekly on friday = [5] | every day except sunday = [123456]
         weekdays except friday = [1234] | every morning = [1234567] 01-07T08:00 | nightly = [1234567] 01-06T20:00
         weekday mornings = [12345] 01-07T08:00 | every sunday night = [7] 01-10T20:00
         every day at six pm = [1234567] 01-06T18:00 | 6 am monday to friday = [12345] 01-07T06:00
         every other monday = [1] 2 week | every other day = [] 2 day | every other week = [] 2 week
         every two weeks on friday = [5] 2 week | every hour = [] 1 hour | hourly = [] 1 hour
         every half hour = [] 30 minute | every 20 minutes = [] 20 minute | every hour and a half = [] 90 minute
         once a week = [] 1 week | every third day = [] 3 day | every second = [] 1 second | monthly = [] 1 month
         the first of every month = [] 1 month day:1 | every month on the 15th = [] 1 month day:15
         the last day of every month = [] 1 month day:-1 | first monday of each month = [1] 1 month nth:1
         every last friday of the month = [5] 1 month nth:-1 | every year on may 5th = [] 1 year month:5 day:5
         every christmas = [] 1 year month:12 day:25 | every six months = [] 6 month
         every day next week = - | every day until friday = - | twice a day = - | every = - | mon-fri = -");
    check(En, Recurrence, "on the weekend = [67] | this weekend = 01-09 day | friday = 01-08 day");
}

#[test]
fn ranges_and_bounds() {
    check(Zh, Datetime,
        "后天下午两点到四点 = 01-08T14:00..01-08T16:00 | 晚上十点到早上六点 = 01-06T22:00..01-07T06:00
         下午三到五点 = 01-06T15:00..01-06T17:00 | 从上午九点至下午五点 = 01-07T09:00..01-07T17:00
         七点到八点之间 = 01-06T19:00..01-06T20:00? | 明天9:00-11:30 = 01-07T09:00..01-07T11:30?
         今晚十点到明早七点 = 01-06T22:00..01-07T07:00 | 今天到后天 = 01-06..01-09
         三月三号到五号 = 03-03..03-06 | 下周一到周五 = 01-11..01-16 | 未来三天 = 01-07..01-10
         接下来两个小时 = 01-06T10:20:30..01-06T12:20:30 | 未来一周 = 01-07..01-14 | 过去三天 = 01-03..01-06
         周五之前 = ..01-08 | 七点前 = ..01-06T19:00? | 晚上十点以后 = 01-06T22:00.. | 明天以后 = 01-08..
         今天剩下的时间 = ..01-07 | 最近三天 = - | 后天到明天 = - | 之前 = -");
    check(En, Datetime,
        "on friday between ten and eleven am = 01-08T10:00..01-08T11:00 | 7 - 10 pm = 01-06T19:00..01-06T22:00
         from ten to six tomorrow = 01-07T10:00..01-07T18:00? | nine to eleven = 01-06T21:00..01-06T23:00?
         from 10 pm to 6 am = 01-06T22:00..01-07T06:00 | 10 pm until 6 am tomorrow = 01-06T22:00..01-07T06:00
         between noon and two = 01-06T12:00..01-06T14:00 | from 8 pm to midnight = 01-06T20:00..01-07
         from now until five pm = 01-06T10:20:30..01-06T17:00 | march 3 to 5 = 03-03..03-06
         from the 3rd to the 5th of march = 03-03..03-06 | the next three days = 01-07..01-10
         the next hour = 01-06T10:20:30..01-06T11:20:30 | the past two days = 01-04..01-06
         before friday = ..01-08 | after five pm = 01-06T17:00.. | tomorrow before noon = ..01-07T12:00
         the rest of the day = ..01-07
         since yesterday = 01-05.. | until friday = 01-08 day | before = - | from tomorrow to yesterday = -");
    check(
        En,
        Interval,
        "monday to wednesday = 01-11..01-14 | until friday = ..01-09 | tomorrow = 01-07 day",
    );
}

#[test]
fn everyday_times() {
    check(Zh, Datetime,
        "明儿早上六点半 = 01-07T06:30 minute | 明天一早 = 01-07T06:00 part_of_day | 今儿晚上 = 01-06T20:00 part_of_day
         晚上十点一刻 = 01-06T22:15 minute | 早上七点零五 = 01-07T07:05 minute | 下午两点过十分 = 01-06T14:10 minute
         晚上九点整 = 01-06T21:00 hour | 下午三点多 = 01-06T15:00 hour | 晚八点 = 01-06T20:00 hour
         中午十二点半 = 01-06T12:30 minute | 半夜两点 = 01-07T02:00 hour | 零点 = 01-07 hour | 后半夜 = 01-07T03:00 part_of_day
         半个钟头以后 = 01-06T10:50:30 second | 再过五分钟 = 01-06T10:25:30 second | 一刻钟后 = 01-06T10:35:30 second
         过俩小时 = 01-06T12:20:30 second | 等十分钟 = 01-06T10:30:30 second | 下礼拜二 = 01-12 day | 这个周末 = 01-09 day
         下个工作日 = 01-07 day | 下月初 = - | 本月二十号 = 01-20 day | 明天上午的十点钟 = 01-07T10:00 hour
         周六早上九点左右 = 01-09T09:00 hour | 今天晚些时候 = 01-06 day | 晚上7点30 = 01-06T19:30 minute
         待会儿 = - | 过几分钟 = - | 一点点 = - | 一点儿 = -");
    check(En, Datetime,
        "half six tomorrow morning = 01-07T06:30 minute | five past nine tonight = 01-06T21:05 minute
         6 30 am = 01-07T06:30 minute | 630 am = 01-07T06:30 minute | twelve noon = 01-06T12:00 hour
         eight o'clock tonight = 01-06T20:00 hour | 7ish = 01-06T19:00 hour? | tomorrow lunchtime = 01-07T12:00 hour
         first thing tomorrow = 01-07T06:00 part_of_day | first thing in the morning = 01-07T06:00 part_of_day
         late tonight = 01-06T20:00 part_of_day | later this afternoon = 01-06T15:00 part_of_day
         early tomorrow morning = 01-07T08:00 part_of_day | sometime tomorrow = 01-07 day | over the weekend = 01-09 day
         in an hour and a half = 01-06T11:50:30 second | in like five minutes = 01-06T10:25:30 second
         in a couple hours = 01-06T12:20:30 second | twenty minutes from now = 01-06T10:40:30 second
         in two hours time = 01-06T12:20:30 second | in another ten minutes = 01-06T10:30:30 second
         this time tomorrow = 01-07T10:20:30 second | tuesday next week = 01-12 day | last night = 01-05T20:00 part_of_day
         a quarter till eight pm = 01-06T19:45 minute | end of the month = 01-31 day | end of march = 03-31 day
         later = - | in a while = - | in a few minutes = - | end of the week = -");
}

#[test]
fn the_json_of_a_weekly_repeat_has_only_its_weekdays() {
    let json = |text| resolve(En, Datetime, text, Some(time(NOW))).unwrap().to_string();
    assert_eq!(json("weekdays"), r#"{"kind":"recurrence","weekdays":[1,2,3,4,5]}"#);
    assert_eq!(
        json("before friday"),
        r#"{"kind":"interval","to":"2027-01-08T00:00:00","grain":"day"}"#
    );
}
