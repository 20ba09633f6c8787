//! What the restraint network says of each word, and the ways of speaking that stop a command.

use serde::{Deserialize, Serialize};

/// The network's scores for a word: one for each [`Role`], then one for each [`Form`].
pub const COLUMNS: usize = Role::ALL.len() + Form::ALL.len();

/// What a word does in its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Command,
    /// The first word of a further command.
    Start,
    /// A wake word, a hesitation or a connective.
    Filler,
    /// Taken back, or saying so: the "seven no" of "at seven no eight".
    Withdrawn,
    Excepted,
    Condition,
    /// The first word of one of the things that share a verb.
    Item,
    /// A further word of such a thing.
    InItem,
    /// An opening place or time that holds for every command.
    Shared,
}

impl Role {
    /// In the order of the network's columns.
    pub const ALL: [Self; 9] = [
        Self::Command,
        Self::Start,
        Self::Filler,
        Self::Withdrawn,
        Self::Excepted,
        Self::Condition,
        Self::Item,
        Self::InItem,
        Self::Shared,
    ];

    pub fn manner(self) -> Option<Manner> {
        match self {
            Self::Excepted => Some(Manner::Exception),
            Self::Condition => Some(Manner::Condition),
            _ => None,
        }
    }
}

/// What a word's clause is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It wants something done, if only by complaining: "it's too loud".
    Request,
    Question,
    /// It remarks or reports, and asks for nothing.
    Statement,
    /// It wants something left undone.
    Negated,
    CutOff,
}

impl Form {
    /// In the order of the network's columns.
    pub const ALL: [Self; 5] =
        [Self::Request, Self::Question, Self::Statement, Self::Negated, Self::CutOff];

    pub fn manner(self) -> Option<Manner> {
        match self {
            Self::Request => None,
            Self::Question => Some(Manner::Question),
            Self::Statement => Some(Manner::Statement),
            Self::Negated => Some(Manner::Negation),
            Self::CutOff => Some(Manner::CutOff),
        }
    }
}

/// A way of speaking that stops a command, unless its intent was taught with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    Question,
    Statement,
    Negation,
    /// A word that negates, whatever the network makes of it: "don't wake me".
    Negator,
    CutOff,
    Condition,
    Exception,
    /// A time or a repeat that no slot takes.
    LooseTime,
    LooseDuration,
    /// A number with a unit, that no slot takes.
    LooseAmount,
    LooseNumber,
    /// A slot for a time, whose words resolve to none: "on my birthday".
    VagueTime,
    /// The same for any other type: "a bit".
    VagueAmount,
}

impl Manner {
    /// Those that show in a command's wording.
    pub const OF_WORDING: [Self; 7] = [
        Self::Question,
        Self::Statement,
        Self::Negation,
        Self::Negator,
        Self::CutOff,
        Self::Condition,
        Self::Exception,
    ];
    /// Those that show in its values.
    pub const OF_VALUES: [Self; 6] = [
        Self::LooseTime,
        Self::LooseDuration,
        Self::LooseAmount,
        Self::LooseNumber,
        Self::VagueTime,
        Self::VagueAmount,
    ];
}
