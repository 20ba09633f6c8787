//! Gathers what the readers find into one dataset, or into one list of problems.

use std::rc::Rc;

use tingdong::Language;
use tingdong::text::key_of;

use super::declarations::Declarations;
use super::job::{Job, Part};
use super::marked::Marked;
use super::notes::Notes;
use super::problem::{Fault, Parsed, Problem, ReadError};
use super::source::Source;
use super::tree::{Node, within_limit};
use super::{Dataset, Example, Label, Origin, limits};

/// Problems that one failed read shows; the rest are counted.
const SHOWN_PROBLEMS: usize = 20;

#[derive(Default)]
pub(super) struct Builder {
    /// The file that offsets refer to.
    pub source: Rc<Source>,
    pub declarations: Declarations,
    /// They wait for the end, because any file may hold the lists that they draw from.
    pub templates: Vec<Job>,
    pub notes: Notes,
    pub examples: Vec<Example>,
    /// Whether rows may give expected actions in place of labels.
    pub is_for_testing: bool,
    /// How many examples were added; templates move them out of the list and back.
    added: usize,
    languages: Vec<Language>,
    bytes: usize,
    error: ReadError,
}

impl Builder {
    pub fn open(&mut self, source: Source) -> Rc<Source> {
        if source.encoding != encoding_rs::UTF_8 {
            let origin = Origin { file: source.name.clone(), line: 0 };
            self.notes.add(origin, format!("read as {}", source.encoding.name()));
        }
        self.source = Rc::new(source);
        self.source.clone()
    }

    /// Whether the dataset has passed a limit, after which nothing more is read.
    pub fn is_full(&self) -> bool {
        self.added > limits::EXAMPLES || self.bytes > limits::DATASET_BYTES
    }

    /// Runs one step of reading and records its fault, so that the next step can go on.
    pub fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Parsed) {
        if !self.is_full()
            && let Err(fault) = step(self)
        {
            self.fail(fault);
        }
    }

    pub fn fail(&mut self, fault: Fault) {
        if self.error.problems.len() < SHOWN_PROBLEMS {
            self.error.problems.push(self.source.problem(fault));
        } else {
            self.error.omitted += 1;
        }
    }

    pub fn report(&mut self, problem: Problem) {
        if self.error.problems.len() < SHOWN_PROBLEMS {
            self.error.problems.push(problem);
        } else {
            self.error.omitted += 1;
        }
    }

    pub fn note(&mut self, at: usize, message: impl Into<String>) {
        self.notes.add(self.source.origin(at), message);
    }

    /// Names every key of a map that its reader has no use for.
    pub fn note_other_keys(&mut self, map: &Node, known: &[&str]) -> Parsed {
        for (key, at) in map.keys()?.into_iter().filter(|(key, _)| !known.contains(key)) {
            self.note(at, format!("`{key}` is not used"));
        }
        Ok(())
    }

    /// Takes a code such as `en` or `zh-CN`.
    pub fn declare_language(&mut self, code: &Node) -> Parsed {
        let name = code.text()?;
        match language_of_code(name) {
            Some(language) if self.languages.contains(&language) => {}
            Some(language) => {
                if !self.languages.is_empty() {
                    self.note(code.at, "both `zh` and `en` are declared; most examples decide");
                }
                self.languages.push(language);
            }
            None => self.note(code.at, format!("language `{name}` is not supported: use zh or en")),
        }
        Ok(())
    }

    /// Adds an example, without the white space around its text and its values.
    pub fn add(&mut self, at: usize, intent: Option<&str>, sentence: Marked) -> Parsed {
        let Marked { text: padded, mut labels } = sentence;
        let text = within_limit(at, padded.trim())?;
        if text.is_empty() {
            return Err(Fault::new(at, "the text is empty"));
        }
        if labels.len() > limits::LABELS {
            return Err(Fault::new(at, too_many_labels()));
        }
        self.bytes += text.len() + within_limit(at, intent.unwrap_or_default())?.len();
        for label in &mut labels {
            trim(label, &padded);
            self.bytes += within_limit(at, &label.slot)?.len();
            self.bytes += within_limit(at, &label.value)?.len() + size_of::<Label>();
            if label.value.is_empty() {
                self.note(at, "an empty slot value is left out");
            }
        }
        labels.retain(|label| !label.value.is_empty());
        let (intent, origin) = (intent.map(str::to_owned), self.source.origin(at));
        self.added += 1;
        self.examples.push(Example {
            text: text.to_owned(),
            intent,
            labels,
            origin,
            expected: None,
        });
        if self.is_full() { Err(Fault::new(at, too_large())) } else { Ok(()) }
    }

    /// A job that draws one example from a template, at this place among the examples.
    pub fn job(&self, at: usize, intent: Option<&str>, text: &str, parts: Vec<Part>) -> Job {
        let (source, intent) = (self.source.clone(), intent.map(str::to_owned));
        let (position, seed) = (self.examples.len(), key_of([text]));
        Job {
            source,
            at,
            position,
            intent,
            parts,
            labels: Vec::new(),
            samples: 1,
            skips_repeats: false,
            seed,
        }
    }

    /// `name` stands for the whole dataset in messages.
    pub fn into_dataset(self, name: &str) -> Result<Dataset, ReadError> {
        if !self.error.problems.is_empty() {
            return Err(self.error);
        }
        let Self { mut examples, mut notes, mut declarations, languages, bytes, .. } = self;
        if examples.is_empty() {
            let lines = notes.into_lines().into_iter().take(SHOWN_PROBLEMS);
            let message =
                lines.fold("there are no examples".to_owned(), |all, note| all + "; " + &note);
            return Err(Problem::in_file(name, message).into());
        }
        let intents = std::mem::take(&mut declarations.intents);
        let slots = declarations.apply(&mut examples, &mut notes, limits::DATASET_BYTES - bytes);
        let slots = slots.ok_or_else(|| Problem::in_file(name, too_large()))?;
        let language = if let [language] = languages[..] { Some(language) } else { None };
        Ok(Dataset { examples, slots, intents, language, notes: notes.into_lines() })
    }
}

pub(super) fn language_of_code(code: &str) -> Option<Language> {
    let prefix = code.split(['-', '_']).next().unwrap_or(code);
    [Language::Zh, Language::En].into_iter().find(|it| it.code().eq_ignore_ascii_case(prefix))
}

pub(super) fn too_many_labels() -> String {
    format!("this example is over the limit of {} slot values", limits::LABELS)
}

fn too_large() -> String {
    let (examples, megabytes) = (limits::EXAMPLES, limits::DATASET_BYTES >> 20);
    format!("the dataset is over the limit of {examples} examples or {megabytes} MB")
}

/// Trims a label's value and span, and moves the span to where it lies in the trimmed text.
fn trim(label: &mut Label, padded: &str) {
    let indent = |text: &str| text.len() - text.trim_start().len();
    label.value = label.value.trim().to_owned();
    label.span = label.span.take().and_then(|span| {
        let words = padded.get(span.clone()).filter(|words| !words.trim().is_empty())?;
        let start = span.start + indent(words) - indent(padded);
        Some(start..start + words.trim().len())
    });
}
