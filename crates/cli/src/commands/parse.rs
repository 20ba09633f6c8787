use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};
use console::style;
use tingdong::text::language_of;
use tingdong::{Language, Model, Options, ParseError, Parser};

use crate::answers;
use crate::engine::Engine;
use crate::explain::explain;
use crate::lines::{self, Line};
use crate::models::ModelName;
use crate::terminal::printable;

/// Find the intent and slots of a sentence
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Parse {
    /// The sentence. Without it: a prompt on a terminal, else one answer for each line of input
    text: Option<OsString>,
    /// zh, en, a .tdm file or a model folder [default: by each sentence's script]
    #[arg(long, short)]
    model: Option<ModelName>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Show what each slot model voted for, on several lines
    #[arg(long, conflicts_with = "json")]
    vote: bool,
    /// The speaker has just asked for this slot, so a bare value is taken as it
    #[arg(long, value_name = "INTENT.SLOT")]
    expect: Option<String>,
    #[command(flatten)]
    engine: Engine,
}

const EXAMPLES: &str = "\
Examples:
  tingdong parse --now 2027-01-02T08:00:00 \"明天早上七点叫我起床\"
  tingdong parse --json --model skill.tdm < sentences.txt
  tingdong parse --intent alarm_set --sensitivity 0.2 \"wake me at six\"
  tingdong parse --catalog artist_name=artists.txt \"播放周杰轮的歌\"
  tingdong parse --expect alarm_set.time \"seven thirty\"
  tingdong parse --model skill.tdm --vote";

const PROMPT_HELP: &str =
    "Type a sentence. :vote shows or hides the slot models' vote; Ctrl-D leaves.";

#[derive(Clone, Copy)]
enum Form {
    Plain,
    Json,
    /// JSON lets some control characters stand in a string; this form escapes those too.
    TerminalJson,
    Explained {
        vote: bool,
    },
}

impl Parse {
    pub fn run(&self) -> Result<()> {
        let given = self.model.as_ref().map(|name| self.engine.open(name)).transpose()?;
        let (on_terminal, typed) = (io::stdout().is_terminal(), io::stdin().is_terminal());
        let form = match self.json {
            true if on_terminal => Form::TerminalJson,
            true => Form::Json,
            false if self.vote || on_terminal && (typed || self.text.is_some()) => {
                Form::Explained { vote: self.vote }
            }
            false => Form::Plain,
        };
        let expect = self
            .expect
            .as_deref()
            .map(|name| split_expected(name, given.as_ref().map(Parser::model)))
            .transpose()?;
        self.engine.with_options(|options| {
            let options = &Options { expect, ..*options };
            let mut session =
                Session { engine: &self.engine, options, form, given, embedded: HashMap::new() };
            if self.text.is_none() && on_terminal && typed && !self.json {
                return session.prompt();
            }
            let mut refusal = None;
            lines::answer_each(self.text.as_deref(), |line, output| {
                refusal = session.answer(&line, output)?;
                Ok(())
            })?;
            // In a stream, a refused line is one answer among many.
            match refusal {
                Some(refusal) if self.text.is_some() => bail!(refusal),
                _ => Ok(()),
            }
        })
    }
}

/// Either name may hold a dot, so the model decides where one ends. The embedded ones' hold none.
fn split_expected<'n>(name: &'n str, model: Option<&Model>) -> Result<(&'n str, &'n str)> {
    let mut splits = name.match_indices('.').map(|(dot, _)| (&name[..dot], &name[dot + 1..]));
    let found = splits.find(|&expected| model.is_none_or(|model| has_slot(model, expected)));
    found.with_context(|| format!("--expect {name} is not an INTENT.SLOT of the model"))
}

fn has_slot(model: &Model, (intent, slot): (&str, &str)) -> bool {
    let (Ok(intent), Ok(slot)) = (model.intent_index(intent), model.slot_index(slot)) else {
        return false;
    };
    let intent = &model.metadata().intents[intent];
    let mut slots = intent.tagged.iter().chain(intent.inferred.iter().map(|found| &found.slot));
    slots.any(|&found| usize::from(found) == slot)
}

struct Session<'a> {
    engine: &'a Engine,
    options: &'a Options<'a>,
    form: Form,
    /// The model that was asked for. Without one, each embedded model is opened when first needed.
    given: Option<Parser>,
    embedded: HashMap<Language, Parser>,
}

impl Session<'_> {
    fn prompt(&mut self) -> Result<()> {
        let (help, prompt) = (style(PROMPT_HELP).dim(), style("> ").bold());
        write!(io::stdout(), "{help}\n{prompt}")?;
        lines::answer_each(None, |line, output| {
            match (line.text.trim(), &mut self.form) {
                ("", _) => {}
                (":vote", Form::Explained { vote }) => {
                    *vote = !*vote;
                    writeln!(output, "The vote is {}.", if *vote { "shown" } else { "hidden" })?;
                }
                (command, _) if command.starts_with(':') => writeln!(output, "{help}")?,
                _ => _ = self.answer(&line, output)?,
            }
            Ok(write!(output, "{prompt}")?)
        })?;
        Ok(writeln!(io::stdout())?)
    }

    /// Gives the refusal, if the line met one.
    fn answer(&mut self, line: &Line, output: &mut dyn Write) -> Result<Option<ParseError>> {
        let (form, options, text) = (self.form, self.options, &*line.text);
        let refusal = match (line.refusal, form) {
            (Some(refusal), _) => Some(refusal),
            (None, Form::Explained { vote }) => {
                explain(self.parser(text)?, text, options, vote, output)?
            }
            (None, _) => match self.parser(text)?.parse_with(text, options) {
                Ok(answer) => {
                    form.write(output, answer.json(), answers::plain(&answer))?;
                    None
                }
                Err(refusal) => Some(refusal),
            },
        };
        if let Some(refusal) = refusal {
            form.write(output, refusal.json(text), format_args!("(refused) {refusal}"))?;
        }
        Ok(refusal)
    }

    fn parser(&mut self, text: &str) -> Result<&mut Parser> {
        if let Some(parser) = &mut self.given {
            return Ok(parser);
        }
        Ok(match self.embedded.entry(language_of(text)) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let parser = self.engine.open(&ModelName::Embedded(*place.key()))?;
                if let Some(expected @ (intent, slot)) = self.options.expect {
                    ensure!(
                        has_slot(parser.model(), expected),
                        "the model has no slot {intent}.{slot}"
                    );
                }
                place.insert(parser)
            }
        })
    }
}

impl Form {
    fn write(
        self,
        output: &mut dyn Write,
        json: impl Display,
        plain: impl Display,
    ) -> io::Result<()> {
        match self {
            Self::Json => writeln!(output, "{json}"),
            Self::TerminalJson => writeln!(output, "{}", printable(&json.to_string())),
            Self::Plain | Self::Explained { .. } => writeln!(output, "{plain}"),
        }
    }
}
