//! What words that are no times say about a sentence's times.

use crate::values::cursor::Cursor;
use crate::values::grammar::Grammar;
use crate::values::time::Leaning;

#[derive(Clone, Copy)]
pub enum Hint {
    Leans(Leaning),
    /// A verb such as "change": two times are an old and a new one.
    Moves,
    /// Words that only look like a hint, as a greeting does.
    Nothing,
}

#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub leaning: Option<Leaning>,
    pub moves: bool,
}

impl Hints {
    pub(super) fn of(grammar: &Grammar, text: &str) -> Self {
        let (mut hints, mut c) = (Self::default(), Cursor::new(text));
        let rank = |leaning| match leaning {
            None => 0,
            Some(Leaning::Alarm) => 1,
            Some(Leaning::Waking) => 2,
            Some(Leaning::Part(_)) => 3,
        };
        while !c.is_empty() {
            match c.pick(grammar.hints) {
                Some(Hint::Leans(leaning)) if rank(Some(leaning)) > rank(hints.leaning) => {
                    hints.leaning = Some(leaning);
                }
                Some(Hint::Moves) => hints.moves = true,
                Some(_) => {}
                None => c.step(),
            }
        }
        hints
    }
}
