//! Chinese.

mod values;
mod words;

use fastrand::Rng;
use tingdong::text::is_han;

use self::words::*;
use super::phrases::Phrases;
use super::{Axis, Lang, Misheard, any_of, ending, occurs, starting, trimmed};
use crate::words::Word;

pub struct Chinese;

impl Lang for Chinese {
    fn background(&self) -> &'static str {
        text!("background/zh.txt")
    }

    fn remarks(&self) -> &'static str {
        text!("background/zh-remarks.txt")
    }

    fn lists(&self) -> [&'static str; 2] {
        [text!("lists/zh/works.yml"), text!("lists/zh/world.yml")]
    }

    fn hassil_rules(&self) -> &'static str {
        text!("hassil/zh.yaml")
    }

    fn phrases(&self) -> &'static Phrases {
        &values::PHRASES
    }

    fn is_word(&self, piece: &str) -> bool {
        piece.chars().all(is_han) && !piece.is_empty()
    }

    fn is_written_in_han(&self) -> bool {
        true
    }

    fn misheard(&self) -> Misheard {
        // Chinese recognisers confuse homophones often.
        Misheard { in_skills: 0.25, in_distillation: 0.7 }
    }

    fn articles(&self) -> &'static [&'static str] {
        &[]
    }

    fn particles(&self) -> &'static [char] {
        &['的', '里', '上']
    }

    fn restraint_texts(&self) -> [&'static str; 2] {
        [
            restraint_files!("zh": "cut", "negated", "overheard", "question", "request_plain", "request_roles", "statement", "talk"),
            restraint_files!("zh": "frames"),
        ]
    }

    fn imperative<'w>(&self, words: &'w [Word]) -> Option<&'w [Word]> {
        let words = trimmed(words, POLITE_OPENINGS, POLITE_CLOSINGS);
        let is_command = occurs(words, VERBS) && !occurs(words, NOT_IN_IMPERATIVES);
        let is_plain = starting(words, SUBJECTS).is_none() && !occurs(words, ASKING);
        (words.len() > 1 && is_command && is_plain).then_some(words)
    }

    fn inflect(&self, placeholder: &str, imperative: &[Word]) -> Option<Vec<Word>> {
        // 打开烤箱, 把烤箱打开 and 烤箱打开 are all the thing 烤箱 and the verb 打开.
        let (thing, verb) = match starting(imperative, SWITCHING) {
            Some(length) => (&imperative[length..], &imperative[..length]),
            None => {
                let words = trimmed(imperative, "把|将", "");
                words.split_at(
                    (1..words.len()).find(|&at| starting(&words[at..], SWITCHING).is_some())?,
                )
            }
        };
        let thing = Some(trimmed(thing, "一下|下", "给")).filter(|thing| !thing.is_empty())?;
        match placeholder {
            "xthing" => Some(thing.to_vec()),
            "xverb" => Some(verb.to_vec()),
            "xstate" => Some([thing, verb].concat()),
            _ => None,
        }
    }

    fn is_question(&self, words: &[Word]) -> bool {
        occurs(words, ASKING) && !occurs(words, POLITE_ASKING)
    }

    fn is_plain_remark(&self, words: &[Word]) -> bool {
        starting(words, SUBJECTS).is_some() && !occurs(words, WISHES) && !occurs(words, ASKING)
    }

    fn may_be_compound(&self, words: &[Word]) -> bool {
        occurs(words, COMPOUNDING)
    }

    fn dangles(&self, words: &[Word]) -> bool {
        ending(words, DANGLING).is_some()
    }

    fn sound(&self, word: &str) -> Option<String> {
        Some(format!("{:?}", tingdong::text::pinyin(word.chars().next()?)?))
    }

    fn is_function_word(&self, word: &Word) -> bool {
        occurs(std::slice::from_ref(word), FUNCTION_WORDS)
    }

    fn leads_to_step(&self, words: &[Word]) -> bool {
        ending(words, STEP_VERBS).is_some()
    }

    fn as_step(&self, words: &[Word], rng: &mut Rng) -> Option<Vec<Word>> {
        ending(words, TARGET_LINKS)?;
        Some(
            [trimmed(trimmed(words, "", TARGET_LINKS), "", SETTING), &any_of(STEP_VERBS, rng)]
                .concat(),
        )
    }

    fn opposites(&self) -> &'static [Axis] {
        OPPOSITES
    }

    fn too(&self) -> &'static str {
        "太"
    }

    fn appliances(&self) -> &'static str {
        APPLIANCES
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::phrase;

    #[test]
    fn a_command_becomes_a_state_in_any_word_order() {
        let cases = [
            ("请帮我打开水泵", Some("水泵打开")),
            ("把水泵关掉吧", Some("水泵关掉")),
            ("水泵调到三档", Some("水泵调到三档")),
            ("水泵开了吗", None),
            ("水泵太吵了", None),
        ];
        for (text, expected) in cases {
            let words = phrase(text);
            let found = Chinese.imperative(&words).and_then(|it| Chinese.inflect("xstate", it));
            assert_eq!(found, expected.map(phrase), "{text}");
        }
    }
}
