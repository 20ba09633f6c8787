//! The slots of a command, resolved together.

use tingdong::Language::{self, En, Zh};
use tingdong::ValueKind;
use tingdong::values::{TypedSlot, resolve_together};

use super::{NOW, brief, check_all, time};

/// Slots stand in brackets: `[seven]` is a datetime, `[amount/two]` has that type, and `[/jazz]` has
/// none. The answer lists the typed slots' values, then each mention that none took behind a `!`.
fn check(language: Language, cases: &str) {
    check_all(cases, |marked| {
        let (mut sentence, mut spans) = (String::new(), Vec::new());
        for (index, piece) in marked.split(['[', ']']).enumerate() {
            let (name, text) = piece.split_once('/').unwrap_or(("datetime", piece));
            if index % 2 == 1 {
                let kind = ValueKind::ALL.into_iter().find(|kind| kind.name() == name);
                spans.push((kind, sentence.len()..sentence.len() + text.len()));
            }
            sentence += text;
        }
        let slot = |(kind, span)| TypedSlot::new(kind, &sentence, span);
        let mut slots: Vec<_> = spans.into_iter().map(slot).collect();
        let unused = resolve_together(language, &sentence, &mut slots, Some(time(NOW)));
        let values = slots.iter().filter(|slot| slot.kind.is_some()).map(|it| brief(it.resolved));
        let unused = unused.iter().map(|mention| format!("!{}", &sentence[mention.span.clone()]));
        values.chain(unused).collect::<Vec<_>>().join(", ")
    });
}

#[test]
fn slots_complete_each_other() {
    check(
        Zh,
        "[明天][早上][七点]叫我 = 01-07 day, 01-07T08:00 part_of_day, 01-07T07:00 hour
         [周三][早上七点]叫我 = 01-13 day, 01-13T07:00 hour
         [下周][周五][九点] = 01-11 week, 01-15 day, 01-15T09:00 hour?
         [明天][七点][后天][八点] = 01-07 day, 01-07T07:00 hour?, 01-08 day, 01-08T08:00 hour?
         [明天][上午九点]到[五点] = 01-07 day, 01-07T09:00 hour, 01-07T17:00 hour
         [后天][下午][两点到四点] = 01-08 day, 01-08T15:00 part_of_day, 01-08T14:00..01-08T16:00
         [二月三十号][七点]叫我 = -, -
         早上好[七点]播放[/明天会更好] = 01-06T19:00 hour?
         倒计时[十分钟] = 600",
    );
    check(En,
        "at [seven] [tomorrow] [evening] = 01-07T19:00 hour, 01-07 day, 01-07T18:00 part_of_day
         I am out at [seven] = 01-06T19:00 hour?
         good morning, remind me at [seven] = 01-06T19:00 hour?
         at [seven] play [/yesterday] = 01-06T19:00 hour?
         [six] [tomorrow] and [eight] on [friday] = 01-07T06:00 hour?, 01-07 day, 01-08T08:00 hour?, 01-08 day
         from [eleven] to [one pm] [friday] = 01-08T11:00 hour, 01-08T13:00 hour, 01-08 day
         on [friday] between [ten] and [eleven am] = 01-08 day, 01-08T10:00 hour, 01-08T11:00 hour
         on [friday] between [ten and eleven am] = 01-08 day, 01-08T10:00..01-08T11:00
         weather on [saturday] and [sunday] = 01-09 day, 01-10 day
         on [my birthday] at [seven] = -, -");
}

#[test]
fn a_time_beside_a_repeat_is_its_first_occurrence() {
    check(
        Zh,
        "[recurrence/每天][早上七点]叫我 = [1234567], 01-07T07:00 hour
         [recurrence/每晚][十点]关灯 = [1234567] 01-06T20:00, 01-06T22:00 hour
         [recurrence/工作日][七点]叫我起床 = [12345], 01-07T07:00 hour
         [周一]到[周五][早上六点] = [12345], [12345], 01-07T06:00 hour
         每[周一][早上八点] = [1], 01-11T08:00 hour
         [recurrence/每月五号][上午九点]提醒我 = [] 1 month day:5, 02-05T09:00 hour
         [recurrence/每个月]的[十号]提醒我 = [] 1 month day:10, [] 1 month day:10
         [recurrence/周末][九点]叫我 = [67], 01-09T09:00 hour?
         从[明天]开始[recurrence/每天][晚上八点] = 01-07 day, [1234567] 01-07, 01-07T20:00 hour
         [/每周一][早上八点] = 01-11T08:00 hour
         每天早上[七点]叫我 = [1234567] 01-07T07:00
         每天提醒我[八点]吃药 = 01-07T08:00 hour?, !每天",
    );
    check(
        En,
        "wake me up at [six am] [monday to friday] = 01-07T06:00 hour, [12345]
         wake me up at [six am] [monday] to [friday] = 01-07T06:00 hour, [12345], [12345]
         set an alarm for [seven] [recurrence/every weekday] = 01-07T07:00 hour?, [12345]
         [every monday] at [six am] = [1], 01-11T06:00 hour
         every [tuesday] and [thursday] at [6 pm] = [24], [24], 01-07T18:00 hour
         [recurrence/every evening] at [six] = [1234567] 01-06T18:00, 01-06T18:00 hour
         [recurrence/every week] on [friday] = [5], [5]
         [recurrence/weekdays] from [nine to five] = [12345], 01-07T09:00..01-07T17:00?
         [recurrence/every day] except sunday at [7 am] = [123456], 01-07T07:00 hour
         [6 am] on [monday] and [friday] = 01-08T06:00 hour, [15], [15]
         weather [monday] to [tuesday] = 01-11 day, 01-12 day
         [recurrence/tomorrow] = 01-07 day",
    );
}

#[test]
fn a_slot_resolves_from_its_whole_mention() {
    check(
        Zh,
        "定一个[周六][早上8点]的闹钟 = 01-09 day, 01-09T08:00 hour
         明天差一刻[八点]提醒我 = 01-07T07:45 minute? | [十分钟]后叫我 = 01-06T10:30:30 second
         下[周五]的天气 = 01-15 day | 查一下[周五]的天气 = 01-08 day | [这周]天气 = 01-04 week
         [七点]半提醒我 = 01-06T19:30 minute? | 定时一个[duration/半小时] = 5400
         调到百分之[amount/三十] = 30 | 调到二十[temperature/六度] = 26 | [周五]之前 = ..01-08
         [明天]下午[三点]半 = 01-07 day, 01-07T15:30 minute
         安排一个[周二]的会 = 01-12 day | [这周]的前十名 = 01-04 week | [1990年]以后的歌 = 1991-01-01..
         下周[周二]天会晴吗 = 01-12 day
         快进[duration/三十秒] = 30 | 跳过[duration/三十秒] = 30 | 过[一会儿]关灯 = -",
    );
    check(En,
        "set a [7 am] alarm = 01-07T07:00 hour | a [six thirty am] call = 01-07T06:30 minute
         wait [fifteen minutes] and then dim it = 01-06T10:35:30 second
         weather next [friday] = 01-15 day | wake me at seven [fifteen] = 01-07T07:15 minute
         timer for an hour and [duration/ten minutes] = 4200 | timer for an hour and [ten minutes] = 4200
         remind me in [ten minutes] = 01-06T10:30:30 second | stop in [duration/ten minutes] = 600
         call at [seven] in the morning = 01-07T07:00 hour | call at [seven] am = 01-07T07:00 hour
         next [friday] at [six pm] = 01-15 day, 01-15T18:00 hour | oven to three [temperature/fifty] = 350
         I need a [six am] call = 01-07T06:00 hour
         quarter to [eight] [tomorrow] = 01-07T07:45 minute?, 01-07 day
         volume to twenty [amount/five] = 25 | [number/ten] minutes = 10 | [number/ten] percent = 10
         [duration/an hour] and [duration/ten minutes] = 3600, 600 | from [two] to four pm = 01-06T14:00..01-06T16:00
         set it to [amount/five] [tomorrow] = 5, 01-07 day | play [/maroon five] [tomorrow] = 01-07 day");
}

#[test]
fn mentions_outside_the_slots_lend_a_day_or_are_given_back() {
    check(Zh,
        "明晚提醒我[八点]吃药 = 01-07T20:00 hour | 中秋节提醒我[晚上八点]赏月 = 09-15T20:00 hour
         下周提醒我[周三]开会 = 01-13 day | 三天后提醒我[下午两点]取件 = 01-09T14:00 hour
         半小时后关[/卧室]的灯 = !半小时后 | 待会儿关灯 = !待会儿 | 明天把音量调到[amount/三十] = 30, !明天
         [七点]提醒我明天要开会 = 01-06T19:00 hour?, !明天
         [/空调]调到二十六度 = !二十六度");
    check(En,
        "set [six] as my alarm for friday = 01-08T06:00 hour? | at [seven] play yesterday = 01-06T19:00 hour?, !yesterday
         turn off the [/kitchen] light in ten minutes = !in ten minutes
         set it to [amount/five] tomorrow = 5, !tomorrow | play [/jazz] for an hour = !an hour
         tomorrow remind me on [friday] at [6 pm] = 01-08 day, 01-08T18:00 hour, !tomorrow");
}

#[test]
fn waking_words_mean_the_morning() {
    check(Zh,
        "[明天][四点半]叫我起床 = 01-07 day, 01-07T04:30 minute | [七点]叫醒我 = 01-07T07:00 hour
         [两点]叫我起床 = 01-06T14:00 hour? | 定个[七点]的闹钟 = 01-07T07:00 hour?
         [明天][六点]提醒我做晚饭 = 01-07 day, 01-07T18:00 hour | [下午][四点]叫我起床 = 01-06T15:00 part_of_day, 01-06T16:00 hour");
    check(En,
        "wake me at [seven] = 01-07T07:00 hour | wake me at [eleven] = 01-06T11:00 hour
         wake me from my nap at [five] = 01-06T17:00 hour | wake me [today] at [five] = 01-06 day, 01-06T17:00 hour
         set a morning alarm for [five] = 01-07T05:00 hour | alarm for [three] = 01-06T15:00 hour?");
}

#[test]
fn a_new_time_keeps_the_old_ones_day_and_half() {
    check(
        Zh,
        "把[明天][七点]的闹钟改到[八点] = 01-07 day, 01-07T07:00 hour?, 01-07T08:00 hour?
         把明天[七点]的闹钟改到[八点] = 01-07T07:00 hour?, 01-07T08:00 hour?
         把[明天三点]的会改到[五点] = 01-07T15:00 hour?, 01-07T17:00 hour?
         把[下午三点]的会改到[明天][五点] = 01-06T15:00 hour, 01-07 day, 01-07T17:00 hour
         把[明天早上]的闹钟改成[八点] = 01-07T08:00 part_of_day, 01-07T08:00 hour
         闹钟从[七点]改到[六点半] = 01-07T07:00 hour?, 01-07T06:30 minute?
         把闹钟改成[recurrence/周一到周五] = [12345]",
    );
    check(En,
        "move my [7 am] alarm to [7:30] = 01-07T07:00 hour, 01-07T07:30 minute
         change my alarm from [7 am] to [6:30] = 01-07T07:00 hour, 01-07T06:30 minute
         change my alarm from [ten] to [six] = 01-07T10:00 hour?, 01-07T06:00 hour?
         move my [10 am] to [eleven] = 01-07T10:00 hour, 01-07T11:00 hour
         move my [11 am] meeting on [friday] to [one] = 01-08T11:00 hour, 01-08 day, 01-08T13:00 hour
         move my [7 am] alarm to [friday] = 01-07T07:00 hour, 01-08 day
         move it from [monday] to [friday] = 01-11 day, 01-08 day
         change my alarm from 7 am to [8 am] = 01-07T08:00 hour, !from 7 am");
}
