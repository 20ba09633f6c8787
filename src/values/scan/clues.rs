//! What words that are no times say about a sentence's times.

use crate::lang::grammar::cursor::Cursor;
use crate::lang::grammar::time::Leaning;
use crate::lang::grammar::{Clue, Grammar};

#[derive(Clone, Copy, Default)]
pub struct Clues {
    pub leaning: Option<Leaning>,
    pub moves: bool,
}

impl Clues {
    pub(super) fn of(grammar: &Grammar, text: &str) -> Self {
        let (mut clues, mut c) = (Self::default(), Cursor::new(text));
        let rank = |leaning| match leaning {
            None => 0,
            Some(Leaning::Alarm) => 1,
            Some(Leaning::Waking) => 2,
            Some(Leaning::Part(_)) => 3,
        };
        while !c.is_empty() {
            match c.pick(grammar.clues) {
                Some(Clue::Leans(leaning)) if rank(Some(leaning)) > rank(clues.leaning) => {
                    clues.leaning = Some(leaning);
                }
                Some(Clue::Moves) => clues.moves = true,
                Some(_) => {}
                None => c.step(),
            }
        }
        clues
    }
}
