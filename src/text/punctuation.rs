//! The kinds of punctuation, for both readers of folded text: words, and values.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Punctuation {
    /// May be part of a number: `-3`, `2.5`, `7:30`, `3/26`, `1,000`.
    Sign,
    /// Ends a clause, and is never part of a number.
    Stop,
    Apostrophe,
    /// A bracket or a quotation mark.
    Enclosure,
}

impl Punctuation {
    pub fn of(folded: char) -> Option<Self> {
        Some(match folded {
            '.' | ':' | ',' | '/' | '-' => Self::Sign,
            ';' | '!' | '?' | '、' | '。' => Self::Stop,
            '\'' | '’' => Self::Apostrophe,
            '"' | '(' | ')' | '“' | '”' | '‘' => Self::Enclosure,
            _ => return None,
        })
    }

    /// Whether a speaker pauses at this character, where it is no part of a number.
    pub fn is_pause(folded: char) -> bool {
        matches!(folded, ',' | '.') || Self::of(folded) == Some(Self::Stop)
    }
}
