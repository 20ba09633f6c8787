//! The outcome of a check, and how it is printed.

use std::collections::BTreeMap;
use std::fmt;

use tingdong::Language;
use unicode_width::UnicodeWidthStr;

use super::counts::{self, IntentCount, SlotCount};
use crate::dataset::{Dataset, Problem, printable};

/// Findings of one kind that are kept; the rest are counted.
const SHOWN: usize = 10;

/// What can be wrong with a dataset, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// No intent, or an intent none of whose sentences the engine can read.
    NothingToLearn,
    /// More intents, slots or inferred values than a model holds.
    TooLarge,
    /// A closed slot is given a value that it would never return.
    NotInClosedList,
    /// A label outside its intent's `takes`, or declarations that cannot all hold.
    AgainstDeclaration,
    Contradiction,
    MisspeltName,
    LikelyMislabel,
    /// A value outside its slot's `range`.
    OutOfRange,
    /// A sentence that the engine refuses, or in which it finds no word.
    Unreadable,
    /// Text that looks like a mark or a template but was read as plain words, or is garbled.
    StrayMarkup,
    OtherLanguage,
    /// A declaration or a label that can have no effect, or not the one meant.
    Ineffective,
    FewExamples,
    Duplicate,
}

impl Kind {
    pub fn is_error(self) -> bool {
        matches!(
            self,
            Self::NothingToLearn
                | Self::TooLarge
                | Self::NotInClosedList
                | Self::AgainstDeclaration
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub count: usize,
    /// The first few.
    pub shown: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub language: Language,
    pub examples: usize,
    pub out_of_domain: usize,
    pub intents: BTreeMap<String, IntentCount>,
    pub slots: BTreeMap<String, SlotCount>,
    pub findings: BTreeMap<Kind, Findings>,
    /// [`Dataset::notes`].
    pub notes: Vec<String>,
}

impl Report {
    pub(super) fn new(dataset: &Dataset) -> Self {
        Self {
            language: dataset.language(),
            examples: dataset.examples.len(),
            out_of_domain: dataset.examples.iter().filter(|e| e.intent.is_none()).count(),
            intents: counts::intents(dataset),
            slots: counts::slots(dataset),
            findings: BTreeMap::new(),
            notes: dataset.notes.clone(),
        }
    }

    pub(super) fn add(&mut self, kind: Kind, problem: impl FnOnce() -> Problem) {
        let findings = self.findings.entry(kind).or_default();
        findings.count += 1;
        if findings.shown.len() < SHOWN {
            findings.shown.push(problem());
        }
    }

    pub fn has_errors(&self) -> bool {
        self.errors() > 0
    }

    pub fn errors(&self) -> usize {
        self.findings.iter().filter(|(kind, _)| kind.is_error()).map(|(_, found)| found.count).sum()
    }

    pub fn warnings(&self) -> usize {
        self.findings.values().map(|found| found.count).sum::<usize>() - self.errors()
    }

    /// The notes, warnings and errors without the tables of counts. Errors come last.
    pub fn problems(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))?;
            for (kind, Findings { count, shown }) in self.findings.iter().rev() {
                let severity = if kind.is_error() { "error" } else { "warning" };
                shown.iter().try_for_each(|problem| writeln!(f, "{severity}: {problem}"))?;
                if *count > shown.len() {
                    writeln!(f, "... and {} more of this kind", count - shown.len())?;
                }
            }
            Ok(())
        })
    }

    /// The totals, in one line.
    pub fn summary(&self) -> String {
        format!(
            "{} ({} out of domain), {}, {}, language {}: {}, {}",
            counted(self.examples, "example"),
            self.out_of_domain,
            counted(self.intents.len(), "intent"),
            counted(self.slots.len(), "slot"),
            self.language.code(),
            counted(self.errors(), "error"),
            counted(self.warnings(), "warning"),
        )
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let intents = self.intents.iter().map(|(name, intent)| {
            let shot = if intent.few_shot { "few-shot" } else { "many-shot" };
            (name, [intent.examples, intent.slots], shot)
        });
        write_table(f, "Intent", ["Examples", "Slots"], intents)?;
        let slots = self.slots.iter().map(|(name, slot)| {
            (name, [slot.labels, slot.values, slot.unsaid], slot.declared.as_str())
        });
        write_table(f, "Slot", ["Labels", "Values", "Not in text"], slots)?;
        write!(f, "{}{}", self.problems(), self.summary())
    }
}

/// Rows of a name, its counts and a remark.
fn write_table<'a, const N: usize>(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    headings: [&str; N],
    rows: impl Iterator<Item = (&'a String, [usize; N], &'a str)> + Clone,
) -> fmt::Result {
    let Some(widest) = rows.clone().map(|(name, ..)| printable(name).width()).max() else {
        return Ok(());
    };
    let width = widest.clamp(title.len(), 48);
    writeln!(f, "{title:width$}  {}", headings.join("  "))?;
    for (name, counts, remark) in rows {
        let mut line = printable(name);
        line += &" ".repeat(width.saturating_sub(line.width()));
        for (count, heading) in counts.iter().zip(headings) {
            line += &format!("  {count:>0$}", heading.len());
        }
        writeln!(f, "{}", format!("{line}  {remark}").trim_end())?;
    }
    writeln!(f)
}
