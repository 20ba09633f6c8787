//! The syntax of templates: `(turn|switch) on [the] {room} light`.

use super::builder::Builder;
use super::job::{Numbers, Part};
use super::limits;
use super::markup;
use super::problem::{Fault, Parsed};
use super::tree::{too_deep, within_limit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Own,
    /// Home Assistant's has no marks, and `;` permutes outside brackets too.
    Hassil,
}

pub(super) const SPECIAL: [char; 11] = ['(', ')', '[', ']', '{', '}', '<', '>', '|', ';', '\\'];

/// Reads a template that stands at offset `at`.
pub(super) fn parse(text: &str, at: usize, builder: &mut Builder) -> Parsed<Vec<Part>> {
    parse_as(Dialect::Own, text, at, builder)
}

pub(super) fn parse_as(
    dialect: Dialect,
    text: &str,
    at: usize,
    builder: &mut Builder,
) -> Parsed<Vec<Part>> {
    let mut parser =
        Parser { dialect, rest: within_limit(at, text)?, end: at + text.len(), builder };
    let choices = parser.choices(0)?;
    match parser.rest.chars().next() {
        Some(c) => Err(Fault::new(
            parser.at(),
            format!("this `{c}` closes nothing; `\\{c}` is the character itself"),
        )),
        None => Ok(vec![Part::Choice(choices)]),
    }
}

struct Parser<'a> {
    dialect: Dialect,
    rest: &'a str,
    /// The offset of the template's end.
    end: usize,
    builder: &'a mut Builder,
}

impl Parser<'_> {
    fn at(&self) -> usize {
        self.end - self.rest.len()
    }

    fn eat(&mut self, c: char) -> bool {
        self.rest.strip_prefix(c).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, bytes: usize) -> String {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken.to_owned()
    }

    fn close(&mut self, c: char, opened_at: usize) -> Parsed {
        if self.eat(c) {
            Ok(())
        } else {
            Err(Fault::new(opened_at, format!("this bracket has no `{c}`")))
        }
    }

    fn choices(&mut self, depth: usize) -> Parsed<Vec<Vec<Part>>> {
        if depth > limits::DEPTH {
            return Err(Fault::new(self.at(), too_deep()));
        }
        let mut choices = Vec::new();
        loop {
            let mut items = vec![self.sequence(depth)?];
            while self.eat(';') {
                items.push(self.sequence(depth)?);
            }
            choices.push(if items.len() > 1 {
                vec![Part::Permutation(items)]
            } else {
                items.remove(0)
            });
            if !self.eat('|') {
                return Ok(choices);
            }
        }
    }

    fn sequence(&mut self, depth: usize) -> Parsed<Vec<Part>> {
        std::iter::from_fn(|| self.part(depth).transpose()).collect()
    }

    /// The next part, or `None` where a sequence ends.
    fn part(&mut self, depth: usize) -> Parsed<Option<Part>> {
        let at = self.at();
        Ok(Some(if self.eat('(') {
            let choices = self.choices(depth + 1)?;
            self.close(')', at)?;
            Part::Choice(choices)
        } else if self.eat('[') {
            let choices = self.choices(depth + 1)?;
            self.close(']', at)?;
            self.optional_or_marked(choices)?
        } else if self.eat('{') {
            let name = self.name('}', at)?;
            let (list, slot) = name.split_once(':').unwrap_or((&name, &name));
            value(list.trim(), Some(slot.trim()), at)?
        } else if self.eat('<') {
            value(self.name('>', at)?.trim(), None, at)?
        } else if self.eat('\\') {
            Part::Words(self.take(self.rest.chars().next().map_or(0, char::len_utf8)))
        } else {
            let permutes = depth > 0 || self.dialect == Dialect::Hassil;
            let is_special = |c| SPECIAL.contains(&c) && (permutes || c != ';');
            match self.rest.find(is_special).unwrap_or(self.rest.len()) {
                0 => return Ok(None),
                length => Part::Words(self.take(length)),
            }
        }))
    }

    fn name(&mut self, closer: char, at: usize) -> Parsed<String> {
        let name = self.take(self.rest.find(SPECIAL).unwrap_or(self.rest.len()));
        self.close(closer, at).map(|()| name)
    }

    /// `[please](open|close)` is an optional word and a choice: a tag has no `|`.
    fn optional_or_marked(&mut self, mut choices: Vec<Vec<Part>>) -> Parsed<Part> {
        if self.dialect == Dialect::Own
            && let Some((tags, length)) = markup::tags(self.rest, self.at(), self.builder)?
        {
            self.take(length);
            return Ok(Part::Marked(vec![Part::Choice(choices)], tags));
        }
        choices.push(Vec::new());
        Ok(Part::Choice(choices))
    }
}

fn value(list: &str, slot: Option<&str>, at: usize) -> Parsed<Part> {
    if list.is_empty() || slot == Some("") {
        return Err(Fault::new(at, "a name is missing here"));
    }
    let Some((first, last)) = list.split_once("..") else {
        return Ok(Part::Value { list: list.to_owned(), slot: slot.map(str::to_owned), at });
    };
    let (last, step) = last.split_once(',').unwrap_or((last, "1"));
    let whole = |text: &str| text.parse::<u32>().ok().map(i64::from);
    let numbers = || Numbers::new(whole(first)?, whole(last)?, whole(step)?);
    match numbers() {
        Some(numbers) if slot != Some(list) => {
            Ok(Part::Number { numbers, slot: slot.map(str::to_owned) })
        }
        _ => Err(Fault::new(at, "write a range of whole numbers as `{1..100:slot}`")),
    }
}
