//! Gathers what the readers find into one dataset, or into one list of problems.

use std::rc::Rc;

use super::problem::{Fault, Parsed, Problem, ReadError};
use super::source::Source;
use super::tree::{Node, within_limit};
use super::{Dataset, Example, Label, limits};

#[derive(Default)]
pub(super) struct Builder {
    dataset: Dataset,
    source: Rc<Source>,
    error: ReadError,
}

impl Builder {
    /// Makes `source` the file that offsets refer to.
    pub fn open(&mut self, source: Source) -> Rc<Source> {
        if source.encoding != encoding_rs::UTF_8 {
            self.dataset.notes.push(format!("{}: read as {}", source.name, source.encoding.name()));
        }
        self.source = Rc::new(source);
        self.source.clone()
    }

    /// Runs one step of reading and records its fault, so that the next step can go on.
    pub fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Parsed) {
        if let Err(fault) = step(self) {
            if self.error.problems.len() < limits::SHOWN_PROBLEMS {
                self.report(self.source.problem(fault));
            } else {
                self.error.omitted += 1;
            }
        }
    }

    pub fn report(&mut self, problem: Problem) {
        self.error.problems.push(problem);
    }

    pub fn note_other_keys(&mut self, map: &Node, known: &[&str]) -> Parsed {
        for (key, _) in map.entries()?.into_iter().filter(|(key, _)| !known.contains(key)) {
            let note = format!("{}: `{key}` is not used", self.source.name);
            if !self.dataset.notes.contains(&note) {
                self.dataset.notes.push(note);
            }
        }
        Ok(())
    }

    pub fn add(
        &mut self,
        at: usize,
        intent: Option<&str>,
        text: &str,
        mut labels: Vec<Label>,
    ) -> Parsed {
        let text = within_limit(at, text.trim())?.to_owned();
        if text.is_empty() {
            return Err(Fault::new(at, "the text is empty"));
        }
        labels.iter_mut().for_each(|label| label.value = label.value.trim().to_owned());
        labels.retain(|label| !label.value.is_empty());
        let (intent, origin) = (intent.map(str::to_owned), self.source.origin(at));
        self.dataset.examples.push(Example { text, intent, labels, origin });
        Ok(())
    }

    pub fn finish(self, name: &str) -> Result<Dataset, ReadError> {
        if !self.error.problems.is_empty() {
            return Err(self.error);
        }
        if self.dataset.examples.is_empty() {
            return Err(Problem::in_file(name, "there are no examples").into());
        }
        Ok(self.dataset)
    }
}
