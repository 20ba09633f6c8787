//! The result of a parse. It has a fixed capacity and borrows from the text and the model.

use core::ops::Range;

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
}

impl<'a> Answer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, commands: heapless::Vec::new(), guess: None }
    }

    /// Adds a command, or its refusal if something stops it.
    pub(crate) fn push(&mut self, command: Command<'a>, stop: Option<Reason>) {
        let Some(reason) = stop else { return self.commands.extend([command]) };
        let is_in_doubt = matches!(reason, Reason::Unsure | Reason::OutOfDomain);
        self.commands.extend([Command {
            span: command.span.clone(),
            intent: Err(reason),
            confidence: if is_in_doubt { 1.0 - command.confidence } else { 1.0 },
            slots: heapless::Vec::new(),
            missing: heapless::Vec::new(),
        }]);
        if reason.allows_guess() && self.guess.is_none() {
            self.guess = Some((self.commands.len() - 1, command));
        }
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
}

impl Reason {
    /// Whether the owner might still say yes to the command.
    pub(crate) fn allows_guess(self) -> bool {
        matches!(self, Self::Unsure | Self::NotARequest | Self::Conditional | Self::UnusedValue)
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
