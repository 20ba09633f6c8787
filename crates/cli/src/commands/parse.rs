use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use tingdong::text::language_of;
use tingdong::{Language, Options, ParseError, Parser};

use crate::answers;
use crate::arguments::Engine;
use crate::lines::{self, Line};
use crate::models::ModelName;
use crate::terminal::printable;

/// Find the intent and slots of a sentence
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Parse {
    /// The sentence. Without it, each line of standard input gets one line in answer
    text: Option<OsString>,
    /// zh, en, a .tdm file or a model folder [default: by each sentence's script]
    #[arg(long, short)]
    model: Option<ModelName>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: Engine,
}

const EXAMPLES: &str = "\
Examples:
  tingdong parse --now 2027-01-02T08:00:00 \"明天早上七点叫我起床\"
  tingdong parse --json --model skill.tdm < sentences.txt
  tingdong parse --intent alarm_set --sensitivity 0.2 \"wake me at six\"";

impl Parse {
    pub fn run(&self) -> Result<()> {
        let given = self.model.as_ref().map(|name| self.engine.parser(name)).transpose()?;
        let mut parsers = Parsers { engine: &self.engine, given, embedded: HashMap::new() };
        let on_terminal = io::stdout().is_terminal();
        let mut last_refusal = None;
        self.engine.with_options(|options| {
            lines::answer_each(self.text.as_deref(), |line, output| {
                if self.json && on_terminal {
                    // JSON lets some control characters stand in a string.
                    let mut json = Vec::new();
                    last_refusal = self.answer(&mut parsers, &line, options, &mut json)?;
                    write!(output, "{}", printable(str::from_utf8(&json)?))?;
                } else {
                    last_refusal = self.answer(&mut parsers, &line, options, output)?;
                }
                Ok(writeln!(output)?)
            })
        })?;
        match last_refusal {
            Some(refusal) if self.text.is_some() => bail!(refusal),
            _ => Ok(()),
        }
    }

    /// Gives the refusal, if the line met one.
    fn answer(
        &self,
        parsers: &mut Parsers,
        line: &Line,
        options: &Options,
        output: &mut dyn Write,
    ) -> Result<Option<ParseError>> {
        let parsed = match line.refusal {
            Some(refusal) => Err(refusal),
            None => parsers.choose(&line.text)?.parse_with(&line.text, options),
        };
        match &parsed {
            Ok(answer) if self.json => write!(output, "{}", answer.json()),
            Ok(answer) => write!(output, "{}", answers::plain(answer)),
            Err(refusal) if self.json => write!(output, "{}", refusal.json(&line.text)),
            Err(refusal) => write!(output, "(refused) {refusal}"),
        }?;
        Ok(parsed.err())
    }
}

/// The model that was asked for, or else the embedded ones, each opened when first needed.
struct Parsers<'a> {
    engine: &'a Engine,
    given: Option<Parser>,
    embedded: HashMap<Language, Parser>,
}

impl Parsers<'_> {
    fn choose(&mut self, text: &str) -> Result<&mut Parser> {
        if let Some(parser) = &mut self.given {
            return Ok(parser);
        }
        Ok(match self.embedded.entry(language_of(text)) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let parser = self.engine.parser(&ModelName::Embedded(*place.key()))?;
                place.insert(parser)
            }
        })
    }
}
