//! The result of a parse. It has a fixed capacity and borrows from the text and the model.

use core::ops::Range;

use crate::values::Resolved;

/// The most slot values that one command holds.
pub const MAX_SLOTS: usize = 16;
/// The most commands that one sentence holds.
pub const MAX_COMMANDS: usize = 4;

/// What a sentence means. It derefs to its first command.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<'a> {
    pub text: &'a str,
    /// Never empty.
    pub(crate) commands: heapless::Vec<Command<'a>, MAX_COMMANDS>,
}

impl<'a> Answer<'a> {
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
    /// The probability of the intent; without one, that of the likeliest intent being wrong.
    pub confidence: f32,
    /// Values that were said, in the order spoken, then inferred ones.
    pub slots: heapless::Vec<Slot<'a>, MAX_SLOTS>,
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
    /// Its intent was not allowed for this call.
    NotAllowed,
    /// It says not to do something.
    Negated,
    /// It gives a closed slot a value that is not listed.
    Unlisted,
}

impl Reason {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::OutOfDomain => "out_of_domain",
            Self::Unsure => "unsure",
            Self::NotAllowed => "not_allowed",
            Self::Negated => "negated",
            Self::Unlisted => "unlisted",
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
