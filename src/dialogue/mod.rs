//! A conversation: what is missing, and what was said before.
//!
//! A turn that leans on the last command is joined with it into one whole sentence, which the
//! engine then reads and checks like any other. So nothing here knows an intent or a slot.

mod action;
mod change;
mod defaults;
mod exchange;
mod fragment;
mod frame;
mod outcome;
mod reply;
mod thing;
mod times;
mod turn;

pub use defaults::{MAX_DEFAULT_BYTES, MAX_DEFAULTS};

use core::fmt;

use crate::answer::{Answer, MAX_CANDIDATES, MAX_COMMANDS};
use crate::error::ParseError;
use crate::infer::Observer;
use crate::options::Options;
use crate::parser::Parser;
use crate::text::Words;
use crate::values::LocalTime;
use defaults::Defaults;
use frame::{Candidate, Frame};
use turn::Turn;

/// The seconds after which a conversation is over, unless [`Dialogue::set_timeout`] says otherwise.
pub const DEFAULT_TIMEOUT: u32 = 60;

/// One conversation with any model. It has a fixed size, and a turn allocates nothing.
///
/// ```
/// use tingdong::{Ask, Dialogue, Language, Model, Options, Origin};
///
/// let (mut parser, mut dialogue) = (Model::embedded(Language::En)?.parser(), Dialogue::new());
/// let options = Options { now: "2027-01-02T08:00:00".parse().ok(), ..Options::default() };
///
/// let ask = dialogue.hear(&mut parser, "set an alarm for tomorrow", &options)?.ask;
/// assert_eq!(ask, Some(Ask::Missing { command: 0, slot: "time" }));
/// let answer = dialogue.hear(&mut parser, "seven thirty", &options)?;
/// assert_eq!((answer.intent, answer.ask), (Ok("alarm_set"), None));
/// assert_eq!(answer.slot("date").unwrap().origin, Origin::Inherited);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Dialogue {
    timeout: u32,
    defaults: Defaults,
    memory: Option<Memory>,
    words: Words,
    /// What the last answer's commands borrow their values from.
    frames: [Frame; MAX_COMMANDS],
}

/// The command that the next turn may lean on.
struct Memory {
    frame: Frame,
    pending: Option<Pending>,
    /// Whether a reply to the question has already been not understood.
    is_retry: bool,
    /// The hour of its clock time.
    hour: Option<u32>,
    model: u32,
    heard: Option<LocalTime>,
}

/// The question that is open.
#[derive(Clone, PartialEq)]
enum Pending {
    Missing(u16),
    /// Which entry the slot's `nth` value is.
    Which {
        slot: u16,
        nth: usize,
        candidates: heapless::Vec<Candidate, MAX_CANDIDATES>,
    },
    Confirm,
    /// The rest of a sentence that broke off. The frame has only its words.
    Rest,
}

impl Dialogue {
    pub fn new() -> Self {
        Self {
            timeout: DEFAULT_TIMEOUT,
            defaults: Defaults::default(),
            memory: None,
            words: Words::default(),
            frames: Default::default(),
        }
    }

    /// Forgets what was said. The defaults and the timeout stay.
    pub fn reset(&mut self) {
        self.memory = None;
    }

    /// Sets for how many seconds of [`Options::now`] a command is remembered.
    pub fn set_timeout(&mut self, seconds: u32) {
        self.timeout = seconds;
    }

    /// Gives a slot these words in each command that could have it and does not. `None` ends that.
    pub fn set_default(&mut self, slot: &str, value: Option<&str>) -> Result<(), ParseError> {
        self.defaults.set(slot, value)
    }

    /// Answers the next turn. Carry out each command that has an intent, lacks nothing and has no
    /// ambiguous value, and put [`Answer::ask`] to the owner. An error changes nothing.
    pub fn hear<'a>(
        &'a mut self,
        parser: &'a mut Parser,
        text: &'a str,
        options: &Options,
    ) -> Result<Answer<'a>, ParseError> {
        self.hear_observing(parser, text, options, None)
    }

    /// The same, showing the vote on the turn's own words as [`Parser::parse_observing`] does.
    pub fn hear_observing<'a>(
        &'a mut self,
        parser: &'a mut Parser,
        text: &'a str,
        options: &Options,
        observer: Option<Observer>,
    ) -> Result<Answer<'a>, ParseError> {
        let model = parser.model().content_hash();
        let mut session = parser.session();
        let mut answer = session.parse(text, options, observer);
        let Ok(parsed) = &mut answer else { return answer };
        let Self { timeout, defaults, memory, words, frames } = self;
        words.read(text)?;
        // A caller who says what the sentence is has no use for what came before.
        let is_told = options.known_intent.is_some() || options.expect.is_some();
        memory.take_if(|it| is_told || it.model != model || it.is_over(options.now, *timeout));
        let options = Options { known_intent: None, expect: None, ..*options };
        let turn = &mut Turn { metadata: session.metadata(), session, options, text, words };
        exchange::answer(turn, parsed, frames, memory, defaults);
        answer
    }
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::new()
    }
}

/// Shows nothing that was said.
impl fmt::Debug for Dialogue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Dialogue").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}

impl Memory {
    /// A clock that was set back says nothing of how long ago it was.
    fn is_over(&self, now: Option<LocalTime>, timeout: u32) -> bool {
        let age = now.zip(self.heard).map(|(now, heard)| (now - heard).num_seconds());
        age.is_some_and(|age| !(0..=i64::from(timeout)).contains(&age))
    }

    fn missing(&self) -> Option<u16> {
        match self.pending {
            Some(Pending::Missing(slot)) => Some(slot),
            _ => None,
        }
    }
}
