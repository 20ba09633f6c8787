use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};
use console::style;
use tingdong::text::language_of;
use tingdong::{Dialogue, Language, Model, Options, ParseError, Parser};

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
    /// Lines are the turns of one conversation, as at the prompt; a blank line starts a new one
    #[arg(long, conflicts_with = "expect")]
    dialogue: bool,
    /// In a conversation, the value of a slot that a command leaves out. Repeatable
    #[arg(long, value_name = "SLOT=VALUE", requires = "dialogue", value_parser = default)]
    default: Vec<(String, String)>,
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
  tingdong parse --dialogue --default house_place=kitchen < turns.txt
  tingdong parse --model skill.tdm --vote";

const PROMPT_HELP: &str = "Type a sentence; a blank line starts a new conversation. :vote shows or hides the slot models' vote; Ctrl-D leaves.";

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
            let is_prompt = self.text.is_none() && on_terminal && typed && !self.json;
            let mut dialogue = (self.dialogue || is_prompt).then(Dialogue::new);
            for (slot, value) in &self.default {
                let set = dialogue.as_mut().map(|it| it.set_default(slot, Some(value)));
                set.transpose().with_context(|| format!("--default {slot}"))?;
            }
            given.iter().try_for_each(|parser| self.check(parser.model(), expect))?;
            let parsers = Parsers { arguments: self, given, embedded: HashMap::new(), last: None };
            let mut session = Session { options, form, parsers, dialogue };
            if is_prompt {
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

    /// Refuses options that name a slot which the model lacks.
    fn check(&self, model: &Model, expect: Option<(&str, &str)>) -> Result<()> {
        if let Some(expected @ (intent, slot)) = expect {
            ensure!(has_slot(model, expected), "the model has no slot {intent}.{slot}");
        }
        for (slot, _) in &self.default {
            ensure!(model.slot_index(slot).is_ok(), "the model has no slot {slot:?}");
        }
        Ok(())
    }
}

fn default(text: &str) -> Result<(String, String)> {
    let (slot, value) = text.split_once('=').context("write SLOT=VALUE")?;
    Ok((slot.into(), value.into()))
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
    options: &'a Options<'a>,
    form: Form,
    parsers: Parsers<'a>,
    dialogue: Option<Dialogue>,
}

struct Parsers<'a> {
    arguments: &'a Parse,
    /// The model that was asked for. Without one, each embedded model is opened when first needed.
    given: Option<Parser>,
    embedded: HashMap<Language, Parser>,
    /// The language of the conversation's last turn.
    last: Option<Language>,
}

impl Session<'_> {
    fn prompt(&mut self) -> Result<()> {
        let (help, prompt) = (style(PROMPT_HELP).dim(), style("> ").bold());
        write!(io::stdout(), "{help}\n{prompt}")?;
        lines::answer_each(None, |line, output| {
            match (line.text.trim(), &mut self.form) {
                ("", _) => self.start_anew(),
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
        if text.trim().is_empty() {
            self.start_anew();
        }
        let refusal = match line.refusal {
            Some(refusal) => Some(refusal),
            None => {
                let dialogue = self.dialogue.as_mut();
                let parser = self.parsers.of(text, dialogue.is_some(), options)?;
                if let Form::Explained { vote } = form {
                    explain(parser, dialogue, text, options, vote, output)?
                } else {
                    let answer = match dialogue {
                        Some(dialogue) => dialogue.hear(parser, text, options),
                        None => parser.parse_with(text, options),
                    };
                    if let Ok(answer) = &answer {
                        form.write(output, answer.json(), answers::plain(answer))?;
                    }
                    answer.err()
                }
            }
        };
        if let Some(refusal) = refusal {
            form.write(output, refusal.json(text), format_args!("(refused) {refusal}"))?;
        }
        Ok(refusal)
    }

    fn start_anew(&mut self) {
        self.dialogue.iter_mut().for_each(Dialogue::reset);
        self.parsers.last = None;
    }
}

impl Parsers<'_> {
    fn of(&mut self, text: &str, is_turn: bool, options: &Options) -> Result<&mut Parser> {
        if let Some(parser) = &mut self.given {
            return Ok(parser);
        }
        // A reply such as "7:30" has no script of its own.
        let kept = self.last.filter(|_| is_turn && !text.contains(char::is_alphabetic));
        let language = *self.last.insert(kept.unwrap_or(language_of(text)));
        Ok(match self.embedded.entry(language) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => {
                let parser = self.arguments.engine.open(&ModelName::Embedded(language))?;
                self.arguments.check(parser.model(), options.expect)?;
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
