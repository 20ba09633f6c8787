//! Words for a built-in Snips entity, to fill an utterance that gives none.

use tingdong::Language;

/// Each entity's English and Chinese phrases.
const PHRASES: [(&str, [&str; 3], [&str; 3]); 11] = [
    ("number", ["two", "15", "forty five"], ["三", "15", "四十五"]),
    ("ordinal", ["first", "third", "12th"], ["第一", "第三", "第12"]),
    ("percentage", ["ten percent", "50%", "75 percent"], ["百分之十", "50%", "百分之七十五"]),
    (
        "temperature",
        ["20 degrees", "eighteen degrees celsius", "70 degrees fahrenheit"],
        ["20度", "十八度", "二十六摄氏度"],
    ),
    ("duration", ["ten minutes", "2 hours", "thirty seconds"], ["十分钟", "2个小时", "三十秒"]),
    (
        "datetime",
        ["tomorrow", "friday at 8 pm", "today at noon"],
        ["明天", "周五晚上8点", "今天中午十二点"],
    ),
    ("date", ["tomorrow", "next friday", "march 3rd"], ["明天", "下周五", "三月三号"]),
    ("time", ["8 pm", "seven thirty am", "noon"], ["晚上8点", "早上七点半", "中午十二点"]),
    ("datePeriod", ["this week", "next week", "next month"], ["这周", "下周", "下个月"]),
    (
        "timePeriod",
        ["this evening", "tomorrow morning", "friday afternoon"],
        ["今天晚上", "明天上午", "周五下午"],
    ),
    ("amountOfMoney", ["ten dollars", "5 euros", "twenty pounds"], ["十块钱", "5元", "二十美元"]),
];

/// `entity` is the name after `snips/`.
pub(super) fn phrases(entity: &str, language: Language) -> &'static [&'static str] {
    match PHRASES.iter().find(|(name, ..)| *name == entity) {
        Some((_, _, chinese)) if language == Language::Zh => chinese,
        Some((_, english, _)) => english,
        None => &[],
    }
}
