//! What a language provides. Its words are all in the text stage's normal form.

use super::cue::Phrasing;
use super::grammar::Grammar;

/// The word at an offset from the one in question; empty beyond the sentence.
pub(crate) type Around<'f, 'w> = &'f dyn Fn(isize) -> &'w str;

pub(crate) struct Lexicon {
    /// The form of a character that all its variants fold to.
    pub standard_form: fn(char) -> char,
    /// The same for a word that only its neighbours show to be a variant.
    pub standard_form_among: fn(Around) -> Option<char>,
    /// How many words from this one on carry nothing; 0 if it is no filler.
    ///
    /// Model files store keys of words, so a change here or above is a new format version.
    pub filler_length: fn(Around) -> usize,
    /// The expressions of a class, such as "thank you" and 谢谢.
    pub expressions: fn(WordClass) -> &'static [&'static str],
    /// The value of a word that is a numeral even in a name.
    pub numeral: fn(&str) -> Option<u32>,
    /// How a character may be read in a name, if it stands for a syllable.
    pub sounds: fn(char) -> Sounds,
    /// Whether both spellings are said alike.
    pub keeps_sound: fn(&Slip) -> bool,
    /// Adds the sounds of a word that is spelt in letters. Any other stands for itself.
    pub pronounce: fn(&str, &mut Phones),
    pub values: &'static Grammar,
    pub phrasing: &'static Phrasing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum WordClass {
    /// May come before a request's verb.
    Preamble,
    /// Starts a request.
    Verb,
    /// Starts a question.
    QuestionOpener,
    /// Makes a question wherever it stands.
    QuestionWord,
    Determiner,
    /// Stands inside a clause, and seldom inside the name of a thing.
    Link,
    /// A kind of device, which may end the name of one.
    Appliance,
    /// Often ends up at the start of a tagged name.
    LeadingParticle,
    /// The same, at its end.
    TrailingParticle,
    /// Joins two names, or the parts of a number.
    Joiner,
    /// May stand between two commands.
    Connective,
    /// Leaves out what comes next.
    Exception,
    /// Negates what follows, wherever it stands.
    Negator,
    /// Negates a request only where it opens a clause, or follows a [`Self::BeforeWeakNegator`].
    WeakNegator,
    BeforeWeakNegator,
    /// Has a negator in it, and negates nothing: 特别.
    FalseNegator,
    /// Makes a negator after it a suggestion or a question.
    Suggester,
    /// Makes a negator before it a reminder or a remark.
    NoCommand,
    /// Brings in a message, a title or a condition, whose negation need not be the command's.
    Embedder,
    /// May come before the value in a reply.
    LeadIn,
    /// The same, after it.
    Tail,
    /// A reply that gives no value.
    Evasion,
}

/// One way to read a character, as numbers that are not the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sound {
    pub exact: u16,
    /// The same for all the sounds that common accents merge.
    pub blurred: u16,
}

/// The likeliest comes first.
pub(crate) type Sounds = [Option<Sound>; 3];

/// A sound of a spelt word, as a byte that is not the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phone {
    Consonant(u8),
    /// Its two cases are the long and the short form of one vowel.
    Vowel(u8),
}

pub(crate) type Phones = heapless::Vec<Phone, 256>;

/// The letters in which two spellings differ, and those around them.
pub(crate) struct Slip<'a> {
    pub before: &'a [u8],
    /// The shorter comes first.
    pub letters: [&'a [u8]; 2],
    pub after: &'a [u8],
}
