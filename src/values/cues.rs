//! What the words outside every slot say about the day, and about morning or evening.

use super::cursor::Cursor;
use super::grammar::Grammar;
use super::time::{Day, When};

/// The cues in one stretch of text between slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Cues {
    /// Those that the stretch starts with.
    pub opening: When,
    /// Those that it ends with.
    pub closing: When,
    /// All of them. Of two that disagree, the later counts.
    pub all: When,
    /// Whether it holds nothing else but words such as "at" and 的.
    pub joins: bool,
    /// Whether it is the "to" of a range.
    pub range: bool,
    /// Whether it starts with "from now" or 后.
    pub trails_ahead: bool,
    /// Whether it ends with "in" or 过.
    pub leads_ahead: bool,
}

/// A lone number, month or festival is too often something else: 3号闹钟, "may", 大雪.
fn is_cue(piece: &When) -> bool {
    let day = match piece.day {
        Some(Day::Ahead(_)) => true,
        Some(Day::OfMonth(_)) => piece.month.is_some(),
        _ => piece.weekdays.is_some() || piece.week.is_some() || piece.part.is_some(),
    };
    day && piece.clock.is_none() && piece.shift.is_none()
}

impl Cues {
    /// Scans a normalised `text`.
    pub fn scan(grammar: &Grammar, text: &str, after_slot: bool) -> Self {
        let start = Cursor::new(text);
        let range = start.sees(|c| c.need_any(grammar.range).filter(|()| c.is_empty()));
        let trails_ahead = start.sees(|c| c.need_any(grammar.trails_ahead));
        let mut cues = Self { joins: true, range, trails_ahead, ..Self::default() };
        let (mut c, mut after_day) = (start, false);
        while !c.is_empty() {
            cues.leads_ahead |=
                c.sees(|c| c.need_any(grammar.leads_ahead).filter(|()| c.is_empty()));
            // 晚 alone is no cue, but it is in 周五晚.
            if !after_day && (grammar.false_cue)(&mut c) {
                cues.interrupt();
                continue;
            }
            let piece = grammar.piece(&mut c);
            after_day = piece.is_some_and(|piece| piece.names_date() && is_cue(&piece));
            match piece {
                Some(piece) if is_cue(&piece) => cues.add(&piece),
                Some(piece) if piece == When::default() => {}
                // "Am" is a time's only right after it.
                Some(piece)
                    if after_slot && cues.joins && piece.clock.is_none() && piece.has_half() =>
                {
                    cues.opening = cues.opening.and(&piece).unwrap_or(cues.opening);
                }
                Some(_) => cues.interrupt(),
                None if grammar.filler(&mut c) => {}
                None => {
                    c.step();
                    cues.interrupt();
                }
            }
        }
        // "To" and 到 are harmless before a value, but part two.
        cues.joins &= !start.sees(|c| c.need_any(grammar.range));
        cues
    }

    fn add(&mut self, cue: &When) {
        self.all = self.all.and(cue).unwrap_or(*cue);
        self.closing = self.closing.and(cue).unwrap_or(*cue);
        if self.joins {
            self.opening = self.closing;
        }
    }

    fn interrupt(&mut self) {
        self.joins = false;
        self.closing = When::default();
    }
}
