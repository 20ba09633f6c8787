use std::ffi::OsString;

use anyhow::{Result, bail};
use tingdong::text::language_of;
use tingdong::values::{self, LocalTime};
use tingdong::{Language, ValueKind};

use crate::{arguments, lines};

/// Read words as a number, a time or another typed value, and print it as JSON (or null)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Resolve {
    /// The words. Without them, each line of standard input gets one line in answer
    text: Option<OsString>,
    /// The type of the value
    #[arg(long, value_parser = arguments::one_of(&ValueKind::ALL, ValueKind::name))]
    kind: ValueKind,
    /// The language [default: by the text's script]
    #[arg(long, value_parser = arguments::language())]
    lang: Option<Language>,
    /// The local time, such as 2027-01-02T08:00:00. Without it, "tomorrow" stays unresolved
    #[arg(long, value_name = "TIME", value_parser = arguments::local_time)]
    now: Option<LocalTime>,
}

const EXAMPLES: &str = "\
Examples:
  tingdong resolve --kind duration \"一个半小时\"
  tingdong resolve --kind datetime --now 2027-01-02T08:00:00 \"tomorrow at seven am\"
  tingdong resolve --kind recurrence \"every other monday\"
  tingdong resolve --kind temperature -- -5°C";

impl Resolve {
    pub fn run(&self) -> Result<()> {
        lines::answer_each(self.text.as_deref(), |line, output| {
            let language = self.lang.unwrap_or_else(|| language_of(&line.text));
            let resolved = match line.refusal {
                None => values::resolve(language, self.kind, &line.text, self.now),
                Some(refusal) if self.text.is_some() => bail!(refusal),
                Some(_) => None,
            };
            match resolved {
                Some(resolved) => Ok(writeln!(output, "{resolved}")?),
                None => Ok(writeln!(output, "null")?),
            }
        })
    }
}
