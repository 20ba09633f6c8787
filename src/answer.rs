//! The result of a parse. It has a fixed capacity and borrows from the text and the model.

use core::ops::Range;

use crate::text::WordSet;
use crate::values::Resolved;

/// The most slot values that one command holds.
pub const MAX_SLOTS: usize = 16;
/// The most commands that one sentence holds.
pub const MAX_COMMANDS: usize = 4;

/// The most required slots that a command names as missing.
pub const MAX_MISSING: usize = 8;

/// What a sentence means. It derefs to its first command.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'a> {
    pub text: &'a str,
    /// Never empty.
    pub(crate) commands: heapless::Vec<Command<'a>, MAX_COMMANDS>,
    guess: Option<(usize, Command<'a>)>,
    /// In a conversation, what the speaker should ask now.
    pub ask: Option<Ask<'a>>,
    /// In a conversation, how the first command comes from an earlier turn's.
    pub follows: Option<Follows>,
}

impl<'a> Answer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, commands: heapless::Vec::new(), guess: None, ask: None, follows: None }
    }

    /// Adds a command, or its refusal if something stops it.
    pub(crate) fn push(&mut self, command: Command<'a>, stop: Option<Reason>) {
        self.commands.extend([command]);
        stop.into_iter().for_each(|reason| self.refuse(self.commands.len() - 1, reason));
    }

    /// Puts another meaning, or its refusal, in place of that of a command's words.
    pub(crate) fn replace(&mut self, index: usize, command: Command<'a>, stop: Option<Reason>) {
        self.guess.take_if(|(of, _)| *of == index);
        let Command { span, words, .. } = &self.commands[index];
        self.commands[index] = Command { span: span.clone(), words: *words, ..command };
        stop.into_iter().for_each(|reason| self.refuse(index, reason));
    }

    /// Takes away a command's intent, and keeps it as the guess if it may be one.
    pub(crate) fn refuse(&mut self, index: usize, reason: Reason) {
        let command = &mut self.commands[index];
        let is_in_doubt = matches!(reason, Reason::Unsure | Reason::OutOfDomain);
        if reason.allows_guess() && self.guess.is_none() {
            self.guess = Some((index, command.clone()));
        }
        command.intent = Err(reason);
        command.confidence = if is_in_doubt { 1.0 - command.confidence } else { 1.0 };
        command.slots.clear();
        command.missing.clear();
    }

    /// Leaves one command of these bytes, which asks for nothing.
    pub(crate) fn withdraw(&mut self, span: Range<usize>) {
        self.commands.truncate(1);
        (self.commands[0].span, self.guess) = (span, None);
        self.refuse(0, Reason::Withdrawn);
    }

    /// What the command at this index would have been, had it not been refused. Ask before
    /// carrying it out. At most one command of a sentence has a guess.
    pub fn guess(&self, index: usize) -> Option<&Command<'a>> {
        self.guess.as_ref().filter(|(of, _)| *of == index).map(|(_, guess)| guess)
    }

    /// Every command, in the order spoken. There is at least one, which may have no intent.
    pub fn commands(&self) -> &[Command<'a>] {
        &self.commands
    }
}

impl<'a> core::ops::Deref for Answer<'a> {
    type Target = Command<'a>;

    fn deref(&self) -> &Self::Target {
        &self.commands[0]
    }
}

/// A question for the owner about the command at an index of [`Answer::commands`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ask<'a> {
    /// What the value of this slot is.
    Missing { command: usize, slot: &'a str },
    /// Which of its candidates this slot's first ambiguous value is. Name them in their order.
    Which { command: usize, slot: &'a str },
    /// Whether to carry out its [`Answer::guess`].
    Confirm { command: usize },
}

impl<'a> Ask<'a> {
    /// The name used in JSON, the command's index, and the slot.
    pub fn parts(self) -> (&'static str, usize, Option<&'a str>) {
        match self {
            Self::Missing { command, slot } => ("missing", command, Some(slot)),
            Self::Which { command, slot } => ("which", command, Some(slot)),
            Self::Confirm { command } => ("confirm", command, None),
        }
    }
}

/// How a command comes from that of an earlier turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Follows {
    /// It is the one that the speaker asked about.
    Reply,
    /// It is the same request once more, perhaps for another value.
    Again,
    /// It is meant in place of the earlier one, which may have to be undone.
    Amendment,
    /// It is a new action on the same thing.
    Action,
}

impl Follows {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reply => "reply",
            Self::Again => "again",
            Self::Amendment => "amendment",
            Self::Action => "action",
        }
    }
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// This sentence.
    Said,
    /// An earlier command of the conversation.
    Inherited,
    /// The conversation's defaults.
    Default,
}

impl Origin {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Said => "said",
            Self::Inherited => "inherited",
            Self::Default => "default",
        }
    }
}

/// One thing that the speaker was asked to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Command<'a> {
    /// The UTF-8 bytes of the sentence that say it.
    pub span: Range<usize>,
    /// The intent's name, or why there is none.
    pub intent: Result<&'a str, Reason>,
    /// The probability that the whole command is right; without an intent, that its refusal is.
    pub confidence: f32,
    /// Values that were said, in the order spoken, then inferred ones.
    pub slots: heapless::Vec<Slot<'a>, MAX_SLOTS>,
    /// The required slots that it lacks. Ask for them before carrying it out.
    pub missing: heapless::Vec<&'a str, MAX_MISSING>,
    pub(crate) words: WordSet,
}

impl<'a> Command<'a> {
    /// The first value of the slot with this name.
    pub fn slot(&self, name: &str) -> Option<&Slot<'a>> {
        self.slots.iter().find(|slot| slot.name == name)
    }
}

/// Why a sentence has no intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It has no word that the model knows.
    Empty,
    /// It is not a request that the model was taught.
    OutOfDomain,
    /// No intent is likely enough to act on.
    Unsure,
    /// Its intent was not allowed for this call, or by a catalog entry that it names.
    NotAllowed,
    /// It says not to do something, or makes an exception.
    Negated,
    /// It gives a closed slot a value that is not listed.
    Unlisted,
    /// It asks about an action or reports one, and does not ask for it.
    NotARequest,
    /// It breaks off before it says what is wanted.
    CutOff,
    /// It ends by taking the request back.
    Withdrawn,
    /// It is to be done only if or when something happens.
    Conditional,
    /// It has a time or an amount that its intent has no slot for.
    UnusedValue,
    /// A typed slot's words are no such value, or one outside the slot's range.
    BadValue,
    /// In a conversation, its intent is one that the owner must confirm first.
    Unconfirmed,
}

impl Reason {
    /// Whether the owner might still say yes to the command.
    pub(crate) fn allows_guess(self) -> bool {
        matches!(
            self,
            Self::Unsure
                | Self::NotARequest
                | Self::Conditional
                | Self::UnusedValue
                | Self::Unconfirmed
        )
    }

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::OutOfDomain => "out_of_domain",
            Self::Unsure => "unsure",
            Self::NotAllowed => "not_allowed",
            Self::Negated => "negated",
            Self::Unlisted => "unlisted",
            Self::NotARequest => "not_a_request",
            Self::CutOff => "cut_off",
            Self::Withdrawn => "withdrawn",
            Self::Conditional => "conditional",
            Self::UnusedValue => "unused_value",
            Self::BadValue => "bad_value",
            Self::Unconfirmed => "unconfirmed",
        }
    }
}

/// One value of one slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot<'a> {
    pub name: &'a str,
    /// The canonical form where there is one, else the words as said.
    pub value: &'a str,
    /// The UTF-8 bytes of the sentence that say it. An inferred value has none.
    pub span: Option<Range<usize>>,
    /// A value that is not from this sentence has no span.
    pub origin: Origin,
    pub confidence: f32,
    /// The meaning of a typed slot's words, if they have one.
    pub resolved: Option<Resolved>,
    /// How the words relate to the slot's catalog, if it has one and they match.
    pub listed: Option<Listed>,
    /// The id of the one entry that matches, if it has one.
    pub id: Option<&'a str>,
}

/// The most catalog entries that an ambiguous match names.
pub const MAX_CANDIDATES: usize = 4;

/// A slot's match in its catalog. Indexes are positions in the list that the catalog was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    /// One entry fits; the slot's value is its listed spelling.
    Entry { index: u32, exact: bool },
    /// Several entries fit equally well; the slot's value is the words as said.
    Ambiguous { candidates: heapless::Vec<u32, MAX_CANDIDATES> },
}
