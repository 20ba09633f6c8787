//! Answers as JSON, written without allocating.

use core::fmt::{self, Display, Formatter, Write};

use crate::answer::{Answer, Ask, Command, Listed, Origin, Slot};
use crate::error::ParseError;

impl Answer<'_> {
    /// The answer as one line of JSON.
    pub fn json(&self) -> impl Display {
        fmt::from_fn(move |f| {
            let open = |f: &mut Formatter, text: &str, index: usize| {
                write!(f, r#"{{"text":{},"#, Quoted(text))?;
                fields(f, &self.commands()[index])?;
                self.guess(index).map_or(Ok(()), |guess| {
                    write!(f, r#","guess":{{{}}}"#, fmt::from_fn(|f| fields(f, guess)))
                })
            };
            open(f, self.text, 0)?;
            if let Some(follows) = self.follows {
                write!(f, r#","follows":"{}""#, follows.name())?;
            }
            if let Some((kind, command, slot)) = self.ask.map(Ask::parts) {
                write!(f, r#","ask":{{"kind":"{kind}","command":{command}"#)?;
                slot.map_or(Ok(()), |slot| write!(f, r#","slot":{}"#, Quoted(slot)))?;
                f.write_char('}')?;
            }
            if self.commands().len() > 1 {
                f.write_str(r#","then":"#)?;
                list(f, self.commands().iter().enumerate().skip(1), |f, (index, command)| {
                    open(f, &self.text[command.span.clone()], index)?;
                    f.write_char('}')
                })?;
            }
            f.write_char('}')
        })
    }
}

impl ParseError {
    /// The refusal of `text` as one line of JSON, in the shape of an answer.
    pub fn json(self, text: &str) -> impl Display {
        fmt::from_fn(move |f| {
            let text = Quoted(text);
            write!(
                f,
                r#"{{"text":{text},"intent":null,"reason":"refused","confidence":0,"slots":[],"error":"{self}"}}"#
            )
        })
    }
}

fn fields(f: &mut Formatter, command: &Command) -> fmt::Result {
    f.write_str(r#""intent":"#)?;
    match command.intent {
        Ok(intent) => Quoted(intent).fmt(f)?,
        Err(reason) => write!(f, r#"null,"reason":"{}""#, reason.name())?,
    }
    write!(f, r#","confidence":{},"slots":"#, Probability(command.confidence))?;
    list(f, &command.slots, slot)?;
    if !command.missing.is_empty() {
        f.write_str(r#","missing":"#)?;
        list(f, &command.missing, |f, name| Quoted(name).fmt(f))?;
    }
    Ok(())
}

fn slot(f: &mut Formatter, slot: &Slot) -> fmt::Result {
    write!(f, r#"{{"name":{},"value":{}"#, Quoted(slot.name), Quoted(slot.value))?;
    if let Some(span) = &slot.span {
        write!(f, r#","start":{},"end":{}"#, span.start, span.end)?;
    }
    if slot.origin != Origin::Said {
        write!(f, r#","origin":"{}""#, slot.origin.name())?;
    }
    write!(f, r#","confidence":{},"resolved":"#, Probability(slot.confidence))?;
    match &slot.resolved {
        Some(resolved) => resolved.fmt(f)?,
        None => f.write_str("null")?,
    }
    match &slot.listed {
        Some(Listed::Entry { index, exact }) => {
            write!(f, r#","catalog":{{"index":{index},"exact":{exact}"#)?;
            if let Some(id) = slot.id {
                write!(f, r#","id":{}"#, Quoted(id))?;
            }
            f.write_char('}')?;
        }
        Some(Listed::Ambiguous { candidates }) => {
            f.write_str(r#","catalog":{"ambiguous":"#)?;
            list(f, candidates, |f, index| index.fmt(f))?;
            f.write_char('}')?;
        }
        None => {}
    }
    f.write_char('}')
}

fn list<T>(
    f: &mut Formatter,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Formatter, T) -> fmt::Result,
) -> fmt::Result {
    f.write_char('[')?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_char(',')?;
        }
        write(f, item)?;
    }
    f.write_char(']')
}

/// Three decimals, by integer arithmetic: quicker than float formatting, and never `NaN`.
struct Probability(f32);

impl Display for Probability {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let thousandths = ((self.0 * 1000.0 + 0.5) as u32).min(1000);
        write!(f, "{}.{:03}", thousandths / 1000, thousandths % 1000)
    }
}

/// Whether a character could command a terminal, break a line or reverse one.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let needs_escape = |c| matches!(c, '"' | '\\') || is_unprintable(c);
        f.write_char('"')?;
        let mut rest = self.0;
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| needs_escape(c)) {
            f.write_str(&rest[..at])?;
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                _ => write!(f, "\\u{:04x}", u32::from(c))?,
            }
            rest = &rest[at + c.len_utf8()..];
        }
        f.write_str(rest)?;
        f.write_char('"')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_quoted_whole_and_prints_safely() {
        assert_eq!(Quoted("开\u{9b}2J\u{202e}\"").to_string(), r#""开\u009b2J\u202e\"""#);
        let text = String::from_iter('\0'..=char::MAX);
        let quoted = Quoted(&text).to_string();
        assert!(!quoted.contains(is_unprintable));
        assert!(serde_json::from_str::<String>(&quoted).unwrap() == text);
    }
}
