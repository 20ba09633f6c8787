//! Finding times and amounts in sentences.

use tingdong::Language::{self, En, Zh};
use tingdong::values::scan;

use super::check_all;

fn check(language: Language, cases: &str) {
    check_all(cases, |text| {
        let found = scan(language, text).map(|it| format!("{:?} {}", it.class, &text[it.span]));
        found.collect::<Vec<_>>().join(", ")
    });
}

fn check_none(language: Language, sentences: &str) {
    let found = sentences.split(['|', '\n']).flat_map(|text| {
        scan(language, text).map(move |mention| format!("{} in {text}", &text[mention.span]))
    });
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn whole_mentions_are_found() {
    check(Zh,
        "半小时后关灯 = Time 半小时后 | 过一个钟头关空调 = Time 过一个钟头 | 然后十分钟后关灯 = Time 十分钟后
         明天差一刻八点叫我 = Time 明天差一刻八点 | 請在後天，下午３點提醒我 = Time 後天，下午３點
         晚上把灯关了 = Time 晚上 | 下午一点开会 = Time 下午一点 | 待会儿关灯 = Time 待会儿 | 等会儿再放 = Time 等会儿
         过会儿提醒我 = Time 过会儿 | 晚点关窗帘 = Time 晚点 | 几分钟后关机 = Time 几分钟后 | 查一下周五 = Time 周五
         每天早上七点开窗帘 = Repeat 每天早上七点 | 周一到周五开灯 = Repeat 周一到周五 | 开十分钟风扇 = Duration 十分钟
         空调调到二十六度开一个半小时 = Amount 二十六度, Duration 一个半小时 | 风扇开三档 = Amount 三档
         亮度百分之三十 = Amount 百分之三十 | 音量调到一半 = Amount 一半 | 声音开到最大 = Amount 最大
         一天三次 = Repeat 一天三次 | 一百零二点七 = Number 一百零二点七
         音量降到三十 = Number 三十 | 音量调到5 = Number 5 | 音量调到五 = Number 五 | 两点到四点别吵 = Time 两点到四点");
    check(En,
        "lights off in ten minutes = Time in ten minutes | do it later = Time later | in a while = Time in a while
         call mom next Friday at 7:30 P.M. please = Time next Friday at 7:30 P.M | open it at seven = Time at seven
         wake me seven fifteen = Time seven fifteen | water it in the morning = Time morning
         later tonight = Time later tonight | what's tomorrow's weather = Time tomorrow's | on may 5th = Time may 5th
         lock up every night at ten = Repeat every night at ten | on weekdays = Repeat weekdays
         run it for an hour and ten minutes = Duration an hour and ten minutes | pause for 30 seconds = Duration 30 seconds
         set it at twenty degrees = Amount twenty degrees | dim to 30% = Amount 30% | fan to level 3 = Amount level 3
         turn it up to max = Amount max | freezer to -18 degrees = Amount -18 degrees | volume to one = Number one
         twice a day = Repeat twice a day | three times a week = Repeat three times a week
         volume thirty = Number thirty | tomorrow for two people = Time tomorrow, Number two
         tomorrow for ten minutes = Time tomorrow, Duration ten minutes");
}

#[test]
fn everyday_words_are_no_mentions() {
    check_none(Zh,
        "开一下灯 | 声音大一点 | 亮一点点 | 放一首歌 | 讲一个笑话 | 调暗一些 | 一直放 | 十分感谢 | 我歇一会儿 | 现在关灯
         马上关掉 | 早上好 | 晚安 | 打开小夜灯 | 夜间模式 | 放一下周杰伦的七里香 | 五月天的歌 | 然后天气怎么样
         去天津的路 | 三明治怎么做 | 四川的天气 | 百度一下 | 下一首 | 上一个 | 第三首 | 把两个灯都打开 | 三号灯
         早点睡 | 会下大雪吗 | 新年快乐 | 世界上最大的湖 | 八十年代的歌 | 美好的一天 | 航班晚点了吗 | 一起听
         等一下 | 再放一遍 | 打开前门 | 阴天天气 | 一点都不冷 | 现在几点 | 二楼的灯 | 每日推荐 | 稍微低一点
         不同的大陆");
    check_none(En,
        "turn it off now | play the next one | that one | wait a second | may I have some light | is the sun out
         play a march | good morning | good night | turn on the night light | night mode | play 80s music
         one more time | I sat down | the second song | give me a minute | have a nice day | see you later
         my daily briefing | turn it up a bit | the morning news | christmas lights on | the second half
         call max | is the tank full | what time is it | one of my playlists | play it in 4k | right now please
         what day is it | turn on the light in the kitchen | this may help | no one is home | call april");
}

#[test]
fn a_text_of_any_length_is_scanned() {
    let text = "ﷺ volume 5 ".repeat(500) + "then tomorrow";
    let found: Vec<_> = scan(En, &text).map(|mention| &text[mention.span]).collect();
    assert_eq!((found.len(), found[499], found[500]), (501, "5", "tomorrow"));
}
