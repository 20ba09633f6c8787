//! The words by which a turn of a conversation leans on the one before.

/// A class of expressions. One expression may be in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Yes,
    /// Declines, or brings in a correction.
    No,
    /// Drops the matter, whatever else is said.
    GiveUp,
    /// May stand in a refusal without saying anything new.
    Refusable,
    /// Adds nothing to a short turn.
    Aside,
    /// Opens or closes the same request for another value: "what about", 呢.
    Likewise,
    /// Opens or closes a correction: "I meant", "instead".
    Rather,
    /// Says that the corrected value comes next, whatever came before.
    Meant,
    /// Opens a correction, or else a new setting: "make it", 改成.
    Change,
    /// Comes before the value that a correction takes back.
    Not,
    /// Asks for the very same once more.
    Again,
    /// Stands for the thing that was last spoken of.
    Pronoun,
    /// A pronoun that may also stand before a noun.
    Demonstrative,
    /// After a value, stands for the rest of that thing: "the bedroom one", 卧室的.
    Stub,
    /// Beside a pronoun, shows that it may stand for nothing: "is it raining".
    Copula,
    /// Says what to do to a thing, or which of its properties to change, and names no thing.
    Action,
    /// An action on something that was arranged, which its time helps to name.
    Undo,
    /// Comes before a setting, which is no part of a thing's name.
    Target,
    /// A function word.
    Small,
    /// A function word that is never the first or last of a name.
    Linking,
    /// Keeps a default from narrowing a command.
    Everything,
    /// Chooses the last of several.
    Last,
    /// Comes before the number of a choice.
    Numbered,
}

/// How a language puts a sentence together.
pub(crate) struct Phrasing {
    pub cues: fn(Cue) -> &'static [&'static str],
    /// What stands between words.
    pub space: &'static str,
    /// Whether a time or a place comes before what it belongs to.
    pub adjuncts_lead: bool,
    /// Puts a clock time before noon, and after it.
    pub halves: [&'static str; 2],
    /// Marks a thing as the one already spoken of.
    pub article: &'static str,
    /// The words before a thing that is to be changed, and before its new value.
    pub change: [&'static str; 2],
}
