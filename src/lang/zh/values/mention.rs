//! Which Chinese words in a sentence are times and amounts, and which only look like them.

use super::festival::FESTIVAL_STARTS;
use super::number::{integer, is_numeral};
use crate::lang::grammar::Evidence::{self, Joins, Leads, Sure};
use crate::lang::grammar::calendar::Festival;
use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::numeral::Notation;
use crate::lang::grammar::time::{Bound, Day, Index, Leaning, Part, When};
use crate::lang::grammar::{Clue, Setting};

pub(super) fn may_start(c: Cursor) -> bool {
    let mut chars = c.rest().chars();
    let (Some(first), second) = (chars.next(), chars.next().unwrap_or(' ')) else { return false };
    let counts = is_numeral(second) || matches!(second, '半' | '几');
    let paired = match first {
        '今' | '明' | '昨' | '每' | '隔' | '周' | '早' | '晚' | '夜' | '午' | '半' | '几' | '-' => {
            true
        }
        '上' | '下' | '这' | '本' => {
            matches!(second, '午' | '周' | '星' | '礼' | '个' | '月' | '一' | '半' | '上' | '下')
        }
        '前' | '后' | '去' => matches!(second, '天' | '年' | '半'),
        '大' => matches!(second, '后' | '前' | '大' | '清' | '年'),
        '过' | '差' | '初' | '负' | '第' | '闰' | '从' | '近' => {
            counts || matches!(second, '会' | '去' | '周' | '星' | '今' | '明')
        }
        '再' => matches!(second, '过' | '等'),
        '等' | '待' | '呆' => counts || second == '会',
        '稍' => matches!(second, '后' | '晚'),
        '最' => matches!(second, '大' | '小' | '高' | '低' | '亮' | '暗' | '近' | '后'),
        '中' | '正' | '晌' => matches!(second, '午' | '月'),
        '凌' | '清' => matches!(second, '晨' | '早'),
        '白' | '天' => second == '天',
        '腊' | '冬' | '元' => second == '月',
        '农' | '阴' | '阳' | '公' => second == '历',
        '摄' | '华' => second == '氏',
        '月' => matches!(second, '底' | '末'),
        _ => matches!(
            (first, second),
            ('星', '期')
                | ('礼', '拜')
                | ('工', '作')
                | ('双', '休')
                | ('休', '息')
                | ('傍', '晚')
                | ('深', '夜')
                | ('未', '来')
                | ('接', '下')
                | ('除', '了' | '周')
        ),
    };
    paired || is_numeral(first) || FESTIVAL_STARTS.may_match(c)
}

/// Moves past words whose parts would be misread: the 下周 in 一下周五, the 三 in 第三.
pub(super) fn idiom(c: &mut Cursor) -> bool {
    let ordinal = |c: &mut Cursor| {
        c.need("第")?;
        integer(c).filter(|_| !c.sees(|c| c.need_any(&["个周", "个星期", "个礼拜", "档", "挡"])))
    };
    // In 一个周六的闹钟 it counts the alarm, not a week.
    let article = |c: &mut Cursor| {
        c.need("一个")?;
        let mut day = *c;
        day.need_any(&["周", "星期", "礼拜"])?;
        day.need_any(&["一", "二", "三", "四", "五", "六", "日", "天", "末"])?;
        (!day.any(&["次", "天", "回"])).then_some(())
    };
    c.any(&["一下", "一首", "一些", "一直", "一起", "一点点", "一点儿", "百度", "千万", "万一"])
        || c.attempt(ordinal).is_some()
        || c.attempt(article).is_some()
}

pub(super) fn weigh(when: &When, it: &Setting) -> Option<Evidence> {
    if when.vague && when.repeat.is_none() {
        // A train is 晚点 too.
        return (!(it.is(&["晚点"]) && it.closes(&["了", "吗", "没"]) && !it.before.is_empty()))
            .then_some(Sure);
    }
    if when.present_time {
        return it.starts(&["这个", "这时"]).then_some(Joins);
    }
    if when.repeat.is_some() {
        let title =
            it.is(&["每日", "天天"]) && it.precedes(&["推荐", "新闻", "一", "向上", "想你"]);
        let excepts = it.starts(&["除"]) || it.ends(&["除外"]);
        // 今天天气 is read from its start, but 阴天天气 is not.
        let weather = it.is(&["天天"]) && it.precedes(&["气"]);
        return (!title && !weather).then_some(if excepts { Joins } else { Sure });
    }
    if let Some(bound) = when.bound {
        // 这周的前十名.
        let ranks = it.follows(&["的"]) || (it.is(&["前", "后"]) && it.after.sees(integer));
        let place =
            it.precedes(&["门", "院", "面", "台", "排", "厅", "窗", "灯", "往", "退", "进"]);
        return if bound == Bound::Within {
            Some(Sure)
        } else {
            (!place && !ranks).then_some(Joins)
        };
    }
    if when.shift.is_some() {
        let verb = it.starts(&["过"]) && it.follows(&["超", "跳", "不", "错", "略", "用", "听"]);
        let follows_date =
            it.follows(&["节", "号", "日", "夕", "旦"]) && it.starts(&["前", "后", "之"]);
        return if when.from_now { (!verb).then_some(Sure) } else { follows_date.then_some(Joins) };
    }
    if when.clock.is_some() && !when.has_half() {
        return clock(it);
    }
    if when.has_date() || when.lunar { date(when, it) } else { part(it) }
}

fn clock(it: &Setting) -> Option<Evidence> {
    if it.is(&["一点", "一点多", "一时", "一点点"]) {
        let a_bit = it.precedes(&["都", "也", "儿", "点"]) || it.is(&["一点点"]);
        let timed = it.follows(&["午", "晨", "上", "夜", "里", "晚", "天", "到", "至"]);
        return (!a_bit && (timed || it.precedes(&["到", "至"]))).then_some(Joins);
    }
    let marked = it.said.contains(['点', '时', ':']);
    Some(if marked { Sure } else { Joins })
}

fn date(when: &When, it: &Setting) -> Option<Evidence> {
    let sure_if = |sure| Some(if sure { Sure } else { Leads });
    match (when.day, when.month) {
        (Some(Day::Festival(festival)), _) => {
            let named = it.ends(&["节", "天", "除夕", "元旦", "年三十"]);
            let topic = it.precedes(&["快乐", "的歌", "歌", "晚会", "是", "序曲"]);
            // 大雪 and 雨水 are weather far more often.
            let weather = matches!(festival, Festival::Term(_)) && !named;
            if weather { None } else { sure_if(named && !topic) }
        }
        // 三号灯, 初三.
        (Some(Day::OfMonth(_)), None) if !it.starts(&["农历", "阴历"]) => {
            let dated = it.precedes(&["提醒", "叫", "天气", "的天气", "那天", "有", "的日程"]);
            if it.follows(&["到", "至", "的"]) && !dated { Some(Joins) } else { sure_if(dated) }
        }
        (Some(Day::Nth(..) | Day::LastOfMonth), None) => {
            Some(if it.starts(&["月"]) { Sure } else { Joins })
        }
        (None, Some(Index::Is(_))) if it.precedes(&["天"]) && !it.precedes(&["天气"]) => None,
        (None, Some(Index::Is(_))) if it.is(&["大年"]) => None,
        (None, None) if !when.has_date() || matches!(when.year, Some(Index::Is(_))) => {
            sure_if(when.has_date() && it.precedes(&["以后", "之后", "后", "以前", "之前", "前"]))
        }
        _ => (!straddles_words(it)).then_some(Sure),
    }
}

/// 然后天气, 马上周五, 下周杰伦, 上月亮.
fn straddles_words(it: &Setting) -> bool {
    let after = it.follows(&["然", "之", "以", "最", "目", "当", "提", "面", "往", "向", "稍"]);
    (it.starts(&["后", "前"]) && (after || !it.said.contains(['天', '年'])))
        || (it.starts(&["上"]) && it.follows(&["马", "关", "加", "锁", "合", "早", "晚"]))
        || (it.ends(&["周"]) && it.precedes(&["杰伦", "华健", "深", "围", "边"]))
        || (it.ends(&["月"]) && it.precedes(&["亮", "光"]))
}

/// A part of the day, with no day.
fn part(it: &Setting) -> Option<Evidence> {
    if it.precedes(&["好", "模式", "灯", "茶", "安", "新闻", "场景"])
        && !it.precedes(&["好像", "安排"])
    {
        return None;
    }
    if it.is(&["早", "晚", "夜", "晨"]) {
        let after_day = it.follows(&["一", "二", "三", "四", "五", "六", "日", "天", "号"]);
        let before_hour = it.after.sees(integer);
        return (before_hour || (after_day && !it.precedes(&["点", "些", "了"]))).then_some(Joins);
    }
    // These are in many titles.
    let literary = it.is(&[
        "黎明", "黄昏", "夜晚", "午后", "早间", "午间", "晚间", "夜间", "深夜", "清晨", "午夜",
        "白天",
    ]);
    Some(if literary { Joins } else { Sure })
}

pub(super) fn is_duration(it: &Setting) -> bool {
    const FIGURES: &[&str] = &[
        "一天",
        "一日",
        "一夜",
        "一晚",
        "一晚上",
        "一个晚上",
        "一年",
        "一周",
        "一刻",
        "一秒",
        "半天",
        "半夜",
        "一整天",
    ];
    // 十分 is "very", and 五分 a score.
    let score = it.ends(&["分"]) && !it.said.contains(['时', '头']);
    let figure =
        it.is(FIGURES) || it.starts(&["整", "全", "千", "万", "百"]) || it.ends(&["日", "世纪"]);
    // 1998年, 80年代.
    let year = it.ends(&["年"]) && (it.precedes(&["代", "级"]) || it.said.chars().count() > 4);
    !score && !figure && !year && !it.ends(&["s", "d", "w", "y", "m"])
}

pub(super) fn is_level(notation: Notation, it: &Setting) -> bool {
    const SETTERS: &[&str] = &[
        "到", "成", "为", "至", "音量", "声音", "亮度", "温度", "加", "减", "高", "低", "大", "小",
    ];
    let placed =
        it.follows(SETTERS) && it.closes(&["吧", "啊", "呀", "就", "左右", "然后", "再", "好"]);
    match notation {
        // 一成不变.
        Notation::Unit if it.ends(&["成"]) => it.follows(SETTERS),
        Notation::Unit => !it.precedes(&["节目", "片"]),
        Notation::Word => placed && (it.follows(super::GRAMMAR.targets) || it.is(&["一半"])),
        Notation::Bare if it.said.is_ascii() => !it.is_cut && !it.precedes(&["年代", "后"]),
        // A lone numeral is mostly part of a word or a name: 三明治, 四川, 两个.
        Notation::Bare => {
            let long = it.said.chars().count() > 1 && it.said.contains(['十', '百']);
            let formal = it.is(&["陆", "参", "伍", "拾"]);
            (placed && !formal)
                || (long
                    && it.said.chars().all(|c| is_numeral(c) || c == '点')
                    && !it.precedes(&["年代"]))
        }
    }
}

const WAKING: Clue = Clue::Leans(Leaning::Waking);
const ALARM: Clue = Clue::Leans(Leaning::Alarm);

const fn in_part(part: Part) -> Clue {
    Clue::Leans(Leaning::Part(part))
}

pub(super) const CLUES: &[(&str, Clue)] = &[
    ("起床", WAKING),
    ("叫醒", WAKING),
    ("喊醒", WAKING),
    ("唤醒", WAKING),
    ("我起来", WAKING),
    ("早起", WAKING),
    ("闹钟", ALARM),
    ("闹铃", ALARM),
    ("叫我", ALARM),
    ("喊我", ALARM),
    ("早饭", in_part(Part::MORNING)),
    ("早餐", in_part(Part::MORNING)),
    ("晨跑", in_part(Part::MORNING)),
    ("早会", in_part(Part::MORNING)),
    ("午饭", in_part(Part::NOON)),
    ("午餐", in_part(Part::NOON)),
    ("午睡", in_part(Part::NAP)),
    ("午休", in_part(Part::NAP)),
    ("午觉", in_part(Part::NAP)),
    ("晚饭", in_part(Part::EVENING)),
    ("晚餐", in_part(Part::EVENING)),
    ("下班", in_part(Part::EVENING)),
    ("改", Clue::Moves),
    ("挪", Clue::Moves),
    ("推迟", Clue::Moves),
    ("提前", Clue::Moves),
    ("延后", Clue::Moves),
    ("调整", Clue::Moves),
];
