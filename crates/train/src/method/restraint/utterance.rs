//! A sentence with what the restraint network should say of each word.

use tingdong::text::Words;
use tingdong_bundle::restraint::{Form, Role};

use crate::course::Word;
use crate::dataset::Example;
use crate::lang::Lang;

/// The forms that count as right. None means that the form is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forms(u8);

impl Forms {
    pub const REQUEST: Self = Self(1 << Form::Request as u8);

    pub fn of(forms: impl IntoIterator<Item = Form>) -> Self {
        Self(forms.into_iter().map(|form| 1 << form as u8).fold(0, |all, one| all | one))
    }

    pub fn has(self, form: Form) -> bool {
        self.0 & 1 << form as u8 != 0
    }

    /// What can be told of a sentence that people said to each other.
    pub fn of_talk(lang: &dyn Lang, words: &[Word]) -> Self {
        if lang.is_question(words) {
            Self::of([Form::Question, Form::Statement])
        } else if lang.is_plain_remark(words) {
            Self::of([Form::Statement])
        } else {
            Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// `None` where it is not known.
    pub role: Option<Role>,
    pub forms: Forms,
}

impl Target {
    pub const REQUEST: Self = Self { role: Some(Role::Command), forms: Forms::REQUEST };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Utterance {
    pub words: Vec<Word>,
    pub targets: Vec<Target>,
}

impl Utterance {
    /// One whole command.
    pub fn plain(words: &[Word], forms: Forms) -> Self {
        Self {
            words: words.to_vec(),
            targets: vec![Target { forms, ..Target::REQUEST }; words.len()],
        }
    }

    /// An example whose intent names its form, up to any dot, and whose slots name roles.
    pub fn labelled(lang: &dyn Lang, example: &Example) -> Option<Self> {
        let mut split = Words::default();
        split.read(&example.text).ok().filter(|()| !split.is_empty())?;
        let words: Vec<Word> = split.iter().map(Word::from).collect();
        let forms = match example.intent.as_deref()?.split('.').next()? {
            "request" | "reworded" | "negative" => Forms::REQUEST,
            "question" => Forms::of([Form::Question]),
            "statement" => Forms::of([Form::Statement]),
            "negated" => Forms::of([Form::Negated]),
            "cut" => Forms::of([Form::CutOff]),
            "overheard" => Forms::of([Form::Statement, Form::Question, Form::CutOff]),
            _ => return None,
        };
        let is_order = lang.imperative(&words).is_some() && forms.0.count_ones() > 1;
        let mut utterance = Self::plain(&words, if is_order { Forms::default() } else { forms });
        for label in &example.labels {
            let bytes = label.span.clone()?;
            let marked =
                (0..words.len()).filter(|&at| bytes.contains(&split.span(at..at + 1).start));
            for (nth, at) in marked.enumerate() {
                utterance.targets[at] = marked_target(&label.slot, nth == 0, forms)?;
            }
        }
        Some(utterance)
    }
}

fn marked_target(mark: &str, is_first: bool, forms: Forms) -> Option<Target> {
    let (negated, unknown) = (Forms::of([Form::Negated]), Forms::default());
    let further = if is_first { Role::Start } else { Role::Command };
    let (role, forms) = match mark {
        "command" => (Role::Command, forms),
        "negated" => (Role::Command, negated),
        // A further command may ask for information.
        "next" => (further, Forms::of([Form::Request, Form::Question])),
        "next_negated" => (further, negated),
        "item" => (if is_first { Role::Item } else { Role::InItem }, forms),
        "shared" => (Role::Shared, forms),
        "filler" => (Role::Filler, unknown),
        "withdrawn" => (Role::Withdrawn, unknown),
        "excepted" => (Role::Excepted, unknown),
        "condition" => (Role::Condition, unknown),
        _ => return None,
    };
    Some(Target { role: Some(role), forms })
}
