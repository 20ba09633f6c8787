//! Frames turn any command into another kind of sentence, with every word's role known.
//!
//! A frame is a labelled sentence in which these words stand for parts of the command:
//!
//! | Placeholder | Stands for |
//! |---|---|
//! | `xany` | The command as it is |
//! | `xdo`, `xbare` | Its bare imperative; the same if it has no typed value of its own |
//! | `xdid`, `xstate` and others | Forms of that imperative, which each language knows |
//! | `xcut` | Its beginning, up to a word that dangles |
//! | `xhead`, `xwrong`, `xright` | What precedes a slip, the slip, and the rest said again |
//! | `xbefore`, `xold`, `xafter`, `xnew` | The same where the correction comes last |
//! | `xother…`, `xthird` | The same of a second command, and a third |

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use tingdong::Language;
use tingdong_bundle::restraint::{Form, Role};

use super::utterance::{Forms, Target, Utterance};
use crate::course::{Sentence, Word};
use crate::dataset::Dataset;
use crate::lang::{self, Lang};

/// How often a frame is tried with other commands before it is given up.
const TRIES: usize = 12;

/// A command to put in a frame.
#[derive(Clone, Default)]
pub struct Command {
    pub utterance: Utterance,
    pub has_typed_value: bool,
    /// Some of its words, and others that could have been said in their place.
    pub slip: Option<(Range<usize>, Vec<Word>)>,
}

/// Our own labelled sentences of a language, by group. Groups with a dot in their name are frames.
pub struct Frames {
    pub lang: &'static dyn Lang,
    groups: BTreeMap<String, Vec<Utterance>>,
}

impl Frames {
    pub fn new(language: Language) -> Self {
        let (lang, mut groups) = (lang::of(language), BTreeMap::<_, Vec<_>>::new());
        for text in lang.restraint_texts() {
            for example in Dataset::from_yaml("", text).expect("our own file").examples {
                let utterance = Utterance::labelled(lang, &example);
                groups.entry(example.intent.unwrap_or_default()).or_default().extend(utterance);
            }
        }
        Self { lang, groups }
    }

    pub fn group(&self, name: &str) -> &[Utterance] {
        &self.groups[name]
    }

    /// A frame of this group around commands that `draw` gives, if one of a few tries fits.
    pub fn fill(
        &self,
        group: &str,
        mut draw: impl FnMut(&mut Rng) -> Command,
        rng: &mut Rng,
    ) -> Option<Utterance> {
        (0..TRIES).find_map(|_| {
            let frame = rng.choice(self.group(group))?;
            let mut commands = Vec::new();
            let mut filled = Utterance::default();
            // How many words around a slip are said twice.
            let repeated = [rng.usize(..4), rng.usize(..8).saturating_sub(3)];
            for (word, &target) in frame.words.iter().zip(&frame.targets) {
                let Some((nth, placeholder)) = placeholder(word) else {
                    filled.words.push(word.clone());
                    filled.targets.push(target);
                    continue;
                };
                commands.resize_with(commands.len().max(nth + 1), || draw(rng));
                let words = self.part(&placeholder, &commands[nth], repeated, rng)?;
                let own = &commands[nth].utterance.targets;
                let targets =
                    (0..words.len()).map(|at| merged(target, own, placeholder == "xany", at));
                filled.targets.extend(targets);
                filled.words.extend(words);
            }
            Some(filled)
        })
    }

    /// The words of a frame of this group around one of these plain commands.
    pub fn around(&self, group: &str, commands: &[&[Word]], rng: &mut Rng) -> Option<Vec<Word>> {
        let draw = |rng: &mut Rng| {
            let utterance =
                Utterance::plain(rng.choice(commands).unwrap_or(&&[][..]), Forms::REQUEST);
            Command { utterance, ..Command::default() }
        };
        Some(self.fill(group, draw, rng)?.words)
    }

    /// A few words from the midst of what people said, as talk sounds when it is cut into turns.
    pub fn scrap(&self, talk: &[Sentence], rng: &mut Rng) -> Option<Utterance> {
        let draw = |rng: &mut Rng| {
            let words = rng.choice(talk).map_or(&[][..], |it| &it.words);
            let start = rng.usize(..words.len().max(1));
            let words = &words[start..words.len().min(start + rng.usize(2..9))];
            Command { utterance: Utterance::plain(words, Forms::default()), ..Command::default() }
        };
        let is_no_command =
            |it: &Utterance| it.words.len() > 1 && self.lang.imperative(&it.words).is_none();
        let forms = Forms::of([Form::Statement, Form::Question, Form::CutOff]);
        let scrap =
            if rng.bool() { self.fill("overheard.scrap", draw, rng)? } else { draw(rng).utterance };
        Some(Utterance::plain(&scrap.words, forms)).filter(is_no_command)
    }

    fn part(
        &self,
        placeholder: &str,
        command: &Command,
        [before, after]: [usize; 2],
        rng: &mut Rng,
    ) -> Option<Vec<Word>> {
        let words = &command.utterance.words;
        let is_request = command.utterance.targets.iter().all(|&it| it == Target::REQUEST);
        let imperative = || self.lang.imperative(words).filter(|_| is_request);
        let slip = || {
            let (said, other) = command.slip.as_ref()?;
            Some((said.start.saturating_sub(before), said.clone(), &other[..]))
        };
        match placeholder {
            "xany" => Some(words.clone()),
            "xdo" => imperative().map(<[Word]>::to_vec),
            "xbare" => imperative().filter(|_| !command.has_typed_value).map(<[Word]>::to_vec),
            "xcut" => {
                let cuts = (1..words.len()).filter(|&end| self.lang.dangles(&words[..end]));
                Some(words[..rng.choice(Vec::from_iter(cuts))?].to_vec())
            }
            "xhead" => slip().map(|(again, ..)| words[..again].to_vec()),
            "xwrong" => slip().map(|(again, said, other)| {
                let further = said.end..words.len().min(said.end + after);
                [&words[again..said.start], other, &words[further]].concat()
            }),
            "xright" => slip().map(|(again, ..)| words[again..].to_vec()),
            "xbefore" => slip().map(|(_, said, _)| words[..said.start].to_vec()),
            "xold" => slip().map(|(.., other)| other.to_vec()),
            "xafter" => slip().map(|(_, said, _)| words[said.end..].to_vec()),
            "xnew" => slip().map(|(_, said, _)| words[said].to_vec()),
            _ => self.lang.inflect(placeholder, imperative()?),
        }
    }
}

/// Which command a word stands for a part of, and the name of that part.
fn placeholder(word: &str) -> Option<(usize, String)> {
    const PARTS: &str = "any do bare did done doing does thing verb state cut head wrong right before old after new";
    let (nth, part) = match word.strip_prefix('x')? {
        "other" => (1, "any"),
        "third" => (2, "do"),
        part => part.strip_prefix("other").map_or((0, part), |part| (1, part)),
    };
    PARTS.split(' ').any(|it| it == part).then(|| (nth, format!("x{part}")))
}

/// The target of a command's word in a frame. Where the frame only asks for it, it keeps its own.
fn merged(frame: Target, own: &[Target], is_whole: bool, at: usize) -> Target {
    let keeps = frame.forms.has(Form::Request);
    let role = match frame.role {
        Some(Role::Start) if at > 0 => Some(Role::Command),
        Some(Role::Command) if keeps && is_whole => own[at].role,
        role => role,
    };
    let own_forms =
        if is_whole { own[at].forms } else { own.last().map_or(Forms::REQUEST, |it| it.forms) };
    Target { role, forms: if keeps { own_forms } else { frame.forms } }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::phrase;

    #[test]
    fn a_correction_without_its_withdrawn_words_has_the_commands_own() {
        let rng = &mut Rng::with_seed(1);
        for (language, text, said, other) in [
            (Language::En, "set the pump to level two today", 5..6, "nine"),
            (Language::Zh, "把水泵调到二档", 5..6, "九"),
        ] {
            let (frames, words) = (Frames::new(language), phrase(text));
            let utterance = Utterance::plain(&words, Forms::REQUEST);
            let command =
                Command { utterance, has_typed_value: true, slip: Some((said, phrase(other))) };
            for _ in 0..200 {
                let filled = frames.fill("request.corrected", |_| command.clone(), rng).unwrap();
                let kept = filled.words.iter().zip(&filled.targets);
                let kept = Vec::from_iter(kept.filter(|(_, it)| it.role == Some(Role::Command)));
                assert!(words.iter().all(|word| kept.iter().any(|(kept, _)| *kept == word)));
                assert!(kept.iter().all(|(word, _)| &***word != other), "{filled:?}");
            }
        }
    }
}
