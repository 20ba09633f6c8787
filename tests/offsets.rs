//! The text stage: which words a sentence gives, and that their offsets point into the original.

mod seeded;

use proptest::prelude::*;
use tingdong::Language;
use tingdong::text::{MAX_BYTES, MAX_TOKENS, TextError, Words, fold, key_of, language_of};

fn read(text: &str) -> Words {
    let mut words = Words::default();
    words.read(text).unwrap();
    words
}

/// `expected` has the words between spaces, with `|` in front of those that follow a pause.
#[track_caller]
fn check(text: &str, expected: &str) {
    let words = read(text);
    let shown = |(i, word)| format!("{}{word}", if words.pause_before(i) { "|" } else { "" });
    assert_eq!(Vec::from_iter(words.iter().enumerate().map(shown)).join(" "), expected);
}

#[test]
fn scripts_and_digits_split() {
    check("播放ＦＭ101的Jazz", "播 放 fm 101 的 jazz");
    check("打 开\u{200B}客\t廳\0的燈", "打 开 客 厅 的 灯");
    check("Beyonce\u{301}s John’s don't", "beyonces john s don t");
    check("play😀jazz™ 👍🏽🈶❤️", "play jazz");
    check(" \n…！", "");
}

#[test]
fn punctuation_stays_only_in_numbers() {
    check("7：30 3.5 1/2 3-5", "7 : 30 3 . 5 1 / 2 3 - 5");
    check("at 7. then: a/b - c", "at 7 |then a b c");
    check("调到−5℃ blink-182", "调 到 - 5 ° c blink 182");
    check("1,000,000 1,20 2027,100 1，000", "1000000 1 |20 2027 |100 1 |000");
    check("1½ 10² 10₂", "1 1 / 2 10 2 10 2");
    check("50% r&b $5 《晴天》", "50 % r & b $ 5 晴 天");
    check("关灯，开门、唱歌。好？ok", "关 灯 |开 门 |唱 歌 |好 |ok");
    check("six p.m. today, plan b. go", "six p m today |plan b |go");
}

#[test]
fn fillers_go_unless_they_are_everything() {
    check("嗯那个播放那個周杰伦", "播 放 周 杰 伦");
    check("Um stop, uh play drums please", "stop |play drums");
    check("那个月那个星期", "那 个 月 那 个 星 期");
    check("嗯那个", "嗯 那 个");
    check("please", "please");
}

#[test]
fn characters_of_both_scripts_follow_their_neighbours() {
    check("接著烘乾回覆瞭解", "接 着 烘 干 回 复 了 解");
    check("听著名的乾隆覆盖", "听 著 名 的 乾 隆 覆 盖");
}

#[test]
fn spans_give_the_words_as_said() {
    for (text, range, said) in [
        ("明天，早上 七點！", 2..6, "早上 七點"),
        ("at six a. m. sharp", 1..4, "six a. m."),
        ("6 P.M.", 1..3, "P.M."),
        ("the u.s.a.", 1..4, "u.s.a."),
        ("plan b.", 1..2, "b"),
        ("um cafe\u{301} please", 0..1, "cafe\u{301}"),
        ("26℃", 2..3, "℃"),
        ("one two", 1..9, "two"),
        ("one two", 1..1, ""),
        ("one two", 7..9, ""),
    ] {
        assert_eq!(&text[read(text).span(range)], said);
    }
}

#[test]
fn limits_are_exact_and_leave_no_words() {
    let mut words = Words::default();
    for (text, expected) in [
        ("a".repeat(MAX_BYTES), Ok(1)),
        ("a".repeat(MAX_BYTES + 1), Err(TextError::TooLong)),
        ("灯".repeat(MAX_TOKENS), Ok(MAX_TOKENS)),
        ("灯".repeat(MAX_TOKENS + 1), Err(TextError::TooManyTokens)),
        ("㌖".repeat(300), Err(TextError::TooLong)),
    ] {
        assert_eq!(words.read(&text).map(|()| words.len()), expected);
        assert_eq!(words.is_empty(), expected.is_err());
    }
}

#[test]
fn keys_are_fnv_1a() {
    assert_eq!(key_of([]), 0xcbf2_9ce4_8422_2325);
    assert_eq!(key_of(["foo", "bar"]), 0x8594_4171_f739_67e8);
    assert_eq!(read("a Foo-BAR").key(1..3), key_of(["foobar"]));
}

#[test]
fn any_han_character_means_chinese() {
    assert_eq!(language_of("play 晴天"), Language::Zh);
    assert_eq!(language_of("play café！"), Language::En);
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn every_word_comes_from_its_span(text in "([a-cA0-2 .,:/那个嗯燈℃½ﬁé\u{301}Ａ-]|(?s:.)){0,50}") {
        let words = read(&text);
        let mut previous = 0..0;
        for (index, word) in words.iter().enumerate() {
            let span = words.span(index..index + 1);
            prop_assert!(previous.start <= span.start && previous.end <= span.end);
            let mut folded = String::new();
            text[span.clone()].chars().for_each(|c| fold(c, |c| folded.push(c)));
            prop_assert!(!word.is_empty() && folded.replace(',', "").contains(word));
            previous = span;
        }
    }

    #[test]
    fn any_range_slices_the_text(text in "(?s).{0,30}", start in 0..40usize, end in 0..40usize) {
        prop_assert!(text.get(read(&text).span(start..end)).is_some());
    }

    #[test]
    fn separators_and_case_change_nothing(
        parts in prop::collection::vec(("[开灯们]|[a-d]{2,5}", "[ ,.!?，。、“”《》\u{200B}-]{1,3}"), 0..20)
    ) {
        let text: String = parts.iter().map(|(word, gap)| word.to_uppercase() + gap).collect();
        let words = read(&text);
        prop_assert!(words.iter().eq(parts.iter().map(|(word, _)| word)));
        for (index, (word, _)) in parts.iter().enumerate() {
            prop_assert_eq!(&text[words.span(index..index + 1)], word.to_uppercase());
        }
    }
}
