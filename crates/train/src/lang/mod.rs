//! What the trainer knows of each language, behind one interface.

/// A text file of this crate.
macro_rules! text {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

/// Some files of `restraint/`, as the documents of one YAML text.
macro_rules! restraint_files {
    ($language:literal: $($name:literal),+) => {
        concat!($("\n---\n", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/restraint/", $language, "/", $name, ".yml"))),+)
    };
}

mod en;
pub mod phrases;
mod zh;

use fastrand::Rng;
use tingdong::Language;

use self::phrases::Phrases;
use crate::words::{Word, split_words};

/// Pairs of opposite phrases. All the first ones point one way, and all the second ones the other.
pub type Axis = &'static [[&'static str; 2]];

/// The axis of on and off, in every language.
pub const SWITCHING_AXIS: usize = 0;

/// The share of sentences that are trained with a recogniser's mistake.
pub struct Misheard {
    pub in_skills: f32,
    /// So long a training can bear more than a skill's own.
    pub in_distillation: f32,
}

pub trait Lang: Sync {
    /// Sentences on many subjects, one a line.
    fn background(&self) -> &'static str;

    /// Sentences that use a speaker's words and ask for nothing, one a line.
    fn remarks(&self) -> &'static str;

    /// Lists of names and things, as the slots of YAML datasets.
    fn lists(&self) -> [&'static str; 2];

    /// Names and phrases for Home Assistant's templates, as its expansion rules.
    fn hassil_rules(&self) -> &'static str;

    fn phrases(&self) -> &'static Phrases;

    /// Whether a vocabulary's piece is a whole word of the language.
    fn is_word(&self, piece: &str) -> bool;

    /// Whether each Han character is a word. Most of a vocabulary's words are then rare ones.
    fn is_written_in_han(&self) -> bool;

    fn misheard(&self) -> Misheard;

    /// Words before a name that are no part of it, each with its space.
    fn articles(&self) -> &'static [&'static str];

    /// Characters behind a name that are no part of it.
    fn particles(&self) -> &'static [char];

    /// Sentences labelled with their forms and roles, and the frames that make more, as YAML.
    fn restraint_texts(&self) -> [&'static str; 2];

    /// The command without its polite words, if the sentence is shaped like one.
    fn imperative<'w>(&self, words: &'w [Word]) -> Option<&'w [Word]>;

    /// The form of an imperative that a frame's placeholder stands for, if it has one.
    fn inflect(&self, placeholder: &str, imperative: &[Word]) -> Option<Vec<Word>>;

    /// Whether it is worded as a question, and not as a polite request.
    fn is_question(&self, words: &[Word]) -> bool;

    /// Whether nothing in it could be meant as a request or a complaint.
    fn is_plain_remark(&self, words: &[Word]) -> bool;

    /// Whether it has a word that may bring in a condition, a correction or a further command.
    fn may_be_compound(&self, words: &[Word]) -> bool;

    /// Whether it ends on a word that no whole sentence ends on.
    fn dangles(&self, words: &[Word]) -> bool;

    /// What a word has in common with those that a recogniser may write for it.
    fn sound(&self, word: &str) -> Option<String>;

    fn is_function_word(&self, word: &Word) -> bool;

    /// Whether the value after these words is a step, as after "by".
    fn leads_to_step(&self, words: &[Word]) -> bool;

    /// Words that lead up to a target, such as "set it to", reworded to lead up to a step.
    fn as_step(&self, words: &[Word], rng: &mut Rng) -> Option<Vec<Word>>;

    fn opposites(&self) -> &'static [Axis];

    /// The word that turns a quality into a complaint, which asks for its opposite.
    fn too(&self) -> &'static str;

    /// Things that a command may be addressed to. The names of one thing are joined by `/`.
    fn appliances(&self) -> &'static str;
}

pub const ALL: [&dyn Lang; 2] = [&zh::Chinese, &en::English];

pub fn of(language: Language) -> &'static dyn Lang {
    match language {
        Language::Zh => &zh::Chinese,
        Language::En => &en::English,
    }
}

/// The words of one of our own phrases.
pub fn phrase(text: &str) -> Vec<Word> {
    split_words(text).unwrap_or_default()
}

/// How many words the longest of the `|`-separated phrases that `words` start with has.
fn starting(words: &[Word], phrases: &str) -> Option<usize> {
    let length = |phrase: &str| {
        let mut rest = phrase;
        for (count, word) in (1..).zip(words) {
            let after = rest.strip_prefix(&**word)?;
            if after.is_empty() {
                return Some(count);
            }
            rest = if word.is_ascii() { after.strip_prefix(' ')? } else { after };
        }
        None
    };
    phrases.split('|').filter_map(length).max()
}

/// The same for a phrase that they end with.
fn ending(words: &[Word], phrases: &str) -> Option<usize> {
    (1..=words.len().min(4)).rfind(|&n| starting(&words[words.len() - n..], phrases) == Some(n))
}

/// One of the `|`-separated phrases.
fn any_of(phrases: &str, rng: &mut Rng) -> Vec<Word> {
    rng.choice(Vec::from_iter(phrases.split('|'))).map(phrase).unwrap_or_default()
}

fn occurs(words: &[Word], phrases: &str) -> bool {
    (0..words.len()).any(|at| starting(&words[at..], phrases).is_some())
}

/// What is left without any of these openings and closings.
fn trimmed<'w>(mut words: &'w [Word], openings: &str, closings: &str) -> &'w [Word] {
    while let Some(count) = starting(words, openings) {
        words = &words[count..];
    }
    while let Some(count) = ending(words, closings) {
        words = &words[..words.len() - count];
    }
    words
}
