//! Function words and everyday verbs, whatever a model's intents are.

use crate::lang::lexicon::{Around, WordClass};

#[rustfmt::skip]
pub(super) fn expressions(class: WordClass) -> &'static [&'static str] {
    match class {
        WordClass::Preamble => &["你", "先", "再", "也", "就", "快", "现在", "马上"],
        WordClass::Verb => &[
            "请", "帮", "把", "将", "给", "让", "麻烦", "我想", "我要", "我需要", "不要", "不用",
            "别", "播", "放", "打", "开", "关", "调", "设", "定", "订", "查", "找", "搜", "告诉",
            "提醒", "叫", "发", "删", "取消", "添加", "增加", "创建", "移除", "清", "停", "暂停",
            "继续", "换", "切换", "来", "讲", "读", "显示", "提高", "降低", "启动", "静音", "煮",
            "做", "听", "写", "回复", "检查", "重复", "重新", "更新", "转到", "推荐", "预订",
            "安排",
        ],
        WordClass::QuestionOpener => &[],
        WordClass::QuestionWord => &[
            "什么", "怎么", "怎样", "多少", "多大", "多久", "几点", "几号", "几岁", "期几", "哪",
            "吗", "如何", "有没有", "是否", "谁",
        ],
        WordClass::Determiner => &[],
        WordClass::Link => &[],
        WordClass::Appliance => &[
            "灯", "扇", "风扇", "帘", "窗帘", "铃", "插座", "开关", "摄像头", "传感器", "音箱",
        ],
        WordClass::LeadingParticle => &["给", "跟", "和", "我的"],
        WordClass::TrailingParticle => &["的", "里", "吧", "吗"],
        WordClass::Joiner => &[],
        WordClass::Connective => &["然后", "然后再", "并且", "顺便", "接着"],
        WordClass::Exception => &["除了", "但不要", "但是不要", "而不是"],
        WordClass::Negator => &[
            "不要", "不想", "不需", "不希望", "不再", "不可以", "不用", "不必", "不许", "不准",
            "不得", "无需", "无须", "没必要", "没有必要", "用不着", "禁止", "别", "甭", "勿",
        ],
        WordClass::WeakNegator => &[
            "不",
        ],
        WordClass::BeforeWeakNegator => &[
            "我", "我们", "咱们", "你", "请", "先", "暂时", "还是", "就", "也", "都", "现在",
            "今天", "明天", "今晚",
        ],
        WordClass::FalseNegator => &[
            "特别", "区别", "识别", "分别", "类别", "级别", "告别", "性别", "差别", "辨别",
            "鉴别", "吻别", "离别", "送别", "别姬", "别人", "别的", "别墅", "别名", "别处",
            "别克", "别针", "别扭", "别致", "不在", "不是", "不会", "不太", "不那么", "不舒服",
            "不高兴", "不错", "不同", "不过", "不如", "不妨", "不管", "不然", "不够", "不得不",
        ],
        WordClass::Suggester => &[
            "为什么", "为啥", "怎么", "何", "要", "不得",
        ],
        WordClass::NoCommand => &[
            "忘", "能忘", "让我忘", "让我错过", "知道", "懂", "记得", "清楚", "明白", "喜欢",
            "在乎", "介意", "好意思", "错过",
        ],
        WordClass::Embedder => &[
            "提醒", "告诉", "说", "通知", "问", "发", "写", "记", "回复", "邮件", "如果",
            "直到", "除非", "因为", "但", "放", "听", "搜", "找", "查", "首",
        ],
        WordClass::LeadIn => &[
            "那就", "就是", "就", "我说的是", "我说", "是", "改成", "改到", "定在", "定到", "设成",
            "设为", "设在", "调到", "调成", "发给", "打给", "给", "叫做", "叫", "在", "到", "大概",
            "好的", "哦", "噢", "啊",
        ],
        WordClass::Tail => &[
            "吧", "啊", "呀", "啦", "了", "的", "就行", "就好", "就可以", "好了", "左右", "谢谢",
        ],
        WordClass::Evasion => &[
            "算了", "取消", "退出", "停止", "停", "不用了", "不用", "不要了", "不要", "不知道",
            "不是", "不", "没有", "没事", "等一下", "等等", "好的", "好", "是的", "是", "对",
            "谢谢", "嗯", "呃", "啊", "哦", "那个",
        ],
    }
}

/// 啊 and 请 stay, since they are often part of a name or a word.
pub(super) fn filler_length(word: Around) -> usize {
    match word(0) {
        "嗯" | "呃" => 1,
        "那" if word(1) == "个" && !is_period(word(2), word(3)) => 2,
        _ => 0,
    }
}

/// Whether these start the name of a stretch of time, so that 那个 before them means "that".
fn is_period(first: &str, second: &str) -> bool {
    matches!(
        (first, second),
        ("月", _)
            | ("星", "期")
            | ("礼", "拜")
            | ("周", "末" | "一" | "二" | "三" | "四" | "五" | "六" | "日")
            | ("小", "时")
            | ("钟", "头")
            | ("季", "度")
            | ("时", "候" | "间")
    )
}
