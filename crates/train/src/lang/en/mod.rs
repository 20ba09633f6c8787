//! English.

mod values;
mod words;

use fastrand::Rng;

use self::words::*;
use super::phrases::Phrases;
use super::{Axis, Lang, Misheard, any_of, ending, occurs, phrase, starting, trimmed};
use crate::words::Word;

pub struct English;

impl Lang for English {
    fn background(&self) -> &'static str {
        text!("background/en.txt")
    }

    fn remarks(&self) -> &'static str {
        text!("background/en-remarks.txt")
    }

    fn lists(&self) -> [&'static str; 2] {
        [text!("lists/en/works.yml"), text!("lists/en/world.yml")]
    }

    fn hassil_rules(&self) -> &'static str {
        text!("hassil/en.yaml")
    }

    fn phrases(&self) -> &'static Phrases {
        &values::PHRASES
    }

    fn is_word(&self, piece: &str) -> bool {
        piece.len() > 1 && piece.bytes().all(|byte| byte.is_ascii_lowercase())
    }

    fn is_written_in_han(&self) -> bool {
        false
    }

    fn misheard(&self) -> Misheard {
        Misheard { in_skills: 0.1, in_distillation: 0.1 }
    }

    fn articles(&self) -> &'static [&'static str] {
        &["the ", "my ", "a "]
    }

    fn particles(&self) -> &'static [char] {
        &[]
    }

    fn restraint_texts(&self) -> [&'static str; 2] {
        [
            restraint_files!("en": "cut", "lists", "negated", "overheard", "question", "request-plain", "request-roles", "statement", "talk"),
            restraint_files!("en": "frames"),
        ]
    }

    fn imperative<'w>(&self, words: &'w [Word]) -> Option<&'w [Word]> {
        let words = trimmed(words, POLITE_OPENINGS, POLITE_CLOSINGS);
        // An unknown word is a verb if an object follows it: "defrost the chicken".
        let has_object = starting(words.get(1..)?, OBJECTS).is_some();
        let is_unknown = starting(words, FUNCTION_WORDS).is_none() && !self.is_question(words);
        let is_plain = !["ing", "ed"].iter().any(|ending| words[0].ends_with(ending));
        (starting(words, VERBS).is_some() || has_object && is_unknown && is_plain).then_some(words)
    }

    fn inflect(&self, placeholder: &str, imperative: &[Word]) -> Option<Vec<Word>> {
        let (verb, rest) = imperative.split_first()?;
        let irregular = IRREGULAR.iter().find(|[plain, ..]| *plain == &**verb);
        let past =
            |form: usize| irregular.map_or_else(|| suffixed(verb, "ed"), |it| it[form].into());
        let with_verb = |verb: String| Some([&[verb.into()], rest].concat());
        match placeholder {
            "xdid" => with_verb(past(1)),
            "xdone" => with_verb(past(2)),
            "xdoing" => with_verb(suffixed(verb, "ing")),
            "xdoes" => with_verb(suffixed(verb, "s")),
            "xthing" => Some(object(rest)?.0.to_vec()),
            "xstate" => {
                let (_, state) = object(rest)?;
                let is_whole = starting(&state, "on|off").is_some();
                let done = if &**verb == "open" { verb.to_string() } else { past(2) };
                Some(if is_whole { state } else { [phrase(&done), state].concat() })
            }
            _ => None,
        }
    }

    fn is_question(&self, words: &[Word]) -> bool {
        starting(trimmed(words, POLITE_OPENINGS, ""), ASKING).is_some()
    }

    fn is_plain_remark(&self, words: &[Word]) -> bool {
        starting(words, SUBJECTS).is_some() && !occurs(words, WISHES)
    }

    fn may_be_compound(&self, words: &[Word]) -> bool {
        occurs(words, COMPOUNDING)
    }

    fn dangles(&self, words: &[Word]) -> bool {
        ending(words, DANGLING).is_some()
    }

    /// Its consonants, with those that sound alike made one, and a mark for an opening vowel.
    fn sound(&self, word: &str) -> Option<String> {
        let class = |(at, letter)| {
            let classes = ["bp", "dt", "cgkq", "sxz", "fv", "mn", "l", "r", "j"];
            let class = classes.into_iter().find(|class| class.contains(letter));
            class.map(|class| &class[..1]).or((at == 0).then_some("a"))
        };
        let mut sounds = Vec::from_iter(word.char_indices().filter_map(class));
        sounds.dedup();
        (word.len() > 2 && word.bytes().all(|it| it.is_ascii_lowercase())).then(|| sounds.concat())
    }

    fn is_function_word(&self, word: &Word) -> bool {
        [FUNCTION_WORDS, OBJECTS, LIGHT_WORDS]
            .iter()
            .any(|it| occurs(std::slice::from_ref(word), it))
    }

    fn leads_to_step(&self, words: &[Word]) -> bool {
        ending(words, STEP_LINKS).is_some()
    }

    fn as_step(&self, words: &[Word], rng: &mut Rng) -> Option<Vec<Word>> {
        let words =
            trimmed(&words[..words.len() - ending(words, "to|at")?], POLITE_OPENINGS, "up|down");
        let thing = &words[starting(words, VERBS).unwrap_or(0)..];
        Some([&any_of(STEP_VERBS, rng), thing, &any_of("by|by|by|up by|down by", rng)].concat())
    }

    fn opposites(&self) -> &'static [Axis] {
        OPPOSITES
    }

    fn too(&self) -> &'static str {
        "too"
    }

    fn appliances(&self) -> &'static str {
        APPLIANCES
    }
}

/// What follows a verb, as its object and the rest: "on the oven" is "the oven" and "on".
fn object(words: &[Word]) -> Option<(&[Word], Vec<Word>)> {
    let (particle, words) = words.split_at(starting(words, "on|off|up|down").unwrap_or(0));
    starting(words, "the|my")?;
    let ends = |&at: &usize| starting(&words[at..], "on|off|up|down|to|for|at|by|in").is_some();
    let (thing, rest) = words.split_at((2..words.len()).find(ends).unwrap_or(words.len()));
    Some((thing, [particle, rest].concat()))
}

/// A verb with "ed", "ing" or "s", by the usual spelling rules.
fn suffixed(verb: &str, suffix: &str) -> String {
    let is_vowel = |c: char| "aeiou".contains(c);
    let last: Vec<char> = verb.chars().rev().take(3).collect();
    let stem = &verb[..verb.len() - last.first().map_or(0, |c| c.len_utf8())];
    match (suffix, &last[..]) {
        ("s", ['h' | 's' | 'x' | 'o', ..]) => format!("{verb}es"),
        ("s", ['y', c, ..]) if !is_vowel(*c) => format!("{stem}ies"),
        ("s", _) => format!("{verb}s"),
        ("ed", ['y', c, ..]) if !is_vowel(*c) => format!("{stem}ied"),
        (_, ['e', ..]) => format!("{stem}{suffix}"),
        (_, &[c, vowel, before])
            if verb.chars().filter(|&c| is_vowel(c)).count() == 1
                && is_vowel(vowel)
                && !is_vowel(before)
                && !"wxy".contains(c) =>
        {
            format!("{verb}{c}{suffix}")
        }
        _ => format!("{verb}{suffix}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_inflected() {
        let cases = [
            ("could you stop the belt for me", "xdid", Some("stopped the belt")),
            ("descale the kettle", "xdoing", Some("descaling the kettle")),
            ("dry my towels", "xdoes", Some("dries my towels")),
            ("take a photo", "xdone", Some("taken a photo")),
            ("switch on the pump", "xthing", Some("the pump")),
            ("switch on the pump", "xstate", Some("on")),
            ("set the dial to five", "xstate", Some("set to five")),
            ("is the pump on", "xdid", None),
            ("pump on", "xdid", None),
        ];
        for (text, placeholder, expected) in cases {
            let words = phrase(text);
            let found = English.imperative(&words).and_then(|it| English.inflect(placeholder, it));
            assert_eq!(found, expected.map(phrase), "{text}");
        }
    }
}
